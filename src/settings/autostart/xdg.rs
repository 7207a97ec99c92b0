//! An XDG autostart entry.

use std::path::{Path, PathBuf};

use super::entry;
use crate::base::{
    durable,
    error::{FileContext, Result},
    launcher::{APP_ID, command_for},
};

fn file() -> Result<PathBuf> {
    Ok(entry::folders()?.config_dir().join("autostart/perch.desktop"))
}

pub fn remove() -> Result {
    entry::remove(file()?)
}

pub fn add(program: &Path) -> Result {
    let command = command_for(program);
    // Not translated: the system reads this file.
    let content = format!(
        "[Desktop Entry]\nType=Application\nName=Perch\nComment=Desktop pets\nIcon={APP_ID}\nExec={command}\n"
    );
    durable::write(&file()?, &content).cannot("write", &file()?)
}
