//! What befalls a program that runs all day.

use std::{thread, time::Duration};

use rustix::process::Signal;
use serde_json::json;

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
