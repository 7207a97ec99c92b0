//! Variants, poses and how frames are placed.

use crate::host::PetAppSetup;
use bevy::math::Vec2;
use serde_json::{Value, json};

use super::{Desk, flag, pixel, standing, village, villager};
use crate::{
    host::{PetApp, keep_saved},
    platform::Layout,
    tests::{cast_fixtures::badge, harness::FLOOR},
};

#[test]
fn the_first_true_variant_replaces_art_and_name_at_once_and_flags_are_saved() {
    let mut host = village();
    host.bring("hero", 500.0);
    host.ask(flag("Revealed", true));
    assert_eq!((host.pet().name.as_str(), host.pet().variant), ("Sir Kit", Some(1)));
    host.ask(json!({"command": "buy", "item": "kibble"}));
    assert_eq!((host.pet().name.as_str(), host.pet().variant), ("Kit", Some(0)));
    assert_eq!(
        pixel(&host.body(1).unwrap(), 1, 1),
        badge(5, 2),
        "the variant's mouths do not show"
    );
    host.ask(json!({"command": "use", "item": "kibble"}));
    host.crash_for(60.0);
    assert_eq!(host.pet().name, "Sir Kit");
    assert_eq!(pixel(&host.body(1).unwrap(), 1, 1), badge(3, 3));
    host.ask(flag("revealed", Value::Null));
    assert_eq!((host.pet().name.as_str(), host.pet().variant), ("Kit", None));

    let hero = villager("hero");
    let portraits = [&hero.variants[0].pack, &hero.variants[1].pack]
        .map(|it| it.persona.portrait == hero.persona.portrait);
    assert_eq!(portraits, [false, true]);
}

#[test]
fn one_scale_serves_every_pose_and_each_frame_stands_on_its_bottom_centre() {
    let mut desk = standing(&villager("grandma"));
    for (pose, size) in [("idle", [80.0, 124.0]), ("talk", [120.0, 124.0]), ("walk", [96.0, 112.0])]
    {
        desk.command(json!({"command": "pose", "name": pose}));
        let bounds = desk.body(1).unwrap().bounds();
        assert_eq!(
            (bounds.size(), bounds.center().x, bounds.max.y),
            (Vec2::from(size), 500.0, FLOOR)
        );
    }
    assert_eq!(villager("hero").body.extent.y, 84.0);
}

#[test]
fn a_pose_lasts_across_restarts_or_for_some_milliseconds_and_a_missing_one_falls_back() {
    let mut host = village();
    host.bring("hero", 500.0);
    let note = host.ask(json!({"command": "pose", "name": "point"})).note.unwrap();
    assert!(
        note.starts_with("idle shows in its place, as Kit has no state or clip \"point\""),
        "{note}"
    );
    host.ask(json!({"command": "pose", "name": "curl", "lasting": true}));
    host.ask(json!({"command": "pose", "name": "stretch", "seconds": 0.6}));
    host.run(0.55);
    assert_eq!(host.pet().clip, "stretch");
    assert!(host.watch(120).all(|pet| pet.clip == "curl"));
    host.ask(json!({"command": "pose", "name": "point"}));
    assert_eq!(host.pet().clip, "curl");
    host.crash_for(1.0);
    assert!(host.watch(30).all(|pet| pet.clip == "curl"));
    host.ask(json!({"command": "pose", "name": "none", "lasting": true}));
    assert!(host.watch(60).any(|pet| pet.clip == "walk"));
}

#[test]
fn a_glow_surrounds_the_figure_and_leaves_it_where_it_was() {
    let ghost = standing(&villager("ghost")).body(1).unwrap();
    assert_eq!(ghost.bounds().max.y, FLOOR + 12.0);
    let [red, green, _, alpha] = pixel(&ghost, 9, 40);
    assert!(red == 0 && green == 255 && (40..220).contains(&alpha), "{red} {green} {alpha}");
    assert_eq!(pixel(&ghost, 13, 13), badge(3, 3));
}

#[test]
fn in_the_room_it_shows_its_front_or_back_when_it_walks_mostly_that_way() {
    let pet_app = PetApp::new(PetAppSetup::simulated_room(1), |app| keep_saved(app, None));
    let mut room = Desk { pet_app, layout: Layout::default() };
    room.add(&villager("ghost"), 0.0, 0.0);
    room.command(json!({"command": "pose", "name": "walk", "seconds": 200}));
    let mut seen = std::collections::BTreeSet::new();
    for pet in room.watch(190) {
        let (across, toward) = pet.yaw.unwrap().sin_cos();
        let steepness = toward.abs() / across.abs();
        let head_on = if toward > 0.0 { "walk_front" } else { "walk_back" };
        if (steepness - 1.5).abs() > 0.02 {
            assert_eq!(pet.clip, if steepness > 1.5 { head_on } else { "walk" });
        }
        seen.insert(pet.clip);
    }
    assert_eq!(seen.len(), 3);
}
