//! Starting at login.

#[cfg_attr(target_os = "linux", path = "xdg.rs")]
#[cfg_attr(windows, path = "registry.rs")]
#[cfg_attr(target_os = "macos", path = "launchd.rs")]
mod system;

use std::path::Path;

use crate::base::{
    error::{FileContext, Result},
    language::t,
};

pub fn set_start_at_login(wanted: bool) -> Result {
    if !wanted {
        return system::remove();
    }
    system::add(crate::base::os::program().cannot("find", Path::new(&t!("setting-login-program")))?)
}

/// What the systems share that keep a file for each program.
#[cfg(unix)]
mod entry {
    use std::{fs, io, path::PathBuf};

    use crate::base::error::{FileContext, Result, failure};

    pub fn folders() -> Result<directories::BaseDirs> {
        directories::BaseDirs::new().ok_or_else(|| failure!(t!("setting-login-no-home-folder")))
    }

    pub fn remove(entry: PathBuf) -> Result {
        match fs::remove_file(&entry) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
            outcome => outcome.cannot("remove", &entry),
        }
    }
}
