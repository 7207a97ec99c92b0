//! Global hotkeys, as key grabs on the root window.

use x11rb::{
    connection::Connection,
    errors::ReplyError,
    protocol::xproto::{
        ConnectionExt as _, Grab, GrabMode, KeyPressEvent, Keycode, Keysym, ModMask, Timestamp,
    },
};

use super::server::{XResult, XServer};
use crate::{
    base::hotkey::{Hotkey, Key},
    platform::Refusal,
};

/// A grab matches the modifiers exactly, so it is made with and without Caps Lock and Num Lock.
const LOCKS: [u16; 4] = [0, 0x02, 0x10, 0x12];

#[derive(Default)]
pub struct Hotkeys {
    pub wanted: Vec<Hotkey>,
    grabbed: Vec<(Keycode, u16, Hotkey)>,
    last_release: Option<(Keycode, Timestamp)>,
}

impl Hotkeys {
    /// Lets go of every key, takes the wanted ones, and returns those that it could not have.
    pub fn grab(&mut self, server: &XServer) -> XResult<Vec<(Hotkey, Refusal)>> {
        let XServer { connection, root, .. } = server;
        connection.ungrab_key(Grab::ANY, *root, ModMask::ANY)?;
        self.grabbed.clear();
        let (first, last) = (connection.setup().min_keycode, connection.setup().max_keycode);
        let map = connection.get_keyboard_mapping(first, last - first + 1)?.reply()?;
        let mut refused = Vec::new();
        for &hotkey in &self.wanted {
            let keys =
                (first..=last).zip(map.keysyms.chunks(map.keysyms_per_keycode.max(1).into()));
            let places = keys.filter_map(|(code, symbols)| {
                Some((symbols.iter().position(|it| *it == keysym(hotkey.key))?, code))
            });
            let Some((_, code)) = places.min() else {
                refused.push((hotkey, Refusal::NoSuchKey));
                continue;
            };
            let masks = LOCKS.map(|locks| ModMask::from(mask_of(hotkey) | locks));
            let mut is_ours = true;
            for mask in masks {
                match connection
                    .grab_key(false, *root, mask, code, GrabMode::ASYNC, GrabMode::ASYNC)?
                    .check()
                {
                    Err(ReplyError::X11Error(_)) => is_ours = false,
                    outcome => outcome?,
                }
            }
            if is_ours {
                self.grabbed.push((code, mask_of(hotkey), hotkey));
            } else {
                masks
                    .into_iter()
                    .try_for_each(|mask| connection.ungrab_key(code, *root, mask).map(drop))?;
                refused.push((hotkey, Refusal::Taken));
            }
        }
        Ok(refused)
    }

    pub fn released(&mut self, event: &KeyPressEvent) {
        let is_ours = self.grabbed.iter().any(|it| it.0 == event.detail);
        self.last_release = is_ours.then_some((event.detail, event.time));
    }

    pub fn pressed(&self, event: &KeyPressEvent) -> Option<Hotkey> {
        // A held key repeats as a release and a press at one time.
        let is_repeat = self.last_release == Some((event.detail, event.time));
        let held = u16::from(event.state)
            & u16::from(ModMask::CONTROL | ModMask::M4 | ModMask::M1 | ModMask::SHIFT);
        let grabbed =
            self.grabbed.iter().find(|(code, mask, _)| (*code, *mask) == (event.detail, held));
        grabbed.filter(|_| !is_repeat).map(|(.., hotkey)| *hotkey)
    }
}

fn mask_of(Hotkey { modifiers: held, .. }: Hotkey) -> u16 {
    let masks = [
        (held.ctrl, ModMask::CONTROL),
        (held.logo, ModMask::M4),
        (held.alt, ModMask::M1),
        (held.shift, ModMask::SHIFT),
    ];
    masks.into_iter().filter(|(is_held, _)| *is_held).map(|(_, mask)| u16::from(mask)).sum()
}

fn keysym(key: Key) -> Keysym {
    match key {
        Key::Character(letter) => letter.to_ascii_lowercase().into(),
        Key::Function(number) => 0xffbd + u32::from(number),
        Key::Space => 0x20,
        Key::Enter => 0xff0d,
        Key::Tab => 0xff09,
        Key::Escape => 0xff1b,
        Key::Backspace => 0xff08,
        Key::Delete => 0xffff,
        Key::Insert => 0xff63,
        Key::Home => 0xff50,
        Key::End => 0xff57,
        Key::PageUp => 0xff55,
        Key::PageDown => 0xff56,
        Key::Left => 0xff51,
        Key::Up => 0xff52,
        Key::Right => 0xff53,
        Key::Down => 0xff54,
        Key::Pause => 0xff13,
        Key::ScrollLock => 0xff14,
        Key::Print => 0xff61,
    }
}
