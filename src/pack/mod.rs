//! Packs: the one model of a pet, the importers that produce it, and the library that finds them.

mod act;
mod art;
pub mod care;
mod catalog;
mod climbing;
mod condition;
mod copier;
mod cue;
mod discover;
mod flipbook;
mod formats;
mod formula;
pub mod guide;
mod id;
mod imports;
mod install;
mod json;
mod keeper;
mod library;
mod model;
mod model_menu;
mod named;
mod needs;
mod palette;
mod persona;
mod piece;
mod portable_map;
mod poses;
mod postures;
mod problem;
mod question;
mod reel;
mod retouch;
mod review;
mod route;
pub mod routine;
mod source;
mod speech;
mod state;
mod watch;

pub use act::{
    Act, ActKind, BEAT, Birth, Feat, Gait, Hotspot, Look, Meeting, Point, Sociability, Stride,
    Surface,
};
pub use art::{Art, ArtTrace, Depth, Rendering};
pub use care::CareContent;
pub use catalog::{Catalog, Listed};
pub use condition::{Condition, Fact, Witness};
pub use cue::Cue;
#[cfg(test)]
pub use discover::load_as_built_in;
pub use discover::{Found, Loaded, discover};
pub use formats::{
    COMMENTS_TEMPLATE, Files, Format, Permits, over_budget, perch_package, starter,
    workshop_package,
};
pub use formula::{Formula, Outlook, Sides};
pub use id::{PackId, PackKey};
pub use install::{InstallError, install_all, uninstall};
pub use keeper::{Keeper, KeeperSetup, News, Shelved};
pub use library::{Library, LibraryRoots};
pub use model::{
    About, Body, Clip, Facing, Figure, Frame, GAZE, JumpRange, MenuPlace, Pack, Style, Tracks,
};
pub use model_menu::{default_model, model_menu};
pub use needs::GOING_TO_BED;
pub use palette::{PaletteSwap, Rgb, frequent_colours};
pub use persona::{Mouths, Persona, Variant};
pub use piece::{Deed, Piece, PieceKind, Rule, Service, Who};
pub use poses::{KeySpeed, Pose};
pub use postures::{Passage, Postures};
pub use problem::{Problem, Severity};
pub use question::{FlagTest, Question};
pub use route::{Leg, Manner, Route};
pub use speech::{Line, Placeholder, Speech, Subject, Topic};
pub use state::{End, Goal, Motion, Patter, Span, State, Step, Successor};
