//! Commands that change who is here: add, model, remove and forget.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    lookup::{ListedPet, PetLookup, PetsMut, gone},
    preferences::SettingsMut,
    visibility::ALL_HIDDEN,
};
use crate::{
    base::{
        error::{Error, ErrorKind, Result, failure},
        text,
    },
    pack::{ActivePack, Cue, Facing, Pack, PackKey, Topic},
    pet::{
        Acquaintance, ActivePacks, Cued, Dismissed, Household, MAX_PETS, PetEvent, PetEventKind,
        PetId, PieceState, Place, Places, Remark, WorldName,
    },
    protocol::Reply,
    save::{PetRecord, spawn_pet},
};

pub struct NewPets {
    pub key: PackKey,
    pub active_pack: ActivePack,
    pub count: usize,
    pub at: Option<Vec2>,
}

/// All that bringing out pets or pieces works with.
#[derive(SystemParam)]
pub struct Arrivals<'w, 's> {
    pub(super) commands: Commands<'w, 's>,
    pub(super) pets: PetsMut<'w, 's>,
    pub(super) places: Query<'w, 's, &'static mut Places>,
    pub(super) pieces: Query<'w, 's, &'static PieceState>,
    pub(super) active_packs: ResMut<'w, ActivePacks>,
    pub(super) household: ResMut<'w, Household>,
    pub(super) world_name: Res<'w, WorldName>,
    pub(super) settings: SettingsMut<'w>,
}

pub fn add_pets(In(wish): In<NewPets>, mut arrivals: Arrivals) -> Result<Reply> {
    arrivals.add(wish).map(|(_, reply)| reply)
}

impl Arrivals<'_, '_> {
    pub(super) fn add(&mut self, wish: NewPets) -> Result<(Vec<Entity>, Reply)> {
        let NewPets { key, active_pack, count, at } = wish;
        let missing = || failure!(NotFound, "the pack {key} has gone; see `perch list`");
        let pack = active_pack.pack.clone().ok_or_else(missing)?;
        let known = self.pets.lookup().all();
        let present = known.iter().filter(|pet| !pet.is_dismissed).count();
        if pack.is_scene() && count != 1 {
            let name = &pack.name;
            return Err(failure!(
                Invalid,
                "{name} is a scene, which is put out once; leave the count out"
            ));
        }
        if count == 0 || present + count.max(pack.members.len()) > MAX_PETS {
            let kind = if count == 0 { ErrorKind::Invalid } else { ErrorKind::Limit };
            let message = format!(
                "cannot add {count} to the {present} here: the limit is {MAX_PETS} pets; use a count from 1 to {}",
                MAX_PETS.saturating_sub(present).max(1)
            );
            return Err(Error { kind, message });
        }
        if at.is_some_and(|at| !at.is_finite()) {
            return Err(failure!(
                Invalid,
                "the place is not a pair of numbers; give one such as 400,200"
            ));
        }
        let trouble = active_pack.trouble.as_ref();
        let note = trouble
            .map(|why| format!("the last good version runs, as a file is broken: {why}"))
            .or_else(|| self.household.is_hidden.then(|| ALL_HIDDEN.to_owned()));
        self.active_packs.insert(key.clone(), active_pack);
        let arrived = if pack.is_scene() {
            self.put_out(&key, &pack, at)?
        } else {
            self.bring_out(&key, &pack, (count, at), &known)?
        };
        let is_new_here = !pack.is_scene() && known.iter().all(|pet| pet.pack != key);
        let adopted = is_new_here.then(|| self.settings.adopt(&pack)).flatten();
        let note = note.into_iter().chain(adopted).reduce(|one, other| format!("{one}; {other}"));
        let (entities, pets) = arrived.into_iter().unzip();
        Ok((entities, Reply { pets, note, ..Reply::done() }))
    }

    /// Brings back this pack's dismissed pets, and then makes new ones.
    fn bring_out(
        &mut self,
        key: &PackKey,
        pack: &Pack,
        (count, at): (usize, Option<Vec2>),
        known: &[ListedPet],
    ) -> Result<Vec<(Entity, PetId)>> {
        let place = at.map(|at| (self.world_name.to_string(), Place::at(at, Facing::Right)));
        let (mut arrived, mut first_name) = (Vec::new(), None);
        let returning =
            known.iter().filter(|it| it.is_dismissed && !it.is_piece && it.pack == *key);
        for &ListedPet { entity, ref id, .. } in returning.take(count) {
            self.commands.entity(entity).remove::<Dismissed>();
            let mut pet = self.pets.get_mut(entity)?;
            pet.is_hidden = false;
            first_name.get_or_insert_with(|| pet.name(pack).to_owned());
            let mut places = self.places.get_mut(entity).map_err(gone)?;
            places.remove(&self.world_name.to_string());
            places.extend(place.clone());
            arrived.push((entity, id.clone()));
        }
        let ids = (1_u32..).map(|number| format!("{}-{number}", pack.id));
        for id in ids.filter(|id| known.iter().all(|it| it.id != *id)).take(count - arrived.len()) {
            let places = place.clone().into_iter().collect();
            let record = PetRecord { places, ..PetRecord::new(id.clone(), key.clone()) };
            arrived.push((spawn_pet(&mut self.commands, &mut self.household, record), id));
        }
        for (_, id) in &arrived {
            self.announce(id, pack);
        }
        if let Some(&(entity, _)) =
            arrived.first().filter(|_| known.iter().any(|it| !it.is_dismissed))
        {
            let name = first_name.unwrap_or_else(|| pack.name.clone());
            let about_pet = Some(Acquaintance { entity, name, pack: pack.id.clone() });
            self.commands.write_message(Remark { about_pet, ..Remark::on(Topic::Joined) });
        }
        Ok(arrived)
    }

    pub(super) fn announce(&mut self, id: &PetId, pack: &Pack) {
        let (pet, detail) = (Some(id.clone()), pack.id.to_string());
        self.commands.write_message(PetEvent { event: PetEventKind::Added, pet, detail });
    }
}

/// Gives a pet another pack. It stays who it is, where it is and doing what it was.
pub fn switch_pack(
    In((name, key, active_pack)): In<(Option<String>, PackKey, ActivePack)>,
    mut pets: PetsMut,
    mut active_packs: ResMut<ActivePacks>,
) -> Result<Reply> {
    let pet = pets.lookup().living(name)?;
    if pets.lookup().is_piece(pet) || active_pack.pack.as_ref().is_some_and(|it| it.is_scene()) {
        return Err(failure!(
            Invalid,
            "only a pet can change packs, and only to another pet; put a scene out with `perch add`"
        ));
    }
    active_packs.insert(key.clone(), active_pack);
    pets.get_mut(pet)?.pack = key;
    Ok(Reply::done())
}

pub fn remove(
    In((name, all)): In<(Option<String>, bool)>,
    mut commands: Commands,
    pets: PetLookup,
    active_packs: Res<ActivePacks>,
) -> Result<Reply> {
    let present = || pets.all().into_iter().filter(|pet| !pet.is_dismissed);
    let leaving = match (name, all) {
        (None, true) => present().collect(),
        (Some(name), false) => match pets.named(&name, |pet| !pet.is_dismissed) {
            Ok(pet) => vec![pet],
            Err(error) => {
                let id = text::fold(name.trim());
                let is_the_scene = |key: &PackKey| {
                    key.to_string() == name
                        || active_packs.pack(key).is_some_and(|it| it.id.as_str() == id)
                };
                let pieces = present().filter(|it| it.is_piece && is_the_scene(&it.pack));
                Some(Vec::from_iter(pieces)).filter(|it| !it.is_empty()).ok_or(error)?
            }
        },
        _ => return Err(failure!(Invalid, "name one pet to remove, or ask for all")),
    };
    let living = pets.living_or_all(None)?;
    for pet in &leaving {
        announce_leaving(pet, &pets, &living, &mut commands);
        commands.entity(pet.entity).insert(Dismissed);
    }
    Ok(Reply { pets: leaving.into_iter().map(|pet| pet.id).collect(), ..Reply::done() })
}

pub fn forget(In(name): In<String>, mut commands: Commands, pets: PetLookup) -> Result<Reply> {
    let mut named = pets.all_named(&name, |_| true)?;
    // Two records of an edited save may share an id, and then nothing tells them apart.
    if named.iter().any(|pet| pet.id != named[0].id) {
        let ids = text::shorten(&Vec::from_iter(named.iter().map(|pet| &*pet.id)).join(", "), 400);
        let name = text::one_line(&name, 60);
        return Err(failure!(
            Ambiguous,
            "several pets answer to \"{name}\"; name one by its id: {ids}"
        ));
    }
    let pet = named.swap_remove(0);
    if !pet.is_dismissed {
        announce_leaving(&pet, &pets, &pets.living_or_all(None)?, &mut commands);
    }
    commands.entity(pet.entity).despawn();
    Ok(Reply { pets: vec![pet.id], ..Reply::done() })
}

fn announce_leaving(
    leaving: &ListedPet,
    pets: &PetLookup,
    living: &[Entity],
    commands: &mut Commands,
) {
    let (entity, id) = (leaving.entity, Some(leaving.id.clone()));
    commands.write_message(PetEvent {
        event: PetEventKind::Removed,
        pet: id,
        detail: String::new(),
    });
    if let (Ok((pet, pack)), false) = (pets.get(entity), leaving.is_piece) {
        let about_pet = Some(Acquaintance::new(entity, pet, pack));
        commands.write_message(Remark { about_pet, ..Remark::on(Topic::Left) });
        if let Some(&friend) = living.iter().find(|it| **it != entity) {
            commands.write_message(Cued::new(friend, Cue::Parting));
        }
    }
}
