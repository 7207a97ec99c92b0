//! A pet's day, in either world: sleep, pastimes, and what it does for the user.

mod diary;
mod occasions;
mod pastimes;
mod sleep;

pub use diary::Diary;
pub use occasions::tricks_known;

use bevy::prelude::*;

use crate::pet::PetSystems;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (sleep::sleep_on, occasions::notice_return).chain().in_set(PetSystems::Day),
    )
    .add_plugins((sleep::plugin, pastimes::plugin, occasions::plugin));
}
