//! One sprite in a window of its own.
//!
//! Not translated: the windows' names are for the rules of window managers.

use std::sync::Arc;

use bevy::math::IRect;
use x11rb::protocol::{
    shape::SK,
    xfixes::ConnectionExt as _,
    xproto::{
        ChangeWindowAttributesAux, ConfigureWindowAux, ConnectionExt as _, Window, WindowClass,
    },
};

use super::{
    medium::{Medium, set_shape},
    server::{XResult, XServer},
    uploads::Uploads,
};
use crate::platform::{Input, Picture, Sprite, SpriteId};

pub struct Pane {
    /// Absent if the sprite shows nothing.
    seen: Option<Window>,
    /// An invisible window in front that takes the clicks. A compositor redoes all of its work on
    /// a visible window whose shape changes, which costs several times what a step does.
    touched: Option<Window>,
    /// Which shape of which window follows the picture.
    outlined: Option<(Window, SK)>,
    area_px: IRect,
    shown: Option<Arc<Picture>>,
}

impl Pane {
    /// The sprite's [`Input`] is settled here for good.
    pub fn new(
        server: &XServer,
        medium: &Medium,
        sprite: &Sprite,
        area_px: IRect,
    ) -> XResult<Self> {
        let name = match sprite.id {
            SpriteId::Body(_) => "Perch pet",
            SpriteId::Bubble(_) => "Perch bubble",
            SpriteId::Sign(_) => "Perch sign",
            SpriteId::Effect(..) => "Perch effect",
            SpriteId::Menu(_) => "Perch menu",
            SpriteId::Notice => "Perch notice",
            SpriteId::Gizmo(_) => "Perch gizmo",
        };
        let create = |class, name| medium.create_window(server, class, name, area_px);
        let mut pane = Self { seen: None, touched: None, outlined: None, area_px, shown: None };
        if sprite.input == Input::Area {
            pane.touched = Some(create(WindowClass::INPUT_ONLY, name)?);
            return Ok(pane);
        }
        let seen = *pane.seen.insert(create(WindowClass::INPUT_OUTPUT, name)?);
        let takes_clicks = sprite.input != Input::PassThrough;
        // Wayland gives no clicks to a window with no pixels.
        if takes_clicks && medium.is_composited && !server.is_xwayland {
            pane.touched = Some(create(WindowClass::INPUT_ONLY, "Perch outline")?);
        }
        if !takes_clicks || pane.touched.is_some() {
            set_shape(server, seen, SK::INPUT, &[])?;
        }
        pane.outlined = if medium.is_composited {
            takes_clicks.then(|| (pane.touched.unwrap_or(seen), SK::INPUT))
        } else {
            Some((seen, SK::BOUNDING))
        };
        Ok(pane)
    }

    /// Back to front.
    pub fn windows(&self) -> impl Iterator<Item = Window> + use<> {
        self.seen.into_iter().chain(self.touched)
    }

    pub fn show(
        &mut self,
        server: &XServer,
        uploads: &mut Uploads,
        picture: &Arc<Picture>,
        area_px: IRect,
    ) -> XResult {
        let connection = &server.connection;
        let to_repaint = self.seen.filter(|_| self.shown.as_ref() != Some(picture));
        if let Some(window) = to_repaint {
            let upload = uploads.get(server, picture)?;
            let background = ChangeWindowAttributesAux::new().background_pixmap(upload.pixmap);
            connection.change_window_attributes(window, &background)?;
            if let Some((window, kind)) = self.outlined {
                connection.xfixes_set_window_shape_region(window, kind, 0, 0, upload.region)?;
            }
            self.shown = Some(picture.clone());
        }
        if std::mem::replace(&mut self.area_px, area_px) != area_px {
            let size_px = area_px.size().as_uvec2();
            let place = ConfigureWindowAux::new().x(area_px.min.x).y(area_px.min.y);
            for window in self.windows() {
                connection.configure_window(window, &place.width(size_px.x).height(size_px.y))?;
            }
        }
        if let Some(window) = to_repaint {
            connection.clear_area(false, window, 0, 0, 0, 0)?;
        }
        Ok(())
    }
}
