//! The saved pets' packs are loaded before the library has been read through.

use std::{sync::mpsc, time::Duration};

use serde_json::json;

use super::{
    fixtures::{statue, write_pal},
    model_fixtures::{write_manifest, write_model},
};
use crate::{
    library::{LoaderEvent, PackLoader, PackLoaderSetup},
    pack::{PackId, PackKey},
    settings::Home,
};

/// The names of the versions of a pack that are told of before the library is known whole.
fn told_at_first(id: &str, install: impl FnOnce(&std::path::Path)) -> Vec<String> {
    let folder = tempfile::tempdir().unwrap();
    install(&folder.path().join("packs"));
    let (sender, news) = mpsc::channel();
    let first = [PackKey::Id(PackId::from_name(id))].into();
    let setup = PackLoaderSetup::of(&Home::at(folder.path()));
    let _loader = PackLoader::start(setup, first, move |it| drop(sender.send(it)));
    let name = || match news.recv_timeout(Duration::from_secs(60)).unwrap() {
        LoaderEvent::Loaded(_, active_pack) => Some(active_pack.pack.unwrap().name.clone()),
        _ => None,
    };
    std::iter::from_fn(name).collect()
}

#[test]
fn a_built_in_or_a_pack_in_the_folder_of_its_id_comes_at_once() {
    assert_eq!(told_at_first("cat", |_| {}), ["Cat"]);
    assert_eq!(told_at_first("cat", |it| write_pal(&it.join("cat"), &statue("cat"))), ["Block"]);
}

#[test]
fn a_replacement_in_a_folder_of_another_name_takes_over() {
    let told = told_at_first("cat", |it| write_pal(&it.join("mine"), &statue("cat")));
    assert_eq!(told, ["Cat", "Block"]);
}

#[test]
fn one_that_builds_on_another_waits_for_the_library() {
    let told = told_at_first("child", |packs| {
        write_model(&packs.join("parent"), json!({}));
        write_manifest(&packs.join("child"), &json!({"name": "Child", "extends": "parent"}));
    });
    assert!(told.is_empty(), "{told:?}");
}
