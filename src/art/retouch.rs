//! Changes that are made to a picture as it is decoded: a palette swap, or a glow.

use std::sync::Arc;

use image::{GrayImage, Luma, Rgba, RgbaImage, imageops};

use super::{PaletteSwap, Rgb};

/// A blur leaves half strength at the edge of a figure, which is too faint to read as light.
const GLOW_GAIN: f32 = 1.7;

#[derive(Debug, Clone)]
pub enum Retouch {
    Swap(Arc<PaletteSwap>),
    /// The colour, and its strength from 0 to 1.
    Glow(Rgb, f32),
}

impl Retouch {
    /// The result is larger by `margin_px` on every side.
    pub fn apply(&self, mut image: RgbaImage, margin_px: u32) -> RgbaImage {
        let (Rgb([red, green, blue]), strength) = match self {
            Self::Swap(swap) => {
                swap.apply(&mut image);
                return image;
            }
            Self::Glow(colour, strength) => (*colour, *strength),
        };
        let (width, height) = (image.width() + 2 * margin_px, image.height() + 2 * margin_px);
        let figure = GrayImage::from_fn(width, height, |x, y| {
            let (x, y) = (x.wrapping_sub(margin_px), y.wrapping_sub(margin_px));
            Luma([image.get_pixel_checked(x, y).map_or(0, |pixel| pixel[3])])
        });
        let halo = imageops::fast_blur(&figure, margin_px as f32 / 2.5);
        let mut glowing = RgbaImage::from_fn(width, height, |x, y| {
            Rgba([red, green, blue, (f32::from(halo[(x, y)][0]) * GLOW_GAIN * strength) as u8])
        });
        imageops::overlay(&mut glowing, &image, margin_px.into(), margin_px.into());
        glowing
    }
}
