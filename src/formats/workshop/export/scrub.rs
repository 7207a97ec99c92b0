//! Takes out of a package what belongs to one player.
//!
//! The format's names for most of it are unpublished, so keys go by the words in them.

use serde_json::Value;

const PROFILE_KEYS: [&str; 3] = ["source", "source_id", "last_triggered_at"];
const SECRET_WORDS: [&str; 9] = [
    "token",
    "oauth",
    "secret",
    "password",
    "credential",
    "apikey",
    "streamkey",
    "cookie",
    "google",
];
/// The keys in these are their author's own names for things.
const NAMED_COLLECTIONS: [&str; 2] = ["poses", "inventory"];
/// What a pet says is no path, however it begins.
const SPOKEN_KEYS: [&str; 2] = ["bubble_texts", "text"];

pub fn scrub(value: &mut Value) {
    scrub_under("", value);
}

fn scrub_under(parent: &str, value: &mut Value) {
    match value {
        Value::Array(items) if !SPOKEN_KEYS.contains(&parent) => {
            items.retain(|item| !item.as_str().is_some_and(is_absolute_path));
            items.iter_mut().for_each(|item| scrub_under("", item));
        }
        Value::Object(members) => {
            let has_own_names = NAMED_COLLECTIONS.contains(&parent);
            members.retain(|key, member| {
                let key = key.trim().to_lowercase();
                scrub_under(&key, member);
                let is_path = !SPOKEN_KEYS.contains(&key.as_str())
                    && member.as_str().is_some_and(is_absolute_path);
                !is_path && !is_absolute_path(&key) && (has_own_names || !is_personal(&key, member))
            });
        }
        _ => {}
    }
}

fn is_personal(key: &str, value: &Value) -> bool {
    let bare = key.replace(['_', '-', ' '], "");
    // A switch or a count gives nothing away, and `twitch_trigger` has switches for subscriptions.
    let holds_data = !value.is_boolean() && !value.is_number();
    PROFILE_KEYS.contains(&key)
        || holds_data
            && (bare.contains("subscri") || SECRET_WORDS.iter().any(|it| bare.contains(it)))
}

fn is_absolute_path(text: &str) -> bool {
    let text = text.trim();
    let has_drive =
        matches!(text.as_bytes(), [letter, b':', b'/' | b'\\', ..] if letter.is_ascii_alphabetic());
    // A prompt may begin with a command, such as "/imagine a cat".
    let is_rooted = text.strip_prefix('/').is_some_and(|rest| match rest.split_once(' ') {
        Some((first_word, _)) => first_word.contains('/'),
        None => !rest.is_empty(),
    });
    let starts = ["\\\\", "~/", "~\\", "file:", "%appdata%", "%userprofile%", "%localappdata%"];
    has_drive || is_rooted || starts.iter().any(|start| text.to_lowercase().starts_with(start))
}
