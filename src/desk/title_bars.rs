//! A maximised window has no room above it, so pets shrink and stand on its title bar.

use bevy::prelude::*;

use super::{
    DeskSize, Terrain,
    terrain::{Arena, LOWEST_LEDGE_PX, Ledge, LedgeKind, without},
};
use crate::{platform::Window, space::Support};

/// For a window that draws its own title bar, or where the desktop does not tell its height.
const USUAL_TITLE_BAR_PX: f32 = 28.0;
/// A model is seen from a little above, so its near paws are below its feet.
const OVERHANG_PX: f32 = 2.0;
/// At each end of a title bar. No desktop tells this.
const TITLE_BUTTONS_PX: f32 = 170.0;

/// The parts of its title bar that show, between the buttons, if it reaches the top of the work area.
pub(super) fn title_bar_of(window: &Window, in_front: &[&Window], arenas: &[Arena]) -> Vec<Ledge> {
    // A thinner one is only a border.
    let told = Some(window.title_bar_px).filter(|it| *it > LOWEST_LEDGE_PX);
    let frame = window.frame;
    let y = frame.min.y + told.unwrap_or(USUAL_TITLE_BAR_PX) - OVERHANG_PX;
    let is_at_top = |it: &&Arena| {
        it.bounds.contains(frame.center())
            && (frame.min.y - it.work_area.min.y).abs() <= LOWEST_LEDGE_PX
    };
    let Some(arena) = arenas.iter().find(is_at_top).filter(|_| !window.is_fullscreen) else {
        return Vec::new();
    };
    let shown = frame.intersect(arena.bounds);
    let covers =
        in_front.iter().map(|it| it.frame).filter(|it| it.min.y < y && it.max.y > frame.min.y);
    let spans = without(
        (shown.min.x + TITLE_BUTTONS_PX, shown.max.x - TITLE_BUTTONS_PX),
        covers.map(|it| (it.min.x, it.max.x)),
    );
    let (kind, support, frame) = (LedgeKind::TitleBar, Support::Window(window.id), Some(frame));
    spans.into_iter().map(|span| Ledge { kind, support, frame, ..Ledge::floor(y, span) }).collect()
}

impl Terrain {
    /// The title bar or the home that a pet is let go in front of.
    pub fn ledge_behind(&self, feet: Vec2, size: &DeskSize) -> Option<&Ledge> {
        let is_near = |it: &&Ledge| {
            it.is_under(feet.with_y(it.y))
                && (-USUAL_TITLE_BAR_PX..size.height).contains(&(feet.y - it.y))
        };
        self.ledges.iter().filter(|it| it.kind != LedgeKind::Edge).find(is_near)
    }

    /// Times its size, at which a pet is drawn. It is smaller on a title bar, and on its way to one.
    pub fn shrinkage(&self, feet: Vec2, size: &DeskSize) -> f32 {
        let mut bars = self.ledges.iter().filter(|it| it.kind == LedgeKind::TitleBar);
        let bar = bars.find_map(|it| {
            let top = it.frame?.min.y;
            (it.is_under(feet.with_y(it.y)) && feet.y >= top).then(|| feet.y.max(it.y) - top)
        });
        let room = bar.unwrap_or(f32::MAX);
        // In a few steps, since each size of a frame is painted and kept.
        ((room / size.height).min(1.0) * 16.0).round().max(1.0) / 16.0
    }
}
