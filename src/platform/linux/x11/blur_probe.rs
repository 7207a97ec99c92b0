//! Finds out whether the compositor leaves alone what lies behind a window's clear pixels.
//!
//! picom can be set to blur it, and no hint of ours overrides that. So two dots are shown for a
//! moment behind a clear window, and read back from the screen.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use bevy::math::IRect;
use tiny_skia::{ColorU8, Pixmap};
use x11rb::protocol::xproto::{ConnectionExt as _, ImageFormat};

use super::{
    clients::Clients,
    medium::{ClearPixels, Medium},
    pane::Pane,
    server::{XResult, XServer},
    stack::Stack,
    uploads::Uploads,
};
use crate::platform::{
    Input, Picture, SpriteId,
    linux::surface_layout::{Placed, SurfaceBounds},
};

/// The dots are in its middle, clear of rounded corners.
const SIDE_PX: u32 = 32;
const DOTS: [ColorU8; 2] =
    [ColorU8::from_rgba(255, 255, 255, 255), ColorU8::from_rgba(0, 0, 0, 255)];
/// Of 255. A compositor may dim windows a little.
const LEAST_CONTRAST: u8 = 200;
pub const LOOK_EVERY: Duration = Duration::from_millis(100);
/// Windows may fade in.
const PATIENCE: Duration = Duration::from_secs(2);

pub struct BlurProbe {
    panes: Vec<Pane>,
    began: Instant,
    looked_at: Instant,
}

impl BlurProbe {
    pub fn show(
        server: &XServer,
        (medium, uploads): (&Medium, &mut Uploads),
        (stack, clients): (&mut Stack, &Clients),
    ) -> XResult<Self> {
        let mut uncut = medium.clone();
        uncut.clear_pixels = ClearPixels::Vanish;
        let (area_px, mut panes) = (IRect::new(0, 0, SIDE_PX as i32, SIDE_PX as i32), Vec::new());
        // In front of the sprites. A compositor that has just started may have the order wrong, and
        // mends it from the window that a pet's lies on when it next moves.
        let behind = stack.frontmost();
        // The clear one comes first, so that the dots never show without it.
        for dots in [&[][..], &DOTS] {
            let Some(mut pixmap) = Pixmap::new(SIDE_PX, SIDE_PX) else { continue };
            let middle = &mut pixmap.pixels_mut()[(SIDE_PX * (SIDE_PX + 1) / 2) as usize..];
            middle.iter_mut().zip(dots).for_each(|(pixel, dot)| *pixel = dot.premultiply());
            let sprite = Placed {
                id: SpriteId::Notice,
                picture: Arc::new(Picture::new(pixmap, 1.0)),
                area_px,
                takes_clicks: false,
            };
            // Not translated: the name is for the rules of window managers.
            let mut pane = Pane::new(server, medium, "Perch probe", Input::PassThrough)?;
            pane.show(server, (&uncut, uploads), vec![sprite], SurfaceBounds::tight(area_px))?;
            for window in pane.windows() {
                stack.insert(server, clients, window, behind)?;
                server.connection.map_window(window)?;
            }
            panes.push(pane);
        }
        Ok(Self { panes, began: Instant::now(), looked_at: Instant::now() })
    }

    /// Nothing, while it is too early to tell.
    pub fn look(&mut self, server: &XServer) -> XResult<Option<ClearPixels>> {
        if self.looked_at.elapsed() < LOOK_EVERY {
            return Ok(None);
        }
        self.looked_at = Instant::now();
        let middle = SIDE_PX as i16 / 2;
        let asked = server.connection.get_image(
            ImageFormat::Z_PIXMAP,
            server.root,
            middle,
            middle,
            2,
            1,
            !0,
        )?;
        // A pixel's second byte is a colour in either byte order.
        Ok(match asked.reply().map(|it| it.data).as_deref() {
            Ok([_, light, _, _, _, dark, _, _])
                if light.saturating_sub(*dark) >= LEAST_CONTRAST =>
            {
                Some(ClearPixels::Vanish)
            }
            _ => (self.began.elapsed() > PATIENCE).then_some(ClearPixels::Show),
        })
    }

    pub fn into_panes(self) -> Vec<Pane> {
        self.panes
    }
}
