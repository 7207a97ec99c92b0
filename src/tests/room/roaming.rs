//! Wandering, following and facing the viewer.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;
use serde_json::json;

use super::{CAT, VIEWER, room_with, spot};
use crate::{
    protocol::PetStatus,
    rig::Still,
    room::{FLOOR, Scrub, SnapshotArt, Viewer},
    tests::{
        fixtures::pal,
        harness::{Desk, built_in, pack_of},
    },
};

fn turn_between(a: f32, b: f32) -> f32 {
    ((a - b + PI).rem_euclid(TAU) - PI).abs()
}

fn still(room: &mut Desk) -> Still {
    let SnapshotArt::Posed(still) = room.snapshot().look else { panic!("it is flat") };
    still
}

#[test]
fn it_wanders_round_the_viewer_at_its_speed_and_never_through_them() {
    let mut room = room_with(&CAT);
    room.move_viewer(Vec2::new(0.0, 1.0), Dir2::NEG_Y);
    room.pet_app.act(|world| world.resource_mut::<Viewer>().half_view_radians = PI);
    room.order("walk", 400.0);
    let life: Vec<PetStatus> = room.watch(400).collect();
    let distances = || life.iter().map(|pet| spot(pet).distance(Vec2::new(0.0, 1.0)));
    let (nearest, farthest) =
        (distances().fold(f32::MAX, f32::min), distances().fold(0.0, f32::max));
    assert!(
        (0.55..0.7).contains(&nearest) && (1.7..2.15).contains(&farthest),
        "{nearest} to {farthest}"
    );
    let second_by_second = || life.iter().zip(&life[10..]);
    let fastest = second_by_second().map(|(a, b)| spot(a).distance(spot(b))).fold(0.0, f32::max);
    let sharpest = second_by_second()
        .map(|(a, b)| turn_between(a.yaw.unwrap(), b.yaw.unwrap()))
        .fold(0.0, f32::max);
    assert!(
        (fastest - 0.25).abs() < 0.012 && (sharpest - 2.2).abs() < 0.1,
        "{fastest} m/s, {sharpest} rad/s"
    );
}

#[test]
fn left_alone_it_stops_in_sight_and_turns_to_face_the_viewer() {
    let mut room = room_with(&CAT);
    let life: Vec<PetStatus> = room.watch(3600).collect();
    let ends_of = |state: &'static str| {
        life.windows(2)
            .filter(move |it| it[0].state == state && it[1].state != state)
            .map(|it| &it[1])
    };
    assert!(ends_of("walk").count() > 2 && ends_of("face").count() > 1);
    for pet in ends_of("walk") {
        let away = spot(pet) - VIEWER;
        assert!(
            (0.83..2.07).contains(&away.length()) && away.angle_to(Vec2::NEG_Y).abs() < 0.6,
            "{away}"
        );
    }
    for pet in ends_of("face") {
        let toward = VIEWER - spot(pet);
        assert!(turn_between(pet.yaw.unwrap(), toward.x.atan2(toward.y)) < 0.02);
    }
}

#[test]
fn planted_feet_do_not_slide() {
    let mut room = room_with(&CAT);
    room.order("walk", 60.0);
    let rig = &CAT.body.figure.as_ref().unwrap().rig;
    let mut soles = || {
        room.run(1.0 / 30.0);
        let (still, placement) = (still(&mut room), room.snapshot().placement);
        (rig.surface(&still, placement).0, placement)
    };
    let samples: Vec<_> = (0..240).map(|_| soles()).collect();
    let is_straight = |it: &&[(Vec<Vec3>, bevy::math::Affine3A)]| {
        it[0].1.matrix3.abs_diff_eq(it[1].1.matrix3, 1e-4)
            && it[0].1.translation.distance(it[1].1.translation) > 0.008
    };
    let planted = samples
        .windows(2)
        .filter(is_straight)
        .flat_map(|it| it[0].0.iter().zip(&it[1].0))
        .filter(|(a, b)| a.y.max(b.y) < 0.001);
    let mut slips: Vec<f32> = planted.map(|(a, b)| a.distance(*b) * 30.0).collect();
    slips.sort_by(f32::total_cmp);
    assert!(slips.len() > 100 && slips[slips.len() / 2] < 0.02, "{} m/s", slips[slips.len() / 2]);
}

#[test]
fn any_pet_follows_a_viewer_who_walks_off_unless_told_to_stay() {
    for pack in [CAT.clone(), built_in("sheep")] {
        let mut room = room_with(&pack);
        room.set("stay", true);
        room.move_viewer(Vec2::new(0.0, 3.0), Dir2::NEG_Y);
        room.run(3.0);
        assert_eq!(spot(&room.pet()), Vec2::ZERO);
        room.set("stay", false);
        assert_eq!(room.pet().state, "follow");
        let arrived = room.watch(45).find(|pet| pet.state != "follow").unwrap();
        assert!(
            (spot(&arrived).distance(Vec2::new(0.0, 3.0)) - 0.8).abs() < 0.1,
            "{}",
            spot(&arrived)
        );
    }
}

#[test]
fn a_sleeper_follows_only_from_farther_and_a_lost_pet_reappears_ahead() {
    let mut room = room_with(&CAT);
    room.command(json!({"command": "place", "at": [-3, -3], "held": false}));
    room.move_viewer(Vec2::new(-3.0, -2.0), Dir2::NEG_Y);
    room.order("lie", 1.0);
    room.watch(3600).find(|pet| pet.clip == "sleep").unwrap();
    let bed = spot(&room.pet());
    room.move_viewer(bed + Vec2::Y * 3.5, Dir2::NEG_Y);
    assert_eq!(room.pet().state, "sleep");
    room.move_viewer(bed + Vec2::Y * 4.2, Dir2::NEG_Y);
    assert_eq!(room.pet().state, "follow");

    room.command(json!({"command": "place", "at": [-3, -3], "held": false}));
    room.move_viewer(FLOOR.max, Dir2::NEG_X);
    assert!(spot(&room.pet()).abs_diff_eq(FLOOR.max - Vec2::X * 1.04, 0.002));
}

#[test]
fn one_clip_fades_into_the_next() {
    let mut room = room_with(&CAT);
    room.order("stand", 9.0);
    room.run(0.5);
    let mut heights = vec![still(&mut room).max.y];
    // A clip on its own has no transition to lead into it.
    room.order("dangle", 9.0);
    for _ in 0..8 {
        heights.push(still(&mut room).max.y);
        room.run(1.0 / 30.0);
        room.pet_app.act(|_| {});
    }
    let rise = heights[8] - heights[0];
    assert!(
        rise > 0.05 && heights.windows(2).all(|it| (it[1] - it[0]).abs() < rise * 0.3),
        "{heights:?}"
    );
}

#[test]
fn a_scrubbed_pet_holds_still_and_shows_the_chosen_frame() {
    let mut room = room_with(&CAT);
    room.order("walk", 60.0);
    room.run(2.0);
    let scrub = Scrub { pet: None, clip: "sitdown".into(), frame: Some(5) };
    let SnapshotArt::Posed(shown) = room.pet_app.snapshots(Some(scrub)).unwrap().remove(0).look
    else {
        panic!("it is flat")
    };
    let take = CAT
        .body
        .figure
        .as_ref()
        .unwrap()
        .rig
        .take(CAT.clip("sitdown").unwrap().tracks.unwrap().take);
    assert!(shown.max.abs_diff_eq(take.frames[5].max, 1e-4));
    room.run(0.1);
    let held_at = spot(&room.pet());
    assert!(room.watch(30).all(|pet| spot(&pet) == held_at));
}

#[test]
fn pets_that_meet_stop_short_of_each_other_and_turn_face_to_face() {
    let mut manifest = pal("block");
    manifest["states"]["idle"]["weight"] = json!(0);
    let pack = pack_of(&manifest);
    let mut room = room_with(&pack);
    room.add(&pack, 1.0, 0.0);
    room.run(2.0);
    assert!(room.watch(900).any(|pet| pet.state == "idle"), "they never met");
    room.run(2.0);
    let pets = room.pets();
    for (pet, other) in [(&pets[0], &pets[1]), (&pets[1], &pets[0])] {
        let (apart, forward) = (spot(other) - spot(pet), Vec2::from(pet.yaw.unwrap().sin_cos()));
        assert_eq!(pet.state, "idle");
        assert!(
            forward.angle_to(apart).abs() < 0.05 && (0.1..1.0).contains(&apart.length()),
            "{pets:?}"
        );
    }
}
