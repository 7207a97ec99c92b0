//! Nothing that a pack, a file or a line of text holds may hang Perch or end it.

mod containment;
mod generated_packs;
mod pack_generator;
mod settling;

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    harness::{Desk, load},
    perch_fixtures::write_perch,
};
use crate::{pack::Pack, pet::UpdateRound};

fn pack_from(manifest: &str) -> Arc<Pack> {
    let folder = tempfile::tempdir().unwrap();
    write_perch(folder.path(), manifest);
    load(folder.path()).usable().unwrap_or_else(|error| panic!("{error}\n{manifest}"))
}

#[derive(Resource, Default, Debug, Clone, Copy)]
struct Effort {
    updates: u32,
    /// The most that were run at one moment.
    rounds: u32,
}

impl Desk {
    /// Since the last call.
    fn effort(&mut self) -> Effort {
        self.pet_app.act(|world| {
            if !world.contains_resource::<Effort>() {
                world.init_resource::<Effort>();
                let count = |mut effort: ResMut<Effort>, round: Res<UpdateRound>| {
                    effort.updates += 1;
                    effort.rounds = effort.rounds.max(**round + 1);
                };
                world.resource_mut::<Schedules>().add_systems(Last, count);
            }
            std::mem::take(&mut *world.resource_mut::<Effort>())
        })
    }
}
