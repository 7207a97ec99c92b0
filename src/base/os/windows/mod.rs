//! Windows.

#![allow(unsafe_code, reason = "the system's interface is C")]

mod processes;
mod quitting;
pub mod socket;

pub use processes::*;
pub use quitting::on_quit_request;

use std::{
    ffi::OsStr,
    fs, io,
    os::windows::{ffi::OsStrExt, process::CommandExt},
    path::Path,
    process::Command,
    thread,
    time::Duration,
};

use windows_sys::{
    Win32::System::{
        SystemInformation::GetTickCount64,
        Threading::{CREATE_NEW_PROCESS_GROUP, CREATE_NO_WINDOW},
    },
    core::BOOL,
};

/// Text as the system takes it, with a zero at the end.
pub fn wide(text: impl AsRef<OsStr>) -> Vec<u16> {
    text.as_ref().encode_wide().chain([0]).collect()
}

pub fn succeeded(outcome: BOOL) -> io::Result<()> {
    if outcome == 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}

/// It counts the machine's sleep, and cannot be set.
pub fn time_since_boot() -> Duration {
    // SAFETY: it takes nothing, and only reads a counter.
    Duration::from_millis(unsafe { GetTickCount64() })
}

/// Runs Windows' own `reg`, and tells whether that succeeded.
pub fn reg(arguments: &[&str]) -> bool {
    detach(Command::new("reg").args(arguments)).output().is_ok_and(|it| it.status.success())
}

/// Lets a program outlive this one and its console.
pub fn detach(command: &mut Command) -> &mut Command {
    command.creation_flags(CREATE_NO_WINDOW | CREATE_NEW_PROCESS_GROUP)
}

/// A folder in the user's profile is private already.
pub fn create_private_folder(path: &Path) -> io::Result<()> {
    fs::create_dir_all(path)
}

/// A temporary file has its folder's permissions, like any other.
pub fn make_ordinary(_: &mut tempfile::Builder) {}

/// A new file has its folder's permissions, like the one that it replaces.
pub fn make_private(_: &mut fs::OpenOptions) {}

/// Renames `draft` to `path` in one step, which is on the disk when this returns.
pub fn replace_durably(draft: &Path, path: &Path) -> io::Result<()> {
    // A virus scanner or an indexer may hold either for a moment.
    let mut pauses = [10, 40, 150, 500].into_iter();
    while let Err(error) = fs::rename(draft, path) {
        let pause = pauses.next().filter(|_| error.kind() != io::ErrorKind::NotFound);
        thread::sleep(Duration::from_millis(pause.ok_or(error)?));
    }
    // A folder cannot be flushed here. Flushing the file also commits its name.
    fs::File::options().write(true).open(path)?.sync_all()
}

/// Windows cannot make two names change places in one step.
pub fn exchange(_: &Path, _: &Path) -> bool {
    false
}

/// The runtimes here log to the debugger, so there is nothing to shut off.
#[cfg(feature = "xr")]
pub fn quietly<T>(action: impl FnOnce() -> T) -> T {
    action()
}
