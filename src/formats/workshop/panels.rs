//! Tells a sheet of six frames from one picture of a pet.

use image::{Rgba, RgbaImage};

/// Columns and rows.
const GRIDS: [(u32, u32); 3] = [(3, 2), (2, 3), (6, 1)];
/// A sheet's cells are about square.
const CELL_ASPECTS: std::ops::Range<f32> = 0.6..1.6;

/// Whether plain lines part it into six cells that each have something in them.
pub fn has_six_panels(image: &RgbaImage) -> bool {
    let (width, height) = image.dimensions();
    let seen = |x, y| Some(image[(x, y)]).filter(|pixel| pixel[3] >= 128);
    GRIDS.into_iter().any(|(columns, rows)| {
        let (cell_width, cell_height) = (width / columns, height / rows);
        if cell_width.min(cell_height) < 8
            || !CELL_ASPECTS.contains(&(cell_width as f32 / cell_height as f32))
        {
            return false;
        }
        let down =
            (1..columns).flat_map(|column| (0..height).map(move |y| (width * column / columns, y)));
        let across = (1..rows).flat_map(|row| (0..width).map(move |x| (x, height * row / rows)));
        let gutter = seen(width / columns, height / 2);
        // Guides may stop short of the sheet's edges.
        let is_plain = |pixel: Option<Rgba<u8>>| pixel.is_none() || pixel == gutter;
        let has_content = |cell: u32| {
            let (left, top) = (cell % columns * cell_width, cell / columns * cell_height);
            (left..left + cell_width)
                .any(|x| (top..top + cell_height).any(|y| !is_plain(seen(x, y))))
        };
        down.chain(across).all(|(x, y)| is_plain(seen(x, y))) && (0..6).all(has_content)
    })
}
