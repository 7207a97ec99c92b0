//! The light, and the part of the world that its shadow map covers.

use bevy::{
    prelude::*,
    render::{
        extract_resource::{ExtractResource, ExtractResourcePlugin},
        render_resource::ShaderType,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Sunlight>().add_plugins(ExtractResourcePlugin::<Sunlight>::default());
}

/// Its colours are in linear light.
#[derive(Resource, ExtractResource, Debug, Clone, Copy, PartialEq)]
pub struct Sunlight {
    /// Of any length, but not straight up.
    pub to_sun: Vec3,
    pub direct: Vec3,
    pub ambient: Vec3,
    /// Shadows fall within a ball around this.
    pub shadow_centre: Vec3,
    pub shadow_radius_metres: f32,
    pub shadow_quality: ShadowQuality,
}

impl Default for Sunlight {
    fn default() -> Self {
        Self {
            to_sun: Vec3::ONE,
            direct: Vec3::ZERO,
            ambient: Vec3::ONE,
            shadow_centre: Vec3::ZERO,
            shadow_radius_metres: 1.0,
            shadow_quality: ShadowQuality::Soft,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum ShadowQuality {
    /// A smaller map, which is read once for each pixel.
    Quick,
    Soft,
}

impl ShadowQuality {
    pub(super) fn map_side_px(self) -> u32 {
        match self {
            Self::Quick => 2048,
            Self::Soft => 4096,
        }
    }
}

/// `Sun` in `matt.wgsl`.
#[derive(ShaderType, Default)]
pub(super) struct SunUniform {
    shadow_from_world: Mat4,
    to_sun: Vec3,
    texel_metres: f32,
    direct: Vec3,
    ambient: Vec3,
}

impl From<&Sunlight> for SunUniform {
    fn from(light: &Sunlight) -> Self {
        let (to_sun, radius) = (light.to_sun.normalize(), light.shadow_radius_metres);
        let texel_metres = 2.0 * radius / light.shadow_quality.map_side_px() as f32;
        let sun_from_world = Mat4::look_to_rh(Vec3::ZERO, -to_sun, Vec3::Y);
        // The map moves by whole texels, or the edges of shadows would crawl.
        let centre = sun_from_world.transform_point3(light.shadow_centre);
        let centre = (centre / texel_metres).round() * texel_metres;
        // Deeper than the ball, since a shadow may come from outside it. Nearer is greater, as in Bevy's cameras.
        let depth = 2.0 * radius;
        let lens = Mat4::orthographic_rh(-radius, radius, -radius, radius, depth, -depth);
        let shadow_from_world = lens * Mat4::from_translation(-centre) * sun_from_world;
        Self {
            shadow_from_world,
            to_sun,
            texel_metres,
            direct: light.direct,
            ambient: light.ambient,
        }
    }
}
