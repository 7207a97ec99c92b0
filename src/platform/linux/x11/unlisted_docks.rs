//! Finds the bars of a window manager, such as i3, that neither lists them nor publishes a work area.

use std::time::{Duration, Instant};

use bevy::math::{IRect, IVec2};
use x11rb::{
    connection::Connection,
    protocol::xproto::{ConnectionExt as _, MapState, Window},
};

use super::{
    clients::Clients,
    server::{XResult, XServer},
};

/// No event tells of them. They are looked for only when Perch is awake anyway.
const LOOK_EVERY: Duration = Duration::from_secs(3);

#[derive(Default)]
pub struct UnlistedDocks {
    pub areas_px: Vec<IRect>,
    /// Nothing where there is a work area.
    looked_at: Option<Instant>,
}

impl UnlistedDocks {
    pub fn is_due(&self) -> bool {
        self.looked_at.is_some_and(|it| it.elapsed() >= LOOK_EVERY)
    }

    /// Tells whether they changed.
    pub fn look(&mut self, server: &XServer, clients: &Clients) -> XResult<bool> {
        let is_needed =
            server.property(server.root, server.atoms._NET_WORKAREA)?.number().is_none();
        self.looked_at = is_needed.then(Instant::now);
        let found = if is_needed { find(server, clients)? } else { Vec::new() };
        Ok(std::mem::replace(&mut self.areas_px, found) != self.areas_px)
    }
}

fn find(server: &XServer, clients: &Clients) -> XResult<Vec<IRect>> {
    let XServer { connection, atoms, root, .. } = server;
    let setup = connection.setup();
    let is_ours = |window: Window| window & !setup.resource_id_mask == setup.resource_id_base;
    let mut windows = connection.query_tree(*root)?.reply()?.children;
    windows.retain(|it| !is_ours(*it) && !clients.is_managed(*it));
    let trees: Result<Vec<_>, _> = windows.iter().map(|it| connection.query_tree(*it)).collect();
    windows.extend(trees?.into_iter().flat_map(|it| it.reply()).flat_map(|it| it.children));
    let kinds: XResult<Vec<_>> =
        windows.iter().map(|it| server.property(*it, atoms._NET_WM_WINDOW_TYPE)).collect();
    let mut areas = Vec::new();
    for (window, kind) in windows.into_iter().zip(kinds?) {
        if !kind.numbers().contains(&atoms._NET_WM_WINDOW_TYPE_DOCK) {
            continue;
        }
        let attributes = connection.get_window_attributes(window)?.reply();
        let at = connection.translate_coordinates(window, *root, 0, 0)?.reply();
        if let (Ok(attributes), Ok(at), Ok(size)) =
            (attributes, at, connection.get_geometry(window)?.reply())
            && attributes.map_state == MapState::VIEWABLE
        {
            let min = IVec2::new(at.dst_x.into(), at.dst_y.into());
            areas.push(IRect { min, max: min + IVec2::new(size.width.into(), size.height.into()) });
        }
    }
    Ok(areas)
}
