//! What pets do with each other, in either world.

mod bonds;
mod company;
mod friendship;
mod greeting;
mod taking_turns;

pub use bonds::Friends;
pub use company::Company;
pub use friendship::FRIENDS_FROM;
pub use friendship::Playmate;
pub use greeting::Parted;

use std::time::Duration;

use bevy::prelude::*;

use crate::pet::prelude::*;

const LOOK_EVERY: Duration = Duration::from_secs(1);

pub fn plugin(app: &mut App) {
    let look_around = (greeting::greet, bonds::grow_bonds, taking_turns::wait_at_bowls).chain();
    app.add_systems(Update, look_around.run_if(is_time_to_look).in_set(PetSystems::Meet))
        .add_observer(bonds::forget_pet)
        .add_plugins(friendship::plugin);
}

fn is_time_to_look(
    pets: Query<(), (With<Pet>, With<CurrentPack>, Without<OutOfSight>)>,
    clock: Res<Clock>,
    mut next_look: Local<Moment>,
) -> bool {
    // One pet alone needs no alarm for this.
    let is_time = pets.iter().len() >= 2 && clock.is_due(*next_look);
    if is_time {
        *next_look = clock.after(LOOK_EVERY);
    }
    is_time
}
