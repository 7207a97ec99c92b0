//! Counts the updates of the pets' world.

use bevy::prelude::*;

use super::harness::Desk;
use crate::pet::UpdateRound;

#[derive(Resource, Default, Debug, Clone, Copy)]
pub struct Effort {
    pub updates: u32,
    /// The most that were run at one moment.
    pub rounds: u32,
}

impl Desk {
    /// Since the last call.
    pub fn effort(&mut self) -> Effort {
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
