//! How our windows are made, which depends on whether a compositor runs.
//!
//! They are override-redirect, so no window manager focuses, lists or tiles them. A picture is its
//! window's background, which the server repaints without asking us.

use bevy::math::IRect;
use x11rb::{
    COPY_FROM_PARENT, NONE,
    connection::Connection,
    protocol::{
        shape::{ConnectionExt as _, SK, SO},
        xproto::{
            AtomEnum, ChangeWindowAttributesAux, ClipOrdering, Colormap, ColormapAlloc,
            ConnectionExt as _, CreateWindowAux, EventMask, PropMode, Rectangle, Visualid, Window,
            WindowClass,
        },
    },
    wrapper::ConnectionExt as _,
};

use super::server::{XResult, XServer};
use crate::platform::DisplayLost;

pub struct Medium {
    /// Whether windows are blended. If not, they must be cut to their pictures' outlines.
    pub is_composited: bool,
    pub depth: u8,
    visual: Visualid,
    pub colormap: Colormap,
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
        let (depth, visual) =
            if is_composited { with_alpha.or(plain) } else { plain.or(with_alpha) }
                .ok_or_else(|| DisplayLost("it has no 24-bit colour".to_owned()))?;
        let colormap = server.connection.generate_id()?;
        server.connection.create_colormap(ColormapAlloc::NONE, colormap, server.root, visual)?;
        Ok(Self { is_composited: is_composited && depth == 32, depth, visual, colormap })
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
        ] {
            connection.change_property32(set, window, property, kind, numbers)?;
        }
        Ok(window)
    }
}

/// `bands` run from the top down, and from left to right within rows of one height.
pub fn set_shape(server: &XServer, window: Window, kind: SK, bands: &[Rectangle]) -> XResult {
    let order = ClipOrdering::YX_BANDED;
    server.connection.shape_rectangles(SO::SET, kind, order, window, 0, 0, bands)?;
    Ok(())
}
