//! Makes an entity of a saved record.

use bevy::prelude::*;

use super::PetRecord;
use crate::pet::{Dismissed, Household, Pet, Places};

pub fn spawn_pet(commands: &mut Commands, household: &mut Household, record: PetRecord) -> Entity {
    let (number, rng) = household.enrol();
    let PetRecord {
        id,
        pack,
        name,
        size_percent,
        dismissed,
        hidden,
        stays,
        focus,
        key_speed,
        care,
        timers,
        poses,
        user_palette,
        part,
        places,
    } = record;
    let size_percent =
        size_percent.clamp(*PetRecord::SIZE_PERCENT.start(), *PetRecord::SIZE_PERCENT.end());
    let label = Name::new(id.clone());
    let pet = Pet {
        id,
        number,
        pack,
        given_name: name,
        size_percent,
        is_hidden: hidden,
        stays,
        is_focused: focus,
        key_speed,
    };
    let mut entity = commands.spawn((label, pet, poses, user_palette, Places(places), rng));
    match part {
        Some(part) => entity.insert(part),
        None => entity.insert((care, timers)),
    };
    if dismissed {
        entity.insert(Dismissed);
    }
    entity.id()
}
