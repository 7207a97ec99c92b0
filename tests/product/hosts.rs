//! The panel and the window, drawn by Mesa's software Vulkan.

use std::{fs, thread, time::Duration};

use rustix::process::Signal;

use crate::{
    desktop::Desktop,
    fixtures::{MAGENTA, pal, statue, write_pal},
    menus::choose,
    process::Process,
    user::User,
    waiting::{wait_for, wait_until},
};

/// From the panel's top left, on the library page: the "+" on the first card, the dog's.
const FIRST_PLUS: (i32, i32) = (363, 247);

#[track_caller]
pub fn wait_for_host(user: &User, name: &str) {
    wait_until(name, || user.try_status().is_some_and(|status| status["host"] == name));
}

#[test]
#[ignore = "needs Xvfb and mesa-vulkan-drivers; use tests/run"]
fn a_counter_in_the_real_panel_adds_a_pet() {
    let desktop = Desktop::start();
    let user = User::at(&desktop);
    let _host = user.start();
    user.run("set click_through true");
    let _panel = Process::start(&mut user.command("panel"));
    let [x, y, ..] = desktop.wait_for_window("Perch");
    // The first tries may come before the panel has drawn.
    wait_until("a second pet", || {
        desktop.xdotool("key 6 sleep 1");
        desktop.click(x + FIRST_PLUS.0, y + FIRST_PLUS.1, 1);
        user.pets().iter().any(|pet| pet.id == "dog3d-1")
    });
    desktop.keep_screenshot("panel");
    assert!(user.run("panel").contains("already open"));
}

#[test]
#[ignore = "needs Xvfb and mesa-vulkan-drivers; use tests/run"]
fn the_panel_and_the_window_stop_drawing_when_nothing_changes() {
    let desktop = Desktop::start();
    let user = User::at(&desktop);
    let _host = user.start();
    user.run("remove --all");
    for (program, title) in [("panel", "Perch"), ("window", "Perch pets")] {
        let process = Process::start(&mut user.command(program));
        desktop.wait_for_window(title);
        // It counts the turns of the main thread, which draws.
        let turns = || fs::read_to_string(format!("/proc/{}/schedstat", process.id())).unwrap();
        wait_until(&format!("the {program} to sleep"), || {
            let before = turns();
            thread::sleep(Duration::from_secs(2));
            turns() == before
        });
    }
}

#[test]
#[ignore = "needs Xvfb and mesa-vulkan-drivers; use tests/run"]
fn the_pets_menu_opens_the_panel() {
    let desktop = Desktop::start();
    let user = User::at(&desktop);
    let _host = user.start_with(&statue("block"), "100,1080");
    choose(&desktop, &user, "panel");
    desktop.wait_for_window("Perch");
    desktop.xdotool("search --sync --name ^Perch$ windowactivate --sync key --window 0 alt+F4");
    wait_until("the panel to close", || desktop.areas_of("Perch").is_empty());
    assert_eq!(user.pets().len(), 1);
}

#[test]
#[ignore = "needs Xvfb and mesa-vulkan-drivers; use tests/run"]
fn pets_move_into_the_window_and_return_when_it_is_killed() {
    let desktop = Desktop::start();
    let user = User::at(&desktop);
    let _host = user.start_with(&statue("block"), "100,1080");
    let mut window = Process::start(&mut user.command("window --no-ledges"));
    wait_for_host(&user, "window");
    assert!(desktop.areas_of("Perch pet").is_empty());
    user.run("set name Pip");

    let area @ [left, top, ..] = desktop.wait_for_window("Perch pets");
    let pet = user.sees("it land", |pet| pet.support.is_some());
    wait_until("it to be drawn", || desktop.count_pixels(area, MAGENTA) == 40 * 44 - 4);
    let (x, y) = (left + pet.x as i32, top + pet.y as i32 - 20);
    desktop.xdotool(&format!("mousemove {x} {y} sleep 0.5 mousedown 1 sleep 0.5"));
    desktop.xdotool(&format!("mousemove {} {}", left + 600, top + 280));
    user.sees("it follow a drag", |pet| pet.state == "held" && (pet.y - 300.0).abs() <= 1.0);
    desktop.xdotool("mouseup 1");

    window.end_with(Signal::KILL);
    wait_for_host(&user, "desktop");
    let pet = user.pet();
    assert_eq!((pet.name.as_str(), pet.x), ("Pip", 100.0));
    wait_for("it to be drawn", || desktop.areas_of("Perch pet").pop());
}

#[test]
#[ignore = "needs Xvfb and mesa-vulkan-drivers; use tests/run"]
fn a_preview_is_drawn_on_its_key_colour_and_saves_nothing() {
    let desktop = Desktop::start();
    let user = User::at(&desktop);
    write_pal(&user.path("block"), &statue("block"));
    user.run("window block --background 00ff00 --no-ledges --screenshot shot.png");
    let shot = image::open(user.path("shot.png")).unwrap().into_rgba8();
    let count = |colour| shot.pixels().filter(|pixel| pixel.0 == colour).count();
    assert_eq!(count(MAGENTA), 40 * 44 - 4);
    assert_eq!(count([0, 255, 0, 255]), shot.pixels().len() - 40 * 44);
    assert!(!user.path("perch/save.ron").exists());
}

#[test]
#[ignore = "needs Xvfb; use tests/run"]
fn without_a_gpu_driver_they_say_what_to_install_and_the_companion_is_unaffected() {
    let desktop = Desktop::start();
    let user = User::at(&desktop);
    let _host = user.start_with(&pal("block"), "100,1080");
    for program in ["panel", "window", "room"] {
        let mut driverless = user.command(program);
        driverless.env("VK_DRIVER_FILES", "/nonexistent").env("VK_ICD_FILENAMES", "/nonexistent");
        let mut process = Process::start(&mut driverless);
        assert_eq!(process.exit_code(), Some(1));
        process.prints("mesa-vulkan-drivers");
    }
    assert_eq!(user.status()["host"], "desktop");
}

#[test]
#[ignore = "needs Xvfb and mesa-vulkan-drivers; use tests/run"]
fn with_no_compositor_a_pet_leaves_no_trail_on_a_panel_that_is_not_drawing() {
    let desktop = Desktop::start();
    let user = User::at(&desktop);
    let _host = user.start_with(&statue("block"), "100,1080");
    let panel = Process::start(&mut user.command("panel"));
    let area @ [x, y, ..] = desktop.wait_for_window("Perch");
    // A few light pixels may be only its frame.
    wait_until("the panel to draw", || {
        let picture = desktop.picture(area);
        picture.pixels().filter(|it| it[0] > 100).count() > picture.pixels().len() / 2
    });
    panel.signal(Signal::STOP);
    desktop.xdotool("mousemove 100 1060 mousedown 1 sleep 0.1 mousemove 120 1040");
    for step in 1..5 {
        desktop.xdotool(&format!("mousemove {} {}", x + 100 * step, y + 300));
        crate::x11::assert_drawn_at(&desktop, x + 100 * step, y + 320);
    }
    assert_eq!(desktop.count_pixels([x, y, 370, 400], MAGENTA), 0);
    panel.signal(Signal::CONT);
}
