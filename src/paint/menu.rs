//! Draws one panel of a pop-up menu.

use bevy::math::{Rect, Vec2};
use tiny_skia::Pixmap;

use super::{
    shapes::{self, Colour},
    text,
};
use crate::platform::Picture;

struct MenuColours {
    background: Colour,
    border: Colour,
    ink: Colour,
    faint_ink: Colour,
    highlight: Colour,
}

const LIGHT: MenuColours = MenuColours {
    background: [252, 251, 249, 255],
    border: [200, 195, 190, 255],
    ink: [38, 34, 36, 255],
    faint_ink: [122, 114, 112, 255],
    highlight: [255, 222, 184, 255],
};
const DARK: MenuColours = MenuColours {
    background: [43, 41, 46, 255],
    border: [84, 80, 88, 255],
    ink: [240, 237, 234, 255],
    faint_ink: [166, 160, 164, 255],
    highlight: [122, 76, 36, 255],
};

pub enum Row<'a> {
    Heading(&'a str),
    Item { label: &'a str, is_checked: bool, has_submenu: bool },
    Separator,
}

/// A row with its label set and its place found, in physical pixels.
struct SetRow {
    label: Option<Pixmap>,
    is_checked: bool,
    has_submenu: bool,
    area: Rect,
}

pub struct MenuPainter {
    rows: Vec<SetRow>,
    size_px: Vec2,
    em_px: f32,
    scale: f32,
    theme: &'static MenuColours,
}

impl MenuPainter {
    /// Rows that would pass `max_height` go on in another column. Sizes are in logical pixels.
    pub fn new<'a>(
        rows: impl Iterator<Item = Row<'a>>,
        text_size: f32,
        max_height: f32,
        scale: f32,
        is_dark: bool,
    ) -> Self {
        let theme = if is_dark { &DARK } else { &LIGHT };
        let em_px = text_size * scale;
        let set = |label, ink| {
            Some(text::typeset(label, em_px, ink, Vec2::new(em_px * 40.0, em_px * 1.3).round()))
        };
        let mut rows: Vec<SetRow> = rows
            .map(|row| {
                let (label, is_checked, has_submenu) = match row {
                    Row::Heading(label) => (set(label, theme.faint_ink), false, false),
                    Row::Item { label, is_checked, has_submenu } => {
                        (set(label, theme.ink), is_checked, has_submenu)
                    }
                    Row::Separator => (None, false, false),
                };
                SetRow { label, is_checked, has_submenu, area: Rect::default() }
            })
            .collect();
        let widest =
            rows.iter().filter_map(|row| row.label.as_ref()).map(Pixmap::width).max().unwrap_or(0);
        let (width, margin) = ((widest as f32 + em_px * 3.8).round(), (em_px * 0.36).round());
        let (mut at, mut size_px) = (Vec2::splat(margin), Vec2::ZERO);
        for row in &mut rows {
            let height = (em_px * if row.label.is_some() { 1.9 } else { 0.65 }).round();
            if at.y + height + margin > max_height * scale && at.y > margin {
                at = Vec2::new(at.x + width, margin);
            }
            // A column begins with no line.
            let height = if row.label.is_none() && at.y == margin { 0.0 } else { height };
            row.area = Rect::from_corners(at, at + Vec2::new(width, height));
            size_px = size_px.max(row.area.max + margin);
            at.y += height;
        }
        Self { rows, size_px, em_px, scale, theme }
    }

    /// In logical pixels.
    pub fn size(&self) -> Vec2 {
        self.size_px / self.scale
    }

    /// Each row's area, in logical pixels from the top left.
    pub fn row_areas(&self) -> impl Iterator<Item = Rect> {
        self.rows
            .iter()
            .map(|row| Rect::from_corners(row.area.min / self.scale, row.area.max / self.scale))
    }

    pub fn paint(&self, highlighted: Option<usize>) -> Picture {
        let Self { theme, em_px, .. } = *self;
        let hairline = self.scale.round().max(1.0);
        let mut pixmap = shapes::blank(self.size_px);
        let whole = Rect::from_corners(Vec2::ZERO, self.size_px);
        shapes::fill(&mut pixmap, shapes::rounded(whole, em_px * 0.6).as_ref(), theme.border);
        let inside = shapes::rounded(whole.inflate(-hairline), em_px * 0.6 - hairline);
        shapes::fill(&mut pixmap, inside.as_ref(), theme.background);

        for (index, row) in self.rows.iter().enumerate().filter(|(_, it)| !it.area.is_empty()) {
            let (area, middle) = (row.area, row.area.center().y);
            let Some(label) = &row.label else {
                let line =
                    Rect::new(area.min.x, middle.floor(), area.max.x, middle.floor() + hairline);
                shapes::fill(&mut pixmap, shapes::rounded(line, 0.0).as_ref(), theme.border);
                continue;
            };
            if highlighted == Some(index) {
                let shape = shapes::rounded(area, em_px * 0.36);
                shapes::fill(&mut pixmap, shape.as_ref(), theme.highlight);
            }
            let at = Vec2::new(area.min.x + em_px * 1.7, middle - label.height() as f32 / 2.0);
            shapes::stamp(&mut pixmap, label, at);
            let mut mark = |x: f32, points: [(f32, f32); 3], ink| {
                let points = points.map(|point| Vec2::new(x, middle) + Vec2::from(point) * em_px);
                shapes::outline(&mut pixmap, shapes::polyline(&points).as_ref(), ink, em_px * 0.12);
            };
            if row.is_checked {
                mark(area.min.x, [(0.55, 0.02), (0.8, 0.27), (1.25, -0.27)], theme.ink);
            }
            if row.has_submenu {
                mark(area.max.x, [(-0.95, -0.28), (-0.67, 0.0), (-0.95, 0.28)], theme.faint_ink);
            }
        }
        Picture::new(pixmap, self.scale)
    }
}
