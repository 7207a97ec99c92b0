//! Finds the pets that a user names.

use bevy::prelude::*;

use crate::{
    error::{Result, failure},
    pet::{Dismissed, Pet, Species},
    store::{Part, PetId},
    text,
};

pub struct Listed {
    pub entity: Entity,
    pub id: PetId,
    pub is_living: bool,
    pub is_dismissed: bool,
    pub is_piece: bool,
    /// What else it answers to: its own name, and then its pack's.
    names: Vec<String>,
}

/// Every pet that has a record, oldest first.
pub fn all(world: &mut World) -> Vec<Listed> {
    let mut pets = world.query::<(Entity, &Pet, Option<&Species>, Has<Dismissed>, Has<Part>)>();
    let pets = pets.iter(world).sort_by_key::<&Pet, _>(|pet| pet.number);
    pets.map(|(entity, pet, species, is_dismissed, is_piece)| {
        let pack_names =
            species.iter().flat_map(|it| [it.name.clone(), it.id.to_string()]).collect::<Vec<_>>();
        let names = pet.given_name.iter().cloned().chain(pack_names).collect();
        Listed {
            entity,
            id: pet.id.clone(),
            is_living: species.is_some(),
            is_dismissed,
            is_piece,
            names,
        }
    })
    .collect()
}

/// The pet with this id, or else the oldest with this name, among those that `counts`.
pub fn named(world: &mut World, name: &str, counts: impl Fn(&Listed) -> bool) -> Result<Listed> {
    let mut pets: Vec<Listed> = all(world).into_iter().filter(counts).collect();
    let wanted = text::fold(name.trim());
    let rank = |pet: &Listed| {
        std::iter::once(&pet.id).chain(&pet.names).position(|it| text::fold(it) == wanted)
    };
    match (0..pets.len()).filter_map(|index| Some((rank(&pets[index])?, index))).min() {
        Some((_, index)) => Ok(pets.swap_remove(index)),
        None => {
            let remedy = text::suggest(name, pets.iter().map(|pet| pet.id.as_str()));
            Err(failure!("there is no pet \"{}\" here; {remedy}", text::one_line(name, 60)))
        }
    }
}

/// The living pet that is named, or else the first.
pub fn living(world: &mut World, name: Option<String>) -> Result<Entity> {
    let first = living_or_all(world, name)?.first().copied();
    first.ok_or_else(|| failure!("there are no pets; add one with `perch add cat`"))
}

pub fn is_piece(world: &World, entity: Entity) -> bool {
    world.get::<Part>(entity).is_some()
}

/// The living pet or piece that is named, or else all the pets.
pub fn living_or_all(world: &mut World, name: Option<String>) -> Result<Vec<Entity>> {
    match name {
        Some(name) => Ok(vec![named(world, &name, |pet| pet.is_living)?.entity]),
        None => Ok(all(world)
            .iter()
            .filter(|pet| pet.is_living && !pet.is_piece)
            .map(|pet| pet.entity)
            .collect()),
    }
}

/// Changes one component of a pet that has been found.
pub fn change<C: Component<Mutability = bevy::ecs::component::Mutable>>(
    world: &mut World,
    pet: Entity,
    change: impl FnOnce(&mut C),
) {
    if let Some(mut component) = world.get_mut::<C>(pet) {
        change(&mut component);
    }
}
