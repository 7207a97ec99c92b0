//! Carries what other threads learn of the desktop to the one that runs the pets.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use bevy::math::{Rect, Vec2};

use crate::platform::{DesktopEvent, Layout, Senses, Waker};

/// The windows, in the compositor's own units.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct DesktopReport {
    /// It has no monitors.
    pub windows: Layout,
    pub work_areas: Vec<Rect>,
    /// Of all monitors together.
    pub width: Option<f32>,
}

#[derive(Default)]
pub struct News {
    pub report: Option<DesktopReport>,
    pub cursor: Option<Vec2>,
    /// Unknown until the portal has answered.
    pub has_shortcuts: Option<bool>,
    pub has_shortcuts_portal: bool,
    /// Which proves that they work, whatever the portal said.
    pub has_heard_shortcut: bool,
    pub senses: Senses,
    pub events: Vec<DesktopEvent>,
    is_fresh: bool,
}

#[derive(Clone)]
pub struct Feed {
    news: Arc<Mutex<News>>,
    wake: Waker,
}

impl Feed {
    pub fn new(wake: Waker) -> Self {
        Self { news: Arc::default(), wake }
    }

    /// A change through this wakes no one.
    pub fn read(&self) -> MutexGuard<'_, News> {
        self.news.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn update(&self, change: impl FnOnce(&mut News)) {
        let mut news = self.read();
        change(&mut news);
        news.is_fresh = true;
        (self.wake)();
    }

    /// Tells whether it differs from the last.
    pub fn report(&self, report: Option<DesktopReport>) -> bool {
        let is_new = self.read().report != report;
        if is_new {
            self.update(|news| news.report = report);
        }
        is_new
    }

    /// Nothing, if nothing at all has changed.
    pub fn take_events(&self) -> Option<Vec<DesktopEvent>> {
        let mut news = self.read();
        std::mem::take(&mut news.is_fresh).then(|| std::mem::take(&mut news.events))
    }
}
