//! Choosing states, and repeating a run.

use std::collections::BTreeMap;

use bevy::{
    ecs::schedule::{LogLevel, ScheduleBuildSettings},
    prelude::*,
};
use serde_json::{Value, json};

use super::{
    fixtures::{pal, statue},
    harness::{Desk, FLOOR, built_in, pack_of},
};
use crate::{
    host::{PetApp, PetAppSetup},
    pack::{End, Motion, Pack, Span, State, Step},
};

fn with_states(states: Value) -> std::sync::Arc<Pack> {
    let mut manifest = pal("block");
    manifest["states"] = states;
    pack_of(&manifest)
}

/// The share of each state among 3000 that last a second each.
fn shares(states: Value) -> BTreeMap<String, f64> {
    let mut desk = Desk::with_pet(&with_states(states));
    desk.set("instincts", false);
    desk.run(1.5);
    let mut shares = BTreeMap::new();
    for _ in 0..3000 {
        *shares.entry(desk.pet().state).or_default() += 1.0 / 3000.0;
        desk.run(1.0);
    }
    shares
}

#[test]
fn states_come_as_often_as_their_weights_say() {
    let state = |weight| json!({"animation": "walk", "move": true, "duration": [0.999, 0.999], "weight": weight});
    let shares = shares(json!({"a": state(6), "b": state(3), "c": state(1), "never": state(0)}));
    assert_eq!(shares.len(), 3);
    for (name, expected) in [("a", 0.6), ("b", 0.3), ("c", 0.1)] {
        assert!((shares[name] - expected).abs() < 0.03, "{shares:?}");
    }
}

#[test]
fn next_overrides_the_weights() {
    let state = |next: Value| json!({"animation": "walk", "move": true, "duration": [0.999, 0.999], "next": next});
    let shares = shares(
        json!({"hub": state(json!({"a": 3, "b": 1})), "a": state(json!({"hub": 1})), "b": state(json!({"hub": 1}))}),
    );
    for (name, expected) in [("hub", 0.5), ("a", 0.375), ("b", 0.125)] {
        assert!((shares[name] - expected).abs() < 0.03, "{shares:?}");
    }
}

#[test]
fn a_state_lasts_between_its_bounds() {
    let mut desk = Desk::with_pet(&with_states(json!({
        "walk": {"animation": "walk", "move": true, "duration": [2, 5], "next": {"idle": 1}},
        "idle": {"animation": "idle", "duration": [1, 1], "next": {"walk": 1}}
    })));
    let states: Vec<String> = desk.watch(300).map(|pet| pet.state).collect();
    let runs: Vec<&[String]> = states.chunk_by(|a, b| a == b).collect();
    let tenths = runs[1..runs.len() - 1].iter().filter(|run| run[0] == "walk").map(|run| run.len());
    let (shortest, longest) = (tenths.clone().min().unwrap(), tenths.max().unwrap());
    assert!(
        (19..25).contains(&shortest) && (45..=51).contains(&longest),
        "{shortest} to {longest}"
    );
}

#[test]
fn a_state_of_several_steps_plays_them_in_order() {
    let mut pack = Pack::clone(&pack_of(&statue("statue")));
    let step = |clip: &str, motion| Step::new(clip, motion, End::After(Span::seconds(1.0, 1.0)));
    let steps = vec![step("idle", Motion::Still), step("walk", Motion::Walk { pace: 2.0 })];
    pack.states
        .push(State { steps, ..State::simple("dash", "", Motion::Still, End::Interrupted) }.into());
    let mut desk = Desk::with_pet(&pack.into());
    desk.command(json!({"command": "pose", "name": "dash"}));
    let life: Vec<_> = desk.watch(3).collect();
    assert_eq!(
        [5, 15].map(|at| (life[at].state.as_str(), life[at].clip.as_str())),
        [("dash", "idle"), ("dash", "walk")]
    );
    assert!(((life[29].x - 500.0).abs() - 100.0).abs() < 2.0);
}

#[test]
fn a_seed_repeats_a_run_exactly_however_often_it_is_looked_at() {
    let run = |seed, looks: u32| {
        let mut desk =
            Desk::seeded(seed, &[[300.0, 700.0, 700.0, 300.0], [900.0, 400.0, 700.0, 500.0]]);
        ["cat", "sheep"].map(built_in).iter().for_each(|pack| desk.drop_in(pack, 2));
        let mut record = Vec::new();
        for _ in 0..90 {
            for _ in 0..looks {
                desk.run(1.0 / f64::from(looks));
                desk.inspect();
            }
            record.push(desk.pets());
        }
        record
    };
    let first = run(5, 1);
    assert_eq!(first, run(5, 1));
    assert_eq!(first, run(5, 4));
    assert_ne!(first, run(6, 1));
}

#[test]
fn no_two_systems_run_in_an_order_left_to_chance() {
    let strict = ScheduleBuildSettings { ambiguity_detection: LogLevel::Error, ..default() };
    for setup in [PetAppSetup::simulated(0), PetAppSetup::simulated_room(0)] {
        let name = setup.name;
        let mut pet_app = PetApp::new(setup, |app| {
            app.edit_schedule(Update, |schedule| _ = schedule.set_build_settings(strict.clone()));
        });
        let conflicts = pet_app.act(|world| {
            world.resource::<Schedules>().get(Update).unwrap().graph().conflicting_systems().len()
        });
        assert_eq!(conflicts, 0, "{name}");
    }
}

#[test]
fn a_pose_takes_a_state_or_a_clip_and_waits_for_a_landing() {
    let mut desk = Desk::with_windows(&[]);
    let mut manifest = pal("block");
    manifest["animations"]["wave"] = json!({"frames": ["b.png"]});
    desk.drop_in(&pack_of(&manifest), 1);
    desk.command(json!({"command": "pose", "name": "Wave"}));
    assert_eq!(desk.pet().state, "air");
    assert_eq!(desk.landed().clip, "wave");
    assert!(desk.watch(5).any(|pet| pet.clip != "wave"));
    let unknown = desk
        .try_command(serde_json::from_value(json!({"command": "pose", "name": "wavy"})).unwrap());
    assert!(unknown.unwrap_err().message.contains("did you mean \"wave\""));
}

#[test]
fn a_pet_told_to_stay_stays_and_the_inspector_says_why() {
    let mut desk = Desk::with_windows(&[[400.0, 800.0, 600.0, 200.0]]);
    desk.add(&built_in("cat"), 500.0, FLOOR);
    desk.command(json!({"command": "pose", "name": "idle"}));
    let chances = |desk: &mut Desk| {
        let states = desk.inspect().chosen.unwrap().states;
        ["walk", "sit", "sleep"]
            .map(|name| states.iter().find(|it| it.name == name).unwrap().chance.clone())
    };
    assert_eq!(chances(&mut desk), [Ok(0.75), Ok(0.25), Err("not after idle".to_owned())]);
    desk.set("stay", true);
    assert_eq!(chances(&mut desk)[..2], [Err("walks, and the pet must stay".to_owned()), Ok(1.0)]);
    assert!(desk.watch(200).all(|pet| (pet.x, pet.y) == (500.0, FLOOR)));
    desk.set("stay", false);
    assert!(desk.watch(60).any(|pet| pet.x != 500.0));
}

#[test]
fn pets_that_meet_stop_and_face_each_other() {
    let mut manifest = pal("block");
    manifest["states"]["idle"]["weight"] = json!(0);
    let pack = pack_of(&manifest);
    let mut desk = Desk::with_pet(&pack);
    desk.add(&pack, 900.0, FLOOR);
    desk.run(2.0);
    assert!(desk.watch(600).any(|pet| pet.state == "idle"), "they never met");
    let mut pets = desk.pets();
    pets.sort_by(|a, b| a.x.total_cmp(&b.x));
    assert_eq!(
        [0, 1].map(|it| (pets[it].state.as_str(), pets[it].facing.sign())),
        [("idle", 1.0), ("idle", -1.0)]
    );
    assert!(pets[1].x - pets[0].x < 150.0);
}

#[test]
fn time_can_be_paused_stepped_and_scaled() {
    let mut desk = Desk::with_pet(&pack_of(&statue("statue")));
    desk.command(json!({"command": "pose", "name": "walk", "seconds": 60}));
    let mut walked_in_a_real_second = |command: Value| {
        let before = desk.pet().x;
        desk.command(command);
        desk.pet_app.pass_real_time(std::time::Duration::from_secs(1));
        (desk.pet().x - before).abs()
    };
    assert_eq!(walked_in_a_real_second(json!({"command": "time_scale", "scale": 2})), 100.0);
    assert_eq!(walked_in_a_real_second(json!({"command": "pause", "paused": true})), 0.0);
    assert!((walked_in_a_real_second(json!({"command": "step"})) - 50.0 / 30.0).abs() < 0.02);
}
