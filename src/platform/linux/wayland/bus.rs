//! The session bus. It can be slow or absent, so all but a question of idleness is done on threads.

use std::{
    sync::{Arc, OnceLock, mpsc},
    thread,
    time::Duration,
};

use bevy::log::{debug, warn};
use zbus::blocking::{Connection, connection::Builder};

use super::{
    compositor_watchers::{Compositor, kwin, listen_for_reports},
    feed::Feed,
    portals,
};
use crate::{
    base::hotkey::Hotkey,
    platform::{DesktopEvent, linux::gtk},
};

const PATIENCE: Duration = Duration::from_secs(5);

pub struct Bus {
    joined: Arc<OnceLock<(Connection, Option<kwin::Script>)>>,
    /// Every hotkey that has been wanted. A portal asks the user at each change, so none is given back.
    pub bound: Vec<Hotkey>,
    to_bind: mpsc::Sender<Vec<Hotkey>>,
}

impl Bus {
    pub fn join(compositor: &Compositor, feed: &Feed) -> Self {
        let (joined, (to_bind, wanted)) = (Arc::new(OnceLock::new()), mpsc::channel());
        let (its_joined, compositor, feed) =
            (Arc::downgrade(&joined), compositor.clone(), feed.clone());
        thread::spawn(move || {
            feed.update(|news| {
                news.events.push(DesktopEvent::Appearance(gtk::appearance(None, None)))
            });
            let connection =
                match Builder::session().and_then(|it| it.method_timeout(PATIENCE).build()) {
                    Ok(connection) => connection,
                    Err(error) => {
                        debug!("there is no session bus: {error}");
                        return feed.update(|news| news.has_shortcuts = Some(false));
                    }
                };
            let script = watcher(&connection, &compositor, &feed).unwrap_or_else(|error| {
                warn!("cannot learn of windows ({error}); see `perch doctor`");
                None
            });
            let kept = its_joined.upgrade().map(|it| it.set((connection.clone(), script)).is_ok());
            if kept.is_some() {
                portals::serve(&connection, &feed, wanted);
            }
        });
        Self { joined, bound: Vec::new(), to_bind }
    }

    pub fn set_hotkeys(&mut self, hotkeys: &[Hotkey]) {
        let new: Vec<Hotkey> =
            hotkeys.iter().filter(|it| !self.bound.contains(it)).copied().collect();
        if !new.is_empty() {
            self.bound.extend(new);
            // With no portal, no one is listening.
            let _ = self.to_bind.send(self.bound.clone());
        }
    }

    /// GNOME has this in place of ext-idle-notify.
    pub fn idle_time(&self) -> Option<Duration> {
        const MONITOR: Option<&str> = Some("org.gnome.Mutter.IdleMonitor");
        let (connection, _) = self.joined.get()?;
        let path = "/org/gnome/Mutter/IdleMonitor/Core";
        let reply = connection.call_method(MONITOR, path, MONITOR, "GetIdletime", &());
        reply.ok()?.body().deserialize().ok().map(Duration::from_millis)
    }
}

fn watcher(
    connection: &Connection,
    compositor: &Compositor,
    feed: &Feed,
) -> zbus::Result<Option<kwin::Script>> {
    if matches!(compositor, Compositor::Kwin | Compositor::Gnome) {
        listen_for_reports(connection, feed)?;
    }
    (*compositor == Compositor::Kwin).then(|| kwin::Script::load(connection)).transpose()
}

impl Drop for Bus {
    fn drop(&mut self) {
        if let Some((connection, script)) = self.joined.get() {
            script.iter().for_each(|_| kwin::unload(connection));
            // That ends the threads that listen on it.
            let _ = connection.clone().close();
        }
    }
}
