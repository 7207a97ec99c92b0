//! Tells a workshop package from other JSON.

use std::path::Path;

use super::MANIFEST;
use crate::{
    base::encoding,
    formats::{Format, Manifest, file_named},
    pack::PackId,
    source::{Entry, Source},
    syntax::{
        Report,
        json::{Document, Field, MAX_MANIFEST_BYTES},
    },
};

/// No other program's JSON has these at the top.
const TELLING_KEYS: [&str; 6] = [
    "shop_items",
    "work_jobs",
    "care_events",
    "mood_bubble_rules",
    "animation_paths",
    "assets_mode",
];

pub fn recognise(source: &Source, entries: &[Entry], folder_name: &str) -> Option<Manifest> {
    let (file, unheard) = (file_named(entries, MANIFEST)?, Report::default());
    let id = Document::read(source, file, &unheard).map(|it| id_in(&it.root(), folder_name));
    Some(Manifest::new(Format::Workshop, file, id))
}

/// A manifest of any name that shares its folder with others, or a pet's config with no manifest.
pub fn recognise_lone(source: &Source, file: &str) -> Option<Manifest> {
    let path = Path::new(file);
    path.extension().filter(|it| it.eq_ignore_ascii_case("json"))?;
    let bytes = source.read(file, MAX_MANIFEST_BYTES).ok()?;
    let (unheard, typed) = (Report::default(), encoding::decode(&bytes).to_lowercase());
    let mentions_a_key = TELLING_KEYS.iter().any(|key| typed.contains(key));
    // Most JSON files are something else, and need no parsing to tell.
    if !mentions_a_key && !typed.contains("type") {
        return None;
    }
    let lone = Manifest { is_lone: true, ..Manifest::new(Format::Workshop, file, None) };
    // One with a slip in it must still be found, to be told of the slip.
    let Some(document) = Document::parse(&bytes, file, &unheard) else {
        return (mentions_a_key || typed.contains("single_pose") || typed.contains("full_pet"))
            .then_some(lone);
    };
    let root = document.root();
    let has = |key: &str| root.get(key).is_present();
    let is_ours = root.get("type").is_word("care")
        || root.get("type").is_word("pose") && has("pose")
        || root.get("type").is_word("pet") && (has("config_path") || has("content_kind"))
        || root.get("pose").get("animation_paths").is_present()
        || TELLING_KEYS.into_iter().any(has)
        || is_bare_config(&root);
    is_ours.then(|| Manifest {
        id: Some(id_in(&root, &path.file_stem().unwrap_or_default().to_string_lossy())),
        claims: root
            .get("config_path")
            .text()
            .and_then(|typed| source.find(&typed).ok())
            .filter(|it| it != file)
            .into_iter()
            .collect(),
        ..lone
    })
}

pub fn is_bare_config(root: &Field) -> bool {
    let poses = root.get("poses");
    let has_art = |(_, pose): &(&str, Field)| pose.get("animation_paths").is_present();
    !root.get("type").is_present()
        && poses.is_object()
        && poses.members().unwrap_or_default().iter().any(has_art)
}

fn id_in(root: &Field, otherwise: &str) -> PackId {
    let typed = root.get("id").label(200).or_else(|| root.get("pet_name").label(200));
    PackId::from_name(typed.as_deref().unwrap_or(otherwise))
}
