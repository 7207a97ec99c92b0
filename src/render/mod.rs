//! Draws meshes in Bevy's render app, with one material, one sun and one shadow map.
//!
//! An entity shows if it has a `Mesh3d` and a [`Matt`], and bends if it also has a [`Skin`].
//! `bevy_pbr` would do the same, but runs hundreds of systems at each frame for features that Perch does not use.

mod batches;
mod draws;
pub mod images;
mod material;
mod passes;
mod pipeline;
mod skin;
mod sunlight;
mod unused_systems;

use bevy::{
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    prelude::*,
};

pub use self::{
    material::{AlphaMode, Finish, Matt},
    skin::{MorphChange, Skin, set_morphs},
    sunlight::{ShadowQuality, Sunlight},
};

pub fn plugin(app: &mut App) {
    app.add_plugins((unused_systems::plugin, sunlight::plugin, batches::plugin, pipeline::plugin))
        .add_plugins((draws::plugin, passes::plugin));
}

/// What every camera that sees meshes has.
pub fn camera() -> impl Bundle {
    // Pets keep the colours that their makers gave them.
    (Camera3d::default(), Tonemapping::None, DebandDither::Disabled)
}
