//! Finds the pets that a user names.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    base::{
        error::{Error, Result, failure},
        text,
    },
    pet::{CurrentPack, Dismissed, Identity, Pet, Transient},
};

#[derive(SystemParam)]
pub struct PetLookup<'w, 's>(
    Query<
        'w,
        's,
        (Entity, &'static Identity, Option<&'static CurrentPack>, Has<Dismissed>, Has<Pet>),
        Without<Transient>,
    >,
);

pub fn gone(_: impl Sized) -> Error {
    failure!(NotFound, t!("command-pet-left"))
}

/// A pet, a toy or a piece that has a record.
#[derive(Clone, Copy, Deref)]
pub struct ListedPet<'a> {
    pub entity: Entity,
    #[deref]
    pub identity: &'a Identity,
    /// While it lives.
    pub current_pack: Option<&'a CurrentPack>,
    pub is_dismissed: bool,
    pub is_pet: bool,
}

impl ListedPet<'_> {
    pub fn is_living_pet(&self) -> bool {
        self.current_pack.is_some() && self.is_pet
    }

    pub fn is_furniture(&self) -> bool {
        self.current_pack.is_some_and(|it| it.furniture.is_some())
    }

    /// What it answers to: its id, its own name, and then its pack's, also as that is shown.
    fn names(&self) -> impl Iterator<Item = String> {
        let of_pack = self.current_pack.into_iter().flat_map(|it| [&it.name, it.id.as_str()]);
        let own = [self.id.as_str()].into_iter().chain(self.given_name.as_deref()).chain(of_pack);
        own.map(str::to_owned).chain(self.current_pack.map(|it| it.shown_name()))
    }
}

impl PetLookup<'_, '_> {
    /// Oldest first.
    pub fn all(&self) -> Vec<ListedPet<'_>> {
        let mut all = Vec::new();
        for (entity, identity, current_pack, is_dismissed, is_pet) in
            self.0.iter().sort::<&Identity>()
        {
            all.push(ListedPet { entity, identity, current_pack, is_dismissed, is_pet });
        }
        all
    }

    /// The pet with this id, or else the oldest with this name, among those that `counts`.
    pub fn named(&self, name: &str, counts: impl Fn(&ListedPet) -> bool) -> Result<ListedPet<'_>> {
        Ok(self.all_named(name, counts)?.swap_remove(0))
    }

    /// All that answer to the name, the best claim and then the oldest first. There is at least one.
    pub fn all_named(
        &self,
        name: &str,
        counts: impl Fn(&ListedPet) -> bool,
    ) -> Result<Vec<ListedPet<'_>>> {
        let mut pets: Vec<ListedPet> = self.all().into_iter().filter(counts).collect();
        let wanted = text::fold(name.trim());
        let rank = |pet: &ListedPet| pet.names().position(|it| text::fold(&it) == wanted);
        let Some(best) = pets.iter().filter_map(rank).min() else {
            let remedy = text::suggest(name, pets.iter().map(|pet| pet.id.as_str()));
            let name = text::one_line(name, 60);
            return Err(failure!(NotFound, t!("command-no-such-pet", name, remedy)));
        };
        // An id is one pet's alone. A name is as much a pet's that has it from its pack.
        pets.retain(|pet| rank(pet).is_some_and(|it| (it == 0) == (best == 0)));
        pets.sort_by_key(rank);
        Ok(pets)
    }

    pub fn living_if_named(&self, name: Option<String>) -> Result<Option<Entity>> {
        name.map(|name| Ok(self.named(&name, |it| it.current_pack.is_some())?.entity)).transpose()
    }

    /// The living pet that is named, or else the first.
    pub fn living(&self, name: Option<String>) -> Result<Entity> {
        let first = self.living_or_all(name)?.first().copied();
        first.ok_or_else(|| failure!(NotFound, t!("command-no-pets")))
    }

    /// The living pet or piece that is named, or else all the pets.
    pub fn living_or_all(&self, name: Option<String>) -> Result<Vec<Entity>> {
        let all = || self.all().into_iter().filter(ListedPet::is_living_pet);
        Ok(self
            .living_if_named(name)?
            .map_or_else(|| all().map(|it| it.entity).collect(), |it| vec![it]))
    }

    /// Of a living pet or piece.
    pub fn get(&self, entity: Entity) -> Result<(&Identity, &CurrentPack)> {
        let (_, pet, pack, ..) = self.0.get(entity).map_err(gone)?;
        Ok((pet, pack.ok_or_else(|| gone(entity))?))
    }

    pub fn is_pet(&self, entity: Entity) -> bool {
        self.0.get(entity).is_ok_and(|(.., is_pet)| is_pet)
    }

    /// The living pet or piece that is named, or else the first pet, for what no toy can do.
    pub fn living_actor(&self, name: Option<String>) -> Result<Entity> {
        let entity = self.living(name)?;
        match self.get(entity)? {
            (toy, pack) if pack.toy.is_some() => {
                Err(failure!(Invalid, t!("command-is-a-toy", toy = toy.id)))
            }
            _ => Ok(entity),
        }
    }

    pub fn is_piece(&self, entity: Entity) -> bool {
        self.0.get(entity).is_ok_and(|(_, identity, ..)| identity.member.is_some())
    }
}
