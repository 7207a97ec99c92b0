//! Draws a speech bubble.

use bevy::math::{Rect, Vec2};
use tiny_skia::Pixmap;

use super::{
    shapes::{self, Colour},
    text,
};
use crate::platform::Picture;

const INK: Colour = [46, 34, 40, 255];
/// The fill and the border.
const PLAIN: (Colour, Colour) = ([255, 253, 247, 255], [74, 56, 62, 255]);
const WARNING: (Colour, Colour) = ([255, 238, 232, 255], [196, 52, 44, 255]);

/// Which way the tail points, and where, in logical pixels from the bubble's centre.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Tail {
    Down { from_centre: f32 },
    Up { from_centre: f32 },
}

/// Holds the set text, so that moving the tail does not shape it again.
pub struct BubblePainter {
    text: Pixmap,
    /// The text's size in physical pixels, by which all else is measured.
    em_px: f32,
    scale: f32,
    is_warning: bool,
}

impl BubblePainter {
    /// The bubble will be no larger than `room`. Sizes are in logical pixels.
    pub fn new(words: &str, text_size: f32, is_warning: bool, room: Vec2, scale: f32) -> Self {
        let em_px = text_size * scale;
        let widest_ems = if words.chars().count() > 110 { 26.0 } else { 16.0 };
        let room_px =
            (room * scale - Vec2::splat(em_px * 2.5)).min(Vec2::new(em_px * widest_ems, f32::MAX));
        let text = text::typeset(words, em_px, INK, room_px.max(Vec2::splat(em_px * 2.0)));
        Self { text, em_px, scale, is_warning }
    }

    fn tail_px(&self) -> f32 {
        (self.em_px * 0.65).round()
    }

    fn size_px(&self) -> Vec2 {
        let body = shapes::size_of(&self.text) + Vec2::new(1.5, 1.0) * self.em_px;
        Vec2::new(body.x.max(self.em_px * 3.2), body.y + self.tail_px()).ceil()
    }

    /// In logical pixels, with the tail.
    pub fn size(&self) -> Vec2 {
        self.size_px() / self.scale
    }

    pub fn paint(&self, tail: Tail) -> Picture {
        let size = self.size_px();
        let (fill, border) = if self.is_warning { WARNING } else { PLAIN };
        let border_px = (1.6 * self.scale).round().max(1.0);
        let mut body = Rect::from_corners(Vec2::ZERO, size).inflate(-border_px);
        let (from_centre, base_y, tip_y) = match tail {
            Tail::Down { from_centre } => {
                body.max.y -= self.tail_px();
                (from_centre, body.max.y - 1.0, size.y - border_px)
            }
            Tail::Up { from_centre } => {
                body.min.y += self.tail_px();
                (from_centre, body.min.y + 1.0, border_px)
            }
        };
        let (radius, half_base) = (self.em_px * 0.75, self.em_px * 0.5);
        let reach = (body.width() / 2.0 - radius - half_base).max(0.0);
        let x = size.x / 2.0 + (from_centre * self.scale).clamp(-reach, reach);
        let points = [
            Vec2::new(x - half_base, base_y),
            Vec2::new(x, tip_y),
            Vec2::new(x + half_base, base_y),
        ];
        let parts = [shapes::rounded(body, radius), shapes::polyline(&points)];

        // Filling both parts over both outlines leaves one border round the whole.
        let mut pixmap = shapes::blank(size);
        parts
            .iter()
            .for_each(|part| shapes::outline(&mut pixmap, part.as_ref(), border, border_px * 2.0));
        parts.iter().for_each(|part| shapes::fill(&mut pixmap, part.as_ref(), fill));
        shapes::stamp(&mut pixmap, &self.text, body.center() - shapes::size_of(&self.text) / 2.0);
        Picture::new(pixmap, self.scale)
    }
}
