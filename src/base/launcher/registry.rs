//! Perch under "Open with", in the user's part of the registry.

use std::path::Path;

use super::{APP_ID, perch_home};
use crate::base::{
    error::{FileContext, Result, failure},
    os::{self, reg},
};

const CLASSES: &str = r"HKCU\Software\Classes";
/// Being listed for one does not take it from the program that opens it now.
const ENDINGS: [&str; 14] = [
    "jacky", "vrm", "vrma", "glb", "gltf", "zip", "7z", "gif", "apng", "png", "webp", "ase",
    "aseprite", "xml",
];

fn list_for(ending: &str) -> String {
    format!(r"{CLASSES}\.{ending}\OpenWithProgids")
}

// Not translated: it reaches only a terminal and the registry.
pub fn add() -> Result {
    let program = os::program().cannot("find", Path::new("the perch program"))?;
    let (own, command) = (format!(r"{CLASSES}\{APP_ID}"), command_for(program)? + r#" open "%1""#);
    let set = |key: &str, name: &[&str], text: &str| {
        reg(&[&["add", key], name, &["/d", text, "/f"]].concat())
    };
    let is_added = set(&own, &["/ve"], "Pet for Perch")
        && set(&format!(r"{own}\Application"), &["/v", "ApplicationName"], "Perch")
        && set(&format!(r"{own}\shell\open\command"), &["/ve"], &command)
        && ENDINGS.iter().all(|it| set(&list_for(it), &["/v", APP_ID], ""));
    let refused = || failure!("cannot change {CLASSES}; drop a pack on perchw.exe instead");
    is_added.then_some(()).ok_or_else(refused)
}

// Not translated: it reaches only a terminal.
pub fn remove() -> Result {
    let own = format!(r"{CLASSES}\{APP_ID}");
    // Each fails if there is nothing to delete.
    ENDINGS.iter().for_each(|it| _ = reg(&["delete", &list_for(it), "/v", APP_ID, "/f"]));
    if reg(&["query", &own]) && !reg(&["delete", &own, "/f"]) {
        return Err(failure!("cannot delete {own}; do that in the Registry Editor"));
    }
    Ok(())
}

/// It starts Perch with no console window, where that can be done.
pub fn command_for(program: &Path) -> Result<String> {
    let launcher = Some(program.with_file_name("perchw.exe")).filter(|it| it.exists());
    let mut command = format!("\"{}\"", launcher.as_deref().unwrap_or(program).display());
    if let Some(home) = perch_home() {
        launcher.ok_or_else(|| failure!(t!("file-no-perchw")))?;
        // A backslash before the closing quote would escape it, so the path ends in a dot.
        command += &format!(" \"PERCH_HOME={}\"", home.join(".").display());
    }
    Ok(command)
}
