//! Pictures, handed to the compositor once each. None stays mapped in our own memory.

use std::{
    collections::HashMap,
    fs::File,
    io::{self, Write},
    os::fd::AsFd,
    sync::{Arc, Weak},
};

use bevy::math::{UVec2, Vec2};
use rustix::fs::{MemfdFlags, memfd_create};
use wayland_client::protocol::{wl_buffer::WlBuffer, wl_region::WlRegion, wl_shm::Format};

use super::Globals;
use crate::platform::Picture;

/// A compositor may keep a file open for each.
const MOST_KEPT: usize = 200;
/// A shape of more runs than this takes clicks by coarser rows.
const MOST_RUNS: usize = 160;

#[derive(Default)]
pub struct Buffers {
    by_picture: HashMap<u64, Upload>,
    blank: Option<WlBuffer>,
    uses: u64,
}

pub struct Upload {
    pub buffer: WlBuffer,
    solid: Option<WlRegion>,
    picture: Weak<Picture>,
    last_use: u64,
}

/// A surface's size is in whole logical pixels.
pub fn surface_size(picture: &Picture) -> UVec2 {
    (picture.logical_size() - 0.01).ceil().max(Vec2::ONE).as_uvec2()
}

impl Buffers {
    pub fn get(&mut self, picture: &Arc<Picture>, globals: &Globals) -> io::Result<&mut Upload> {
        self.uses += 1;
        let upload = match self.by_picture.remove(&picture.serial()) {
            Some(upload) => upload,
            None => Upload {
                buffer: upload(picture, globals)?,
                solid: None,
                picture: Arc::downgrade(picture),
                last_use: 0,
            },
        };
        let upload = self.by_picture.entry(picture.serial()).or_insert(upload);
        upload.last_use = self.uses;
        Ok(upload)
    }

    /// One clear pixel.
    pub fn blank(&mut self, globals: &Globals) -> io::Result<&WlBuffer> {
        let blank = self.blank.take().map_or_else(|| share(&[0; 4], UVec2::ONE, globals), Ok)?;
        Ok(self.blank.insert(blank))
    }

    /// Frees those whose pictures are gone, and the longest unused. Some compositors clear a
    /// surface whose buffer is destroyed, so any that `is_shown` stays.
    pub fn tidy(&mut self, is_shown: impl Fn(u64) -> bool) {
        self.by_picture.retain(|_, it| it.picture.strong_count() > 0);
        if self.by_picture.len() > MOST_KEPT {
            let mut uses: Vec<u64> = self.by_picture.values().map(|it| it.last_use).collect();
            uses.sort_unstable();
            self.by_picture
                .retain(|serial, it| it.last_use > uses[uses.len() / 4] || is_shown(*serial));
        }
    }
}

impl Upload {
    /// The part that takes clicks.
    pub fn solid(&mut self, picture: &Picture, globals: &Globals) -> &WlRegion {
        self.solid.get_or_insert_with(|| {
            let (region, runs) =
                (globals.compositor.create_region(&globals.queue, ()), picture.solid_runs());
            let rows = runs.len().div_ceil(MOST_RUNS).max(1) as u32;
            for (y, x, length) in runs.into_iter().filter(|run| run.0 % rows == 0) {
                let corner =
                    |x, y| (UVec2::new(x, y).as_vec2() / picture.scale()).round().as_ivec2();
                let (min, max) = (corner(x, y), corner(x + length, y + rows));
                if min.cmplt(max).all() {
                    region.add(min.x, min.y, max.x - min.x, max.y - min.y);
                }
            }
            region
        })
    }
}

impl Drop for Upload {
    fn drop(&mut self) {
        self.buffer.destroy();
        self.solid.iter().for_each(WlRegion::destroy);
    }
}

/// Padded to the surface's size, so that at a fractional scale no pixel is resampled.
fn upload(picture: &Picture, globals: &Globals) -> io::Result<WlBuffer> {
    let size_px = (surface_size(picture).as_vec2() * picture.scale())
        .round()
        .as_uvec2()
        .max(picture.size_px());
    let mut pixels = vec![[0; 4]; size_px.element_product() as usize];
    let rows = picture.pixmap().pixels().chunks(picture.size_px().x as usize);
    for (to, from) in pixels.chunks_mut(size_px.x as usize).zip(rows) {
        to.iter_mut()
            .zip(from)
            .for_each(|(to, it)| *to = [it.blue(), it.green(), it.red(), it.alpha()]);
    }
    share(pixels.as_flattened(), size_px, globals)
}

fn share(bytes: &[u8], size_px: UVec2, globals: &Globals) -> io::Result<WlBuffer> {
    let mut file = File::from(memfd_create("perch", MemfdFlags::CLOEXEC)?);
    file.write_all(bytes)?;
    let (width, height) = (size_px.x.cast_signed(), size_px.y.cast_signed());
    let pool = globals.shm.create_pool(file.as_fd(), bytes.len() as i32, &globals.queue, ());
    let buffer =
        pool.create_buffer(0, width, height, width * 4, Format::Argb8888, &globals.queue, ());
    pool.destroy();
    Ok(buffer)
}
