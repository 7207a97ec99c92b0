//! What Unix and Windows each do in their own way, apart from the desktop.

#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod memory;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

#[cfg(all(target_os = "linux", target_env = "gnu"))]
pub use memory::shed_unused_memory;
#[cfg(unix)]
pub use unix::*;
#[cfg(windows)]
pub use windows::*;

/// Elsewhere that is left to the system.
#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
pub fn shed_unused_memory() {}
