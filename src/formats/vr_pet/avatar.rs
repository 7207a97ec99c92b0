//! What is particular to VRM's files: an avatar's card and terms, and an animation as a pose to lend.

use std::sync::Arc;

use serde_json::Value;

use crate::{
    art::Art,
    base::{language::t, text},
    pack::{About, Pack, Pose, State},
    rig::AvatarCard,
};

/// The clip that shows a `.vrma` in its own pack.
pub const MOTION_CLIP: &str = "motion";

fn word(value: &Value) -> Option<String> {
    value
        .as_str()
        .map(|it| text::one_line(it, 200))
        .filter(|it| !["", "undefined"].contains(&it.as_str()))
}

fn first(meta: &Value, keys: &[&str]) -> Option<String> {
    keys.iter().find_map(|key| word(&meta[key]))
}

pub fn name(meta: &Value) -> Option<String> {
    Some(text::shorten(&first(meta, &["name", "title"])?, 80))
}

/// Fills in its author and terms, and gives its picture. One that does not say that it may be passed on is private.
pub fn read_card(AvatarCard { meta, thumbnail }: AvatarCard, about: &mut About) -> Option<Art> {
    let authors = meta["authors"].as_array().into_iter().flatten().chain([&meta["author"]]);
    about.author = word(&Vec::from_iter(authors.filter_map(word)).join(", ").into());
    about.version = first(&meta, &["version"]);
    let address = ["otherLicenseUrl", "otherPermissionUrl", "licenseUrl"]
        .iter()
        .map(|it| &meta[it])
        .find(|it| word(it).is_some());
    let named =
        first(&meta, &["licenseName"]).filter(|it| it != "Other").map(|it| it.replace('_', " "));
    // VRoid Hub writes its conditions into an address.
    let is_open = named.as_ref().map_or_else(
        || address.and_then(Value::as_str).is_some_and(|it| it.contains("redistribution=allow")),
        |it| it.starts_with("CC"),
    );
    about.license = named.or_else(|| word(address?));
    if !meta["allowRedistribution"].as_bool().unwrap_or(is_open) {
        about.is_private = true;
        about.rights.get_or_insert_with(|| t!("model-not-to-pass-on"));
    }
    Art::of_pixels(&thumbnail?).ok()
}

/// Makes the pack of a `.vrma` a pack of one pose.
pub fn offer_motion(pack: &mut Pack) {
    let has_motion = pack.body.figure.as_ref().is_some_and(|it| it.rig.motion.is_some());
    let Some(shown) = pack.state(MOTION_CLIP).filter(|_| has_motion) else { return };
    let state = Arc::new(State {
        name: pack.free_name(pack.id.as_str()),
        weight: 0.0,
        ..State::clone(shown)
    });
    pack.states.push(state.clone());
    pack.poses.push(Pose {
        label: pack.name.clone(),
        state,
        is_enabled: true,
        hotkey: None,
        lent_by: None,
    });
    pack.is_one_pose = true;
}
