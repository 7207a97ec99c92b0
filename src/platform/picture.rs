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
    /// What its pixels have been multiplied by.
    opacity: f32,
}

impl Picture {
    /// From this alpha up, a pixel takes clicks, and shows where nothing can blend it.
    pub const SOLID_ALPHA: u8 = 112;

    pub fn new(pixmap: Pixmap, scale: f32) -> Self {
        static NEXT_SERIAL: AtomicU64 = AtomicU64::new(0);
        Self { serial: NEXT_SERIAL.fetch_add(1, Ordering::Relaxed), scale, pixmap, opacity: 1.0 }
    }

    /// It takes clicks as before. Where nothing can blend it, it dissolves: only this share of its pixels show.
    pub fn faded(&self, opacity: f32) -> Self {
        let mut pixmap = self.pixmap.clone();
        pixmap.data_mut().iter_mut().for_each(|it| *it = (f32::from(*it) * opacity).round() as u8);
        Self { opacity: opacity * self.opacity, ..Self::new(pixmap, self.scale) }
    }

    fn is_solid(&self, alpha: u8) -> bool {
        alpha > 0 && f32::from(alpha) >= f32::from(Self::SOLID_ALPHA) * self.opacity
    }

    pub fn serial(&self) -> u64 {
        self.serial
    }

    /// Premultiplied RGBA.
    pub fn pixmap(&self) -> &Pixmap {
        &self.pixmap
    }

    pub fn scale(&self) -> f32 {
        self.scale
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
        is_inside && self.pixmap.pixel(at.x, at.y).is_some_and(|it| self.is_solid(it.alpha()))
    }

    /// Each unbroken run of solid pixels, as its row, first column and length.
    pub fn solid_runs(&self) -> Vec<(u32, u32, u32)> {
        self.runs(1.0)
    }

    /// Those that show where nothing can blend it.
    pub fn unblended_runs(&self) -> Vec<(u32, u32, u32)> {
        self.runs(self.opacity)
    }

    fn runs(&self, share: f32) -> Vec<(u32, u32, u32)> {
        const DITHER: [[u8; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];
        let is_kept =
            |x: u32, y: u32| f32::from(DITHER[y as usize % 4][x as usize % 4]) < share * 16.0;
        let mut runs: Vec<(u32, u32, u32)> = Vec::new();
        for (y, row) in (0..).zip(self.pixmap.pixels().chunks(self.pixmap.width() as usize)) {
            for (x, _) in
                (0..).zip(row).filter(|(x, it)| self.is_solid(it.alpha()) && is_kept(*x, y))
            {
                match runs.last_mut() {
                    Some((row, start, length)) if (*row, *start + *length) == (y, x) => {
                        *length += 1
                    }
                    _ => runs.push((y, x, 1)),
                }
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
