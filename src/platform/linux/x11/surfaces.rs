//! Our own windows, one for each sprite.
//!
//! They are override-redirect, so no window manager focuses, lists or tiles them. The picture is
//! the window's background, which the server repaints without asking us.

use std::{collections::HashMap, sync::Arc};

use bevy::math::{IVec2, UVec2};
use x11rb::{
    CURRENT_TIME, NONE,
    connection::Connection,
    protocol::{
        shape::{ConnectionExt as _, SK, SO},
        xfixes::ConnectionExt as _,
        xproto::{
            AtomEnum, ChangeWindowAttributesAux, ClipOrdering, Colormap, ColormapAlloc,
            ConfigureWindowAux, ConnectionExt as _, CreateWindowAux, EventMask, GrabMode, MapState,
            PropMode, StackMode, Visualid, Window, WindowClass,
        },
    },
    wrapper::ConnectionExt as _,
};

use super::{
    clients::Clients,
    server::{Server, XResult},
    uploads::Uploads,
};
use crate::platform::{DisplayLost, Input, Picture, Sprite, SpriteId};

pub struct Surfaces {
    by_sprite: HashMap<Key, Surface>,
    /// Back to front.
    stack: Vec<Window>,
    uploads: Uploads,
    is_composited: bool,
    depth: u8,
    visual: Visualid,
    colormap: Colormap,
    has_grab: bool,
    /// Counts presentations, to tell which surfaces the last one left out.
    round: u64,
}

/// A window cannot change between showing something and only taking input.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Key {
    id: SpriteId,
    is_input_only: bool,
}

impl Key {
    fn of(sprite: &Sprite) -> Self {
        Self { id: sprite.id, is_input_only: sprite.input == Input::Area }
    }
}

struct Surface {
    window: Window,
    position_px: IVec2,
    size_px: UVec2,
    shown: Option<(Arc<Picture>, Input)>,
    round: u64,
}

fn pointer_events() -> EventMask {
    EventMask::BUTTON_PRESS | EventMask::BUTTON_RELEASE | EventMask::POINTER_MOTION
}

impl Surfaces {
    pub fn new(server: &Server) -> XResult<Self> {
        let is_composited = server.selection_owner(server.compositor_selection)? != NONE;
        let screen = &server.screen;
        let with_alpha = (screen.allowed_depths.iter())
            .filter(|it| it.depth == 32)
            .find_map(|it| it.visuals.first())
            .map(|visual| (32, visual.visual_id));
        // With no compositor, a window of another depth makes the server do the compositing.
        let plain = (screen.root_depth == 24).then_some((24, screen.root_visual));
        let (depth, visual) =
            if is_composited { with_alpha.or(plain) } else { plain.or(with_alpha) }
                .ok_or_else(|| DisplayLost("it has no 24-bit colour".to_owned()))?;
        let colormap = server.connection.generate_id()?;
        server.connection.create_colormap(ColormapAlloc::NONE, colormap, server.root, visual)?;
        let is_composited = is_composited && depth == 32;
        Ok(Self {
            by_sprite: HashMap::new(),
            stack: Vec::new(),
            uploads: Uploads::new(depth, is_composited),
            is_composited,
            depth,
            visual,
            colormap,
            has_grab: false,
            round: 0,
        })
    }

    /// Drops everything, because a compositor came or went. The next presentation makes it anew.
    pub fn start_over(&mut self, server: &Server) -> XResult {
        self.present(server, &Clients::default(), &[], 1.0)?;
        self.uploads.free(server, |_| true)?;
        server.connection.free_colormap(self.colormap)?;
        *self = Self::new(server)?;
        Ok(())
    }

    pub fn sprite_in(&self, window: Window) -> Option<SpriteId> {
        self.by_sprite.iter().find(|(_, surface)| surface.window == window).map(|(key, _)| key.id)
    }

    pub fn present(
        &mut self,
        server: &Server,
        clients: &Clients,
        sprites: &[Sprite],
        scale: f32,
    ) -> XResult {
        self.round += 1;
        let mut behind = None;
        for sprite in sprites {
            let position_px = (sprite.top_left * scale).round().as_ivec2();
            if let Some(surface) = self.by_sprite.get(&Key::of(sprite)) {
                behind = Some(surface.window);
                self.update(server, sprite, position_px)?;
                continue;
            }
            let window = self.create(server, sprite, position_px)?;
            self.update(server, sprite, position_px)?;
            self.stack_new(server, clients, window, behind.replace(window))?;
            server.connection.map_window(window)?;
        }
        for (_, surface) in self.by_sprite.extract_if(|_, surface| surface.round != self.round) {
            server.connection.destroy_window(surface.window)?;
            self.stack.retain(|window| *window != surface.window);
        }
        self.set_grab(server, sprites.iter().any(|sprite| sprite.input == Input::Grab))
    }

    /// Goes just above the managed windows and no higher, so menus and screen lockers stay in front.
    pub fn keep_on_top(&self, server: &Server, clients: &Clients) -> XResult {
        if self.stack.is_empty() {
            return Ok(());
        }
        let all = server.connection.query_tree(server.root)?.reply()?.children;
        let Some(front) = all.iter().rposition(|window| clients.is_managed(*window)) else {
            return Ok(());
        };
        if all[..front].iter().any(|window| self.stack.contains(window)) {
            for window in self.stack.iter().rev() {
                restack(server, *window, StackMode::ABOVE, all[front])?;
            }
        }
        Ok(())
    }

    /// A new window starts in front of everything, a screen locker included, and must not stay there.
    fn stack_new(
        &mut self,
        server: &Server,
        clients: &Clients,
        window: Window,
        behind: Option<Window>,
    ) -> XResult {
        let index = self.stack.iter().position(|it| Some(*it) == behind).map_or(0, |it| it + 1);
        self.stack.insert(index, window);
        if let Some(behind) = behind {
            return restack(server, window, StackMode::ABOVE, behind);
        }
        if let Some(hindmost) = self.stack.get(1) {
            return restack(server, window, StackMode::BELOW, *hindmost);
        }
        let all = server.connection.query_tree(server.root)?.reply()?.children;
        if let Some(front) = all.iter().rfind(|other| clients.is_managed(**other)) {
            return restack(server, window, StackMode::ABOVE, *front);
        }
        for other in all.into_iter().filter(|other| *other != window) {
            if may_be_a_locker(server, other)? {
                return restack(server, window, StackMode::BELOW, other);
            }
        }
        Ok(())
    }

    fn create(&mut self, server: &Server, sprite: &Sprite, position_px: IVec2) -> XResult<Window> {
        let Server { connection, atoms, .. } = server;
        let window = connection.generate_id()?;
        let common = CreateWindowAux::new().override_redirect(1).event_mask(pointer_events());
        let (depth, class, attributes) = match sprite.input {
            Input::Area => (0, WindowClass::INPUT_ONLY, common),
            _ => (
                self.depth,
                WindowClass::INPUT_OUTPUT,
                common.border_pixel(0).colormap(self.colormap),
            ),
        };
        let size_px = sprite.picture.size_px();
        connection.create_window(
            depth,
            window,
            server.root,
            position_px.x as i16,
            position_px.y as i16,
            size_px.x as u16,
            size_px.y as u16,
            0,
            class,
            self.visual,
            &attributes,
        )?;
        let name = match sprite.id {
            SpriteId::Body(_) => "Perch pet",
            SpriteId::Bubble(_) => "Perch bubble",
            SpriteId::Menu(_) => "Perch menu",
        };
        let set = PropMode::REPLACE;
        connection.change_property8(
            set,
            window,
            atoms.WM_NAME,
            AtomEnum::STRING,
            name.as_bytes(),
        )?;
        connection.change_property8(
            set,
            window,
            atoms.WM_CLASS,
            AtomEnum::STRING,
            b"perch\0Perch\0",
        )?;
        // Compositors' stock rules spare such windows the box-shaped shadow and blur.
        let kind = [atoms._NET_WM_WINDOW_TYPE_DND];
        connection.change_property32(
            set,
            window,
            atoms._NET_WM_WINDOW_TYPE,
            AtomEnum::ATOM,
            &kind,
        )?;
        connection.change_property32(
            set,
            window,
            atoms._GTK_FRAME_EXTENTS,
            AtomEnum::CARDINAL,
            &[0; 4],
        )?;
        self.by_sprite.insert(
            Key::of(sprite),
            Surface { window, position_px, size_px, shown: None, round: 0 },
        );
        Ok(window)
    }

    fn update(&mut self, server: &Server, sprite: &Sprite, position_px: IVec2) -> XResult {
        let connection = &server.connection;
        let Some(surface) = self.by_sprite.get_mut(&Key::of(sprite)) else { return Ok(()) };
        let (window, size_px) = (surface.window, sprite.picture.size_px());
        surface.round = self.round;

        let looks_the_same = sprite.input == Input::Area
            || (surface.shown.as_ref()).is_some_and(|(picture, input)| {
                *picture == sprite.picture && *input == sprite.input
            });
        if !looks_the_same {
            let upload = self.uploads.get(server, &sprite.picture)?;
            let background = ChangeWindowAttributesAux::new().background_pixmap(upload.pixmap);
            connection.change_window_attributes(window, &background)?;
            if !self.is_composited {
                connection.xfixes_set_window_shape_region(
                    window,
                    SK::BOUNDING,
                    0,
                    0,
                    upload.region,
                )?;
            }
            if sprite.input == Input::PassThrough {
                connection.shape_rectangles(
                    SO::SET,
                    SK::INPUT,
                    ClipOrdering::UNSORTED,
                    window,
                    0,
                    0,
                    &[],
                )?;
            } else {
                connection.xfixes_set_window_shape_region(
                    window,
                    SK::INPUT,
                    0,
                    0,
                    upload.region,
                )?;
            }
            surface.shown = Some((sprite.picture.clone(), sprite.input));
        }
        if (position_px, size_px) != (surface.position_px, surface.size_px) {
            let place = ConfigureWindowAux::new().x(position_px.x).y(position_px.y);
            connection.configure_window(window, &place.width(size_px.x).height(size_px.y))?;
            (surface.position_px, surface.size_px) = (position_px, size_px);
        }
        if !looks_the_same {
            connection.clear_area(false, window, 0, 0, 0, 0)?;
        }
        Ok(())
    }

    fn set_grab(&mut self, server: &Server, wanted: bool) -> XResult {
        match (std::mem::replace(&mut self.has_grab, wanted), wanted) {
            (false, true) => {
                let free = GrabMode::ASYNC;
                let (root, events) = (server.root, pointer_events());
                server
                    .connection
                    .grab_pointer(false, root, events, free, free, NONE, NONE, CURRENT_TIME)?
                    .reply()?;
            }
            (true, false) => drop(server.connection.ungrab_pointer(CURRENT_TIME)?),
            _ => {}
        }
        Ok(())
    }
}

fn restack(server: &Server, window: Window, side: StackMode, sibling: Window) -> XResult {
    server
        .connection
        .configure_window(window, &ConfigureWindowAux::new().sibling(sibling).stack_mode(side))?;
    Ok(())
}

/// Whether this is a large, visible window that no window manager looks after.
fn may_be_a_locker(server: &Server, window: Window) -> XResult<bool> {
    const SMALLEST_SCREEN_PX: (u16, u16) = (640, 480);
    let attributes = server.connection.get_window_attributes(window)?;
    let size = server.connection.get_geometry(window)?;
    let (Ok(attributes), Ok(size)) = (attributes.reply(), size.reply()) else { return Ok(false) };
    Ok(attributes.override_redirect
        && attributes.map_state == MapState::VIEWABLE
        && attributes.class == WindowClass::INPUT_OUTPUT
        && size.width >= SMALLEST_SCREEN_PX.0
        && size.height >= SMALLEST_SCREEN_PX.1)
}
