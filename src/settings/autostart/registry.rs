//! The user's `Run` key.

use std::path::Path;

use crate::base::error::{Result, failure};

const KEY: &str = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Run";

pub fn add(program: &Path) -> Result {
    change("add", &["/d", &crate::base::launcher::command_for(program)?, "/f"])
}

pub fn remove() -> Result {
    if change("query", &[]).is_ok() { change("delete", &["/f"]) } else { Ok(()) }
}

fn change(verb: &str, details: &[&str]) -> Result {
    let has_changed = crate::base::os::reg(&[&[verb, KEY, "/v", "Perch"], details].concat());
    let refused = || failure!(t!("setting-login-registry", key = KEY));
    has_changed.then_some(()).ok_or_else(refused)
}
