//! A picture of a desktop that exists only as a layout.

use bevy::math::{Rect, Vec2};
use tiny_skia::Pixmap;

use super::shapes::{self, Colour};
use crate::platform::Window;

const WALLPAPER: Colour = [112, 152, 176, 255];
const BORDER: Colour = [62, 84, 102, 255];
const PAGE: Colour = [248, 246, 241, 255];
const PRINT: Colour = [216, 214, 210, 255];
const TITLE_BARS: [Colour; 3] = [[70, 82, 110, 255], [92, 128, 104, 255], [150, 96, 92, 255]];

/// `windows` go back to front.
pub fn mock_desktop(size: Vec2, windows: &[Window]) -> Pixmap {
    let mut pixmap = shapes::blank(size);
    let mut block = |rect: Rect, radius, colour| {
        shapes::fill(&mut pixmap, shapes::rounded(rect, radius).as_ref(), colour)
    };
    block(Rect::from_corners(Vec2::ZERO, size), 0.0, WALLPAPER);
    for (window, title_bar) in windows.iter().zip(TITLE_BARS.into_iter().cycle()) {
        let (frame, inside) = (window.frame, window.frame.inflate(-1.0));
        block(frame, 6.0, BORDER);
        block(inside, 5.0, title_bar);
        let page = Rect::from_corners(inside.min + Vec2::Y * 24.0, inside.max);
        block(page, 4.0, PAGE);
        for button in 1..=3 {
            let centre = Vec2::new(frame.max.x - 18.0 * button as f32, frame.min.y + 13.0);
            block(Rect::from_center_size(centre, Vec2::splat(10.0)), 5.0, PRINT);
        }
        let line_count = ((page.height() - 24.0) / 20.0) as usize;
        for (line, share) in
            (0..line_count).zip([0.9, 0.75, 0.85, 0.4, 0.0, 0.8, 0.6].into_iter().cycle())
        {
            let start = page.min + Vec2::new(18.0, 18.0 + 20.0 * line as f32);
            if share > 0.0 {
                let size = Vec2::new(((page.width() - 36.0) * share).round(), 7.0);
                block(Rect::from_corners(start, start + size), 0.0, PRINT);
            }
        }
    }
    pixmap
}

/// An arrow, with its tip at the top left.
pub fn mock_pointer() -> Pixmap {
    let corners = [
        [1.0, 1.0],
        [1.0, 19.0],
        [5.5, 15.0],
        [8.5, 22.0],
        [11.5, 20.5],
        [8.5, 14.0],
        [14.0, 14.0],
        [1.0, 1.0],
    ];
    let (mut pixmap, arrow) =
        (shapes::blank(Vec2::new(16.0, 24.0)), shapes::polyline(&corners.map(Vec2::from)));
    shapes::fill(&mut pixmap, arrow.as_ref(), [255, 255, 255, 255]);
    shapes::outline(&mut pixmap, arrow.as_ref(), [30, 30, 36, 255], 1.5);
    pixmap
}
