//! The hints of the first run, and the way back when no pet shows.

use std::time::Duration;

use bevy::math::Vec2;

use crate::{
    host::PetAppSetup,
    platform::{Button, Layout, SpriteId},
    save::Hints,
    tests::{
        handling::throw,
        harness::{Desk, FLOOR, built_in, monitor},
        host::Host,
    },
};

fn first_run() -> Desk {
    let monitors = vec![monitor("main", [0.0, 0.0, 1920.0, FLOOR])];
    let setup = PetAppSetup { name: "desktop", ..PetAppSetup::simulated(1) };
    let mut desk = Desk::new(setup, Layout { monitors, ..Layout::default() });
    desk.add(&built_in("cat"), 500.0, FLOOR);
    desk.pet_app.act(|world| world.insert_resource(Hints::all()));
    desk
}

const HINTS: [&str; 4] = ["to see my menu", "Drag me", "choose Feed", "choose Add a pet"];

fn next_hint(desk: &mut Desk, seconds: u32) -> Option<&'static str> {
    let hint_in = |line: String| HINTS.into_iter().find(|it| line.contains(it));
    desk.watch(seconds).find_map(|pet| hint_in(pet.bubble?))
}

#[test]
fn each_hint_follows_when_the_last_was_acted_on() {
    let mut desk = first_run();
    desk.command(serde_json::json!({"command": "pose", "name": "sleep"}));
    assert_eq!(next_hint(&mut desk, 10), Some(HINTS[0]));
    assert!(desk.watch(20).skip(10).all(|pet| pet.state == "idle"));
    desk.choose(&["Play", "Sit"]);
    assert_eq!(next_hint(&mut desk, 10), Some(HINTS[1]));
    throw(&mut desk, Vec2::new(900.0, 900.0), Vec2::ZERO);
    assert_eq!(next_hint(&mut desk, 20), Some(HINTS[2]));
}

#[test]
fn an_ignored_hint_shows_once_and_what_the_user_has_found_is_not_taught() {
    let mut desk = first_run();
    throw(&mut desk, Vec2::new(900.0, 900.0), Vec2::ZERO);
    let mut shown = Vec::new();
    while let Some(hint) = next_hint(&mut desk, 200) {
        shown.push(hint);
        desk.run(30.0);
        desk.put_cursor(10.0, shown.len() as f32);
    }
    assert_eq!(shown, [HINTS[0], HINTS[2], HINTS[3]]);
}

#[test]
fn hiding_or_dismissing_the_last_pet_leaves_a_notice_that_undoes_it() {
    for labels in [&["Hide pets"][..], &["This pet", "Dismiss"]] {
        let mut host = Host::new();
        host.bring("sheep", 500.0);
        host.choose(labels);
        host.run(2.0);
        assert_eq!(Vec::from_iter(host.sprites().iter().map(|it| it.id)), [SpriteId::Notice]);
        host.click(SpriteId::Notice, Button::Primary);
        host.until("the sheep", |host| host.sprite(SpriteId::Body(1)).is_some());
        assert!(host.pet().pack == "sheep" && host.sprite(SpriteId::Notice).is_none());
    }
}

#[test]
fn a_script_that_hides_the_pets_leaves_the_screen_bare() {
    let mut desk = Desk::with_pet(&built_in("cat"));
    desk.command(serde_json::json!({"command": "hide"}));
    desk.pet_app.advance(Duration::from_secs(2));
    assert!(desk.sprites().is_empty());
}
