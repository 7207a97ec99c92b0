//! Many pets share one window. Each must still be a pet of its own.

use crate::{
    desktop::{Desktop, HEIGHT, WINDOW_COLOUR},
    fixtures::statue,
    process::Process,
    user::User,
    waiting::wait_until,
    x11::{assert_drawn_at, next_click},
};

/// Ten pets, 100 px apart from x = 400.
fn crowd_on(desktop: &Desktop) -> (User, Process) {
    let user = User::at(desktop);
    let host = user.start_with(&statue("block"), "400,1080");
    (500..1400).step_by(100).for_each(|x| _ = user.run(&format!("add block --at {x},1080")));
    desktop.wait_for_window("Perch crowd");
    (user, host)
}

#[test]
#[ignore = "needs Xvfb; use tests/run"]
fn one_of_a_crowd_is_dragged_and_the_gaps_let_clicks_through_without_a_compositor() {
    one_is_dragged_and_the_gaps_let_clicks_through(&Desktop::start());
}

#[test]
#[ignore = "needs Xvfb; use tests/run"]
fn one_of_a_crowd_is_dragged_and_the_gaps_let_clicks_through_under_a_compositor() {
    let desktop = Desktop::start();
    let _picom = desktop.start_compositor();
    one_is_dragged_and_the_gaps_let_clicks_through(&desktop);
}

fn one_is_dragged_and_the_gaps_let_clicks_through(desktop: &Desktop) {
    let beneath = desktop.open("Editor", [300, 700, 1200, 360]);
    let (user, _host) = crowd_on(desktop);
    (400..1400).step_by(100).for_each(|x| assert_drawn_at(desktop, x, HEIGHT));
    assert_eq!(desktop.pixel(474, 1050), WINDOW_COLOUR, "there is a box around a pet");
    desktop.click(474, 1050, 4);
    assert_eq!(next_click(desktop), (beneath, 474, 1050));

    // Over its neighbours, and on while the crowd melts away.
    desktop.xdotool("mousemove 600 1060 mousedown 1 sleep 0.1 mousemove 700 1060 sleep 0.1");
    desktop.xdotool("mousemove 1800 380");
    let held = user.sees("one held", |pet| pet.state == "held" && pet.x == 1800.0);
    assert_eq!(held.id, "block-3");
    assert_drawn_at(desktop, 1800, 400);
    assert_eq!(desktop.pixel(600, 1050), WINDOW_COLOUR, "it left its picture behind");
    (5..=10).for_each(|number| _ = user.run(&format!("remove block-{number}")));
    desktop.xdotool("mousemove 1700 380 sleep 0.5 mouseup 1");
    user.sees("it dropped", |pet| pet.is_on("floor", HEIGHT) && pet.x == 1700.0);
    wait_until("a window for each again", || desktop.areas_of("Perch pet").len() == 4);
    assert!(desktop.areas_of("Perch crowd").is_empty());
}

#[test]
#[ignore = "needs Xvfb; use tests/run"]
fn a_crowd_is_redrawn_once_uncovered_and_obeys_click_through() {
    let desktop = Desktop::start();
    let (user, _host) = crowd_on(&desktop);
    let beneath = desktop.open("Editor", [300, 700, 1200, 360]);
    assert_drawn_at(&desktop, 900, HEIGHT);
    user.run("set click_through true");
    wait_until("a click to pass through", || {
        desktop.click(900, 1050, 4);
        desktop.poll_click().is_some_and(|(window, ..)| window == beneath)
    });
    // A blur would cover all of a shared window.
    let _picom = desktop.start_compositor_with(&["--blur-background"]);
    wait_until("a window for each", || desktop.areas_of("Perch pet").len() == 10);
    assert_drawn_at(&desktop, 900, HEIGHT);
}
