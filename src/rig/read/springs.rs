//! The spring bones of either version of VRM. What is damaged stays stiff.

use bevy::math::Vec3;
use gltf::json::Index;
use serde_json::Value;

use super::nodes::Nodes;
use crate::rig::{
    Bone,
    springs::{Capsule, SpringJoint, Springs},
};

const MAX_COLLIDERS: usize = 256;
/// In 0.x, the last bone of a chain reaches this far on.
const LAST_BONE_METRES: f32 = 0.07;

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten().take(4096)
}

fn index(value: &Value) -> Option<usize> {
    value.as_u64()?.try_into().ok()
}

fn amount(value: &Value, usual: f32) -> f32 {
    value.as_f64().map_or(usual, |it| it.clamp(-1e3, 1e3) as f32)
}

/// 0.x names the axes, and has z the other way.
fn vector(value: &Value, usual: Vec3) -> Vec3 {
    match value {
        Value::Array(_) => [0, 1, 2].map(|it| amount(&value[it], 0.0)).into(),
        Value::Object(_) => {
            Vec3::from(["x", "y", "z"].map(|it| amount(&value[it], 0.0)))
                * Vec3::new(1.0, 1.0, -1.0)
        }
        _ => usual,
    }
}

pub fn read(extensions: &Value, nodes: &Nodes) -> Springs {
    let (skeleton, mut springs) = (&nodes.skeleton, Springs::default());
    let bone_of = |node: &Value| nodes.bone(Index::new(node.as_u64()?.try_into().ok()?)).ok();
    let (old, new) = (&extensions["VRM"]["secondaryAnimation"], &extensions["VRMC_springBone"]);
    let mut add_capsule = |node: &Value, shape: &Value| {
        let offset = vector(&shape["offset"], Vec3::ZERO);
        let capsule = Capsule {
            bone: bone_of(node)?,
            ends: [offset, vector(&shape["tail"], offset)],
            radius: amount(&shape["radius"], 0.0),
        };
        (springs.colliders.len() < MAX_COLLIDERS).then(|| springs.colliders.push(capsule))?;
        Some(springs.colliders.len() - 1)
    };
    let listed = Vec::from_iter(items(&new["colliders"]).map(|it| {
        add_capsule(&it["node"], it["shape"].get("sphere").or(it["shape"].get("capsule"))?)
    }));
    let new_groups = items(&new["colliderGroups"]).map(|group| {
        items(&group["colliders"]).filter_map(|it| *listed.get(index(it)?)?).collect()
    });
    let old_groups = items(&old["colliderGroups"]).map(|group| {
        items(&group["colliders"]).filter_map(|it| add_capsule(&group["node"], it)).collect()
    });
    let groups: Vec<Vec<usize>> = new_groups.chain(old_groups).collect();

    let mut joints: Vec<Option<SpringJoint>> = vec![None; skeleton.names.len()];
    let mut add_joint = |bone: Bone, tail: Vec3, settings: &Value, chain: &Value| {
        let colliders =
            items(&chain["colliderGroups"]).filter_map(|it| groups.get(index(it)?)).flatten();
        joints[bone].get_or_insert_with(|| SpringJoint {
            bone,
            tail,
            stiffness: amount(settings.get("stiffness").unwrap_or(&settings["stiffiness"]), 1.0),
            drag: amount(&settings["dragForce"], 0.5).clamp(0.0, 1.0),
            gravity: vector(&settings["gravityDir"], Vec3::NEG_Y)
                * amount(&settings["gravityPower"], 0.0),
            radius: amount(&settings["hitRadius"], 0.0),
            colliders: colliders.copied().take(MAX_COLLIDERS).collect(),
        });
    };
    let worlds = skeleton.worlds(&skeleton.rest);
    let seen_from = |bone: Bone, other: Bone| {
        worlds[bone].inverse().transform_point3(worlds[other].translation.into())
    };
    for chain in items(&new["springs"]) {
        for (settings, next) in items(&chain["joints"]).zip(items(&chain["joints"]).skip(1)) {
            if let Some((bone, tail)) = bone_of(&settings["node"]).zip(bone_of(&next["node"])) {
                add_joint(bone, seen_from(bone, tail), settings, chain);
            }
        }
    }
    for chain in items(&old["boneGroups"]).take(MAX_COLLIDERS) {
        let mut swings = vec![false; worlds.len()];
        items(&chain["bones"]).filter_map(bone_of).for_each(|root| swings[root] = true);
        for (bone, parent) in skeleton.parents.iter().enumerate() {
            swings[bone] |= parent.is_some_and(|it| swings[it]);
            let Some(parent) = parent.filter(|_| swings[bone]) else { continue };
            let onward = -seen_from(bone, parent).normalize_or_zero() * LAST_BONE_METRES;
            add_joint(
                bone,
                skeleton.children(bone).next().map_or(onward, |it| seen_from(bone, it)),
                chain,
                chain,
            );
        }
    }
    springs.joints = joints
        .into_iter()
        .flatten()
        .filter(|it| it.tail.is_finite() && it.tail != Vec3::ZERO)
        .collect();
    springs
}
