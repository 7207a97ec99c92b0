//! Adds the pets that others' acts have made, as far as the user allows.

use bevy::{ecs::message::MessageCursor, prelude::*};

use super::{add_pets, lookup};
use crate::{
    control::{Mailbox, PackKeeper},
    pack::{PackKey, Shelved},
    pet::{Born, Clock, Newborn, Pet, SaveNow, Shelf},
    store::Settings,
};

pub fn deliver_newborns(world: &mut World, mut heard: Local<MessageCursor<Born>>) {
    let births: Vec<Born> = heard.read(world.resource()).cloned().collect();
    for born in births {
        let Some(parent) = world.get::<Pet>(born.parent) else { continue };
        let key = born.birth.pack.clone().map_or(parent.pack.clone(), PackKey::Id);
        if let Some(shelved) = world.resource::<Shelf>().get(&key).cloned() {
            deliver(world, &born, &key, shelved);
        } else if let Some(keeper) = world.get_resource::<PackKeeper>() {
            let mailbox = world.resource::<Mailbox>().clone();
            keeper.fetch(key.to_string(), move |fetched| match fetched {
                Ok((key, shelved)) => {
                    _ = mailbox.post(move |world| deliver(world, &born, &key, shelved))
                }
                Err(error) => debug!("a pet could not be born: {error}"),
            });
        }
    }
}

fn deliver(world: &mut World, born: &Born, key: &PackKey, shelved: Shelved) {
    let present = lookup::all(world).iter().filter(|it| it.is_living && !it.is_piece).count();
    let room = (world.resource::<Settings>().breed_up_to as usize).saturating_sub(present);
    let Ok(reply) = add_pets(world, key, shelved, born.birth.count.min(room), Some(born.at)) else {
        return;
    };
    let size_percent = world.get::<Pet>(born.parent).map_or(100, |parent| parent.size_percent);
    for pet in lookup::all(world).into_iter().filter(|it| reply.pets.contains(&it.id)) {
        lookup::change(world, pet.entity, |pet: &mut Pet| pet.size_percent = size_percent);
        world
            .entity_mut(pet.entity)
            .insert(Newborn { state: born.birth.state.clone(), facing: born.facing });
    }
    world.write_message(SaveNow);
    world.resource::<Clock>().wake_now();
}
