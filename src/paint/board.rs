//! Draws a board of buttons, large and plain enough to be read and pointed at in a headset.

use bevy::math::{Rect, Vec2};
use tiny_skia::Pixmap;

use super::{
    FrameLook, render_frame,
    shapes::{self, Colour},
    text,
};
use crate::{art::Rendering, pack::Frame};

const PAPER: Colour = [250, 246, 238, 255];
const BUTTON: Colour = [233, 225, 212, 255];
const CHECKED: Colour = [255, 205, 150, 255];
const INK: Colour = [46, 34, 40, 255];
const EDGE: Colour = [74, 56, 62, 255];
const LABEL_PX: f32 = 32.0;
const CAPTION_PX: f32 = 26.0;
const RADIUS_PX: f32 = 18.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TileKind {
    Heading,
    Button,
    Checked,
}

#[derive(Clone)]
pub struct Tile {
    pub kind: TileKind,
    pub area: Rect,
    pub label: String,
    pub picture: Option<(Frame, Rendering)>,
}

pub fn paint_board<'a>(size_px: Vec2, tiles: impl Iterator<Item = &'a Tile>) -> Pixmap {
    let mut board = shapes::blank(size_px);
    let whole = Rect::from_corners(Vec2::ZERO, size_px);
    shapes::fill(&mut board, shapes::rounded(whole, RADIUS_PX * 2.0).as_ref(), EDGE);
    let inside = shapes::rounded(whole.inflate(-4.0), RADIUS_PX * 2.0 - 4.0);
    shapes::fill(&mut board, inside.as_ref(), PAPER);
    for Tile { area, label, kind, picture } in tiles {
        let fill = match kind {
            TileKind::Heading => PAPER,
            TileKind::Button => BUTTON,
            TileKind::Checked => CHECKED,
        };
        shapes::fill(&mut board, shapes::rounded(*area, RADIUS_PX).as_ref(), fill);
        // A long label takes two lines of smaller letters.
        let width_of =
            |label| text::typeset(label, LABEL_PX, INK, Vec2::new(4096.0, LABEL_PX * 1.4)).width();
        let is_long = *kind != TileKind::Heading && width_of(label) as f32 > area.width() - 8.0;
        let size = if picture.is_some() || is_long { CAPTION_PX } else { LABEL_PX };
        let lines = if is_long && picture.is_none() { 2.0 } else { 1.0 };
        let words =
            text::typeset(label, size, INK, Vec2::new(area.width() - 8.0, size * 1.4 * lines));
        let mut middle = area.center();
        if let Some((frame, rendering)) = picture {
            middle.y = area.max.y - size * 0.85;
            let room = Rect::from_corners(area.min, area.max - Vec2::Y * size * 1.3).inflate(-6.0);
            let stretch = Vec2::splat((room.size() / frame.size).min_element());
            let drawn = render_frame(frame, &FrameLook { stretch, ..FrameLook::usual(*rendering) });
            drawn.inspect(|it| {
                shapes::stamp(&mut board, it, room.center() - shapes::size_of(it) / 2.0)
            });
        }
        shapes::stamp(&mut board, &words, middle - shapes::size_of(&words) / 2.0);
    }
    board
}
