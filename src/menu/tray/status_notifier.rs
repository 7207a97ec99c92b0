//! A StatusNotifierItem, on a thread that ends when no more entries can come.

use std::{sync::mpsc, thread};

use bevy::prelude::*;
use ksni::{
    MenuItem,
    blocking::TrayMethods,
    menu::{CheckmarkItem, StandardItem, SubMenu},
};

use super::icon;
use crate::{control::Mailbox, menu::MenuEntry};

pub fn check_tray() -> Result<(), String> {
    let is_watched = || {
        let bus = zbus::blocking::fdo::DBusProxy::new(&zbus::blocking::Connection::session()?)?;
        zbus::Result::Ok(bus.name_has_owner("org.kde.StatusNotifierWatcher".try_into()?)?)
    };
    // Not translated: only `perch doctor` shows it.
    let remedy = "Nothing here shows tray icons. GNOME needs the AppIndicator extension, and a bar its tray module.";
    is_watched().unwrap_or(false).then_some(()).ok_or(remedy.to_owned())
}

pub fn show(app: &mut App, updates: mpsc::Receiver<Vec<MenuEntry>>) {
    let tray = Tray { entries: Vec::new(), mailbox: app.world().resource::<Mailbox>().clone() };
    // The session bus can be slow or absent, and the pets must not wait for it.
    thread::spawn(move || match tray.assume_sni_available(true).spawn() {
        Ok(handle) => {
            for entries in updates {
                handle.update(|tray| tray.entries = entries);
            }
            handle.shutdown().wait();
        }
        Err(error) => info!("there is no tray icon: {error}"),
    });
}

struct Tray {
    entries: Vec<MenuEntry>,
    mailbox: Mailbox,
}

impl ksni::Tray for Tray {
    const MENU_ON_ACTIVATE: bool = true;

    fn id(&self) -> String {
        crate::base::launcher::APP_ID.to_owned()
    }

    // Not translated: the program's name.
    fn title(&self) -> String {
        "Perch".to_owned()
    }

    fn icon_pixmap(&self) -> Vec<ksni::Icon> {
        let icon_of = |image: image::RgbaImage| ksni::Icon {
            width: image.width() as i32,
            height: image.height() as i32,
            data: image
                .pixels()
                .flat_map(|pixel| [pixel[3], pixel[0], pixel[1], pixel[2]])
                .collect(),
        };
        icon().map(icon_of).into_iter().collect()
    }

    fn menu(&self) -> Vec<MenuItem<Self>> {
        self.entries.iter().map(item_of).collect()
    }
}

fn item_of(entry: &MenuEntry) -> MenuItem<Tray> {
    // A single underscore would mark a keyboard shortcut.
    let literal = |label: &String| label.replace('_', "__");
    match entry {
        MenuEntry::Heading(label) => {
            StandardItem { label: literal(label), enabled: false, ..default() }.into()
        }
        MenuEntry::Action { label, command, checked } => {
            let (label, command) = (literal(label), command.clone());
            let activate = Box::new(move |tray: &mut Tray| _ = tray.mailbox.send(command.clone()));
            match *checked {
                Some(checked) => CheckmarkItem { label, checked, activate, ..default() }.into(),
                None => StandardItem { label, activate, ..default() }.into(),
            }
        }
        MenuEntry::Submenu { label, entries } => SubMenu {
            label: literal(label),
            submenu: entries.iter().map(item_of).collect(),
            ..default()
        }
        .into(),
        MenuEntry::Separator => MenuItem::Separator,
    }
}
