//! No pet stays in one state for ever.

use std::{path::Path, sync::Arc};

use bevy::prelude::*;
use proptest::prelude::*;

use crate::{
    art::Depth,
    library::discover,
    pack::Pack,
    pet::{PetEvent, PetEventKind},
    tests::{
        every_format::WRITERS,
        harness::{Desk, built_ins},
        properties::config,
    },
};

/// A little over the longest that an act may last.
const PATIENCE_SECONDS: f64 = 610.0;

#[derive(Resource, Default)]
struct StatesEntered(usize);

fn pets_at(path: &Path) -> Vec<Arc<Pack>> {
    let packs = discover(path)
        .unwrap()
        .into_iter()
        .filter_map(|it| it.load(Depth::Running, &built_ins()).pack);
    packs
        .filter(|it| {
            !it.is_scene() && it.toy.is_none() && !it.is_one_pose && it.scripted_pose().is_none()
        })
        .collect()
}

/// Instincts are off, so that they hide no fault of the pack's own states.
fn assert_moves_on(pack: &Arc<Pack>, seed: u64, rounds: u32) {
    let mut desk =
        Desk::seeded(seed, &[[200.0, 850.0, 600.0, 230.0], [900.0, 500.0, 700.0, 300.0]]);
    desk.set("instincts", false);
    desk.pet_app.act(|world| {
        let count = |mut events: MessageReader<PetEvent>, mut entered: ResMut<StatesEntered>| {
            entered.0 += events.read().filter(|it| it.event == PetEventKind::State).count();
        };
        world.init_resource::<StatesEntered>();
        world.resource_mut::<Schedules>().add_systems(Last, count);
    });
    desk.drop_in(pack, 1);
    for round in 0..rounds {
        let entered = |desk: &Desk| desk.pet_app.world().resource::<StatesEntered>().0;
        let before = entered(&desk);
        let has_moved_on = (0..PATIENCE_SECONDS as u32 / 10).any(|_| {
            desk.run(10.0);
            entered(&desk) > before
        });
        assert!(has_moved_on, "{} is stuck in {} in round {round}", pack.id, desk.pet().state);
    }
}

proptest! {
    #![proptest_config(config(2))]

    #[test]
    fn a_pet_of_any_format_moves_on(seed: u64) {
        for write in WRITERS {
            let folder = tempfile::tempdir().unwrap();
            write(&folder.path().join("pack"));
            pets_at(&folder.path().join("pack")).iter().for_each(|pack| assert_moves_on(pack, seed, 8));
        }
    }
}

mod samples {
    use super::*;

    /// The cases lie beside the samples.
    #[test]
    #[ignore = "needs PERCH_SAMPLES; use tests/run"]
    fn every_sample_and_case_moves_on() {
        let samples = std::path::PathBuf::from(
            std::env::var_os("PERCH_SAMPLES").expect("PERCH_SAMPLES is not set"),
        );
        let packs = [pets_at(&samples), pets_at(&samples.join("../cases/downloads"))].concat();
        assert!(packs.len() >= 50, "{}", packs.len());
        (0..).zip(&packs).for_each(|(seed, pack)| assert_moves_on(pack, seed, 20));
    }
}
