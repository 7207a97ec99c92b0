//! Joints and morph targets, by which the GPU bends a mesh.

use bevy::{
    asset::RenderAssetUsages,
    mesh::{MeshVertexAttribute, VertexAttributeValues, VertexFormat},
    prelude::*,
    render::storage::ShaderBuffer,
};

/// The first of a vertex's changes in [`Skin::morphs`], and the one after its last.
pub(super) const ATTRIBUTE_MORPH_RANGE: MeshVertexAttribute =
    MeshVertexAttribute::new("morph_range", 0x7065_7263_6801, VertexFormat::Uint32x2);

/// The pose of a mesh that has joints. It takes the place of the entity's `Transform`.
#[derive(Component, Default, Clone)]
pub struct Skin {
    /// For each joint, from the mesh's own space to the world.
    pub joints: Vec<Mat4>,
    /// What [`set_morphs`] gave for the mesh.
    pub morphs: Option<Handle<ShaderBuffer>>,
    pub morph_weights: Vec<f32>,
}

/// What one morph target does to one vertex, at full weight.
#[derive(Debug, Clone, Copy)]
pub struct MorphChange {
    pub vertex: usize,
    /// A place in [`Skin::morph_weights`].
    pub weight: u8,
    pub position: Vec3,
    pub normal: Vec3,
}

impl MorphChange {
    /// In 16 bytes, so that the most that a model may have fits in a buffer of any GPU.
    fn packed(&self) -> [u32; 4] {
        // Two normals differ by 2 at most.
        let [x, y, z] = (self.normal / 2.0 * 127.0).round().to_array().map(|it| it as i8 as u8);
        let [a, b, c] = self.position.to_array().map(f32::to_bits);
        [a, b, c, u32::from_le_bytes([x, y, z, self.weight])]
    }
}

/// Gives each vertex of the mesh the changes of the one that `sources` names for it, and returns their buffer.
///
/// A target moves few of a model's vertices, so only those are kept. Nothing is returned if none moves.
pub fn set_morphs(
    mesh: &mut Mesh,
    sources: impl Iterator<Item = usize>,
    changes: impl Iterator<Item = MorphChange>,
) -> Option<ShaderBuffer> {
    let mut changes =
        Vec::from_iter(changes.filter(|it| [it.position, it.normal] != [Vec3::ZERO; 2]));
    changes.first()?;
    changes.sort_by_key(|it| it.vertex);
    let first_of = |vertex| changes.partition_point(|it| it.vertex < vertex) as u32;
    let ranges = sources.map(|it| [first_of(it), first_of(it + 1)]).collect();
    mesh.insert_attribute(ATTRIBUTE_MORPH_RANGE, VertexAttributeValues::Uint32x2(ranges));
    let packed = Vec::from_iter(changes.iter().map(MorphChange::packed));
    Some(ShaderBuffer::new(bytemuck::cast_slice(&packed), RenderAssetUsages::RENDER_WORLD))
}
