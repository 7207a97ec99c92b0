//! Lays out what is inside a task's sign: a symbol, the label over a caption, a bar, and a count of the rest.

use bevy::math::{Rect, Vec2, vec2};
use tiny_skia::Pixmap;

use super::{
    shapes::{self, Colour},
    text,
};

const WHITE: Colour = [255; 4];
const COUNT_FILL: Colour = [74, 56, 62, 255];

/// Each state has a shape of its own, for those who cannot tell the colours apart.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Symbol {
    Dots,
    Exclamation,
    Tick,
    Cross,
}

impl Symbol {
    /// Lines in a square from -1 to 1.
    fn strokes(self) -> &'static [&'static [[f32; 2]]] {
        match self {
            Self::Dots => &[
                &[[-0.5, 0.0], [-0.49, 0.0]],
                &[[0.0, 0.0], [0.01, 0.0]],
                &[[0.49, 0.0], [0.5, 0.0]],
            ],
            Self::Exclamation => &[&[[0.0, -0.5], [0.0, 0.08]], &[[0.0, 0.5], [0.0, 0.51]]],
            Self::Tick => &[&[[-0.44, 0.04], [-0.14, 0.36], [0.44, -0.3]]],
            Self::Cross => &[&[[-0.34, -0.34], [0.34, 0.34]], &[[-0.34, 0.34], [0.34, -0.34]]],
        }
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Sign {
    pub symbol: Symbol,
    pub colour: Colour,
    pub caption: String,
    pub progress_percent: Option<u8>,
    pub others: usize,
}

impl Sign {
    pub(super) fn around(&self, label: &Pixmap, em_px: f32) -> Pixmap {
        let small =
            |words: &str, ink| text::typeset(words, em_px * 0.8, ink, Vec2::splat(em_px * 12.0));
        let percent = self.progress_percent.map_or(String::new(), |it| format!(" · {it}%"));
        let caption = small(&format!("{}{percent}", self.caption), shapes::darkened(self.colour));
        let count = (self.others > 0).then(|| small(&format!("+{}", self.others), WHITE));
        let (disc_px, gap_px) = ((em_px * 1.7).round(), (em_px * 0.5).round());
        let bar_px = self.progress_percent.map_or(Vec2::ZERO, |_| vec2(7.0, 0.5) * em_px);
        let [label_px, caption_px] = [label, &caption].map(shapes::size_of);
        let column =
            vec2(label_px.x.max(caption_px.x).max(bar_px.x), label_px.y + caption_px.y + bar_px.y);
        let pill_px =
            count.as_ref().map_or(Vec2::ZERO, |it| shapes::size_of(it) + vec2(0.6, 0.2) * em_px);
        let left = disc_px + gap_px;
        let size = vec2(left + column.x + pill_px.x + gap_px.min(pill_px.x), column.y).ceil();

        let mut pixmap = shapes::blank(size);
        let disc = Rect::from_center_size(vec2(disc_px, size.y) / 2.0, Vec2::splat(disc_px));
        fill_pill(&mut pixmap, disc, self.colour);
        for stroke in self.symbol.strokes() {
            let points = stroke.iter().map(|it| disc.center() + Vec2::from(*it) * disc.half_size());
            let line = shapes::polyline(&Vec::from_iter(points));
            shapes::outline(&mut pixmap, line.as_ref(), WHITE, disc_px * 0.15);
        }
        shapes::stamp(&mut pixmap, label, vec2(left, 0.0));
        shapes::stamp(&mut pixmap, &caption, vec2(left, label_px.y));
        if let Some(percent) = self.progress_percent {
            let bar = |share: f32| {
                Rect::new(left, size.y - (bar_px.y * 0.6).round(), left + column.x * share, size.y)
            };
            let [red, green, blue, _] = self.colour;
            fill_pill(&mut pixmap, bar(1.0), [red, green, blue, 50]);
            fill_pill(&mut pixmap, bar(f32::from(percent.min(100)) / 100.0), self.colour);
        }
        if let Some(count) = count {
            let pill =
                Rect::from_center_size(vec2(size.x - pill_px.x / 2.0, size.y / 2.0), pill_px);
            fill_pill(&mut pixmap, pill, COUNT_FILL);
            shapes::stamp(&mut pixmap, &count, pill.center() - shapes::size_of(&count) / 2.0);
        }
        pixmap
    }
}

fn fill_pill(pixmap: &mut Pixmap, area: Rect, colour: Colour) {
    let pill = shapes::rounded(area, f32::MAX).filter(|_| !area.is_empty());
    shapes::fill(pixmap, pill.as_ref(), colour);
}
