//! Adds the pets and effects that others' acts have made, as far as the user allows, and carries out their fates.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    NewPets, PetLookup, SharedPackLoader,
    household::{self, Arrivals},
    lookup::ListedPet,
};
use crate::{
    base::error::Result,
    control::Mailbox,
    pack::{ActivePack, Fate, PackKey},
    pet::{
        ActivePacks, Born, Dismissed, Fated, Newborn, Place, Places, PoseChoices, Relocate,
        Transient, UserPalette, WorldName, prelude::*,
    },
    protocol::Reply,
    space::{Body, Drawing},
};

const MAX_TRANSIENTS: usize = 24;
const LONGEST_TRANSIENT: Duration = Duration::from_secs(120);
/// An effect has this long to take up the state that it was born into.
const SETTLING: Duration = Duration::from_millis(100);

#[derive(SystemParam)]
pub struct Packs<'w, 's> {
    commands: Commands<'w, 's>,
    active: Res<'w, ActivePacks>,
    mailbox: Res<'w, Mailbox>,
    loader: Option<Res<'w, SharedPackLoader>>,
}

impl Packs<'_, '_> {
    /// Calls `then` once the pack has loaded. Calls come one at a time, so each sees those before it.
    fn with(
        &mut self,
        key: PackKey,
        then: impl FnOnce(&mut World, PackKey, ActivePack) + Send + 'static,
    ) {
        if let Some(pack) = self.active.get(&key).cloned() {
            self.commands.queue(|world: &mut World| then(world, key, pack));
        } else if let Some(loader) = &self.loader {
            let mailbox = self.mailbox.clone();
            loader.fetch(key.to_string(), move |fetched| match fetched {
                Ok((key, pack)) => _ = mailbox.post(|world| then(world, key, pack)),
                Err(error) => debug!("an act needs a pack that cannot be had: {error}"),
            });
        }
    }
}

pub fn deliver_newborns(
    mut births: MessageReader<Born>,
    parents: Query<&Identity>,
    mut packs: Packs,
) {
    for born in births.read().cloned() {
        let Ok(parent) = parents.get(born.parent) else { continue };
        let key = born.birth.pack.clone().map_or(parent.pack.clone(), PackKey::Id);
        packs.with(key, |world, key, pack| match born.birth.is_transient {
            true => _ = world.run_system_cached_with(spawn_transients, (born, key, pack)),
            false => _ = world.run_system_cached_with(deliver, (born, key, pack)),
        });
    }
}

fn deliver(
    In((born, key, active_pack)): In<(Born, PackKey, ActivePack)>,
    (pets, mut arrivals): (PetLookup, Arrivals),
    newborns: Query<(), With<Newborn>>,
    clock: Res<Clock>,
) {
    let known = pets.all();
    // One that was born in this update does not live until the next.
    let present = known.iter().filter(|it| it.is_living_pet() || newborns.contains(it.entity));
    let room = (arrivals.settings.current.breed_up_to as usize).saturating_sub(present.count());
    let size_percent = arrivals.records.get(born.parent).map_or(100, |it| it.0.size_percent);
    let wish = NewPets { key, active_pack, count: born.birth.count.min(room), at: Some(born.at) };
    let Ok((entities, _)) = arrivals.add(wish, &known) else { return };
    for entity in entities {
        let mut pet = arrivals.commands.entity(entity);
        pet.entry::<Preferences>().and_modify(move |mut it| it.size_percent = size_percent);
        pet.insert(Newborn { state: born.birth.state.clone(), facing: born.facing });
    }
    arrivals.commands.write_message(SaveNow);
    clock.wake_now();
}

fn spawn_transients(
    In((born, key, active_pack)): In<(Born, PackKey, ActivePack)>,
    mut commands: Commands,
    parents: Query<(&Identity, &Preferences, &UserPalette)>,
    transients: Query<(), With<Transient>>,
    (mut active_packs, mut household): (ResMut<ActivePacks>, ResMut<Household>),
    (world_name, clock): (Res<WorldName>, Res<Clock>),
) {
    let Ok((parent, preferences, palette)) = parents.get(born.parent) else { return };
    if !active_packs.contains_key(&key) {
        active_packs.insert(key.clone(), active_pack);
    }
    for _ in 0..born.birth.count.min(MAX_TRANSIENTS.saturating_sub(transients.count())) {
        let (number, rng) = household.enrol();
        let (id, place) = (format!("effect-{number}"), Place::at(born.at, born.facing));
        commands.spawn((
            Name::new(id.clone()),
            Identity {
                number,
                id,
                pack: key.clone(),
                member: None,
                given_name: None,
                original_pack: None,
            },
            Preferences { stays: false, is_focused: false, ..*preferences },
            if key == parent.pack { palette.clone() } else { UserPalette::default() },
            (PoseChoices::default(), Places([(world_name.to_string(), place)].into()), rng),
            Drawing { takes_clicks: false, ..default() },
            Newborn { state: born.birth.state.clone(), facing: born.facing },
            Transient { born: clock.now() },
        ));
    }
    clock.wake_now();
}

/// An effect lasts only while it acts.
pub fn end_transients(
    mut commands: Commands,
    transients: Query<(Entity, &Transient, Option<&Activity>)>,
    clock: Res<Clock>,
) {
    for (entity, Transient { born }, activity) in &transients {
        let is_acting = activity.is_some_and(|it| it.act().is_some());
        if clock.is_due(*born + if is_acting { LONGEST_TRANSIENT } else { SETTLING }) {
            commands.entity(entity).try_despawn();
        }
    }
}

pub fn meet_fates(mut fates: MessageReader<Fated>, mut packs: Packs) {
    for Fated { pet, fate } in fates.read().cloned() {
        match fate {
            Fate::Vanish => packs.commands.run_system_cached_with(vanish, pet),
            Fate::Become { pack, state } => {
                packs.with(PackKey::Id(pack), move |world, key, pack| {
                    let id = world.get::<Identity>(pet).map(|it| it.id.clone());
                    let facing = world.get::<Body>(pet).map(|it| it.facing).unwrap_or_default();
                    let switch = |id| {
                        world.run_system_cached_with::<_, Result<Reply>, _, _>(
                            household::switch_pack,
                            (Some(id), key, pack),
                        )
                    };
                    if matches!(id.map(switch), Some(Ok(Ok(_)))) {
                        world.entity_mut(pet).insert(Newborn { state, facing });
                        world.write_message(SaveNow);
                        world.resource::<Clock>().wake_now();
                    }
                })
            }
        }
    }
}

/// A pack cannot take the user's pet away: the oldest of its kind comes straight back.
fn vanish(
    In(entity): In<Entity>,
    mut commands: Commands,
    (pets, transients): (PetLookup, Query<(), With<Transient>>),
    clock: Res<Clock>,
) {
    let known = pets.all();
    let pet = known.iter().find(|it| it.entity == entity);
    let has_elder = |pet: &&ListedPet| {
        known.iter().any(|it| it.is_living_pet() && it.pack == pet.pack && it.number < pet.number)
    };
    if transients.contains(entity) {
        commands.entity(entity).try_despawn();
    } else if let Some(pet) = pet.filter(has_elder) {
        commands.write_message(PetEvent::new(&pet.id, PetEventKind::Removed, ""));
        commands.entity(entity).insert(Dismissed);
    } else {
        commands.write_message(Relocate { pet: entity, to: None, is_held: false });
    }
    clock.wake_now();
}
