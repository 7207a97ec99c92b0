//! Reminders, which a pet tells when they are due.

mod focus_timer;
mod insisting;
mod list;
mod stock_text;
mod telling;

pub use list::{Reminder, Reminders};
pub use stock_text::{StockText, shown_text};
pub use telling::Timepiece;

use bevy::prelude::*;

use crate::pet::PetSystems;

pub fn plugin(app: &mut App) {
    let come_due =
        (telling::adopt_from_packs, focus_timer::end_focus, telling::remind, insisting::insist)
            .chain();
    app.add_systems(Update, come_due.in_set(PetSystems::Remind))
        .add_systems(Update, insisting::wait_until_dismissed.in_set(PetSystems::Acknowledge));
}
