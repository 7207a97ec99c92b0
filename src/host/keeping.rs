//! Ties the world to the files that it follows: the packs in use, and the settings.

use std::collections::BTreeSet;

use bevy::prelude::*;

use crate::{
    control::{Mailbox, PackKeeper, SettingsFile, say_as_host},
    pack::{Keeper, News, PackKey},
    pet::{Catalogue, Dismissed, Pet, Shelf},
    store::{Home, Repertoire, Settings, read_settings, set_start_at_login},
};

/// The packs that the keeper was last asked to keep.
#[derive(Resource, Default)]
struct Wanted(BTreeSet<PackKey>);

pub fn keep_packs(app: &mut App, home: &Home) {
    let mailbox = app.world().resource::<Mailbox>().clone();
    let world = app.world_mut();
    let mut pets = world.query_filtered::<&Pet, Without<Dismissed>>();
    let first = pets.iter(world).map(|pet| pet.pack.clone()).collect();
    let keeper = Keeper::start(home.keeper_setup(), first, move |news| {
        _ = mailbox.post(|world| hear(world, news))
    });
    let home = home.clone();
    let follow_scan_folders = move |settings: Res<Settings>, keeper: Res<PackKeeper>| {
        if settings.is_changed() && !settings.is_added() {
            keeper.move_to(home.library_with(&settings));
        }
    };
    app.insert_resource(PackKeeper(keeper))
        .init_resource::<Wanted>()
        .add_systems(Last, (follow_scan_folders, want_packs_in_use).chain());
}

/// Whether the keeper has answered for every pack in use, if only to say that it is missing.
pub fn are_packs_loaded(world: &World) -> bool {
    let (shelf, has_care) = (world.resource::<Shelf>(), world.resource::<Catalogue>().0.is_some());
    world
        .get_resource::<Wanted>()
        .is_none_or(|wanted| has_care && wanted.0.iter().all(|key| shelf.contains_key(key)))
}

fn want_packs_in_use(
    pets: Query<(&Pet, &Repertoire), Without<Dismissed>>,
    mut wanted: ResMut<Wanted>,
    mut shelf: ResMut<Shelf>,
    keeper: Res<PackKeeper>,
) {
    let in_use: BTreeSet<&PackKey> =
        pets.iter().flat_map(|(pet, poses)| poses.lenders().chain([&pet.pack])).collect();
    if !in_use.iter().copied().eq(&wanted.0) {
        wanted.0 = in_use.into_iter().cloned().collect();
        shelf.retain(|key, _| wanted.0.contains(key));
        keeper.keep(wanted.0.clone());
    }
}

fn hear(world: &mut World, news: News) {
    match news {
        News::Shelved(key, shelved) => drop(world.resource_mut::<Shelf>().insert(key, shelved)),
        News::Care(content) => world.resource_mut::<Catalogue>().0 = Some(content),
        News::Renamed { from, to } => {
            let mut shelf = world.resource_mut::<Shelf>();
            if let Some(shelved) = shelf.remove(&from) {
                shelf.insert(to.clone(), shelved);
            }
            for mut pet in world.query::<&mut Pet>().iter_mut(world).filter(|pet| pet.pack == from)
            {
                pet.pack = to.clone();
            }
            for mut poses in world.query::<&mut Repertoire>().iter_mut(world) {
                poses
                    .borrowed
                    .iter_mut()
                    .filter(|it| it.0 == from)
                    .for_each(|it| it.0 = to.clone());
            }
            super::saving::save_soon(world);
        }
        News::OtherFileChanged => {
            if let Some(complaint) = load_settings(world) {
                say_as_host(world, &complaint);
            }
        }
    }
}

/// Takes the settings from their file. If it has a mistake, the last good values stay, and the
/// mistake is returned.
pub fn load_settings(world: &mut World) -> Option<String> {
    let file = world.get_resource::<SettingsFile>()?;
    match read_settings(file) {
        Ok((settings, warnings)) => {
            warnings.iter().for_each(|warning| warn!("{warning}"));
            if settings.start_at_login != world.resource::<Settings>().start_at_login
                && let Err(error) = set_start_at_login(settings.start_at_login)
            {
                warn!("{error}");
            }
            world.resource_mut::<Settings>().set_if_neq(settings);
            None
        }
        Err(error) => {
            warn!("{error}. The last good settings stay in force");
            // A bubble has no room for the folder's name.
            Some(error.0.replace(&*file.to_string_lossy(), "settings.ron"))
        }
    }
}
