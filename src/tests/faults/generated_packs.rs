//! Any pack that loads runs, on any desktop and in the room, and every moment of it settles.

use std::{collections::BTreeSet, time::Duration};

use proptest::{prelude::*, test_runner::TestCaseResult};
use serde_json::json;

use super::{pack_from, pack_generator::manifest};
use crate::{
    host::{PetApp, PetAppSetup, keep_saved},
    platform::Layout,
    protocol::Status,
    tests::{
        harness::{Desk, window},
        perch_fixtures::FORMAT_1,
        properties::{CAT, apply, config, event, frame, monitors},
    },
};

/// Well under the `PetApp`'s own limit, so that what settles does so by itself.
const MOST_ROUNDS: u32 = 24;

/// Lets a second pass, after one of the things that a user does to a pet or a piece.
fn live(desk: &mut Desk, turn: usize, seed: u64) -> TestCaseResult {
    let member = ["sun", "moon", "star"][turn % 3];
    let command = match (turn + seed as usize % 7) % 7 {
        0 => json!({"command": "pose", "name": "stunt"}),
        1 | 2 => json!({"command": "click", "pet": member}),
        3 => json!({"command": "flag", "name": "on", "value": turn % 2}),
        4 => json!({"command": "set", "key": "focus", "value": turn < 6}),
        5 => json!({"command": "say", "text": "Hello"}),
        _ => json!({"command": "summon"}),
    };
    // It is refused where the pack has no such piece. A rule sends commands of its own.
    let _ = desk.pet_app.mailbox().request(serde_json::from_value(command).unwrap());
    for _ in 0..4 {
        desk.pet_app.read_mail(Duration::ZERO);
        desk.run(0.25);
    }
    let effort = desk.effort();
    prop_assert!(
        effort.rounds <= MOST_ROUNDS,
        "{effort:?} in {:?} with {}",
        desk.inspect().chosen.map(|it| it.timeline.into_iter().take(6).collect::<Vec<_>>()),
        manifest(seed)
    );
    // JSON has no numbers that are not finite.
    let status = serde_json::to_value(desk.pet_app.status().unwrap()).unwrap();
    let status = serde_json::from_value::<Status>(status);
    prop_assert!(status.is_ok(), "{status:?} with {}", manifest(seed));
    prop_assert!(status.unwrap().pets.iter().any(|pet| pet.pack == "cat"));
    Ok(())
}

fn populate(desk: &mut Desk, seed: u64) {
    let pack = pack_from(&manifest(seed));
    desk.effort();
    desk.set("breed_up_to", 5);
    desk.drop_in(&pack, if pack.is_scene() { 1 } else { 2 });
    desk.drop_in(&CAT, 1);
}

proptest! {
    #![proptest_config(config(60))]

    #[test]
    fn any_pack_runs_on_any_desktop(
        seed: u64,
        monitors in monitors(),
        frames in prop::collection::vec(frame(), 2..8),
        events in prop::collection::vec(event(), 10),
    ) {
        let windows = (0..).zip(frames).map(|(id, frame)| window(id, frame)).collect();
        let layout = Layout { monitors, windows, ..Layout::default() };
        let mut desk = Desk::new(PetAppSetup::simulated(seed), layout);
        populate(&mut desk, seed);
        for (turn, event) in events.into_iter().enumerate() {
            apply(&mut desk, event);
            live(&mut desk, turn, seed)?;
        }
    }

    #[test]
    fn any_pack_runs_in_the_room(seed: u64) {
        let pet_app = PetApp::new(PetAppSetup::simulated_room(seed), |app| keep_saved(app, None));
        let mut room = Desk { pet_app, layout: Layout::default() };
        populate(&mut room, seed);
        for turn in 0..4 {
            live(&mut room, turn, seed)?;
            room.pet_app.snapshots(None).unwrap();
        }
    }
}

#[test]
fn the_generator_writes_every_field_that_bears_on_a_running_pet() {
    let fields = |text: &str| -> BTreeSet<String> {
        let before_colons = text.split(':').filter_map(|it| it.rsplit([' ', '(', '\n']).next());
        let is_field =
            |it: &&str| !it.is_empty() && it.chars().all(|it| it.is_ascii_lowercase() || it == '_');
        before_colons.filter(is_field).map(str::to_owned).collect()
    };
    let written = fields(&(0..200).map(manifest).collect::<String>());
    let only_shown = "format title author license description version credit link artist card_title \
        card_description kinds cover label hotkey hotkey_enabled in sound_path silent icon_path \
        groups_prompts prompts texts";
    let missing: Vec<String> = (fields(FORMAT_1).into_iter())
        .filter(|it| !written.contains(it) && !only_shown.split(' ').any(|shown| shown == it))
        .collect();
    assert_eq!(missing, [""; 0]);
}
