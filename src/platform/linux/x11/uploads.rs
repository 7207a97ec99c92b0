//! Pictures on the X server: each is sent once, and freed when the app lets go of it.

use std::sync::{Arc, Weak};

use bevy::{math::IVec2, platform::collections::HashMap};
use x11rb::{
    connection::Connection,
    protocol::{
        xfixes::{ConnectionExt as _, Region},
        xproto::{ConnectionExt as _, CreateGCAux, ImageFormat, ImageOrder, Pixmap, Rectangle},
    },
};

use super::{
    outline::Outline,
    server::{XResult, XServer},
};
use crate::platform::Picture;

pub struct Upload {
    pub pixmap: Pixmap,
    /// Its solid pixels.
    pub region: Region,
    /// The same, on our side.
    pub bands: Vec<Rectangle>,
}

pub struct Uploads {
    depth: u8,
    /// Whether a compositor blends them. Without one, solid pixels are drawn fully opaque.
    are_blended: bool,
    by_serial: HashMap<u64, (Weak<Picture>, Upload)>,
}

impl Uploads {
    pub fn new(depth: u8, are_blended: bool) -> Self {
        Self { depth, are_blended, by_serial: HashMap::new() }
    }

    pub fn get(&mut self, server: &XServer, picture: &Arc<Picture>) -> XResult<&Upload> {
        if !self.by_serial.contains_key(&picture.serial()) {
            self.free(server, |picture| picture.strong_count() == 0)?;
            let (region, bands) =
                (server.connection.generate_id()?, bands_of(picture, self.are_blended));
            server.connection.xfixes_create_region(region, &bands)?;
            let upload = Upload { pixmap: self.send_pixels(server, picture)?, region, bands };
            self.by_serial.insert(picture.serial(), (Arc::downgrade(picture), upload));
        }
        Ok(&self.by_serial[&picture.serial()].1)
    }

    pub fn free(
        &mut self,
        server: &XServer,
        is_unwanted: impl Fn(&Weak<Picture>) -> bool,
    ) -> XResult {
        for (_, (_, upload)) in self.by_serial.extract_if(|_, (picture, _)| is_unwanted(picture)) {
            server.connection.free_pixmap(upload.pixmap)?;
            server.connection.xfixes_destroy_region(upload.region)?;
        }
        Ok(())
    }

    fn send_pixels(&self, server: &XServer, picture: &Picture) -> XResult<Pixmap> {
        // Under the smallest request size that a server may have.
        const MAX_REQUEST_PIXELS: usize = 60_000;
        let connection = &server.connection;
        let [width, height] = picture.size_px().to_array().map(|side| side as u16);
        let (pixmap, context) = (connection.generate_id()?, connection.generate_id()?);
        connection.create_pixmap(self.depth, pixmap, server.root, width, height)?;
        connection.create_gc(context, pixmap, &CreateGCAux::new())?;
        let is_big_endian = connection.setup().image_byte_order == ImageOrder::MSB_FIRST;
        let encode = |pixel: &tiny_skia::PremultipliedColorU8| {
            let argb = if self.are_blended {
                [pixel.alpha(), pixel.red(), pixel.green(), pixel.blue()]
            } else {
                let plain = pixel.demultiply();
                [u8::MAX, plain.red(), plain.green(), plain.blue()]
            };
            if is_big_endian { argb } else { u32::from_be_bytes(argb).to_le_bytes() }
        };
        let rows_at_once = (MAX_REQUEST_PIXELS / usize::from(width)).max(1);
        let bands = picture.pixmap().pixels().chunks(rows_at_once * usize::from(width));
        for (index, band) in bands.enumerate() {
            let bytes: Vec<[u8; 4]> = band.iter().map(encode).collect();
            let (top, rows) =
                ((index * rows_at_once) as i16, (band.len() / usize::from(width)) as u16);
            let format = ImageFormat::Z_PIXMAP;
            let (depth, bytes) = (self.depth, bytes.as_flattened());
            connection.put_image(format, pixmap, context, width, rows, 0, top, 0, depth, bytes)?;
        }
        connection.free_gc(context)?;
        Ok(pixmap)
    }
}

fn bands_of(picture: &Picture, is_blended: bool) -> Vec<Rectangle> {
    const MAX_RECTANGLES: usize = 500_000;
    let rectangle = |(y, x, length): (u32, u32, u32)| Rectangle {
        x: x as i16,
        y: y as i16,
        width: length as u16,
        height: 1,
    };
    let runs = if is_blended { picture.solid_runs() } else { picture.unblended_runs() };
    let runs: Vec<Rectangle> = runs.into_iter().take(MAX_RECTANGLES).map(rectangle).collect();
    let mut outline = Outline::default();
    outline.add(&runs, IVec2::ZERO);
    outline.take_bands()
}
