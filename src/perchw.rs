//! Starts `perch` on Windows with no console window, as from the Start menu or at login.
//!
//! One program cannot be both: it either gets a console, or has none to print to.

#![windows_subsystem = "windows"]

use std::{
    env,
    path::Path,
    process::{Command, ExitCode, Stdio},
};

fn main() -> ExitCode {
    let started = env::current_exe().and_then(|own| {
        let mut perch =
            Command::new(own.with_file_name(format!("perch{}", env::consts::EXE_SUFFIX)));
        #[cfg(windows)]
        std::os::windows::process::CommandExt::creation_flags(
            &mut perch,
            windows_sys::Win32::System::Threading::CREATE_NO_WINDOW,
        );
        // An entry that starts it at login has no other way to set a variable.
        let mut arguments = env::args_os().skip(1).peekable();
        let home = arguments.next_if(|it| it.to_string_lossy().starts_with("PERCH_HOME="));
        // Explorer passes a file that is dropped on this program, or opened with it.
        let is_opening = arguments.peek().is_some_and(|it| Path::new(it).is_absolute());
        perch
            .envs(home.as_ref().and_then(|it| it.to_str()?.split_once('=')))
            .args(is_opening.then_some("open"))
            .args(arguments)
            .stdin(Stdio::null())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
    });
    if started.is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
