//! Toys under a real pointer and on real windows.

use serde_json::Value;

use crate::{
    desktop::Desktop,
    user::User,
    waiting::{wait_for, wait_until},
};

fn ball(user: &User) -> (i32, i32) {
    let toy = &user.status()["toys"][0];
    [&toy["x"], &toy["y"]].map(|it| it.as_f64().unwrap().round() as i32).into()
}

#[test]
#[ignore = "needs Xvfb; use tests/run"]
fn the_cat_fetches_from_a_window_and_brings_back_what_the_mouse_flings() {
    let desktop = Desktop::start();
    let user = User::at(&desktop);
    let _host = user.start();
    desktop.open("editor", [900, 700, 600, 300]);
    desktop.xdotool("mousemove 400 1000");
    user.sees("it land", |pet| pet.support.is_some());
    let mut events = user.watch();
    user.run("throw --to 1200,500");
    user.sees("it on the window", |pet| pet.support.as_deref() == Some("window"));
    assert_eq!(events.hears("fetched"), "ball-1");
    desktop.keep_screenshot("fetch");
    let (x, y) = wait_for("the ball to lie by the pointer", || {
        Some(ball(&user)).filter(|(x, y)| (x - 400).abs() < 100 && *y == 1080)
    });
    desktop.xdotool(&format!(
        "mousemove {x} {} sleep 0.3 mousedown 1 sleep 0.2 mousemove {x} 900",
        y - 10
    ));
    wait_until("the ball in the hand", || ball(&user).1 < 950);
    let sweep =
        String::from_iter((1..8).map(|it| format!("mousemove {} 900 sleep 0.02 ", x + it * 25)));
    desktop.xdotool(&format!("{sweep}mouseup 1"));
    assert_eq!(events.hears("fetched"), "ball-1");
}

#[test]
fn in_a_simulation_a_virtual_user_throws_the_ball_and_a_seed_repeats() {
    let user = User::new();
    let [one, other] = [(); 2].map(|()| user.run("simulate cat ball --seconds 20 --seed 2"));
    assert_eq!(one, other);
    let is_carried =
        |line: &str| serde_json::from_str::<Value>(line).unwrap()["toys"][0]["held_by"] == "cat-1";
    assert!(one.lines().any(is_carried));
}
