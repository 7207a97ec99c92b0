//! Commands that change who is here: add, model, remove and forget.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    lookup::{ListedPet, PetLookup},
    preferences::SettingsMut,
    visibility::ALL_HIDDEN,
};
use crate::{
    base::{
        error::{Error, ErrorKind, Result, failure},
        language::t,
        text,
    },
    pack::{ActivePack, PackKey},
    pet::{
        Acquaintance, ActivePacks, Dismissed, MAX_PETS, PetId, Place, Places, Relocate, WorldName,
        prelude::*,
    },
    props::PieceState,
    protocol::Reply,
    save::{PetRecord, spawn_pet},
};

pub struct NewPets {
    pub key: PackKey,
    pub active_pack: ActivePack,
    pub count: usize,
    pub at: Option<Vec2>,
}

/// All that bringing out pets or pieces changes.
#[derive(SystemParam)]
pub struct Arrivals<'w, 's> {
    pub(super) commands: Commands<'w, 's>,
    pub(super) records: Query<'w, 's, (&'static mut Preferences, &'static mut Places)>,
    pub(super) pieces: Query<'w, 's, &'static PieceState>,
    active_packs: ResMut<'w, ActivePacks>,
    pub(super) household: ResMut<'w, Household>,
    pub(super) world_name: Res<'w, WorldName>,
    pub(super) settings: SettingsMut<'w>,
}

pub fn add_pets(In(wish): In<NewPets>, pets: PetLookup, mut arrivals: Arrivals) -> Result<Reply> {
    arrivals.add(wish, &pets.all()).map(|(_, reply)| reply)
}

impl Arrivals<'_, '_> {
    pub(super) fn add(
        &mut self,
        wish: NewPets,
        known: &[ListedPet],
    ) -> Result<(Vec<Entity>, Reply)> {
        let NewPets { key, active_pack, count, at } = wish;
        let missing = || failure!(NotFound, t!("command-pack-gone", pack = key));
        let pack = active_pack.pack.clone().ok_or_else(missing)?;

        if pack.room.is_some() {
            return Err(failure!(
                Invalid,
                t!("command-is-a-room", name = pack.shown_name(), id = pack.id)
            ));
        }
        let present = known.iter().filter(|pet| !pet.is_dismissed && !pet.is_furniture()).count();
        if pack.is_scene() && count != 1 {
            let name = pack.shown_name();
            return Err(failure!(Invalid, t!("command-is-a-scene", name)));
        }
        if count == 0 || present + count.max(pack.members.len()) > MAX_PETS {
            let kind = if count == 0 { ErrorKind::Invalid } else { ErrorKind::Limit };
            let message = t!(
                "command-too-many-pets",
                count,
                present_count = present,
                limit_count = MAX_PETS,
                most = MAX_PETS.saturating_sub(present).max(1)
            );
            return Err(Error { kind, message });
        }
        if at.is_some_and(|at| !at.is_finite()) {
            return Err(failure!(Invalid, t!("command-bad-place")));
        }
        let trouble = active_pack.trouble.as_ref();
        let note = trouble
            .map(|why| t!("command-last-good-version", cause = why))
            .or_else(|| self.household.is_hidden.then(|| ALL_HIDDEN.to_string()));
        self.active_packs.insert(key.clone(), active_pack);
        let arrived = if pack.is_scene() {
            self.put_out(&key, &pack, at, known)
        } else {
            self.bring_out(&key, &pack, (count, at), known)
        };
        let is_new_here = !pack.is_scene() && known.iter().all(|pet| pet.pack != key);
        let adopted = is_new_here.then(|| self.settings.adopt(&pack)).flatten();
        let note = note
            .into_iter()
            .chain(adopted)
            .reduce(|one, other| t!("command-two-notes", one, other));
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
    ) -> Vec<(Entity, PetId)> {
        let place = at.map(|at| Place::at(at, Facing::Right));
        let is_returning = |it: &&ListedPet| {
            it.is_dismissed
                && it.member.is_none()
                && it.is_pet == pack.toy.is_none()
                && it.pack == *key
        };
        let returning = Vec::from_iter(known.iter().filter(is_returning).take(count));
        let mut arrived = Vec::new();
        for pet in &returning {
            if let Ok((_, mut places)) = self.records.get_mut(pet.entity) {
                places.remove(**self.world_name);
            }
            arrived.push(self.bring_back(pet, place.clone(), pack));
        }
        let ids = (1_u32..).map(|number| format!("{}-{number}", pack.id));
        for id in ids.filter(|id| known.iter().all(|it| it.id != *id)).take(count - arrived.len()) {
            arrived.push(self.spawn(
                PetRecord { toy: pack.toy.is_some(), ..PetRecord::new(id, key.clone()) },
                place.clone(),
                pack,
            ));
        }
        if let Some(&(entity, _)) = arrived.first()
            && pack.toy.is_none()
            && known.iter().any(|it| !it.is_dismissed)
        {
            let name =
                returning.first().map_or_else(|| pack.shown_name(), |it| it.shown_name(pack));
            let about_pet = Some(Acquaintance { entity, name, pack: pack.id.clone() });
            self.commands.write_message(Remark { about_pet, ..Remark::on(Topic::Joined) });
        }
        arrived
    }

    pub(super) fn spawn(
        &mut self,
        mut record: PetRecord,
        place: Option<Place>,
        pack: &Pack,
    ) -> (Entity, PetId) {
        record.places.extend(place.map(|place| (self.world_name.to_string(), place)));
        let id = record.id.clone();
        self.commands.write_message(PetEvent::new(&id, PetEventKind::Added, pack.id.as_str()));
        (spawn_pet(&mut self.commands, &mut self.household, record), id)
    }

    pub(super) fn bring_back(
        &mut self,
        known: &ListedPet,
        place: Option<Place>,
        pack: &Pack,
    ) -> (Entity, PetId) {
        let (pet, to) = (known.entity, place.as_ref().map(|it| Vec2::new(it.x, it.y)));
        if let Ok((mut preferences, mut places)) = self.records.get_mut(pet) {
            preferences.is_hidden = false;
            places.extend(place.map(|place| (self.world_name.to_string(), place)));
        }
        self.commands.entity(pet).remove::<Dismissed>();
        if known.is_dismissed || known.current_pack.is_none() {
            let added = PetEvent::new(&known.id, PetEventKind::Added, pack.id.as_str());
            self.commands.write_message(added);
        } else if to.is_some() {
            self.commands.write_message(Relocate { pet, to, is_held: false });
        }
        (pet, known.id.clone())
    }
}

/// Gives a pet another pack. It stays who it is, where it is and doing what it was.
pub fn switch_pack(
    In((name, key, active_pack)): In<(Option<String>, PackKey, ActivePack)>,
    mut commands: Commands,
    pets: PetLookup,
    mut active_packs: ResMut<ActivePacks>,
) -> Result<Reply> {
    let pet = pets.living(name)?;
    if !pets.is_pet(pet)
        || active_pack.pack.as_ref().is_some_and(|it| it.is_scene() || it.toy.is_some())
    {
        return Err(failure!(Invalid, t!("command-only-pets-change-packs")));
    }
    active_packs.insert(key.clone(), active_pack);
    let (old_name, new_name) =
        (pets.get(pet)?.1.name.clone(), active_packs.pack(&key).map(|it| it.name.clone()));
    commands.entity(pet).entry::<Identity>().and_modify(move |mut identity| {
        let old = std::mem::replace(&mut identity.pack, key.clone());
        identity.original_pack =
            identity.original_pack.take().or(Some(old)).filter(|it| *it != key);
        let name = identity.given_name.take().unwrap_or(old_name);
        identity.given_name = Some(name).filter(|it| Some(it) != new_name.as_ref());
    });
    Ok(Reply::done())
}

pub fn remove(
    In((name, all)): In<(Option<String>, bool)>,
    mut commands: Commands,
    pets: PetLookup,
    active_packs: Res<ActivePacks>,
) -> Result<Reply> {
    let present = || pets.all().into_iter().filter(|pet| !pet.is_dismissed && !pet.is_furniture());
    let leaving = match (name, all) {
        (None, true) => present().collect(),
        (Some(name), false) => match pets.named(&name, |pet| !pet.is_dismissed) {
            Ok(pet) if pet.is_furniture() => {
                return Err(failure!(Invalid, t!("command-part-of-room", piece = pet.id)));
            }
            Ok(pet) => vec![pet],
            Err(error) => {
                let id = text::fold(name.trim());
                let is_the_scene = |key: &PackKey| {
                    key.to_string() == name
                        || active_packs.pack(key).is_some_and(|it| it.id.as_str() == id)
                };
                let pieces = present().filter(|it| it.member.is_some() && is_the_scene(&it.pack));
                Some(Vec::from_iter(pieces)).filter(|it| !it.is_empty()).ok_or(error)?
            }
        },
        _ => return Err(failure!(Invalid, t!("command-remove-whom"))),
    };
    let living = pets.living_or_all(None)?;
    for pet in &leaving {
        announce_leaving(pet, &living, &mut commands);
        commands.entity(pet.entity).insert(Dismissed);
    }
    Ok(Reply { pets: leaving.into_iter().map(|pet| pet.id.clone()).collect(), ..Reply::done() })
}

pub fn forget(In(name): In<String>, mut commands: Commands, pets: PetLookup) -> Result<Reply> {
    let mut named = pets.all_named(&name, |_| true)?;
    // Two records of an edited save may share an id, and then nothing tells them apart.
    if named.iter().any(|pet| pet.id != named[0].id) {
        let ids = text::shorten(
            &Vec::from_iter(named.iter().map(|pet| &*pet.id)).join(&t!("list-separator")),
            400,
        );
        let name = text::one_line(&name, 60);
        return Err(failure!(Ambiguous, t!("command-several-pets", name, ids)));
    }
    let pet = named.swap_remove(0);
    if !pet.is_dismissed {
        announce_leaving(&pet, &pets.living_or_all(None)?, &mut commands);
    }
    commands.entity(pet.entity).despawn();
    Ok(Reply { pets: vec![pet.id.clone()], ..Reply::done() })
}

fn announce_leaving(pet: &ListedPet, living: &[Entity], commands: &mut Commands) {
    commands.write_message(PetEvent::new(&pet.id, PetEventKind::Removed, ""));
    if let Some(pack) = pet.current_pack.filter(|_| pet.is_living_pet()) {
        let about_pet = Some(Acquaintance::new(pet.entity, pet, pack));
        commands.write_message(Remark { about_pet, ..Remark::on(Topic::Left) });
        if let Some(&friend) = living.iter().find(|it| **it != pet.entity) {
            commands.write_message(Cued::new(friend, Cue::Parting));
        }
    }
}
