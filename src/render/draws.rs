//! Sends the batches to the GPU, and gives each its pipelines and bind groups.

use std::{collections::HashMap, ops::Range};

use bevy::{
    ecs::{entity::EntityHashMap, system::SystemParam},
    prelude::*,
    render::{
        GpuResourceAppExt, Render, RenderApp, RenderSystems,
        mesh::RenderMesh,
        render_asset::RenderAssets,
        render_resource::*,
        renderer::{RenderDevice, RenderQueue},
        storage::GpuShaderBuffer,
        texture::{GpuImage, TextureCache},
        view::{ExtractedView, ViewUniforms},
    },
};

use super::{
    Sunlight,
    batches::{Batch, Batches},
    pipeline::{ColourKey, MattPipeline, MattPipelineKey, SHADOW_FORMAT},
    sunlight::SunUniform,
};

pub(super) fn plugin(app: &mut App) {
    app.sub_app_mut(RenderApp).init_gpu_resource::<Draws>().add_systems(
        Render,
        (prepare_shared_groups, prepare_draws).in_set(RenderSystems::PrepareBindGroups),
    );
}

/// One draw call.
pub(super) struct Draw {
    pub pipeline: CachedRenderPipelineId,
    pub batch_group: BindGroup,
    pub mesh: AssetId<Mesh>,
    pub instances: Range<u32>,
}

/// What the draws of a frame have in common.
pub(super) struct SharedGroups {
    pub scene: BindGroup,
    pub view: BindGroup,
}

#[derive(Resource)]
pub(super) struct Draws {
    /// Absent while nothing shows.
    pub shared: Option<SharedGroups>,
    /// The first camera of a frame takes it. There is none while nothing is lit.
    pub shadow_map_to_draw: Option<TextureView>,
    pub shadows: Vec<Draw>,
    pub by_view: EntityHashMap<Vec<Draw>>,
    /// Those of the last frame, by their picture and morphs.
    batch_groups: HashMap<(TextureViewId, BufferId), BindGroup>,
    sun: UniformBuffer<SunUniform>,
    shadow_sampler: Sampler,
    no_morphs: Buffer,
}

impl FromWorld for Draws {
    fn from_world(world: &mut World) -> Self {
        let device = world.resource::<RenderDevice>();
        Self {
            shared: None,
            shadow_map_to_draw: None,
            shadows: default(),
            by_view: default(),
            batch_groups: default(),
            sun: default(),
            shadow_sampler: device.create_sampler(&SamplerDescriptor {
                mag_filter: FilterMode::Linear,
                min_filter: FilterMode::Linear,
                compare: Some(CompareFunction::GreaterEqual),
                ..default()
            }),
            no_morphs: device.create_buffer_with_data(&BufferInitDescriptor {
                label: None,
                contents: &[0; 16],
                usage: BufferUsages::STORAGE,
            }),
        }
    }
}

#[derive(SystemParam)]
struct Gpu<'w> {
    device: Res<'w, RenderDevice>,
    queue: Res<'w, RenderQueue>,
    cache: Res<'w, PipelineCache>,
    pipeline: Res<'w, MattPipeline>,
}

impl Gpu<'_> {
    fn bind(&self, layout: &BindGroupLayoutDescriptor, entries: &[BindGroupEntry]) -> BindGroup {
        self.device.create_bind_group(None, &self.cache.get_bind_group_layout(layout), entries)
    }
}

impl Draws {
    fn bind_shared(
        &self,
        batches: &Batches,
        (views, shadow_map): (&ViewUniforms, &TextureView),
        gpu: &Gpu,
    ) -> Option<SharedGroups> {
        let scene = BindGroupEntries::sequential((
            self.sun.binding()?,
            batches.instances.binding()?,
            batches.matrices.binding()?,
            batches.morph_weights.binding()?,
        ));
        let view = (views.uniforms.binding()?, shadow_map, &self.shadow_sampler);
        Some(SharedGroups {
            scene: gpu.bind(&gpu.pipeline.scene, &scene),
            view: gpu.bind(&gpu.pipeline.view, &BindGroupEntries::sequential(view)),
        })
    }
}

fn prepare_shared_groups(
    (mut draws, mut batches): (ResMut<Draws>, ResMut<Batches>),
    (sunlight, views): (Res<Sunlight>, Res<ViewUniforms>),
    (gpu, mut textures): (Gpu, ResMut<TextureCache>),
) {
    if sunlight.is_changed() || draws.sun.buffer().is_none() {
        draws.sun.set(sunlight.as_ref().into());
        draws.sun.write_buffer(&gpu.device, &gpu.queue);
    }
    batches.instances.write_buffer(&gpu.device, &gpu.queue);
    batches.matrices.write_buffer(&gpu.device, &gpu.queue);
    batches.morph_weights.write_buffer(&gpu.device, &gpu.queue);

    let is_lit = batches.list.iter().any(|it| it.material.finish.is_lit());
    let side_px = if is_lit { sunlight.shadow_quality.map_side_px() } else { 1 };
    let shadow_map = textures.get(&gpu.device, shadow_map_of(side_px)).default_view;
    draws.shared = draws.bind_shared(&batches, (&views, &shadow_map), &gpu);
    draws.shadow_map_to_draw = is_lit.then_some(shadow_map);
}

fn shadow_map_of(side_px: u32) -> TextureDescriptor<'static> {
    TextureDescriptor {
        label: Some("shadow_map"),
        size: Extent3d { width: side_px, height: side_px, depth_or_array_layers: 1 },
        mip_level_count: 1,
        sample_count: 1,
        dimension: TextureDimension::D2,
        format: SHADOW_FORMAT,
        usage: TextureUsages::RENDER_ATTACHMENT | TextureUsages::TEXTURE_BINDING,
        view_formats: &[],
    }
}

/// A batch is left out until its mesh and picture have reached the GPU.
fn prepare_draws(
    (draws, batches, sunlight): (ResMut<Draws>, Res<Batches>, Res<Sunlight>),
    views: Query<(Entity, &ExtractedView, &Msaa), With<Camera3d>>,
    (meshes, images): (Res<RenderAssets<RenderMesh>>, Res<RenderAssets<GpuImage>>),
    buffers: Res<RenderAssets<GpuShaderBuffer>>,
    (gpu, mut pipelines): (Gpu, ResMut<SpecializedMeshPipelines<MattPipeline>>),
) -> Result {
    let Draws { shadows, by_view, batch_groups, no_morphs, .. } = draws.into_inner();
    let mut old_groups = std::mem::take(batch_groups);
    shadows.clear();
    by_view.clear();
    for Batch { mesh, material, morphs, instances } in &batches.list {
        let morphs = morphs.map_or(Some(&*no_morphs), |it| Some(&buffers.get(it)?.buffer));
        let (Some(RenderMesh { layout, .. }), Some(picture), Some(morphs)) =
            (meshes.get(*mesh), images.get(&material.picture), morphs)
        else {
            continue;
        };
        let key = (picture.texture_view.id(), morphs.id());
        let entries = (&picture.texture_view, &picture.sampler, morphs.as_entire_binding());
        let bind = || gpu.bind(&gpu.pipeline.batch, &BindGroupEntries::sequential(entries));
        let group =
            batch_groups.entry(key).or_insert_with(|| old_groups.remove(&key).unwrap_or_else(bind));
        let mut draw = |key| -> Result<Draw> {
            let pipeline = pipelines.specialize(&gpu.cache, &gpu.pipeline, key, layout)?;
            let (batch_group, instances) = (group.clone(), instances.clone());
            Ok(Draw { pipeline, batch_group, mesh: *mesh, instances })
        };
        if material.casts_shadow {
            shadows.push(draw(MattPipelineKey::Shadow)?);
        }
        for (entity, view, msaa) in &views {
            let key = ColourKey {
                finish: material.finish,
                alpha_mode: material.alpha_mode,
                shadow_quality: sunlight.shadow_quality,
                format: view.target_format,
                msaa: *msaa,
            };
            by_view.entry(entity).or_default().push(draw(MattPipelineKey::Colour(key))?);
        }
    }
    Ok(())
}
