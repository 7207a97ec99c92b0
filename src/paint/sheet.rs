//! A contact sheet: every frame of some clips, on light and on dark.

use std::sync::Arc;

use bevy::math::{Rect, Vec2};
use tiny_skia::Pixmap;

use super::{
    FrameLook, render_frame,
    shapes::{self, Colour},
    text,
};
use crate::{
    art::Rendering,
    base::{language::t, text::one_line},
    pack::Clip,
};

const MARGIN_PX: f32 = 12.0;
const TITLE_PX: f32 = 26.0;
const WIDEST_ROW_PX: f32 = 1500.0;
/// Past this, the sheet is drawn smaller.
const MAX_PIXELS: f32 = 40e6;
/// Past this, only every so many frames are drawn.
const MAX_FRAMES: usize = 1200;
/// Clips take turns, so that one sheet shows the art against both. Background, ink and floor line.
const BANDS: [[Colour; 3]; 2] = [
    [[244, 242, 238, 255], [46, 42, 44, 255], [205, 200, 194, 255]],
    [[38, 38, 44, 255], [232, 230, 228, 255], [78, 78, 88, 255]],
];

/// The box that holds every frame of `clips`, around the feet.
pub(super) fn common_bounds(clips: &[Arc<Clip>]) -> Rect {
    let frames = clips.iter().flat_map(|clip| &clip.frames);
    let bounds = frames.map(|frame| Rect::from_corners(-frame.anchor, frame.size - frame.anchor));
    bounds.fold(Rect::default(), |all, frame| all.union(frame))
}

pub fn contact_sheet(clips: &[Arc<Clip>], rendering: Rendering) -> Pixmap {
    let bounds = common_bounds(clips);
    let step =
        clips.iter().map(|clip| clip.frames.len()).sum::<usize>().div_ceil(MAX_FRAMES).max(1);
    let drawn = |clip: &Clip| clip.frames.len().div_ceil(step);
    let frame_count: usize = clips.iter().map(|clip| drawn(clip)).sum();
    let zoom =
        (MAX_PIXELS / (bounds.size().element_product() * frame_count as f32)).sqrt().min(1.0);
    let look = FrameLook { stretch: Vec2::splat(zoom), ..FrameLook::usual(rendering) };
    let cell = (bounds.size() * zoom).ceil() + 4.0;
    let longest = clips.iter().map(|clip| drawn(clip)).max().unwrap_or(1);
    let columns = ((WIDEST_ROW_PX / cell.x) as usize).max(frame_count.isqrt()).clamp(1, longest);
    let width = (columns as f32 * cell.x + 2.0 * MARGIN_PX).max(280.0);
    let height_of =
        |clip: &Clip| TITLE_PX + drawn(clip).div_ceil(columns) as f32 * cell.y + MARGIN_PX;

    let mut sheet = shapes::blank(Vec2::new(width, clips.iter().map(|clip| height_of(clip)).sum()));
    let mut top = 0.0;
    for (clip, [background, ink, floor]) in clips.iter().zip(BANDS.into_iter().cycle()) {
        let band = Rect::new(0.0, top, width, top + height_of(clip));
        shapes::fill(&mut sheet, shapes::rounded(band, 0.0).as_ref(), background);
        let (name, count) = (one_line(&clip.name, 40), clip.frames.len());
        let frames = match step {
            1 => t!("sheet-frames", count),
            _ => t!("sheet-frames-sampled", count, step),
        };
        let length =
            t!("duration-seconds", seconds = format!("{:.2}", clip.length().as_secs_f32()));
        let title = format!("{name} · {frames} · {length}");
        let title = text::typeset(&title, 13.0, ink, Vec2::new(width, TITLE_PX));
        shapes::stamp(&mut sheet, &title, Vec2::new(MARGIN_PX, top + 6.0));
        for (index, frame) in clip.frames.iter().step_by(step).enumerate() {
            let place = Vec2::new((index % columns) as f32, (index / columns) as f32);
            let corner = Vec2::new(MARGIN_PX, top + TITLE_PX) + place * cell;
            let feet = (corner - bounds.min * zoom).round();
            let line = Rect::new(corner.x, feet.y, corner.x + cell.x - 4.0, feet.y + 1.0);
            shapes::fill(&mut sheet, shapes::rounded(line, 0.0).as_ref(), floor);
            if let Some(picture) = render_frame(frame, &look) {
                shapes::stamp(&mut sheet, &picture, feet - look.anchor_of(frame));
            }
        }
        top = band.max.y;
    }
    sheet
}
