//! A `model.json` for a glTF that has none, guessed from the names of its clips and bones.

use serde_json::{Map, Value, json};

use super::{MANIFEST, clips::unprefixed, gltf_name, origin::read_gltf};
use crate::{
    formats::{Addition, Import},
    pack::PackId,
    rig::{Bone, Skeleton},
    source::{MIB, Source},
};

const HEIGHT_METRES: f64 = 0.35;
const MAX_CLIPS: usize = 64;

/// Each of our clips, and the words that a glTF's name for it may hold, the likeliest first.
const CLIP_WORDS: [(&str, &[&str]); 16] = [
    ("sitdown", &["sitdown"]),
    ("standup", &["standup"]),
    ("liedown", &["liedown", "laydown"]),
    ("idle", &["idle", "stand", "survey", "breath", "wait"]),
    ("walk", &["walk", "trot", "run", "gallop", "move", "fly", "swim"]),
    ("sit", &["sit"]),
    ("lie", &["lie", "lying", "lay"]),
    ("sleep", &["sleep"]),
    ("purr", &["purr", "happy", "wag"]),
    ("dangle", &["dangle", "hang", "carried"]),
    ("fall", &["fall"]),
    ("land", &["land"]),
    ("startle", &["startle", "hit", "flinch", "scare"]),
    ("groom", &["groom", "lick"]),
    ("stretch", &["stretch"]),
    ("shake", &["shake"]),
];
/// Other clips with these words become idle actions. The rest, such as a death, play only on request.
const PASTIME_WORDS: [&str; 8] =
    ["idle", "eat", "sniff", "look", "bark", "scratch", "yawn", "graze"];

pub fn manifest_for(source: &Source, file: &str, import: &Import) -> Option<String> {
    let (asset, files) = read_gltf(source, file, &|_, _| {})
        .map_err(|error| import.report.error(file, "", error))
        .ok()?;
    if asset.animations.is_empty() {
        import.report.error(file, "", "it has no animation; export it with an idle and a walk");
        return None;
    }
    let mut names: Vec<&str> = Vec::new();
    for name in asset.animations.iter().map(|it| unprefixed(&it.name)).take(MAX_CLIPS) {
        names.extend((!names.contains(&name)).then_some(name));
    }
    let (clips, actions) = clips_of(names);
    let manifest = json!({
        "name": gltf_name(source, file), "kind": "gltf", "src": file, "height": HEIGHT_METRES,
        "feet": feet_of(&asset.skeleton), "zones": zones_of(&asset.skeleton),
        "clips": clips, "species": {"actions": actions},
    });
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

/// The lowercase words of `Idle_HitReact2`: idle, hit, react.
fn words_of(name: &str) -> Vec<String> {
    let mut spaced = String::new();
    for (letter, before) in name.chars().zip(std::iter::once(' ').chain(name.chars())) {
        if letter.is_uppercase() && before.is_lowercase() {
            spaced.push(' ');
        }
        spaced.extend(letter.to_lowercase().map(|it| if it.is_alphabetic() { it } else { ' ' }));
    }
    spaced.split_whitespace().map(str::to_owned).collect()
}

/// Whether a word of `name`, perhaps with those after it, starts with `word`.
fn mentions(name: &str, word: &str) -> bool {
    let words = words_of(name);
    (0..words.len()).any(|first| words[first..].concat().starts_with(word))
}

fn clips_of(mut unused: Vec<&str>) -> (Map<String, Value>, Map<String, Value>) {
    let (first, mut clips, mut actions) = (unused[0], Map::new(), Map::new());
    for (ours, words) in CLIP_WORDS {
        let shortest_with = |word: &&str| {
            unused.iter().copied().filter(|it| mentions(it, word)).min_by_key(|it| it.len())
        };
        if let Some(theirs) = words.iter().find_map(shortest_with) {
            unused.retain(|it| *it != theirs);
            clips.insert(ours.to_owned(), json!(theirs));
        }
    }
    let walk =
        clips.entry("walk").or_insert_with(|| json!(unused.first().unwrap_or(&first))).clone();
    unused.retain(|it| walk != *it);
    clips.entry("idle").or_insert(json!({"clip": walk, "hold": 0}));
    if let Some(dangle) = clips.get_mut("dangle") {
        *dangle = json!({"clip": dangle, "hang": true});
    }
    if clips.contains_key("sitdown") {
        clips.entry("standup").or_insert(json!({"reverse": "sitdown"}));
    }
    for theirs in unused {
        let name = PackId::from_name(theirs).to_string().replace('-', "_");
        if clips.contains_key(&name) {
            continue;
        }
        let opens_with =
            |word: &&str| words_of(theirs).first().is_some_and(|it| it.starts_with(word));
        if PASTIME_WORDS.iter().any(opens_with) && !mentions(theirs, "hit") {
            actions.insert(name.clone(), json!({"pose": "stand", "weight": 1, "cooldown": 30}));
        }
        clips.insert(name, json!({"clip": theirs, "fps": 12}));
    }
    (clips, actions)
}

/// The ends of the limbs that reach the floor.
fn feet_of(skeleton: &Skeleton) -> Vec<&str> {
    let worlds = skeleton.worlds(&skeleton.rest);
    let height = |bone: Bone| worlds[bone].translation.y;
    let says =
        |bone: Bone, words: &[&str]| words.iter().any(|word| mentions(&skeleton.names[bone], word));
    let is_helper =
        |bone| skeleton.ancestors(bone).chain([bone]).any(|it| says(it, &["ik", "pole", "target"]));
    let ends: Vec<Bone> = (0..worlds.len())
        .filter(|bone| says(*bone, &["foot", "paw", "toe", "hand", "leg", "hoof"]))
        .filter(|bone| skeleton.children(*bone).next().is_none() && !is_helper(*bone))
        .collect();
    let lowest = ends.iter().map(|bone| height(*bone)).fold(f32::MAX, f32::min);
    let highest = (0..worlds.len()).map(height).fold(lowest, f32::max);
    let low = ends.into_iter().filter(|bone| height(*bone) <= lowest + (highest - lowest) * 0.2);
    low.take(4).map(|bone| skeleton.names[bone].as_str()).collect()
}

fn zones_of(skeleton: &Skeleton) -> Map<String, Value> {
    let zones =
        [("scruff", &["neck"][..]), ("head", &["head"]), ("back", &["spine", "torso", "back"])];
    let bone_for = |words: &[&str]| {
        words.iter().find_map(|word| skeleton.names.iter().find(|it| mentions(it, word)))
    };
    zones
        .into_iter()
        .filter_map(|(zone, words)| Some((zone.to_owned(), json!(bone_for(words)?))))
        .collect()
}
