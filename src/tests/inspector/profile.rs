//! What the system sets cost, and why the runner woke.

use bevy::prelude::*;
use serde_json::json;

use crate::{
    protocol::Command,
    tests::harness::{Desk, built_in, window},
};

fn system_count(desk: &mut Desk) -> usize {
    desk.pet_app.act(|_| ());
    desk.pet_app.world().resource::<Schedules>().get(Update).unwrap().systems_len()
}

#[test]
fn a_profile_names_each_set_and_each_wake_and_leaves_nothing_behind() {
    let mut desk = Desk::with_pet(&built_in("cat"));
    let before = system_count(&mut desk);
    for _ in 0..2 {
        desk.try_command(Command::Profile { on: true }).unwrap();
        let mut last_wake = |turn: &dyn Fn(&mut Desk)| {
            turn(&mut desk);
            desk.sprites();
            let wake = desk.inspect().profile.unwrap().last_wake;
            desk.sprites();
            wake.unwrap_or_default()
        };
        assert_eq!(
            last_wake(
                &|desk| _ = desk.command(json!({"command": "pose", "name": "sit", "seconds": 0.1}))
            ),
            "the command pose"
        );
        assert!(last_wake(&|desk| desk.run(3.0)).starts_with("a deadline set in "));
        assert_eq!(
            last_wake(
                &|desk| desk.change(|it| it.windows = vec![window(1, [0.0, 300.0, 90.0, 90.0])])
            ),
            "a change of windows or monitors"
        );
        assert_eq!(last_wake(&|desk| desk.pet_app.note_wake()), "a step or a new frame");

        let profile = desk.inspect().profile.unwrap();
        assert_eq!(profile.sets.len(), 22);
        assert!(
            profile.updates > 4
                && profile.sets.iter().any(|(name, micros)| name == "Think" && *micros > 0.0)
        );
        assert!(profile.wakes.contains(&("this panel's questions".to_owned(), 4)));
        desk.try_command(Command::Profile { on: false }).unwrap();
        assert_eq!((desk.inspect().profile, system_count(&mut desk)), (None, before));
    }
}
