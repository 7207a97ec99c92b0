//! Hosts assemble the plugins, own the pets for a time, and drive them.

mod companion;
mod graphics;
mod keyboard;
mod language;
mod name_dialog;
mod overlay;
mod pack_loading;
mod panel_app;
mod pet_app;
mod room;
mod room_pace;
mod runner;
mod saving;
mod screenshot;
mod session;
mod window;

pub use companion::{Desktop, run_companion};
pub use graphics::check_support as check_graphics;

pub use name_dialog::ask_for_name;
#[cfg(test)]
pub use pack_loading::{are_packs_loaded, keep_packs};
pub use panel_app::{run_panel, start_host};
pub use pet_app::{PetApp, PetAppSetup, WorldKind};
pub use room::{RoomOptions, default_model, run_room};
#[cfg(any(test, feature = "workloads"))]
pub use saving::keep_saved;
pub use window::{WindowOptions, run_window};
