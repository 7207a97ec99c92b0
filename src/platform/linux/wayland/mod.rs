//! Wayland. It has no one way to learn of other windows, keys or the cursor, so a desktop here is
//! something that draws, joined with whatever its compositor and the portals tell.

mod bus;
mod compositor_watchers;
mod feed;
mod layer_shell;
mod portals;

use crate::base::language::Language;
use std::{
    thread,
    time::{Duration, Instant},
};

use bevy::math::{Rect, Vec2};
pub use compositor_watchers::gnome_extension;

use self::{
    bus::Bus,
    compositor_watchers::{Compositor, CompositorWatcher, hyprland},
    feed::{DesktopReport, Feed},
    layer_shell::LayerShell,
};
use crate::{
    base::{
        hotkey::Hotkey,
        language::{phrase, t},
    },
    platform::{
        Ability, Backend, DesktopEvent, DisplayLost, Keyboard, Layout, Monitor, PointerAction,
        Senses, Sprite, Survey, Waker, linux::x11::X11Desktop,
    },
};

/// Without the windows, saved pets would begin by falling from them.
const FIRST_REPORT_PATIENCE: Duration = Duration::from_millis(700);

pub struct WaylandDesktop {
    canvas: Box<dyn Backend>,
    is_native: bool,
    compositor: Compositor,
    watcher: CompositorWatcher,
    bus: Bus,
    feed: Feed,
    monitors: Vec<Monitor>,
    /// What the app was last told.
    layout: Layout,
    survey: Survey,
    canvas_survey: Survey,
    /// The one that the survey is worded in.
    language: Language,
}

/// Why there is no [`WaylandDesktop`].
pub enum Unfit {
    NoCompositor(String),
    /// It has neither layer surfaces nor XWayland.
    NoSurfaces,
}

impl WaylandDesktop {
    pub fn connect() -> Result<Self, Unfit> {
        let compositor = Compositor::find();
        let loses_drags = matches!(compositor, Compositor::Hyprland(_));
        let (canvas, is_native): (Box<dyn Backend>, _) = match LayerShell::connect(loses_drags) {
            Ok(native) => (Box::new(native), true),
            Err(Unfit::NoSurfaces) => {
                (Box::new(X11Desktop::connect_to_xwayland().map_err(|_| Unfit::NoSurfaces)?), false)
            }
            Err(unfit) => return Err(unfit),
        };
        let feed = Feed::new(canvas.waker());
        let watcher = CompositorWatcher::send_out(&compositor, &feed);
        let (bus, began) = (Bus::join(&compositor, &feed), Instant::now());
        while compositor.will_report()
            && feed.read().report.is_none()
            && began.elapsed() < FIRST_REPORT_PATIENCE
        {
            thread::sleep(Duration::from_millis(10));
        }
        Ok(Self {
            watcher,
            bus,
            canvas,
            is_native,
            compositor,
            feed,
            monitors: Vec::new(),
            layout: Layout::default(),
            survey: Survey::default(),
            canvas_survey: Survey::default(),
            language: Language::current(),
        })
    }

    /// XWayland may count in other units than its compositor.
    fn zoom(&self, report: &DesktopReport) -> f32 {
        let right = self.monitors.iter().map(|it| it.bounds.max.x).reduce(f32::max);
        let widths = right.zip(report.width).filter(|(_, theirs)| !self.is_native && *theirs > 0.0);
        widths.map_or(1.0, |(ours, theirs)| ours / theirs)
    }

    fn current_layout(&self) -> Layout {
        let news = self.feed.read();
        let Some(report) = &news.report else {
            return Layout { monitors: self.monitors.clone(), ..Layout::default() };
        };
        let zoomed = |area: Rect| Rect {
            min: area.min * self.zoom(report),
            max: area.max * self.zoom(report),
        };
        let monitor = |monitor: &Monitor| {
            let areas = report.work_areas.iter().map(|it| zoomed(*it));
            let own = areas.rev().find(|it| monitor.bounds.contains(it.center()) && !it.is_empty());
            Monitor {
                work_area: own.map_or(monitor.work_area, |it| it.intersect(monitor.bounds)),
                ..monitor.clone()
            }
        };
        let mut layout = Layout {
            monitors: self.monitors.iter().map(monitor).collect(),
            ..report.windows.clone()
        };
        layout.windows.iter_mut().for_each(|window| window.frame = zoomed(window.frame));
        layout.title = layout.title.filter(|_| news.senses.titles);
        layout.windows.iter_mut().filter(|_| !news.senses.app_names).for_each(|it| it.app = None);
        layout
    }

    fn current_survey(&self) -> Survey {
        let news = self.feed.read();
        let blind = news.report.is_none().then(|| self.compositor.remedy());
        let no_cursor = match self.compositor {
            Compositor::Sway(_) | Compositor::Niri(_) | Compositor::Other => {
                Some(phrase!("lack-cursor"))
            }
            _ => blind,
        };
        let no_idleness = if self.is_native {
            self.canvas_survey.lack(Ability::Idleness).map(str::to_owned)
        } else {
            blind.map(|why| why.to_string())
        };
        let no_hotkeys = match (&self.compositor, news.has_shortcuts) {
            _ if news.has_heard_shortcut => None,
            (Compositor::Hyprland(_), _) => Some(hyprland::hotkey_remedy(
                self.bus.bound.first().filter(|_| news.has_shortcuts_portal),
            )),
            (_, Some(true)) => None,
            _ => Some(t!("lack-shortcuts-portal")),
        };
        // Not translated: the names of protocols.
        let backend = if self.is_native { "Wayland (layer shell)" } else { "XWayland" };
        Survey { is_pending: news.has_shortcuts.is_none(), ..Survey::of(backend) }
            .lacking(Ability::Windows, blind)
            .lacking(Ability::Cursor, no_cursor)
            .lacking(Ability::Idleness, no_idleness)
            .lacking(Ability::KeyTiming, Some(phrase!("lack-wayland-keys")))
            .lacking(Ability::Hotkeys, no_hotkeys)
            .lacking(
                Ability::OverFullscreen,
                self.is_native.then_some(phrase!("lack-over-fullscreen")).or(blind),
            )
    }
}

impl Backend for WaylandDesktop {
    fn wait(&mut self, timeout: Option<Duration>) -> Result<Vec<DesktopEvent>, DisplayLost> {
        let (mut events, mut is_stale) = (Vec::new(), false);
        for event in self.canvas.wait(timeout)? {
            match event {
                DesktopEvent::Layout(layout) => (self.monitors, is_stale) = (layout.monitors, true),
                DesktopEvent::Survey(survey) => (self.canvas_survey, is_stale) = (survey, true),
                DesktopEvent::Pointer(_) => events.push(event),
                // XWayland knows of the rest only as far as its own windows go.
                _ => {}
            }
        }
        // A surface that was stretched for a drag has moved, at a moment that its events do not tell.
        if let Some(cursor) = events.first().and_then(|_| self.compositor.cursor()) {
            for event in &mut events {
                if let DesktopEvent::Pointer(pointer) = event
                    && !matches!(pointer.action, PointerAction::Pressed(_))
                {
                    pointer.at = cursor;
                }
            }
        }
        is_stale |= std::mem::replace(&mut self.language, Language::current()) != self.language;
        let Some(told) = self.feed.take_events().or(is_stale.then(Vec::new)) else {
            return Ok(events);
        };
        events.extend(told);
        let (layout, survey) = (self.current_layout(), self.current_survey());
        if survey != self.survey {
            let has_hotkeys = survey.lack(Ability::Hotkeys).is_none();
            events.push(DesktopEvent::Keyboard(Keyboard { has_hotkeys, ..Keyboard::default() }));
            events.push(DesktopEvent::Survey(survey.clone()));
            self.survey = survey;
        }
        // While every monitor is off, there are none. The pets stay where they were.
        if layout != self.layout && !layout.monitors.is_empty() {
            self.layout = layout.clone();
            events.insert(0, DesktopEvent::Layout(layout));
        }
        Ok(events)
    }

    fn waker(&self) -> Waker {
        self.canvas.waker()
    }

    fn present(&mut self, sprites: &[Sprite]) -> Result<(), DisplayLost> {
        self.canvas.present(sprites)
    }

    fn set_senses(&mut self, senses: Senses) {
        if self.feed.read().senses != senses {
            self.feed.update(|news| news.senses = senses);
            self.watcher.nudge();
        }
    }

    fn set_hotkeys(&mut self, hotkeys: &[Hotkey]) {
        self.bus.set_hotkeys(hotkeys);
    }

    fn cursor(&mut self) -> Option<Vec2> {
        let told = || {
            let news = self.feed.read();
            Some(news.cursor? * self.zoom(news.report.as_ref()?))
        };
        self.compositor.cursor().or_else(told)
    }

    fn idle_time(&mut self) -> Option<Duration> {
        if self.is_native { self.canvas.idle_time() } else { self.bus.idle_time() }
    }
}
