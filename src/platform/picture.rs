//! Pixels that are ready to show.

use std::sync::atomic::{AtomicU64, Ordering};

use bevy::math::{UVec2, Vec2};
use tiny_skia::Pixmap;

/// It never changes, so a back end uploads it once and knows it again by its serial.
#[derive(Debug)]
pub struct Picture {
    serial: u64,
    /// Physical pixels to a logical one.
    scale: f32,
    pixmap: Pixmap,
}

impl Picture {
    /// From this alpha up, a pixel takes clicks, and shows where nothing can blend it.
    pub const SOLID_ALPHA: u8 = 112;

    pub fn new(pixmap: Pixmap, scale: f32) -> Self {
        static NEXT_SERIAL: AtomicU64 = AtomicU64::new(0);
        Self { serial: NEXT_SERIAL.fetch_add(1, Ordering::Relaxed), scale, pixmap }
    }

    pub fn serial(&self) -> u64 {
        self.serial
    }

    /// Premultiplied RGBA.
    pub fn pixmap(&self) -> &Pixmap {
        &self.pixmap
    }

    pub fn size_px(&self) -> UVec2 {
        UVec2::new(self.pixmap.width(), self.pixmap.height())
    }

    pub fn logical_size(&self) -> Vec2 {
        self.size_px().as_vec2() / self.scale
    }

    /// Whether the point, in logical pixels from the top left, takes clicks.
    pub fn is_solid_at(&self, point: Vec2) -> bool {
        let at = (point * self.scale).as_uvec2();
        let is_inside = point.min_element() >= 0.0 && at.cmplt(self.size_px()).all();
        is_inside && self.pixmap.pixel(at.x, at.y).is_some_and(|it| it.alpha() >= Self::SOLID_ALPHA)
    }

    /// Each unbroken run of solid pixels, as its row, first column and length.
    pub fn solid_runs(&self) -> Vec<(u32, u32, u32)> {
        let is_solid = |pixel: &tiny_skia::PremultipliedColorU8| pixel.alpha() >= Self::SOLID_ALPHA;
        let mut runs = Vec::new();
        for (y, row) in (0..).zip(self.pixmap.pixels().chunks(self.pixmap.width() as usize)) {
            let mut x = 0;
            for run in row.chunk_by(|a, b| is_solid(a) == is_solid(b)) {
                if is_solid(&run[0]) {
                    runs.push((y, x, run.len() as u32));
                }
                x += run.len() as u32;
            }
        }
        runs
    }
}

impl PartialEq for Picture {
    fn eq(&self, other: &Self) -> bool {
        self.serial == other.serial
    }
}
