//! Hosts assemble the plugins, own the pets for a time, and drive them.

mod companion;
mod graphics;
mod keeping;
mod panel_app;
mod runner;
mod saving;
mod stage;
mod tenure;
mod window;

pub use companion::{Desktop, run_companion};
pub use panel_app::run_panel;
pub use stage::{Stage, StageSetup};
pub use window::{WindowOptions, run_window};
#[cfg(test)]
pub use {keeping::keep_packs, saving::keep_saved};
