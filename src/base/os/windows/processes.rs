//! Other processes: whether one runs, and standing between one and its caller without being noticed.

use std::{
    io,
    os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle},
    process::{self, Command, ExitStatus},
};

use windows_sys::Win32::{
    Foundation::{STATUS_CONTROL_C_EXIT, WAIT_TIMEOUT},
    System::Threading::{OpenProcess, PROCESS_SYNCHRONIZE, WaitForSingleObject},
};

pub fn is_process_running(pid: u32) -> bool {
    // SAFETY: it takes only numbers.
    let handle = unsafe { OpenProcess(PROCESS_SYNCHRONIZE, 0, pid) };
    if handle.is_null() {
        return io::Error::last_os_error().kind() == io::ErrorKind::PermissionDenied;
    }
    // SAFETY: the handle is open, and nothing else has it.
    unsafe {
        WaitForSingleObject(OwnedHandle::from_raw_handle(handle).as_raw_handle(), 0) == WAIT_TIMEOUT
    }
}

/// Runs `command` to its end. The console sends Ctrl-C to it too, and it decides what follows.
pub fn run_passing_signals(
    command: &mut Command,
    started: impl FnOnce(),
) -> io::Result<ExitStatus> {
    super::quitting::on_console_event(|| {})?;
    let mut child = command.spawn()?;
    started();
    child.wait()
}

/// By Ctrl-C.
pub fn was_interrupted(status: ExitStatus) -> bool {
    status.code() == Some(STATUS_CONTROL_C_EXIT)
}

pub fn exit_like(status: ExitStatus) -> ! {
    process::exit(status.code().unwrap_or(1))
}
