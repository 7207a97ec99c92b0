//! Finds the grid of a sprite sheet from the gaps between its frames.

use std::collections::BTreeSet;

use bevy::math::{URect, UVec2};
use image::RgbaImage;

const SMALLEST_CELL_PX: u32 = 8;

/// The whole picture, if it shows no grid.
pub fn cell_size(sheet: &RgbaImage) -> UVec2 {
    let (width, height) = sheet.dimensions();
    let (mut columns, mut rows) = (vec![false; width as usize], vec![false; height as usize]);
    for (x, y, _) in sheet.enumerate_pixels().filter(|(.., pixel)| pixel[3] > 0) {
        (columns[x as usize], rows[y as usize]) = (true, true);
    }
    let cell = UVec2::new(cell_side(&columns), cell_side(&rows));
    // Frames that touch leave no gaps, and those of a strip are most often square.
    let is_strip = cell.x == width && width >= 3 * cell.y && width % cell.y == 0;
    if is_strip { cell.with_x(cell.y) } else { cell }
}

/// The shortest that cuts through nothing, and that leaves blank cells only at the end.
fn cell_side(is_drawn: &[bool]) -> u32 {
    let length = is_drawn.len();
    let fits = |side: &usize| {
        let cuts_nothing =
            (*side..length).step_by(*side).all(|at| !is_drawn[at - 1] || !is_drawn[at]);
        let filled: Vec<bool> = is_drawn.chunks(*side).map(|cell| cell.contains(&true)).collect();
        cuts_nothing && filled.starts_with(&[true, true]) && filled.is_sorted_by(|a, b| a >= b)
    };
    let mut sides = (SMALLEST_CELL_PX as usize..length).filter(|side| length.is_multiple_of(*side));
    sides.find(fits).unwrap_or(length) as u32
}

/// The cells with anything in them, for each row that has any.
pub fn drawn_cells(sheet: &RgbaImage, cell_px: UVec2) -> Vec<Vec<URect>> {
    let drawn = sheet.enumerate_pixels().filter(|(.., pixel)| pixel[3] > 0);
    let places = BTreeSet::from_iter(drawn.map(|(x, y, _)| (y / cell_px.y, x / cell_px.x)));
    let corners = places.into_iter().map(|(row, column)| UVec2::new(column, row) * cell_px);
    let cells = Vec::from_iter(corners.map(|it| URect::from_corners(it, it + cell_px)));
    cells.chunk_by(|a, b| a.min.y == b.min.y).map(<[URect]>::to_vec).collect()
}
