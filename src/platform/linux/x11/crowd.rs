//! Many pets in one shaped window, for when no compositor runs.
//!
//! Each move of a shaped window has the server clip every window under it anew, so a window for
//! each pet would cost the square of their number.

use std::sync::Arc;

use bevy::math::{IRect, IVec2};
use x11rb::{
    NONE,
    connection::Connection,
    protocol::{
        shape::SK,
        xfixes::ConnectionExt as _,
        xproto::{
            ChangeWindowAttributesAux, ConfigureWindowAux, ConnectionExt as _, CreateGCAux,
            Gcontext, Pixmap, Window, WindowClass,
        },
    },
};

use super::{
    medium::{Medium, set_shape},
    outline::Outline,
    server::{XResult, XServer},
    uploads::Uploads,
};
use crate::platform::{Input, Picture, SpriteId};

/// The window grows by this much at a time.
const GROWTH_PX: i32 = 256;

#[derive(PartialEq)]
pub struct Member {
    pub id: SpriteId,
    pub picture: Arc<Picture>,
    pub area_px: IRect,
}

pub struct Crowd {
    pub window: Window,
    pub input: Input,
    /// The window's background. Pets are drawn here first, so that none flickers through another.
    sheet: Pixmap,
    /// Of the window and the sheet, which start at the screen's corner.
    size_px: IVec2,
    depth: u8,
    context: Gcontext,
    outline: Outline,
    /// Back to front.
    members: Vec<Member>,
}

impl Crowd {
    pub fn new(server: &XServer, medium: &Medium, input: Input) -> XResult<Self> {
        let connection = &server.connection;
        let area_px = IRect::new(0, 0, 1, 1);
        // Not translated: the name is for the rules of window managers.
        let window =
            medium.create_window(server, WindowClass::INPUT_OUTPUT, "Perch crowd", area_px)?;
        if input == Input::PassThrough {
            set_shape(server, window, SK::INPUT, &[])?;
        }
        let (sheet, context) = (connection.generate_id()?, connection.generate_id()?);
        connection.create_pixmap(medium.depth, sheet, window, 1, 1)?;
        connection.create_gc(context, window, &CreateGCAux::new().graphics_exposures(0))?;
        Ok(Self {
            window,
            input,
            sheet,
            size_px: area_px.size(),
            depth: medium.depth,
            context,
            outline: Outline::default(),
            members: Vec::new(),
        })
    }

    /// Frees all but the window.
    pub fn free(&self, server: &XServer) -> XResult {
        server.connection.free_pixmap(self.sheet)?;
        server.connection.free_gc(self.context)?;
        Ok(())
    }

    pub fn member_at(&self, at_px: IVec2) -> Option<SpriteId> {
        let is_solid = |it: &&Member| {
            it.picture.is_solid_at(((at_px - it.area_px.min).as_vec2() + 0.5) / it.picture.scale())
        };
        // It may have taken a step since the pointer met it.
        let near = || self.members.iter().rfind(|it| it.area_px.contains(at_px));
        self.members.iter().rfind(is_solid).or_else(near).map(|it| it.id)
    }

    pub fn show(
        &mut self,
        server: &XServer,
        uploads: &mut Uploads,
        members: Vec<Member>,
    ) -> XResult {
        if members == self.members {
            return Ok(());
        }
        let connection = &server.connection;
        let Self { window, sheet, context, .. } = *self;
        let reach_px = members.iter().fold(self.size_px, |all, it| all.max(it.area_px.max));
        let has_grown = reach_px != self.size_px;
        if has_grown {
            self.size_px =
                ((reach_px / GROWTH_PX + 1) * GROWTH_PX).min(IVec2::splat(i16::MAX.into()));
            let size = self.size_px.as_u16vec2();
            connection.free_pixmap(sheet)?;
            connection.create_pixmap(self.depth, sheet, window, size.x, size.y)?;
        }
        for member in &members {
            let upload = uploads.get(server, &member.picture)?;
            let (at, size) = (member.area_px.min.as_i16vec2(), member.area_px.size().as_u16vec2());
            connection.xfixes_set_gc_clip_region(context, upload.region, at.x, at.y)?;
            let (from, (x, y), (width, height)) = (upload.pixmap, at.into(), size.into());
            connection.copy_area(from, sheet, context, 0, 0, x, y, width, height)?;
            self.outline.add(&upload.bands, member.area_px.min);
        }
        // Servers paint a background in the square of its rectangles' number, but copy in linear
        // time. So there is none while the shape changes.
        let background =
            |pixmap: Pixmap| ChangeWindowAttributesAux::new().background_pixmap(pixmap);
        connection.change_window_attributes(window, &background(NONE))?;
        set_shape(server, window, SK::BOUNDING, &self.outline.take_bands())?;
        if has_grown {
            let size = self.size_px.as_uvec2();
            let size = ConfigureWindowAux::new().width(size.x).height(size.y);
            connection.configure_window(window, &size)?;
        }
        let size = self.size_px.as_u16vec2();
        connection.xfixes_set_gc_clip_region(context, NONE, 0, 0)?;
        connection.copy_area(sheet, window, context, 0, 0, 0, 0, size.x, size.y)?;
        connection.change_window_attributes(window, &background(sheet))?;
        self.members = members;
        Ok(())
    }
}
