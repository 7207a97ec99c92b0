//! The grids that Codex sheets have.

use bevy::math::UVec2;

use crate::formats::common::sheet::Grid;

pub const COLUMNS: u32 = 8;
/// Of versions 1 and 2.
pub const ROWS: [u32; 2] = [9, 11];

impl Grid {
    /// Of a sheet in the proportions of either version, at any scale.
    pub fn standard(sheet_px: UVec2) -> Option<Self> {
        let row_px = sheet_px.x as f32 / COLUMNS as f32 * 13.0 / 12.0;
        let rows = ROWS
            .into_iter()
            .find(|rows| (row_px * *rows as f32 / sheet_px.y as f32 - 1.0).abs() < 0.002)?;
        let counts = UVec2::new(COLUMNS, rows);
        Some(Self { cell_px: sheet_px / counts, counts })
            .filter(|grid| grid.cell_px.min_element() > 0)
    }
}
