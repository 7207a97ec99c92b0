//! Linux and macOS.

mod processes;
pub mod socket;

pub use processes::*;

use std::{
    fs::{DirBuilder, File, OpenOptions, Permissions},
    io,
    os::unix::{
        fs::{DirBuilderExt, OpenOptionsExt, PermissionsExt},
        process::CommandExt,
    },
    path::Path,
    process::Command,
    thread,
    time::Duration,
};

use rustix::{
    fs::{CWD, RenameFlags, renameat_with},
    time::{ClockId, clock_gettime},
};
use signal_hook::{
    consts::{SIGHUP, SIGINT, SIGTERM},
    iterator::Signals,
};

/// It counts the machine's sleep, and cannot be set.
pub fn time_since_boot() -> Duration {
    #[cfg(target_os = "linux")]
    const CLOCK: ClockId = ClockId::Boottime;
    #[cfg(not(target_os = "linux"))]
    const CLOCK: ClockId = ClockId::Monotonic;
    clock_gettime(CLOCK).try_into().unwrap_or_default()
}

/// Calls `quit`, on another thread, each time that the process is asked to end.
pub fn on_quit_request(quit: impl Fn() + Send + Sync + 'static) -> io::Result<()> {
    let mut signals = Signals::new([SIGTERM, SIGINT, SIGHUP])?;
    thread::spawn(move || signals.forever().for_each(|_| quit()));
    Ok(())
}

/// Lets a program outlive this one and its terminal.
pub fn detach(command: &mut Command) -> &mut Command {
    command.process_group(0)
}

pub fn create_private_folder(path: &Path) -> io::Result<()> {
    DirBuilder::new().recursive(true).mode(0o700).create(path)
}

/// Gives a temporary file the permissions of any other, since it is to become one.
pub fn make_ordinary(builder: &mut tempfile::Builder) {
    builder.permissions(Permissions::from_mode(0o666));
}

/// Keeps others from opening a new file before it has its own permissions.
pub fn make_private(options: &mut OpenOptions) {
    options.mode(0o600);
}

/// Renames `draft` to `path` in one step, which is on the disk when this returns.
pub fn replace_durably(draft: &Path, path: &Path) -> io::Result<()> {
    std::fs::rename(draft, path)?;
    File::open(path.parent().ok_or(io::ErrorKind::NotFound)?)?.sync_all()
}

/// Tells whether the two could change places in one step.
pub fn exchange(one: &Path, other: &Path) -> bool {
    renameat_with(CWD, one, CWD, other, RenameFlags::EXCHANGE).is_ok()
}

/// Runs `action` with standard error shut off.
#[cfg(feature = "xr")]
pub fn quietly<T>(action: impl FnOnce() -> T) -> T {
    use std::os::fd::AsFd;

    use rustix::stdio::dup2_stderr;
    let kept = io::stderr().as_fd().try_clone_to_owned().and_then(|kept| {
        dup2_stderr(File::options().write(true).open("/dev/null")?)?;
        Ok(kept)
    });
    let outcome = action();
    // There is nowhere to tell of a failure to get standard error back.
    let _ = kept.map(dup2_stderr);
    outcome
}
