//! Joins every mesh of a glTF into one. A mesh without a skin hangs on its node as on one joint.

use std::collections::HashMap;

use bevy::math::{Affine3A, Mat4, Vec2, Vec3};
use gltf::json::{
    self, Index,
    animation::Property,
    mesh::{Mode, Primitive, Semantic},
    validation::Checked::Valid,
};

use super::{
    Data, ReadError, Result, expressions::Bind, get, limit, materials::Materials, nodes::Nodes,
    require,
};
use crate::rig::{
    Bone, Mesh,
    mesh::{Joint, MeshPart, Morph, Vertex},
};

const MAX_TRIANGLES: usize = 200_000;
/// The most that every GPU can skin and morph.
const MAX_JOINTS: usize = 256;
const MAX_MORPH_WEIGHTS: usize = 256;
const MAX_MORPHED_VERTICES: usize = 4_000_000;

/// One primitive. Its vertices' joints are still those of its skin.
struct Part {
    vertices: Vec<Vertex>,
    triangles: Vec<[u32; 3]>,
    /// For each morph target, each vertex's change of position and of normal.
    targets: Vec<Vec<(Vec3, Vec3)>>,
}

pub(super) fn read(
    data: &Data,
    nodes: &mut Nodes,
    palette: &mut Materials,
    binds: &[Bind],
) -> Result<Mesh> {
    let mut whole = Mesh::default();
    let mut joint_numbers = HashMap::new();
    for (bone, (node, is_shown)) in nodes.originals.clone().into_iter().enumerate() {
        let Some(mesh) = node.mesh.filter(|_| is_shown) else { continue };
        let binds = Vec::from_iter(binds.iter().filter(|it| it.mesh == mesh.value()));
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
            limit(all.len(), MAX_MORPH_WEIGHTS, "animated morph targets")?;
        }

        for primitive in &mesh.primitives {
            let Some(mut part) = read_part(primitive, data, palette)? else { continue };
            let own = [Joint { bone, inverse_bind: Affine3A::IDENTITY }];
            let is_skinned = primitive.attributes.contains_key(&Valid(Semantic::Joints(0)));
            let (joints, skin_key) = match &skin {
                Some(joints) if is_skinned => (&joints[..], Ok(node.skin.map(|it| it.value()))),
                _ => (&own[..], Err(bone)),
            };
            for vertex in &mut part.vertices {
                if skin_key.is_err() {
                    (vertex.joints, vertex.weights) = ([0; 4], [1.0, 0.0, 0.0, 0.0]);
                }
                for slot in (0..4).filter(|slot| vertex.weights[*slot] > 0.0) {
                    let number = vertex.joints[slot] as usize;
                    require(number < joints.len(), "a vertex has a joint that its skin lacks")?;
                    vertex.joints[slot] =
                        *joint_numbers.entry((skin_key, number)).or_insert_with(|| {
                            whole.joints.push(joints[number]);
                            whole.joints.len() as u16 - 1
                        });
                    limit(whole.joints.len(), MAX_JOINTS, "joints that move skin")?;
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
                is_skinned: skin_key.is_ok(),
                vertex_count: part.vertices.len(),
            });
            whole.morphs.extend(part.expressions(&binds, whole.vertices.len()));
            append(&mut whole, part, &weights, first_weight);
            limit(whole.triangles.len(), MAX_TRIANGLES, "triangles")?;
        }
    }
    let morphed = whole.vertices.len() * nodes.skeleton.rest.morph_weights.len();
    limit(morphed, MAX_MORPHED_VERTICES, "vertices times morph targets")?;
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

/// Gives nothing for points and lines.
fn read_part(primitive: &Primitive, data: &Data, palette: &mut Materials) -> Result<Option<Part>> {
    let accessor = |semantic| primitive.attributes.get(&Valid(semantic)).copied();
    let Some(positions) = accessor(Semantic::Positions) else { return Ok(None) };
    let positions = data.rows::<3>(positions)?;
    let triangles = triangles_of(primitive, positions.len(), data)?;
    if triangles.is_empty() {
        return Ok(None);
    }
    let column = |index: Option<Index<json::Accessor>>, absent: [f32; 4]| {
        let rows = index.map_or_else(|| Ok(vec![absent; positions.len()]), |it| data.rows(it))?;
        require(rows.len() == positions.len(), "a mesh's attributes differ in length")
            .map(|()| rows)
    };
    let usage = palette.usage(primitive.material, data)?;
    let (uv_set, uv_transform) = usage.uvs.unwrap_or_default();
    let uvs = column(accessor(Semantic::TexCoords(uv_set)), [0.0; 4])?;
    let normals = column(accessor(Semantic::Normals), [0.0; 4])?;
    let tints = column(accessor(Semantic::Colors(0)), [1.0; 4])?;
    let joints = column(accessor(Semantic::Joints(0)), [0.0; 4])?;
    let weights = column(accessor(Semantic::Weights(0)), [1.0, 0.0, 0.0, 0.0])?;

    let vertex = |index: usize| {
        let (joints, weights) = strongest_first(joints[index], weights[index]);
        Vertex {
            position: positions[index].into(),
            normal: Vec3::from_slice(&normals[index]),
            uv: uv_transform.transform_point2(Vec2::from_slice(&uvs[index])),
            tint: Vec3::from_slice(&tints[index]),
            material: usage.material,
            joints,
            weights,
        }
    };
    let mut part = Part {
        vertices: (0..positions.len()).map(vertex).collect(),
        triangles,
        targets: Vec::new(),
    };
    for target in primitive.targets.iter().flatten() {
        let morphed = part.targets.len() * positions.len();
        limit(morphed, MAX_MORPHED_VERTICES, "vertices times morph targets")?;
        let changes =
            column(target.positions, [0.0; 4])?.into_iter().zip(column(target.normals, [0.0; 4])?);
        let target = changes.map(|(at, normal)| (Vec3::from_slice(&at), Vec3::from_slice(&normal)));
        part.targets.push(target.collect());
    }
    let lacks_normals = accessor(Semantic::Normals).is_none();
    let is_painted = usage.uvs.is_none() && accessor(Semantic::Colors(0)).is_some();
    let strays = |it: &Vertex| it.uv.min_element() < -0.01 || it.uv.max_element() > 1.01;
    let mut is_used = vec![false; positions.len()];
    part.triangles.iter().flatten().for_each(|index| is_used[*index as usize] = true);
    // An unused vertex would count for the height and the floor.
    if lacks_normals || is_painted || is_used.contains(&false) || part.vertices.iter().any(strays) {
        part.separate_triangles(lacks_normals);
    }
    Ok(Some(part))
}

impl Part {
    fn expressions(&self, binds: &[&Bind], first_vertex: usize) -> Vec<Morph> {
        let morph = |binds: &[&Bind]| {
            let mut changes = vec![(Vec3::ZERO, Vec3::ZERO); self.vertices.len()];
            for bind in binds {
                for (sum, change) in
                    changes.iter_mut().zip(self.targets.get(bind.target).into_iter().flatten())
                {
                    *sum = (sum.0 + change.0 * bind.weight, sum.1 + change.1 * bind.weight);
                }
            }
            Morph { weight: binds[0].expression, first_vertex, changes }
        };
        let morphs = binds.chunk_by(|a, b| a.expression == b.expression).map(morph);
        morphs.filter(|it| it.changes.iter().any(|change| change.0 != Vec3::ZERO)).collect()
    }

    /// Gives each triangle corners of its own, with one colour and with UVs in the first tile.
    fn separate_triangles(&mut self, lacks_normals: bool) {
        let corners: Vec<usize> = self.triangles.iter().flatten().map(|it| *it as usize).collect();
        self.vertices = corners.iter().map(|index| self.vertices[*index]).collect();
        for changes in &mut self.targets {
            *changes = corners.iter().map(|index| changes[*index]).collect();
        }
        self.triangles =
            (0..corners.len() as u32).step_by(3).map(|it| [it, it + 1, it + 2]).collect();
        for triangle in self.vertices.as_chunks_mut::<3>().0 {
            let [a, b, c] = *triangle;
            let flat =
                (b.position - a.position).cross(c.position - a.position).normalize_or(Vec3::Y);
            for vertex in triangle {
                vertex.normal = if lacks_normals { flat } else { vertex.normal };
                vertex.tint = (a.tint + b.tint + c.tint) / 3.0;
                vertex.uv -= ((a.uv + b.uv + c.uv) / 3.0).floor();
            }
        }
    }
}

fn triangles_of(primitive: &Primitive, vertex_count: usize, data: &Data) -> Result<Vec<[u32; 3]>> {
    limit(vertex_count, MAX_TRIANGLES * 3, "vertices")?;
    let indices: Vec<u32> = match primitive.indices {
        Some(indices) => data.numbers(indices)?.0.into_iter().map(|it| it as u32).collect(),
        None => (0..vertex_count as u32).collect(),
    };
    let are_in_range = indices.iter().all(|index| (*index as usize) < vertex_count);
    require(are_in_range, "a triangle has a corner that its mesh lacks")?;
    let runs = indices.windows(3).enumerate();
    let triangles: Vec<[u32; 3]> = match primitive.mode {
        Valid(Mode::Triangles) => indices.as_chunks().0.to_vec(),
        Valid(Mode::TriangleStrip) => {
            runs.map(|(at, it)| [it[0], it[1 + at % 2], it[2 - at % 2]]).collect()
        }
        Valid(Mode::TriangleFan) => {
            indices.windows(3).map(|it| [it[1], it[2], indices[0]]).collect()
        }
        _ => Vec::new(),
    };
    limit(triangles.len(), MAX_TRIANGLES, "triangles").map(|()| triangles)
}

fn strongest_first(joints: [f32; 4], weights: [f32; 4]) -> ([u16; 4], [f32; 4]) {
    let mut slots = [0, 1, 2, 3].map(|slot| (joints[slot] as u16, weights[slot].clamp(0.0, 1.0)));
    slots.sort_by(|a, b| b.1.total_cmp(&a.1));
    let total: f32 = slots.iter().map(|(_, weight)| weight).sum();
    if total < 1e-6 {
        return ([slots[0].0, 0, 0, 0], [1.0, 0.0, 0.0, 0.0]);
    }
    (
        slots.map(|(joint, weight)| if weight > 0.0 { joint } else { 0 }),
        slots.map(|(_, weight)| weight / total),
    )
}
