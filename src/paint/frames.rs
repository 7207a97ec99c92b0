//! A pack's frame, scaled and mirrored for display.

use bevy::{
    log::error,
    math::{Rect, UVec2, Vec2},
};
use image::{
    RgbaImage,
    imageops::{self, FilterType},
};
use tiny_skia::{FilterQuality, Pixmap, PixmapPaint, Transform};

use super::shapes;
use crate::{
    art::{ArtError, MAX_SIDE_PX, Rendering},
    base::panics,
    pack::Frame,
};

/// How a frame is to be shown.
#[derive(Debug, Clone, Copy)]
pub struct FrameLook {
    /// Times its usual width and height.
    pub stretch: Vec2,
    /// Physical pixels to a logical one.
    pub scale: f32,
    pub is_mirrored: bool,
    /// Clockwise, about the point between the feet.
    pub turn_radians: f32,
    /// Only a [`super::FrameCache`] applies it.
    pub opacity: f32,
    pub rendering: Rendering,
}

impl FrameLook {
    pub fn usual(rendering: Rendering) -> Self {
        Self {
            stretch: Vec2::ONE,
            scale: 1.0,
            is_mirrored: false,
            turn_radians: 0.0,
            opacity: 1.0,
            rendering,
        }
    }

    /// The point between the feet, in logical pixels from the picture's top left.
    pub fn anchor_of(&self, frame: &Frame) -> Vec2 {
        if self.turn_radians == 0.0 {
            self.upright_anchor(frame)
        } else {
            -self.turned_bounds(frame).min
        }
    }

    /// From the point between the feet.
    fn turned_bounds(&self, frame: &Frame) -> Rect {
        let (anchor, size, turn) = (
            self.upright_anchor(frame),
            frame.size * self.stretch,
            Vec2::from_angle(self.turn_radians),
        );
        let corners =
            [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE].map(|it| turn.rotate(it * size - anchor));
        corners.into_iter().fold(Rect::EMPTY, |bounds, it| bounds.union_point(it))
    }

    fn upright_anchor(&self, frame: &Frame) -> Vec2 {
        let x = if self.is_mirrored { frame.size.x - frame.anchor.x } else { frame.anchor.x };
        frame.anchor.with_x(x) * self.stretch
    }

    pub fn size_px(&self, frame: &Frame) -> UVec2 {
        (frame.size * self.stretch * self.scale)
            .round()
            .as_uvec2()
            .clamp(UVec2::ONE, UVec2::splat(MAX_SIDE_PX))
    }
}

/// Gives nothing if the file can no longer be read.
pub fn render_frame(frame: &Frame, look: &FrameLook) -> Option<Pixmap> {
    let scaled = frame
        .art
        .decode_for(look.size_px(frame))
        .and_then(|image| Ok(panics::contain(|| fit_to_look(image, frame, look))?));
    match scaled {
        Err(ArtError::Panicked(panic)) => error!("a frame cannot be shown: {panic}"),
        // The pack's reload tells of a file that has changed.
        outcome => return outcome.ok(),
    }
    None
}

fn fit_to_look(mut image: RgbaImage, frame: &Frame, look: &FrameLook) -> Pixmap {
    // Before scaling, or the colour of invisible pixels would bleed into the edges.
    for pixel in image.chunks_exact_mut(4).filter(|pixel| pixel[3] != u8::MAX) {
        let alpha = u16::from(pixel[3]);
        pixel[..3]
            .iter_mut()
            .for_each(|channel| *channel = ((u16::from(*channel) * alpha + 127) / 255) as u8);
    }
    let (from, to) = (frame.art.size_px(), look.size_px(frame));
    // Nearest-pixel shrinking would drop whole lines of pixel art, so shrinking is always smooth.
    let stays_crisp = frame.rendering_or(look.rendering) == Rendering::Crisp && to.x >= from.x;
    if !stays_crisp && to != UVec2::from(image.dimensions()) {
        image = imageops::resize(&image, to.x, to.y, FilterType::Triangle);
    }
    let (width, height) = image.dimensions();
    let (source, _) = image.as_chunks::<4>();
    let nearest = |index: u32, of: u32, within: u32| ((2 * index + 1) * within / (2 * of)) as usize;
    let mut columns: Vec<usize> = (0..to.x).map(|x| nearest(x, to.x, width)).collect();
    if look.is_mirrored {
        columns.reverse();
    }
    let mut pixmap = shapes::blank(to.as_vec2());
    for (y, row) in (0..).zip(pixmap.data_mut().as_chunks_mut::<4>().0.chunks_mut(to.x as usize)) {
        let source_row = &source[nearest(y, to.y, height) * width as usize..];
        row.iter_mut().zip(&columns).for_each(|(pixel, column)| *pixel = source_row[*column]);
    }
    if look.turn_radians == 0.0 { pixmap } else { turned(&pixmap, frame, look, stays_crisp) }
}

fn turned(upright: &Pixmap, frame: &Frame, look: &FrameLook, is_crisp: bool) -> Pixmap {
    let (from, to) = (look.upright_anchor(frame) * look.scale, look.anchor_of(frame) * look.scale);
    let turn = Transform::from_translate(to.x, to.y)
        .pre_rotate(look.turn_radians.to_degrees())
        .pre_translate(-from.x, -from.y);
    let quality = if is_crisp { FilterQuality::Nearest } else { FilterQuality::Bilinear };
    let mut pixmap = shapes::blank(look.turned_bounds(frame).size() * look.scale);
    pixmap.draw_pixmap(
        0,
        0,
        upright.as_ref(),
        &PixmapPaint { quality, ..PixmapPaint::default() },
        turn,
        None,
    );
    pixmap
}
