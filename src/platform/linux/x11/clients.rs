//! Other programs' windows. They are only ever read, and only when an event says that they changed.

use std::collections::HashMap;

use bevy::math::{IRect, IVec2, Rect};
use x11rb::protocol::xproto::{self, Atom, ConnectionExt as _, MapState};

use super::server::{Atoms, XResult, XServer};
use crate::{
    base::encoding,
    platform::{Senses, Window, layout},
};

const ALL_WORKSPACES: u32 = u32::MAX;
/// A parent with more room than this around its client is no frame.
const WIDEST_BORDER_PX: u32 = 150;

/// `_NET_WM_STRUT_PARTIAL`: the depth of a panel on the left, right, top and bottom of the whole
/// screen, and then where each starts and ends.
pub type Strut = [u32; 12];

#[derive(Default)]
pub struct Clients {
    back_to_front: Vec<xproto::Window>,
    known: HashMap<xproto::Window, ClientWindow>,
    focus: Option<xproto::Window>,
    workspace: Option<u32>,
    has_app_names: bool,
}

#[derive(Default)]
struct ClientWindow {
    is_fresh: bool,
    /// The child of the root that holds it: the window manager's frame, or itself.
    top_level: xproto::Window,
    frame_px: IRect,
    title_bar_px: i32,
    is_ordinary: bool,
    is_mapped: bool,
    is_minimised: bool,
    is_fullscreen: bool,
    workspace: Option<u32>,
    strut: Option<Strut>,
    app: Option<String>,
}

pub fn is_watched_property(atoms: &Atoms, property: Atom) -> bool {
    [
        atoms._NET_WM_STATE,
        atoms._NET_WM_DESKTOP,
        atoms._NET_WM_WINDOW_TYPE,
        atoms._NET_FRAME_EXTENTS,
        atoms._GTK_FRAME_EXTENTS,
        atoms._NET_WM_STRUT,
        atoms._NET_WM_STRUT_PARTIAL,
    ]
    .contains(&property)
}

impl Clients {
    /// Tells whether `window` is a client or a client's frame.
    pub fn mark_stale(&mut self, window: xproto::Window) -> bool {
        let mut clients = self.known.iter_mut();
        let client = clients.find(|(id, client)| **id == window || client.top_level == window);
        client.map(|(_, client)| client.is_fresh = false).is_some()
    }

    pub fn refresh(&mut self, server: &XServer, list_changed: bool, senses: Senses) -> XResult {
        if list_changed {
            let of_root = |name| server.property(server.root, name);
            let list = of_root(server.atoms._NET_CLIENT_LIST_STACKING)?;
            let by_age = of_root(server.atoms._NET_CLIENT_LIST)?;
            let focus = of_root(server.atoms._NET_ACTIVE_WINDOW)?;
            let workspace = of_root(server.atoms._NET_CURRENT_DESKTOP)?;
            self.back_to_front = list.numbers();
            // Xfce's window manager leaves a window out of the stacking until it has raised one.
            let mut unstacked = by_age.numbers();
            unstacked.retain(|it| !self.back_to_front.contains(it));
            self.back_to_front.extend(unstacked);
            self.focus = focus.number().filter(|window| *window != x11rb::NONE);
            self.workspace = workspace.number();
            self.known.retain(|id, _| self.back_to_front.contains(id));
        }
        let senses_changed =
            std::mem::replace(&mut self.has_app_names, senses.app_names) != senses.app_names;
        for &id in &self.back_to_front {
            let client = self.known.entry(id).or_default();
            if senses_changed || !client.is_fresh {
                let gone = || ClientWindow {
                    is_fresh: true,
                    is_ordinary: client.is_ordinary,
                    app: client.app.take(),
                    ..ClientWindow::default()
                };
                *client = read_client(server, id, senses)?.unwrap_or_else(gone);
            }
        }
        Ok(())
    }

    pub fn windows(&self, scale: f32) -> Vec<Window> {
        let window_of = |id: &xproto::Window| {
            let client = self.known.get(id).filter(|client| client.is_ordinary)?;

            Some(Window {
                id: (*id).into(),
                frame: logical(client.frame_px, scale),
                title_bar_px: client.title_bar_px as f32 / scale,
                is_showing: client.is_mapped && self.is_here(client),
                is_fullscreen: client.is_fullscreen,
                app: client.app.clone(),
            })
        };
        self.back_to_front.iter().filter_map(window_of).collect()
    }

    fn is_here(&self, client: &ClientWindow) -> bool {
        match (client.workspace, self.workspace) {
            (Some(its), Some(current)) => its == current || its == ALL_WORKSPACES,
            _ => true,
        }
    }

    /// Panels too.
    pub fn showing(&self) -> Vec<xproto::Window> {
        let showing = self.known.iter().filter(|(_, it)| it.is_mapped && self.is_here(it));
        showing.map(|(id, _)| *id).collect()
    }

    /// Whether the window manager says that it is minimised, or on another workspace.
    pub fn is_put_away(&self, window: xproto::Window) -> bool {
        self.known.get(&window).is_some_and(|it| it.is_minimised || !self.is_here(it))
    }

    pub fn focus(&self) -> Option<xproto::Window> {
        self.focus
    }

    pub fn struts(&self) -> Vec<Strut> {
        let clients = self.back_to_front.iter().filter_map(|id| self.known.get(id));
        clients.filter(|client| client.is_mapped).filter_map(|client| client.strut).collect()
    }

    /// Whether this child of the root is a window that the window manager looks after.
    pub fn is_managed(&self, top_level: xproto::Window) -> bool {
        self.known.values().any(|client| client.top_level == top_level)
    }

    pub fn read_title(&self, server: &XServer, senses: Senses) -> XResult<Option<String>> {
        let Some(focus) = self.focus.filter(|_| senses.titles) else { return Ok(None) };
        let mut bytes = server.property(focus, server.atoms._NET_WM_NAME)?.bytes();
        if bytes.is_empty() {
            bytes = server.property(focus, server.atoms.WM_NAME)?.bytes();
        }
        Ok(Some(encoding::decode(&bytes)).filter(|title| !title.trim().is_empty()))
    }
}

pub fn logical(pixels: IRect, scale: f32) -> Rect {
    Rect::from_corners(pixels.min.as_vec2() / scale, pixels.max.as_vec2() / scale)
}

/// Gives nothing if the window went away meanwhile.
fn read_client(
    server: &XServer,
    id: xproto::Window,
    senses: Senses,
) -> XResult<Option<ClientWindow>> {
    let XServer { connection, atoms, root, .. } = server;
    // Listening comes before reading, so that no change falls between the two.
    server.listen_to(id)?;
    let mut top_level = id;
    loop {
        let Ok(tree) = connection.query_tree(top_level)?.reply() else { return Ok(None) };
        if tree.parent == *root || tree.parent == x11rb::NONE {
            break;
        }
        top_level = tree.parent;
    }
    server.listen_to(top_level)?;

    let (size, outer) = (connection.get_geometry(id)?, connection.get_geometry(top_level)?);
    let origin = connection.translate_coordinates(id, *root, 0, 0)?;
    let attributes = connection.get_window_attributes(id)?;
    let ask = |name| server.property(id, name);
    let (border, shadow) = (ask(atoms._NET_FRAME_EXTENTS)?, ask(atoms._GTK_FRAME_EXTENTS)?);
    let (state, kind) = (ask(atoms._NET_WM_STATE)?, ask(atoms._NET_WM_WINDOW_TYPE)?);
    let (partial_strut, strut) = (ask(atoms._NET_WM_STRUT_PARTIAL)?, ask(atoms._NET_WM_STRUT)?);
    let workspace = ask(atoms._NET_WM_DESKTOP)?;
    let class = senses.app_names.then(|| ask(atoms.WM_CLASS)).transpose()?;
    let (Ok(size), Ok(origin), Ok(attributes)) = (size.reply(), origin.reply(), attributes.reply())
    else {
        return Ok(None);
    };

    let min = IVec2::new(origin.dst_x.into(), origin.dst_y.into());
    let max = min + IVec2::new(size.width.into(), size.height.into());
    let (mut border, outer) = (border.numbers(), outer.reply());
    // Some window managers, such as i3 4.22, do not tell, so the frame is measured.
    if let Some(outer) = outer.ok().filter(|_| border.is_empty()) {
        let (x, y) = (i32::from(outer.x), i32::from(outer.y));
        let (right, bottom) = (x + i32::from(outer.width), y + i32::from(outer.height));
        let sides = [min.x - x, right - max.x, min.y - y, bottom - max.y];
        border = sides
            .iter()
            .map_while(|it| u32::try_from(*it).ok().filter(|it| *it <= WIDEST_BORDER_PX))
            .collect();
    }
    let ((border_min, border_max), (shadow_min, shadow_max)) =
        (extents(&border), extents(&shadow.numbers()));
    let state = state.numbers();
    let is_minimised = state.contains(&atoms._NET_WM_STATE_HIDDEN);
    let furniture = [
        atoms._NET_WM_WINDOW_TYPE_DESKTOP,
        atoms._NET_WM_WINDOW_TYPE_DOCK,
        atoms._NET_WM_WINDOW_TYPE_NOTIFICATION,
    ];
    Ok(Some(ClientWindow {
        is_fresh: true,
        top_level,
        frame_px: IRect::from_corners(min - border_min + shadow_min, max + border_max - shadow_max),
        title_bar_px: border_min.y,
        is_ordinary: !kind.numbers().iter().any(|kind| furniture.contains(kind)),
        is_mapped: attributes.map_state == MapState::VIEWABLE && !is_minimised,
        is_minimised,
        is_fullscreen: state.contains(&atoms._NET_WM_STATE_FULLSCREEN),
        workspace: workspace.number(),
        strut: strut_of(&partial_strut.numbers(), &strut.numbers()),
        app: class.and_then(|class| app_name(&class.bytes())),
    }))
}

/// Left, right, top and bottom, as the margins before and after.
fn extents(sides: &[u32]) -> (IVec2, IVec2) {
    let side = |index: usize| sides.get(index).map_or(0, |px| (*px).min(u16::MAX.into()) as i32);
    (IVec2::new(side(0), side(2)), IVec2::new(side(1), side(3)))
}

fn strut_of(partial: &[u32], whole: &[u32]) -> Option<Strut> {
    const END: u32 = u16::MAX as u32;
    partial.try_into().ok().or(match *whole {
        [left, right, top, bottom] => {
            Some([left, right, top, bottom, 0, END, 0, END, 0, END, 0, END])
        }
        _ => None,
    })
}

/// `WM_CLASS` holds two names. The second, such as `org.gnome.Nautilus`, is the app's.
fn app_name(class: &[u8]) -> Option<String> {
    let class = encoding::decode(class.split(|byte| *byte == 0).rfind(|name| !name.is_empty())?);
    layout::app_name(&class)
}

#[cfg(test)]
mod tests {
    #[test]
    fn app_names_read_as_people_know_them() {
        let name = |class| super::app_name(class).unwrap();
        assert_eq!(name(b"Navigator\0firefox\0"), "Firefox");
        assert_eq!(name(b"x\0org.gnome.Nautilus\0"), "Nautilus");
        assert_eq!(name(b"gimp\0Gimp-2.10\0"), "Gimp-2.10");
    }
}
