//! Joins every mesh of a glTF into one. A mesh without a skin hangs on its node as on one joint.

use std::collections::HashMap;

use bevy::math::{Affine3A, Mat4};
use gltf::json::{
    self, Index,
    animation::Property,
    mesh::{Primitive, Semantic},
    validation::Checked::Valid,
};

use super::{
    Data, ReadError, Result,
    expressions::FaceSpec,
    get, limit,
    materials::Materials,
    nodes::Nodes,
    primitives::{Part, read_part},
    require,
};
use crate::{
    base::language::{phrase, t},
    rig::{
        Bone, Mesh, expressions,
        mesh::{Joint, MeshPart, Morph},
    },
};

pub(super) const MAX_TRIANGLES: usize = 1_000_000;
/// Each of these is sent to the GPU at every frame.
const MAX_JOINTS: usize = 256;
/// An avatar's hair can take it past that. Its slightest joints are then merged.
const MAX_AVATAR_JOINTS: usize = 4096;
/// The renderer names one by a byte.
const MAX_MORPH_WEIGHTS: usize = 256;
/// At 16 bytes each, they fit in a buffer of any GPU.
pub(super) const MAX_MORPHED_VERTICES: usize = 8_000_000;

pub(super) fn read(
    data: &Data,
    nodes: &mut Nodes,
    palette: &mut Materials,
    face: &FaceSpec,
) -> Result<Mesh> {
    let mut whole = Mesh::default();
    let mut joint_numbers = HashMap::new();
    let most_joints = if palette.are_an_avatars() { MAX_AVATAR_JOINTS } else { MAX_JOINTS };
    for (bone, (node, is_shown)) in nodes.originals.clone().into_iter().enumerate() {
        let Some(mesh) = node.mesh.filter(|_| is_shown) else { continue };
        let binds = Vec::from_iter(face.binds.iter().filter(|it| it.mesh == mesh.value()));
        let mesh = get(data.root, mesh)?;
        let skin = node.skin.map(|skin| joints_of(skin, data, nodes)).transpose()?;
        let target_count = mesh.primitives.iter().flat_map(|it| &it.targets).map(Vec::len).max();
        let mut weights = node.weights.clone().or(mesh.weights.clone()).unwrap_or_default();
        weights.resize(target_count.unwrap_or(0), 0.0);
        let is_animated = has_animated_weights(bone, data, nodes);
        if is_animated {
            let all = &mut nodes.skeleton.rest.morph_weights;
            nodes.morph_weights[bone] = all.len()..all.len() + weights.len();
            all.extend(&weights);
            limit(all.len(), MAX_MORPH_WEIGHTS, |most| t!("gltf-too-many-morphs", most))?;
        }

        // An avatar has dozens of targets for expressions that Perch does not use.
        let is_wanted = |target: usize| {
            is_animated || weights[target] != 0.0 || binds.iter().any(|it| it.target == target)
        };
        let swaps_of =
            |primitive: &Primitive| {
                let restyles = (expressions::COUNT..).zip(&face.restyles);
                Vec::from_iter(restyles.filter(|(_, it)| {
                    primitive.material.is_some_and(|own| own.value() == it.material)
                }))
            };
        let looks = mesh.primitives.iter().flat_map(|it| {
            [None].into_iter().chain(swaps_of(it).into_iter().map(Some)).map(move |swap| (it, swap))
        });
        for (primitive, swap) in looks {
            let usage = |palette: &mut Materials| {
                let usage = palette.usage(primitive.material, data)?;
                Ok(swap.map_or(usage, |(_, restyle)| palette.restyled(usage, restyle)))
            };
            let Some(mut part) = read_part(primitive, data, || usage(palette), is_wanted)? else {
                continue;
            };
            let swap_weights = Vec::from_iter(swaps_of(primitive).iter().map(|it| it.0));
            if !swap_weights.is_empty() {
                part.separate_triangles(false);
            }
            let own = [Joint { bone, inverse_bind: Affine3A::IDENTITY }];
            let is_skinned = primitive.attributes.contains_key(&Valid(Semantic::Joints(0)));
            let skin = skin.as_deref().filter(|_| is_skinned);
            let joints = skin.unwrap_or(&own);
            let mut numbers = vec![None; joints.len()];
            for vertex in &mut part.vertices {
                if skin.is_none() {
                    (vertex.joints, vertex.weights) = ([0; 4], [1.0, 0.0, 0.0, 0.0]);
                }
                for slot in (0..4).filter(|slot| vertex.weights[*slot] > 0.0) {
                    let number = vertex.joints[slot] as usize;
                    require(number < joints.len(), phrase!("gltf-cause-no-joint"))?;
                    // Several skins often list the same joints.
                    let Joint { bone, inverse_bind } = joints[number];
                    vertex.joints[slot] = *numbers[number].get_or_insert_with(|| {
                        *joint_numbers
                            .entry((bone, inverse_bind.to_cols_array().map(f32::to_bits)))
                            .or_insert_with(|| {
                                whole.joints.push(joints[number]);
                                whole.joints.len() as u16 - 1
                            })
                    });
                    limit(whole.joints.len(), most_joints, |most| {
                        t!("gltf-too-many-joints", most)
                    })?;
                }
            }
            let joint = whole.joints[usize::from(part.vertices[0].joints[0])];
            let world =
                nodes.skeleton.world_of(joint.bone, &nodes.skeleton.rest) * joint.inverse_bind;
            if world.matrix3.determinant() < 0.0 {
                // A mirrored node would turn its triangles inside out.
                part.triangles.iter_mut().for_each(|triangle| triangle.swap(1, 2));
            }
            let first_weight = is_animated.then_some(nodes.morph_weights[bone].start);
            whole.parts.push(MeshPart {
                node: bone,
                is_skinned: skin.is_some(),
                vertex_count: part.vertices.len(),
            });
            whole.morphs.extend(part.expressions(&binds, whole.vertices.len()));
            whole.morphs.extend(part.swaps(
                &swap_weights,
                swap.map(|it| it.0),
                whole.vertices.len(),
            ));
            append(&mut whole, part, &weights, first_weight);
            limit(whole.triangles.len(), MAX_TRIANGLES, |most| {
                t!("gltf-too-many-triangles", most)
            })?;
        }
    }
    whole.merge_slightest_joints(MAX_JOINTS, &nodes.skeleton);
    let morphed = whole.vertices.len() * nodes.skeleton.rest.morph_weights.len();
    limit(morphed, MAX_MORPHED_VERTICES, |most| t!("gltf-too-many-morphed", most))?;
    if whole.triangles.is_empty() { Err(ReadError::NoMesh) } else { Ok(whole) }
}

/// Morph targets that no animation moves are applied once and for all.
fn append(whole: &mut Mesh, mut part: Part, weights: &[f32], first_weight: Option<usize>) {
    let first_vertex = whole.vertices.len();
    for (target, changes) in part.targets.into_iter().enumerate() {
        if let Some(first) = first_weight {
            whole.morphs.push(Morph { weight: first + target, first_vertex, changes });
            continue;
        }
        for (vertex, (position, normal)) in part.vertices.iter_mut().zip(changes) {
            vertex.position += position * weights[target];
            vertex.normal += normal * weights[target];
        }
    }
    let moved = |triangle: &[u32; 3]| triangle.map(|index| index + first_vertex as u32);
    whole.triangles.extend(part.triangles.iter().map(moved));
    whole.vertices.extend(part.vertices);
}

fn has_animated_weights(bone: Bone, data: &Data, nodes: &Nodes) -> bool {
    let mut channels = data.root.animations.iter().flat_map(|it| &it.channels);
    channels.any(|channel| {
        channel.target.path == Valid(Property::MorphTargetWeights)
            && nodes.bone(channel.target.node).is_ok_and(|it| it == bone)
    })
}

fn joints_of(skin: Index<json::Skin>, data: &Data, nodes: &Nodes) -> Result<Vec<Joint>> {
    let skin = get(data.root, skin)?;
    let matrices = skin.inverse_bind_matrices.map(|it| data.rows::<16>(it)).transpose()?;
    let joint = |(number, node): (usize, &Index<json::Node>)| {
        let matrix = matrices.as_ref().and_then(|it| it.get(number)).map(Mat4::from_cols_array);
        let inverse_bind = matrix.map_or(Affine3A::IDENTITY, Affine3A::from_mat4);
        Ok(Joint { bone: nodes.bone(*node)?, inverse_bind })
    };
    skin.joints.iter().enumerate().map(joint).collect()
}
