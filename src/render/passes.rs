//! The two render passes: the shadow map, once for all cameras, and then what each camera sees.

use bevy::{
    core_pipeline::{Core3d, Core3dSystems},
    ecs::system::SystemParam,
    prelude::*,
    render::{
        RenderApp,
        mesh::{RenderMesh, RenderMeshBufferInfo, allocator::MeshAllocator},
        render_asset::RenderAssets,
        render_phase::TrackedRenderPass,
        render_resource::*,
        renderer::{RenderContext, ViewQuery},
        view::{ViewDepthTexture, ViewTarget, ViewUniformOffset},
    },
};

use super::draws::{Draw, Draws};

pub(super) fn plugin(app: &mut App) {
    app.sub_app_mut(RenderApp).add_systems(Core3d, draw_view.in_set(Core3dSystems::MainPass));
}

type ViewTargets =
    (Entity, &'static ViewTarget, &'static ViewDepthTexture, &'static ViewUniformOffset);

/// One system for both passes, since each gets a command encoder of its own.
fn draw_view(
    view: ViewQuery<ViewTargets>,
    (mut draws, drawer): (ResMut<Draws>, Drawer),
    mut context: RenderContext,
) {
    if let Some(shadow_map) = draws.shadow_map_to_draw.take() {
        shadow_pass(&shadow_map, (&draws, &drawer), &mut context);
    }
    main_pass(view, (&draws, &drawer), &mut context);
}

fn shadow_pass(
    shadow_map: &TextureView,
    (draws, drawer): (&Draws, &Drawer),
    context: &mut RenderContext,
) {
    let Some(shared) = &draws.shared else { return };
    let mut pass = context.begin_tracked_render_pass(RenderPassDescriptor {
        label: Some("shadow_pass"),
        depth_stencil_attachment: Some(RenderPassDepthStencilAttachment {
            view: shadow_map,
            depth_ops: Some(Operations { load: LoadOp::Clear(0.0), store: StoreOp::Store }),
            stencil_ops: None,
        }),
        ..default()
    });
    pass.set_bind_group(0, &shared.scene, &[]);
    draws.shadows.iter().for_each(|it| _ = drawer.draw(it, &mut pass));
}

fn main_pass(
    view: ViewQuery<ViewTargets>,
    (draws, drawer): (&Draws, &Drawer),
    context: &mut RenderContext,
) {
    let (entity, target, depth, uniform) = view.into_inner();
    // Beginning it clears the picture, so that is done even if nothing shows.
    let mut pass = context.begin_tracked_render_pass(RenderPassDescriptor {
        label: Some("main_pass"),
        color_attachments: &[Some(target.get_color_attachment())],
        depth_stencil_attachment: Some(depth.get_attachment(StoreOp::Discard)),
        ..default()
    });
    if let (Some(shared), Some(own)) = (&draws.shared, draws.by_view.get(&entity)) {
        pass.set_bind_group(0, &shared.scene, &[]);
        pass.set_bind_group(2, &shared.view, &[uniform.offset]);
        own.iter().for_each(|it| _ = drawer.draw(it, &mut pass));
    }
}

#[derive(SystemParam)]
struct Drawer<'w> {
    pipelines: Res<'w, PipelineCache>,
    meshes: Res<'w, RenderAssets<RenderMesh>>,
    allocator: Res<'w, MeshAllocator>,
}

impl Drawer<'_> {
    /// Does nothing while the pipeline is being compiled.
    fn draw<'a>(&'a self, draw: &'a Draw, pass: &mut TrackedRenderPass<'a>) -> Option<()> {
        let vertices = self.allocator.mesh_vertex_slice(&draw.mesh)?;
        pass.set_render_pipeline(self.pipelines.get_render_pipeline(draw.pipeline)?);
        pass.set_bind_group(1, &draw.batch_group, &[]);
        pass.set_vertex_buffer(0, vertices.buffer.slice(..));
        let (mesh, first_vertex) = (self.meshes.get(draw.mesh)?, vertices.range.start);
        match mesh.buffer_info {
            RenderMeshBufferInfo::Indexed { count, index_format } => {
                let indices = self.allocator.mesh_index_slice(&draw.mesh)?;
                let range = indices.range.start..indices.range.start + count;
                pass.set_index_buffer(indices.buffer.slice(..), index_format);
                pass.draw_indexed(range, first_vertex as i32, draw.instances.clone());
            }
            RenderMeshBufferInfo::NonIndexed => {
                pass.draw(first_vertex..first_vertex + mesh.vertex_count, draw.instances.clone());
            }
        }
        Some(())
    }
}
