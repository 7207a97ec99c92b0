//! Ties the world to the files that it follows: the packs in use, and the settings.

use crate::{base::reflection::register_types, room::RoomChoice};
use std::collections::BTreeSet;

use bevy::prelude::*;

use crate::{
    care::CareOffers,
    control::{Mailbox, SettingsHome, SharedPackLoader, say_as_host},
    library::{LibraryRoots, LoaderEvent, PackLoader, PackLoaderSetup},
    pack::PackKey,
    pet::{ActivePacks, Dismissed, Identity, PoseChoices},
    settings::{Home, Settings, read_settings, set_start_at_login},
};

register_types!(LocksTouched, Wanted);

/// Present when something has changed in the folder of the locks and the socket.
#[derive(Resource, Reflect)]
pub struct LocksTouched;

/// The packs that the pack loader was last asked to keep.
#[derive(Resource, Reflect, Default)]
struct Wanted(BTreeSet<PackKey>);

/// They speak the language of the settings. If that cannot be shown, it gives what to tell the user.
pub fn keep_packs(app: &mut App, home: &Home) -> Option<String> {
    let complaint = super::language::keep_to_setting(app);
    let mailbox = app.world().resource::<Mailbox>().clone();
    let world = app.world_mut();
    let mut pets = world.query_filtered::<&Identity, Without<Dismissed>>();
    let first = pets.iter(world).map(|pet| pet.pack.clone()).collect();
    let loader = PackLoader::start(PackLoaderSetup::of(home), first, move |news| {
        _ = mailbox.post(|world| hear(world, news))
    });
    let home = home.clone();
    let follow_scan_folders = move |settings: Res<Settings>, loader: Res<SharedPackLoader>| {
        if settings.is_changed() && !settings.is_added() {
            loader.move_to(LibraryRoots::with(&home, &settings));
        }
    };
    app.insert_resource(SharedPackLoader(loader))
        .init_resource::<Wanted>()
        .add_systems(Last, (follow_scan_folders, want_packs_in_use).chain());
    complaint
}

/// Whether the pack loader has answered for every pack in use, if only to say that it is missing.
pub fn are_packs_loaded(world: &World) -> bool {
    let (active_packs, has_care) =
        (world.resource::<ActivePacks>(), world.resource::<CareOffers>().0.is_some());
    world
        .get_resource::<Wanted>()
        .is_none_or(|wanted| has_care && wanted.0.iter().all(|key| active_packs.contains_key(key)))
}

fn want_packs_in_use(
    pets: Query<(&Identity, &PoseChoices), Without<Dismissed>>,
    mut wanted: ResMut<Wanted>,
    mut active_packs: ResMut<ActivePacks>,
    (loader, rooms): (Res<SharedPackLoader>, Option<Res<RoomChoice>>),
) {
    let of_pets = pets.iter().flat_map(|(pet, poses)| poses.lenders().chain([&pet.pack]));
    let in_use: BTreeSet<&PackKey> = of_pets.chain(rooms.iter().flat_map(|it| &it.keys)).collect();
    if !in_use.iter().copied().eq(&wanted.0) {
        wanted.0 = in_use.into_iter().cloned().collect();
        active_packs.retain(|key, _| wanted.0.contains(key));
        loader.keep(wanted.0.clone());
    }
}

fn hear(world: &mut World, news: LoaderEvent) {
    match news {
        LoaderEvent::Loaded(key, active_pack) => {
            drop(world.resource_mut::<ActivePacks>().insert(key, active_pack))
        }
        LoaderEvent::Care(content) => world.resource_mut::<CareOffers>().0 = Some(content),
        LoaderEvent::Renamed { from, to } => {
            let mut active_packs = world.resource_mut::<ActivePacks>();
            if let Some(active_pack) = active_packs.remove(&from) {
                active_packs.insert(to.clone(), active_pack);
            }
            for mut pet in
                world.query::<&mut Identity>().iter_mut(world).filter(|pet| pet.pack == from)
            {
                pet.pack = to.clone();
            }
            for mut pet in world
                .query::<&mut Identity>()
                .iter_mut(world)
                .filter(|pet| pet.original_pack.as_ref() == Some(&from))
            {
                pet.original_pack = Some(to.clone());
            }
            for mut poses in world.query::<&mut PoseChoices>().iter_mut(world) {
                for (lender, _) in poses.borrowed.iter_mut().filter(|it| it.0 == from) {
                    *lender = to.clone();
                }
            }
            super::saving::save_soon(world);
        }
        LoaderEvent::OtherChanged(path) => {
            let Some(home) = world.get_resource::<SettingsHome>() else { return };
            if path != home.settings_file() {
                world.insert_resource(LocksTouched);
            } else if let Some(complaint) = load_settings(world) {
                say_as_host(world, &complaint);
            }
        }
    }
}

/// Takes the settings from their file. One that has a mistake stays as it is, and the first mistake is returned.
pub fn load_settings(world: &mut World) -> Option<String> {
    let file = world.get_resource::<SettingsHome>()?.settings_file();
    let reading = read_settings(&file, Some(world.resource()));
    for message in reading.mistakes.iter().chain(&reading.warnings) {
        warn!("{}: {message}", file.display());
    }
    if reading.settings.start_at_login != world.resource::<Settings>().start_at_login
        && let Err(error) = set_start_at_login(reading.settings.start_at_login)
    {
        warn!("{error}");
    }
    world.resource_mut::<Settings>().set_if_neq(reading.settings);
    // A bubble has no room for the folder's name.
    reading.mistakes.first().map(|mistake| format!("settings.ron: {mistake}"))
}
