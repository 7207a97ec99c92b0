//! Characters and scenes, from the command line and on a real desktop.

use serde_json::json;

use crate::{
    cast_fixtures::{FUR, VILLAGE, badge, write_cast},
    desktop::{Desktop, HEIGHT, WINDOW_COLOUR},
    user::User,
    waiting::wait_until,
};

#[test]
fn a_character_runs_in_place_and_follows_its_flags_and_its_mouths_folder() {
    let user = User::new();
    write_cast(&user.path("village"), VILLAGE);
    let _host = user.start();
    user.fail("add ./village", 1, "village/cast.json/grandma");
    user.run_all([
        "remove --all",
        "add village/cast.json/hero",
        "flag revealed",
        "flag level -2.5",
        "flag word pond",
    ]);
    assert_eq!(user.pet().name, "Sir Kit");
    user.run("flag revealed --unset");
    assert_eq!(
        user.run("flag --json").trim(),
        json!({"flags": {"level": -2.5, "word": "pond"}}).to_string()
    );
    user.run("pose curl --lasting");
    assert_eq!(user.status()["pets"][0]["lasting_pose"], "curl");
    user.write("village/art/talk_grandpa/face/t2.png", "no picture");
    user.sees("the damaged mouth", |pet| pet.says("art/talk_grandpa/face/t2"));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_hotspot_shows_nothing_and_takes_clicks_and_a_prop_stands_behind_pets() {
    let desktop = Desktop::start();
    let user = User::at(&desktop);
    write_cast(&user.path("perch/packs/village"), VILLAGE);
    desktop.open("Editor", [600, 600, 700, 400]);
    let _host = user.start();
    user.run_all(["remove --all", "add grandma --at 800,1079", "pose idle --lasting", "add yard"]);
    // The layout's top left is at 640, 680.
    wait_until("the seagull", || desktop.pixel(740, 820) == badge(2, 4));
    assert_eq!(desktop.count_pixels([940, 780, 40, 80], WINDOW_COLOUR), 40 * 80);
    desktop.click(960, 820, 1);
    wait_until("it to snap", || {
        desktop.pixel(800, 810) == badge(2, 5) && desktop.pixel(740, 820) == WINDOW_COLOUR
    });
    assert_eq!(user.status()["flags"], json!({"open": true}));

    user.run("add furniture --at 640,1080");
    wait_until("the bowl", || desktop.areas_of("Perch pet").contains(&[782, HEIGHT - 18, 36, 18]));
    assert_eq!(desktop.pixel(800, HEIGHT - 15), FUR);
}
