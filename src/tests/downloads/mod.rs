//! What people download or draw, and drop on Perch as it is.

mod animations;
mod aseprite;
mod esheep;
mod liveness;
mod other_programs;
mod unpacking;

use std::{path::Path, sync::Arc};

use crate::{
    art::Depth,
    formats::Permits,
    library::{Library, LibraryRoots, install_all},
    pack::{Pack, PackId, PackKey},
    settings::Home,
    tests::harness::load,
};

#[track_caller]
fn clean(path: &Path) -> Arc<Pack> {
    let loaded = load(path);
    assert_eq!(loaded.problems, []);
    loaded.usable().unwrap()
}

/// The blue in the middle of each frame's block.
fn blues(pack: &Pack, clip: &str) -> Vec<u8> {
    let frames = pack.clip(clip).unwrap_or_else(|| panic!("no {clip}")).frames.iter();
    frames
        .map(|it| it.art.decode().unwrap())
        .map(|it| it.get_pixel(it.width() / 2, it.height() * 2 / 3)[2])
        .collect()
}

fn milliseconds(pack: &Pack, clip: &str) -> Vec<u128> {
    pack.clip(clip).unwrap().frames.iter().map(|it| it.duration.as_millis()).collect()
}

fn clip_names(pack: &Pack) -> Vec<&str> {
    pack.clips.iter().map(|it| it.name.as_str()).collect()
}

/// The packs as a library that they were installed into has them.
fn installed(path: &Path) -> Vec<Arc<Pack>> {
    let home = tempfile::tempdir().unwrap();
    let roots = LibraryRoots::of(&Home::at(home.path()));
    let ids: Vec<PackId> = install_all(&[path.to_owned()], &roots, false, &Permits::default())
        .map(|it| it.unwrap().found.id.clone())
        .collect();
    let library = Library::scan(&roots);
    assert_eq!(
        library.list().iter().filter(|it| it.found.path_on_disk().is_some()).count(),
        ids.len()
    );
    assert!(
        ids.iter().all(|id| library.get(id).unwrap().load(Depth::Headers, &library).pack.is_some())
    );
    let packs = ids
        .iter()
        .map(|id| library.load(&PackKey::Id(id.clone())).unwrap().usable().unwrap())
        .collect();
    ids.iter().for_each(|id| drop(crate::library::uninstall(id.as_str(), &roots).unwrap()));
    assert!(ids.iter().all(|id| !roots.own.join(id.as_str()).exists()));
    packs
}
