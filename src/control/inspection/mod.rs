//! What the inspector sees and changes. None of it is worked out until it is asked for.

mod editing;
mod entities;
mod profile;
mod summary;
mod values;

pub(super) use editing::edit;

pub(super) use entities::report;
pub use profile::{Profile, WakeCause};
pub(super) use profile::{note_command, set_profiling};
pub use summary::FramesDrawn;
pub(super) use summary::inspect;
