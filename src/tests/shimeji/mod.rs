//! Shimeji.

mod acting;
mod files;
mod variations;

use tempfile::TempDir;

use super::{
    community_fixtures::{write_shimeji_config, write_shimeji_images},
    harness::load,
};
use crate::formats::Loaded;

/// A release with one character, Pip.
fn release(actions: &str, behaviours: &str) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    write_shimeji_images(&folder.path().join("img/Pip"));
    write_shimeji_config(&folder.path().join("conf"), actions, behaviours);
    folder
}

fn loaded(actions: &str, behaviours: &str) -> Loaded {
    load(release(actions, behaviours).path())
}
