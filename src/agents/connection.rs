//! Connects an agent, by writing its settings, and undoes that.

use std::{
    fs,
    path::{Path, PathBuf},
};

use super::{Agent, hook_command::own_path};
use crate::{
    base::{
        durable,
        error::{Error, FileContext, Result, failure},
        language::t,
    },
    settings::Home,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Connection {
    Connected,
    /// Some of its hooks are missing, or start a Perch in another place.
    Outdated,
    NotConnected,
}

impl Agent {
    pub fn settings_file(&self, home: &Home) -> PathBuf {
        let (variable, folder, file) = self.file;
        home.folder_of_program(variable, folder).join(file)
    }

    /// The settings from before they had our hooks. There is none if there were none.
    fn backup_file(&self, home: &Home) -> PathBuf {
        home.backups_folder().join(format!("{}.json", self.name))
    }

    pub fn connection(&self, home: &Home) -> Result<Connection> {
        let file = self.settings_file(home);
        let text = read(&file)?.unwrap_or_default();
        Ok(if self.with_hooks(&text, &own_path()?).map_err(left_alone(&file))? == text {
            Connection::Connected
        } else if self.without_hooks(&text).map_err(left_alone(&file))? == text {
            Connection::NotConnected
        } else {
            Connection::Outdated
        })
    }

    /// Tells whether anything had to change.
    pub fn connect(&self, home: &Home) -> Result<bool> {
        let (file, backup) = (self.settings_file(home), self.backup_file(home));
        let before = read(&file)?;
        let text = before.as_deref().unwrap_or_default();
        let after = self.with_hooks(text, &own_path()?).map_err(left_alone(&file))?;
        if after == text {
            return Ok(false);
        }
        require_writable(&file)?;
        let clean = self.without_hooks(text).map_err(left_alone(&file))?;
        if before.is_none() || self.hooks.is_none() {
            delete(&backup)?;
        } else if clean == text || backup.exists() {
            // Settings can hold keys, and the folder that they came from may have been private.
            let folder = home.backups_folder();
            crate::base::os::create_private_folder(&folder).cannot("create", &folder)?;
            durable::write_like(&backup, clean, &file).cannot("write", &backup)?;
        }
        durable::write(&file, after).cannot("write", &file).map(|()| true)
    }

    /// Tells whether anything had to change.
    pub fn disconnect(&self, home: &Home) -> Result<bool> {
        let (file, backup) = (self.settings_file(home), self.backup_file(home));
        let text = read(&file)?.unwrap_or_default();
        let clean = self.without_hooks(&text).map_err(left_alone(&file))?;
        let has_hooks = clean != text;
        if has_hooks {
            require_writable(&file)?;
            // Adding may have changed the layout, which only the backup remembers.
            let before = read(&backup)?;
            let is_untouched =
                self.with_hooks(before.as_deref().unwrap_or_default(), &own_path()?) == Ok(text);
            match if is_untouched { before } else { Some(clean).filter(|it| !it.is_empty()) } {
                Some(text) => durable::write(&file, text).cannot("write", &file)?,
                None => delete(&file.canonicalize().cannot("find", &file)?)?,
            }
        }
        delete(&backup).map(|()| has_hooks)
    }
}

fn read(file: &Path) -> Result<Option<String>> {
    let text = durable::read(file).cannot("read", file)?.map(String::from_utf8).transpose();
    text.map_err(|_| left_alone(file)(t!("agent-file-not-utf8")))
}

fn delete(file: &Path) -> Result {
    if file.exists() { fs::remove_file(file).cannot("remove", file) } else { Ok(()) }
}

/// Writing replaces the file, which its own permissions would not prevent.
fn require_writable(file: &Path) -> Result {
    match file.metadata() {
        Ok(it) if it.permissions().readonly() => Err(left_alone(file)(t!("agent-file-read-only"))),
        _ => Ok(()),
    }
}

fn left_alone(file: &Path) -> impl Fn(String) -> Error {
    move |reason| failure!(t!("agent-file-left-alone", path = file.display(), reason))
}
