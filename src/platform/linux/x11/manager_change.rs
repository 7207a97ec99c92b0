//! A window manager that restarts lets go of every window for a moment. Pets must not fall for that.

use std::time::{Duration, Instant};

use x11rb::protocol::xproto::{ConnectionExt as _, MapState, Window};

use super::{
    clients::Clients,
    server::{XResult, XServer},
};

/// A window that was unmapped for no known reason may be about to be mapped again, without its frame.
const REMAP_PATIENCE: Duration = Duration::from_millis(200);
const RESTART_PATIENCE: Duration = Duration::from_secs(4);

#[derive(Default)]
pub struct ManagerChange {
    /// As the app was last told.
    showing: Vec<Window>,
    /// Since when some of those are missing, and how long they are waited for.
    missing: Option<(Instant, Duration)>,
    manager_changed_at: Option<Instant>,
}

impl ManagerChange {
    pub fn note_change(&mut self) {
        self.manager_changed_at = Some(Instant::now());
    }

    /// How much longer missing windows are waited for, if any are.
    pub fn time_left(&self) -> Option<Duration> {
        self.missing.map(|(since, patience)| patience.saturating_sub(since.elapsed()))
    }

    /// Tells whether the app should go on with the layout that it has.
    pub fn is_under_way(&mut self, server: &XServer, clients: &Clients) -> XResult<bool> {
        let has_changed = self.manager_changed_at.is_some_and(|it| it.elapsed() < RESTART_PATIENCE);
        let (showing, mut patience) = (clients.showing(), None);
        for &window in &self.showing {
            if showing.contains(&window) || !has_changed && clients.is_put_away(window) {
                continue;
            }
            // A window that was destroyed gives an error.
            if let Ok(attributes) = server.connection.get_window_attributes(window)?.reply() {
                let is_restart = has_changed || attributes.map_state == MapState::VIEWABLE;
                patience =
                    patience.max(Some(if is_restart { RESTART_PATIENCE } else { REMAP_PATIENCE }));
            }
        }
        let (since, before) = self.missing.unwrap_or((Instant::now(), Duration::ZERO));
        self.missing =
            patience.map(|it| (since, it.max(before))).filter(|it| since.elapsed() < it.1);
        if self.missing.is_none() {
            self.showing = showing;
        }
        Ok(self.missing.is_some())
    }
}
