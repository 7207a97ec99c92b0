//! The tray icon. Everything in it can also be done without it.

#[cfg_attr(target_os = "linux", path = "status_notifier.rs")]
#[cfg_attr(not(target_os = "linux"), path = "native.rs")]
mod system;

use std::sync::mpsc;

use bevy::prelude::*;

use super::{
    MenuEntry,
    contents::{MenuContents, MenuSubject},
    entries::submenu,
};
use crate::{
    base::language::Language,
    control::Acknowledgements,
    pet::{ActivePacks, prelude::*},
};

pub use system::check_tray;

register_types!(TrayEntries);

const ICON_PNG: &[u8] = include_bytes!("../../../assets/icon.png");
const MAX_PETS_LISTED: usize = 12;

pub struct TrayPlugin;

/// Carries new entries to the tray.
#[derive(Resource, Reflect)]
#[reflect(from_reflect = false)]
struct TrayEntries(#[reflect(ignore)] mpsc::Sender<Vec<MenuEntry>>);

impl Plugin for TrayPlugin {
    fn build(&self, app: &mut App) {
        let (sender, updates) = mpsc::channel();
        system::show(app, updates);
        let is_new_language = |mut last: Local<Option<Language>>| {
            last.replace(Language::current()) != Some(Language::current())
        };
        app.insert_resource(TrayEntries(sender))
            .add_systems(
                Update,
                super::pet_kinds::read_kinds.run_if(is_new_language).in_set(PetSystems::Report),
            )
            .add_systems(Update, refresh_tray.in_set(PetSystems::Report));
    }
}

fn refresh_tray(
    pets: Query<MenuSubject, With<Pet>>,
    (contents, active_packs): (MenuContents, Res<ActivePacks>),
    (acknowledgements, mut saves): (Res<Acknowledgements>, MessageReader<SaveNow>),
    tray: Res<TrayEntries>,
) {
    let has_news =
        saves.read().count() > 0 || !acknowledgements.0.is_empty() || contents.kinds.is_changed();
    if !has_news && !contents.settings.is_changed() && !active_packs.is_changed() {
        return;
    }
    let listed = pets.iter().sort::<&Identity>().take(MAX_PETS_LISTED);
    let mut entries = contents.news();
    entries.extend(listed.map(|pet| submenu(pet.name(), contents.for_one(&pet))));
    entries.extend((!pets.is_empty()).then_some(MenuEntry::Separator));
    let is_hidden = contents.household.is_hidden || pets.iter().any(|it| it.preferences.is_hidden);
    entries.extend(contents.for_household(is_hidden, None));
    // With no tray, no one is listening.
    let _ = tray.0.send(entries);
}

fn icon() -> Option<image::RgbaImage> {
    image::load_from_memory(ICON_PNG).ok().map(image::DynamicImage::into_rgba8)
}
