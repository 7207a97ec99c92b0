//! Small helpers over tiny-skia.

use bevy::{
    color::{ColorToPacked, Oklaba, Srgba},
    math::{Rect, UVec2, Vec2},
};
use tiny_skia::{
    FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, PixmapPaint, Stroke, Transform,
};

/// Red, green, blue and alpha, not premultiplied.
pub type Colour = [u8; 4];

/// Dark enough to read on a pale ground.
pub fn darkened(colour: Colour) -> Colour {
    const LIGHTEST: f32 = 0.5;
    let own = Oklaba::from(Srgba::from_u8_array(colour));
    Srgba::from(own.with_lightness(own.lightness.min(LIGHTEST))).to_u8_array()
}

/// A transparent pixmap. The size is held to what any back end can show.
pub fn blank(size_px: Vec2) -> Pixmap {
    let size = size_px.ceil().as_uvec2().clamp(UVec2::ONE, UVec2::splat(16_384));
    Pixmap::new(size.x, size.y).expect("the size is within bounds")
}

pub fn size_of(pixmap: &Pixmap) -> Vec2 {
    Vec2::new(pixmap.width() as f32, pixmap.height() as f32)
}

fn paint([red, green, blue, alpha]: Colour) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, alpha);
    paint
}

pub fn fill(pixmap: &mut Pixmap, path: Option<&Path>, colour: Colour) {
    if let Some(path) = path {
        pixmap.fill_path(path, &paint(colour), FillRule::Winding, Transform::identity(), None);
    }
}

pub fn outline(pixmap: &mut Pixmap, path: Option<&Path>, colour: Colour, width: f32) {
    if let Some(path) = path {
        let stroke = Stroke {
            width,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            ..Stroke::default()
        };
        pixmap.stroke_path(path, &paint(colour), &stroke, Transform::identity(), None);
    }
}

pub fn stamp(pixmap: &mut Pixmap, picture: &Pixmap, top_left: Vec2) {
    let at = top_left.round().as_ivec2();
    let paint = PixmapPaint::default();
    pixmap.draw_pixmap(at.x, at.y, picture.as_ref(), &paint, Transform::identity(), None);
}

pub fn polyline(points: &[Vec2]) -> Option<Path> {
    let (first, rest) = points.split_first()?;
    let mut path = PathBuilder::new();
    path.move_to(first.x, first.y);
    rest.iter().for_each(|point| path.line_to(point.x, point.y));
    path.finish()
}

pub fn rounded(rect: Rect, radius: f32) -> Option<Path> {
    let radius = radius.min(rect.half_size().min_element());
    let corners = [rect.min, rect.min.with_x(rect.max.x), rect.max, rect.min.with_y(rect.max.y)];
    let mut path = PathBuilder::new();
    path.move_to(rect.min.x, rect.min.y + radius);
    for (index, corner) in corners.iter().enumerate() {
        let start = corner.move_towards(corners[(index + 3) % 4], radius);
        let end = corner.move_towards(corners[(index + 1) % 4], radius);
        // The handles that make a cubic curve a quarter circle.
        let (first, second) = (start.lerp(*corner, 0.5523), end.lerp(*corner, 0.5523));
        path.line_to(start.x, start.y);
        path.cubic_to(first.x, first.y, second.x, second.y, end.x, end.y);
    }
    path.close();
    path.finish()
}

/// A line with a dark edge. Its points count from one `width_px` inside the top left.
pub fn edged_line(points_px: &[Vec2], [red, green, blue]: [u8; 3], width_px: f32) -> Pixmap {
    let mut pixmap = blank(points_px.iter().copied().fold(Vec2::ZERO, Vec2::max) + 2.0 * width_px);
    let path = polyline(&Vec::from_iter(points_px.iter().map(|it| it + width_px)));
    outline(&mut pixmap, path.as_ref(), [0, 0, 0, 140], width_px * 2.0);
    outline(&mut pixmap, path.as_ref(), [red, green, blue, u8::MAX], width_px);
    pixmap
}
