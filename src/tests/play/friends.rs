//! Bonds, and what they lead to.

use std::collections::BTreeSet;

use serde_json::json;

use crate::{
    pet::Identity,
    protocol::PetStatus,
    social::Friends,
    tests::{
        harness::{Desk, FLOOR, monitor},
        host::Host,
        properties::CAT,
    },
};

/// Of the first two cats.
pub fn befriend(desk: &mut Desk, bond: f32) {
    desk.pet_app.act(|world| {
        for (pet, mut friends) in world.query::<(&Identity, &mut Friends)>().iter_mut(world) {
            let (pack, number) = pet.id.split_once('-').unwrap();
            friends.insert(format!("{pack}-{}", if number == "1" { 2 } else { 1 }), bond);
        }
    });
}

fn two_cats(seed: u64) -> Desk {
    let mut desk = Desk::seeded(seed, &[]);
    desk.add(&CAT, 700.0, FLOOR);
    desk.add(&CAT, 1100.0, FLOOR);
    desk
}

#[test]
fn time_together_grows_a_bond_that_is_saved_and_goes_with_a_forgotten_pet() {
    let mut host = Host::new();
    host.bring("cat", 700.0);
    host.bring("sheep", 900.0);
    assert_eq!(json!(host.pet().friends), json!({}));
    host.run(600.0);
    let pets = host.pets();
    let bond = pets[0].friends["sheep-1"];
    assert!((8.0..25.0).contains(&bond) && pets[1].friends["cat-1"] == bond, "{bond}");
    host.ask(json!({"command": "remove", "pet": "sheep"}));
    host.run(120.0);
    host.crash_for(3600.0);
    assert_eq!(host.pet().friends["sheep-1"], bond);
    host.ask(json!({"command": "forget", "pet": "sheep-1"}));
    assert_eq!(json!(host.pet().friends), json!({}));
}

#[test]
fn friends_follow_chase_and_groom_each_other_and_strangers_do_not() {
    let states_with = |bond: f32, seconds| {
        let (mut desk, mut states) = (two_cats(2), BTreeSet::new());
        desk.set_all("sociable", 90);
        desk.set_all("playful", 90);
        desk.set_all("lazy", 0);
        befriend(&mut desk, bond);
        desk.comes_to(seconds, |pets| {
            states.extend(pets.iter().map(|it| it.state.clone()));
            if let Some(groomer) = pets.iter().position(|it| it.clip == "nuzzle") {
                let (one, other) = (&pets[groomer], &pets[1 - groomer]);
                assert!(
                    (50.0..120.0).contains(&(one.x - other.x).abs())
                        && one.facing.sign() * (other.x - one.x) > 0.0,
                    "{pets:?}"
                );
                states.insert(format!("groomed and {}", other.clip));
            }
            false
        });
        ["tag-along", "tag", "groomed and happy"].map(|it| states.contains(it))
    };
    assert_eq!(states_with(60.0, 900), [true; 3]);
    assert_eq!(states_with(0.0, 120), [false; 3]);
}

#[test]
fn friends_nap_side_by_side() {
    let mut desk = two_cats(1);
    befriend(&mut desk, 60.0);
    desk.set("energy", 10);
    desk.wait_for_state("nap", 150);
    desk.set_all("energy", 10);
    assert!(desk.comes_to(90, |pets| pets.iter().all(|it| it.clip == "sleep")));
    let pets = desk.pets();
    assert!((55.0..100.0).contains(&(pets[0].x - pets[1].x).abs()), "{pets:?}");
}

#[test]
fn a_friend_waits_its_turn_at_the_bowl() {
    let mut host = Host::new();
    host.ask(json!({"command": "add", "pack": "furniture"}));
    let bowl =
        host.pet_app.status().unwrap().pieces.into_iter().find(|it| it.id == "bowl").unwrap().x;
    for offset in [200.0, 230.0] {
        host.bring("cat", bowl - offset);
        host.ask(json!({"command": "feed", "pet": "bowl"}));
    }
    befriend(&mut host, 60.0);
    for pet in ["cat-1", "cat-2"] {
        host.ask(json!({"command": "set", "key": "hunger", "value": 50, "pet": pet}));
        host.ask(json!({"command": "pose", "name": "go-to-bowl", "pet": pet}));
    }
    assert!(
        host.comes_to(10, |pets| pets[0].clip == "eat" && pets[1].state == "wait"),
        "{:?}",
        host.pets()
    );
    assert!(host.comes_to(15, |pets| pets[1].clip == "eat"));
    assert_ne!(host.pet().clip, "eat");
}

#[test]
fn resting_pets_do_not_pile_on_one_spot() {
    let piled_share = |has_instincts: bool| {
        let mut desk = Desk::with_windows(&[]);
        desk.set("instincts", has_instincts);
        desk.change(|layout| layout.monitors[0] = monitor("small", [0.0, 0.0, 700.0, FLOOR]));
        (0..6).for_each(|_| desk.add(&CAT, 300.0, FLOOR));
        desk.run(20.0);
        let is_piled = |_: &u32| {
            desk.run(1.0);
            let resting = Vec::from_iter(
                desk.pets()
                    .into_iter()
                    .filter(|it| ["sit", "idle", "sleep", "groom"].contains(&&*it.clip))
                    .map(|it| it.x),
            );
            resting
                .iter()
                .enumerate()
                .any(|(index, x)| resting[..index].iter().any(|it| (it - x).abs() < 40.0))
        };
        (0..300).filter(is_piled).count()
    };
    let (with, without) = (piled_share(true), piled_share(false));
    assert!(with <= 25 && without >= with * 4, "{with} and {without} of 300");
}

#[test]
fn after_a_greeting_they_part_and_do_not_walk_through_each_other() {
    for seed in 0..4 {
        let mut desk = two_cats(seed);
        assert!(
            desk.comes_to(900, |pets| pets.iter().all(|it| it.facing.sign()
                * (pets[0].x + pets[1].x - 2.0 * it.x)
                > 0.0
                && it.state == "idle"
                && (pets[0].x - pets[1].x).abs() < 200.0)),
            "seed {seed}"
        );
        let order = |pets: &[PetStatus]| pets[0].x < pets[1].x;
        let before = order(&desk.pets());
        assert!(!desk.comes_to(10, |pets| order(pets) != before), "seed {seed}");
    }
}
