//! macOS reads it all from the `Info.plist` of `Perch.app`.
//!
//! Not translated: it reaches only a terminal.

use crate::base::error::{Result, failure};

pub fn add() -> Result {
    Err(failure!("on macOS, move Perch.app to Applications instead"))
}

pub fn remove() -> Result {
    Err(failure!("on macOS, move Perch.app to the Trash instead"))
}
