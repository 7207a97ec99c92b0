//! A pixmap on which a window's sprites are drawn first, so that none flickers through another.

use bevy::math::{IRect, IVec2};
use x11rb::{
    NONE,
    connection::Connection,
    protocol::{
        render::{self, Color, ConnectionExt as _, CreatePictureAux, PictOp},
        xproto::{ConnectionExt as _, Pixmap},
    },
};

use super::{
    medium::{Medium, rectangle},
    server::{XResult, XServer},
    uploads::Uploads,
};
use crate::platform::linux::surface_layout::Placed;

pub struct Canvas {
    pub pixmap: Pixmap,
    target: render::Picture,
}

impl Canvas {
    pub fn new(server: &XServer, medium: &Medium, size_px: IVec2) -> XResult<Self> {
        let (connection, size) = (&server.connection, size_px.as_u16vec2());
        let (pixmap, target) = (connection.generate_id()?, connection.generate_id()?);
        connection.create_pixmap(medium.depth, pixmap, server.root, size.x, size.y)?;
        connection.render_create_picture(
            target,
            pixmap,
            medium.format,
            &CreatePictureAux::new(),
        )?;
        Ok(Self { pixmap, target })
    }

    pub fn free(self, server: &XServer) -> XResult {
        server.connection.render_free_picture(self.target)?;
        server.connection.free_pixmap(self.pixmap)?;
        Ok(())
    }

    pub fn draw(
        &self,
        server: &XServer,
        (medium, uploads): (&Medium, &mut Uploads),
        sprites: &[Placed],
        area_px: IRect,
    ) -> XResult {
        let connection = &server.connection;
        // Otherwise the window's shape hides all that the sprites leave clear.
        if medium.is_composited {
            connection.render_fill_rectangles(
                PictOp::SRC,
                self.target,
                Color::default(),
                &[rectangle(area_px)],
            )?;
        }
        for sprite in sprites {
            let part = sprite.visible_px().intersect(area_px);
            if !part.is_empty() {
                let source = uploads.get(server, medium, &sprite.picture)?;
                let (from, to) = ((part.min - sprite.area_px.min).as_i16vec2(), rectangle(part));
                connection.render_composite(
                    PictOp::OVER,
                    source,
                    NONE,
                    self.target,
                    from.x,
                    from.y,
                    0,
                    0,
                    to.x,
                    to.y,
                    to.width,
                    to.height,
                )?;
            }
        }
        Ok(())
    }
}
