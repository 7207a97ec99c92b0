//! Hosts assemble the plugins, own the pets for a time, and drive them.

mod companion;
mod keeping;
mod runner;
mod saving;
mod stage;
mod tenure;

pub use companion::{Desktop, run_companion};
pub use stage::{Stage, StageSetup};
