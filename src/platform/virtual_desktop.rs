//! A desktop that needs no display.

use std::{
    sync::{Arc, mpsc},
    time::Duration,
};

use bevy::math::{Rect, Vec2};

use super::{Backend, DesktopEvent, DisplayLost, Layout, Monitor, Sprite, Waker, Window};

pub struct VirtualDesktop {
    unsent_layout: Option<Layout>,
    wake: mpsc::SyncSender<()>,
    woken: mpsc::Receiver<()>,
}

impl VirtualDesktop {
    pub const SIZE: Vec2 = Vec2::new(1920.0, 1080.0);

    /// One monitor of this size, with windows that a short jump leads up through one by one.
    pub fn layout(size: Vec2) -> Layout {
        let window = |id, [left, top, right, bottom]: [f32; 4]| {
            let corner = |x, y| (Vec2::new(x, y) * size).round();
            Window::plain(id, Rect::from_corners(corner(left, top), corner(right, bottom)))
        };
        Layout {
            monitors: vec![Monitor::plain("virtual", Rect::from_corners(Vec2::ZERO, size))],
            windows: vec![
                window(1, [0.58, 0.26, 0.95, 0.80]),
                window(2, [0.06, 0.47, 0.42, 0.86]),
                window(3, [0.35, 0.70, 0.68, 0.94]),
            ],
            ..Layout::default()
        }
    }
}

impl Default for VirtualDesktop {
    fn default() -> Self {
        let (wake, woken) = mpsc::sync_channel(1);
        Self { unsent_layout: Some(Self::layout(Self::SIZE)), wake, woken }
    }
}

impl Backend for VirtualDesktop {
    fn wait(&mut self, timeout: Option<Duration>) -> Result<Vec<DesktopEvent>, DisplayLost> {
        if let Some(layout) = self.unsent_layout.take() {
            return Ok(vec![DesktopEvent::Layout(layout)]);
        }
        // Woken or timed out, there is nothing to report.
        let _ = self.woken.recv_timeout(timeout.unwrap_or(Duration::MAX));
        Ok(Vec::new())
    }

    fn waker(&self) -> Waker {
        let wake = self.wake.clone();
        // A full channel means that a wake-up is already waiting.
        Arc::new(move || wake.try_send(()).unwrap_or_default())
    }

    fn present(&mut self, _sprites: &[Sprite]) -> Result<(), DisplayLost> {
        Ok(())
    }
}
