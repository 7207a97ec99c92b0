//! The user's `Run` key.

use std::{path::Path, process::Command};

use crate::base::error::{Result, failure};

const KEY: &str = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Run";

pub fn add(program: &Path) -> Result {
    let launcher = Some(program.with_file_name("perchw.exe")).filter(|it| it.exists());
    let mut command = format!("\"{}\"", launcher.as_deref().unwrap_or(program).display());
    if let Some(home) = super::perch_home() {
        launcher.ok_or_else(|| {
            failure!("only perchw.exe can keep to PERCH_HOME; put it beside perch.exe")
        })?;
        // A backslash before the closing quote would escape it, so the path ends in a dot.
        command += &format!(" \"PERCH_HOME={}\"", home.join(".").display());
    }
    change("add", &["/d", &command, "/f"])
}

pub fn remove() -> Result {
    if change("query", &[]).is_ok() { change("delete", &["/f"]) } else { Ok(()) }
}

fn change(verb: &str, details: &[&str]) -> Result {
    let outcome =
        crate::base::os::detach(Command::new("reg").args([verb, KEY, "/v", "Perch"]).args(details))
            .output();
    let refused = || {
        failure!("cannot change {KEY}; put a shortcut to perchw.exe in the Startup folder instead")
    };
    outcome.is_ok_and(|it| it.status.success()).then_some(()).ok_or_else(refused)
}
