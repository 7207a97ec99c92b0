//! Where the windows are, which each compositor tells in a way of its own.

pub mod gnome_extension;
pub mod hyprland;
pub mod kwin;
mod niri;
mod reports;
mod sway;

use std::{
    env,
    io::{self, Read},
    net::Shutdown,
    os::unix::net::UnixStream,
    path::PathBuf,
    sync::Arc,
    thread,
    time::{Duration, Instant},
};

use bevy::{log::warn, math::Vec2};
pub use reports::listen_for_reports;

use super::feed::{DesktopReport, Feed};
use crate::{
    base::language::{Phrase, phrase},
    platform::{Waker, linux::doorbell::Doorbell},
};

/// No compositor with a socket tells of a window that is being dragged, so each is also asked now
/// and then, and often while something has just moved.
const ASK_EVERY: Duration = Duration::from_millis(400);
const ASK_WHILE_MOVING_EVERY: Duration = Duration::from_millis(33);
const MOVING_FOR: Duration = Duration::from_millis(700);
const PATIENCE: Duration = Duration::from_secs(2);

#[derive(Debug, Clone, PartialEq)]
pub enum Compositor {
    /// With its socket.
    Sway(PathBuf),
    /// With the folder of its sockets.
    Hyprland(PathBuf),
    /// With its socket.
    Niri(PathBuf),
    Kwin,
    Gnome,
    Other,
}

impl Compositor {
    pub fn find() -> Self {
        let desktops = env::var("XDG_CURRENT_DESKTOP").unwrap_or_default().to_lowercase();
        let is = |name| desktops.split(':').any(|it| it == name);
        let socket = |name| env::var_os(name).map(PathBuf::from).filter(|it| it.exists());
        // A socket's variable can outlive its session, so the desktop's name comes first.
        (is("kde").then_some(Self::Kwin))
            .or(is("gnome").then_some(Self::Gnome))
            .or_else(|| hyprland::find_folder().map(Self::Hyprland))
            .or(socket("NIRI_SOCKET").map(Self::Niri))
            .or(socket("SWAYSOCK").map(Self::Sway))
            .unwrap_or(Self::Other)
    }

    /// Whether a report is to be expected from it over the bus.
    pub fn will_report(&self) -> bool {
        *self == Self::Kwin
            || *self == Self::Gnome && gnome_extension::folder().is_ok_and(|it| it.exists())
    }

    /// For when it tells nothing.
    pub fn remedy(&self) -> Phrase {
        match self {
            Self::Sway(_) => phrase!("lack-sway"),
            Self::Hyprland(_) => phrase!("lack-hyprland"),
            Self::Niri(_) => phrase!("lack-niri"),
            Self::Kwin => phrase!("lack-kwin"),
            Self::Gnome => phrase!("lack-gnome"),
            Self::Other => phrase!("lack-windows"),
        }
    }

    /// Where it is, if the compositor can be asked.
    pub fn cursor(&self) -> Option<Vec2> {
        if let Self::Hyprland(folder) = self { hyprland::cursor(folder) } else { None }
    }
}

/// A thread that follows a compositor's socket until this is dropped.
pub struct CompositorWatcher(Option<(Arc<UnixStream>, Waker)>);

/// It is given the events that have come since the last time.
type Ask = Box<dyn FnMut(&[u8]) -> io::Result<DesktopReport> + Send>;

impl CompositorWatcher {
    pub fn send_out(compositor: &Compositor, feed: &Feed) -> Self {
        let opened = match compositor {
            Compositor::Sway(socket) => sway::open(socket),
            Compositor::Hyprland(folder) => hyprland::open(folder),
            Compositor::Niri(socket) => niri::open(socket),
            _ => return Self(None),
        };
        let started = opened.and_then(|(events, mut ask)| {
            let (events, doorbell, feed) = (Arc::new(events), Doorbell::new()?, feed.clone());
            // At once, so that saved pets find their windows.
            feed.report(Some(ask(&[])?));
            let handle = (events.clone(), doorbell.waker());
            thread::spawn(move || follow(&events, &doorbell, ask, &feed));
            Ok(handle)
        });
        Self(
            started
                .inspect_err(|error| warn!("cannot learn of windows ({error}); see `perch doctor`"))
                .ok(),
        )
    }

    /// Has it look at the senses again.
    pub fn nudge(&self) {
        self.0.iter().for_each(|(_, wake)| wake());
    }
}

impl Drop for CompositorWatcher {
    fn drop(&mut self) {
        self.0.iter().for_each(|(events, _)| drop(events.shutdown(Shutdown::Both)));
    }
}

/// Any event means that it is time to ask.
fn follow(mut events: &UnixStream, doorbell: &Doorbell, mut ask: Ask, feed: &Feed) {
    let (mut changed_at, mut unread) = (Instant::now(), vec![0; 65_536]);
    loop {
        let is_watchful = {
            let news = feed.read();
            news.senses.moves
                && news
                    .report
                    .as_ref()
                    .is_none_or(|it| it.windows.showing_windows().next().is_some())
        };
        let pause = if changed_at.elapsed() < MOVING_FOR { Duration::ZERO } else { ASK_EVERY };
        let has_events = doorbell.sleep(events, is_watchful.then_some(pause)).is_readable;
        let length = if has_events { events.read(&mut unread).unwrap_or(0) } else { 0 };
        if has_events && length == 0 {
            feed.report(None);
            return;
        }
        // One slow answer must not drop every pet from its window.
        if ask(&unread[..length]).is_ok_and(|report| feed.report(Some(report))) {
            changed_at = Instant::now();
        }
        thread::sleep(ASK_WHILE_MOVING_EVERY);
    }
}

fn connect(socket: &std::path::Path) -> io::Result<UnixStream> {
    let stream = UnixStream::connect(socket)?;
    stream.set_read_timeout(Some(PATIENCE))?;
    stream.set_write_timeout(Some(PATIENCE))?;
    Ok(stream)
}
