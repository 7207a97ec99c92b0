//! Gives every frame of a pack a palette swap or a glow.

use std::{collections::HashMap, sync::Arc};

use bevy::math::Vec2;

use super::{Clip, Frame, Mouths, Pack};
use crate::art::{Art, PaletteSwap, Retouch};

/// How far a glow reaches, in logical pixels at the pet's usual size.
const GLOW_PX: f32 = 12.0;
const WIDEST_GLOW_PX: f32 = 64.0;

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
        let open_mouthed = clip.open_mouthed.iter().map(|frame| self.frame(frame)).collect();
        *clip = Arc::new(Clip {
            name: clip.name.clone(),
            frames,
            tracks: clip.tracks,
            mouths,
            open_mouthed,
        });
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
