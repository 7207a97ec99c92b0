//! A glTF's nodes as a skeleton, parents first.

use std::ops::Range;

use bevy::{
    math::{Affine3A, Mat4, Vec3, Vec4},
    transform::components::Transform,
};
use gltf::json::{Index, Node, Root};

use super::{Result, damaged, get, limit, require};
use crate::{
    base::language::{Phrase, phrase, t},
    rig::{Bone, Skeleton, animation::unit_rotation, posing::decomposed},
};

const MAX_NODES: usize = 4096;

pub(super) struct Nodes<'a> {
    pub skeleton: Skeleton,
    /// The node of each bone, and whether it is in the scene that shows.
    pub originals: Vec<(&'a Node, bool)>,
    /// Each bone's part of a pose's morph weights.
    pub morph_weights: Vec<Range<usize>>,
    bones: Vec<Option<Bone>>,
}

impl Nodes<'_> {
    pub fn bone(&self, node: Index<Node>) -> Result<Bone> {
        self.bone_at(node.value()).ok_or_else(|| damaged(phrase!("gltf-cause-no-node")))
    }

    /// The bone that an entry of an extension names as its `node`.
    pub fn bone_in(&self, entry: &serde_json::Value) -> Option<Bone> {
        self.bone_at(super::values::index(&entry["node"])?)
    }

    pub fn bone_at(&self, node: usize) -> Option<Bone> {
        self.bones.get(node).copied().flatten()
    }
}

pub(super) fn read(root: &Root) -> Result<Nodes<'_>> {
    const CIRCULAR: Phrase = phrase!("gltf-cause-circular");
    let count = root.nodes.len();
    limit(count, MAX_NODES, |most| t!("gltf-too-many-nodes", most))?;
    let children = || root.nodes.iter().flat_map(|node| node.children.iter().flatten());
    let mut is_child = vec![false; count];
    for child in children() {
        get(root, *child)?;
        require(!std::mem::replace(&mut is_child[child.value()], true), CIRCULAR)?;
    }
    // Exporters leave spare scenes that hold nothing.
    let named = root.scene.and_then(|it| root.scenes.get(it.value()));
    let scene = named.into_iter().chain(&root.scenes).find(|it| !it.nodes.is_empty());
    let is_shown = |node| scene.is_none_or(|it| it.nodes.iter().any(|top| top.value() == node));

    let mut nodes = Nodes {
        skeleton: Skeleton::default(),
        originals: Vec::new(),
        morph_weights: vec![0..0; count],
        bones: vec![None; count],
    };
    let tops = (0..count).rev().filter(|node| !is_child[*node]);
    let mut waiting: Vec<_> = tops.map(|node| (node, None, is_shown(node))).collect();
    while let Some((index, parent, is_shown)) = waiting.pop() {
        let (node, bone) = (&root.nodes[index], nodes.originals.len());
        let local = local_of(node);
        require(local.is_finite(), phrase!("gltf-cause-node-place"))?;
        nodes.bones[index] = Some(bone);
        nodes.originals.push((node, is_shown));
        nodes.skeleton.names.push(node.name.clone().unwrap_or_else(|| format!("node{index}")));
        nodes.skeleton.parents.push(parent);
        nodes.skeleton.rest.locals.push(local);
        let children = node.children.iter().flatten().rev();
        waiting.extend(children.map(|child| (child.value(), Some(bone), is_shown)));
    }
    require(nodes.originals.len() == count, CIRCULAR)?;
    Ok(nodes)
}

fn local_of(node: &Node) -> Transform {
    match node.matrix {
        Some(matrix) => decomposed(Affine3A::from_mat4(Mat4::from_cols_array(&matrix))),
        None => Transform {
            translation: node.translation.map_or(Vec3::ZERO, Vec3::from),
            rotation: unit_rotation(node.rotation.map_or(Vec4::W, |it| it.0.into())),
            scale: node.scale.map_or(Vec3::ONE, Vec3::from),
        },
    }
}
