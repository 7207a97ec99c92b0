//! Workshop poses and pets, and what they bring to every pet: routes, hotkeys, focus mode and reminders.

mod export;
mod focus;
mod lending;
mod movement;
mod packages;
mod reminders;

use serde_json::{Value, json};
use tempfile::TempDir;

use super::{
    care_fixtures::MANIFEST,
    fixtures::{statue, write_pal},
    harness::load,
    host::Host,
    workshop_fixtures::{write_pet, write_pose},
};
use crate::{formats::Loaded, tests::harness::sounds};

/// The folder holds the art for as long as it is kept.
fn load_pose(manifest: &Value) -> (Loaded, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    write_pose(folder.path(), MANIFEST, manifest);
    (load(folder.path()), folder)
}

fn load_pet(config: &Value) -> (Loaded, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    write_pet(folder.path(), config);
    (load(folder.path()), folder)
}

/// One pet that stands at x = 500 and says nothing of its own.
fn host_with_statue() -> Host {
    let mut host = Host::new();
    write_pal(&host.path("packs/block"), &statue("block"));
    host.bring("block", 500.0);
    host
}

fn lend(host: &mut Host, manifest: &Value) {
    let id = manifest["id"].as_str().unwrap();
    write_pose(&host.path("packs").join(id), MANIFEST, manifest);
    host.ask(json!({"command": "add_pose", "pack": id}));
}
