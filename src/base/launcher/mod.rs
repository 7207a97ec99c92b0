//! How the desktop knows Perch: by its id, in its menu, and as a program that opens packs.
//!
//! A package brings all of this. A Perch from an archive or from `cargo install` adds it for one user.

#[cfg_attr(target_os = "linux", path = "xdg.rs")]
#[cfg_attr(windows, path = "registry.rs")]
#[cfg_attr(target_os = "macos", path = "bundle.rs")]
mod system;

use std::{env, path::PathBuf};

pub use system::*;

#[cfg_attr(target_os = "macos", allow(dead_code, reason = "the bundle has it"))]
pub const APP_ID: &str = "org.perch.Perch";

/// What the desktop must set for Perch to find the same files as it does now.
pub fn perch_home() -> Option<PathBuf> {
    env::var_os("PERCH_HOME").and_then(|it| std::path::absolute(it).ok())
}
