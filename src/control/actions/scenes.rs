//! Puts scenes out, and keeps one piece for each of their members.

use std::collections::BTreeSet;

use bevy::prelude::*;

use super::lookup::{self, Listed};
use crate::{
    control::Reply,
    error::{Result, failure},
    pack::{Pack, PackId, PackKey},
    pet::{
        Clicked, Dismissed, Happening, HappeningKind, Pet, Places, Relocate, Shelf, Species,
        WorldName, spawn_pet,
    },
    room,
    store::{Part, PetId, PetRecord, Place},
    text,
};

/// Brings back the pieces that were put away. `at` is where the scene's bottom centre goes.
pub fn put_out(world: &mut World, key: &PackKey, scene: &Pack, at: Option<Vec2>) -> Vec<PetId> {
    let world_name = world.resource::<WorldName>().to_string();
    // A layout is in pixels, which mean nothing in the room.
    let at = at.filter(|_| world_name != room::NAME);
    let mut ids = Vec::new();
    for member in &scene.members {
        let entity = piece_for(world, key, scene, &member.id);
        let was_away = world.entity_mut(entity).take::<Dismissed>().is_some();
        lookup::change(world, entity, |pet: &mut Pet| pet.is_hidden = false);
        let spot = world.get::<Part>(entity).and_then(|part| part.spot_in(member));
        if let (Some(at), Some(spot), Some(piece)) = (at, spot, &member.piece) {
            let place = Place::at(at + spot, piece.facing);
            lookup::change(world, entity, |it: &mut Places| {
                _ = it.insert(world_name.clone(), place)
            });
            let is_living = world.get::<Species>(entity).is_some();
            let to = Some(at + spot);
            world.write_message_batch(is_living.then_some(Relocate {
                pet: entity,
                to,
                is_held: false,
            }));
        }
        let is_new = was_away || world.get::<Species>(entity).is_none();
        let Some(pet) = world.get::<Pet>(entity) else { continue };
        ids.push(pet.id.clone());
        let happening = Happening::new(pet, HappeningKind::Added, scene.id.as_str());
        world.write_message_batch(is_new.then_some(happening));
    }
    ids
}

/// The piece that plays a member, made if there is none.
fn piece_for(world: &mut World, key: &PackKey, scene: &Pack, member: &PackId) -> Entity {
    let mut pieces = world.query::<(Entity, &Pet, &Part)>();
    let known =
        pieces.iter(world).find(|(_, pet, part)| pet.pack == *key && part.member == *member);
    if let Some((entity, ..)) = known {
        return entity;
    }
    let taken = lookup::all(world);
    let numbered = (2_u32..).map(|number| format!("{}-{member}-{number}", scene.id));
    let mut ids =
        [member.to_string(), format!("{}-{member}", scene.id)].into_iter().chain(numbered);
    let id = ids.find(|id| taken.iter().all(|it| it.id != *id)).unwrap_or_default();
    let part = Some(Part::new(member.clone()));
    spawn_pet(world, PetRecord { part, stays: true, ..PetRecord::new(id, key.clone()) })
}

/// A member that an edit adds to a scene that is out appears at once.
pub fn complete_scenes(
    world: &mut World,
    pieces: &mut QueryState<&Pet, (With<Part>, Without<Dismissed>)>,
) {
    let keys: BTreeSet<PackKey> = pieces.iter(world).map(|pet| pet.pack.clone()).collect();
    for key in keys {
        let Some(scene) = world.resource::<Shelf>().pack(&key).cloned() else { continue };
        scene.members.iter().for_each(|member| _ = piece_for(world, &key, &scene, &member.id));
    }
}

/// The pieces that are out, of the scene with this id or path.
pub fn pieces_of(world: &mut World, scene: &str) -> Vec<Listed> {
    let mut pieces = lookup::all(world);
    let (wanted, shelf) = (text::fold(scene.trim()), world.resource::<Shelf>());
    let is_named = |key: &PackKey| {
        key.to_string() == scene || shelf.pack(key).is_some_and(|it| it.id.as_str() == wanted)
    };
    pieces.retain(|it| {
        it.is_piece
            && !it.is_dismissed
            && world.get::<Pet>(it.entity).is_some_and(|pet| is_named(&pet.pack))
    });
    pieces
}

pub fn click(world: &mut World, name: String) -> Result<Reply> {
    let entity = lookup::living(world, Some(name))?;
    if !world
        .get::<Species>(entity)
        .and_then(|it| it.piece.as_ref())
        .is_some_and(|it| it.is_interactive)
    {
        return Err(failure!(
            "that takes no clicks; name a prop, a hotspot or an interactive actor"
        ));
    }
    world.write_message(Clicked(entity));
    Ok(Reply::done())
}
