//! Hands a file, a folder or a link to the desktop's own program for it.

use std::{ffi::OsStr, process::Stdio, thread};

use super::{
    environment,
    error::{Result, failure},
};

pub fn open_in_desktop(target: &OsStr) -> Result {
    let has_desktop = cfg!(not(target_os = "linux"))
        || environment::names_x11_display()
        || environment::names_wayland_display();
    let start = |mut opener: std::process::Command| {
        opener.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().ok()
    };
    let opener = open::commands(target).into_iter().filter(|_| has_desktop).find_map(start);
    let mut opener = opener.ok_or_else(|| failure!(t!("file-no-opener")))?;
    // Some openers stay until the editor closes.
    thread::spawn(move || opener.wait());
    Ok(())
}
