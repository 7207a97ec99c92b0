//! A launch agent of the user's.

use std::path::{Path, PathBuf};

use super::entry;
use crate::base::{
    durable,
    error::{FileContext, Result},
};

fn file() -> Result<PathBuf> {
    Ok(entry::folders()?.home_dir().join("Library/LaunchAgents/org.perch.plist"))
}

pub fn add(program: &Path) -> Result {
    let text = |path: &Path| {
        format!(
            "<string>{}</string>",
            path.to_string_lossy().replace('&', "&amp;").replace('<', "&lt;")
        )
    };
    let home = crate::base::launcher::perch_home().map(|it| {
        format!("<key>EnvironmentVariables</key><dict><key>PERCH_HOME</key>{}</dict>\n", text(&it))
    });
    // Not translated: the system reads this file.
    let content = format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<plist version=\"1.0\"><dict>\n\
         <key>Label</key><string>org.perch</string>\n<key>RunAtLoad</key><true/>\n\
         <key>ProgramArguments</key><array>{}</array>\n{}</dict></plist>\n",
        text(program),
        home.unwrap_or_default()
    );
    durable::write(&file()?, &content).cannot("write", &file()?)
}

pub fn remove() -> Result {
    entry::remove(file()?)
}
