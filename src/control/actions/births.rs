//! Adds the pets that others' acts have made, as far as the user allows.

use bevy::prelude::*;

use super::{NewPets, PetLookup, SharedPackLoader, household::Arrivals};
use crate::{
    control::Mailbox,
    pack::{ActivePack, PackKey},
    pet::{ActivePacks, Born, Newborn, prelude::*},
};

pub fn deliver_newborns(
    mut commands: Commands,
    mut births: MessageReader<Born>,
    parents: Query<&Identity>,
    (active_packs, mailbox): (Res<ActivePacks>, Res<Mailbox>),
    loader: Option<Res<SharedPackLoader>>,
) {
    for born in births.read().cloned() {
        let Ok(parent) = parents.get(born.parent) else { continue };
        let key = born.birth.pack.clone().map_or(parent.pack.clone(), PackKey::Id);
        if let Some(active_pack) = active_packs.get(&key).cloned() {
            // One at a time, so that each counts those before it.
            commands.run_system_cached_with(deliver, (born, key, active_pack));
        } else if let Some(loader) = &loader {
            let mailbox = mailbox.clone();
            loader.fetch(key.to_string(), move |fetched| match fetched {
                Ok((key, pack)) => {
                    mailbox
                        .post(|world| _ = world.run_system_cached_with(deliver, (born, key, pack)));
                }
                Err(error) => debug!("a pet could not be born: {error}"),
            });
        }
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
