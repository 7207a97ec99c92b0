//! One window of ours, with the sprites that it shows.

use bevy::math::{IRect, IVec2};
use x11rb::{
    NONE,
    protocol::{
        shape::{ConnectionExt as _, SK, SO},
        xproto::{
            ChangeWindowAttributesAux, ConfigureWindowAux, ConnectionExt as _, Pixmap, Window,
            WindowClass,
        },
    },
};

use super::{
    canvas::Canvas,
    medium::{ClearPixels, Medium, rectangle, set_shape},
    server::{XResult, XServer},
    uploads::Uploads,
};
use crate::platform::{
    Input,
    linux::surface_layout::{Placed, SurfaceBounds, changed_areas, shifted},
    outline::Outline,
};

pub struct Pane {
    /// Absent if the sprite shows nothing.
    seen: Option<Window>,
    /// An invisible window in front that takes the clicks. A compositor redoes all of its work on
    /// a visible window whose shape changes, which costs several times what a step does.
    touched: Option<Window>,
    /// The window whose input shape follows the solid pixels.
    outlined: Option<Window>,
    /// Whether `seen` is cut to its sprites.
    is_cut: bool,
    has_input_shape: bool,
    canvas: Option<Canvas>,
    outline: Outline,
    pub bounds: SurfaceBounds,
    /// Back to front.
    pub sprites: Vec<Placed>,
}

impl Pane {
    /// Its [`Input`] is settled here for good. It is not yet mapped.
    pub fn new(server: &XServer, medium: &Medium, name: &str, input: Input) -> XResult<Self> {
        let create =
            |class, name| medium.create_window(server, class, name, IRect::new(0, 0, 1, 1));
        let (mut seen, mut touched, mut outlined) = (None, None, None);
        if input == Input::Area {
            touched = Some(create(WindowClass::INPUT_ONLY, name)?);
        } else {
            let window = *seen.insert(create(WindowClass::INPUT_OUTPUT, name)?);
            let takes_clicks = input != Input::PassThrough;
            // Wayland gives no clicks to a window with no pixels.
            if takes_clicks && medium.is_composited && !server.is_xwayland {
                // Not translated: the name is for the rules of window managers.
                touched = Some(create(WindowClass::INPUT_ONLY, "Perch outline")?);
            }
            if !takes_clicks || touched.is_some() {
                set_shape(server, window, SK::INPUT, &[], IVec2::ZERO)?;
            }
            outlined = touched.or(seen).filter(|_| takes_clicks);
        }
        let (outline, bounds, sprites) = Default::default();
        Ok(Self {
            seen,
            touched,
            outlined,
            is_cut: false,
            has_input_shape: false,
            canvas: None,
            outline,
            bounds,
            sprites,
        })
    }

    /// Back to front.
    pub fn windows(&self) -> impl Iterator<Item = Window> + use<> {
        self.seen.into_iter().chain(self.touched)
    }

    /// Frees all but the windows.
    pub fn free(self, server: &XServer) -> XResult {
        self.canvas.map_or(Ok(()), |canvas| canvas.free(server))
    }

    /// The sprites come with their places on the desktop.
    pub fn show(
        &mut self,
        server: &XServer,
        (medium, uploads): (&Medium, &mut Uploads),
        mut sprites: Vec<Placed>,
        mut bounds: SurfaceBounds,
    ) -> XResult {
        sprites.iter_mut().for_each(|it| it.area_px = shifted(it.area_px, -bounds.area.min));
        let (before, connection) = (self.bounds.area, &server.connection);
        // A compositor may learn of a move after it has seen the new pixels, and draw them in the old
        // place. A new size gives the window new storage, which it takes up together with the move.
        let has_room =
            |area: IRect| sprites.first().is_some_and(|it| it.area_px.size() != area.size());
        if bounds.area != before && bounds.area.size() == before.size() && has_room(before) {
            bounds.area.max.x += 1;
        }
        self.bounds = bounds;
        let is_cut = medium.clear_pixels == ClearPixels::Show;
        let was_cut = std::mem::replace(&mut self.is_cut, is_cut);
        let is_resized = bounds.area.size() != before.size();
        let whole = shifted(bounds.area, -bounds.area.min);
        let changed = if is_resized || is_cut != was_cut {
            vec![whole]
        } else {
            changed_areas(&self.sprites, &sprites)
        };
        self.sprites = sprites;

        let to_repaint = self.seen.filter(|_| !changed.is_empty());
        if let Some(window) = to_repaint {
            self.canvas.take_if(|_| is_resized).map(|it| it.free(server)).transpose()?;
            let canvas =
                self.canvas.take().map_or_else(|| Canvas::new(server, medium, whole.size()), Ok)?;
            let canvas = self.canvas.insert(canvas);
            for area_px in &changed {
                canvas.draw(server, (medium, uploads), &self.sprites, *area_px)?;
            }
            // Servers paint a background in the square of its rectangles' number, but copy in linear
            // time. So there is none while the shape changes.
            set_background(server, window, if is_cut { NONE } else { canvas.pixmap })?;
            if was_cut && !is_cut {
                remove_shape(server, window, SK::BOUNDING)?;
            }
            self.set_shapes(server, medium, window)?;
        }
        if bounds.area != before {
            let (at, size) = (bounds.area.min, whole.size().as_uvec2());
            let place = ConfigureWindowAux::new().x(at.x).y(at.y).width(size.x).height(size.y);
            for window in self.windows() {
                connection.configure_window(window, &place)?;
            }
        }
        if let Some((window, canvas)) = to_repaint.zip(self.canvas.as_ref()) {
            for it in changed.into_iter().map(rectangle) {
                connection.copy_area(
                    canvas.pixmap,
                    window,
                    medium.context,
                    it.x,
                    it.y,
                    it.x,
                    it.y,
                    it.width,
                    it.height,
                )?;
            }
            if is_cut {
                set_background(server, window, canvas.pixmap)?;
            }
        }
        Ok(())
    }

    fn set_shapes(&mut self, server: &XServer, medium: &Medium, seen: Window) -> XResult {
        let mut set_union = |window, kind, shapes: Vec<(&[IRect], IVec2)>| match shapes[..] {
            [(bands, offset_px)] => set_shape(server, window, kind, bands, offset_px),
            _ => {
                self.outline.fill(self.bounds.area.size(), shapes);
                set_shape(server, window, kind, &self.outline.bands(), IVec2::ZERO)
            }
        };
        if self.is_cut {
            let shapes =
                self.sprites.iter().map(|it| (medium.shown_bands(&it.picture), it.area_px.min));
            set_union(seen, SK::BOUNDING, shapes.collect())?;
        }
        let Some(window) = self.outlined else { return Ok(()) };
        // With no compositor, the pixels that show are the solid ones.
        let needs_one = medium.is_composited || self.sprites.iter().any(|it| !it.takes_clicks);
        let had_one = std::mem::replace(&mut self.has_input_shape, needs_one);
        if needs_one {
            set_union(
                window,
                SK::INPUT,
                self.sprites.iter().filter_map(Placed::solid_shape).collect(),
            )?;
        } else if had_one {
            remove_shape(server, window, SK::INPUT)?;
        }
        Ok(())
    }
}

fn remove_shape(server: &XServer, window: Window, kind: SK) -> XResult {
    server.connection.shape_mask(SO::SET, kind, window, 0, 0, NONE)?;
    Ok(())
}

fn set_background(server: &XServer, window: Window, pixmap: Pixmap) -> XResult {
    let background = ChangeWindowAttributesAux::new().background_pixmap(pixmap);
    server.connection.change_window_attributes(window, &background)?;
    Ok(())
}
