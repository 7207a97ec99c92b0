//! The user's font and theme, from the XSETTINGS daemon or else from GTK's settings file.

use std::collections::HashMap;

use super::server::{XResult, XServer};
use crate::{
    base::encoding,
    platform::{Appearance, linux::gtk},
};

/// The appearance, and the daemon's window, whose property changes when the appearance does.
pub fn read(server: &XServer) -> XResult<(Appearance, u32)> {
    let owner = server.selection_owner(server.settings_selection)?;
    let mut published = HashMap::new();
    if owner != x11rb::NONE {
        server.listen_to(owner)?;
        let bytes = server.property(owner, server.atoms._XSETTINGS_SETTINGS)?.bytes();
        read_xsettings(&bytes, &mut published);
    }
    Ok((gtk::appearance(published.get("Gtk/FontName"), published.get("Net/ThemeName")), owner))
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
            settings.insert(encoding::decode(name), encoding::decode(value));
        }
    }
}
