//! Nothing that a pack, a file or a line of text holds may hang Perch or end it.

mod containment;
mod generated_packs;
mod pack_generator;
mod settling;

use std::sync::Arc;

use super::{harness::load, perch_fixtures::write_perch};
use crate::pack::Pack;

fn pack_from(manifest: &str) -> Arc<Pack> {
    let folder = tempfile::tempdir().unwrap();
    write_perch(folder.path(), manifest);
    load(folder.path()).usable().unwrap_or_else(|error| panic!("{error}\n{manifest}"))
}
