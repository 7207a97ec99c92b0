//! Cuts cells from a sheet of six columns and four rows.

use image::{Rgba, RgbaImage, imageops};

use crate::art::Rgb;

const COLUMNS: u32 = 6;
const ROWS: u32 = 4;
/// A pixel this near the background's colour, in RGB, is background.
const KEY_DISTANCE: i32 = 30;

/// The sheet, row and column that an id such as `ada/r2c5` names. Both count from 0.
pub fn cell_named(id: &str) -> Option<(&str, u32, u32)> {
    let (sheet, cell) = id.rsplit_once(['/', '\\'])?;
    let (row, column) = cell.strip_prefix(['r', 'R'])?.split_once(['c', 'C'])?;
    let index =
        |typed: &str, count| typed.parse::<u32>().ok()?.checked_sub(1).filter(|it| *it < count);
    Some((sheet, index(row, ROWS)?, index(column, COLUMNS)?))
}

/// A cell with a transparent background stays whole, so that poses keep the places that their
/// artist gave them. An opaque one loses its background and is trimmed. An empty one gives nothing.
pub fn cut(sheet: &RgbaImage, row: u32, column: u32) -> Option<RgbaImage> {
    let (width, height) = (sheet.width() / COLUMNS, sheet.height() / ROWS);
    let (left, top) = (column * sheet.width() / COLUMNS, row * sheet.height() / ROWS);
    let mut cell = imageops::crop_imm(sheet, left, top, width, height).to_image();
    if cell.pixels().any(|pixel| pixel[3] == 0) {
        return cell.pixels().any(|pixel| pixel[3] > 0).then_some(cell);
    }
    clear_background(&mut cell)?;
    let figure = || cell.enumerate_pixels().filter(|(.., pixel)| pixel[3] > 0);
    let (left, right) = (figure().map(|it| it.0).min()?, figure().map(|it| it.0).max()?);
    let (top, bottom) = (figure().next()?.1, figure().last()?.1);
    Some(imageops::crop_imm(&cell, left, top, right - left + 1, bottom - top + 1).to_image())
}

/// Clears what is near the median colour of the border, and joined to the border.
fn clear_background(cell: &mut RgbaImage) -> Option<()> {
    let (right, bottom) = (cell.width().checked_sub(1)?, cell.height().checked_sub(1)?);
    let mut front: Vec<(u32, u32)> = (0..=right)
        .flat_map(|x| [(x, 0), (x, bottom)])
        .chain((0..=bottom).flat_map(|y| [(0, y), (right, y)]))
        .collect();
    let background = Rgb([0, 1, 2].map(|channel| {
        let mut levels: Vec<u8> = front.iter().map(|at| cell[*at][channel]).collect();
        *levels.select_nth_unstable(front.len() / 2).1
    }));
    while let Some((x, y)) = front.pop() {
        let Some(pixel) = cell.get_pixel_mut_checked(x, y).filter(|it| it[3] > 0) else { continue };
        if Rgb::of(*pixel).distance_squared(background) <= KEY_DISTANCE.pow(2) {
            *pixel = Rgba([0; 4]);
            front.extend([(x.wrapping_sub(1), y), (x + 1, y), (x, y.wrapping_sub(1)), (x, y + 1)]);
        }
    }
    Some(())
}
