//! The animations that Jacky knows: their folders and what stands in for each.

use std::collections::BTreeMap;

use crate::source::Entry;

pub const IDLE: &str = "idle";

/// Folder, animation, and its direct fallbacks in order.
// Not translated: the names of a skin's folders.
pub const ANIMATIONS: &[(&str, &str, &[&str])] = &[
    ("Idle", IDLE, &[]),
    ("Idle2", "idle2", &[IDLE]),
    ("Idle Blinking", "idle_blink", &[IDLE]),
    ("Talk", "talk", &["idle_blink"]),
    ("Walking", "walk", &[IDLE]),
    ("Running", "run", &["walk", IDLE]),
    ("Hurt", "hurt", &[IDLE]),
    ("Drag", "drag", &["hurt", IDLE]),
    ("Kicking", "kick", &[IDLE]),
    ("Happy", "happy", &["kick"]),
    ("Happy2", "happy2", &["happy"]),
    ("Dying", "dying", &["hurt", IDLE]),
    ("Falling Down", "falling", &["hurt", IDLE]),
    ("Jump Loop", "jump_loop", &["falling", "hurt"]),
    ("Shooting", "shooting", &["slashing", "kick"]),
    ("Slashing", "slashing", &[]),
    ("Eating", "eating", &["happy"]),
    ("Eating2", "eating2", &["eating"]),
    ("Eating3", "eating3", &["eating"]),
    ("Dance", "dance", &["happy"]),
    ("Dance2", "dance2", &["dance"]),
    ("Dance3", "dance3", &["dance"]),
    ("Dance4", "dance4", &["dance"]),
    ("Getting Pet", "getting_pet", &["happy"]),
    ("Getting Pet2", "getting_pet2", &["getting_pet"]),
    ("Getting Pet3", "getting_pet3", &["getting_pet"]),
    ("Peeking", "peeking", &[IDLE]),
    ("Sleeping", "sleeping", &[IDLE]),
    ("Taking Notes", "taking_notes", &["talk"]),
    ("Error", "error", &["hurt", IDLE]),
    ("Taking Picture", "taking_picture", &[IDLE]),
    ("Rocking", "rocking", &["happy", "kick", IDLE]),
    ("Confused", "confused", &["idle_blink", IDLE]),
    ("Dizzy", "dizzy", &["hurt", IDLE]),
    ("Thinking", "thinking", &["idle_blink", IDLE]),
    ("Loading", "loading", &["idle_blink", IDLE]),
    ("Typing", "typing", &["talk"]),
    ("Typing2", "typing2", &["typing"]),
    ("Alerting", "alerting", &["talk"]),
    ("Sad", "sad", &[IDLE]),
    ("Sad2", "sad2", &["sad"]),
    ("Sad3", "sad3", &["sad"]),
];

pub fn fallbacks() -> BTreeMap<String, Vec<String>> {
    let owned = |names: &[&str]| names.iter().map(|name| (*name).to_owned()).collect();
    ANIMATIONS.iter().map(|(_, name, others)| ((*name).to_owned(), owned(others))).collect()
}

/// Whether a folder or a file is named as only a skin's would be.
pub fn is_known_entry(entry: &Entry) -> bool {
    if entry.is_folder {
        ["Idle", "Walking"].iter().any(|folder| folder.eq_ignore_ascii_case(&entry.name))
    } else {
        flat_animation(&entry.name).is_some_and(|name| name == IDLE)
    }
}

/// The animation of a file named `<animation>_<n>.png`.
pub fn flat_animation(file: &str) -> Option<String> {
    let file = file.to_lowercase();
    let (name, number) = file.strip_suffix(".png")?.rsplit_once('_')?;
    number.parse::<u32>().is_ok().then(|| name.to_owned())
}
