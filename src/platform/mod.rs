//! The desktop behind one narrow interface. Nothing here knows of pets.
//!
//! Positions are the desktop's logical pixels: signed, with y down.

mod layout;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "macos")]
mod macos;
#[cfg_attr(not(target_os = "linux"), allow(dead_code, reason = "a desktop uses only some of it"))]
mod outline;
#[cfg_attr(not(target_os = "linux"), allow(dead_code, reason = "a desktop uses only some of it"))]
mod picture;
#[cfg(any(target_os = "macos", test))]
mod polled_pointer;
#[cfg(any(windows, test))]
mod screen_map;
mod sound;
#[cfg_attr(not(target_os = "linux"), allow(dead_code, reason = "a desktop uses only some of it"))]
mod survey;
mod virtual_desktop;
#[cfg(windows)]
mod windows;

use std::{sync::Arc, time::Duration};

use bevy::prelude::*;
pub use layout::{Layout, Monitor, Window, WindowId};
#[cfg(target_os = "linux")]
pub use linux::{check_window_libraries, connect, gnome_extension, keep_window_pixels};
#[cfg(target_os = "macos")]
pub use macos::connect;
pub use picture::Picture;
#[cfg(test)]
pub use sound::decode as decode_wav;
pub use sound::{check_sound, play_sound};
pub use survey::{Ability, Survey};
pub use virtual_desktop::VirtualDesktop;
#[cfg(windows)]
pub use windows::{MessageThread, connect};

use crate::base::{hotkey::Hotkey, reflection::register_types};

register_types!(Senses, Keyboard, Appearance);

/// Why pets cannot be put on the desktop.
// Not translated: it reaches only a terminal or the log.
#[derive(Debug, thiserror::Error)]
pub enum NoDesktop {
    #[error("there is no display to put pets on ({0})")]
    NoDisplay(String),
    #[error("this compositor has neither layer surfaces nor XWayland")]
    #[cfg_attr(not(target_os = "linux"), expect(dead_code, reason = "only Wayland can be so"))]
    OnlyWindows,
}

/// Ends a [`Backend::wait`] from another thread.
pub type Waker = Arc<dyn Fn() + Send + Sync>;

// Not translated: it reaches only a terminal or the log.
#[derive(Debug, thiserror::Error)]
#[error("the display was lost ({0})")]
pub struct DisplayLost(pub String);

pub trait Backend {
    /// Blocks until something happens, another thread wakes it, or the timeout passes.
    /// The first call returns at once, with the layout.
    fn wait(&mut self, timeout: Option<Duration>) -> Result<Vec<DesktopEvent>, DisplayLost>;

    fn waker(&self) -> Waker;

    /// Shows exactly these, back to front. What is as it was costs nothing.
    fn present(&mut self, sprites: &[Sprite]) -> Result<(), DisplayLost>;

    /// Says what may be read from now on.
    fn set_senses(&mut self, _senses: Senses) {}

    /// Says which hotkeys to take from now on. A desktop that has any answers with a [`Keyboard`].
    fn set_hotkeys(&mut self, _hotkeys: &[Hotkey]) {}

    /// Where the cursor is, on desktops that tell.
    fn cursor(&mut self) -> Option<Vec2> {
        None
    }

    /// The time since the last key press or mouse move, on desktops that tell.
    fn idle_time(&mut self) -> Option<Duration> {
        None
    }
}

/// What a back end is allowed to read. What is off is never asked of the system.
#[derive(Resource, Reflect, Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Senses {
    pub app_names: bool,
    pub titles: bool,
    pub clicks: bool,
    /// Windows that move, on desktops where that must be asked for again and again.
    pub moves: bool,
    /// When keys go down. Which they are is never told.
    pub key_timing: bool,
}

/// What this desktop does with keys that are pressed in other programs.
#[derive(Resource, Reflect, Debug, Clone, Default, PartialEq)]
pub struct Keyboard {
    pub has_timing: bool,
    pub has_hotkeys: bool,
    pub refused: Vec<(Hotkey, Refusal)>,
}

#[derive(Reflect, Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(not(target_os = "linux"), allow(dead_code, reason = "a desktop uses only some of it"))]
pub enum Refusal {
    /// By another program.
    Taken,
    NoSuchKey,
}

#[derive(Message, Debug, Clone, PartialEq)]
#[cfg_attr(not(target_os = "linux"), allow(dead_code, reason = "a desktop uses only some of it"))]
pub enum DesktopEvent {
    Layout(Layout),
    Appearance(Appearance),
    Pointer(PointerEvent),
    /// A mouse button went down, anywhere.
    Click,
    /// Some key went down, anywhere, this long after an arbitrary moment.
    KeyDown {
        at: Duration,
    },
    Hotkey(Hotkey),
    Keyboard(Keyboard),
    Survey(Survey),
    /// The screen saver came on or went off.
    Blanked(bool),
}

#[derive(Resource, Reflect, Debug, Clone, Default, PartialEq)]
pub struct Appearance {
    pub font: Option<String>,
    pub is_dark: Option<bool>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct PointerEvent {
    /// The sprite under the pointer, or the one on which a held button went down.
    /// There is none while a sprite has [`Input::Grab`].
    pub sprite: Option<SpriteId>,
    pub at: Vec2,
    pub action: PointerAction,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PointerAction {
    Moved,
    Pressed(Button),
    Released(Button),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Button {
    Primary,
    Secondary,
}

/// Tells a back end that this is the same thing as in the last frame.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum SpriteId {
    Body(u32),
    Bubble(u32),
    /// The sign on which a pet shows a task.
    Sign(u32),
    /// A small picture that goes with a pet: the pet's number, and its own.
    Effect(u32, u8),
    Menu(u32),
    Notice,
    /// One of the inspector's lines.
    Gizmo(u32),
}

#[derive(Debug, Clone, PartialEq)]
pub struct Sprite {
    pub id: SpriteId,
    pub picture: Arc<Picture>,
    pub top_left: Vec2,
    pub input: Input,
}

impl Sprite {
    pub fn bounds(&self) -> Rect {
        Rect::from_corners(self.top_left, self.top_left + self.picture.logical_size())
    }

    pub fn is_hit_at(&self, point: Vec2) -> bool {
        match self.input {
            Input::Solid => self.picture.is_solid_at(point - self.top_left),
            Input::Area => self.bounds().contains(point),
            Input::PassThrough | Input::Grab => false,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Input {
    PassThrough,
    /// Its solid pixels take the pointer.
    Solid,
    /// It shows nothing, and its whole rectangle takes the pointer.
    Area,
    /// It takes every pointer event, wherever the pointer is, as an open menu does.
    Grab,
}
