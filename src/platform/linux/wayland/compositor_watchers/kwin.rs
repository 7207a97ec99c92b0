//! Has KWin run our script for as long as the pets are out.

use std::{io::Write, process};

use tempfile::NamedTempFile;
use zbus::{Message, blocking::Connection, zvariant::DynamicType};

const SOURCE: &str = include_str!("../../../../../assets/desktops/kwin.js");
const NAME: &str = "perch";

/// KWin reads the file when it gets round to it, so it is kept.
pub struct Script(#[expect(dead_code, reason = "held for its effect")] NamedTempFile);

fn call(
    connection: &Connection,
    method: &str,
    arguments: &(impl serde::Serialize + DynamicType),
) -> zbus::Result<Message> {
    let (service, interface) = (Some("org.kde.KWin"), Some("org.kde.kwin.Scripting"));
    connection.call_method(service, "/Scripting", interface, method, arguments)
}

impl Script {
    pub fn load(connection: &Connection) -> zbus::Result<Self> {
        let mut file = NamedTempFile::with_suffix("-perch.js")?;
        // Not translated: a script.
        write!(file, "const PERCH_PID = {};\n{SOURCE}", process::id())?;
        // One may be left from a Perch that was killed.
        unload(connection);
        call(connection, "loadScript", &(file.path().to_string_lossy(), NAME))?;
        call(connection, "start", &())?;
        Ok(Self(file))
    }
}

pub fn unload(connection: &Connection) {
    // If KWin is gone, so is the script.
    let _ = call(connection, "unloadScript", &(NAME,));
}
