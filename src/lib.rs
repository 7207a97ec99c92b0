//! Perch, a desktop pet.
//!
//! Other programs drive it through its command line and its socket (`docs/protocol.md`).
//! The Rust surface is the one function that the binary calls.

mod cli;
mod control;
mod desk;
mod durable;
mod environment;
mod error;
mod host;
mod hotkey;
mod os;
mod pack;
mod paint;
mod panel;
mod pet;
mod platform;
mod rig;
mod room;
mod store;
#[cfg(test)]
mod tests;
mod text;
#[cfg(feature = "workloads")]
#[doc(hidden)]
pub mod workloads;
#[cfg(feature = "xr")]
mod xr;

pub use cli::run;
