//! Traits, energy, and what a day brings.

use std::collections::BTreeMap;

use jiff::civil::date;
use serde_json::json;

use super::{BALL, STAIRS};
use crate::{
    host::{PetAppSetup, WorldKind},
    pet::{PetEventKind, Traits, WallClock},
    platform::Layout,
    tests::{
        fixtures::statue,
        harness::{Desk, FLOOR, monitor, pack_of},
        host::Host,
        properties::CAT,
    },
};

/// How often the first pet takes up each state in this time.
fn states_in(desk: &mut Desk, seconds: f64) -> BTreeMap<String, u32> {
    desk.heard(PetEventKind::State);
    desk.run(seconds);
    let (mut counts, id) = (BTreeMap::new(), Some(desk.pet().id));
    desk.heard(PetEventKind::State)
        .into_iter()
        .filter(|it| it.pet == id)
        .for_each(|it| *counts.entry(it.detail).or_default() += 1);
    counts
}

#[test]
fn each_new_pet_is_strong_in_another_trait_and_a_trait_can_be_set_and_is_saved() {
    let mut host = Host::new();
    host.ask(json!({"command": "add", "pack": "cat", "count": 4}));
    let strongest = |it: Traits| {
        [it.playful, it.bold, it.sociable, it.lazy].iter().position(|level| *level >= 80)
    };
    let mut strong = Vec::from_iter(host.pets().iter().map(|it| strongest(it.traits)));
    strong.sort();
    assert_eq!(strong, [0, 1, 2, 3].map(Some));
    host.set("energy", 42);
    host.set("Playful", 3);
    host.refuses(json!({"command": "set", "key": "bold", "value": 101}), "from 0 to 100");
    let before = host.pets();
    host.crash_for(3600.0);
    assert!(host.pets().iter().map(|it| it.traits).eq(before.iter().map(|it| it.traits)));
    assert_eq!((host.pet().traits.playful, host.pet().energy.round()), (3, 42.0));
}

#[test]
fn the_pets_of_an_old_save_gain_traits_and_lose_nothing() {
    let mut host = Host::new();
    host.restart_from(include_str!("../../../tests/fixtures/save-v1.ron"));
    host.set("key_speed", false);
    let pet = host.pet();
    assert!(pet.traits != Traits::default() && pet.energy == 90.0, "{pet:?}");
    assert_eq!((&*pet.name, pet.size, pet.care.hunger), ("Miso 猫", 150, 12.5));
    host.crash_for(1.0);
    assert_eq!(host.pet().traits, pet.traits);
}

#[test]
fn a_playful_cat_and_a_lazy_one_differ_within_ten_minutes() {
    for seed in 0..3 {
        let [playful, lazy] = [(90, 20), (20, 90)].map(|(playful, lazy)| {
            let mut desk = Desk::seeded(seed, &STAIRS);
            desk.drop_in(&CAT, 1);
            desk.set("playful", playful);
            desk.set("lazy", lazy);
            let (mut running, mut lying) = (0, 0);
            desk.comes_to(600, |pets| {
                running += u32::from(pets[0].clip == "run");
                lying += u32::from(["lounge", "nap", "bedtime"].contains(&&*pets[0].state));
                false
            });
            (running / 4, lying / 4)
        });
        assert!(
            playful.0 >= lazy.0 + 8 && lazy.1 >= playful.1 + 60,
            "seed {seed}: {playful:?} and {lazy:?}"
        );
    }
}

#[test]
fn a_tired_pet_goes_to_its_favourite_spot_and_naps_for_minutes_and_wakes_rested() {
    let mut desk = Desk::with_pet(&CAT);
    let spots = [(); 2].map(|()| {
        desk.set("energy", 10);
        desk.wait_for_state("nap", 150);
        for clip in ["curl_up", "sleep"] {
            assert!(desk.comes_to(4, |pets| pets[0].clip == clip), "no {clip}");
        }
        assert!(!desk.comes_to(170, |pets| pets[0].clip != "sleep"));
        let pet = desk.wait_for_state("wake", 240);
        assert!(
            pet.energy > 45.0
                && pet.clip == "stretch"
                && pet.favourite_spot == Some([pet.x, pet.y]),
            "{pet:?} after {:?}",
            desk.inspect().chosen.unwrap().timeline
        );
        desk.run(60.0);
        pet.x
    });
    assert_eq!(spots[0], spots[1]);
}

#[test]
fn it_sleeps_while_the_user_is_away_and_comes_to_greet_them() {
    let mut desk = Desk::with_pet(&CAT);
    desk.heard(PetEventKind::State);
    desk.set_away(true);
    desk.wait_for_state("nap", 150);
    assert_eq!(states_in(&mut desk, 3600.0), BTreeMap::new());
    desk.set_away(false);
    assert!(desk.comes_to(30, |pets| pets[0].state == "welcome" && pets[0].clip == "happy"));
    let pet = desk.pet();
    assert!((pet.x - 1500.0).abs() < 250.0 && pet.bubble.is_some(), "{pet:?}");
}

#[test]
fn it_sleeps_through_the_night_wakes_for_a_ball_and_says_good_morning() {
    let wall_clock = WallClock::starting_at(date(2026, 6, 1).at(22, 58, 0, 0));
    let monitors = vec![monitor("main", [0.0, 0.0, 1920.0, FLOOR])];
    let mut desk = Desk::new(
        PetAppSetup { wall_clock, ..PetAppSetup::simulated(1) },
        Layout { monitors, ..Layout::default() },
    );
    desk.set("care", false);
    desk.add(&CAT, 500.0, FLOOR);
    desk.add(&BALL, 600.0, FLOOR);
    desk.wait_for_state("nap", 240);
    desk.run(600.0);
    desk.throw("ball", 900.0, FLOOR);
    assert!(desk.fetcher(40).is_some());
    desk.wait_for_state("nap", 150);
    assert_eq!(states_in(&mut desk, 5.5 * 3600.0), BTreeMap::new());
    desk.heard(PetEventKind::Noticed);
    desk.run(1800.0);
    assert_eq!(
        desk.heard(PetEventKind::Noticed).iter().filter(|it| it.detail == "morning").count(),
        1
    );
}

#[test]
fn it_basks_and_finds_coins_once_a_day_even_across_a_restart() {
    let mut host = Host::new();
    host.bring("cat", 500.0);
    host.set("affinity", 60);
    host.set("lazy", 0);
    let mut times_in = |seconds, then_away_seconds| {
        let states = states_in(&mut host, seconds);
        host.set("hunger", 100);
        host.crash_for(then_away_seconds);
        ["bask", "treasure"].map(|it| states.get(it).copied().unwrap_or(0))
    };
    assert_eq!(times_in(7200.0, 1.0), [1, 1]);
    assert_eq!(times_in(3600.0, 21.0 * 3600.0), [0, 0]);
    assert_eq!(times_in(7200.0, 1.0), [1, 1]);
}

#[test]
fn affinity_unlocks_tricks_which_are_shown_off_at_once() {
    let mut desk = Desk::with_pet(&CAT);
    let states = states_in(&mut desk, 600.0);
    assert!(
        desk.pet().tricks.is_empty()
            && ["wave", "spin", "roll", "flip"].iter().all(|it| !states.contains_key(*it))
    );
    for (affinity, trick) in [(35, "wave"), (50, "spin"), (65, "roll"), (85, "flip")] {
        desk.set("energy", 100);
        desk.set("affinity", affinity);
        let pet = desk.wait_for_state(trick, 300);
        assert!(
            pet.clip == trick && pet.tricks.last().unwrap() == trick && pet.bubble.is_some(),
            "{pet:?}"
        );
        desk.run(20.0);
    }
}

#[test]
fn instincts_come_on_top_of_a_packs_odds_and_the_inspector_says_why_not_and_a_setting_ends_them() {
    let mut desk = Desk::with_pet(&CAT);
    desk.command(json!({"command": "pose", "name": "walk", "seconds": 100}));
    desk.run(50.0);
    let chances = |desk: &mut Desk| {
        BTreeMap::from_iter(
            desk.inspect().chosen.unwrap().states.into_iter().map(|it| (it.name, it.chance)),
        )
    };
    let with = chances(&mut desk);
    assert_eq!(with["bat"], Err("needs a toy to bat, and energy".to_owned()));
    desk.add(&BALL, 900.0, FLOOR);
    desk.run(0.1);
    assert!(chances(&mut desk)["bat"].is_ok() && with["dash"].is_ok());
    desk.set("instincts", false);
    let without = chances(&mut desk);
    let odds = |all: &BTreeMap<String, Result<f32, String>>| {
        all["idle"].clone().unwrap() / all["sit"].clone().unwrap()
    };
    assert!((odds(&with) - 4.0 / 3.0).abs() < 1e-4 && (odds(&without) - 4.0 / 3.0).abs() < 1e-4);
    desk.set_away(true);
    assert!(states_in(&mut desk, 1800.0).keys().all(|it| CAT.state(it).is_some()));
}

#[test]
fn a_pet_whose_pack_never_walks_or_that_must_stay_naps_where_it_is() {
    for (pack, stays) in [(pack_of(&statue("statue")), false), (CAT.clone(), true)] {
        let mut desk = Desk::with_pet(&pack);
        desk.set("stay", stays);
        desk.add(&BALL, 900.0, FLOOR);
        desk.set("energy", 10);
        assert!(desk.comes_to(300, |pets| {
            assert_eq!(pets[0].x, 500.0);
            pets[0].state == "nap"
        }));
    }
}

#[test]
fn in_the_room_too_it_dashes_and_naps() {
    let mut host = Host::in_world(WorldKind::Room);
    host.ask(json!({"command": "add", "pack": "cat3d"}));
    host.set("playful", 100);
    assert!(host.comes_to(600, |pets| pets[0].clip == "run"));
    host.set("energy", 5);
    assert!(host.comes_to(200, |pets| pets[0].clip == "sleep"));
}

#[test]
fn in_an_hour_a_cat_with_a_friend_and_a_ball_shows_18_clips_and_none_for_over_a_third_of_its_waking_time()
 {
    let mut desk = Desk::seeded(1, &STAIRS);
    desk.drop_in(&CAT, 2);
    desk.drop_in(&BALL, 1);
    let mut seconds_of = BTreeMap::<String, f32>::new();
    for _ in 0..12 {
        desk.command(json!({"command": "throw"}));
        desk.comes_to(300, |pets| {
            *seconds_of.entry(pets[0].clip.clone()).or_default() += 0.25;
            false
        });
    }
    assert!(seconds_of.len() >= 18, "{seconds_of:?}");
    seconds_of.remove("sleep");
    let awake: f32 = seconds_of.values().sum();
    assert!(seconds_of.values().all(|it| *it <= awake * 0.35), "{seconds_of:?}");
}
