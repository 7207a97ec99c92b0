//! The two ends of the line between the pets' thread and the window.

use std::{
    sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc},
    time::Duration,
};

use bevy::prelude::*;

use crate::{
    base::reflection::register_types,
    platform::{Backend, DesktopEvent, DisplayLost, Sprite, Waker},
};

register_types!(WindowChannel);

#[derive(Default)]
pub struct WindowState {
    pub sprites: Vec<Sprite>,
    pub cursor: Option<Vec2>,
    /// The pets have quit, or gone to another host.
    pub have_pets_left: bool,
    is_closed: bool,
}

/// The window's end.
#[derive(Resource, Reflect, Clone)]
#[reflect(from_reflect = false)]
pub struct WindowChannel {
    /// Nothing in place of an event only ends the wait.
    #[reflect(ignore)]
    events: mpsc::Sender<Option<DesktopEvent>>,
    #[reflect(ignore)]
    shared: Arc<Mutex<WindowState>>,
}

impl WindowChannel {
    pub fn shared(&self) -> MutexGuard<'_, WindowState> {
        self.shared.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn send(&self, event: DesktopEvent) {
        let _ = self.events.send(Some(event));
    }

    pub fn close(&self) {
        self.shared().is_closed = true;
        let _ = self.events.send(None);
    }
}

/// The pets' end.
pub struct WindowBackend {
    line: WindowChannel,
    events: mpsc::Receiver<Option<DesktopEvent>>,
    wake_window: Waker,
}

impl WindowBackend {
    pub fn new(wake_window: Waker) -> (Self, WindowChannel) {
        let (sender, events) = mpsc::channel();
        let line = WindowChannel { events: sender, shared: Arc::default() };
        (Self { line: line.clone(), events, wake_window }, line)
    }

    pub fn is_closed(&self) -> bool {
        self.line.shared().is_closed
    }
}

impl Backend for WindowBackend {
    fn wait(&mut self, timeout: Option<Duration>) -> Result<Vec<DesktopEvent>, DisplayLost> {
        let first = self.events.recv_timeout(timeout.unwrap_or(Duration::MAX)).ok();
        let events = first.into_iter().chain(self.events.try_iter()).flatten().collect();
        // Not translated: only a terminal shows it.
        if self.is_closed() { Err(DisplayLost("the window closed".to_owned())) } else { Ok(events) }
    }

    fn waker(&self) -> Waker {
        let events = self.line.events.clone();
        Arc::new(move || _ = events.send(None))
    }

    fn present(&mut self, sprites: &[Sprite]) -> Result<(), DisplayLost> {
        let mut shared = self.line.shared();
        if shared.sprites != sprites {
            shared.sprites = sprites.to_vec();
            (self.wake_window)();
        }
        Ok(())
    }

    fn cursor(&mut self) -> Option<Vec2> {
        self.line.shared().cursor
    }
}

impl Drop for WindowBackend {
    fn drop(&mut self) {
        self.line.shared().have_pets_left = true;
        (self.wake_window)();
    }
}
