//! What is true of a pet in any world: who it is, what it does and what it says.
//!
//! A world tells pets what happens to them with [`Cued`] and [`Remark`] messages, and carries out
//! the motion of their [`Activity`].

mod activity;
mod behaviour;
mod care;
mod clock;
mod face;
mod fade;
mod focus;
mod furniture;
mod glide;
mod inquiry;
mod journal;
mod outfit;
mod patter;
mod quiet;
mod remarks;
mod reminders;
mod roster;
mod selector;
mod surroundings;
mod voice;
mod wall_clock;
mod world;

pub use activity::{Activity, Cause, resting_state};
pub use behaviour::{Attended, Clicked, Cued, FOR_GOOD, Facts, Mind, Ordered, Performed, Prompted};
use bevy::prelude::*;
pub use care::{Catalogue, Counter, FreshStart, List, progress_of, settle};
pub use clock::{Clock, Cooldowns, Moment, Pace, TICK};
pub use face::Face;
pub use fade::Fade;
pub use focus::Keystroke;
pub use furniture::{Amenities, Amenity, Bedded, OnOffer};
pub use glide::Glide;
pub use inquiry::{Absent, is_kept_by_perch};
pub use journal::{Happening, HappeningKind, Journal};
pub use outfit::Outfit;
pub use quiet::DoNotDisturb;
pub use remarks::{Acquaintance, Remark};
pub use reminders::Timepiece;
pub use roster::{
    Dice, Dismissed, Household, MAX_PETS, Pet, Places, SaveNow, Shelf, Species, spawn_pet,
};
pub use selector::{Situation, candidates};
pub use surroundings::Surroundings;
pub use voice::{Bubble, Hushed, Priority, Sound, Utterance, Voice};
pub use wall_clock::WallClock;
pub use world::{AWAY_AFTER, Born, Newborn, Relocate, WorldName};

/// The phases of an update, in order.
#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum PetSystems {
    /// Pets take up their packs, or lose them.
    Roster,
    /// The calendar moves on, and jobs pay.
    Books,
    /// The world takes in what happened outside.
    Sense,
    /// The world moves bodies, and cues their pets.
    Move,
    /// Needs grow, and care events happen.
    Care,
    /// Pets use furniture, and conditions are weighed.
    Consider,
    /// Reminders come due.
    Remind,
    /// Pets choose what to do.
    Think,
    /// The world works out how they will do it.
    Plan,
    Speak,
    Report,
}

pub fn plugin(app: &mut App) {
    use PetSystems::*;
    let consider = (
        furniture::eat_from_bowls,
        furniture::sleep_in_beds,
        furniture::eye_furniture,
        inquiry::answer_questions,
        inquiry::come_and_go,
    );
    app.configure_sets(
        Update,
        (Roster, Books, Sense, Move, Care, Consider, Remind, Think, Plan, Speak, Report).chain(),
    )
    .add_message::<Relocate>()
    .add_message::<Born>()
    .add_message::<Keystroke>()
    .init_resource::<DoNotDisturb>()
    .add_systems(
        Update,
        (quiet::keep_quiet, fade::end_fades, furniture::offer_furniture).in_set(Books),
    )
    .add_systems(Update, consider.chain().in_set(Consider))
    .add_systems(Update, face::act_lines.in_set(Report))
    .add_systems(Update, (reminders::adopt_from_packs, reminders::remind).chain().in_set(Remind))
    .init_resource::<Clock>()
    .init_resource::<Pace>()
    .init_resource::<Surroundings>()
    .add_plugins((
        roster::plugin,
        behaviour::plugin,
        care::plugin,
        remarks::plugin,
        voice::plugin,
        journal::plugin,
    ));
}
