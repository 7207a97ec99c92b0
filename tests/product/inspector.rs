//! `perch inspect`, and the real panel on a small screen.

use serde_json::{Value, json};

use crate::{desktop::Desktop, process::Process, user::User, waiting::wait_until};

#[test]
fn inspect_prints_the_components_of_a_pet_or_any_entity() {
    let user = User::new();
    user.fail("inspect", 1, "not running");
    let _host = user.start();
    user.run_all(["add sheep", "set mood 33 --pet sheep"]);
    let read = |arguments| serde_json::from_str::<Value>(&user.run(arguments)).unwrap();
    assert_eq!(read("inspect --json")["components"]["Identity"]["id"], "cat-1");
    let sheep = read("inspect Sheep --json");
    assert_eq!(
        (&sheep["entity"], sheep["components"]["Care"]["mood"].as_f64().unwrap().round()),
        (&json!("sheep-1"), 33.0)
    );
    assert_eq!(read("inspect Resources --json")["components"]["WorldName"], "virtual");
    assert!(user.run("inspect").contains("\n  CurrentPack: cat\n"));
    user.fail("inspect shep-1", 1, "sheep-1");
}

#[test]
#[ignore = "needs Xvfb; use tests/run"]
fn the_lines_are_drawn_over_the_desktop_until_the_panel_goes() {
    let desktop = Desktop::start();
    let user = User::at(&desktop);
    let _host = user.start();
    desktop.open("notes", [600, 500, 400, 300]);
    let mut panel = user.connect();
    panel.ask(json!({"command": "gizmos", "shown": true}));
    wait_until("the window's ledge", || {
        desktop.count_pixels([600, 440, 400, 70], [0x1f, 0xd6, 0x5f, 255]) > 700
    });
    desktop.keep_screenshot("gizmos");
    drop(panel);
    wait_until("the lines to go", || desktop.areas_of("Perch gizmo").is_empty());
}

#[test]
#[ignore = "needs Xvfb and mesa-vulkan-drivers; use tests/run"]
fn the_panel_fits_a_small_screen_and_has_an_icon() {
    let desktop = Desktop::of_size(1366, 768);
    let user = User::at(&desktop);
    let _host = user.start();
    let _panel = Process::start(&mut user.command("panel"));
    wait_until("it to fit above a taskbar", || {
        let [left, top, width, height] = desktop.wait_for_window("Perch");
        left >= 0 && top >= 0 && left + width <= 1366 && top + height <= 768 - 40
    });
    let windows = desktop.numbers(desktop.root, "_NET_CLIENT_LIST");
    wait_until("the icon", || desktop.numbers(windows[0], "_NET_WM_ICON").starts_with(&[32, 32]));
}
