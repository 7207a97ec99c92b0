//! Reminders, which a pet tells when they are due.

mod list;
mod telling;

pub use list::{Reminder, Reminders};
pub use telling::Timepiece;

use bevy::prelude::*;

use crate::pet::PetSystems;

pub fn plugin(app: &mut App) {
    let come_due = (telling::adopt_from_packs, telling::remind).chain();
    app.add_systems(Update, come_due.in_set(PetSystems::Remind))
        .add_systems(Update, telling::wait_until_read.in_set(PetSystems::Acknowledge));
}
