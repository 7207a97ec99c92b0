//! Under a compositor, a walking pet is redrawn in a window that lies still. None of that window's empty part may be seen or felt.

use serde_json::json;

use crate::{
    desktop::{Desktop, HEIGHT},
    fixtures::{MAGENTA, walker},
    user::{Script, User},
    waiting::{wait_for, wait_until},
    wayland::area_of,
    x11::next_click,
};

/// Lets the only pet walk this far, and gives where it then stands for as long as the script is open.
pub fn pause_after(user: &User, distance_px: f32) -> (Script, i32) {
    let from = user.pet().x;
    user.sees("it walk", |pet| (pet.x - from).abs() >= distance_px);
    let mut script = user.connect();
    assert_eq!(script.ask(json!({"command": "pause", "paused": true}))["ok"], true);
    (script, user.pet().x.round() as i32)
}

#[test]
#[ignore = "needs Xvfb; use tests/run"]
fn a_walker_leaves_no_trail_in_its_window_and_only_its_pixels_take_clicks() {
    let desktop = Desktop::start();
    let (_picom, user) = (desktop.start_compositor(), User::at(&desktop));
    let beneath = desktop.open("Editor", [0, 700, 1900, 360]);
    let _host = user.start_with(&walker("block", 30), "960,1080");
    // The window does move if the pet turns round, as it may once it has said hello.
    let (_paused, x) = wait_for("it to walk in a window that lies still", || {
        let window = desktop.areas_of("Perch pet").pop().filter(|it| it[2] > 300)?;
        Some(pause_after(&user, 60.0)).filter(|_| desktop.areas_of("Perch pet") == [window])
    });
    assert!(desktop.areas_of("Perch probe").is_empty());
    wait_until("the pet and nothing else", || {
        area_of(&desktop.picture([0, 0, 1920, HEIGHT]), MAGENTA)
            == Some([x - 20, HEIGHT - 44, 40, 44])
    });

    // Where it was, and where it will be.
    for beside in [x - 24, x + 24, x - 50, x + 50] {
        desktop.click(beside, 1050, 4);
        assert_eq!(next_click(&desktop), (beneath, beside as i16, 1050));
    }
    let mut events = user.watch();
    desktop.click(x, 1050, 1);
    events.hears("stroked");
}

#[test]
#[ignore = "needs Xvfb; use tests/run"]
fn a_compositor_that_blurs_and_shadows_every_window_changes_nothing_around_a_pet() {
    let desktop = Desktop::start();
    let effects = ["--shadow", "--blur-background", "--blur-kern", "7x7box"];
    let (_picom, user) = (desktop.start_compositor_with(&effects), User::at(&desktop));
    // Its lower edge runs behind the pet, where a blur would show.
    desktop.open("Editor", [0, 700, 1900, 340]);
    let strip = [0, HEIGHT - 120, 1920, 120];
    let _host = user.start_with(&walker("block", 30), "960,1080");
    let (_paused, x) = pause_after(&user, 90.0);
    let with_pet = wait_for("the pet", || {
        Some(desktop.picture(strip)).filter(|it| area_of(it, MAGENTA) == Some([x - 20, 76, 40, 44]))
    });
    user.run("remove --all");
    let without = wait_for("it to go", || {
        Some(desktop.picture(strip)).filter(|it| area_of(it, MAGENTA).is_none())
    });
    assert_eq!(with_pet.pixels().zip(without.pixels()).filter(|(a, b)| a != b).count(), 40 * 44);
}
