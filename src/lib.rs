//! Perch, a desktop pet.
//!
//! Other programs drive it through its command line and its socket (`docs/protocol.md`).
//! The Rust surface is the one function that the binary calls.

mod agents;
mod art;
mod base;
mod care;
mod cli;
mod control;
mod day;
mod desk;
mod formats;
mod host;
mod library;
mod menu;
mod pack;
mod paint;
mod panel;
mod pet;
mod platform;
mod props;
mod protocol;
mod reminders;
mod render;
mod rig;
mod room;
mod room_view;
mod save;
mod settings;
mod social;
mod source;
mod space;
mod syntax;
mod tasks;
#[cfg(test)]
mod tests;
mod toys;
#[cfg(feature = "workloads")]
#[doc(hidden)]
pub mod workloads;
#[cfg(feature = "xr")]
mod xr;

pub use cli::run;
