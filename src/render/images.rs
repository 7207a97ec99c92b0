//! Pixels as Bevy images.

use bevy::{
    asset::RenderAssetUsages,
    image::ImageSampler,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
use image::RgbaImage;
use tiny_skia::Pixmap;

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
