//! Installs the GNOME Shell extension.
//!
//! Not translated: it reaches only a terminal.

use std::{
    fs, io,
    path::PathBuf,
    process::{Command, Stdio},
};

use crate::base::{
    durable,
    error::{FileContext, Result, failure},
};

pub const UUID: &str = "windows@perch";
const FILES: [(&str, &str); 2] = [
    ("extension.js", include_str!("../../../../../assets/desktops/gnome/extension.js")),
    ("metadata.json", include_str!("../../../../../assets/desktops/gnome/metadata.json")),
];

pub fn folder() -> Result<PathBuf> {
    let system = directories::BaseDirs::new()
        .ok_or_else(|| failure!("there is no home folder to install it in"))?;
    Ok(system.data_dir().join("gnome-shell/extensions").join(UUID))
}

/// Tells whether it could also be switched on.
pub fn install() -> Result<bool> {
    for (name, content) in FILES {
        let file = folder()?.join(name);
        durable::write(&file, content).cannot("write", &file)?;
    }
    Ok(set_listed("enabled-extensions", true) && set_listed("disabled-extensions", false))
}

pub fn remove() -> Result {
    set_listed("enabled-extensions", false);
    let folder = folder()?;
    match fs::remove_dir_all(&folder) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        outcome => outcome.cannot("remove", &folder),
    }
}

/// `gnome-extensions enable` would refuse until the shell has been restarted and has seen it.
fn set_listed(key: &str, is_wanted: bool) -> bool {
    let Some(list) = gsettings(&["get", "org.gnome.shell", key]) else { return false };
    let (ours, inside) =
        (format!("'{UUID}'"), list.trim().trim_start_matches("@as ").trim_matches(['[', ']']));
    if inside.contains(&ours) == is_wanted {
        return true;
    }
    let others = inside.split(", ").filter(|it| !it.is_empty() && *it != ours);
    let listed: Vec<&str> = others.chain(is_wanted.then_some(&*ours)).collect();
    gsettings(&["set", "org.gnome.shell", key, &format!("[{}]", listed.join(", "))]).is_some()
}

fn gsettings(arguments: &[&str]) -> Option<String> {
    let output = Command::new("gsettings").args(arguments).stdin(Stdio::null()).output().ok()?;
    output.status.success().then(|| String::from_utf8_lossy(&output.stdout).into_owned())
}
