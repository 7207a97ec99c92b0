//! The system's own file watching, which differs most between systems. `tests/product` has the rest, on Linux.

use std::fs;

use super::{
    fixtures::{CYAN, MAGENTA, statue, write_frame, write_pal},
    host::Host,
};
use crate::library::{LibraryRoots, uninstall};

#[test]
fn a_pack_with_subfolders_reloads_and_can_be_uninstalled_while_it_is_in_use() {
    let mut host = Host::new();
    write_frame(&host.path("packs/block/art/poses/idle.png"), MAGENTA);
    let manifest = r#"(name: "Block", clips: {"idle": "art/poses/idle.png"})"#;
    fs::write(host.path("packs/block/pet.ron"), manifest).unwrap();
    host.bring("block", 500.0);
    write_frame(&host.path("packs/block/art/poses/idle.png"), CYAN);
    host.until("the new picture", |host| host.colour_of_pet() == CYAN);

    uninstall("block", &LibraryRoots::of(&host.home())).unwrap();
    assert!(!host.path("packs/block").exists());
    host.until("the pet to go", |host| host.pets().is_empty());
}

#[test]
fn a_pack_that_was_added_by_its_path_is_followed_when_it_is_renamed() {
    let mut host = Host::new();
    write_pal(&host.path("drafts/first"), &statue("block"));
    host.bring(&host.path("drafts/first").to_string_lossy(), 500.0);
    fs::rename(host.path("drafts/first"), host.path("drafts/second")).unwrap();
    host.until("the new path", |host| {
        host.inspect().bodies.iter().any(|it| it.pack.to_string().ends_with("second"))
    });
}
