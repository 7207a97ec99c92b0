//! What befalls a program that runs all day.

use std::{thread, time::Duration};

use rustix::process::Signal;
use serde_json::json;
use x11rb::protocol::xproto::AtomEnum;

use crate::{
    desktop::{Desktop, HEIGHT, start_manager},
    fixtures::{speaker, statue},
    usage::Usage,
    user::User,
    waiting::wait_until,
    x11::{assert_drawn_at, assert_stands},
};

#[test]
#[ignore = "needs Xvfb; use tests/run"]
fn after_a_suspension_it_sees_the_desktop_as_it_now_is_and_notices_the_cursor() {
    let desktop = Desktop::start();
    let user = User::at(&desktop);
    let window = desktop.open("Editor", [300, 500, 600, 300]);
    let host = user.start_with(&speaker("block", json!({"mouse-near": ["Hi."]}), false), "500,200");
    assert_stands(&desktop, &user, "window", 500, 500);
    let mut events = user.watch();

    host.signal(Signal::STOP);
    desktop.move_to(window, 450, 350);
    // Longer than the time that is made up.
    thread::sleep(Duration::from_secs(3));
    host.signal(Signal::CONT);
    assert_stands(&desktop, &user, "window", 650, 350);
    desktop.xdotool("mousemove 690 330");
    wait_until("it to notice the cursor", || events.hears("noticed") == "mouse-near");
}

#[test]
#[ignore = "needs Xvfb; use tests/run"]
fn it_outlives_its_window_manager_and_works_with_the_next() {
    let mut desktop = Desktop::start();
    let user = User::at(&desktop);
    let window = desktop.open("Editor", [300, 700, 600, 360]);
    let host = user.start_with(&statue("block"), "500,1080");
    for (signal, x) in [(Signal::TERM, 600), (Signal::KILL, 700)] {
        desktop.manager.end_with(signal);
        desktop.manager = start_manager(&desktop.display, desktop.home.path());
        desktop.move_to(window, 300, 700);
        assert_drawn_at(&desktop, 500, HEIGHT);
        user.run(&format!("add block --at {x},200"));
        assert_stands(&desktop, &user, "window", x, 700);
    }
    assert_eq!(host.output(), "");
}

#[test]
#[ignore = "needs Xvfb; use tests/run"]
fn while_hidden_it_sleeps_through_a_moving_mouse() {
    let desktop = Desktop::start();
    let user = User::at(&desktop);
    let host = user.start();
    user.run("hide");
    let wander: Vec<String> = (0..1000).map(|x| format!("mousemove {x} 200 sleep 0.001")).collect();
    wait_until("a thousand moves with no wake-up", || {
        let before = Usage(host.id()).wake_ups();
        desktop.xdotool(&wander.join(" "));
        Usage(host.id()).wake_ups() == before
    });
}

#[test]
#[ignore = "needs Xvfb; use tests/run"]
fn a_pet_that_is_let_go_after_the_compositor_has_ended_falls() {
    let desktop = Desktop::start();
    let mut compositor = desktop.start_compositor();
    let user = User::at(&desktop);
    let _host = user.start_with(&statue("block"), "500,1080");
    assert_drawn_at(&desktop, 500, HEIGHT);
    desktop.xdotool("mousemove 500 1060 mousedown 1 sleep 0.1 mousemove 700 800 mousemove 900 380");
    user.sees("it held", |pet| pet.state == "held" && pet.x == 900.0);
    compositor.end_with(Signal::TERM);
    assert_drawn_at(&desktop, 900, 400);
    desktop.xdotool("sleep 0.5 mouseup 1");
    assert_stands(&desktop, &user, "floor", 900, HEIGHT);
}

#[test]
#[ignore = "needs Xvfb; use tests/run"]
fn beside_a_narrow_dock_it_stands_on_the_screens_bottom() {
    let desktop = Desktop::start();
    let user = User::at(&desktop);
    desktop.open_with("Dock", [760, 1016, 400, 64], |bar| {
        let dock = desktop.atom("_NET_WM_WINDOW_TYPE_DOCK");
        desktop.set_numbers(bar, "_NET_WM_WINDOW_TYPE", AtomEnum::ATOM, &[dock]);
        let strut = [0, 0, 0, 64, 0, 0, 0, 0, 0, 0, 760, 1159];
        desktop.set_numbers(bar, "_NET_WM_STRUT_PARTIAL", AtomEnum::CARDINAL, &strut);
    });
    let _host = user.start_with(&statue("block"), "960,200");
    assert_stands(&desktop, &user, "floor", 960, 1016);
    user.run("add block --at 600,200");
    assert_stands(&desktop, &user, "floor", 600, HEIGHT);
}
