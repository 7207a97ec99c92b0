//! What is true of a pet in any world: who it is, what it does and what it says.
//!
//! A world tells pets what happens to them with [`Cued`] and [`Remark`] messages, and carries out
//! the motion of their [`Activity`].

mod activity;
mod behaviour;
mod clock;
mod energy;
mod face;
mod facts;
mod fade;
mod flags;
mod focus;
mod identity;
mod inspection;
mod instincts;
mod journal;
mod pack_cache;
mod shuffle_bag;

mod places;
mod pose_choices;
mod quiet;
mod remarks;
mod roster;
mod selector;
mod state_lines;
mod strokes;
mod surroundings;
mod traits;
mod variants;
mod voice;
mod wall_clock;
mod world;

pub use activity::{Activity, Cause, resting_state};
pub use behaviour::{Attended, Cued, Detour, FOR_GOOD, Mind, Ordered, Performed, Prompted};
pub use clock::{Clock, Cooldowns, Moment, Pace, TICK, UpdateRound};
pub use energy::Energy;
pub use face::Face;
pub use facts::{Facts, for_each_watched};
pub use fade::Fade;
pub use flags::Flags;
pub use focus::Keystroke;
pub use identity::{Identity, Pet, PetId, Preferences, RoomPiece, Toy};
pub use inspection::{Edited, Inspecting};
pub use instincts::{Began, Deciding, Instincts, Pursuit, consult_instincts};
pub use journal::{Journal, PetEvent, PetEventKind};
pub use pack_cache::{PackCache, UserPalette};
pub use shuffle_bag::ShuffleBag;

pub use places::{Place, Places, Spot, Stance};
pub use pose_choices::{PoseChoice, PoseChoices};
pub use quiet::{DoNotDisturb, Typing};
pub use remarks::{Acquaintance, Remark};
pub use roster::{ActivePacks, CurrentPack, Dismissed, Household, MAX_PETS, PetRng, SaveNow};
pub use selector::{Candidate, Situation, candidates};
pub use strokes::{Clicked, Stroked};
pub use surroundings::Surroundings;
pub use traits::{Trait, Traits};
pub use variants::{Absent, LoopGuard, Switch, SwitchHistory};
pub use voice::{Bubble, OutOfSight, Priority, Sound, Utterance, Voice};
pub use wall_clock::WallClock;
pub use world::{AWAY_AFTER, Born, Fated, Newborn, Relocate, Transient, WorldName};

use bevy::prelude::*;

/// What most systems of the later folders need.
pub mod prelude {
    pub(crate) use crate::base::reflection::register_types;
    pub use crate::pet::{
        Activity, Bubble, Cause, Clock, Cued, CurrentPack, Facts, Household, Identity, Moment,
        OutOfSight, Pet, PetEvent, PetEventKind, PetRng, PetSystems, Preferences, Remark, SaveNow,
        Voice,
    };
    pub use crate::{
        pack::{Cue, Facing, Fact, Pack, Topic},
        settings::Settings,
    };
}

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
    /// The world fills in each `Body`, and the `User`.
    Locate,
    /// Strokes are felt, and it is worked out who shows and what each can reach.
    Notice,
    /// Pets meet each other.
    Meet,
    /// Needs grow, and care events happen.
    Care,
    /// Pets use the props that they have come to.
    Use,
    /// Pets play with toys.
    Play,
    /// The day goes on, and the user comes and goes.
    Day,
    /// The last of each pet's [`Facts`] are filled in.
    Answer,
    /// Variants follow their conditions.
    React,
    /// Pieces of scenes follow theirs.
    Appear,
    /// Reminders come due.
    Remind,
    /// Tasks end, and pets show the rest.
    Tasks,
    /// Pets choose what to do.
    Think,
    /// Those with a goal are given a `GoTo`.
    Aim,
    /// The world works out how they will do it.
    Plan,
    /// Bubbles that the user has read are noted, before new ones take their place.
    Acknowledge,
    Speak,
    Report,
}

impl PetSystems {
    pub const IN_ORDER: [Self; 22] = {
        use PetSystems::*;
        [
            Roster,
            Books,
            Sense,
            Move,
            Locate,
            Notice,
            Meet,
            Care,
            Use,
            Play,
            Day,
            Answer,
            React,
            Appear,
            Remind,
            Tasks,
            Think,
            Aim,
            Plan,
            Acknowledge,
            Speak,
            Report,
        ]
    };
}

pub fn plugin(app: &mut App) {
    use PetSystems::*;
    for &[earlier, later] in PetSystems::IN_ORDER.array_windows() {
        app.configure_sets(Update, earlier.before(later));
    }
    app.add_message::<Relocate>()
        .add_message::<Born>()
        .add_message::<Fated>()
        .add_message::<Keystroke>()
        .init_resource::<DoNotDisturb>()
        .init_resource::<Typing>()
        .add_systems(Update, (quiet::keep_quiet, fade::end_fades).in_set(Books))
        .add_systems(Update, traits::give_traits.in_set(Books))
        .add_systems(Update, (face::act_lines, energy::spend_energy).in_set(Report))
        .add_observer(energy::pause_energy)
        .add_observer(energy::catch_up)
        .init_resource::<Clock>()
        .init_resource::<Pace>()
        .init_resource::<UpdateRound>()
        .init_resource::<Surroundings>()
        .add_plugins((roster::plugin, facts::plugin, variants::plugin, behaviour::plugin))
        .add_plugins((strokes::plugin, remarks::plugin, voice::plugin, journal::plugin));
}
