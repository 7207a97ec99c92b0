//! Copies what shows into the render world, in the order of drawing. Meshes that look alike share a draw call.

use std::ops::Range;

use bevy::{
    camera::RenderTarget,
    prelude::*,
    render::{
        Extract, RenderApp,
        render_resource::{BufferUsages, RawBufferVec},
        storage::ShaderBuffer,
    },
};

use super::{AlphaMode, Finish, Matt, Skin};

pub(super) fn plugin(app: &mut App) {
    app.sub_app_mut(RenderApp)
        .init_resource::<Batches>()
        .add_systems(ExtractSchedule, extract_batches);
}

pub(super) struct Batch {
    pub mesh: AssetId<Mesh>,
    pub material: Matt,
    pub morphs: Option<AssetId<ShaderBuffer>>,
    pub instances: Range<u32>,
}

#[derive(Resource)]
pub(super) struct Batches {
    pub list: Vec<Batch>,
    /// For each entity, the place of its first matrix and of its first weight.
    pub instances: RawBufferVec<[u32; 2]>,
    /// An entity's joints, or else its transform.
    pub matrices: RawBufferVec<Mat4>,
    pub morph_weights: RawBufferVec<f32>,
}

impl Default for Batches {
    fn default() -> Self {
        Self {
            list: Vec::new(),
            instances: RawBufferVec::new(BufferUsages::STORAGE),
            matrices: RawBufferVec::new(BufferUsages::STORAGE),
            morph_weights: RawBufferVec::new(BufferUsages::STORAGE),
        }
    }
}

type Shown<'a> = (&'a Mesh3d, &'a Matt, &'a GlobalTransform, Option<&'a Skin>);

impl Batches {
    fn clear(&mut self) {
        self.list.clear();
        self.instances.clear();
        self.matrices.clear();
        self.morph_weights.clear();
        // An empty buffer cannot be bound.
        self.morph_weights.push(0.0);
    }

    fn push(&mut self, (mesh, material, transform, skin): Shown) {
        let firsts = [self.matrices.len(), self.morph_weights.len()].map(|it| it as u32);
        let instance = self.instances.push(firsts) as u32;
        match skin {
            Some(skin) => {
                self.matrices.values_mut().extend(&skin.joints);
                self.morph_weights.values_mut().extend(&skin.morph_weights);
            }
            None => _ = self.matrices.push(transform.to_matrix()),
        }
        match self.list.last_mut() {
            Some(last) if last.mesh == mesh.id() && last.material == *material => {
                last.instances.end += 1;
            }
            _ => self.list.push(Batch {
                mesh: mesh.id(),
                material: material.clone(),
                morphs: skin.and_then(|it| it.morphs.as_ref()).map(Handle::id),
                instances: instance..instance + 1,
            }),
        }
    }
}

fn extract_batches(
    meshes: Extract<
        Query<((&Mesh3d, &Matt, &GlobalTransform, Option<&Skin>), &InheritedVisibility)>,
    >,
    cameras: Extract<Query<(&GlobalTransform, &RenderTarget)>>,
    mut batches: ResMut<Batches>,
) {
    // In a headset the window's camera follows the head, so its order serves both eyes.
    let window = cameras.iter().find(|it| matches!(it.1, RenderTarget::Window(_)));
    let backward = window.map_or(Dir3::Z, |it| it.0.back());
    let mut shown = Vec::from_iter(meshes.iter().filter(|it| it.1.get()).map(|it| it.0));
    shown.sort_by_cached_key(|(mesh, material, transform, _)| {
        let blends = material.alpha_mode == AlphaMode::Blend;
        let nearness = blends.then(|| bevy::math::FloatOrd(transform.translation().dot(*backward)));
        // Walls come after what stands before them, which spares the pixels that are hidden.
        let look = (!material.casts_shadow, material.finish, mesh.id(), material.picture.id());
        (material.finish == Finish::Overlay, material.alpha_mode, nearness, look)
    });
    batches.clear();
    shown.into_iter().for_each(|it| batches.push(it));
}
