//! The user's `Run` key.

use std::{path::Path, process::Command};

use crate::error::{Result, failure};

const KEY: &str = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Run";

pub fn add(program: &Path) -> Result {
    let launcher = Some(program.with_file_name("perchw.exe")).filter(|it| it.exists());
    let command = format!("\"{}\"", launcher.as_deref().unwrap_or(program).display());
    change("add", &["/d", &command, "/f"])
}

pub fn remove() -> Result {
    if change("query", &[]).is_ok() { change("delete", &["/f"]) } else { Ok(()) }
}

fn change(verb: &str, details: &[&str]) -> Result {
    let outcome =
        crate::os::detach(Command::new("reg").args([verb, KEY, "/v", "Perch"]).args(details))
            .output();
    let refused = || {
        failure!("cannot change {KEY}; put a shortcut to perchw.exe in the Startup folder instead")
    };
    outcome.is_ok_and(|it| it.status.success()).then_some(()).ok_or_else(refused)
}
