//! Finds the image that an id names: a file under `art`, or a cell of an uncut sheet there.

use std::{cell::RefCell, collections::HashMap, time::Duration};

use bevy::math::{UVec2, Vec2};
use image::RgbaImage;

use super::sheet;
use crate::{
    art::{Art, ArtError, Rendering},
    base::language::t,
    formats::{Addition, Import},
    pack::Frame,
    source::{MIB, SourceError},
    syntax::json::Field,
};

const MAX_IMAGE_BYTES: u64 = 64 * MIB;
const ENDINGS: [&str; 3] = [".png", ".webp", ""];

#[derive(Clone)]
pub struct Image {
    pub art: Art,
    is_cell: bool,
}

pub struct Images<'a> {
    pub import: &'a Import<'a>,
    by_id: RefCell<HashMap<String, Image>>,
    /// The last one that was cut from.
    sheet: RefCell<Option<(Art, RgbaImage)>>,
}

impl<'a> Images<'a> {
    pub fn new(import: &'a Import<'a>) -> Self {
        Self { import, by_id: RefCell::default(), sheet: RefCell::default() }
    }

    /// One that is missing is a mistake as grave as the field's others. One that is damaged is an error.
    pub fn get(&self, field: &Field) -> Option<Image> {
        let id = field.text()?;
        if let Some(image) = self.by_id.borrow().get(&id) {
            return Some(image.clone());
        }
        match self.open(&id) {
            Ok(image) => {
                self.by_id.borrow_mut().insert(id, image.clone());
                return Some(image);
            }
            Err(ArtError::Source(SourceError::Missing)) => {
                field.reject(match sheet::cell_named(&id) {
                    Some((sheet, ..)) => t!("cast-no-image-or-cell", id, sheet),
                    None => t!("cast-no-image", id),
                });
            }
            Err(error) => field.clone().strict().reject(format!("art/{id}: {error}")),
        }
        None
    }

    pub fn blank(&self) -> Option<Art> {
        Art::of_pixels(&RgbaImage::new(1, 1)).ok()
    }

    fn open(&self, id: &str) -> Result<Image, ArtError> {
        let (name, row, column) = match (self.file(id), sheet::cell_named(id)) {
            (Err(ArtError::Source(SourceError::Missing)), Some(cell)) => cell,
            (file, _) => return Ok(Image { art: file?, is_cell: false }),
        };
        let (file, mut last) = (self.file(name)?, self.sheet.borrow_mut());
        let pixels = match last.take().filter(|(art, _)| *art == file) {
            Some((_, pixels)) => pixels,
            None => file.decode()?,
        };
        let cell = sheet::cut(&last.insert((file, pixels)).1, row, column);
        Ok(Image { art: Art::of_pixels(&cell.ok_or(SourceError::Missing)?)?, is_cell: true })
    }

    fn file(&self, id: &str) -> Result<Art, ArtError> {
        let Import { source, art, ties, .. } = self.import;
        let is_file = |path: &String| source.list(path).map_or(true, |inside| inside.is_empty());
        for ending in ENDINGS {
            let path = match source.find(&format!("art/{id}{ending}")) {
                Err(SourceError::Missing) => continue,
                path => path?,
            };
            if is_file(&path) {
                let additions = &mut ties.borrow_mut().additions;
                if additions.iter().all(|(known, _)| *known != path) {
                    additions.push((path.clone(), Addition::Copy((*source).clone(), path.clone())));
                }
                return art.open(&path, MAX_IMAGE_BYTES);
            }
        }
        Err(SourceError::Missing.into())
    }
}

/// How one figure's images are shown, as measured from the one in which it stands at rest.
#[derive(Clone, Copy)]
pub struct ImageFit {
    /// Logical pixels to one of an image's.
    pub zoom: f32,
    pub rendering: Rendering,
    pub rest_size_px: UVec2,
    visible_px: Vec2,
    under_feet_px: f32,
}

impl ImageFit {
    /// Without a height, a pixel of the image is one on screen.
    pub fn of(rest: &Image, height: Option<f32>) -> Option<Self> {
        let (measured, rest_size_px) = (rest.art.measure().ok()?, rest.art.size_px());
        // A cell counts as it would once it was cut out and trimmed.
        let height_px = if rest.is_cell { measured.bounds.height() } else { rest_size_px.y };
        Some(Self {
            zoom: height.map_or(1.0, |height| height / height_px as f32),
            rendering: measured.rendering,
            rest_size_px,
            visible_px: measured.bounds.size().as_vec2(),
            under_feet_px: (rest_size_px.y - measured.bounds.max.y) as f32,
        })
    }

    pub fn extent(&self) -> Vec2 {
        self.visible_px * self.zoom
    }

    /// It stands on its bottom centre, less any margin that it shares with the image of rest.
    pub fn frame(&self, image: Image, duration: Duration) -> Frame {
        let size_px = image.art.size_px();
        let margin_px = if size_px == self.rest_size_px { self.under_feet_px } else { 0.0 };
        let size = size_px.as_vec2() * self.zoom;
        let anchor = Vec2::new(size.x / 2.0, size.y - margin_px * self.zoom);
        Frame { art: image.art, size, anchor, duration, style: None }
    }
}
