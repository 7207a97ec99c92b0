//! A model's whole skin as one mesh, and where a pose puts it.

use std::collections::{BTreeSet, HashMap};

use bevy::math::{Affine3A, Mat3A, Vec2, Vec3};

use super::{Bone, Skeleton};

#[derive(Debug, Clone, Default)]
pub struct Mesh {
    pub vertices: Vec<Vertex>,
    pub triangles: Vec<[u32; 3]>,
    pub joints: Vec<Joint>,
    pub morphs: Vec<Morph>,
    /// In the order of their vertices.
    pub parts: Vec<MeshPart>,
}

/// What one node of the glTF adds, in one material.
#[derive(Debug, Clone, Copy)]
pub struct MeshPart {
    pub node: Bone,
    pub is_skinned: bool,
    /// None are left of one that is hidden.
    pub vertex_count: usize,
}

#[derive(Debug, Clone, Copy)]
pub struct Vertex {
    pub position: Vec3,
    pub normal: Vec3,
    pub uv: Vec2,
    /// Places in [`Mesh::joints`], the strongest first.
    pub joints: [u16; 4],
    /// They add up to 1.
    pub weights: [f32; 4],
    pub(super) material: u32,
    /// Its own colour, in linear light.
    pub(super) tint: Vec3,
}

#[derive(Debug, Clone, Copy)]
pub struct Joint {
    pub bone: Bone,
    pub inverse_bind: Affine3A,
}

/// How one morph weight moves a run of vertices.
#[derive(Debug, Clone)]
pub struct Morph {
    /// A place in [`super::SkeletonPose::morph_weights`].
    pub weight: usize,
    pub first_vertex: usize,
    /// The change of position and of normal.
    pub changes: Vec<(Vec3, Vec3)>,
}

/// The rows of an affine matrix. Plain arithmetic on these is quick even when not optimised.
type Rows = [[f32; 4]; 3];

impl Mesh {
    pub fn hide(&mut self, is_hidden: impl Fn(Bone) -> bool) {
        let stays = Vec::from_iter(
            self.parts
                .iter()
                .flat_map(|it| std::iter::repeat_n(!is_hidden(it.node), it.vertex_count)),
        );
        let new_places = Vec::from_iter(
            stays
                .iter()
                .scan(0, |next, stays| Some(std::mem::replace(next, *next + u32::from(*stays)))),
        );
        let mut each = stays.iter();
        self.vertices.retain(|_| each.next() == Some(&true));
        self.triangles.retain(|it| stays[it[0] as usize]);
        self.triangles.iter_mut().flatten().for_each(|it| *it = new_places[*it as usize]);
        self.morphs.retain(|it| stays[it.first_vertex]);
        self.morphs
            .iter_mut()
            .for_each(|it| it.first_vertex = new_places[it.first_vertex] as usize);
        self.parts.iter_mut().filter(|it| is_hidden(it.node)).for_each(|it| it.vertex_count = 0);
    }

    /// The vertices that are not mere copies of an earlier one, as along a hard edge or a seam.
    pub(super) fn distinct_vertices(&self) -> Vec<u32> {
        let all = 0..self.vertices.len() as u32;
        if !self.morphs.is_empty() {
            return all.collect();
        }
        let mut seen = HashMap::new();
        let is_first = |index: &u32| {
            let Vertex { position, joints, weights, .. } = self.vertices[*index as usize];
            let key = (position.to_array().map(f32::to_bits), joints);
            seen.insert(key, weights) != Some(weights)
        };
        all.filter(is_first).collect()
    }

    /// Those of `vertices` that stick out farthest from each joint. They bound any pose nearly as well as all do.
    pub(super) fn outermost(&self, vertices: &[u32]) -> Vec<u32> {
        let steps = || (-2..=2).map(|it| it as f32);
        let grid = steps()
            .flat_map(|x| steps().flat_map(move |y| steps().map(move |z| Vec3::new(x, y, z))));
        let ways = Vec::from_iter(grid.filter(|it| it.abs().max_element() == 2.0));
        let mut best = vec![(f32::MIN, None); self.joints.len() * ways.len()];
        for index in vertices {
            let vertex = &self.vertices[*index as usize];
            for (best, way) in best[vertex.joints[0] as usize * ways.len()..].iter_mut().zip(&ways)
            {
                if vertex.position.dot(*way) > best.0 {
                    *best = (vertex.position.dot(*way), Some(*index));
                }
            }
        }
        BTreeSet::from_iter(best.into_iter().filter_map(|it| it.1)).into_iter().collect()
    }

    /// Gives the skin of the joints that move least of it, such as the tips of hair, to the joints above them.
    pub(super) fn merge_slightest_joints(&mut self, most: usize, skeleton: &Skeleton) {
        if self.joints.len() <= most {
            return;
        }
        let mut loads = vec![0.0; self.joints.len()];
        for vertex in &self.vertices {
            vertex
                .joints
                .iter()
                .zip(vertex.weights)
                .for_each(|(joint, weight)| loads[*joint as usize] += weight);
        }
        let mut order = Vec::from_iter(0..self.joints.len());
        order.sort_by(|a, b| loads[*b].total_cmp(&loads[*a]));
        let kept = Vec::from_iter(order[..most].iter().map(|it| self.joints[*it]));
        let heir = |joint: usize| {
            let above = || {
                skeleton
                    .ancestors(self.joints[joint].bone)
                    .find_map(|bone| kept.iter().position(|it| it.bone == bone))
            };
            order[..most].iter().position(|it| *it == joint).or_else(above).unwrap_or(0) as u16
        };
        let heirs = Vec::from_iter((0..self.joints.len()).map(heir));
        self.vertices
            .iter_mut()
            .for_each(|it| it.joints = it.joints.map(|joint| heirs[joint as usize]));
        self.joints = kept;
    }

    pub(super) fn skinned(&self, worlds: &[Affine3A], morph_weights: &[f32]) -> Skin<'_> {
        let matrices = self.joints.iter().map(|joint| worlds[joint.bone] * joint.inverse_bind);
        let matrices: Vec<Affine3A> = matrices.collect();
        let mut morphed = Vec::new();
        for morph in self
            .morphs
            .iter()
            .filter(|morph| morph_weights.get(morph.weight).is_some_and(|it| *it != 0.0))
        {
            if morphed.is_empty() {
                morphed = self.vertices.clone();
            }
            for (vertex, change) in morphed[morph.first_vertex..].iter_mut().zip(&morph.changes) {
                vertex.position += change.0 * morph_weights[morph.weight];
                vertex.normal += change.1 * morph_weights[morph.weight];
            }
        }
        Skin {
            vertices: if morphed.is_empty() { (&self.vertices).into() } else { morphed.into() },
            rows: matrices.iter().map(rows_of).collect(),
            matrices,
        }
    }
}

/// The mesh in one pose.
pub(super) struct Skin<'a> {
    vertices: std::borrow::Cow<'a, [Vertex]>,
    matrices: Vec<Affine3A>,
    rows: Vec<Rows>,
}

impl Skin<'_> {
    pub fn position(&self, index: u32) -> Vec3 {
        let vertex = &self.vertices[index as usize];
        blend(&self.rows, vertex, vertex.position)
    }

    pub fn positions(&self) -> Vec<Vec3> {
        self.vertices.iter().map(|vertex| blend(&self.rows, vertex, vertex.position)).collect()
    }

    pub fn normals(&self) -> Vec<Vec3> {
        // The cofactors turn normals rightly under any scale, and need no inverse.
        let cofactors = |matrix: &Affine3A| {
            let Mat3A { x_axis: x, y_axis: y, z_axis: z } = matrix.matrix3;
            let turned = Mat3A::from_cols(y.cross(z), z.cross(x), x.cross(y));
            let size = [turned.x_axis, turned.y_axis, turned.z_axis].map(|axis| axis.length());
            let sign = matrix.matrix3.determinant().signum();
            let scale = sign / Vec3::from(size).max_element().max(f32::MIN_POSITIVE);
            rows_of(&Affine3A::from_mat3((turned * scale).into()))
        };
        let rows: Vec<Rows> = self.matrices.iter().map(cofactors).collect();
        let normal = |vertex: &Vertex| blend(&rows, vertex, vertex.normal).normalize_or(Vec3::Y);
        self.vertices.iter().map(normal).collect()
    }
}

fn rows_of(matrix: &Affine3A) -> Rows {
    let [a, b, c, d] = matrix.to_cols_array_2d();
    [[a[0], b[0], c[0], d[0]], [a[1], b[1], c[1], d[1]], [a[2], b[2], c[2], d[2]]]
}

fn blend(rows: &[Rows], vertex: &Vertex, Vec3 { x, y, z }: Vec3) -> Vec3 {
    let mut sum = Vec3::ZERO;
    let mut slot = 0;
    while slot < 4 && vertex.weights[slot] > 0.0 {
        let ([a, b, c], weight) = (&rows[vertex.joints[slot] as usize], vertex.weights[slot]);
        sum.x += weight * (a[0] * x + a[1] * y + a[2] * z + a[3]);
        sum.y += weight * (b[0] * x + b[1] * y + b[2] * z + b[3]);
        sum.z += weight * (c[0] * x + c[1] * y + c[2] * z + c[3]);
        slot += 1;
    }
    sum
}
