//! The sheet, and its tiles by number.

use std::{cell::RefCell, collections::HashMap};

use bevy::math::UVec2;
use image::{RgbaImage, imageops};

use super::decode_base64;
use crate::{
    art::{self, Art, ArtError},
    base::language::t,
    formats::Import,
    syntax::xml::Element,
};

/// The program hides this, whatever colour the file names.
const MAGENTA: [u8; 3] = [255, 0, 255];
/// A fade is drawn in this many steps.
const OPACITIES: f32 = 8.0;

pub struct Tiles<'a> {
    import: &'a Import<'a>,
    sheet: RgbaImage,
    pub counts: UVec2,
    pub size_px: UVec2,
    cut: RefCell<HashMap<(u32, u8), Art>>,
}

impl<'a> Tiles<'a> {
    pub fn read(root: &Element, import: &'a Import<'a>) -> Option<Self> {
        let Some((image, png)) = root.child("image").and_then(|it| Some((it, it.child("png")?)))
        else {
            root.reject(t!("esheep-no-picture"));
            return None;
        };
        let bytes = decode_base64(&png.text)
            .map_err(|error| png.reject(t!("esheep-not-base64", error)))
            .ok()?;
        let mut sheet =
            art::decode(&bytes).map_err(|error| png.reject(format!("<png>: {error}"))).ok()?;
        sheet.pixels_mut().filter(|it| it.0[..3] == MAGENTA).for_each(|it| it.0 = [0; 4]);
        let count = |key, most: u32| {
            let count = image
                .text_of(key)
                .and_then(|it| it.parse().ok())
                .filter(|it| (1..=most).contains(it));
            count.or_else(|| {
                image.child(key).unwrap_or(image).reject(t!("esheep-bad-tiles", key, most));
                None
            })
        };
        let counts = UVec2::new(count("tilesx", sheet.width())?, count("tilesy", sheet.height())?);
        let size_px = UVec2::from(sheet.dimensions()) / counts;
        Some(Self { import, sheet, counts, size_px, cut: RefCell::default() })
    }

    /// `number` is less than the product of `counts`.
    pub fn get(&self, number: u32, opacity: f32) -> Result<Art, ArtError> {
        let level = (opacity.clamp(0.0, 1.0) * OPACITIES).round() as u8;
        if let Some(art) = self.cut.borrow().get(&(number, level)) {
            return Ok(art.clone());
        }
        self.import.art.count_pixels(self.size_px, 1)?;
        let corner = UVec2::new(number % self.counts.x, number / self.counts.x) * self.size_px;
        let mut tile =
            imageops::crop_imm(&self.sheet, corner.x, corner.y, self.size_px.x, self.size_px.y)
                .to_image();
        tile.pixels_mut()
            .for_each(|it| it[3] = (f32::from(it[3]) * f32::from(level) / OPACITIES) as u8);
        let art = Art::of_pixels(&tile)?;
        self.cut.borrow_mut().insert((number, level), art.clone());
        Ok(art)
    }
}
