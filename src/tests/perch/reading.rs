//! What a `pet.ron` means, and what it need not say.

use std::{collections::BTreeSet, time::Duration};

use bevy::math::Vec2;
use serde_json::json;

use super::{complaints, loaded, pet};
use crate::{
    pack::{Cue, Pack},
    tests::{
        harness::{Desk, load},
        model_fixtures::{model, write_model},
        perch_fixtures::{FORMAT_1, GREEN, RED},
    },
};

fn states_seen(pack: &std::sync::Arc<Pack>) -> BTreeSet<String> {
    Desk::with_pet(pack).watch(200).map(|it| it.state).collect()
}

#[test]
fn one_picture_is_a_pet_that_stands_on_its_feet_and_walks() {
    let pack = pet(r#"(clips: {"idle": "a1.png"})"#);
    assert_eq!(pack.default_clip.frames[0].anchor, Vec2::new(16.0, 30.0));
    let seen = states_seen(&pack);
    assert!(seen.contains("idle") && seen.contains("walk"), "{seen:?}");
}

#[test]
fn a_clips_name_says_what_it_is_for() {
    let pack = pet(
        r#"(clips: {"walk": "a?.png", "juggle": "b1.png", "held": "b2.png", "eat": "b1.png"})"#,
    );
    let seen = states_seen(&pack);
    assert!(["walk", "stand", "juggle"].iter().all(|it| seen.contains(*it)), "{seen:?}");
    assert!(!seen.contains("held") && !seen.contains("eat"), "{seen:?}");
    for (cue, clip) in [(Cue::Held, "held"), (Cue::Eat, "eat"), (Cue::Jump, "walk")] {
        assert_eq!(pack.state_for(cue).unwrap().steps[0].clips, [clip]);
    }
}

#[test]
fn a_frame_beats_its_clip_and_a_clip_beats_its_pet() {
    let pack = pet(FORMAT_1);
    let frames = |clip| &pack.clip(clip).unwrap().frames;
    let milliseconds = |clip| Vec::from_iter(frames(clip).iter().map(|it| it.duration.as_millis()));
    assert_eq!((milliseconds("walk"), milliseconds("sitdown")), (vec![83, 200], vec![166, 166]));
    assert_eq!(
        (frames("walk")[0].size, frames("walk")[0].anchor),
        (Vec2::splat(48.0), Vec2::new(24.0, 45.0))
    );
    assert_eq!(frames("walk")[1].anchor, Vec2::new(15.625, 38.125));
    // The blank cell that ends the row is no frame.
    assert_eq!((frames("dance").len(), frames("dance")[0].size), (2, Vec2::splat(48.0)));
    assert_eq!(frames("spin")[1].art.decode().unwrap()[(8, 8)].0, [200, 0, 200, 255]);
    assert_eq!(pack.state("sit").unwrap().cooldown, Duration::from_secs(4));
    assert_eq!((pack.variants.len(), pack.poses.len(), pack.routine.reminders.len()), (3, 2, 4));
    assert!(!pack.cues.contains_key(&Cue::Land));
}

#[test]
fn a_variant_changes_only_what_it_names() {
    let pack = pet(r#"(clips: {"idle": "a1.png", "sit": "a1.png"}, states: {"idle": ()},
            variants: [(when: "flag.green or pet.sad", clips: {"idle": "b1.png"})])"#);
    let mut desk = Desk::with_pet(&pack);
    desk.run(2.0);
    assert_eq!(desk.colour_of_pet(), RED);
    desk.command(json!({"command": "flag", "name": "green", "value": true}));
    desk.run(0.2);
    assert_eq!(desk.colour_of_pet(), GREEN);
    desk.command(json!({"command": "pose", "name": "sit"}));
    desk.run(0.2);
    assert_eq!(desk.colour_of_pet(), RED);
}

#[test]
fn a_rig_has_a_models_fields_and_may_have_states_of_its_own() {
    let folder = tempfile::tempdir().unwrap();
    write_model(folder.path(), json!({}));
    let mut rig = model(json!({}));
    rig.as_object_mut().unwrap().retain(|key, _| key != "name" && key != "kind");
    let with = |more: &str| {
        std::fs::write(folder.path().join("pet.ron"), format!("(rig: {rig}, {more})")).unwrap();
        let loaded = load(folder.path());
        assert_eq!(complaints(&loaded), "");
        loaded.usable().unwrap()
    };
    assert!(with("").body.figure.is_some() && states_seen(&with("")).contains("walk"));
    let seen = states_seen(&with(r#"states: {"loiter": (clip: "idle")}"#));
    assert!(seen.contains("loiter") && !seen.contains("walk"), "{seen:?}");
}

#[test]
fn care_needs_no_pet() {
    let loaded = loaded(r#"(care: (shop_items: [(id: "bun", price: 3)]))"#);
    assert!(loaded.pack.is_none());
    assert_eq!(loaded.care.unwrap().ware("bun").unwrap().what.price, 3);
}

#[test]
fn all_of_rons_ways_to_write_a_value_are_read() {
    let pack = pet("#![enable(implicit_some)] /* a /* nested */ note */ Pet(\r\n\
         Name: Some(r#\"\"Q\" \\d\"#), speed: 1_0.5e1, faces: Left, jump: None,\r\n\
         clips: (idle: [\".\\A1.PNG\",],), speech: (lines: \"\\u{732b}\\t\\\"\"))");
    assert_eq!((&*pack.name, pack.body.walk_px_per_second), ("\"Q\" \\d", 105.0));
    assert_eq!(pack.speech.lines.values().next().unwrap()[0].0, "猫 \"");
}
