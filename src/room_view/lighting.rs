//! The light, which follows the time of day, and how finely the room is drawn.

use bevy::{prelude::*, render::renderer::RenderAdapterInfo};

use super::{Cast, Vantage, ViewSystems};
use crate::{
    base::reflection::register_types,
    render::{ShadowQuality, Sunlight},
};

register_types!(Unhurried);

/// In a room that is larger than this, shadows fall only this far around a point ahead of the camera.
const SHADOW_REACH_METRES: f32 = 9.0;
/// Shadows fall up to twice this height.
const MIDDLE_HEIGHT_METRES: f32 = 1.3;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (follow_the_day, place_shadows).chain().in_set(ViewSystems::Draw))
        .add_systems(
            PreUpdate,
            spare_a_software_renderer.run_if(not(resource_exists::<Unhurried>)),
        );
}

/// Only one picture is wanted, so it may take its time.
#[derive(Resource, Reflect)]
pub struct Unhurried;

/// The light at one hour. The first three are in linear light.
#[derive(Clone, Copy)]
struct Daylight {
    sky: Vec3,
    ambient: Vec3,
    direct: Vec3,
    /// Toward the sun, or the lamp.
    source: Vec3,
}

const fn daylight(
    sky: [f32; 3],
    ambient: [f32; 3],
    direct: [f32; 3],
    source: [f32; 3],
) -> Daylight {
    Daylight {
        sky: Vec3::from_array(sky),
        ambient: Vec3::from_array(ambient),
        direct: Vec3::from_array(direct),
        source: Vec3::from_array(source),
    }
}

/// It always comes from the viewer's side of the room, so that faces are lit.
const LAMPLIGHT: Daylight =
    daylight([0.012, 0.018, 0.06], [0.27, 0.24, 0.29], [0.52, 0.35, 0.17], [1.6, 3.4, 1.2]);
const HOURS: [(f32, Daylight); 8] = [
    (0.0, LAMPLIGHT),
    (5.0, LAMPLIGHT),
    (6.5, daylight([0.9, 0.56, 0.46], [0.52, 0.49, 0.57], [0.6, 0.43, 0.3], [3.2, 1.6, 2.3])),
    (9.0, daylight([0.52, 0.76, 0.96], [0.66, 0.67, 0.72], [0.52, 0.48, 0.4], [2.4, 3.0, 2.3])),
    (16.0, daylight([0.46, 0.72, 0.96], [0.66, 0.67, 0.72], [0.52, 0.48, 0.4], [-1.6, 3.2, 2.3])),
    (19.0, daylight([0.95, 0.42, 0.2], [0.52, 0.44, 0.47], [0.7, 0.42, 0.2], [-3.2, 1.5, 2.3])),
    (21.0, LAMPLIGHT),
    (24.0, LAMPLIGHT),
];

/// In a real room, pets keep the light of noon, since Perch cannot tell how that room is lit.
fn follow_the_day(
    cast: Res<Cast>,
    (mut sky, mut sunlight): (ResMut<ClearColor>, ResMut<Sunlight>),
    mut shown_minute: Local<Option<u32>>,
) {
    let hour = if cast.room.is_some() { cast.hour } else { 12.0 };
    if shown_minute.replace((hour * 60.0) as u32) == Some((hour * 60.0) as u32) {
        return;
    }
    let next = HOURS.partition_point(|it| it.0 <= hour).clamp(1, HOURS.len() - 1);
    let ((began, from), (ends, to)) = (HOURS[next - 1], HOURS[next]);
    let mix =
        |part: fn(Daylight) -> Vec3| part(from).lerp(part(to), (hour - began) / (ends - began));
    sky.0 = LinearRgba::from_vec3(mix(|it| it.sky)).into();
    (sunlight.direct, sunlight.ambient) = (mix(|it| it.direct), mix(|it| it.ambient));
    sunlight.to_sun = mix(|it| it.source);
}

/// They cover the whole room, unless it is so large that they would be coarse.
fn place_shadows(
    (cast, camera): (Res<Cast>, Single<&Transform, With<Vantage>>),
    mut sunlight: ResMut<Sunlight>,
) {
    let to_corner = |size: Vec2| (size / 2.0).extend(MIDDLE_HEIGHT_METRES).length();
    let to_corner = cast.room.as_ref().map_or(f32::INFINITY, |it| to_corner(it.size));
    let shadow_radius_metres = to_corner.min(SHADOW_REACH_METRES);
    let ahead = camera.transform_point(Vec3::NEG_Z * SHADOW_REACH_METRES / 2.0).xz();
    let centre = ahead.clamp_length_max(to_corner - shadow_radius_metres);
    let shadow_centre = Vec3::new(centre.x, MIDDLE_HEIGHT_METRES, centre.y);
    sunlight.set_if_neq(Sunlight { shadow_centre, shadow_radius_metres, ..*sunlight });
}

/// With no GPU, smooth edges and soft shadows would cost most of each frame.
fn spare_a_software_renderer(
    mut commands: Commands,
    (adapter, mut sunlight): (Res<RenderAdapterInfo>, ResMut<Sunlight>),
    cameras: Query<Entity, Added<Camera3d>>,
) {
    for camera in cameras.iter().filter(|_| adapter.device_type == wgpu::DeviceType::Cpu) {
        commands.entity(camera).insert(Msaa::Off);
        sunlight.shadow_quality = ShadowQuality::Quick;
    }
}
