//! What Unix and Windows each do in their own way, apart from the desktop.

#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod memory;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use std::{
    env, io,
    path::{Path, PathBuf},
    sync::OnceLock,
};

#[cfg(all(target_os = "linux", target_env = "gnu"))]
pub use memory::{return_large_blocks_at_once, shed_unused_memory};
#[cfg(unix)]
pub use unix::*;
#[cfg(windows)]
pub use windows::*;

/// Elsewhere that is left to the system.
#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
pub fn shed_unused_memory() {}

#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
pub fn return_large_blocks_at_once() {}

/// The path that this program was started from. Ask early: once an upgrade has replaced the file, the
/// system gives a name that leads nowhere.
pub fn program() -> io::Result<&'static Path> {
    static PATH: OnceLock<Option<PathBuf>> = OnceLock::new();
    let path = PATH.get_or_init(|| env::current_exe().ok());
    path.as_deref().ok_or(io::ErrorKind::NotFound.into())
}
