//! Perch's own format.

mod cat;
mod mistakes;
mod reading;
mod review;
mod round_trip;

use std::sync::Arc;

use super::{harness::load, perch_fixtures::write_perch};
use crate::{formats::Loaded, pack::Pack};

fn loaded(manifest: &str) -> Loaded {
    let folder = tempfile::tempdir().unwrap();
    write_perch(folder.path(), manifest);
    load(folder.path())
}

/// It must load without so much as a warning.
fn pet(manifest: &str) -> Arc<Pack> {
    let loaded = loaded(manifest);
    assert_eq!(complaints(&loaded), "");
    loaded.usable().unwrap()
}

fn complaints(loaded: &Loaded) -> String {
    loaded.problems.iter().map(|it| format!("{it}\n")).collect()
}
