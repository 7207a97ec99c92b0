//! Where our windows lie among everyone else's: above the managed ones, and below menus and lockers.

use x11rb::protocol::xproto::{
    ConfigureWindowAux, ConnectionExt as _, MapState, StackMode, Window, WindowClass,
};

use super::{
    clients::Clients,
    server::{XResult, XServer},
};

/// Our windows, back to front.
#[derive(Default)]
pub struct Stack(Vec<Window>);

impl Stack {
    /// Goes just above the managed windows and no higher, so menus and screen lockers stay in front.
    pub fn keep_on_top(&self, server: &XServer, clients: &Clients) -> XResult {
        if self.0.is_empty() {
            return Ok(());
        }
        let all = server.connection.query_tree(server.root)?.reply()?.children;
        let Some(front) = all.iter().rposition(|window| clients.is_managed(*window)) else {
            return Ok(());
        };
        if all[..front].iter().any(|window| self.0.contains(window)) {
            for window in self.0.iter().rev() {
                restack(server, *window, StackMode::ABOVE, all[front])?;
            }
        }
        Ok(())
    }

    /// A new window starts in front of everything, a screen locker included, and must not stay there.
    pub fn insert(
        &mut self,
        server: &XServer,
        clients: &Clients,
        window: Window,
        behind: Option<Window>,
    ) -> XResult {
        let index = self.0.iter().position(|it| Some(*it) == behind).map_or(0, |it| it + 1);
        self.0.insert(index, window);
        if let Some(behind) = behind {
            return restack(server, window, StackMode::ABOVE, behind);
        }
        if let Some(hindmost) = self.0.get(1) {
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

    pub fn frontmost(&self) -> Option<Window> {
        self.0.last().copied()
    }

    pub fn destroy(&mut self, server: &XServer, window: Window) -> XResult {
        server.connection.destroy_window(window)?;
        self.0.retain(|it| *it != window);
        Ok(())
    }
}

fn restack(server: &XServer, window: Window, side: StackMode, sibling: Window) -> XResult {
    server
        .connection
        .configure_window(window, &ConfigureWindowAux::new().sibling(sibling).stack_mode(side))?;
    Ok(())
}

/// Whether this is a large, visible window that no window manager looks after.
fn may_be_a_locker(server: &XServer, window: Window) -> XResult<bool> {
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
