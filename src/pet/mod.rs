//! What is true of a pet in any world: who it is, what it does and what it says.
//!
//! A world tells pets what happens to them with [`Cued`] and [`Remark`] messages, and carries out
//! the motion of their [`Activity`].

mod activity;
mod behaviour;
mod clock;
mod face;
mod facts;
mod fade;
mod flags;
mod focus;
mod glide;
mod journal;
mod pack_cache;
mod piece_state;
mod places;
mod pose_choices;
mod quiet;
mod remarks;
mod roster;
mod selector;
mod state_lines;
mod surroundings;
mod variants;
mod voice;
mod wall_clock;
mod world;

pub use activity::{Activity, Cause, InBed, resting_state};
pub use behaviour::{Attended, Clicked, Cued, FOR_GOOD, Mind, Ordered, Performed, Prompted};
pub use clock::{Clock, Cooldowns, Moment, Pace, TICK, UpdateRound};
pub use face::Face;
pub use facts::{Facts, for_each_watched};
pub use fade::Fade;
pub use flags::Flags;
pub use focus::Keystroke;
pub use glide::Glide;
pub use journal::{Journal, PetEvent, PetEventKind};
pub use pack_cache::{PackCache, UserPalette};
pub use piece_state::PieceState;
pub use places::{Place, Places, Stance};
pub use pose_choices::{PoseChoice, PoseChoices};
pub use quiet::DoNotDisturb;
pub use remarks::{Acquaintance, Remark};
pub use roster::{
    ActivePacks, CurrentPack, Dismissed, Household, MAX_PETS, Pet, PetId, PetRng, SaveNow,
};
pub use selector::{Situation, candidates};
pub use surroundings::Surroundings;
pub use variants::{Absent, SwitchHistory};
pub use voice::{Bubble, OutOfSight, Priority, Sound, Utterance, Voice};
pub use wall_clock::WallClock;
pub use world::{AWAY_AFTER, Born, Newborn, Relocate, WorldName};

use bevy::prelude::*;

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
    /// Pets use furniture.
    Consider,
    /// The last of each pet's [`Facts`] are filled in.
    Answer,
    /// Variants and pieces follow their conditions.
    React,
    /// Reminders come due.
    Remind,
    /// Pets choose what to do.
    Think,
    /// The world works out how they will do it.
    Plan,
    /// Bubbles that the user has read are noted, before new ones take their place.
    Acknowledge,
    Speak,
    Report,
}

pub fn plugin(app: &mut App) {
    use PetSystems::*;
    app.configure_sets(
        Update,
        (
            Roster,
            Books,
            Sense,
            Move,
            Care,
            Consider,
            Answer,
            React,
            Remind,
            Think,
            Plan,
            Acknowledge,
            Speak,
            Report,
        )
            .chain(),
    )
    .add_message::<Relocate>()
    .add_message::<Born>()
    .add_message::<Keystroke>()
    .init_resource::<DoNotDisturb>()
    .add_systems(Update, (quiet::keep_quiet, fade::end_fades).in_set(Books))
    .add_systems(Update, face::act_lines.in_set(Report))
    .init_resource::<Clock>()
    .init_resource::<Pace>()
    .init_resource::<UpdateRound>()
    .init_resource::<Surroundings>()
    .add_plugins((
        roster::plugin,
        facts::plugin,
        variants::plugin,
        behaviour::plugin,
        remarks::plugin,
        voice::plugin,
        journal::plugin,
    ));
}
