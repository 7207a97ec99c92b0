//! The daylight's shadow, and how finely the room is drawn.

use bevy::{
    camera::visibility::RenderLayers,
    light::{
        CascadeShadowConfigBuilder, DirectionalLightShadowMap, ShadowFilteringMethod,
        cluster::GlobalClusterSettings,
    },
    prelude::*,
    render::renderer::RenderAdapterInfo,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, let_the_sun_in).add_systems(
        PreUpdate,
        spare_a_software_renderer.run_if(not(resource_exists::<Unhurried>)),
    );
}

/// Only one picture is wanted, so it may take its time.
#[derive(Resource)]
pub struct Unhurried;

/// Its colour and strength are in the material's shader.
fn let_the_sun_in(mut commands: Commands, mut clusters: ResMut<GlobalClusterSettings>) {
    let shadows = CascadeShadowConfigBuilder {
        num_cascades: 2,
        first_cascade_far_bound: 2.6,
        maximum_distance: 12.0,
        ..default()
    };
    commands.spawn((
        Name::new("Daylight"),
        DirectionalLight { shadow_maps_enabled: true, shadow_depth_bias: 0.01, ..default() },
        shadows.build(),
        RenderLayers::from_layers(&[0, super::SCENERY_LAYER]),
        Transform::from_xyz(1.7, 3.4, 2.3).looking_at(Vec3::ZERO, Vec3::Y),
    ));
    // There are no lamps to sort into clusters.
    clusters.gpu_clustering = None;
}

/// With no GPU, smooth edges and soft shadows would cost most of each frame.
fn spare_a_software_renderer(
    mut commands: Commands,
    adapter: Res<RenderAdapterInfo>,
    cameras: Query<Entity, Added<Camera3d>>,
) {
    for camera in cameras.iter().filter(|_| adapter.device_type == wgpu::DeviceType::Cpu) {
        commands.entity(camera).insert((Msaa::Off, ShadowFilteringMethod::Hardware2x2));
        commands.insert_resource(DirectionalLightShadowMap { size: 1024 });
    }
}
