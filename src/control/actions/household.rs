//! Commands that change who is here: add, model, remove, forget, show and hide.

use bevy::prelude::*;

use super::{commit, lookup, preferences};
use crate::{
    control::{Mailbox, Reply, Responder},
    error::{Result, failure},
    pack::{Cue, Facing, Keeper, PackKey, Shelved, Topic},
    pet::{
        Acquaintance, Cued, Dismissed, Happening, HappeningKind, Household, MAX_PETS, Pet, Places,
        Remark, Shelf, Species, WorldName, spawn_pet,
    },
    store::{PetRecord, Place},
};

pub const ALL_HIDDEN: &str = "all pets are hidden; `perch show` brings them out";

#[derive(Resource, Deref)]
pub struct PackKeeper(pub Keeper);

pub fn add(
    world: &World,
    pack: String,
    at: Option<[f32; 2]>,
    count: Option<u32>,
    responder: Responder,
) {
    with_pack(world, pack, responder, move |world, key, shelved| {
        add_pets(world, &key, shelved, count.unwrap_or(1) as usize, at.map(Vec2::from))
    });
}

/// Gives a pet another pack. It stays who it is, where it is and doing what it was.
pub fn switch_pack(world: &World, pack: String, pet: Option<String>, responder: Responder) {
    with_pack(world, pack, responder, move |world, key, shelved| {
        let pet = lookup::living(world, pet)?;
        world.resource_mut::<Shelf>().insert(key.clone(), shelved);
        lookup::change(world, pet, |pet: &mut Pet| pet.pack = key);
        Ok(Reply::done())
    });
}

/// The pack loads on the keeper's thread, and the command goes on when it has.
pub(super) fn with_pack(
    world: &World,
    pack: String,
    responder: Responder,
    then: impl FnOnce(&mut World, PackKey, Shelved) -> Result<Reply> + Send + 'static,
) {
    let Some(keeper) = world.get_resource::<PackKeeper>() else {
        return responder.reply(failure!("this host has no library to add from").into());
    };
    let mailbox = world.resource::<Mailbox>().clone();
    keeper.fetch(pack, move |fetched| {
        mailbox.post(move |world| {
            let outcome = fetched.and_then(|(key, shelved)| then(world, key, shelved));
            commit(outcome, world, responder);
        });
    });
}

/// Brings back this pack's dismissed pets, and then makes new ones.
pub fn add_pets(
    world: &mut World,
    key: &PackKey,
    shelved: Shelved,
    count: usize,
    at: Option<Vec2>,
) -> Result<Reply> {
    let pack = shelved
        .pack
        .clone()
        .ok_or_else(|| failure!("the pack {key} has gone; see `perch list`"))?;
    let known = lookup::all(world);
    let present = known.iter().filter(|pet| !pet.is_dismissed).count();
    if count == 0 || present + count > MAX_PETS {
        return Err(failure!(
            "cannot add {count} to the {present} here: the limit is {MAX_PETS} pets; use a count from 1 to {}",
            MAX_PETS.saturating_sub(present).max(1)
        ));
    }
    if at.is_some_and(|at| !at.is_finite()) {
        return Err(failure!("the place is not a pair of numbers; give one such as 400,200"));
    }
    let note = shelved
        .trouble
        .as_ref()
        .map(|why| format!("the last good version runs, as the pack is broken: {why}"))
        .or_else(|| world.resource::<Household>().is_hidden.then(|| ALL_HIDDEN.to_owned()));
    world.resource_mut::<Shelf>().insert(key.clone(), shelved);

    let is_of_this_pack = |entity| world.get::<Pet>(entity).is_some_and(|pet| pet.pack == *key);
    let is_new_here = known.iter().all(|pet| !is_of_this_pack(pet.entity));
    let returning = known.iter().filter(|pet| pet.is_dismissed && is_of_this_pack(pet.entity));
    let mut arrivals: Vec<Entity> = returning.map(|pet| pet.entity).take(count).collect();
    let free_ids = (1_u32..)
        .map(|number| format!("{}-{number}", pack.id))
        .filter(|id| known.iter().all(|it| it.id != *id));
    for id in free_ids.take(count - arrivals.len()) {
        arrivals.push(spawn_pet(world, PetRecord::new(id, key.clone())));
    }

    let world_name = world.resource::<WorldName>().to_string();
    let mut pets = Vec::new();
    for (index, &entity) in arrivals.iter().enumerate() {
        world.entity_mut(entity).remove::<Dismissed>();
        lookup::change(world, entity, |pet: &mut Pet| pet.is_hidden = false);
        lookup::change(world, entity, |places: &mut Places| match at {
            Some(at) => _ = places.insert(world_name.clone(), Place::at(at, Facing::Right)),
            None => _ = places.remove(&world_name),
        });
        let Some(pet) = world.get::<Pet>(entity) else { continue };
        let about_pet =
            Some(Acquaintance { entity, name: pet.name(&pack).to_owned(), pack: pack.id.clone() });
        pets.push(pet.id.clone());
        world.write_message(Happening::new(pet, HappeningKind::Added, pack.id.as_str()));
        if index == 0 && present > 0 {
            world.write_message(Remark { about_pet, ..Remark::on(Topic::Joined) });
        }
    }
    let adopted = is_new_here.then(|| preferences::adopt(world, &pack)).flatten();
    let note = note.into_iter().chain(adopted).reduce(|one, other| format!("{one}; {other}"));
    Ok(Reply { pets, note, ..Reply::done() })
}

pub fn remove(world: &mut World, name: Option<String>, all: bool) -> Result<Reply> {
    let leaving = match (name, all) {
        (None, true) => lookup::all(world).into_iter().filter(|pet| !pet.is_dismissed).collect(),
        (Some(name), false) => vec![lookup::named(world, &name, |pet| !pet.is_dismissed)?],
        _ => return Err(failure!("name one pet to remove, or ask for all")),
    };
    for pet in &leaving {
        announce_leaving(world, pet.entity);
        world.entity_mut(pet.entity).insert(Dismissed);
    }
    Ok(Reply { pets: leaving.into_iter().map(|pet| pet.id).collect(), ..Reply::done() })
}

pub fn forget(world: &mut World, name: &str) -> Result<Reply> {
    let pet = lookup::named(world, name, |_| true)?;
    if !pet.is_dismissed {
        announce_leaving(world, pet.entity);
    }
    world.despawn(pet.entity);
    Ok(Reply { pets: vec![pet.id], ..Reply::done() })
}

fn announce_leaving(world: &mut World, entity: Entity) {
    let Some(pet) = world.get::<Pet>(entity) else { return };
    let about_pet =
        world.get::<Species>(entity).map(|species| Acquaintance::new(entity, pet, species));
    world.write_message(Happening::new(pet, HappeningKind::Removed, ""));
    if about_pet.is_some() {
        world.write_message(Remark { about_pet, ..Remark::on(Topic::Left) });
        let friend =
            lookup::all(world).into_iter().find(|other| other.is_living && other.entity != entity);
        world.write_message_batch(friend.map(|friend| Cued::new(friend.entity, Cue::Parting)));
    }
}

pub fn hide(world: &mut World, name: Option<String>) -> Result<Reply> {
    match name {
        None => set_all_hidden(world, true),
        name => {
            let pet = lookup::living(world, name)?;
            set_hidden(world, pet, true);
        }
    }
    Ok(Reply::done())
}

pub fn show(world: &mut World, name: Option<String>) -> Result<Reply> {
    let only = name.map(|name| lookup::living(world, Some(name))).transpose()?;
    let were_all_hidden = world.resource::<Household>().is_hidden;
    for pet in lookup::all(world) {
        if only.is_none_or(|only| only == pet.entity) {
            set_hidden(world, pet.entity, false);
        } else if were_all_hidden {
            // Showing one pet must not bring out the rest.
            set_hidden(world, pet.entity, true);
        }
    }
    set_all_hidden(world, false);
    Ok(Reply::done())
}

fn set_all_hidden(world: &mut World, is_hidden: bool) {
    if std::mem::replace(&mut world.resource_mut::<Household>().is_hidden, is_hidden) != is_hidden {
        world.write_message(Happening {
            event: visibility_event(is_hidden),
            pet: None,
            detail: String::new(),
        });
    }
}

pub(super) fn set_hidden(world: &mut World, entity: Entity, is_hidden: bool) {
    if let Some(mut pet) = world.get_mut::<Pet>(entity).filter(|pet| pet.is_hidden != is_hidden) {
        pet.is_hidden = is_hidden;
        let happening = Happening::new(&pet, visibility_event(is_hidden), "");
        world.write_message(happening);
    }
}

fn visibility_event(is_hidden: bool) -> HappeningKind {
    if is_hidden { HappeningKind::Hidden } else { HappeningKind::Shown }
}
