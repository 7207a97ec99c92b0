//! Other processes: whether one runs, and standing between one and its caller without being noticed.

use std::{
    io,
    mem::MaybeUninit,
    os::unix::process::ExitStatusExt,
    process::{self, Command, ExitStatus},
    ptr, thread,
};

use rustix::{
    io::Errno,
    process::{Pid, Resource, Rlimit, Signal, kill_process, setrlimit, test_kill_process},
};
use signal_hook::{
    consts::{SIGALRM, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2, SIGWINCH},
    iterator::{SignalsInfo, exfiltrator::WithOrigin},
    low_level::emulate_default_handler,
};

const PASSED_ON: [i32; 8] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2, SIGALRM, SIGWINCH];

pub fn is_process_running(pid: u32) -> bool {
    let pid = i32::try_from(pid).ok().and_then(Pid::from_raw);
    pid.is_some_and(|pid| test_kill_process(pid) != Err(Errno::SRCH))
}

/// Runs `command` to its end, and passes on the signals that are sent to this process meanwhile.
pub fn run_passing_signals(
    command: &mut Command,
    started: impl FnOnce(),
) -> io::Result<ExitStatus> {
    // A signal that is ignored, as under nohup, stays so for the child only if it gets no handler here.
    let heeded = PASSED_ON.into_iter().filter(|it| !is_ignored(*it));
    let mut signals = SignalsInfo::<WithOrigin>::new(heeded)?;
    let mut child = command.spawn()?;
    let pid = Pid::from_child(&child);
    thread::spawn(move || {
        for origin in signals.forever() {
            // The terminal sends Ctrl-C to the child too, but a hang-up only to the leader of the session.
            let sender = origin.process.map(|it| it.pid);
            if sender.map_or(origin.signal == SIGHUP, |it| it != pid.as_raw_pid()) {
                // It may just have ended.
                let _ = Signal::from_named_raw(origin.signal).map(|it| kill_process(pid, it));
            }
        }
    });
    started();
    child.wait()
}

#[expect(unsafe_code, reason = "no crate that we use reads a signal's disposition")]
fn is_ignored(signal: i32) -> bool {
    let mut action = MaybeUninit::<libc::sigaction>::zeroed();
    // SAFETY: with no new action, it only fills in `action`, for which zeros are valid too.
    unsafe {
        libc::sigaction(signal, ptr::null(), action.as_mut_ptr());
        action.assume_init().sa_sigaction == libc::SIG_IGN
    }
}

/// By Ctrl-C.
pub fn was_interrupted(status: ExitStatus) -> bool {
    status.signal() == Some(SIGINT) || status.code() == Some(128 + SIGINT)
}

/// Ends with the same code, or by the same signal, which is what stops a shell's loop at Ctrl-C.
pub fn exit_like(status: ExitStatus) -> ! {
    if let Some(signal) = status.signal() {
        // A core file of ours would replace the child's.
        let _ = setrlimit(Resource::Core, Rlimit { current: Some(0), maximum: Some(0) });
        let _ = emulate_default_handler(signal);
    }
    process::exit(status.code().unwrap_or(128 + status.signal().unwrap_or(0)))
}
