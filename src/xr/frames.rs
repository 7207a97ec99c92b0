//! The exchange of frames with the runtime: wait, locate the eyes, take an image, draw and hand it over.

use bevy::{
    prelude::*,
    render::{
        Extract, Render, RenderApp, extract_resource::ExtractResourcePlugin,
        texture::ManualTextureViews,
    },
};
use bevy_mod_openxr::{
    environment_blend_mode::OxrEnvironmentBlendModes,
    init::transfer_xr_resources,
    layer_builder::ProjectionLayer,
    render::{add_texture_view, end_frame, locate_views, update_views, update_views_render_world},
    resources::{
        OxrCurrentSessionConfig, OxrFrameState, OxrFrameStream, OxrFrameWaiter, OxrRenderLayers,
        OxrSwapchain, OxrSwapchainImages, OxrViews,
    },
};
use bevy_mod_xr::{
    camera::XrCamera,
    session::{XrFirst, XrHandleEvents, XrRenderSystems},
    spaces::XrPrimaryReferenceSpace,
};

use super::session::{Loss, Session};

pub fn plugin(app: &mut App) {
    let follow_eyes = (locate_views, update_views).chain().run_if(is_under_way);
    app.init_resource::<OxrViews>()
        .add_plugins(ExtractResourcePlugin::<OxrViews>::default())
        .add_plugins(ExtractResourcePlugin::<OxrEnvironmentBlendModes>::default())
        .add_plugins(ExtractResourcePlugin::<XrPrimaryReferenceSpace>::default())
        .add_systems(XrFirst, wait_for_frame.in_set(XrHandleEvents::FrameLoop))
        .add_systems(PostUpdate, follow_eyes.before(TransformSystems::Propagate));
    // The eyes are located once more just before drawing, which is that much fresher.
    let before = (
        begin_frame.run_if(is_under_way),
        (locate_views, update_views_render_world).chain().run_if(is_under_way),
    );
    let after = (release_image.run_if(is_under_way), end_frame.run_if(is_under_way));
    app.sub_app_mut(RenderApp)
        .insert_resource(OxrRenderLayers(vec![Box::new(ProjectionLayer)]))
        .add_systems(ExtractSchedule, (transfer_xr_resources, extract_frame))
        .add_systems(Render, before.chain().in_set(XrRenderSystems::PreRender))
        .add_systems(Render, after.chain().in_set(XrRenderSystems::PostRender));
}

/// Whether the runtime is expecting a frame.
pub fn is_under_way(frame: Option<Res<OxrFrameState>>, loss: Res<Loss>) -> bool {
    frame.is_some() && !loss.has_happened()
}

fn wait_for_frame(
    mut commands: Commands,
    (session, loss, waiter): (Res<Session>, Res<Loss>, Option<ResMut<OxrFrameWaiter>>),
    mut eyes: Query<&mut Camera, With<XrCamera>>,
) {
    let waiter = waiter.filter(|_| session.is_running && !loss.has_happened());
    let frame = waiter.and_then(|mut waiter| loss.check(waiter.wait()));
    eyes.iter_mut().for_each(|mut eye| eye.is_active = frame.is_some_and(|it| it.should_render));
    match frame {
        Some(frame) => commands.insert_resource(OxrFrameState(frame)),
        None => commands.remove_resource::<OxrFrameState>(),
    }
}

fn extract_frame(mut commands: Commands, frame: Extract<Option<Res<OxrFrameState>>>) {
    match frame.as_deref() {
        Some(frame) => commands.insert_resource(frame.clone()),
        None => commands.remove_resource::<OxrFrameState>(),
    }
}

fn begin_frame(
    (mut stream, mut swapchain): (ResMut<OxrFrameStream>, ResMut<OxrSwapchain>),
    mut targets: ResMut<ManualTextureViews>,
    (frame, images): (Res<OxrFrameState>, Res<OxrSwapchainImages>),
    config: Res<OxrCurrentSessionConfig>,
    loss: Res<Loss>,
) {
    if loss.check(stream.begin()).is_some()
        && frame.should_render
        && let Some(index) = loss.check(swapchain.acquire_image())
    {
        loss.check(swapchain.wait_image(openxr::Duration::INFINITE));
        (0..2).for_each(|eye| {
            _ = add_texture_view(&mut targets, &images[index as usize], &config, eye)
        });
    }
}

fn release_image(mut swapchain: ResMut<OxrSwapchain>, frame: Res<OxrFrameState>, loss: Res<Loss>) {
    if frame.should_render {
        loss.check(swapchain.release_image());
    }
}
