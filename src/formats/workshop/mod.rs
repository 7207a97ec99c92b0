//! Desktop Pet Studio's workshop packages: a pose, a full pet, or care content.

mod export;
mod guide;
mod movement;
mod panels;
mod pet;
mod pose;
mod recognition;

use std::path::Path;

use self::recognition::is_bare_config;
pub use self::{
    export::workshop_package,
    recognition::{recognise, recognise_lone},
};
use super::{
    Contents, Import,
    common::{assets::Assets, care},
};
use crate::{
    base::language::t,
    pack::About,
    syntax::json::{Document, Field},
};

pub const MANIFEST: &str = "desktop_pet_studio_workshop.json";

const MANIFEST_KEYS: [&str; 12] = [
    "id",
    "title",
    "name",
    "type",
    "config_path",
    "cover_path",
    "pose",
    "animation_paths",
    "bubble_texts",
    "sound_path",
    "ai_asset_prompts",
    "description",
];

#[derive(Clone, Copy, PartialEq)]
enum PackageKind {
    Pose,
    Pet,
    Care,
}

const KINDS: [(&str, PackageKind); 3] =
    [("pose", PackageKind::Pose), ("pet", PackageKind::Pet), ("care", PackageKind::Care)];

pub(super) fn import(import: &Import, about: &mut About) -> Option<Contents> {
    let document = Document::read(import.source, import.manifest, import.report)?;
    let root = document.root();
    read_about(&root, import, about);
    let assets = Assets::new(import);
    assets.take_along(MANIFEST, import.manifest);
    let mut contents = if is_bare_config(&root) {
        pet::read(&root, &about.name, &assets)
    } else {
        root.warn_of_misspelt(&MANIFEST_KEYS);
        match root.get("type").required(&t!("workshop-add-type")).choice(&KINDS)? {
            PackageKind::Pose => pet::of_one_pose(&root, &about.name, &assets).into(),
            PackageKind::Care => Contents {
                care: Some(care::read(&root, "care_events", &assets)),
                ..Contents::default()
            },
            PackageKind::Pet => {
                let path =
                    assets.path_in(&root.get("config_path").required(&t!("workshop-add-config")));
                if root.get("config_path").is_word("") {
                    root.get("config_path").reject(t!("workshop-blank-config"));
                }
                let config = Document::read(import.source, path.as_ref()?, import.report)?;
                assets.also_look_beside(&path?);
                pet::read(&config.root(), &about.name, &assets)
            }
        }
    };
    let prompts = guide::read(&root.get("ai_asset_prompts"));
    if !prompts.is_empty() {
        contents.guide.prompts = prompts;
    }
    contents.cover = assets.cover(&root.get("cover_path"));
    Some(contents)
}

fn read_about(root: &Field, import: &Import, about: &mut About) {
    let label = |key, limit| root.get(key).lenient().label(limit);
    let file_name = || Some(Path::new(import.manifest).file_stem()?.to_string_lossy().into_owned());
    let name = (["title", "name", "pet_name"].into_iter().find_map(|key| label(key, 80)))
        .or_else(|| file_name().filter(|_| import.is_lone));
    about.name = name.unwrap_or_else(|| about.name.clone());
    (about.author, about.license, about.description) =
        (label("author", 200), label("license", 200), label("description", 1000));
}
