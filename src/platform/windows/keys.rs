//! Hotkeys, and when keys go down.

use std::{ptr::null_mut, time::Duration};

use windows_sys::Win32::{
    Foundation::HWND,
    UI::{
        Input::{KeyboardAndMouse::*, *},
        WindowsAndMessaging::*,
    },
};

use crate::{
    base::hotkey::{Hotkey, Key},
    platform::{DesktopEvent, Refusal},
};

pub struct Keys {
    window: HWND,
    /// Each is registered under its place here.
    hotkeys: Vec<Hotkey>,
    is_timing: bool,
    /// Kept only to tell a repeat from a press.
    last_down: Option<u16>,
}

impl Keys {
    /// `window` must outlive it.
    pub fn new(window: HWND) -> Self {
        Self { window, hotkeys: Vec::new(), is_timing: false, last_down: None }
    }

    /// Gives those that it could not have, unless nothing has changed.
    pub fn register(&mut self, wanted: &[Hotkey]) -> Option<Vec<(Hotkey, Refusal)>> {
        if self.hotkeys == wanted {
            return None;
        }
        for id in 0..self.hotkeys.len() as i32 {
            // SAFETY: the window is ours, and the id is a plain number.
            unsafe { UnregisterHotKey(self.window, id) };
        }
        self.hotkeys = wanted.to_vec();
        let refusal = |(id, &hotkey): (i32, &Hotkey)| {
            let Hotkey { modifiers: held, key } = hotkey;
            let Some(code) = code_of(key) else { return Some((hotkey, Refusal::NoSuchKey)) };
            let masks = [
                (held.ctrl, MOD_CONTROL),
                (held.logo, MOD_WIN),
                (held.alt, MOD_ALT),
                (held.shift, MOD_SHIFT),
            ];
            let mask = masks.iter().filter(|it| it.0).fold(MOD_NOREPEAT, |all, it| all | it.1);
            // SAFETY: the window is ours, and the rest are plain numbers.
            (unsafe { RegisterHotKey(self.window, id, mask, code.into()) } == 0)
                .then_some((hotkey, Refusal::Taken))
        };
        Some((0..).zip(wanted).filter_map(refusal).collect())
    }

    pub fn set_timing(&mut self, is_on: bool) {
        if std::mem::replace(&mut self.is_timing, is_on) != is_on {
            let (flags, target) =
                if is_on { (RIDEV_INPUTSINK, self.window) } else { (RIDEV_REMOVE, null_mut()) };
            // The USB numbers for keyboards.
            let keyboards =
                RAWINPUTDEVICE { usUsagePage: 1, usUsage: 6, dwFlags: flags, hwndTarget: target };
            // SAFETY: it reads the one device that it is told of.
            unsafe { RegisterRawInputDevices(&keyboards, 1, size_of::<RAWINPUTDEVICE>() as u32) };
        }
    }

    pub fn hear(&mut self, message: &MSG) -> Option<DesktopEvent> {
        match message.message {
            WM_HOTKEY => self.hotkeys.get(message.wParam).copied().map(DesktopEvent::Hotkey),
            WM_INPUT => {
                let (mut input, mut size) = (RAWINPUT::default(), size_of::<RAWINPUT>() as u32);
                // SAFETY: the handle is this message's, and it writes no more than `size`. Every
                // member of the union is plain numbers.
                let key = unsafe {
                    GetRawInputData(
                        message.lParam as HRAWINPUT,
                        RID_INPUT,
                        (&raw mut input).cast(),
                        &mut size,
                        size_of::<RAWINPUTHEADER>() as u32,
                    );
                    input.data.keyboard
                };
                let is_down = input.header.dwType == RIM_TYPEKEYBOARD
                    && u32::from(key.Flags) & RI_KEY_BREAK == 0;
                // Only its time is passed on. Which key it was goes no further than here.
                let before = std::mem::replace(&mut self.last_down, is_down.then_some(key.VKey));
                (is_down && before != self.last_down).then(|| DesktopEvent::KeyDown {
                    at: Duration::from_millis(message.time.into()),
                })
            }
            _ => None,
        }
    }
}

impl Drop for Keys {
    fn drop(&mut self) {
        self.register(&[]);
        self.set_timing(false);
    }
}

fn code_of(key: Key) -> Option<VIRTUAL_KEY> {
    Some(match key {
        // These have the same codes in every layout.
        Key::Character(letter) if letter.is_ascii_alphanumeric() => letter as u16,
        // SAFETY: it takes a plain number.
        Key::Character(mark) => u16::try_from(unsafe { VkKeyScanW(mark as u16) }).ok()? & 0xff,
        Key::Function(number) => VK_F1 + u16::from(number) - 1,
        Key::Space => VK_SPACE,
        Key::Enter => VK_RETURN,
        Key::Tab => VK_TAB,
        Key::Escape => VK_ESCAPE,
        Key::Backspace => VK_BACK,
        Key::Delete => VK_DELETE,
        Key::Insert => VK_INSERT,
        Key::Home => VK_HOME,
        Key::End => VK_END,
        Key::PageUp => VK_PRIOR,
        Key::PageDown => VK_NEXT,
        Key::Left => VK_LEFT,
        Key::Up => VK_UP,
        Key::Right => VK_RIGHT,
        Key::Down => VK_DOWN,
        Key::Pause => VK_PAUSE,
        Key::ScrollLock => VK_SCROLL,
        Key::Print => VK_SNAPSHOT,
    })
}
