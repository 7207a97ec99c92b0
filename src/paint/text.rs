//! Shaped, wrapped text.

use bevy::{log::error, math::Vec2};
use cosmic_text::{
    Align, Attrs, Buffer, Color, Ellipsize, EllipsizeHeightLimit, FontSystem, Metrics, Shaping,
    SwashCache, Wrap,
};
use tiny_skia::{ColorU8, Pixmap};

use super::{
    fonts::fonts,
    shapes::{self, Colour},
};
use crate::base::{language::t, panics, text::printable};

const LINE_SPACING: f32 = 1.3;

pub(super) fn shape(fonts: &mut FontSystem, text: &str, size_px: f32, room_px: Vec2) -> Buffer {
    let mut buffer = Buffer::new(fonts, Metrics::new(size_px, (size_px * LINE_SPACING).round()));
    buffer.set_wrap(Wrap::WordOrGlyph);
    buffer.set_size(Some(room_px.x), Some(room_px.y));
    buffer.set_ellipsize(Ellipsize::End(EllipsizeHeightLimit::Height(room_px.y)));
    // The shaper panics at a paragraph that ends with anything but a line feed and changes direction.
    buffer.set_text(&printable(text), &Attrs::new(), Shaping::Advanced, Some(Align::Center));
    buffer.shape_until_scroll(fonts, false);
    buffer
}

/// Sets `text` in centred lines, on a pixmap just large enough. What does not fit `room_px` is cut.
pub fn typeset(text: &str, size_px: f32, colour: Colour, room_px: Vec2) -> Pixmap {
    let set = |text: &str| panics::contain(|| draw(text, size_px, colour, room_px));
    // The text stays out of the log, since it may hold a window's title.
    let outcome =
        set(text).inspect_err(|_| error!("a line of text cannot be laid out; please report this"));
    outcome.or_else(|_| set(&t!("notice-unshowable"))).unwrap_or_else(|_| shapes::blank(Vec2::ONE))
}

fn draw(text: &str, size_px: f32, colour: Colour, room_px: Vec2) -> Pixmap {
    #[cfg(test)]
    panics::on_request("LAYOUT", text.as_bytes());
    let fonts = &mut fonts().system;
    let mut buffer = shape(fonts, text, size_px, room_px);
    let (width, height) = buffer.layout_runs().fold((0.0_f32, 0.0_f32), |(width, _), line| {
        (width.max(line.line_w), line.line_top + line.line_height)
    });
    // A glyph may reach a little past its advance.
    let margin = (size_px * 0.1).ceil();
    let mut pixmap = shapes::blank(Vec2::new(width + 2.0 * margin, height.min(room_px.y)));
    let shift = ((room_px.x - width) / 2.0 - margin).round() as i32;
    let (columns, rows) = (pixmap.width() as i32, pixmap.height() as i32);
    let [red, green, blue, _] = colour;
    buffer.draw(fonts, &mut SwashCache::new(), Color::rgb(red, green, blue), |x, y, _, _, ink| {
        let x = x - shift;
        if (0..columns).contains(&x) && (0..rows).contains(&y) {
            let pixel = &mut pixmap.pixels_mut()[(y * columns + x) as usize];
            if ink.a() > pixel.alpha() {
                *pixel = ColorU8::from_rgba(ink.r(), ink.g(), ink.b(), ink.a()).premultiply();
            }
        }
    });
    pixmap
}
