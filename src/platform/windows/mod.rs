//! Windows: a layered window for each sprite, and WinEvents for everyone else's windows.

#![allow(unsafe_code, reason = "the system's interface is C")]

mod appearance;
mod clients;
mod keys;
mod message_thread;
mod monitors;
mod pump;
mod surfaces;

use std::{
    io,
    time::{Duration, Instant},
};

use bevy::math::Vec2;
pub use message_thread::MessageThread;
use windows_sys::Win32::{
    Foundation::POINT,
    System::SystemInformation::GetTickCount,
    UI::{Input::KeyboardAndMouse::*, WindowsAndMessaging::*},
};

use self::{
    clients::Clients,
    keys::Keys,
    pump::{Pump, Stale},
    surfaces::Surfaces,
};
use super::{
    Backend, Button, DesktopEvent, DisplayLost, Keyboard, Layout, NoDesktop, PointerAction,
    PointerEvent, Senses, Sprite, Survey, Waker, screen_map::ScreenMap,
};
use crate::base::hotkey::Hotkey;

const LOOK_UNDER_FULLSCREEN_EVERY: Duration = Duration::from_secs(2);

pub fn connect() -> Result<Box<dyn Backend>, NoDesktop> {
    Ok(Box::new(WindowsDesktop::new().map_err(|error| NoDesktop::NoDisplay(error.to_string()))?))
}

struct WindowsDesktop {
    surfaces: Surfaces,
    clients: Clients,
    keys: Keys,
    pump: Pump,
    map: ScreenMap,
    /// What the app was last told.
    layout: Layout,
    senses: Senses,
    events: Vec<DesktopEvent>,
    /// The window that a button went down on, and the buttons still down.
    held: Option<(Option<super::SpriteId>, Vec<Button>)>,
}

impl WindowsDesktop {
    fn new() -> io::Result<Self> {
        let pump = Pump::new()?;
        let keyboard = Keyboard { has_timing: true, has_hotkeys: true, refused: Vec::new() };
        Ok(Self {
            surfaces: Surfaces::default(),
            clients: Clients::watch(),
            keys: Keys::new(pump.window()),
            pump,
            map: ScreenMap::default(),
            layout: Layout::default(),
            senses: Senses::default(),
            events: vec![
                DesktopEvent::Survey(Survey::of("Windows")),
                DesktopEvent::Keyboard(keyboard),
            ],
            held: None,
        })
    }

    fn take_messages(&mut self) {
        while let Some(message) = self.pump.next_message() {
            let action = match message.message {
                WM_MOUSEMOVE => Some(PointerAction::Moved),
                WM_LBUTTONDOWN => Some(PointerAction::Pressed(Button::Primary)),
                WM_LBUTTONUP => Some(PointerAction::Released(Button::Primary)),
                WM_RBUTTONDOWN => Some(PointerAction::Pressed(Button::Secondary)),
                WM_RBUTTONUP => Some(PointerAction::Released(Button::Secondary)),
                _ => None,
            };
            if let Some((action, sprite)) = action.zip(self.surfaces.sprite_in(message.hwnd)) {
                self.point(&message, sprite, action);
            } else {
                self.events.extend(self.keys.hear(&message));
                pump::deliver(&message);
            }
        }
        // SAFETY: it takes nothing, and only reads this thread's state.
        if unsafe { GetCapture() }.is_null()
            && let Some((sprite, buttons)) = self.held.take()
        {
            // Something else has taken the pointer, so no release will come.
            let at = self.cursor().unwrap_or_default();
            let release = |button| {
                DesktopEvent::Pointer(PointerEvent {
                    sprite,
                    at,
                    action: PointerAction::Released(button),
                })
            };
            self.events.extend(buttons.into_iter().map(release));
        }
    }

    fn point(&mut self, message: &MSG, sprite: Option<super::SpriteId>, action: PointerAction) {
        match action {
            PointerAction::Pressed(button) => {
                self.held.get_or_insert((sprite, Vec::new())).1.push(button);
                // SAFETY: the window is one of this thread's.
                unsafe { SetCapture(message.hwnd) };
            }
            PointerAction::Released(button) => {
                self.held.iter_mut().for_each(|(_, buttons)| buttons.retain(|it| *it != button));
                if self.held.take_if(|(_, buttons)| buttons.is_empty()).is_some() {
                    // SAFETY: it takes nothing, and changes only this thread's state.
                    unsafe { ReleaseCapture() };
                }
            }
            PointerAction::Moved => {}
        }
        self.events.push(DesktopEvent::Pointer(PointerEvent {
            sprite,
            at: self.logical(message.pt),
            action,
        }));
    }

    fn logical(&self, point: POINT) -> Vec2 {
        self.map.point(Vec2::new(point.x as f32, point.y as f32))
    }

    fn refresh(&mut self, stale: Stale) {
        if stale.system {
            self.map = ScreenMap::new(monitors::read());
            self.events.push(DesktopEvent::Appearance(appearance::read()));
        }
        if !(stale.system || stale.windows) {
            return;
        }
        let layout = self.clients.read(&self.map, self.senses);

        // A window can leave fullscreen and keep the focus.
        let may_be_buried = layout.focus != self.layout.focus || has_fullscreen(&self.layout);
        // Coming to the front over a game would interrupt it.
        if may_be_buried && !has_fullscreen(&layout) {
            self.surfaces.raise(0);
        }
        if layout != self.layout && !layout.monitors.is_empty() {
            self.layout = layout.clone();
            // First, so that the pointer's events meet the desktop as it now is.
            self.events.insert(0, DesktopEvent::Layout(layout));
        }
    }
}

impl Backend for WindowsDesktop {
    fn wait(&mut self, timeout: Option<Duration>) -> Result<Vec<DesktopEvent>, DisplayLost> {
        let (began, mut is_over) = (Instant::now(), false);
        // Hidden pets sample no cursor, and a window can leave fullscreen with no event that we hear.
        let timeout = if has_fullscreen(&self.layout) {
            self.clients.look_for_changes();
            Some(timeout.unwrap_or(Duration::MAX).min(LOOK_UNDER_FULLSCREEN_EVERY))
        } else {
            timeout
        };
        // Most WinEvents are of no interest.
        loop {
            self.take_messages();
            self.refresh(Stale::take());
            if is_over || !self.events.is_empty() {
                return Ok(std::mem::take(&mut self.events));
            }
            is_over = !self.pump.sleep(timeout.map(|it| it.saturating_sub(began.elapsed())));
        }
    }

    fn waker(&self) -> Waker {
        self.pump.waker()
    }

    fn present(&mut self, sprites: &[Sprite]) -> Result<(), DisplayLost> {
        self.surfaces.present(sprites, &self.map).map_err(|error| DisplayLost(error.to_string()))
    }

    fn set_senses(&mut self, senses: Senses) {
        if std::mem::replace(&mut self.senses, senses) != senses {
            self.keys.set_timing(senses.key_timing);
            Stale::mark(|it| it.windows = true);
        }
    }

    fn set_hotkeys(&mut self, hotkeys: &[Hotkey]) {
        let keyboard = |refused| {
            DesktopEvent::Keyboard(Keyboard { has_timing: true, has_hotkeys: true, refused })
        };
        self.events.extend(self.keys.register(hotkeys).map(keyboard));
    }

    fn cursor(&mut self) -> Option<Vec2> {
        self.clients.look_for_changes();
        // Hearing each click would mean hearing each move too. The lowest bit tells of one since last time.
        // SAFETY: it takes a plain number.
        let has_clicked =
            self.senses.clicks && unsafe { GetAsyncKeyState(VK_LBUTTON.into()) } & 1 != 0;
        self.events.extend(has_clicked.then_some(DesktopEvent::Click));
        let mut point = POINT::default();
        // SAFETY: it writes only to `point`.
        (unsafe { GetCursorPos(&mut point) } != 0).then(|| self.logical(point))
    }

    fn idle_time(&mut self) -> Option<Duration> {
        let mut last = LASTINPUTINFO { cbSize: size_of::<LASTINPUTINFO>() as u32, dwTime: 0 };
        // SAFETY: the first writes only to `last`, whose size it is told. The second takes nothing.
        let (is_known, now) = unsafe { (GetLastInputInfo(&mut last) != 0, GetTickCount()) };
        is_known.then(|| {
            Duration::from_millis(now.wrapping_sub(last.dwTime).cast_signed().max(0) as u64)
        })
    }
}

fn has_fullscreen(layout: &Layout) -> bool {
    layout.monitors.iter().any(|it| layout.is_filled(it))
}

/// The text in a buffer, up to its first zero.
fn text_in(buffer: &[u16]) -> String {
    String::from_utf16_lossy(buffer.split(|it| *it == 0).next().unwrap_or_default())
}
