//! The menus: what they offer, and the pop-up that shows a pet's.

mod entries;
mod popup;
mod tray;

pub use entries::{MenuEntry, household_entries, pet_entries};
pub use tray::{TrayPlugin, check_tray};

use bevy::prelude::*;

use crate::pet::PetSystems;

/// The pop-up needs a desk to show on.
pub fn plugin(app: &mut App) {
    app.add_systems(Update, popup::run_menu.in_set(PetSystems::Report));
}
