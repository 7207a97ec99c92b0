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
        AsBindGroup, Extent3d, RenderPipelineDescriptor, SpecializedMeshPipelineError,
        TextureDimension, TextureFormat,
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
        if let Some(fragment) =
            descriptor.fragment.as_mut().filter(|_| key.bind_group_data != Finish::Card)
        {
            fragment.shader_defs.push("IS_LIT".into());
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
