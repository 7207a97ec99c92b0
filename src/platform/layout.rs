//! A snapshot of the monitors and windows.

use crate::base::reflection::register_types;
use bevy::prelude::*;

register_types!(Layout);

pub type WindowId = u64;

#[derive(Resource, Reflect, Debug, Clone, Default, PartialEq)]
pub struct Layout {
    /// The primary one first.
    pub monitors: Vec<Monitor>,
    /// Back to front. Panels and the wallpaper are not among them.
    pub windows: Vec<Window>,
    /// The panels along the bottoms of monitors, where the desktop tells how wide they are.
    pub bottom_panels: Vec<Rect>,
    pub focus: Option<WindowId>,
    /// The focused window's, if titles may be read. The inspector must not see it.
    #[reflect(ignore)]
    pub title: Option<String>,
}

#[derive(Reflect, Debug, Clone, PartialEq)]
pub struct Monitor {
    pub name: String,
    pub bounds: Rect,
    /// What panels leave of it.
    pub work_area: Rect,
    /// Physical pixels to a logical one.
    pub scale: f32,
}

#[derive(Reflect, Debug, Clone, PartialEq)]
pub struct Window {
    pub id: WindowId,
    /// With its title bar, and without its shadow.
    pub frame: Rect,
    /// Its height, if the desktop draws it and tells. Otherwise 0.
    pub title_bar_px: f32,
    /// Not minimised, and on this workspace.
    pub is_showing: bool,
    pub is_fullscreen: bool,
    /// If app names may be read.
    pub app: Option<String>,
}

impl Monitor {
    /// A monitor with no panels, at a scale of 1.
    pub fn plain(name: &str, bounds: Rect) -> Self {
        Self { name: name.to_owned(), bounds, work_area: bounds, scale: 1.0 }
    }
}

impl Window {
    pub fn plain(id: WindowId, frame: Rect) -> Self {
        Self { id, frame, title_bar_px: 0.0, is_showing: true, is_fullscreen: false, app: None }
    }
}

impl Layout {
    pub fn window(&self, id: WindowId) -> Option<&Window> {
        self.windows.iter().find(|window| window.id == id)
    }

    pub fn showing_windows(&self) -> impl DoubleEndedIterator<Item = &Window> {
        self.windows.iter().filter(|window| window.is_showing)
    }

    /// The focused one, or the front one where the desktop tells of no focus.
    pub fn window_in_use(&self) -> Option<&Window> {
        let focused = self.focus.and_then(|id| self.window(id)).filter(|it| it.is_showing);
        focused.or_else(|| self.showing_windows().next_back())
    }

    /// By its name, or by its number from 1.
    pub fn monitor_named(&self, name: &str) -> Option<&Monitor> {
        let numbered = || self.monitors.get(name.parse::<usize>().ok()?.checked_sub(1)?);
        self.monitors
            .iter()
            .find(|monitor| monitor.name.eq_ignore_ascii_case(name))
            .or_else(numbered)
    }

    /// The monitor that shows something standing at `feet`, or else the nearest.
    pub fn monitor_under(&self, feet: Vec2) -> Option<&Monitor> {
        let point = feet - Vec2::new(0.0, 0.5);
        let distance =
            |it: &&Monitor| point.distance_squared(point.clamp(it.bounds.min, it.bounds.max));
        self.monitors.iter().min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    /// Whether the front window on `monitor`, or the focused one there, is fullscreen.
    pub fn is_filled(&self, monitor: &Monitor) -> bool {
        let here =
            || self.showing_windows().filter(|it| monitor.bounds.contains(it.frame.center()));
        here().next_back().is_some_and(|front| front.is_fullscreen)
            || here().any(|window| window.is_fullscreen && Some(window.id) == self.focus)
    }
}

/// What people call the app with an id such as `org.gnome.Nautilus`.
#[cfg(not(target_os = "macos"))]
pub(super) fn app_name(id: &str) -> Option<String> {
    let is_reversed_domain = id.matches('.').count() >= 2 && id.starts_with(char::is_lowercase);
    let mut letters = if is_reversed_domain { id.rsplit('.').next()? } else { id }.chars();
    Some(letters.next()?.to_uppercase().chain(letters).collect())
}
