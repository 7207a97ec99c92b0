//! Focus mode.

use std::time::Duration;

use serde_json::json;

use super::{host_with_statue, load_pet};
use crate::{
    pet::PetEventKind,
    platform::{Button, DesktopEvent, PointerAction, Senses},
    tests::{
        harness::{Desk, FLOOR, built_in, skin_with, window},
        workshop_fixtures::luna,
    },
};

fn type_at(desk: &mut Desk, milliseconds: u64) {
    desk.pet_app.deliver(vec![DesktopEvent::KeyDown { at: Duration::from_millis(milliseconds) }]);
}

fn listens(desk: &Desk) -> bool {
    desk.pet_app.world().resource::<Senses>().key_timing
}

#[test]
fn each_key_restarts_the_clip_and_shows_the_gap_which_is_recorded_nowhere() {
    let (loaded, _folder) = load_pet(&luna());
    let mut desk = Desk::with_pet(&loaded.usable().unwrap());
    assert!(!listens(&desk));
    desk.set("focus", true);
    type_at(&mut desk, 5000);
    desk.run(0.6);
    assert_eq!(
        (listens(&desk), desk.pet().bubble, desk.inspect().bodies[0].frame),
        (true, None, 3)
    );
    type_at(&mut desk, 5137);
    assert_eq!((desk.pet().clip.as_str(), desk.inspect().bodies[0].frame), ("focus", 0));
    assert_eq!(desk.bubbles(), ["Gap 137ms, wow!"]);
    assert!(desk.inspect().chosen.unwrap().timeline.iter().all(|it| it.1 != PetEventKind::Said));

    desk.set("key_speed", false);
    desk.run(5.0);
    type_at(&mut desk, 5200);
    assert!(desk.bubbles().is_empty());
    desk.command(json!({"command": "hide"}));
    assert!(!listens(&desk));
    desk.command(json!({"command": "show"}));
    desk.set("focus", false);
    assert!(!listens(&desk) && desk.pet().clip != "focus");
}

#[test]
fn the_words_around_the_gap_have_the_formats_defaults() {
    let mut config = luna();
    config["poses"]["focus"] = json!({"focus_key_speed_enabled": true, "bubble_texts": ["Hm."]});
    let pack = load_pet(&config).0.usable().unwrap();
    assert_eq!(
        (pack.key_speed.prefix.as_str(), pack.key_speed.suffix.as_str()),
        ("按鍵速度 ", "，主人手速快到出現殘影!!")
    );
    assert_eq!(pack.state("focus").unwrap().state_lines.as_ref().unwrap().interval.as_secs(), 60);
}

#[test]
fn it_stays_put_when_its_window_closes_and_where_it_is_dragged_until_the_mode_ends() {
    let mut desk = Desk::with_windows(&[]);
    desk.change(|layout| layout.windows = vec![window(1, [400.0, 600.0, 400.0, 300.0])]);
    desk.add(&built_in("cat"), 500.0, 600.0);
    desk.set("focus", true);
    desk.change(|layout| layout.windows.clear());
    assert!(desk.watch(120).all(|pet| (pet.x, pet.y) == (500.0, 600.0)));
    desk.touch(PointerAction::Pressed(Button::Primary), 500.0, 580.0);
    desk.touch(PointerAction::Moved, 900.0, 280.0);
    desk.touch(PointerAction::Released(Button::Primary), 900.0, 280.0);
    assert!(desk.watch(60).all(|pet| (pet.x, pet.y) == (900.0, 300.0)));
    assert!(!desk.activity(|it| it.is_off_the_ground()));
    desk.set("focus", false);
    assert_eq!(desk.landed().y, FLOOR);
}

#[test]
fn a_jacky_skin_types_and_a_pet_with_no_art_for_it_leans() {
    let mut desk = Desk::with_pet(&skin_with(&["Idle", "Typing"]));
    desk.set("focus", true);
    assert!(desk.watch(30).all(|pet| pet.clip == "typing"));

    let mut host = host_with_statue();
    host.set("focus", true);
    host.run(1.0);
    let at_rest = host.sprites()[0].bounds().width();
    type_at(&mut host, 0);
    assert!(host.sprites()[0].bounds().width() > at_rest);
}

#[test]
fn the_mode_and_a_place_in_the_air_outlast_a_restart() {
    let mut host = host_with_statue();
    host.set("focus", true);
    host.ask(json!({"command": "place", "at": [700, 400], "held": false}));
    host.set("key_speed", true);
    host.crash_for(60.0);
    assert!(
        host.watch(5).all(|pet| pet.focus && pet.key_speed && (pet.x, pet.y) == (700.0, 400.0))
    );
}
