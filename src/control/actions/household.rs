//! Commands that change who is here: add, model, remove, forget, show and hide.

use bevy::prelude::*;

use super::{commit, lookup, preferences, scenes, visibility::ALL_HIDDEN};
use crate::{
    control::{Mailbox, Reply, Responder},
    error::{Result, failure},
    pack::{Cue, Facing, Keeper, PackKey, Shelved, Topic},
    pet::{
        Acquaintance, Cued, Dismissed, Happening, HappeningKind, Household, MAX_PETS, Pet, Places,
        Remark, Shelf, Species, WorldName, spawn_pet,
    },
    room::Viewer,
    store::{PetRecord, Place},
};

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
        if lookup::is_piece(world, pet) || shelved.pack.as_ref().is_some_and(|it| it.is_scene()) {
            return Err(failure!(
                "only a pet can change packs, and only to another pet; put a scene out with `perch add`"
            ));
        }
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
    let is_in_room = world.contains_resource::<Viewer>();
    keeper.fetch(pack, move |fetched| {
        let figure = fetched.iter().find_map(|(_, it)| it.pack.as_ref()?.body.figure.as_ref());
        figure.filter(|_| is_in_room).inspect(|figure| figure.rig.bake_ahead());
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
    if pack.is_scene() && count != 1 {
        return Err(failure!(
            "{} is a scene, which is put out once; leave the count out",
            pack.name
        ));
    }
    if count == 0 || present + count.max(pack.members.len()) > MAX_PETS {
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
    if pack.is_scene() {
        return Ok(Reply { pets: scenes::put_out(world, key, &pack, at), note, ..Reply::done() });
    }

    let is_of_this_pack = |entity| world.get::<Pet>(entity).is_some_and(|pet| pet.pack == *key);
    let is_new_here = known.iter().all(|pet| !is_of_this_pack(pet.entity));
    let returning =
        known.iter().filter(|pet| pet.is_dismissed && !pet.is_piece && is_of_this_pack(pet.entity));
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
        (Some(name), false) => match lookup::named(world, &name, |pet| !pet.is_dismissed) {
            Ok(pet) => vec![pet],
            Err(error) => {
                Some(scenes::pieces_of(world, &name)).filter(|it| !it.is_empty()).ok_or(error)?
            }
        },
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
    if about_pet.is_some() && !lookup::is_piece(world, entity) {
        world.write_message(Remark { about_pet, ..Remark::on(Topic::Left) });
        let friend = lookup::all(world)
            .into_iter()
            .find(|other| other.is_living && !other.is_piece && other.entity != entity);
        world.write_message_batch(friend.map(|friend| Cued::new(friend.entity, Cue::Parting)));
    }
}
