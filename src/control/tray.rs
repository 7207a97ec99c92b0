//! The tray icon, a StatusNotifierItem. Everything in it can also be done without it.

use std::{sync::mpsc, thread};

use bevy::prelude::*;
use ksni::{
    MenuItem,
    blocking::TrayMethods,
    menu::{CheckmarkItem, StandardItem, SubMenu},
};

use super::{
    Acknowledgements, Command, Mailbox,
    menu::{Entry, household_entries, pet_entries},
};
use crate::{
    pet::{Household, Pet, PetSystems, Shelf, Species},
    store::{Part, Repertoire, Settings},
};

const ICON_PNG: &[u8] = include_bytes!("../../assets/icon.png");
const MAX_PETS_LISTED: usize = 12;

pub struct TrayPlugin;

pub fn check_tray() -> Result<(), String> {
    let is_watched = || {
        let bus = zbus::blocking::fdo::DBusProxy::new(&zbus::blocking::Connection::session()?)?;
        zbus::Result::Ok(bus.name_has_owner("org.kde.StatusNotifierWatcher".try_into()?)?)
    };
    let remedy = "Nothing here shows tray icons. GNOME needs the AppIndicator extension, and a bar its tray module.";
    is_watched().unwrap_or(false).then_some(()).ok_or(remedy.to_owned())
}

/// Carries new entries to the tray's thread, which ends when this is dropped.
#[derive(Resource)]
struct TrayEntries(mpsc::Sender<Vec<Entry>>);

impl Plugin for TrayPlugin {
    fn build(&self, app: &mut App) {
        let (sender, updates) = mpsc::channel();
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
        app.insert_resource(TrayEntries(sender))
            .add_systems(Update, refresh_tray.in_set(PetSystems::Report));
    }
}

fn refresh_tray(
    pets: Query<(&Pet, &Species, &Repertoire), Without<Part>>,
    (household, settings, shelf): (Res<Household>, Res<Settings>, Res<Shelf>),
    acknowledgements: Res<Acknowledgements>,
    tray: Res<TrayEntries>,
) {
    if acknowledgements.0.is_empty() && !settings.is_changed() && !shelf.is_changed() {
        return;
    }
    let listed = pets.iter().sort_by_key::<&Pet, _>(|pet| pet.number).take(MAX_PETS_LISTED);
    let mut entries: Vec<Entry> = listed
        .map(|(pet, species, repertoire)| Entry::Submenu {
            label: pet.name(species).to_owned(),
            entries: pet_entries(pet, species, repertoire, &settings),
        })
        .collect();
    if entries.is_empty() {
        entries.push(Entry::Action {
            label: "Add a cat".to_owned(),
            command: Command::add("cat"),
            checked: None,
        });
    }
    entries.push(Entry::Separator);
    let is_hidden = household.is_hidden || pets.iter().any(|(pet, ..)| pet.is_hidden);
    entries.extend(household_entries(is_hidden, &settings, None));
    // With no tray, no one is listening.
    let _ = tray.0.send(entries);
}

struct Tray {
    entries: Vec<Entry>,
    mailbox: Mailbox,
}

impl ksni::Tray for Tray {
    const MENU_ON_ACTIVATE: bool = true;

    fn id(&self) -> String {
        "perch".to_owned()
    }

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
        image::load_from_memory(ICON_PNG)
            .map(|image| icon_of(image.into_rgba8()))
            .into_iter()
            .collect()
    }

    fn menu(&self) -> Vec<MenuItem<Self>> {
        self.entries.iter().map(item_of).collect()
    }
}

fn item_of(entry: &Entry) -> MenuItem<Tray> {
    // A single underscore would mark a keyboard shortcut.
    let literal = |label: &String| label.replace('_', "__");
    match entry {
        Entry::Heading(label) => {
            StandardItem { label: literal(label), enabled: false, ..default() }.into()
        }
        Entry::Action { label, command, checked } => {
            let (label, command) = (literal(label), command.clone());
            let activate = Box::new(move |tray: &mut Tray| _ = tray.mailbox.send(command.clone()));
            match *checked {
                Some(checked) => CheckmarkItem { label, checked, activate, ..default() }.into(),
                None => StandardItem { label, activate, ..default() }.into(),
            }
        }
        Entry::Submenu { label, entries } => SubMenu {
            label: literal(label),
            submenu: entries.iter().map(item_of).collect(),
            ..default()
        }
        .into(),
        Entry::Separator => MenuItem::Separator,
    }
}
