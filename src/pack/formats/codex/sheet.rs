//! The sheet: its grid, and the art of each cell.

use std::{cell::RefCell, collections::HashMap};

use bevy::math::{URect, UVec2};
use image::{RgbaImage, imageops};

use crate::pack::{Art, art::ArtError};

pub const COLUMNS: u32 = 8;
/// Of versions 1 and 2.
pub const ROWS: [u32; 2] = [9, 11];

#[derive(Debug, Clone, Copy)]
pub struct Grid {
    pub cell_px: UVec2,
    pub counts: UVec2,
}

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

pub struct Sheet {
    pub grid: Grid,
    whole: Art,
    /// With these, each cell is cut once and kept compressed, and the sheet is never decoded again.
    pixels: Option<RgbaImage>,
    cells: RefCell<HashMap<u32, Option<Art>>>,
}

impl Sheet {
    pub fn new(whole: Art, grid: Grid, is_to_be_shown: bool) -> Result<Self, ArtError> {
        let pixels = is_to_be_shown.then(|| whole.decode()).transpose()?;
        Ok(Self { grid, whole, pixels, cells: RefCell::default() })
    }

    /// Cells are numbered along the rows. One that is empty, or past the end, gives nothing.
    pub fn cell(&self, number: u32) -> Option<Art> {
        let Grid { cell_px, counts } = self.grid;
        let place =
            Some(UVec2::new(number % counts.x, number / counts.x)).filter(|it| it.y < counts.y)?;
        let corner = place * self.whole.size_px() / counts;
        let cut = || match &self.pixels {
            None => Some(self.whole.cell(URect::from_corners(corner, corner + cell_px))),
            Some(pixels) => {
                let cell =
                    imageops::crop_imm(pixels, corner.x, corner.y, cell_px.x, cell_px.y).to_image();
                Art::of_pixels(Some(&cell).filter(|it| it.pixels().any(|pixel| pixel[3] > 0))?).ok()
            }
        };
        self.cells.borrow_mut().entry(number).or_insert_with(cut).clone()
    }
}
