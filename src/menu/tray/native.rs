//! The notification area of Windows, and the menu bar of macOS.
//!
//! The icon lives on the main thread, whose messages the desktop's back end delivers.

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
    icon: TrayIcon,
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
    let picture = icon().and_then(|it| Icon::from_rgba(it.to_vec(), it.width(), it.height()).ok());
    let builder = picture
        .into_iter()
        .fold(TrayIconBuilder::new().with_tooltip("Perch"), TrayIconBuilder::with_icon);
    match builder.build() {
        Ok(icon) => {
            app.insert_non_send(Tray { icon, updates })
                .add_systems(Update, rebuild_menu.after(refresh_tray).in_set(PetSystems::Report));
        }
        Err(error) => info!("there is no tray icon: {error}"),
    }
}

fn rebuild_menu(tray: NonSend<Tray>, mailbox: Res<Mailbox>) {
    let Some(entries) = tray.updates.try_iter().last() else { return };
    let (menu, mut listed) = (Menu::new(), Vec::new());
    for entry in &entries {
        // A refused item is merely missing.
        let _ = menu.append(&*item_of(entry, &mut listed));
    }
    *commands() = listed.into_iter().map(|command| (mailbox.clone(), command)).collect();
    tray.icon.set_menu(Some(Box::new(menu)));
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
