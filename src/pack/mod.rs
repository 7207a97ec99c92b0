//! Packs: the one model of a pet, the importers that produce it, and the library that finds them.

mod art;
pub mod care;
mod catalog;
mod condition;
mod copier;
mod cue;
mod discover;
mod flipbook;
mod formats;
pub mod guide;
mod id;
mod imports;
mod install;
mod json;
mod keeper;
mod library;
mod model;
mod model_menu;
mod needs;
mod poses;
mod postures;
mod problem;
mod reel;
mod route;
pub mod routine;
mod source;
mod speech;
mod state;
mod watch;

pub use art::{Art, Depth, Rendering};
pub use care::CareContent;
pub use catalog::{Catalog, Listed};
pub use condition::{Condition, Fact};
pub use cue::Cue;
#[cfg(test)]
pub use discover::load_as_built_in;
pub use discover::{Found, Loaded, discover};
pub use formats::{COMMENTS_TEMPLATE, Format, Permits, over_budget, workshop_package};
pub use id::{PackId, PackKey};
pub use install::{InstallError, install_all, uninstall};
pub use keeper::{Keeper, KeeperSetup, News, Shelved};
pub use library::{Library, LibraryRoots};
pub use model::{
    About, Body, Clip, Facing, Figure, Frame, JumpRange, MenuPlace, Pack, Style, Tracks,
};
pub use model_menu::{default_model, model_menu};
pub use poses::{KeySpeed, Pose};
pub use postures::{Passage, Postures};
pub use problem::{Problem, Severity};
pub use route::{Leg, Manner, Route};
pub use speech::{Line, Placeholder, Speech, Subject, Topic};
pub use state::{End, Motion, Patter, Span, State, Step, Successor};
