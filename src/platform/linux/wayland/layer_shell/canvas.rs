//! The pixels of one surface. They are written to files that the compositor maps, and none stays in our own memory.

use std::{
    fs::File,
    io,
    os::{fd::AsFd, unix::fs::FileExt},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
};

use bevy::math::{IRect, IVec2};
use rustix::fs::{MemfdFlags, memfd_create};
use wayland_client::{
    Connection, Dispatch, QueueHandle,
    protocol::{
        wl_buffer::{self, WlBuffer},
        wl_shm::Format,
    },
};

use super::{Globals, ShellState};
use crate::platform::linux::surface_layout::{Placed, changed_areas, shifted};

/// One shows while the other is drawn. If the compositor lets go of neither, a third is made.
const USUAL_BUFFERS: usize = 2;
/// Rows are painted in batches of about this many pixels, which fit the processor's cache.
const BATCH_PIXELS: i32 = 32 * 1024;

#[derive(Default)]
pub struct Canvas {
    /// The latest is last.
    buffers: Vec<Buffer>,
    is_showing: bool,
}

pub struct Buffer {
    pub handle: WlBuffer,
    /// Absent if it is drawn only once.
    file: Option<File>,
    size_px: IVec2,
    /// The compositor may be reading it.
    is_busy: Arc<AtomicBool>,
    sprites: Vec<Placed>,
}

impl Canvas {
    /// Whether the compositor is behind with what was last drawn.
    pub fn is_backed_up(&self) -> bool {
        self.buffers.len() >= USUAL_BUFFERS
            && self.buffers.iter().all(|it| it.is_busy.load(Relaxed))
    }

    /// Gives a buffer with these sprites, and what differs from the last. To be drawn again, it must keep a file open.
    pub fn draw(
        &mut self,
        sprites: &[Placed],
        size_px: IVec2,
        is_reused: bool,
        globals: &Globals,
    ) -> io::Result<(&WlBuffer, Vec<IRect>)> {
        let was_showing = std::mem::replace(&mut self.is_showing, true);
        let last = self.buffers.last().filter(|it| was_showing && it.size_px == size_px);
        let changed = last.map_or_else(
            || vec![IRect::from_corners(IVec2::ZERO, size_px)],
            |it| changed_areas(&it.sprites, sprites),
        );
        let is_free =
            |it: &Buffer| it.size_px == size_px && it.file.is_some() && !it.is_busy.load(Relaxed);
        let mut buffer = match self.buffers.iter().rposition(is_free) {
            Some(index) => self.buffers.remove(index),
            None => Buffer::clear(size_px, globals)?,
        };
        buffer.paint(sprites)?;
        buffer.is_busy.store(true, Relaxed);
        buffer.file.take_if(|_| !is_reused);
        Ok((&self.buffers.push_mut(buffer).handle, changed))
    }

    /// The surface shows something else, so all of the next drawing differs.
    pub fn forget_what_shows(&mut self) {
        self.is_showing = false;
    }

    /// After the commit, since some compositors clear a surface whose buffer is destroyed.
    pub fn tidy(&mut self) {
        let Some(latest) = self.buffers.pop() else { return };
        self.buffers.retain(|it| it.size_px == latest.size_px && it.file.is_some());
        self.buffers.drain(..self.buffers.len().saturating_sub(USUAL_BUFFERS));
        self.buffers.push(latest);
    }
}

impl Buffer {
    pub fn clear(size_px: IVec2, globals: &Globals) -> io::Result<Self> {
        let (IVec2 { x: width, y: height }, queue) = (size_px, &globals.queue);
        let file = File::from(memfd_create("perch", MemfdFlags::CLOEXEC)?);
        file.set_len((width * height * 4) as u64)?;
        let (pool, is_busy) =
            (globals.shm.create_pool(file.as_fd(), width * height * 4, queue, ()), Arc::default());
        let handle = pool.create_buffer(
            0,
            width,
            height,
            width * 4,
            Format::Argb8888,
            queue,
            Arc::clone(&is_busy),
        );
        pool.destroy();
        Ok(Self { handle, file: Some(file), size_px, is_busy, sprites: Vec::new() })
    }

    /// Whole rows are written, since each write is a system call.
    fn paint(&mut self, sprites: &[Placed]) -> io::Result<()> {
        let (Some(file), IVec2 { x: width, y: height }) = (&self.file, self.size_px) else {
            return Ok(());
        };
        let mut stale = changed_areas(&self.sprites, sprites);
        stale.sort_by_key(|it| it.min.y);
        let (mut pixels, mut top) = (Vec::new(), 0);
        for area in stale {
            top = area.min.y.max(top);
            while top < area.max.y.min(height) {
                let batch = IRect::new(
                    0,
                    top,
                    width,
                    area.max.y.min(height).min(top + 1 + BATCH_PIXELS / width),
                );
                pixels.clear();
                pixels.resize(batch.size().element_product() as usize, [0; 4]);
                sprites.iter().for_each(|sprite| blend(sprite, batch, &mut pixels));
                file.write_all_at(pixels.as_flattened(), (top * width * 4) as u64)?;
                top = batch.max.y;
            }
        }
        self.sprites = sprites.to_vec();
        Ok(())
    }
}

/// `pixels` are those of `area`, in Wayland's order of channels.
fn blend(sprite: &Placed, area: IRect, pixels: &mut [[u8; 4]]) {
    if sprite.visible_px().intersect(area).is_empty() {
        return;
    }
    let source = sprite.picture.pixmap().pixels();
    let parts = sprite
        .picture
        .blended_bands()
        .iter()
        .map(|it| shifted(*it, sprite.area_px.min).intersect(area));
    for part in parts.filter(|it| !it.is_empty()) {
        let row_in = |whole: IRect, y: i32| {
            let start = ((y - whole.min.y) * whole.width() + part.min.x - whole.min.x) as usize;
            start..start + part.width() as usize
        };
        for y in part.min.y..part.max.y {
            for (under, over) in
                pixels[row_in(area, y)].iter_mut().zip(&source[row_in(sprite.area_px, y)])
            {
                let (over, clarity) = (
                    [over.blue(), over.green(), over.red(), over.alpha()],
                    u16::from(!over.alpha()),
                );
                let mix = |it: usize| {
                    over[it].saturating_add((u16::from(under[it]) * clarity / 255) as u8)
                };
                *under = if clarity == 0 { over } else { std::array::from_fn(mix) };
            }
        }
    }
}

impl Drop for Buffer {
    fn drop(&mut self) {
        self.handle.destroy();
    }
}

impl Dispatch<WlBuffer, Arc<AtomicBool>> for ShellState {
    /// Its one event is the release.
    fn event(
        _: &mut Self,
        _: &WlBuffer,
        _: wl_buffer::Event,
        is_busy: &Arc<AtomicBool>,
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
        is_busy.store(false, Relaxed);
    }
}
