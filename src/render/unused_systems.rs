//! Takes out those of Bevy's systems that serve only its own passes.
//!
//! A frame finds the processor's caches cold, so each system costs microseconds even when it has no work.

use bevy::{
    camera::visibility::VisibilitySystems,
    core_pipeline::{
        Core3d, Core3dSystems, core_3d::prepare_core_3d_depth_textures, mip_generation,
        tonemapping::prepare_view_tonemapping_pipelines,
    },
    ecs::schedule::{ScheduleCleanupPolicy, ScheduleLabel},
    mesh::mark_3d_meshes_as_changed_if_their_assets_changed,
    prelude::*,
    render::{
        Render, RenderApp, RenderSystems,
        batching::gpu_preprocessing::clear_indirect_parameters_buffers,
        view::{collect_visible_cpu_culled_entities, prepare_view_uniforms},
    },
};

/// It must come before the plugins that add systems to the same sets.
pub(super) fn plugin(app: &mut App) {
    // There are too few meshes for culling to pay, and one out of sight may still cast a shadow.
    let main = app.main_mut();
    remove(main, PostUpdate, VisibilitySystems::CalculateBounds);
    remove(main, PostUpdate, VisibilitySystems::UpdateFrusta);
    remove(main, PostUpdate, VisibilitySystems::CheckVisibility);
    remove(main, PostUpdate, VisibilitySystems::MarkNewlyHiddenEntitiesInvisible);
    remove(main, PostUpdate, mark_3d_meshes_as_changed_if_their_assets_changed);

    let renderer = app.sub_app_mut(RenderApp);
    remove(renderer, Core3d, Core3dSystems::Prepass);
    remove(renderer, Core3d, Core3dSystems::MainPass);
    remove(renderer, Core3d, Core3dSystems::PostProcess);
    remove(renderer, Render, RenderSystems::PhaseSort);
    remove(renderer, Render, RenderSystems::PrepareResources);
    remove(renderer, Render, RenderSystems::PrepareResourcesFlush);
    remove(renderer, Render, RenderSystems::PrepareBindGroups);
    remove(renderer, Render, clear_indirect_parameters_buffers);
    remove(renderer, Render, collect_visible_cpu_culled_entities);
    remove(renderer, Render, prepare_view_tonemapping_pipelines);
    remove(
        renderer,
        Render,
        mip_generation::experimental::depth::create_downsample_depth_pipelines,
    );
    // These two went with their set, whose other systems are private.
    let needed = (prepare_view_uniforms, prepare_core_3d_depth_textures);
    renderer.add_systems(Render, needed.in_set(RenderSystems::PrepareResources));
}

fn remove<M>(app: &mut SubApp, schedule: impl ScheduleLabel, set: impl IntoSystemSet<M>) {
    app.remove_systems_in_set(schedule, set, ScheduleCleanupPolicy::RemoveSystemsOnly)
        .expect("Bevy's plugins have added it");
}
