//! One primitive of a glTF's mesh: its vertices, its triangles and its morph targets.

use bevy::math::{Vec2, Vec3};
use gltf::json::{
    self, Index,
    mesh::{Mode, Primitive, Semantic},
    validation::Checked::Valid,
};

use super::{
    Data, Result,
    expressions::Bind,
    limit,
    materials::Usage,
    meshes::{MAX_MORPHED_VERTICES, MAX_TRIANGLES},
    require,
};
use crate::{
    base::language::{phrase, t},
    rig::mesh::{Morph, Vertex},
};

/// One primitive. Its vertices' joints are still those of its skin.
pub(super) struct Part {
    pub vertices: Vec<Vertex>,
    pub triangles: Vec<[u32; 3]>,
    /// For each morph target, each vertex's change of position and of normal. One that is not wanted is empty.
    pub targets: Vec<Vec<(Vec3, Vec3)>>,
}

/// Gives nothing for points and lines.
pub(super) fn read_part(
    primitive: &Primitive,
    data: &Data,
    usage: impl FnOnce() -> Result<Usage>,
    is_wanted: impl Fn(usize) -> bool,
) -> Result<Option<Part>> {
    let accessor = |semantic| primitive.attributes.get(&Valid(semantic)).copied();
    let Some(positions) = accessor(Semantic::Positions) else { return Ok(None) };
    let positions = data.rows::<3>(positions)?;
    let triangles = triangles_of(primitive, positions.len(), data)?;
    if triangles.is_empty() {
        return Ok(None);
    }
    let column = |index: Option<Index<json::Accessor>>, absent: [f32; 4]| {
        let rows = index.map_or_else(|| Ok(vec![absent; positions.len()]), |it| data.rows(it))?;
        require(rows.len() == positions.len(), phrase!("gltf-cause-attributes")).map(|()| rows)
    };
    let usage = usage()?;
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
        if !is_wanted(part.targets.len()) {
            part.targets.push(Vec::new());
            continue;
        }
        let morphed = part.targets.iter().map(Vec::len).sum();
        limit(morphed, MAX_MORPHED_VERTICES, |most| t!("gltf-too-many-morphed", most))?;
        let changes =
            column(target.positions, [0.0; 4])?.into_iter().zip(column(target.normals, [0.0; 4])?);
        let target = changes.map(|(at, normal)| (Vec3::from_slice(&at), Vec3::from_slice(&normal)));
        part.targets.push(target.collect());
    }
    let lacks_normals = accessor(Semantic::Normals).is_none();
    let is_painted = usage.uvs.is_none() && accessor(Semantic::Colors(0)).is_some();
    let strays = |it: &Vertex| it.uv.min_element() < -0.01 || it.uv.max_element() > 1.01;
    part.drop_unused_vertices();
    if lacks_normals || is_painted || part.vertices.iter().any(strays) {
        part.separate_triangles(lacks_normals);
    }
    Ok(Some(part))
}

impl Part {
    pub fn expressions(&self, binds: &[&Bind], first_vertex: usize) -> Vec<Morph> {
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

    /// Morphs that hide its triangles by shrinking each to a point. With `own`, they start hidden, and that weight shows them.
    pub fn swaps(
        &mut self,
        weights: &[usize],
        own: Option<usize>,
        first_vertex: usize,
    ) -> Vec<Morph> {
        let triangles = self.vertices.as_chunks::<3>().0.iter().filter(|_| !weights.is_empty());
        let shrinking =
            Vec::from_iter(triangles.flat_map(|all| all.map(|it| all[0].position - it.position)));
        let morph = |weight: usize, sign: f32| Morph {
            weight,
            first_vertex,
            changes: shrinking.iter().map(|it| (*it * sign, Vec3::ZERO)).collect(),
        };
        let Some(own) = own else { return weights.iter().map(|it| morph(*it, 1.0)).collect() };
        self.vertices.iter_mut().zip(&shrinking).for_each(|(vertex, by)| vertex.position += *by);
        vec![morph(own, -1.0)]
    }

    /// One would count for the height and the floor. Primitives often share one list of vertices.
    fn drop_unused_vertices(&mut self) {
        let mut kept = Vec::from_iter(self.triangles.iter().flatten().map(|it| *it as usize));
        kept.sort_unstable();
        kept.dedup();
        if kept.len() < self.vertices.len() {
            self.triangles
                .iter_mut()
                .flatten()
                .for_each(|it| *it = kept.partition_point(|other| *other < *it as usize) as u32);
            self.pick(&kept);
        }
    }

    fn pick(&mut self, vertices: &[usize]) {
        self.vertices = vertices.iter().map(|index| self.vertices[*index]).collect();
        for changes in self.targets.iter_mut().filter(|it| !it.is_empty()) {
            *changes = vertices.iter().map(|index| changes[*index]).collect();
        }
    }

    /// Gives each triangle corners of its own, with one colour and with UVs in the first tile.
    pub fn separate_triangles(&mut self, lacks_normals: bool) {
        let corners: Vec<usize> = self.triangles.iter().flatten().map(|it| *it as usize).collect();
        self.pick(&corners);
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
    limit(vertex_count, MAX_TRIANGLES * 3, |most| t!("gltf-too-many-vertices", most))?;
    let indices: Vec<u32> = match primitive.indices {
        Some(indices) => data.numbers(indices)?.0.into_iter().map(|it| it as u32).collect(),
        None => (0..vertex_count as u32).collect(),
    };
    let are_in_range = indices.iter().all(|index| (*index as usize) < vertex_count);
    require(are_in_range, phrase!("gltf-cause-no-corner"))?;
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
    limit(triangles.len(), MAX_TRIANGLES, |most| t!("gltf-too-many-triangles", most))
        .map(|()| triangles)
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
