//! Finds the pets that a user names.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    base::{
        error::{Error, Result, failure},
        text,
    },
    pack::PackKey,
    pet::{CurrentPack, Dismissed, Pet, PetId, PieceState},
};

type Standing = (Entity, Option<&'static CurrentPack>, Has<Dismissed>, Has<PieceState>);

#[derive(SystemParam)]
pub struct PetLookup<'w, 's>(Query<'w, 's, (&'static Pet, Standing)>);

/// For a handler that also changes a [`Pet`], which [`PetLookup`] would keep it from.
#[derive(SystemParam)]
pub struct PetsMut<'w, 's>(Query<'w, 's, (&'static mut Pet, Standing)>);

impl PetsMut<'_, '_> {
    pub fn lookup(&self) -> PetLookup<'_, '_> {
        PetLookup(self.0.as_readonly())
    }

    pub fn get_mut(&mut self, entity: Entity) -> Result<Mut<'_, Pet>> {
        self.0.get_mut(entity).map(|(pet, _)| pet).map_err(gone)
    }
}

pub fn gone(_: impl Sized) -> Error {
    failure!(NotFound, "the pet has just left; see `perch status`")
}

pub struct ListedPet {
    pub entity: Entity,
    pub id: PetId,
    pub pack: PackKey,
    pub is_living: bool,
    pub is_dismissed: bool,
    pub is_piece: bool,
    /// What else it answers to: its own name, and then its pack's.
    names: Vec<String>,
}

impl PetLookup<'_, '_> {
    /// Every pet that has a record, oldest first.
    pub fn all(&self) -> Vec<ListedPet> {
        let pets = self.0.iter().sort_by_key::<&Pet, _>(|pet| pet.number);
        pets.map(|(pet, (entity, pack, is_dismissed, is_piece))| {
            let pack_names = pack.into_iter().flat_map(|it| [it.name.clone(), it.id.to_string()]);
            ListedPet {
                entity,
                id: pet.id.clone(),
                pack: pet.pack.clone(),
                is_living: pack.is_some(),
                is_dismissed,
                is_piece,
                names: pet.given_name.iter().cloned().chain(pack_names).collect(),
            }
        })
        .collect()
    }

    /// The pet with this id, or else the oldest with this name, among those that `counts`.
    pub fn named(&self, name: &str, counts: impl Fn(&ListedPet) -> bool) -> Result<ListedPet> {
        Ok(self.all_named(name, counts)?.swap_remove(0))
    }

    /// All that answer to the name, the best claim and then the oldest first. There is at least one.
    pub fn all_named(
        &self,
        name: &str,
        counts: impl Fn(&ListedPet) -> bool,
    ) -> Result<Vec<ListedPet>> {
        let mut pets: Vec<ListedPet> = self.all().into_iter().filter(counts).collect();
        let wanted = text::fold(name.trim());
        let rank = |pet: &ListedPet| {
            std::iter::once(&pet.id).chain(&pet.names).position(|it| text::fold(it) == wanted)
        };
        let Some(best) = pets.iter().filter_map(rank).min() else {
            let remedy = text::suggest(name, pets.iter().map(|pet| pet.id.as_str()));
            let name = text::one_line(name, 60);
            return Err(failure!(NotFound, "there is no pet \"{name}\" here; {remedy}"));
        };
        // An id is one pet's alone. A name is as much a pet's that has it from its pack.
        pets.retain(|pet| rank(pet).is_some_and(|it| (it == 0) == (best == 0)));
        pets.sort_by_key(rank);
        Ok(pets)
    }

    pub fn living_if_named(&self, name: Option<String>) -> Result<Option<Entity>> {
        name.map(|name| Ok(self.named(&name, |pet| pet.is_living)?.entity)).transpose()
    }

    /// The living pet that is named, or else the first.
    pub fn living(&self, name: Option<String>) -> Result<Entity> {
        let first = self.living_or_all(name)?.first().copied();
        first.ok_or_else(|| failure!(NotFound, "there are no pets; add one with `perch add cat`"))
    }

    /// The living pet or piece that is named, or else all the pets.
    pub fn living_or_all(&self, name: Option<String>) -> Result<Vec<Entity>> {
        let all = || self.all().into_iter().filter(|pet| pet.is_living && !pet.is_piece);
        Ok(self
            .living_if_named(name)?
            .map_or_else(|| all().map(|it| it.entity).collect(), |it| vec![it]))
    }

    /// Of a living pet or piece.
    pub fn get(&self, entity: Entity) -> Result<(&Pet, &CurrentPack)> {
        let (pet, (_, pack, ..)) = self.0.get(entity).map_err(gone)?;
        Ok((pet, pack.ok_or_else(|| gone(entity))?))
    }

    pub fn is_piece(&self, entity: Entity) -> bool {
        self.0.get(entity).is_ok_and(|(_, (.., is_piece))| is_piece)
    }
}
