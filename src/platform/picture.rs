//! Pixels that are ready to show.

use std::sync::{
    OnceLock,
    atomic::{AtomicU64, Ordering},
};

use bevy::math::{IRect, IVec2, UVec2, Vec2};
use tiny_skia::Pixmap;

use super::outline::Outline;

/// It never changes, so a back end uploads it once and knows it again by its serial.
#[derive(Debug)]
pub struct Picture {
    serial: u64,
    /// Physical pixels to a logical one.
    scale: f32,
    pixmap: Pixmap,
    /// What its pixels have been multiplied by.
    opacity: f32,
    solid_bands: OnceLock<Vec<IRect>>,
    blended_bands: OnceLock<Vec<IRect>>,
    unblended_bands: OnceLock<Vec<IRect>>,
    visible_px: OnceLock<IRect>,
}

impl Picture {
    /// From this alpha up, a pixel takes clicks, and shows where nothing can blend it.
    pub const SOLID_ALPHA: u8 = 112;

    pub fn new(pixmap: Pixmap, scale: f32) -> Self {
        static NEXT_SERIAL: AtomicU64 = AtomicU64::new(0);
        let (solid_bands, blended_bands, unblended_bands, visible_px) = Default::default();
        let serial = NEXT_SERIAL.fetch_add(1, Ordering::Relaxed);
        Self {
            serial,
            scale,
            pixmap,
            opacity: 1.0,
            solid_bands,
            blended_bands,
            unblended_bands,
            visible_px,
        }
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

    /// The pixels that take clicks. Like the two below, they come as [`Outline::bands`].
    pub fn solid_bands(&self) -> &[IRect] {
        self.solid_bands.get_or_init(|| self.bands(|_, _, alpha| self.is_solid(alpha)))
    }

    /// The pixels that show under a compositor.
    pub fn blended_bands(&self) -> &[IRect] {
        self.blended_bands.get_or_init(|| self.bands(|_, _, alpha| alpha > 0))
    }

    /// The pixels that show where nothing can blend it.
    pub fn unblended_bands(&self) -> &[IRect] {
        const DITHER: [[u8; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];
        let is_kept = |x: usize, y: usize| f32::from(DITHER[y % 4][x % 4]) < self.opacity * 16.0;
        self.unblended_bands
            .get_or_init(|| self.bands(|x, y, alpha| self.is_solid(alpha) && is_kept(x, y)))
    }

    /// The least area that holds all that shows. It is often half of the picture.
    pub fn visible_px(&self) -> IRect {
        let bounds = || self.blended_bands().iter().copied().reduce(|all, it| all.union(it));
        *self.visible_px.get_or_init(|| bounds().unwrap_or_default())
    }

    fn bands(&self, is_in: impl Fn(usize, usize, u8) -> bool) -> Vec<IRect> {
        let mut runs: Vec<IRect> = Vec::new();
        for (y, row) in self.pixmap.pixels().chunks(self.pixmap.width() as usize).enumerate() {
            for (x, _) in row.iter().enumerate().filter(|(x, it)| is_in(*x, y, it.alpha())) {
                let at = IVec2::new(x as i32, y as i32);
                match runs.last_mut() {
                    Some(run) if run.max == at + IVec2::Y => run.max.x += 1,
                    _ => runs.push(IRect { min: at, max: at + 1 }),
                }
            }
        }
        let mut outline = Outline::default();
        outline.fill(self.size_px().as_ivec2(), [(&runs[..], IVec2::ZERO)]);
        outline.bands()
    }
}

impl PartialEq for Picture {
    fn eq(&self, other: &Self) -> bool {
        self.serial == other.serial
    }
}
