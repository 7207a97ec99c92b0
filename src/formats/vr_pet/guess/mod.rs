//! A `model.json` for a glTF that has none, guessed from the names and the movements of its clips and bones.

mod body;
pub(super) mod clips;
mod humanoid;

use serde_json::json;

use super::{MANIFEST, gltf_name, origin::read_gltf};
use crate::{
    base::language::t,
    formats::{Addition, Import, common::roles::words_of},
    source::{MIB, Source},
};

const HEIGHT_METRES: f64 = 0.35;

pub fn manifest_for(source: &Source, file: &str, import: &Import) -> Option<String> {
    let (asset, files) = read_gltf(source, file, &|_, _| {})
        .map_err(|error| import.report.error(file, "", error))
        .ok()?;
    if asset.animations.is_empty() {
        import.report.error(file, "", t!("model-not-animated"));
        return None;
    }
    let clips::Guess { clips, actions, idle, walk } = clips::guess(&asset);
    let (feet, turn_degrees) = body::feet_and_turn(&asset, idle, walk, HEIGHT_METRES as f32);
    let mut manifest = json!({
        "name": gltf_name(source, file), "kind": "gltf", "src": file, "height": HEIGHT_METRES,
        "feet": feet, "zones": body::zones(&asset.skeleton),
        "clips": clips, "species": {"actions": actions},
    });
    if turn_degrees != 0 {
        manifest["turn"] = turn_degrees.into();
    }
    let spare = body::spare_accessories(&asset);
    if !spare.is_empty() {
        manifest["hide"] = spare.into();
    }
    if let Some(bones) = &asset.humanoid {
        humanoid::complete(&mut manifest, &asset, bones);
    }
    if let Some(name) = asset.avatar.as_ref().and_then(|it| super::avatar::name(&it.meta)) {
        manifest["name"] = name.into();
    }
    let manifest = format!("{manifest:#}\n");
    if import.manifest == file {
        let mut ties = import.ties.borrow_mut();
        ties.watched.extend(
            files.iter().filter(|_| source.is_folder()).map(|it| source.location().join(it)),
        );
        let entries = source.list("").unwrap_or_default().into_iter().filter(|it| !it.is_folder);
        let is_licence =
            |name: &String| ["license", "licence", "copying"].iter().any(|it| mentions(name, it));
        let licences =
            entries.map(|it| it.name).filter(is_licence).filter(|it| source.read(it, MIB).is_ok());
        let copy = |file: String| (file.clone(), Addition::Copy(source.clone(), file));
        ties.additions.extend(files.into_iter().chain(licences).map(copy));
        ties.additions.push((MANIFEST.to_owned(), Addition::Text(manifest.clone())));
    }
    Some(manifest)
}

/// Whether a word of `name`, perhaps with those after it, starts with `word`.
fn mentions(name: &str, word: &str) -> bool {
    let words = words_of(name);
    (0..words.len()).any(|first| words[first..].concat().starts_with(word))
}
