//! How our windows are made, which depends on whether a compositor runs.
//!
//! They are override-redirect, so no window manager focuses, lists or tiles them. What one shows is also
//! its background, which the server repaints without asking us.

use bevy::math::{IRect, IVec2};
use x11rb::{
    COPY_FROM_PARENT, NONE,
    connection::Connection,
    protocol::{
        render::{ConnectionExt as _, PictType, Pictformat},
        shape::{ConnectionExt as _, SK, SO},
        xproto::{
            AtomEnum, ChangeWindowAttributesAux, ClipOrdering, Colormap, ColormapAlloc,
            ConnectionExt as _, CreateGCAux, CreateWindowAux, EventMask, Gcontext, PropMode,
            Rectangle, Visualid, Window, WindowClass,
        },
    },
    wrapper::ConnectionExt as _,
};

use super::server::{XResult, XServer};
use crate::platform::{DisplayLost, Picture};

#[derive(Clone)]
pub struct Medium {
    pub is_composited: bool,
    pub clear_pixels: ClearPixels,
    pub depth: u8,
    visual: Visualid,
    colormap: Colormap,
    /// Of pixels of our windows' depth, and of those with alpha.
    pub format: Pictformat,
    pub alpha_format: Pictformat,
    /// For copying to our windows.
    pub context: Gcontext,
}

/// What becomes of the part of a window that its sprites leave clear.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ClearPixels {
    /// They would show black, or blurred, so windows are cut to their sprites' outlines.
    Show,
    Vanish,
}

pub fn pointer_events() -> EventMask {
    EventMask::BUTTON_PRESS | EventMask::BUTTON_RELEASE | EventMask::POINTER_MOTION
}

impl Medium {
    pub fn new(server: &XServer) -> XResult<Self> {
        let is_composited = server.selection_owner(server.compositor_selection)? != NONE;
        let screen = &server.screen;
        let with_alpha = (screen.allowed_depths.iter())
            .filter(|it| it.depth == 32)
            .find_map(|it| it.visuals.first())
            .map(|visual| (32, visual.visual_id));
        // With no compositor, a window of another depth makes the server do the compositing.
        let plain = (screen.root_depth == 24).then_some((24, screen.root_visual));
        // Not translated: it reaches only a terminal.
        let no_colour = || DisplayLost("it has no 24-bit colour".to_owned());
        let (depth, visual) =
            if is_composited { with_alpha.or(plain) } else { plain.or(with_alpha) }
                .ok_or_else(no_colour)?;
        let colormap = server.connection.generate_id()?;
        server.connection.create_colormap(ColormapAlloc::NONE, colormap, server.root, visual)?;
        let formats = server.connection.render_query_pict_formats()?.reply()?.formats;
        let format_of = |depth| {
            let found = formats.iter().find(|it| {
                let has_alpha = it.direct.alpha_mask != 0;
                (it.type_, it.depth, it.direct.red_shift, has_alpha)
                    == (PictType::DIRECT, depth, 16, depth == 32)
            });
            found.map(|it| it.id).ok_or_else(no_colour)
        };
        let (sample, context) =
            (server.connection.generate_id()?, server.connection.generate_id()?);
        server.connection.create_pixmap(depth, sample, server.root, 1, 1)?;
        server.connection.create_gc(context, sample, &CreateGCAux::new().graphics_exposures(0))?;
        server.connection.free_pixmap(sample)?;
        let is_composited = is_composited && depth == 32;
        Ok(Self {
            is_composited,
            // Under any other compositor, a `BlurProbe` finds out.
            clear_pixels: if is_composited && server.is_xwayland {
                ClearPixels::Vanish
            } else {
                ClearPixels::Show
            },
            depth,
            visual,
            colormap,
            format: format_of(depth)?,
            alpha_format: format_of(32)?,
            context,
        })
    }

    /// The pixels of a picture that show.
    pub fn shown_bands<'a>(&self, picture: &'a Picture) -> &'a [IRect] {
        if self.is_composited { picture.blended_bands() } else { picture.unblended_bands() }
    }

    pub fn free(&self, server: &XServer) -> XResult {
        server.connection.free_colormap(self.colormap)?;
        server.connection.free_gc(self.context)?;
        Ok(())
    }

    /// A clear window over the screen, not yet mapped.
    pub fn create_sheet(&self, server: &XServer) -> XResult<Window> {
        let screen = server.connection.get_geometry(server.root)?.reply()?;
        // GNOME takes a window that covers a monitor for a fullscreen one, and hides its top bar.
        let area_px = IRect::new(0, 1, screen.width.into(), i32::from(screen.height) - 1);
        // Not translated: the name is for the rules of window managers.
        let sheet =
            self.create_window(server, WindowClass::INPUT_OUTPUT, "Perch sheet", area_px)?;
        let clear = ChangeWindowAttributesAux::new().background_pixel(0);
        server.connection.change_window_attributes(sheet, &clear)?;
        Ok(sheet)
    }

    /// It is not yet mapped.
    pub fn create_window(
        &self,
        server: &XServer,
        class: WindowClass,
        name: &str,
        area_px: IRect,
    ) -> XResult<Window> {
        let XServer { connection, atoms, .. } = server;
        let window = connection.generate_id()?;
        let common = CreateWindowAux::new().override_redirect(1).event_mask(pointer_events());
        let (depth, visual, attributes) = match class {
            WindowClass::INPUT_ONLY => (0, COPY_FROM_PARENT, common),
            _ => (self.depth, self.visual, common.border_pixel(0).colormap(self.colormap)),
        };
        let (root, at, size) = (server.root, area_px.min.as_i16vec2(), area_px.size().as_u16vec2());
        connection.create_window(
            depth,
            window,
            root,
            at.x,
            at.y,
            size.x,
            size.y,
            0,
            class,
            visual,
            &attributes,
        )?;
        let set = PropMode::REPLACE;
        for (property, text) in [(atoms.WM_NAME, name), (atoms.WM_CLASS, "perch\0Perch\0")] {
            let bytes = text.as_bytes();
            connection.change_property8(set, window, property, AtomEnum::STRING, bytes)?;
        }
        // Compositors' stock rules spare such windows the box-shaped shadow and blur.
        for (property, kind, numbers) in [
            (atoms._NET_WM_WINDOW_TYPE, AtomEnum::ATOM, &[atoms._NET_WM_WINDOW_TYPE_DND][..]),
            (atoms._GTK_FRAME_EXTENTS, AtomEnum::CARDINAL, &[0; 4]),
            (atoms._COMPTON_SHADOW, AtomEnum::CARDINAL, &[0]),
        ] {
            connection.change_property32(set, window, property, kind, numbers)?;
        }
        Ok(window)
    }
}

pub fn rectangle(area_px: IRect) -> Rectangle {
    let (at, size) = (area_px.min.as_i16vec2(), area_px.size().as_u16vec2());
    Rectangle { x: at.x, y: at.y, width: size.x, height: size.y }
}

/// `bands` run from the top down, and from left to right within rows of one height.
pub fn set_shape(
    server: &XServer,
    window: Window,
    kind: SK,
    bands: &[IRect],
    offset_px: IVec2,
) -> XResult {
    // More might not fit in one request.
    const MOST_BANDS: usize = 500_000;
    let bands = Vec::from_iter(bands.iter().copied().take(MOST_BANDS).map(rectangle));
    let (order, at) = (ClipOrdering::YX_BANDED, offset_px.as_i16vec2());
    server.connection.shape_rectangles(SO::SET, kind, order, window, at.x, at.y, &bands)?;
    Ok(())
}
