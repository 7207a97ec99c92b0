//! Draws a speech bubble.

use std::time::Duration;

use bevy::{
    color::{ColorToPacked, Mix, Srgba},
    math::{Rect, Vec2},
};
use tiny_skia::Pixmap;

use super::{
    FrameLook, Sign, render_frame,
    shapes::{self, Colour},
    text,
};
use crate::{
    art::{Art, Rendering, Rgb},
    pack::{Frame, Pack, PieceKind},
    platform::Picture,
};

const INK: Colour = [46, 34, 40, 255];
const FAINT_INK: Colour = [122, 104, 110, 255];
/// The fill and the border.
const PLAIN: (Colour, Colour) = ([255, 253, 247, 255], [74, 56, 62, 255]);
const WARNING: (Colour, Colour) = ([255, 238, 232, 255], [196, 52, 44, 255]);
/// A speaker's colour tints the fill this much.
const TINT: f32 = 0.14;
const PORTRAIT_EMS: f32 = 3.6;

#[derive(Debug, Clone, PartialEq)]
pub struct BubbleStyle {
    fill: Colour,
    border: Colour,
    /// A voice with no body speaks in a frame, with its name and portrait and no tail.
    caller: Option<(String, Option<Art>)>,
    /// Small print under the words.
    pub footer: Option<String>,
    sign: Option<Sign>,
}

impl Default for BubbleStyle {
    fn default() -> Self {
        Self { fill: PLAIN.0, border: PLAIN.1, caller: None, footer: None, sign: None }
    }
}

impl BubbleStyle {
    pub fn of(speaker: &Pack, name: &str, is_warning: bool) -> Self {
        let (fill, border) = match speaker.persona.colour {
            _ if is_warning => WARNING,
            None => PLAIN,
            Some(Rgb([red, green, blue])) => {
                let own = [red, green, blue, u8::MAX];
                (tinted(own), shapes::darkened(own))
            }
        };
        let is_voice = speaker.is_piece_of_kind(PieceKind::Voice);
        Self {
            fill,
            border,
            caller: is_voice.then(|| (name.to_owned(), speaker.persona.portrait.clone())),
            ..Self::default()
        }
    }

    /// The words are the sign's label.
    pub fn of_sign(sign: Sign) -> Self {
        Self { fill: tinted(sign.colour), border: sign.colour, sign: Some(sign), ..Self::default() }
    }
}

fn tinted(colour: Colour) -> Colour {
    Srgba::WHITE.mix(&Srgba::from_u8_array(colour), TINT).to_u8_array()
}

/// Which way the tail points, and where, in logical pixels from the bubble's centre.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Tail {
    Down {
        from_centre: f32,
    },
    Up {
        from_centre: f32,
    },
    /// No one speaks.
    None,
}

/// Holds the set text, so that moving the tail does not shape it again.
pub struct BubblePainter {
    text: Pixmap,
    /// The text's size in physical pixels, by which all else is measured.
    em_px: f32,
    scale: f32,
    style: BubbleStyle,
}

impl BubblePainter {
    /// The bubble will be no larger than `room`. Sizes are in logical pixels.
    pub fn new(words: &str, text_size: f32, style: &BubbleStyle, room: Vec2, scale: f32) -> Self {
        let em_px = text_size * scale;
        let widest_ems = if words.chars().count() > 110 { 26.0 } else { 16.0 };
        let room_px =
            (room * scale - Vec2::splat(em_px * 2.5)).min(Vec2::new(em_px * widest_ems, f32::MAX));
        let room_px = room_px.max(Vec2::splat(em_px * 2.0));
        let mut text = text::typeset(words, em_px, INK, room_px);
        if let Some(footer) = &style.footer {
            let footer = text::typeset(
                footer,
                em_px * 0.78,
                FAINT_INK,
                room_px.with_x(room_px.x * 1.25).min(room * scale),
            );
            text = one_over_another([&text, &footer], em_px * 0.2);
        }
        if let Some(sign) = &style.sign {
            text = sign.around(&text, em_px);
        }
        if let Some((name, portrait)) = &style.caller {
            let name = text::typeset(name, em_px * 0.85, style.border, room_px.with_y(em_px * 1.5));
            let portrait = portrait.as_ref().and_then(|art| fitted(art, em_px * PORTRAIT_EMS));
            text = calling_card(portrait.as_ref(), [&name, &text], em_px * 0.5);
        }
        Self { text, em_px, scale, style: style.clone() }
    }

    fn tail_px(&self) -> f32 {
        if self.style.caller.is_some() { 0.0 } else { (self.em_px * 0.65).round() }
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
        let BubbleStyle { fill, border, .. } = self.style;
        let border_px = (1.6 * self.scale).round().max(1.0);
        let mut body = Rect::from_corners(Vec2::ZERO, size).inflate(-border_px);
        let (from_centre, base_y, tip_y) = match tail {
            Tail::Down { from_centre } => {
                body.max.y -= self.tail_px();
                (from_centre, body.max.y - 1.0, size.y - border_px)
            }
            Tail::None => (0.0, body.center().y, body.center().y),
            Tail::Up { from_centre } => {
                body.min.y += self.tail_px();
                (from_centre, body.min.y + 1.0, border_px)
            }
        };
        let (radius, half_base) = (self.em_px * 0.75, self.em_px * 0.5);
        let reach = (body.width() / 2.0 - radius - half_base).max(0.0);
        let x = size.x / 2.0 + (from_centre * self.scale).clamp(-reach, reach);
        let points = [(x - half_base, base_y), (x, tip_y), (x + half_base, base_y)].map(Vec2::from);
        let parts = [
            shapes::rounded(body, radius),
            shapes::polyline(&points).filter(|_| self.tail_px() > 0.0),
        ];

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

/// Pixel art that is enlarged keeps whole pixels.
fn fitted(art: &Art, side_px: f32) -> Option<Pixmap> {
    let fit = side_px / art.size_px().max_element() as f32;
    let size = art.size_px().as_vec2() * if fit >= 1.0 { fit.floor() } else { fit };
    let frame =
        Frame { art: art.clone(), size, anchor: Vec2::ZERO, duration: Duration::ZERO, style: None };
    render_frame(&frame, &FrameLook::usual(Rendering::Crisp))
}

/// A portrait, and beside it a name over the words.
fn calling_card(portrait: Option<&Pixmap>, [name, words]: [&Pixmap; 2], gap_px: f32) -> Pixmap {
    let [name_size, words_size] = [name, words].map(shapes::size_of);
    let beside = portrait.map_or(Vec2::ZERO, |it| shapes::size_of(it) + Vec2::X * gap_px);
    let column = Vec2::new(name_size.x.max(words_size.x), name_size.y + words_size.y);
    let size = Vec2::new(beside.x + column.x, beside.y.max(column.y));
    let mut card = shapes::blank(size);
    let top_left = Vec2::new(beside.x, (size.y - column.y) / 2.0);
    portrait.inspect(|it| shapes::stamp(&mut card, it, Vec2::Y * (size.y - beside.y) / 2.0));
    shapes::stamp(&mut card, name, top_left);
    shapes::stamp(&mut card, words, top_left + Vec2::Y * name_size.y);
    card
}

/// Both centred.
pub fn one_over_another([upper, lower]: [&Pixmap; 2], gap_px: f32) -> Pixmap {
    let [above, below] = [upper, lower].map(shapes::size_of);
    let size = Vec2::new(above.x.max(below.x), above.y + gap_px + below.y).ceil();
    let mut both = shapes::blank(size);
    shapes::stamp(&mut both, upper, Vec2::X * (size.x - above.x) / 2.0);
    shapes::stamp(&mut both, lower, Vec2::new((size.x - below.x) / 2.0, size.y - below.y));
    both
}
