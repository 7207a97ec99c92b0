//! Pets among real windows. The pet is a magenta block of 40 x 44 in a frame of 64 x 64.

use x11rb::protocol::{
    randr::{ConnectionExt as _, MonitorInfo},
    xproto::{AtomEnum, ConnectionExt as _, ScreenSaver, Window},
};

use crate::{
    desktop::{Area, Desktop, HEIGHT, WIDTH, WINDOW_COLOUR},
    fixtures::{CYAN, MAGENTA, statue, write_frame},
    process::Process,
    user::User,
    waiting::{wait_for, wait_until},
};

const SCREEN: Area = [0, 0, WIDTH, HEIGHT];
/// All but its eye.
const BODY_PIXELS: usize = 40 * 44 - 4;

#[track_caller]
pub fn assert_drawn_at(desktop: &Desktop, x: i32, y: i32) {
    wait_until(&format!("the pet to be drawn at {x},{y}"), || {
        desktop.count_pixels([x - 20, y - 44, 40, 44], MAGENTA) == BODY_PIXELS
    });
}

#[track_caller]
pub fn assert_stands(desktop: &Desktop, user: &User, support: &str, x: i32, y: i32) {
    let what = format!("the pet on the {support} at {x},{y}");
    user.sees(&what, |pet| pet.is_on(support, y) && pet.x == x as f32);
    assert_drawn_at(desktop, x, y);
}

pub fn next_click(desktop: &Desktop) -> (Window, i16, i16) {
    wait_for("a click", || desktop.poll_click())
}

fn lands_rides_falls_and_is_dragged(desktop: &Desktop) {
    let user = User::at(desktop);
    let window = desktop.open("Editor", [300, 500, 600, 300]);
    let _host = user.start_with(&statue("block"), "500,200");
    assert_stands(desktop, &user, "window", 500, 500);
    desktop.move_to(window, 450, 350);
    assert_stands(desktop, &user, "window", 650, 350);
    desktop.close(window);
    assert_stands(desktop, &user, "floor", 650, HEIGHT);

    desktop
        .xdotool("mousemove 650 1060 mousedown 1 sleep 0.1 mousemove 900 800 mousemove 1200 380");
    user.sees("it held", |pet| pet.state == "held" && (pet.x, pet.y) == (1200.0, 400.0));
    assert_drawn_at(desktop, 1200, 400);
    desktop.xdotool("sleep 0.5 mouseup 1");
    assert_stands(desktop, &user, "floor", 1200, HEIGHT);
}

fn only_its_own_pixels_take_clicks(desktop: &Desktop) {
    let user = User::at(desktop);
    let beneath = desktop.open("Editor", [300, 200, 600, 600]);
    desktop.open("Shelf", [400, 500, 200, 100]);
    let _host = user.start_with(&statue("block"), "500,400");
    let focused = desktop.open("Mail", [1200, 200, 300, 300]);
    wait_until("the focus", || desktop.focus() == focused);
    assert_stands(desktop, &user, "window", 500, 500);
    assert_eq!(desktop.pixel(474, 480), WINDOW_COLOUR, "there is a box around the pet");
    assert_eq!(desktop.numbers(desktop.root, "_NET_CLIENT_LIST").len(), 3, "it is in the taskbar");

    let mut events = user.watch();
    desktop.click(500, 480, 1);
    events.hears("stroked");
    assert_eq!(desktop.focus(), focused);

    // In its frame but off its body. The wheel is a click that Openbox moves no focus for.
    desktop.click(474, 480, 4);
    assert_eq!(next_click(desktop), (beneath, 474, 480));
    assert_eq!(desktop.focus(), focused);
    desktop.click(1300, 400, 1);
    assert_eq!(next_click(desktop), (focused, 1300, 400));

    user.run("set click_through true");
    wait_until("a click to pass through", || {
        desktop.click(500, 480, 4);
        desktop.poll_click().is_some()
    });
}

#[test]
#[ignore = "needs Xvfb; use tests/run"]
fn it_lands_rides_falls_and_is_dragged_without_a_compositor() {
    lands_rides_falls_and_is_dragged(&Desktop::start());
}

#[test]
#[ignore = "needs Xvfb; use tests/run"]
fn it_lands_rides_falls_and_is_dragged_under_a_compositor() {
    let desktop = Desktop::start();
    let _picom = desktop.start_compositor();
    lands_rides_falls_and_is_dragged(&desktop);
}

#[test]
#[ignore = "needs Xvfb; use tests/run"]
fn only_its_own_pixels_take_clicks_without_a_compositor() {
    only_its_own_pixels_take_clicks(&Desktop::start());
}

#[test]
#[ignore = "needs Xvfb; use tests/run"]
fn only_its_own_pixels_take_clicks_under_a_compositor() {
    let desktop = Desktop::start();
    let _picom = desktop.start_compositor();
    only_its_own_pixels_take_clicks(&desktop);
}

#[test]
#[ignore = "needs Xvfb; use tests/run"]
fn a_click_beside_it_reaches_the_focused_window_which_keeps_the_focus() {
    let desktop = Desktop::start();
    let user = User::at(&desktop);
    let window = desktop.open("Editor", [300, 700, 600, 360]);
    let _host = user.start_with(&statue("block"), "500,1080");
    assert_stands(&desktop, &user, "floor", 500, HEIGHT);
    desktop.click(474, 1050, 1);
    assert_eq!(next_click(&desktop), (window, 474, 1050));
    assert_eq!(desktop.focus(), window);

    // The click raised the window, and the pet stays in front.
    desktop.open("Mail", [400, 800, 300, 260]);
    assert_drawn_at(&desktop, 500, HEIGHT);
}

#[test]
#[ignore = "needs Xvfb; use tests/run"]
fn it_falls_when_its_window_minimises_is_covered_or_leaves_the_workspace() {
    let desktop = Desktop::start();
    let user = User::at(&desktop);
    let _host = user.start();
    let causes: [&dyn Fn(Window); 3] = [
        &|window| desktop.xdotool(&format!("windowminimize {window}")),
        &|window| desktop.xdotool(&format!("set_desktop_for_window {window} 1")),
        &|_| _ = desktop.open("Cover", [200, 400, 800, 300]),
    ];
    for (cause, id) in causes.into_iter().zip(["one", "two", "three"]) {
        let window = desktop.open("Editor", [300, 500, 600, 300]);
        user.replace_pets(&statue(id), "500,200");
        assert_stands(&desktop, &user, "window", 500, 500);
        cause(window);
        assert_stands(&desktop, &user, "floor", 500, HEIGHT);
    }
}

#[test]
#[ignore = "needs Xvfb; use tests/run"]
fn it_is_redrawn_when_a_compositor_comes_or_goes_and_when_its_art_is_edited() {
    let desktop = Desktop::start();
    let user = User::at(&desktop);
    desktop.open("Editor", [300, 700, 600, 360]);
    let _host = user.start_with(&statue("block"), "500,1080");
    let is_clean =
        || desktop.pixel(474, 1050) == WINDOW_COLOUR && desktop.pixel(500, 1070) == MAGENTA;
    let picom = desktop.start_compositor();
    wait_until("a clean pet under picom", is_clean);
    drop(picom);
    wait_until("a clean pet after picom", is_clean);

    write_frame(&user.path("perch/packs/block/a.png"), CYAN);
    wait_until("the new art", || desktop.pixel(500, 1070) == CYAN);
}

#[test]
#[ignore = "needs Xvfb; use tests/run"]
fn each_monitors_work_area_is_a_floor_and_an_unplugged_one_gives_its_pet_up() {
    let desktop = Desktop::start();
    let user = User::at(&desktop);
    for (name, x, height) in [("LEFT", 0, 1080), ("RIGHT", 960, 600)] {
        let outputs = match x {
            0 => {
                desktop
                    .connection
                    .randr_get_screen_resources(desktop.root)
                    .unwrap()
                    .reply()
                    .unwrap()
                    .outputs
            }
            _ => Vec::new(),
        };
        let name = desktop.atom(name);
        let monitor =
            MonitorInfo { name, x, width: 960, height, outputs, ..MonitorInfo::default() };
        desktop.connection.randr_set_monitor(desktop.root, monitor).unwrap().check().unwrap();
    }
    desktop.open_with("Taskbar", [0, 1040, 960, 40], |bar| {
        let dock = desktop.atom("_NET_WM_WINDOW_TYPE_DOCK");
        desktop.set_numbers(bar, "_NET_WM_WINDOW_TYPE", AtomEnum::ATOM, &[dock]);
        let strut = [0, 0, 0, 40, 0, 0, 0, 0, 0, 0, 0, 959];
        desktop.set_numbers(bar, "_NET_WM_STRUT_PARTIAL", AtomEnum::CARDINAL, &strut);
    });
    let _host = user.start_with(&statue("block"), "1500,200");
    assert_stands(&desktop, &user, "floor", 1500, 600);

    let right = desktop.atom("RIGHT");
    desktop.connection.randr_delete_monitor(desktop.root, right).unwrap().check().unwrap();
    user.sees("it on the other monitor's taskbar", |pet| pet.is_on("floor", 1040) && pet.x < 960.0);
}

#[test]
#[ignore = "needs Xvfb; use tests/run"]
fn xft_dpi_scales_the_picture_and_where_it_is_grabbed() {
    let desktop = Desktop::start();
    let user = User::at(&desktop);
    desktop.set_text(desktop.root, "RESOURCE_MANAGER", "Xft.dpi:\t192\n");
    let _host = user.start_with(&statue("block"), "300,200");
    assert!(user.pet().is_on("floor", HEIGHT / 2));
    wait_until("a pet of twice the size", || {
        desktop.count_pixels([560, HEIGHT - 88, 80, 88], MAGENTA) == 4 * BODY_PIXELS
    });
    desktop.xdotool("mousemove 565 1000 mousedown 1 sleep 0.1 mousemove 965 600");
    user.sees("it held", |pet| (pet.x, pet.y) == (500.0, 340.0));
}

#[test]
#[ignore = "needs Xvfb; use tests/run"]
fn it_is_off_the_screen_while_hidden_under_a_fullscreen_window_or_blanked() {
    let desktop = Desktop::start();
    let user = User::at(&desktop);
    let film = desktop.open("Player", [1000, 200, 600, 300]);
    let _host = user.start_with(&statue("block"), "500,1080");
    let blank = |is_on| {
        let mode = if is_on { ScreenSaver::ACTIVE } else { ScreenSaver::RESET };
        desktop.connection.force_screen_saver(mode).unwrap().check().unwrap();
    };
    let switches: [&dyn Fn(bool); 3] = [
        &|is_on| _ = user.run(if is_on { "hide" } else { "show" }),
        &|is_on| desktop.set_fullscreen(film, is_on),
        &blank,
    ];
    for switch in switches {
        user.run("say Hello --seconds 600");
        desktop.wait_for_window("Perch bubble");
        switch(true);
        user.sees("it hide", |pet| pet.hidden);
        wait_until("its windows to go", || {
            ["Perch pet", "Perch bubble"].iter().all(|title| desktop.areas_of(title).is_empty())
        });
        switch(false);
        assert_drawn_at(&desktop, 500, HEIGHT);
    }
}

#[test]
#[ignore = "needs Xvfb and i3lock; use tests/run"]
fn nothing_shows_over_a_locked_screen() {
    const LOCK_COLOUR: [u8; 4] = [0x10, 0x20, 0x30, 0xff];
    let desktop = Desktop::start();
    let user = User::at(&desktop);
    let _host = user.start_with(&statue("block"), "500,1080");
    let locker = Process::start(desktop.command("i3lock").args(["-n", "-u", "-c", "102030"]));
    let is_all_lock = || desktop.count_pixels(SCREEN, LOCK_COLOUR) == (WIDTH * HEIGHT) as usize;
    wait_until("the lock", is_all_lock);

    // Each of these makes or restacks a window.
    for command in ["hide", "show", "add block --at 900,1080", "say Secret --seconds 600"] {
        user.run(command);
    }
    desktop.wait_for_window("Perch bubble");
    assert!(is_all_lock());
    drop(locker);
    assert_drawn_at(&desktop, 900, HEIGHT);
}
