//! The menus: what they offer, and the pop-up that shows a pet's.

mod entries;
mod popup;

use bevy::prelude::*;
pub use entries::{Entry, household_entries, pet_entries};

use crate::pet::PetSystems;

/// The pop-up needs a desk to show on.
pub fn plugin(app: &mut App) {
    app.add_systems(Update, popup::run_menu.in_set(PetSystems::Report));
}
