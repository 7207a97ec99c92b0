//! The menus: what they offer, and the pop-up that shows a pet's.

mod entries;
mod popup;
mod tray;

#[cfg(feature = "xr")]
pub use entries::floor_entries;
pub use entries::{MenuEntry, household_entries, model_entry, pet_entries, room_entries};
pub use tray::{TrayPlugin, check_tray};

use bevy::prelude::*;

use crate::pet::PetSystems;

/// The pop-up needs a desk to show on.
pub fn plugin(app: &mut App) {
    app.add_systems(Update, popup::run_menu.in_set(PetSystems::Report));
}
