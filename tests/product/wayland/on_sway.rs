//! Pets on real layer surfaces, among real windows.

use rustix::process::Signal;
use serde_json::json;

use super::{
    area_of, doctor,
    sway::{LEFT, RIGHT, Sway},
};
use crate::{
    desktop::Area,
    fixtures::{MAGENTA, WHITE, speaker, statue, walker},
    still_surfaces::pause_after,
    user::User,
    waiting::{wait_for, wait_until},
};

/// Of a statue with its feet there.
fn body_at(x: i32, y: i32) -> Option<Area> {
    Some([x - 20, y - 44, 40, 44])
}

#[test]
#[ignore = "needs sway; use tests/run"]
fn a_pet_stands_on_a_floating_window_rides_it_and_falls_when_it_closes() {
    let sway = Sway::start();
    let (user, mut editor) = (sway.user(), sway.open("Editor", [300, 400, 500, 250]));
    let _host = user.start_with(&statue("block"), "500,200");
    assert!(user.pet().is_on("window", 400), "{:?}", user.pet());
    sway.shows(1, MAGENTA, body_at(500, 400));
    assert_eq!(sway.focused_title(), "Editor");

    // sway sends no event for this.
    sway.tell("[title=Editor] move absolute position 400 300");
    sway.shows(1, MAGENTA, body_at(600, 300));
    editor.end_with(Signal::TERM);
    user.sees("it land", |pet| pet.is_on("floor", 800));
    sway.shows(1, MAGENTA, body_at(600, 800));
}

#[test]
#[ignore = "needs sway; use tests/run"]
fn only_its_solid_pixels_take_the_pointer_and_it_follows_a_drag() {
    let mut sway = Sway::start();
    let _windows =
        [sway.open("Under", [300, 500, 600, 300]), sway.open("Other", [950, 50, 300, 200])];
    let user = sway.user();
    let _host = user.start_with(&statue("block"), "500,800");
    sway.shows(1, MAGENTA, body_at(500, 800));

    sway.point(500, 780);
    sway.hold(LEFT, true);
    for (x, y) in [(510, 770), (560, 700), (200, 300), (201, 300), (100, 400)] {
        sway.point(x, y);
        sway.shows(1, MAGENTA, body_at(x, y + 20));
    }
    assert_eq!(user.pet().state, "held");
    sway.point(600, 780);
    sway.shows(1, MAGENTA, body_at(600, 800));
    sway.hold(LEFT, false);
    let x =
        user.sees("it land", |pet| pet.is_on("floor", 800) && pet.state == "idle").x.round() as i32;
    sway.shows(1, MAGENTA, body_at(x, 800));
    assert_eq!(sway.focused_title(), "Other");

    // Within its frame, and beside its body.
    sway.click(x - 27, 780, LEFT);
    wait_until("the click to go through", || sway.focused_title() == "Under");
    sway.tell("[title=Other] focus");
    user.run("set click_through true");
    wait_until("a click on its body to go through", || {
        sway.click(x, 780, LEFT);
        sway.focused_title() == "Under"
    });
}

#[test]
#[ignore = "needs sway; use tests/run"]
fn it_speaks_of_the_focused_window_has_a_menu_and_hides_for_fullscreen() {
    let mut sway = Sway::start();
    let (user, _editor) = (sway.user(), sway.open("Notes", [700, 300, 400, 250]));
    let talker = speaker("block", json!({"title": ["{app} has {title}"]}), true);
    let _host = user.start_with(&talker, "300,800");
    user.run("set window_titles true");
    user.sees("it read", |pet| pet.says("Editor has Notes"));
    sway.keep_screenshot("sway-bubble");

    user.replace_pets(&statue("block"), "300,800");
    user.run_all(["set theme light", "set talkativeness 0"]);
    let open_menu = |sway: &mut Sway| {
        sway.shows(1, MAGENTA, body_at(300, 800));
        sway.click(300, 780, RIGHT);
        wait_until("the menu", || sway.picture(1)[(340, 740)][0] > 200);
    };
    open_menu(&mut sway);
    sway.keep_screenshot("sway-menu");
    sway.click(1200, 100, LEFT);
    wait_until("the menu to close", || sway.picture(1)[(340, 740)][0] < 200);

    sway.tell("[title=Notes] fullscreen enable");
    sway.shows(1, MAGENTA, None);
    sway.tell("[title=Notes] fullscreen disable");
    open_menu(&mut sway);
    // Hide is the fourth row from the bottom.
    sway.click(380, 780 - 5 - 3 * 27 - 13, LEFT);
    wait_until("the pets to hide", || user.status()["hidden"] == true);
    sway.shows(1, MAGENTA, None);
}

#[test]
#[ignore = "needs sway; use tests/run"]
fn it_is_crisp_on_a_scaled_output_that_is_plugged_in_and_spans_two() {
    let mut sway = Sway::start();
    let user = sway.user();
    let mut host = user.start_with(&statue("block"), "500,800");
    assert!(sway.tell("create_output"));
    sway.tell("output HEADLESS-1 position 0 0; output HEADLESS-2 resolution 1200x1200 scale 1.5 position 1280 0");
    wait_until("the new output", || {
        user.replace_pets(&statue("block"), "1480,800");
        user.pet().x == 1480.0 && area_of(&sway.picture(2), MAGENTA) == Some([270, 1134, 60, 66])
    });
    assert_eq!(
        area_of(&sway.picture(2), WHITE).map(|[.., width, height]| (width, height)),
        Some((3, 3))
    );

    user.replace_pets(&statue("block"), "1280,800");
    sway.shows(1, MAGENTA, Some([1260, 756, 20, 44]));
    sway.shows(2, MAGENTA, Some([0, 1134, 30, 66]));
    user.replace_pets(&statue("block"), "1800,800");
    sway.tell("output HEADLESS-2 position 1280 0 resolution 300x1200");
    wait_for("it to be moved in", || {
        area_of(&sway.picture(2), MAGENTA).or(area_of(&sway.picture(1), MAGENTA))
    });

    sway.server.end_with(Signal::TERM);
    assert_eq!(host.exit_code(), Some(1));
    assert!(host.output().contains("the pets are saved"), "{}", host.output());
}

#[test]
#[ignore = "needs sway; use tests/run"]
fn a_walker_stays_crisp_and_leaves_no_trail_and_clicks_beside_it_go_through() {
    let mut sway = Sway::start();
    let _windows =
        [sway.open("Under", [0, 500, 1280, 300]), sway.open("Other", [950, 50, 300, 200])];
    let user = sway.user();
    let _host = user.start_with(&walker("block", 30), "640,800");
    let (paused, x) = pause_after(&user, 60.0);
    sway.shows(1, MAGENTA, body_at(x, 800));
    for beside in [x - 24, x + 24] {
        sway.tell("[title=Other] focus");
        sway.click(beside, 780, LEFT);
        wait_until("the click to go through", || sway.focused_title() == "Under");
    }
    let mut events = user.watch();
    sway.click(x, 780, LEFT);
    events.hears("stroked");
    drop(paused);

    sway.tell("output HEADLESS-1 resolution 1920x1200 scale 1.5");
    user.replace_pets(&walker("block", 30), "640,800");
    let _paused = pause_after(&user, 40.0);
    let size_of =
        |colour| area_of(&sway.picture(1), colour).map(|[.., width, height]| (width, height));
    wait_until("a crisp pet", || size_of(MAGENTA) == Some((60, 66)));
}

#[test]
#[ignore = "needs sway; use tests/run"]
fn one_of_a_crowd_is_dragged_and_the_gaps_let_clicks_through() {
    let mut sway = Sway::start();
    let _windows =
        [sway.open("Under", [0, 500, 1280, 300]), sway.open("Other", [950, 50, 300, 200])];
    let user = sway.user();
    let _host = user.start_with(&statue("block"), "100,800");
    (200..1100).step_by(100).for_each(|x| _ = user.run(&format!("add block --at {x},800")));
    sway.shows(1, MAGENTA, Some([80, 756, 940, 44]));

    // Over its neighbours, and out of the surface that they share.
    sway.point(1000, 780);
    sway.hold(LEFT, true);
    for (x, y, area) in [(900, 780, [80, 756, 840, 44]), (500, 100, [80, 76, 840, 724])] {
        sway.point(x, y);
        sway.shows(1, MAGENTA, Some(area));
    }
    assert_eq!(user.sees("one held", |pet| pet.state == "held").id, "block-10");
    sway.hold(LEFT, false);
    assert_eq!(sway.focused_title(), "Other");
    sway.click(150, 780, LEFT);
    wait_until("the click to go through", || sway.focused_title() == "Under");
}

#[test]
#[ignore = "needs sway; use tests/run"]
fn a_crowd_is_drawn_without_flooding_the_compositor() {
    let sway = Sway::start();
    let user = sway.user();
    let mut host = user.start_with(&statue("block"), "500,800");
    user.run("add cat --count 120");
    wait_until("them all to land", || user.pets().iter().all(|it| it.support.is_some()));
    sway.keep_screenshot("sway-crowd");
    user.replace_pets(&statue("block"), "500,800");
    sway.shows(1, MAGENTA, body_at(500, 800));
    assert!(host.is_running());
}

#[test]
#[ignore = "needs sway; use tests/run"]
fn with_no_word_of_windows_pets_use_the_floor_and_the_doctor_says_why() {
    let sway = Sway::start();
    let (mut user, _editor) = (sway.user(), sway.open("Editor", [300, 400, 500, 250]));
    let (backend, lacks) = doctor(&user);
    assert_eq!(backend, "Wayland (layer shell)");
    assert!(
        !lacks.contains_key("windows")
            && !lacks.contains_key("idleness")
            && lacks.contains_key("cursor")
            && lacks["hotkeys"].contains("perch pose")
    );

    user.set_variable("SWAYSOCK", "");
    let _host = user.start_with(&statue("block"), "500,200");
    assert!(user.pet().is_on("floor", 800));
    assert!(doctor(&user).1["windows"].contains("does not tell"));
}

#[test]
fn with_no_desktop_the_doctor_still_answers() {
    let user = User::new();
    let (backend, lacks) = doctor(&user);
    assert!(
        backend.is_null() && lacks["pets"].contains("no display") && lacks.contains_key("tray")
    );
    assert!(user.run("doctor").lines().any(|it| it.starts_with("key timing") && it.contains("NO")));
}
