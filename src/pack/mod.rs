//! The one model of a pet, which every format is read into. It opens no file.

mod act;
mod active;
pub mod care;
mod climbing;
mod condition;
mod cue;
mod fact;
mod formula;
mod furniture;
pub mod guide;
mod id;
mod instincts;
mod model;
mod named;
mod needs;
mod persona;
mod piece;
mod poses;
mod postures;
mod retouch;
mod route;
pub mod routine;
mod speech;
mod state;
mod task_states;
mod toy;
mod translation;

pub use act::{
    Act, ActKind, BEAT, Birth, Border, Fate, Feat, FeatClip, Gait, Hotspot, Meeting, Point,
    Sociability, Stride, Surface,
};

pub use care::CareContent;

pub use climbing::{Climb, HIGHEST_CATCH_PX};
pub use condition::{Comparison, Condition};
pub use cue::Cue;

pub use fact::Fact;

pub use formula::{Formula, FormulaInputs, Sides};
pub use furniture::{Block, FurniturePlan, ObjectModel, RoomShell, Seat};
pub use id::{PackId, PackKey};
pub use instincts::{TYPING_FAST, TYPING_PAUSE, TYPING_PAWS};

pub use active::ActivePack;

pub use model::{
    About, BodyTraits, Clip, Facing, Figure, Frame, GAZE, JumpRange, MenuPlace, Pack, Style, Tracks,
};

pub use needs::{COMING, GOING_TO_BED};

pub use persona::{Mouths, Persona, Variant};
pub use piece::{Piece, PieceKind, Rule, RuleAction, Service, Who};
pub use poses::{KeySpeed, Pose};
pub use postures::{Passage, Postures};
pub use translation::{Translation, Translations};

pub use route::{Leg, Manner, Route};
pub use speech::{Line, Placeholder, Speech, Subject, Topic};
pub use state::{End, Flourish, Goal, Motion, Span, State, StateLines, Step, Successor};
pub use toy::{ROLLING, ToyPlay, ToyShape, ToyTraits};
