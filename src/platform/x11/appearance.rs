//! The user's font and theme, from the XSETTINGS daemon or else from GTK's settings file.

use std::collections::HashMap;

use super::server::{Server, XResult};
use crate::{platform::Appearance, text};

/// The appearance, and the daemon's window, whose property changes when the appearance does.
pub fn read(server: &Server) -> XResult<(Appearance, u32)> {
    let owner = server.selection_owner(server.settings_selection)?;
    let mut published = HashMap::new();
    if owner != x11rb::NONE {
        server.listen_to(owner)?;
        let bytes = server.property(owner, server.atoms._XSETTINGS_SETTINGS)?.bytes();
        read_xsettings(&bytes, &mut published);
    }
    let file = gtk_settings();
    let font = published.get("Gtk/FontName").or(file.get("gtk-font-name"));
    let theme = published.get("Net/ThemeName").or(file.get("gtk-theme-name"));
    let prefers_dark =
        file.get("gtk-application-prefer-dark-theme").map(|it| it == "1" || it == "true");
    let is_dark = theme.map(|name| name.to_lowercase().contains("dark")).max(prefers_dark);
    let family = |font: &String| {
        font.trim_end_matches(|c: char| c.is_ascii_digit() || " .,".contains(c)).to_owned()
    };
    Ok((Appearance { font: font.map(family).filter(|it| !it.is_empty()), is_dark }, owner))
}

fn gtk_settings() -> HashMap<String, String> {
    let path = directories::BaseDirs::new().map(|it| it.config_dir().join("gtk-3.0/settings.ini"));
    let content = text::decode(&path.and_then(|path| std::fs::read(path).ok()).unwrap_or_default());
    let pairs = content.lines().filter_map(|line| line.split_once('='));
    pairs
        .map(|(key, value)| (key.trim().to_owned(), value.trim().trim_matches('"').to_owned()))
        .collect()
}

/// Collects the text settings, as far as the data makes sense.
fn read_xsettings(mut bytes: &[u8], settings: &mut HashMap<String, String>) -> Option<()> {
    const TEXT: u8 = 1;
    const COLOUR: u8 = 2;
    let is_big_endian = *bytes.first()? == 1;
    let number = |bytes: &[u8]| {
        let append = |number: usize, byte: &u8| number << 8 | usize::from(*byte);
        if is_big_endian { bytes.iter().fold(0, append) } else { bytes.iter().rfold(0, append) }
    };
    // Everything is padded to four bytes.
    let mut take = |length: usize| Some(&bytes.split_off(..length.next_multiple_of(4))?[..length]);
    let _header = take(12)?;
    loop {
        let head = take(4)?;
        let name = take(number(&head[2..]))?;
        let _serial = take(4)?;
        let length = match head[0] {
            TEXT => number(take(4)?),
            COLOUR => 8,
            _ => 4,
        };
        let value = take(length)?;
        if head[0] == TEXT {
            settings.insert(text::decode(name), text::decode(value));
        }
    }
}
