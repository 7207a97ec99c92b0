//! A sprite sheet: its grid, and the art of each cell.

use std::{cell::RefCell, collections::HashMap};

use bevy::math::{URect, UVec2};
use image::{RgbaImage, imageops};

use crate::art::{Art, ArtError};

#[derive(Debug, Clone, Copy)]
pub struct Grid {
    pub cell_px: UVec2,
    pub counts: UVec2,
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
