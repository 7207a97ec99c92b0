//! Which bones are feet, which way the model faces, and what it need not carry.

use bevy::math::Vec3;
use serde_json::{Map, Value, json};

use super::mentions;
use crate::rig::{Asset, Bone, Skeleton};

/// Of the model's height: how high a sole's joint may be, and how far ahead a nose must be to tell.
const SOLE_SHARE: f32 = 0.2;
const AHEAD_SHARE: f32 = 0.15;
/// A walk that measures slower than this was not measured by its soles.
const SLOWEST_METRES_PER_SECOND: f32 = 0.04;

fn says(skeleton: &Skeleton, bone: Bone, words: &[&str]) -> bool {
    words.iter().any(|word| mentions(&skeleton.names[bone], word))
}

/// The ends of the limbs that carry its walk, and the degrees that turn it to face forward.
pub fn feet_and_turn(
    asset: &Asset,
    idle: usize,
    walk: usize,
    height_metres: f32,
) -> (Vec<&str>, i32) {
    let (skeleton, places, (min, max)) =
        (&asset.skeleton, asset.places(idle, 0.0), asset.bounds(idle, 0.0));
    let (height, bones) = (max.y - min.y, || 0..places.len());
    let is_helper = |bone| {
        skeleton.ancestors(bone).chain([bone]).any(|it| says(skeleton, it, &["pole", "target"]))
    };
    // A rigid leg's own joint is at its top, however it is named.
    let is_rigid_leg =
        |bone| says(skeleton, bone, &["leg"]) && asset.mesh.parts.iter().any(|it| it.node == bone);
    let ends =
        bones().filter(|it| says(skeleton, *it, &["foot", "paw", "toe", "hand", "leg", "hoof"]));
    let ends = ends.filter(|it| {
        skeleton.children(*it).next().is_none() && !is_helper(*it) && !is_rigid_leg(*it)
    });
    let mut feet = Vec::from_iter(ends.filter(|it| places[*it].y <= min.y + height * SOLE_SHARE));
    // Bones for inverse kinematics serve where nothing else does.
    let is_control = |bone: &Bone| {
        skeleton.ancestors(*bone).chain([*bone]).any(|it| says(skeleton, it, &["ik"]))
    };
    if !feet.iter().all(is_control) {
        feet.retain(|it| !is_control(it));
    }
    feet.truncate(4);

    let velocity = asset.walk_velocity(walk, &feet) * height_metres / height;
    let does_walk = velocity.length() >= SLOWEST_METRES_PER_SECOND;
    let toward = |word: &str, sign: f32| {
        let place = places[bones().find(|it| says(skeleton, *it, &[word]))?];
        Some((place - min.midpoint(max)).with_y(0.0) * sign)
            .filter(|it| it.length() > height * AHEAD_SHARE)
    };
    let face =
        [("nose", 1.0), ("snout", 1.0), ("beak", 1.0), ("jaw", 1.0), ("head", 1.0), ("tail", -1.0)];
    let ahead = face
        .into_iter()
        .find_map(|(word, sign)| toward(word, sign))
        .or(does_walk.then_some(velocity))
        .unwrap_or(Vec3::Z);
    let quarters = (-ahead.x.atan2(ahead.z).to_degrees() / 90.0).round() as i32;
    let names = feet.into_iter().filter(|_| does_walk).map(|it| skeleton.names[it].as_str());
    (names.collect(), if quarters == -2 { 180 } else { quarters * 90 })
}

/// A game's character holds every sword and shield at once, for the game to choose among. Each hand keeps its first.
pub fn spare_accessories(asset: &Asset) -> Vec<&str> {
    let skeleton = &asset.skeleton;
    let is_rigid =
        |bone: &Bone| asset.mesh.parts.iter().any(|it| it.node == *bone && !it.is_skinned);
    let is_slot = |bone: &Bone| {
        ["slot", "socket", "weapon"]
            .iter()
            .any(|it| skeleton.names[*bone].to_lowercase().contains(it))
    };
    let spare = (0..skeleton.names.len())
        .filter(is_slot)
        .flat_map(|slot| skeleton.children(slot).filter(is_rigid).skip(1));
    spare
        .filter(|it| skeleton.find(&skeleton.names[*it]) == Some(*it))
        .map(|it| skeleton.names[it].as_str())
        .collect()
}

pub fn zones(skeleton: &Skeleton) -> Map<String, Value> {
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
