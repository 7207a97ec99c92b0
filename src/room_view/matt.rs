//! The room's one material, and pixels as Bevy images for it.
//!
//! Nothing here shines, and Bevy's standard material costs several times as much for each pixel.

use bevy::{
    asset::{RenderAssetUsages, load_internal_asset, uuid_handle},
    image::ImageSampler,
    mesh::MeshVertexBufferLayoutRef,
    pbr::{MaterialPipeline, MaterialPipelineKey},
    prelude::*,
    render::render_resource::{
        AsBindGroup, CompareFunction, Extent3d, RenderPipelineDescriptor,
        SpecializedMeshPipelineError, TextureDimension, TextureFormat,
    },
    shader::ShaderRef,
};
use image::RgbaImage;
use tiny_skia::Pixmap;

const SHADER: Handle<Shader> = uuid_handle!("7f0c6c1e-52b1-4d0b-9d55-3a1f6be2c904");

pub(super) fn plugin(app: &mut App) {
    load_internal_asset!(app, SHADER, "../../assets/matt.wgsl", Shader::from_wgsl);
    app.add_plugins(MaterialPlugin::<Matt>::default());
}

#[derive(Asset, TypePath, AsBindGroup, Debug, Clone)]
#[bind_group_data(Finish)]
pub struct Matt {
    #[texture(0)]
    #[sampler(1)]
    pub picture: Handle<Image>,
    pub finish: Finish,
    pub alpha_mode: AlphaMode,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Finish {
    /// Lit, and seen from the front only.
    Scenery,
    /// Lit, and seen from both sides.
    Fur,
    /// As it is, whatever the light.
    Card,
    /// In the colours of its vertices, and in front of everything.
    Overlay,
}

impl From<&Matt> for Finish {
    fn from(material: &Matt) -> Self {
        material.finish
    }
}

impl Matt {
    pub fn card(picture: Handle<Image>, alpha_mode: AlphaMode) -> Self {
        Self { picture, finish: Finish::Card, alpha_mode }
    }
}

impl Material for Matt {
    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }

    fn alpha_mode(&self) -> AlphaMode {
        self.alpha_mode
    }

    /// An overlay is drawn after all else that blends.
    fn depth_bias(&self) -> f32 {
        if self.finish == Finish::Overlay { 1000.0 } else { 0.0 }
    }

    fn enable_prepass() -> bool {
        false
    }

    fn specialize(
        _: &MaterialPipeline,
        descriptor: &mut RenderPipelineDescriptor,
        _: &MeshVertexBufferLayoutRef,
        key: MaterialPipelineKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        if key.bind_group_data != Finish::Scenery {
            descriptor.primitive.cull_mode = None;
        }
        let shader_def = match key.bind_group_data {
            Finish::Scenery | Finish::Fur => "IS_LIT",
            Finish::Overlay => "IS_OVERLAY",
            Finish::Card => return Ok(()),
        };
        if let Some(fragment) = &mut descriptor.fragment {
            fragment.shader_defs.push(shader_def.into());
        }
        if let (Finish::Overlay, Some(depth)) = (key.bind_group_data, &mut descriptor.depth_stencil)
        {
            depth.depth_compare = Some(CompareFunction::Always);
        }
        Ok(())
    }
}

pub fn smooth(pixels: RgbaImage) -> Image {
    let size =
        Extent3d { width: pixels.width(), height: pixels.height(), depth_or_array_layers: 1 };
    let (format, usage) = (TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::RENDER_WORLD);
    let image = Image::new(size, TextureDimension::D2, pixels.into_raw(), format, usage);
    Image { sampler: ImageSampler::linear(), ..image }
}

pub fn crisp(pixels: RgbaImage) -> Image {
    Image { sampler: ImageSampler::nearest(), ..smooth(pixels) }
}

pub fn plain_pixels(pixmap: Pixmap) -> RgbaImage {
    let (width, height) = (pixmap.width(), pixmap.height());
    RgbaImage::from_raw(width, height, pixmap.take_demultiplied())
        .unwrap_or_else(|| RgbaImage::new(1, 1))
}
