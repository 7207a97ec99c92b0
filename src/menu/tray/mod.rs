//! The tray icon. Everything in it can also be done without it.

#[cfg_attr(target_os = "linux", path = "status_notifier.rs")]
#[cfg_attr(not(target_os = "linux"), path = "native.rs")]
mod system;

use std::sync::mpsc;

use bevy::prelude::*;

use super::{MenuEntry, entries, household_entries, pet_entries};
use crate::{
    control::Acknowledgements,
    pet::{ActivePacks, prelude::*},
    protocol::Command,
};

pub use system::check_tray;

const ICON_PNG: &[u8] = include_bytes!("../../../assets/icon.png");
const MAX_PETS_LISTED: usize = 12;

pub struct TrayPlugin;

/// Carries new entries to the tray.
#[derive(Resource)]
struct TrayEntries(mpsc::Sender<Vec<MenuEntry>>);

impl Plugin for TrayPlugin {
    fn build(&self, app: &mut App) {
        let (sender, updates) = mpsc::channel();
        system::show(app, updates);
        app.insert_resource(TrayEntries(sender))
            .add_systems(Update, refresh_tray.in_set(PetSystems::Report));
    }
}

fn refresh_tray(
    pets: Query<entries::MenuSubject, With<Pet>>,
    (household, settings, active_packs): (Res<Household>, Res<Settings>, Res<ActivePacks>),
    acknowledgements: Res<Acknowledgements>,
    tray: Res<TrayEntries>,
) {
    if acknowledgements.0.is_empty() && !settings.is_changed() && !active_packs.is_changed() {
        return;
    }
    let listed = pets.iter().sort::<&Identity>().take(MAX_PETS_LISTED);
    let mut entries: Vec<MenuEntry> = listed
        .map(|subject @ (pet, _, current_pack, _)| MenuEntry::Submenu {
            label: pet.name(current_pack).to_owned(),
            entries: pet_entries(subject, &settings),
        })
        .collect();
    if entries.is_empty() {
        entries.push(entries::action("Add a cat", Command::add("cat")));
    }
    entries.push(MenuEntry::Separator);
    let is_hidden = household.is_hidden || pets.iter().any(|(_, it, ..)| it.is_hidden);
    entries.extend(household_entries(is_hidden, &settings, None));
    // With no tray, no one is listening.
    let _ = tray.0.send(entries);
}

fn icon() -> Option<image::RgbaImage> {
    image::load_from_memory(ICON_PNG).ok().map(image::DynamicImage::into_rgba8)
}
