//! Toys, fetch and food from the hand.

use bevy::prelude::*;
use serde_json::json;

use super::{CAT, VIEWER, den, spot};
use crate::{
    host::WorldKind,
    pet::PetEventKind,
    tests::{
        harness::{Desk, built_in},
        host::Host,
    },
};

fn with_a_toy(toy: &str, has_a_cat: bool) -> Desk {
    let mut room = den(1);
    if has_a_cat {
        room.add(&CAT, -0.6, 0.3);
    }
    room.add(&built_in(toy), 0.3, 1.0);
    room.run(0.5);
    room
}

/// Picks the toy up, and lets go of it at this velocity, a metre up.
fn hurl(room: &mut Desk, velocity: Vec3) {
    let (toy, release) = (room.toy_point(), Vec3::new(0.3, 1.0, 1.0));
    room.sweep([toy; 2], 0.1, false);
    room.sweep([toy; 2], 0.1, true);
    room.sweep([toy, release - velocity * 0.1], 1.0, true);
    room.sweep([release - velocity * 0.1, release], 0.1, true);
    room.set_hand(Some(crate::room::Hand {
        position: release,
        velocity,
        is_gripping: false,
        is_real: true,
    }));
    room.set_hand(None);
}

#[test]
fn a_ball_leaves_the_hand_at_its_true_speed_and_stays_in_the_room_and_comes_to_rest() {
    for velocity in [
        Vec3::new(0.0, 1.0, -3.0),
        Vec3::new(-8.0, 3.0, -8.0),
        Vec3::new(2.0, 11.0, 0.0),
        Vec3::new(9.0, -5.0, 2.0),
    ] {
        let mut room = with_a_toy("ball", false);
        hurl(&mut room, velocity);
        room.run(1.0 / 30.0);
        let from = room.toy_point();
        room.run(1.0 / 15.0);
        let speed = (room.toy_point() - from).xz() * 15.0;
        assert!(speed.distance(velocity.xz()) < velocity.length() * 0.1, "{speed} for {velocity}");
        for _ in 0..200 {
            room.run(0.1);
            let at = room.toy_point();
            assert!(at.xz().abs().max_element() < 2.6 && (0.0..2.6).contains(&at.y), "{at}");
        }
        let rest = room.toy_point();
        room.run(1.0);
        assert_eq!(room.toy_point(), rest);
    }
}

#[test]
fn a_throw_lands_where_it_was_aimed_on_the_floor_or_the_sofa() {
    let mut room = with_a_toy("ball", false);
    for aim in [Vec3::new(-1.2, 0.42, -2.1), Vec3::new(1.0, 0.0, 0.0), Vec3::new(-1.15, 0.38, -1.0)]
    {
        room.throw("ball", aim.x, aim.z);
        room.run(4.0);
        assert!(room.toy_point().distance(aim) < 0.02, "{} for {aim}", room.toy_point());
    }
}

#[test]
fn any_pet_carries_the_ball_in_its_mouth_and_drops_it_at_your_feet() {
    for pack in [CAT.clone(), built_in("dog3d"), built_in("sheep")] {
        let mut room = with_a_toy("ball", false);
        room.add(&pack, -0.6, 0.3);
        hurl(&mut room, Vec3::new(0.3, 0.5, -1.5));
        room.wait_for_state("carry", 20);
        room.run(0.5);
        let (pet, toy) = (room.pet(), room.toy_point());
        let ahead = (toy.xz() - spot(&pet)).dot(pet.yaw.unwrap().sin_cos().into());
        assert!(
            (0.1..0.45).contains(&ahead) && (0.05..0.4).contains(&(toy.y - pet.y)),
            "{toy} of {pet:?}"
        );
        assert!(room.fetcher(30).is_some());
        room.run(2.0);
        assert!(
            room.toy_point().y == 0.0 && room.toy_point().xz().distance(VIEWER) < 1.0,
            "{}",
            room.toy_point()
        );
    }
}

#[test]
fn it_puts_the_ball_into_a_hand_that_is_held_out_which_can_throw_it_again() {
    let mut room = with_a_toy("ball", true);
    room.throw("ball", 0.0, -0.5);
    let palm = Vec3::new(0.7, 0.25, 1.1);
    room.sweep([palm; 2], 0.1, false);
    assert!(room.fetcher(30).is_some());
    room.run(0.5);
    assert!(room.toy_point().distance(palm) < 0.01, "{}", room.toy_point());
    hurl(&mut room, Vec3::new(0.0, 1.0, -2.0));
    assert!(room.fetcher(30).is_some());
}

#[test]
fn it_bats_yarn_sits_in_a_box_and_pounces_on_a_feather() {
    let mut room = with_a_toy("yarn", true);
    room.throw("yarn", 0.3, -0.2);
    assert!(room.comes_to(20, |pets| pets[0].clip == "bat"));
    let before = room.toy_point();
    room.run(1.0);
    assert!(room.toy_point().distance(before) > 0.2);

    let mut room = with_a_toy("box", true);
    room.throw("box", 0.3, -0.2);
    assert!(room.comes_to(20, |pets| pets[0].state == "sit-in" && pets[0].clip == "sit"));
    assert!(spot(&room.pet()).distance(room.toy_point().xz()) < 0.05);

    let mut room = with_a_toy("feather", true);
    room.sweep([Vec3::new(0.8, 0.8, -0.3); 2], 0.1, false);
    assert!(room.comes_to(30, |pets| pets[0].clip == "pounce" && pets[0].y > 0.1));
    assert!(room.toy_point().distance(Vec3::new(0.8, 0.35, -0.3)) < 0.05);
}

#[test]
fn it_comes_to_eat_what_is_held_out_which_costs_nothing_until_then() {
    let mut host = Host::in_world(WorldKind::Room);
    host.ask(json!({"command": "add", "pack": "cat3d", "at": [-0.8, 0]}));
    host.set("hunger", 50);
    host.heard(PetEventKind::Used);
    host.ask(json!({"command": "hold_out_food"}));
    host.sweep([Vec3::new(0.6, 1.4, 0.6); 2], 0.1, false);
    host.run(15.0);
    assert!(
        host.pet_app.status().unwrap().coins == 50
            && spot(&host.pet()).distance(Vec2::splat(0.6)) < 0.4
    );
    host.sweep([Vec3::new(0.6, 0.15, 0.6); 2], 0.1, false);
    assert!(host.comes_to(5, |pets| pets[0].clip == "eat" && pets[0].care.hunger > 55.0));
    host.run(20.0);
    assert_eq!(host.heard(PetEventKind::Used).len(), 1);
    Host::new().refuses(json!({"command": "hold_out_food"}), "only in the room");
}

#[test]
fn friends_groom_each_other_here_too_and_a_seed_repeats() {
    let [one, other] = [(); 2].map(|()| {
        let mut room = with_a_toy("ball", true);
        room.add(&CAT, 0.4, 0.0);
        crate::tests::play::befriend(&mut room, 60.0);
        room.set_all("sociable", 100);
        room.command(json!({"command": "throw"}));
        assert!(room.comes_to(600, |pets| pets.iter().any(|it| it.clip == "nuzzle")));
        room.pet_app.status().unwrap()
    });
    assert_eq!(one, other);
}
