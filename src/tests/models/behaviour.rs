//! The pose graph and its fallbacks, and a 3D pet's life on the desktop.

use std::{collections::BTreeSet, sync::Arc};

use serde_json::{Map, Value, json};

use super::puppet;
use crate::{
    pack::Pack,
    platform::{Button, PointerAction},
    tests::harness::{Desk, FLOOR, built_in},
};

const ALL_CLIPS: &str = "walkstart sit sitdown standup lie liedown sleep curl purr purrin sitpurr sitpurrin liepurr \
                         liepurrin dangle fall land startle groom stretch shake sniff";

/// A puppet with these clips, each a second long, besides idle and walk.
pub fn animal(clips: &str) -> Arc<Pack> {
    let clips: Map<String, Value> = clips
        .split_whitespace()
        .map(|it| (it.to_owned(), json!({"clip": "Slide", "fps": 8})))
        .collect();
    puppet(
        json!({"clips": clips, "species": {"actions": {"sniff": {"pose": "sit", "weight": 50, "cooldown": 45}}}}),
    )
}

/// The clips that show over some seconds, in order, with a minus on those played backwards.
fn clips_over(desk: &mut Desk, seconds: u32) -> String {
    let mut clips = Vec::new();
    for _ in 0..seconds * 10 {
        desk.run(0.1);
        let clip = desk.activity(|it| it.clip.clone());
        clips.push(format!(
            "{}{}",
            if clip.tracks.unwrap().is_reversed { "-" } else { "" },
            clip.name
        ));
    }
    clips.dedup();
    clips.join(" ")
}

fn posing(desk: &mut Desk, pose: &str) -> String {
    desk.command(json!({"command": "pose", "name": pose}));
    clips_over(desk, 5)
}

fn stroked(desk: &mut Desk, seconds: u32) -> String {
    let x = desk.pet().x;
    desk.touch(PointerAction::Pressed(Button::Primary), x, FLOOR - 9.0);
    desk.touch(PointerAction::Released(Button::Primary), x, FLOOR - 9.0);
    clips_over(desk, seconds)
}

#[test]
fn poses_are_joined_by_their_transitions() {
    let mut desk = Desk::with_pet(&animal(ALL_CLIPS));
    assert_eq!(posing(&mut desk, "sit"), "sitdown sit");
    assert_eq!(stroked(&mut desk, 6), "sitpurrin sitpurr -sitpurrin sit");
    assert_eq!(posing(&mut desk, "sleep"), "standup liedown curl sleep");
    assert_eq!(stroked(&mut desk, 7), "-curl liepurrin liepurr -liepurrin lie");
    assert_eq!(posing(&mut desk, "walk"), "-liedown walkstart walk");
    assert_eq!(posing(&mut desk, "groom"), "-walkstart sitdown groom sit");
}

#[test]
fn a_transition_is_finished_before_the_next_order_and_never_shows_its_first_frame_again() {
    let mut desk = Desk::with_pet(&animal(ALL_CLIPS));
    desk.command(json!({"command": "pose", "name": "sit"}));
    desk.run(0.3);
    desk.command(json!({"command": "pose", "name": "lie"}));
    let mut frames = Vec::new();
    while desk.pet().clip == "sitdown" {
        frames.push(desk.inspect().bodies[0].frame);
        desk.run(0.002);
    }
    assert!(frames.is_sorted() && frames.last() == Some(&8), "{frames:?}");
    assert_eq!(clips_over(&mut desk, 4), "standup liedown lie");
}

#[test]
fn whatever_is_missing_falls_back() {
    let mut bare = Desk::with_pet(&animal(""));
    for pose in ["sit", "lie", "sleep"] {
        assert_eq!(posing(&mut bare, pose), "idle");
    }
    assert_eq!((stroked(&mut bare, 2), bare.pet().state), ("idle".into(), "stand".into()));
    bare.command(json!({"command": "place", "at": [500, 300], "held": true}));
    assert_eq!(bare.pet().clip, "idle");

    let mut some = Desk::with_pet(&animal("sit lie purr fall"));
    assert_eq!(
        [posing(&mut some, "sleep"), posing(&mut some, "sit"), stroked(&mut some, 2)],
        ["lie", "sit", "sit"]
    );
    some.command(json!({"command": "place", "at": [500, 300], "held": true}));
    assert_eq!(some.pet().clip, "fall");
    some.landed();
    some.run(0.1);
    assert_ne!(some.pet().state, "land");
    let states: BTreeSet<String> = some.watch(900).map(|pet| pet.state).collect();
    assert!(
        ["groom", "stretch", "shake", "sleep", "sniff"].iter().all(|it| !states.contains(*it)),
        "{states:?}"
    );
}

#[test]
fn it_rests_for_its_times_grows_calm_and_keeps_its_cooldowns() {
    let mut desk = Desk::with_pet(&animal(&ALL_CLIPS.replace("down", "").replace("standup", "")));
    desk.command(json!({"command": "pose", "name": "sit"}));
    let life: Vec<_> = desk.watch(3600).map(|pet| (pet.state, pet.clip)).collect();
    let mut spells = Vec::new();
    let mut began = 0.0;
    for run in life.chunk_by(|a, b| a == b) {
        spells.push((run[0].0.as_str(), run[0].1.as_str(), began, run.len() as f32 / 10.0));
        began += run.len() as f32 / 10.0;
    }
    assert!((spells[0].3 - 20.0).abs() < 0.25, "{:?}", spells[0]);
    let of = |state: &'static str| {
        spells[1..spells.len() - 1]
            .iter()
            .filter(move |it| it.0 == state && !it.1.ends_with("start") && it.1 != "curl")
    };
    for (state, shortest, longest) in
        [("sleep", 60.0, 180.0), ("lie", 15.0, 40.0), ("sit", 6.0, 14.0), ("pause", 5.0, 12.0)]
    {
        assert!(
            of(state).count() > 0
                && of(state).all(|it| (shortest - 0.2..longest + 0.2).contains(&it.3)),
            "{state}"
        );
    }
    assert!(of("sleep").all(|it| it.2 >= 70.0));
    assert!(spells.windows(2).all(|it| it[0].0 != "sleep" || ["sleep", "lie"].contains(&it[1].0)));
    assert!(of("sniff").count() > 5);
    for (action, cooldown) in [("sniff", 45.0), ("groom", 40.0), ("stretch", 60.0)] {
        let starts: Vec<f32> = of(action).map(|it| it.2).collect();
        assert!(
            !starts.is_empty() && starts.windows(2).all(|it| it[1] - it[0] >= cooldown - 1.5),
            "{action}: {starts:?}"
        );
    }
}

#[test]
fn an_action_may_have_the_name_of_a_state_that_only_perch_has() {
    for name in ["jump", "face", "follow", "pause", "flinch", "held", "stand_on"] {
        let clip = json!({"clip": "Slide", "fps": 8});
        let pack = puppet(json!({
            "clips": {name: clip, "once": clip},
            "species": {"actions": {name: {"weight": 1000}}}
        }));
        // A one-shot has its last frame, which a loop leaves out.
        let [frames, one_shot] = [name, "once"].map(|it| pack.clip(it).unwrap().frames.len());
        assert_eq!(frames, one_shot, "{name}");

        let mut desk = Desk::with_pet(&pack);
        let state = format!("{name}_action");
        assert!(desk.watch(120).any(|pet| pet.state == state && pet.clip == name), "{name}");
        assert!(desk.watch(3).any(|pet| pet.state == "stand_on" && pet.clip == "idle"), "{name}");
    }
}

#[test]
fn our_dog_walks_jumps_on_to_windows_and_dangles_on_the_desktop() {
    let mut desk = Desk::with_windows(&[[300.0, 800.0, 1300.0, 200.0]]);
    desk.add(&built_in("dog3d"), 900.0, FLOOR);
    let mut clips = BTreeSet::new();
    let on_window = desk
        .watch(600)
        .inspect(|pet| _ = clips.insert(pet.clip.clone()))
        .find(|pet| pet.y == 800.0 && pet.support.is_some());
    assert!(on_window.is_some() && clips.contains("jump"), "{clips:?}");
    desk.command(json!({"command": "pose", "name": "walk", "seconds": 3}));
    desk.run(3.0);
    assert!((desk.pet().x - on_window.unwrap().x).abs() > 100.0);

    desk.command(json!({"command": "pose", "name": "stand"}));
    desk.run(1.0);
    let (sprite, pet) = (desk.sprites().remove(0), desk.pet());
    let bottom = sprite.picture.solid_bands().last().unwrap().max.y;
    assert_eq!(sprite.top_left.y + bottom as f32, 800.0);
    desk.touch(PointerAction::Pressed(Button::Primary), pet.x, 750.0);
    desk.touch(PointerAction::Moved, pet.x, 300.0);
    assert_eq!(desk.pet().clip, "dangle");
}
