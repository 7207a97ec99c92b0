//! Fetch, over windows.

use std::{collections::BTreeSet, path::Path, sync::Arc};

use bevy::prelude::*;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};
use serde_json::json;

use super::{BALL, STAIRS};
use crate::{
    art::Depth,
    library::discover,
    pack::Pack,
    pet::PetEventKind,
    protocol::LedgeView,
    tests::{
        community_fixtures::write_shimeji_images,
        every_format::{WRITERS, write_codex},
        harness::{Desk, FLOOR, built_in, built_ins, load, window},
        properties::CAT,
    },
};

fn with_a_ball(seed: u64, pack: &Arc<Pack>, windows: &[[f32; 4]]) -> Desk {
    let mut desk = Desk::seeded(seed, windows);
    desk.add(pack, 100.0, FLOOR);
    desk.add(&BALL, 160.0, FLOOR);
    desk.run(0.5);
    desk
}

#[test]
fn a_sheep_takes_the_windows_one_by_one_and_carries_the_ball_to_where_it_was_thrown_from() {
    let mut desk = with_a_ball(1, &built_in("sheep"), &STAIRS);
    desk.heard(PetEventKind::Fetched);
    let before = desk.pet().care;
    desk.throw("ball", 1600.0, 480.0);
    let (mut levels, mut clips, mut carried) = (Vec::new(), BTreeSet::new(), 0);
    while desk.heard(PetEventKind::Fetched).is_empty() {
        desk.run(0.1);
        let (pet, toy) = (desk.pet(), desk.toy());
        levels.extend(pet.support.is_some().then_some(pet.y));
        clips.insert(pet.clip);
        if toy.held_by.is_some() {
            carried += 1;
            assert!(
                toy.held_by == Some(pet.id)
                    && (toy.x - pet.x).abs() < 50.0
                    && (0.0..40.0).contains(&(pet.y - toy.y)),
                "{toy:?}"
            );
        }
        assert!(levels.len() < 600, "it never came back");
    }
    levels.dedup();
    assert_eq!(levels[..4], [FLOOR, 880.0, 680.0, 480.0]);
    assert!(carried > 30 && clips.contains("run") && clips.contains("carry"), "{clips:?}");
    desk.run(2.0);
    assert!(
        desk.toy().held_by.is_none() && desk.toy_at().distance(Vec2::new(160.0, FLOOR)) < 30.0,
        "{:?}",
        desk.toy()
    );
    let after = desk.pet().care;
    assert!(after.mood > before.mood + 2.0 && after.affinity > before.affinity, "{after:?}");
}

#[test]
fn a_ball_that_is_flung_by_hand_comes_back_to_the_pointer_on_a_window() {
    let mut desk = with_a_ball(1, &CAT, &STAIRS);
    desk.fling(2, Vec2::new(200.0, 1000.0), Vec2::new(500.0, -300.0));
    desk.put_cursor(1000.0, 640.0);
    assert_eq!(desk.fetcher(40).unwrap(), "cat-1");
    desk.run(2.0);
    assert!(desk.toy_at().distance(Vec2::new(1000.0, 680.0)) < 30.0, "{:?}", desk.toy());
}

#[test]
fn it_finds_another_way_when_the_windows_move() {
    let mut desk = with_a_ball(1, &built_in("sheep"), &STAIRS);
    desk.throw("ball", 1600.0, 480.0);
    assert!(desk.comes_to(20, |pets| pets[0].y == 880.0));
    // The middle step goes, and another appears on the far side.
    desk.change(|layout| layout.windows[1] = window(9, [1780.0, 720.0, 140.0, 200.0]));
    assert!(desk.comes_to(30, |pets| pets[0].y == 720.0));
    assert!(desk.fetcher(60).is_some());
}

#[test]
fn with_no_way_it_comes_as_near_as_it_can_and_gives_up_visibly() {
    let mut desk = with_a_ball(1, &built_in("sheep"), &STAIRS[..1]);
    desk.throw("ball", 1600.0, 480.0);
    let pet = desk.wait_for_state("give-up", 20);
    assert!((pet.x - 1600.0).abs() < 100.0 && pet.bubble.is_some(), "{pet:?}");
    assert!(desk.comes_to(3, |pets| pets[0].clip == "puzzled"));
    assert!(desk.comes_to(5, |pets| pets[0].state != "give-up"));
    assert_eq!((desk.fetcher(20), desk.toy().y), (None, 480.0));
}

#[test]
fn two_pets_race_and_only_the_winner_brings_it() {
    let mut desk = with_a_ball(1, &CAT, &[]);
    desk.add(&CAT, 400.0, FLOOR);
    desk.throw("ball", 1700.0, FLOOR);
    assert!(desk.comes_to(3, |pets| pets.iter().all(|it| it.state == "chase")));
    assert_eq!(desk.fetcher(30).unwrap(), "cat-2");
    assert_eq!(desk.fetcher(20), None);
}

#[test]
fn it_tires_and_plays_again_after_a_nap() {
    let mut desk = with_a_ball(1, &CAT, &[]);
    let mut fetches = 0;
    loop {
        desk.throw("ball", 1800.0, FLOOR);
        if desk.comes_to(1, |pets| pets[0].state == "tired") {
            break;
        }
        assert!(desk.fetcher(40).is_some() && fetches < 20);
        fetches += 1;
    }
    assert!(fetches >= 5 && desk.pet().clip == "pant", "{fetches}");
    desk.wait_for_state("nap", 150);
    desk.run(150.0);
    desk.throw("ball", 300.0, FLOOR);
    assert!(desk.fetcher(40).is_some());
}

#[test]
fn a_pet_that_must_stay_lets_it_lie_and_one_that_is_picked_up_lets_go() {
    for key in ["stay", "focus"] {
        let mut desk = with_a_ball(1, &CAT, &[]);
        desk.set(key, true);
        desk.throw("ball", 900.0, FLOOR);
        assert_eq!((desk.fetcher(15), desk.pet().x), (None, 100.0));
    }
    let mut desk = with_a_ball(1, &CAT, &[]);
    desk.throw("ball", 900.0, FLOOR);
    desk.wait_for_state("carry", 15);
    desk.command(json!({"command": "place", "at": [500, 300], "held": true}));
    desk.run(1.9);
    assert!(desk.toy().held_by.is_none() && desk.toy().y > 300.0);
    assert_eq!(desk.fetcher(15), None);
}

/// Whether jumps of this pack's range lead from the floor to `goal`. It knows nothing of the planner.
fn has_a_way(ledges: &[LedgeView], goal: &LedgeView, pack: &Pack) -> bool {
    let (Some(range), half) = (pack.body.jump, pack.body.extent.x / 2.0) else { return false };
    let walkway = |[[left, _], [right, _]]: [[f32; 2]; 2]| {
        ((left + half).min(left.midpoint(right)), (right - half).max(left.midpoint(right)))
    };
    let mut reached = Vec::from_iter(ledges.iter().filter(|it| it.ends[0][1] == FLOOR));
    for _ in ledges {
        let is_next = |to: &&LedgeView| {
            reached.iter().any(|from| {
                let (a, b) = (walkway(from.ends), walkway(to.ends));
                from.ends[0][1] - to.ends[0][1] <= range.up_px
                    && (b.0 - a.1).max(a.0 - b.1) <= range.sideways_px
            })
        };
        reached = ledges
            .iter()
            .filter(|it| it.has_headroom && it.ends[1][0] - it.ends[0][0] >= 10.0)
            .filter(is_next)
            .collect();
    }
    reached.contains(&goal)
}

/// Gives how many balls it fetched, and how many it gave up on.
fn fetch_on_layouts(pack: &Arc<Pack>, seeds: std::ops::Range<u64>) -> (u32, u32) {
    let (mut fetched, mut given_up) = (0, 0);
    for seed in seeds {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let frame = |rng: &mut Xoshiro256PlusPlus| {
            [-100..1700, 60..1000, 150..900, 150..700].map(|it| rng.random_range(it) as f32)
        };
        let windows = Vec::from_iter((0..rng.random_range(2..8)).map(|_| frame(&mut rng)));
        let mut desk = with_a_ball(seed, pack, &windows);
        let ledges = desk.inspect().ledges;
        let is_target = |it: &&LedgeView| it.ends[1][0] - it.ends[0][0] >= 40.0;
        let goal = *Vec::from_iter(ledges.iter().filter(is_target)).choose(&mut rng).unwrap();
        let [[left, y], [right, _]] = goal.ends;
        desk.heard(PetEventKind::Fetched);
        desk.throw("ball", rng.random_range(left + 15.0..right - 15.0), y);
        let mut has_given_up = false;
        let has_fetched = (0..180).find_map(|_| {
            desk.run(1.0);
            has_given_up |= desk.pet().state == "give-up";
            let has_fetched = !desk.heard(PetEventKind::Fetched).is_empty();
            (has_fetched || has_given_up).then_some(has_fetched)
        });
        let story = format!(
            "{} with seed {seed}, {:?}, {:?}",
            pack.id,
            desk.toy(),
            desk.inspect().chosen.unwrap().timeline
        );
        let has_fetched = has_fetched.unwrap_or_else(|| panic!("stuck: {story}"));
        assert!(has_fetched || !has_a_way(&ledges, goal, pack), "there was a way: {story}");
        (fetched, given_up) =
            (fetched + u32::from(has_fetched), given_up + u32::from(has_given_up));
    }
    (fetched, given_up)
}

#[test]
fn on_100_layouts_the_cat_fetches_every_ball_that_has_a_way_to_it() {
    let (fetched, _) = fetch_on_layouts(&CAT, 0..100);
    assert!(fetched >= 90, "{fetched}");
}

#[test]
fn on_100_more_so_does_the_sheep_whose_jumps_are_short() {
    let (fetched, given_up) = fetch_on_layouts(&built_in("sheep"), 100..200);
    assert!(fetched >= 50 && given_up >= 10, "{fetched} and {given_up}");
}

fn written(write: fn(&Path)) -> (tempfile::TempDir, Arc<Pack>) {
    let folder = tempfile::tempdir().unwrap();
    write(&folder.path().join("pet"));
    let pack = load(&folder.path().join("pet")).usable().unwrap();
    (folder, pack)
}

#[test]
fn a_codex_pet_and_a_model_fetch_on_a_few_layouts() {
    for pack in [&written(write_codex).1, &built_in("dog3d")] {
        assert!(fetch_on_layouts(pack, 200..208).0 >= 5);
    }
}

#[test]
fn a_shimeji_cannot_jump_so_it_climbs_to_every_ball() {
    let (_folder, pack) = written(write_shimeji_images);
    assert!(pack.body.jump.is_none());
    assert!(fetch_on_layouts(&pack, 200..208).0 >= 7);
}

#[test]
fn a_pet_of_every_format_fetches() {
    let mut count = 0;
    for write in WRITERS {
        let folder = tempfile::tempdir().unwrap();
        write(&folder.path().join("pack"));
        for found in discover(&folder.path().join("pack")).unwrap() {
            let pack = found.load(Depth::Running, &built_ins()).pack;
            let Some(pack) = pack.filter(|it| !it.is_scene()) else { continue };
            let mut desk = with_a_ball(1, &pack, &[]);
            desk.throw("ball", 600.0, FLOOR);
            assert!(
                desk.fetcher(60).is_some(),
                "{}: {:?}",
                pack.id,
                desk.inspect().chosen.unwrap().timeline
            );
            count += 1;
        }
    }
    assert!(count >= 8, "{count}");
}
