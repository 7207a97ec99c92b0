//! The notification area of Windows, and the menu bar of macOS.
//!
//! An open menu stops the thread that has the icon. On Windows that is a thread of its own. macOS allows only the main one.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc};

use bevy::prelude::*;
use tray_icon::{
    Icon, TrayIcon, TrayIconBuilder, TrayIconEvent,
    menu::{CheckMenuItem, IsMenuItem, Menu, MenuEvent, MenuItem, PredefinedMenuItem, Submenu},
};

use super::{icon, refresh_tray};
use crate::{control::Mailbox, menu::MenuEntry, pet::PetSystems, protocol::Command};

/// An item's id is its place here. The crate takes one handler for the life of the process.
static COMMANDS: Mutex<Vec<(Mailbox, Command)>> = Mutex::new(Vec::new());

struct Tray {
    set_entries: Box<dyn FnMut(Vec<MenuEntry>)>,
    updates: mpsc::Receiver<Vec<MenuEntry>>,
}

fn commands() -> MutexGuard<'static, Vec<(Mailbox, Command)>> {
    COMMANDS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// These systems always have a place for it.
pub fn check_tray() -> std::result::Result<(), String> {
    Ok(())
}

pub fn show(app: &mut App, updates: mpsc::Receiver<Vec<MenuEntry>>) {
    MenuEvent::set_event_handler(Some(Arc::new(|event: MenuEvent| {
        let chosen =
            event.id.0.parse().ok().and_then(|index: usize| commands().get(index).cloned());
        chosen.map(|(mailbox, command)| mailbox.send(command));
    })));
    // With no handler they would pile up unread.
    TrayIconEvent::set_event_handler(Some(drop));
    let mailbox = app.world().resource::<Mailbox>().clone();
    let start = move || {
        let icon = make_icon().inspect_err(|error| info!("there is no tray icon: {error}")).ok();
        move |entries: Vec<MenuEntry>| icon.iter().for_each(|it| set_menu(it, &entries, &mailbox))
    };
    #[cfg(windows)]
    let set_entries = {
        let thread = crate::platform::MessageThread::spawn(start);
        let thread = thread.inspect_err(|error| info!("there is no tray icon: {error}"));
        Box::new(move |entries| _ = thread.as_ref().map(|it| it.send(entries)))
    };
    #[cfg(not(windows))]
    let set_entries = Box::new(start());
    app.insert_non_send(Tray { set_entries, updates })
        .add_systems(Update, rebuild_menu.after(refresh_tray).in_set(PetSystems::Report));
}

fn make_icon() -> tray_icon::Result<TrayIcon> {
    let picture = icon().and_then(|it| Icon::from_rgba(it.to_vec(), it.width(), it.height()).ok());
    // Not translated: the program's name.
    let builder = TrayIconBuilder::new().with_tooltip("Perch");
    picture.into_iter().fold(builder, TrayIconBuilder::with_icon).build()
}

fn rebuild_menu(mut tray: NonSendMut<Tray>) {
    if let Some(entries) = tray.updates.try_iter().last() {
        (tray.set_entries)(entries);
    }
}

fn set_menu(icon: &TrayIcon, entries: &[MenuEntry], mailbox: &Mailbox) {
    let (menu, mut listed) = (Menu::new(), Vec::new());
    for entry in entries {
        // A refused item is merely missing.
        let _ = menu.append(&*item_of(entry, &mut listed));
    }
    *commands() = listed.into_iter().map(|command| (mailbox.clone(), command)).collect();
    icon.set_menu(Some(Box::new(menu)));
}

fn item_of(entry: &MenuEntry, listed: &mut Vec<Command>) -> Box<dyn IsMenuItem> {
    // A single ampersand would mark a keyboard shortcut.
    let literal = |label: &String| label.replace('&', "&&");
    match entry {
        MenuEntry::Heading(label) => Box::new(MenuItem::new(literal(label), false, None)),
        MenuEntry::Action { label, command, checked } => {
            let id = listed.len().to_string();
            listed.push(command.clone());
            match *checked {
                Some(checked) => {
                    Box::new(CheckMenuItem::with_id(id, literal(label), true, checked, None))
                }
                None => Box::new(MenuItem::with_id(id, literal(label), true, None)),
            }
        }
        MenuEntry::Submenu { label, entries } => {
            let submenu = Submenu::new(literal(label), true);
            entries.iter().for_each(|entry| drop(submenu.append(&*item_of(entry, listed))));
            Box::new(submenu)
        }
        MenuEntry::Separator => Box::new(PredefinedMenuItem::separator()),
    }
}
