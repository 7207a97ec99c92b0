//! Pets among the furniture.

use std::time::Duration;

use bevy::prelude::*;
use serde_json::json;

use super::{CAT, den, spot};
use crate::{
    host::WorldKind,
    protocol::PetStatus,
    room::{Clearance, RoomLayout, Viewer},
    tests::{
        harness::{Desk, built_in},
        host::Host,
    },
};

const WALKS: [&str; 3] = ["walk", "run", "carry"];

fn feet(pet: &PetStatus) -> Vec3 {
    Vec3::new(pet.x, pet.y, pet.z.unwrap())
}

/// Five pets and a ball, looked at twice a second for ten minutes.
fn live_together(seed: u64) {
    live_together_by(seed, |room| room.run(0.5));
}

fn live_together_by(seed: u64, pass_half_a_second: fn(&mut Desk)) {
    let mut room = den(seed);
    let packs = [CAT.clone(), CAT.clone(), built_in("dog3d"), built_in("cat"), built_in("sheep")];
    packs.iter().for_each(|pack| room.drop_in(pack, 1));
    room.drop_in(&built_in("ball"), 1);
    let blocks = room.pet_app.world().resource::<RoomLayout>().blocks.clone();
    let radii = packs.map(|it| Clearance::at_scale(&it, 1.0).radius);
    let (mut before, mut stalled, mut has_climbed) = (room.pets(), [0; 5], false);
    for look in 0..1200 {
        if look % 400 == 100 {
            room.command(json!({"command": "throw"}));
        }
        pass_half_a_second(&mut room);
        let pets = room.pets();
        for (index, pet) in pets.iter().enumerate() {
            let story = || {
                format!("seed {seed}, {} s: {} in {} at {}", look / 2, pet.id, pet.state, feet(pet))
            };
            assert!(spot(pet).abs().max_element() <= 2.5 && pet.y >= 0.0, "in a wall, {}", story());
            let berth = if pet.support.is_some() { radii[index] / 2.0 } else { 0.0 };
            let inside = blocks.iter().find(|it| {
                !it.is_yielding
                    && it.area.inflate(berth).contains(spot(pet))
                    && pet.y < it.top - 0.01
            });
            assert!(inside.is_none(), "in {inside:?}, {}", story());
            for (other, radius) in pets[..index]
                .iter()
                .zip(radii)
                .filter(|it| it.0.support.is_some() && pet.support.is_some())
            {
                let is_apart = feet(pet).distance(feet(other)) >= (radius + radii[index]) * 0.7;
                assert!(is_apart || look < 4, "in {} at {}, {}", other.id, feet(other), story());
            }
            let is_trying = WALKS.contains(&&*pet.clip) || pet.support.is_none();
            stalled[index] = if is_trying && feet(pet).distance(feet(&before[index])) < 0.005 {
                stalled[index] + 1
            } else {
                0
            };
            assert!(
                stalled[index] < 30,
                "stuck, {} among {:?}",
                story(),
                Vec::from_iter(pets.iter().map(feet))
            );
            has_climbed |= pet.support.as_deref() == Some("furniture") && pet.y > 0.3;
        }
        before = pets;
    }
    assert!(has_climbed, "with seed {seed}, no pet got up on the furniture");
}

#[test]
fn five_pets_keep_out_of_the_furniture_the_walls_and_each_other_and_some_get_up() {
    live_together(0);
}

mod slow {
    /// It goes on after a failure, so that one long run tells of them all.
    fn with_every_second_seed(first: u64) {
        let fails = |seed: &u64| std::panic::catch_unwind(|| super::live_together(*seed)).is_err();
        assert_eq!(Vec::from_iter((first..100).step_by(2).filter(fails)), [0_u64; 0]);
    }

    #[test]
    #[ignore = "slow; use tests/run --slow"]
    fn so_they_do_with_the_even_seeds_of_100() {
        with_every_second_seed(0);
    }

    #[test]
    #[ignore = "slow; use tests/run --slow"]
    fn and_with_the_odd_ones() {
        with_every_second_seed(1);
    }
}

/// As the host takes one.
fn take_frame(room: &mut Desk, length: Duration) {
    room.pet_app.pass_frame(length);
    room.pet_app.act(|_| {});
}

#[test]
fn so_they_do_at_four_frames_a_second() {
    live_together_by(1, |room| (0..2).for_each(|_| take_frame(room, Duration::from_millis(250))));
}

#[test]
fn a_frame_takes_one_update_unless_it_is_long_and_the_cat_walks_as_far() {
    let walked = [(20, 1), (50, 1), (250, 3)].map(|(ms, updates_each)| {
        let mut room = den_with_a_cat(0.0, 0.0);
        room.order("walk", 60.0);
        room.effort();
        let frames = 2000 / ms;
        (0..frames).for_each(|_| take_frame(&mut room, Duration::from_millis(ms.into())));
        // Counting takes an update of its own.
        let updates = room.effort().updates - 1;
        assert_eq!(updates.div_ceil(frames), updates_each, "{updates} in frames of {ms} ms");
        spot(&room.pet())
    });
    assert!(walked[0].length() > 0.1, "{walked:?}");
    assert!(walked.iter().all(|it| it.distance(walked[0]) < 0.05), "{walked:?}");
}

fn den_with_a_cat(x: f32, z: f32) -> Desk {
    let mut room = den(1);
    room.add(&CAT, x, z);
    room.run(0.5);
    room
}

#[test]
fn it_climbs_the_cat_tree_step_by_step_in_true_arcs_and_brings_the_ball_down() {
    let mut room = den_with_a_cat(2.1, -0.8);
    room.add(&built_in("ball"), 0.5, 0.5);
    room.run(0.1);
    room.throw("ball", 1.33, -2.33);
    let (mut levels, mut flight) = (Vec::new(), Vec::new());
    assert!((0..600).any(|_| {
        room.run(1.0 / 15.0);
        let pet = room.pet();
        if pet.support.is_some() {
            levels.push(pet.y);
        } else if levels.last() == Some(&0.0) {
            flight.push(pet.y);
        }
        room.toy().held_by.is_some()
    }));
    levels.dedup();
    assert!(levels.len() >= 3 && levels.is_sorted() && levels.last() == Some(&1.0), "{levels:?}");
    let gravity = (2.0 * flight[2] - flight[1] - flight[3]) * 15.0 * 15.0;
    assert!((gravity - 9.81).abs() < 0.6, "{flight:?}");
    assert_eq!(room.pet().support.unwrap(), "furniture");
    assert!(room.fetcher(40).is_some() && room.pet().y == 0.0);
}

#[test]
fn it_goes_round_the_table_and_round_a_pet_that_stays() {
    let mut room = den_with_a_cat(-1.15, 0.6);
    room.add(&CAT, -1.15, -0.1);
    room.command(json!({"command": "set", "key": "stay", "value": true, "pet": "cat3d-2"}));
    room.add(&built_in("ball"), 0.5, 0.5);
    room.run(0.1);
    room.throw("ball", -1.15, -1.55);
    let table = Rect::new(-1.6, -1.22, -0.7, -0.76).inflate(0.1);
    assert!((0..300).any(|_| {
        room.run(0.1);
        let pets = room.pets();
        assert!(
            !table.contains(spot(&pets[0])) && spot(&pets[0]).distance(spot(&pets[1])) > 0.28,
            "{pets:?}"
        );
        room.toy().held_by.is_some()
    }));
    assert_eq!(spot(&room.pets()[1]), Vec2::new(-1.15, -0.1));
}

#[test]
fn it_basks_on_the_sill_and_lounges_on_the_sofa_beside_you() {
    let mut room = den_with_a_cat(0.0, -0.5);
    [("lazy", 100), ("playful", 0), ("bold", 0), ("sociable", 100)]
        .into_iter()
        .for_each(|(key, it)| room.set(key, it));
    room.move_viewer(Vec2::new(-0.9, -1.5), Dir2::X);
    let (mut has_basked, mut has_lounged) = (false, false);
    assert!(
        room.comes_to(2400, |pets| {
            has_basked |= pets[0].clip == "bask" && pets[0].y == 0.6;
            has_lounged |= pets[0].state == "lounge"
                && pets[0].clip == "lie"
                && pets[0].y == 0.42
                && (pets[0].x + 0.9).abs() < 0.4;
            has_basked && has_lounged
        }),
        "{has_basked} and {has_lounged}"
    );
}

#[test]
fn it_eats_from_the_bowl_and_sleeps_in_the_bed_when_they_are_clicked() {
    let mut host = Host::in_world(WorldKind::Room);
    host.ask(json!({"command": "add", "pack": "cat3d", "at": [0, 0]}));
    host.set("hunger", 20);
    let click = |host: &mut Host, id: &str| {
        let piece = host.piece(id);
        let at = Vec3::new(piece.x, 0.04, piece.z.unwrap());
        [false, true, false]
            .into_iter()
            .for_each(|is_gripping| host.sweep([at; 2], 0.1, is_gripping));
        host.set_hand(None);
    };
    click(&mut host, "den-bowl");
    host.until("a meal", |host| host.piece("den-bowl").state == "bowl_half");
    assert!(host.comes_to(60, |pets| pets[0].clip == "eat"));
    assert!(
        spot(&host.pet()).distance(Vec2::new(1.15, -0.3)) < 0.3
            && host.piece("den-bowl").meals.is_empty()
    );
    host.run(6.0);
    click(&mut host, "den-bed");
    assert!(host.comes_to(40, |pets| pets[0].clip == "sleep"));
    let pet = host.pet();
    assert!(
        feet(&pet).distance(Vec3::new(1.45, 0.06, -1.25)) < 0.04
            && pet.support.as_deref() == Some("furniture"),
        "{pet:?}"
    );
}

#[test]
fn a_pet_that_is_dropped_lands_on_the_sofa_or_hops_off_the_bookcase() {
    for (over, y) in [(Vec3::new(-1.2, 1.5, -2.1), 0.42), (Vec3::new(-2.4, 2.0, 0.6), 0.0)] {
        let mut room = den_with_a_cat(0.0, 0.0);
        room.set("stay", true);
        let scruff = room.snapshot().zones[crate::rig::Zone::Scruff];
        room.sweep([scruff; 2], 0.1, true);
        room.sweep([scruff, over], 1.0, true);
        room.sweep([over; 2], 0.3, true);
        room.set_hand(None);
        assert_eq!(room.landed().y, y);
    }
}

#[test]
fn a_real_room_has_no_furniture_and_no_walls() {
    let mut room = den_with_a_cat(-1.2, -2.1);
    assert_eq!(room.pet().y, 0.42);
    room.add(&built_in("ball"), 0.5, 0.5);
    room.pet_app
        .act(|world| world.resource_mut::<Viewer>().backdrop = crate::room::Backdrop::RealRoom);
    room.run(2.0);
    assert!(room.pet_app.status().unwrap().pieces.is_empty() && room.pet().y == 0.0);
    room.throw("ball", 0.0, -4.0);
    assert!(room.comes_to(20, |pets| pets[0].z < Some(-3.5)) && room.fetcher(30).is_some());
}
