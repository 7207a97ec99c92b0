//! Changes to a pack's art that are made as it is decoded: a palette swap, or a glow.

use std::{collections::HashMap, sync::Arc};

use bevy::math::Vec2;
use image::{GrayImage, Luma, Rgba, RgbaImage, imageops};

use super::{Art, Clip, Frame, Mouths, Pack, PaletteSwap, Rgb};

/// How far a glow reaches, in logical pixels at the pet's usual size.
const GLOW_PX: f32 = 12.0;
const WIDEST_GLOW_PX: f32 = 64.0;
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
    pub(super) fn apply(&self, mut image: RgbaImage, margin_px: u32) -> RgbaImage {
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

/// Retouches each image once, so that frames that shared one still do.
struct Retoucher {
    retouch: Retouch,
    done: HashMap<u64, Art>,
}

impl Retoucher {
    fn frame(&mut self, frame: &Frame) -> Frame {
        let zoom = frame.size.y / frame.art.size_px().y as f32;
        let margin_px = match self.retouch {
            Retouch::Swap(_) => 0.0,
            Retouch::Glow(..) => (GLOW_PX / zoom).ceil().clamp(2.0, WIDEST_GLOW_PX),
        };
        let retouched = || frame.art.retouched(self.retouch.clone(), margin_px as u32);
        let art = self.done.entry(frame.art.serial()).or_insert_with(retouched).clone();
        let margin = Vec2::splat(margin_px * zoom);
        Frame { art, size: frame.size + 2.0 * margin, anchor: frame.anchor + margin, ..*frame }
    }

    fn clip(&mut self, clip: &mut Arc<Clip>) {
        let frames = clip.frames.iter().map(|frame| self.frame(frame)).collect();
        let mouths = clip.mouths.as_ref().map(|mouths| Mouths {
            open: mouths.open.iter().map(|frame| self.frame(frame)).collect(),
            blink: mouths.blink.as_ref().map(|frame| self.frame(frame)),
            smile: mouths.smile.as_ref().map(|frame| self.frame(frame)),
        });
        *clip = Arc::new(Clip { name: clip.name.clone(), frames, tracks: clip.tracks, mouths });
    }
}

impl Pack {
    /// Changes every frame and mouth, and not the portrait. No pixel is touched until it is shown.
    pub fn retouch(&mut self, retouch: Retouch) {
        let mut retoucher = Retoucher { retouch, done: HashMap::new() };
        let passages = self.postures.passages.iter_mut().flat_map(|it| &mut it.clip);
        let clips = self.clips.iter_mut().chain([&mut self.default_clip]);
        clips.chain(&mut self.thumbnail).chain(passages).for_each(|clip| retoucher.clip(clip));
    }

    pub fn recolour(&mut self, swap: &PaletteSwap) {
        if !swap.pairs.is_empty() {
            self.retouch(Retouch::Swap(Arc::new(swap.clone())));
        }
    }
}
