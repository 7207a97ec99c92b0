//! X11: override-redirect windows for the sprites, and EWMH for everyone else's windows.

mod appearance;
mod backing_store;
mod blur_probe;
mod canvas;
mod clients;

mod hotkeys;
mod manager_change;
mod medium;
mod monitors;

mod pane;
mod server;
mod socket;
mod stack;
mod surfaces;
mod unlisted_docks;
mod uploads;

use std::time::Duration;

pub use backing_store::keep_window_pixels;

use bevy::{
    log::debug,
    math::{IVec2, Rect, Vec2},
};
use x11rb::{
    connection::Connection,
    protocol::{
        Event,
        screensaver::{self, ConnectionExt as _},
        xinput::{self, ConnectionExt as _},
        xproto::{ButtonPressEvent, ConnectionExt as _, KeyButMask},
    },
};

use self::{
    clients::Clients,
    hotkeys::Hotkeys,
    manager_change::ManagerChange,
    server::{XResult, XServer},
    surfaces::Surfaces,
    unlisted_docks::UnlistedDocks,
};
use crate::{
    base::{hotkey::Hotkey, language::phrase},
    platform::{
        Ability, Backend, Button, DesktopEvent, DisplayLost, Keyboard, Layout, Monitor,
        PointerAction, PointerEvent, Senses, Sprite, Survey, Waker, linux::doorbell::Doorbell,
    },
};

pub struct X11Desktop {
    server: XServer,
    surfaces: Surfaces,
    clients: Clients,
    manager_change: ManagerChange,
    docks: UnlistedDocks,
    hotkeys: Hotkeys,
    monitors: Vec<Monitor>,
    bottom_panels: Vec<Rect>,
    /// X11 has one scale for all monitors.
    scale: f32,
    /// What the app was last told.
    layout: Layout,
    senses: Senses,
    stale: Stale,
    /// The window of the XSETTINGS daemon, if one runs.
    settings_owner: u32,
    /// The app has been told of a press of the primary button, and not of its release.
    is_pressed: bool,
    doorbell: Doorbell,
}

/// What must be read again. Events only set these, so that a burst of them costs one reading.
#[derive(Default, Clone, Copy, PartialEq)]
struct Stale {
    monitors: bool,
    layout: bool,
    stacking: bool,
    appearance: bool,
    compositor: bool,
    senses: bool,
    hotkeys: bool,
}

impl X11Desktop {
    pub fn connect() -> Result<Self, String> {
        let server = XServer::connect()?;
        let surfaces = Surfaces::new(&server).map_err(|error| error.to_string())?;
        Ok(Self {
            server,
            surfaces,
            clients: Clients::default(),
            manager_change: ManagerChange::default(),
            docks: UnlistedDocks::default(),
            hotkeys: Hotkeys::default(),
            monitors: Vec::new(),
            bottom_panels: Vec::new(),
            scale: 1.0,
            layout: Layout::default(),
            senses: Senses::default(),
            stale: Stale {
                monitors: true,
                stacking: true,
                appearance: true,
                hotkeys: true,
                ..Stale::default()
            },
            settings_owner: x11rb::NONE,
            is_pressed: false,
            doorbell: Doorbell::new().map_err(|error| error.to_string())?,
        })
    }

    /// For a Wayland compositor's X server, which may be too old to say that it is one.
    pub fn connect_to_xwayland() -> Result<Self, String> {
        let mut desktop = Self::connect()?;
        desktop.server.is_xwayland = true;
        Ok(desktop)
    }

    fn take_events(&mut self, events: &mut Vec<DesktopEvent>) -> XResult {
        while let Some(event) = self.server.connection.poll_for_event()? {
            events.extend(self.translate(event));
        }
        Ok(())
    }

    fn translate(&mut self, event: Event) -> Option<DesktopEvent> {
        let (root, atoms) = (self.server.root, &self.server.atoms);
        match event {
            Event::ButtonPress(press) => return self.button(&press, PointerAction::Pressed),
            Event::ButtonRelease(release) => return self.button(&release, PointerAction::Released),
            Event::MotionNotify(it) => {
                let at = [it.root_x, it.root_y];
                return Some(self.pointer(it.event, at, it.state, PointerAction::Moved));
            }
            // Buttons past 3 are the wheel.
            Event::XinputRawButtonPress(it) if it.detail <= 3 => return Some(DesktopEvent::Click),
            // Only its time is taken. Which key it was goes no further than here.
            Event::XinputRawKeyPress(xinput::RawKeyPressEvent { time, flags, .. }) => {
                let is_repeat = flags.contains(xinput::KeyEventFlags::KEY_REPEAT);
                return (!is_repeat)
                    .then(|| DesktopEvent::KeyDown { at: Duration::from_millis(time.into()) });
            }
            Event::KeyPress(it) => return self.hotkeys.pressed(&it).map(DesktopEvent::Hotkey),
            Event::KeyRelease(it) => self.hotkeys.released(&it),
            Event::MappingNotify(_) => self.stale.hotkeys = true,
            Event::ScreensaverNotify(it) => {
                return Some(DesktopEvent::Blanked(it.state != screensaver::State::OFF));
            }
            Event::RandrScreenChangeNotify(_) | Event::RandrNotify(_) => self.stale.monitors = true,
            Event::ConfigureNotify(it) if it.window == root => self.stale.monitors = true,
            Event::XfixesSelectionNotify(it)
                if it.selection == self.server.compositor_selection =>
            {
                self.stale.compositor = true;
            }
            Event::XfixesSelectionNotify(it) if it.selection == self.server.manager_selection => {
                self.manager_change.note_change();
                (self.stale.stacking, self.stale.monitors) = (true, true);
            }
            Event::XfixesSelectionNotify(_) => self.stale.appearance = true,
            Event::PropertyNotify(it) if it.window == root => {
                let stacking = [
                    atoms._NET_CLIENT_LIST,
                    atoms._NET_CLIENT_LIST_STACKING,
                    atoms._NET_ACTIVE_WINDOW,
                    atoms._NET_CURRENT_DESKTOP,
                ];
                self.stale.stacking |= stacking.contains(&it.atom);
                self.stale.monitors |=
                    [atoms.RESOURCE_MANAGER, atoms._NET_WORKAREA, atoms._NET_CURRENT_DESKTOP]
                        .contains(&it.atom);
            }
            Event::PropertyNotify(it) if it.window == self.settings_owner => {
                self.stale.appearance = true
            }
            Event::PropertyNotify(it) if [atoms._NET_WM_NAME, atoms.WM_NAME].contains(&it.atom) => {
                self.stale.layout |=
                    self.senses.titles && self.layout.focus == Some(it.window.into());
            }
            Event::PropertyNotify(it) if clients::is_watched_property(atoms, it.atom) => {
                self.stale.stacking |= it.atom == atoms._NET_WM_STATE;
                self.touch(it.window);
            }
            Event::ConfigureNotify(it) => self.touch(it.window),
            Event::MapNotify(it) => self.touch(it.window),
            Event::UnmapNotify(it) => self.touch(it.window),
            Event::ReparentNotify(it) => self.touch(it.window),
            Event::DestroyNotify(it) => self.touch(it.window),
            // Other programs' windows vanish in mid-request all the time.
            Event::Error(error) => debug!("X11 refused a request: {error:?}"),
            _ => {}
        }
        None
    }

    fn touch(&mut self, window: u32) {
        self.stale.layout |=
            self.clients.mark_stale(window) || self.manager_change.time_left().is_some();
    }

    fn button(
        &mut self,
        it: &ButtonPressEvent,
        action: fn(Button) -> PointerAction,
    ) -> Option<DesktopEvent> {
        let button = match it.detail {
            1 => Button::Primary,
            3 => Button::Secondary,
            _ => return None,
        };
        Some(self.pointer(it.event, [it.root_x, it.root_y], it.state, action(button)))
    }

    /// `before` has the buttons that were down just before the event.
    fn pointer(
        &mut self,
        window: u32,
        at_px: [i16; 2],
        before: KeyButMask,
        action: PointerAction,
    ) -> DesktopEvent {
        let held = [KeyButMask::BUTTON1, KeyButMask::BUTTON3];
        let held = held.into_iter().filter(|button| before.contains(*button)).count();
        let is_held = match action {
            PointerAction::Moved => held > 0,
            PointerAction::Pressed(_) => true,
            PointerAction::Released(_) => held > 1,
        };
        let action = match action {
            PointerAction::Moved if self.is_pressed && !before.contains(KeyButMask::BUTTON1) => {
                PointerAction::Released(Button::Primary)
            }
            action => action,
        };
        if let PointerAction::Pressed(Button::Primary) | PointerAction::Released(Button::Primary) =
            action
        {
            self.is_pressed = matches!(action, PointerAction::Pressed(_));
        }
        let at_px = IVec2::from(at_px.map(i32::from));
        let sprite = self.surfaces.sprite_for(window, at_px, [held > 0, is_held]);
        DesktopEvent::Pointer(PointerEvent { sprite, at: at_px.as_vec2() / self.scale, action })
    }

    /// A release goes to no one if the window that took the press has gone, as when a compositor ends.
    fn look_for_lost_release(&mut self, events: &mut Vec<DesktopEvent>) -> XResult {
        let now = self.server.connection.query_pointer(self.server.root)?.reply()?;
        // A release that did reach us came before that reply.
        self.take_events(events)?;
        if self.is_pressed && events.is_empty() && !now.mask.contains(KeyButMask::BUTTON1) {
            let (at, released) =
                ([now.root_x, now.root_y], PointerAction::Released(Button::Primary));
            events.push(self.pointer(x11rb::NONE, at, now.mask, released));
        }
        Ok(())
    }

    fn refresh(&mut self, events: &mut Vec<DesktopEvent>) -> XResult {
        let mut stale = std::mem::take(&mut self.stale);
        stale.layout |= self.manager_change.time_left() == Some(Duration::ZERO);
        if stale.monitors || self.docks.is_due() {
            stale.monitors |= self.docks.look(&self.server, &self.clients)?;
        }
        if stale.senses {
            self.select_raw_input()?;
        }
        if stale.hotkeys {
            let refused = self.hotkeys.grab(&self.server)?;
            events.push(DesktopEvent::Keyboard(Keyboard {
                has_timing: self.server.has_raw_input,
                has_hotkeys: true,
                refused,
            }));
            let deaf = (!self.server.has_raw_input).then_some(phrase!("lack-xinput"));
            events.push(DesktopEvent::Survey(Survey::of("X11").lacking(Ability::KeyTiming, deaf)));
        }
        if stale.compositor {
            self.surfaces.start_over(&self.server)?;
        }
        if stale.appearance {
            let (appearance, owner) = appearance::read(&self.server)?;
            self.settings_owner = owner;
            events.push(DesktopEvent::Appearance(appearance));
        }
        if !(stale.monitors || stale.layout || stale.stacking || stale.senses) {
            return Ok(());
        }
        let panels_before = self.clients.struts();
        self.clients.refresh(&self.server, stale.stacking, self.senses)?;
        if stale.stacking {
            self.surfaces.stack.keep_on_top(&self.server, &self.clients)?;
        }
        let struts = self.clients.struts();
        if stale.monitors || struts != panels_before {
            self.scale = monitors::read_scale(&self.server)?;
            (self.monitors, self.bottom_panels) =
                monitors::read(&self.server, struts, &self.docks.areas_px, self.scale)?;
        }
        if self.manager_change.is_under_way(&self.server, &self.clients)? {
            return Ok(());
        }
        let layout = Layout {
            monitors: self.monitors.clone(),
            bottom_panels: self.bottom_panels.clone(),
            windows: self.clients.windows(self.scale),
            focus: self.clients.focus().map(u64::from),
            title: self.clients.read_title(&self.server, self.senses)?,
        };
        if layout != self.layout {
            self.layout = layout.clone();
            // First, so that the pointer's events meet the desktop as it now is.
            events.insert(0, DesktopEvent::Layout(layout));
        }
        Ok(())
    }

    fn select_raw_input(&self) -> XResult {
        if self.server.has_raw_input {
            let clicks = self.senses.clicks.then_some(xinput::XIEventMask::RAW_BUTTON_PRESS);
            let keys = self.senses.key_timing.then_some(xinput::XIEventMask::RAW_KEY_PRESS);
            let mask = xinput::EventMask {
                deviceid: xinput::Device::ALL_MASTER.into(),
                mask: vec![clicks.unwrap_or_default() | keys.unwrap_or_default()],
            };
            self.server.connection.xinput_xi_select_events(self.server.root, &[mask])?;
        }
        Ok(())
    }
}

impl Backend for X11Desktop {
    fn wait(&mut self, timeout: Option<Duration>) -> Result<Vec<DesktopEvent>, DisplayLost> {
        let mut events = Vec::new();
        self.server.flush()?;
        let timeout = [timeout, self.manager_change.time_left(), self.surfaces.time_to_probe()]
            .into_iter()
            .flatten()
            .min();
        // Waiting for a reply may have left events in the queue, where `poll` cannot see them.
        if self.server.connection.stream().take_has_read() {
            self.take_events(&mut events)?;
        }
        if events.is_empty()
            && self.stale == Stale::default()
            && self.doorbell.sleep(self.server.connection.stream(), timeout).is_readable
        {
            self.take_events(&mut events)?;
        }
        if self.is_pressed && events.is_empty() {
            self.look_for_lost_release(&mut events)?;
        }
        self.refresh(&mut events)?;
        Ok(events)
    }

    fn waker(&self) -> Waker {
        self.doorbell.waker()
    }

    fn present(&mut self, sprites: &[Sprite]) -> Result<(), DisplayLost> {
        self.surfaces.present(&self.server, &self.clients, sprites, self.scale)?;
        self.server.flush()
    }

    fn set_senses(&mut self, senses: Senses) {
        self.stale.senses |= senses != std::mem::replace(&mut self.senses, senses);
    }

    fn set_hotkeys(&mut self, hotkeys: &[Hotkey]) {
        if hotkeys != self.hotkeys.wanted {
            (self.hotkeys.wanted, self.stale.hotkeys) = (hotkeys.to_vec(), true);
        }
    }

    fn cursor(&mut self) -> Option<Vec2> {
        let pointer = self.server.connection.query_pointer(self.server.root).ok()?.reply().ok()?;
        Some(Vec2::new(pointer.root_x.into(), pointer.root_y.into()) / self.scale)
    }

    fn idle_time(&mut self) -> Option<Duration> {
        let info =
            self.server.connection.screensaver_query_info(self.server.root).ok()?.reply().ok()?;
        Some(Duration::from_millis(info.ms_since_user_input.into()))
    }
}
