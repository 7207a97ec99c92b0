//! Writes a pack as a workshop package that is fit to share.

mod convert;
mod repack;
mod scrub;

use serde_json::Value;

use crate::{
    base::error::Result,
    formats::{Format, Loaded, PackageFiles},
};

const CONFIG: &str = "pet_config.json";

/// A workshop package keeps all that Perch does not know of it. Any other pet is converted.
pub fn workshop_package(loaded: &Loaded) -> Result<PackageFiles> {
    if loaded.found.format() == Some(Format::Workshop) {
        loaded.check()?;
        repack::repack(loaded)
    } else {
        convert::convert(&*loaded.usable()?, &loaded.about)
    }
}

fn as_file(value: &Value) -> Vec<u8> {
    format!("{value:#}\n").into_bytes()
}
