//! Pictures on the X server: each is sent once, and freed when the app lets go of it.

use std::sync::{Arc, Weak};

use bevy::platform::collections::HashMap;
use x11rb::{
    connection::Connection,
    protocol::{
        render::{self, ConnectionExt as _, CreatePictureAux},
        xproto::{ConnectionExt as _, CreateGCAux, ImageFormat, ImageOrder},
    },
};

use super::{
    medium::Medium,
    server::{XResult, XServer},
};
use crate::platform::Picture;

#[derive(Default)]
pub struct Uploads {
    by_serial: HashMap<u64, (Weak<Picture>, render::Picture)>,
}

impl Uploads {
    pub fn get(
        &mut self,
        server: &XServer,
        medium: &Medium,
        picture: &Arc<Picture>,
    ) -> XResult<render::Picture> {
        if !self.by_serial.contains_key(&picture.serial()) {
            self.free(server, |picture| picture.strong_count() == 0)?;
            let upload = send(server, medium, picture)?;
            self.by_serial.insert(picture.serial(), (Arc::downgrade(picture), upload));
        }
        Ok(self.by_serial[&picture.serial()].1)
    }

    pub fn free(
        &mut self,
        server: &XServer,
        is_unwanted: impl Fn(&Weak<Picture>) -> bool,
    ) -> XResult {
        for (_, (_, upload)) in self.by_serial.extract_if(|_, (picture, _)| is_unwanted(picture)) {
            server.connection.render_free_picture(upload)?;
        }
        Ok(())
    }
}

/// Without a compositor, the pixels that show are fully opaque.
fn send(server: &XServer, medium: &Medium, picture: &Picture) -> XResult<render::Picture> {
    // Under the smallest request size that a server may have.
    const MAX_REQUEST_PIXELS: usize = 60_000;
    let connection = &server.connection;
    let is_big_endian = connection.setup().image_byte_order == ImageOrder::MSB_FIRST;
    let encode = |pixel: tiny_skia::PremultipliedColorU8| {
        let argb = if medium.is_composited {
            [pixel.alpha(), pixel.red(), pixel.green(), pixel.blue()]
        } else {
            let plain = pixel.demultiply();
            [u8::MAX, plain.red(), plain.green(), plain.blue()]
        };
        if is_big_endian { argb } else { u32::from_be_bytes(argb).to_le_bytes() }
    };

    let [width, height] = picture.size_px().to_array().map(|side| side as usize);
    let (from, mut encoded) = (picture.pixmap().pixels(), vec![[0; 4]; width * height]);
    for band in medium.shown_bands(picture) {
        let (min, max) = (band.min.as_usizevec2(), band.max.as_usizevec2());
        for index in (min.y..max.y).flat_map(|y| y * width + min.x..y * width + max.x) {
            encoded[index] = encode(from[index]);
        }
    }

    let [pixmap, context, pixels] =
        [connection.generate_id()?, connection.generate_id()?, connection.generate_id()?];
    connection.create_pixmap(32, pixmap, server.root, width as u16, height as u16)?;
    connection.create_gc(context, pixmap, &CreateGCAux::new())?;
    let rows_at_once = (MAX_REQUEST_PIXELS / width).max(1);
    for (index, part) in encoded.chunks(rows_at_once * width).enumerate() {
        let (top, rows) = ((index * rows_at_once) as i16, (part.len() / width) as u16);
        let (format, bytes) = (ImageFormat::Z_PIXMAP, part.as_flattened());
        connection.put_image(format, pixmap, context, width as u16, rows, 0, top, 0, 32, bytes)?;
    }
    connection.render_create_picture(
        pixels,
        pixmap,
        medium.alpha_format,
        &CreatePictureAux::new(),
    )?;
    connection.free_gc(context)?;
    // The picture keeps it alive.
    connection.free_pixmap(pixmap)?;
    Ok(pixels)
}
