//! Key combinations, as people write them: `F6` or `Ctrl+Alt+K`.

use std::fmt;

use super::{
    error::{Result, failure},
    text,
};
use bevy::reflect::Reflect;

/// The keys that have a name, the usual spelling first.
const NAMED_KEYS: &[(Key, &[&str])] = &[
    (Key::Space, &["Space"]),
    (Key::Enter, &["Enter", "Return"]),
    (Key::Tab, &["Tab"]),
    (Key::Escape, &["Esc", "Escape"]),
    (Key::Backspace, &["Backspace"]),
    (Key::Delete, &["Delete", "Del"]),
    (Key::Insert, &["Insert", "Ins"]),
    (Key::Home, &["Home"]),
    (Key::End, &["End"]),
    (Key::PageUp, &["PageUp", "PgUp"]),
    (Key::PageDown, &["PageDown", "PgDown", "PgDn"]),
    (Key::Left, &["Left"]),
    (Key::Right, &["Right"]),
    (Key::Up, &["Up"]),
    (Key::Down, &["Down"]),
    (Key::Pause, &["Pause"]),
    (Key::ScrollLock, &["ScrollLock"]),
    (Key::Print, &["Print", "PrintScreen"]),
];

#[derive(Reflect, Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Key {
    /// An ASCII letter in upper case, a digit or a mark.
    Character(char),
    /// F1 to F24.
    Function(u8),
    Space,
    Enter,
    Tab,
    Escape,
    Backspace,
    Delete,
    Insert,
    Home,
    End,
    PageUp,
    PageDown,
    Left,
    Right,
    Up,
    Down,
    Pause,
    ScrollLock,
    Print,
}

#[derive(Reflect, Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Modifiers {
    pub ctrl: bool,
    /// Super, Windows or Command.
    pub logo: bool,
    pub alt: bool,
    pub shift: bool,
}

#[derive(Reflect, Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Hotkey {
    pub modifiers: Modifiers,
    pub key: Key,
}

impl Key {
    fn parse(name: &str) -> Option<Self> {
        if let [only] = name.as_bytes() {
            return only
                .is_ascii_graphic()
                .then(|| Self::Character(only.to_ascii_uppercase().into()));
        }
        let number = name.strip_prefix(['F', 'f']).and_then(|digits| digits.parse().ok());
        let bare = name.replace([' ', '_'], "");
        let named = NAMED_KEYS
            .iter()
            .find(|(_, names)| names.iter().any(|it| it.eq_ignore_ascii_case(&bare)));
        number.filter(|it| (1..=24).contains(it)).map(Self::Function).or(named.map(|(key, _)| *key))
    }

    /// It neither types nor edits.
    fn is_spare(self) -> bool {
        matches!(self, Self::Function(_) | Self::Pause | Self::ScrollLock | Self::Print)
    }
}

impl Hotkey {
    /// A blank or `none` is no hotkey. One that is needed for typing is refused.
    pub fn parse(typed: &str) -> Result<Option<Self>> {
        let typed = text::one_line(typed, 60);
        if ["", "none", "off"].iter().any(|it| it.eq_ignore_ascii_case(&typed)) {
            return Ok(None);
        }
        let unknown = || failure!(Invalid, t!("hotkey-unreadable", typed));
        // The key itself may be a plus.
        let last_plus = typed.strip_suffix('+').unwrap_or(&typed).rfind('+');
        let (held, key) = last_plus.map_or(("", &typed[..]), |at| (&typed[..at], &typed[at + 1..]));
        let mut modifiers = Modifiers::default();
        for word in held.split_terminator('+') {
            match word.trim().to_ascii_lowercase().as_str() {
                "ctrl" | "control" => modifiers.ctrl = true,
                "super" | "win" | "meta" | "cmd" => modifiers.logo = true,
                "alt" | "option" => modifiers.alt = true,
                "shift" => modifiers.shift = true,
                _ => return Err(unknown()),
            }
        }
        let hotkey = Self { modifiers, key: Key::parse(key.trim()).ok_or_else(unknown)? };
        if !(modifiers.ctrl || modifiers.logo || modifiers.alt || hotkey.key.is_spare()) {
            return Err(failure!(Invalid, t!("hotkey-needed-for-typing", hotkey)));
        }
        Ok(Some(hotkey))
    }

    /// Whether it copies, pastes, undoes, saves or moves the caret in most programs.
    pub fn edits_text(self) -> bool {
        let is_editing_key = match self.key {
            Key::Character(letter) => "ACSVXYZ".contains(letter),
            other => !other.is_spare(),
        };
        is_editing_key && !self.modifiers.alt && !self.modifiers.logo
    }
}

impl fmt::Display for Hotkey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Modifiers { ctrl, logo, alt, shift } = self.modifiers;
        let held = [(ctrl, "Ctrl+"), (logo, "Super+"), (alt, "Alt+"), (shift, "Shift+")];
        held.iter().filter(|(is_held, _)| *is_held).try_for_each(|(_, name)| f.write_str(name))?;
        match self.key {
            Key::Character(letter) => write!(f, "{letter}"),
            Key::Function(number) => write!(f, "F{number}"),
            key => NAMED_KEYS
                .iter()
                .filter(|it| it.0 == key)
                .try_for_each(|(_, names)| f.write_str(names[0])),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_spelling_gives_the_usual_one() {
        for (typed, usual) in [
            ("f6", "F6"),
            ("alt + control + k", "Ctrl+Alt+K"),
            ("Win+Shift+page up", "Super+Shift+PageUp"),
            ("Ctrl++", "Ctrl++"),
            ("Shift+F24", "Shift+F24"),
        ] {
            assert_eq!(Hotkey::parse(typed).unwrap().unwrap().to_string(), usual);
        }
        assert_eq!(Hotkey::parse(" None "), Ok(None));
    }

    #[test]
    fn a_typing_key_or_a_slip_is_refused() {
        for typed in ["k", "Shift+K", "Space", "Enter", "7", "Left", "+"] {
            assert!(
                Hotkey::parse(typed).unwrap_err().message.contains("needed for typing"),
                "{typed}"
            );
        }
        for typed in ["Ctrl+", "Ctrl", "F25", "Hyper+K", "Ctrl+é"] {
            assert!(Hotkey::parse(typed).unwrap_err().message.contains("is no hotkey"), "{typed}");
        }
    }
}
