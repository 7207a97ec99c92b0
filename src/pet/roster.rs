//! Who the pets are. Each is an entity for as long as it has a record, and lives while it also
//! has a [`Species`]: that is, while it is not dismissed and its pack can be had.

use std::{collections::BTreeMap, sync::Arc};

use bevy::prelude::*;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{Activity, Bubble, Clock, Cued, Facts, Journal, Mind, PetSystems, Voice};
use crate::{
    pack::{Cue, Facing, Pack, PackKey, Shelved},
    store::{PetId, PetRecord, Place},
};

pub const MAX_PETS: usize = 500;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Shelf>()
        .add_systems(Update, match_pets_to_packs.in_set(PetSystems::Roster));
}

#[derive(Component, Debug)]
#[require(Journal)]
pub struct Pet {
    pub id: PetId,
    /// Orders pets, oldest first.
    pub number: u32,
    pub pack: PackKey,
    pub given_name: Option<String>,
    pub size_percent: u32,
    /// This pet alone, where [`Household::is_hidden`] is for all.
    pub is_hidden: bool,
    /// It was told to stay where it is.
    pub stays: bool,
}

impl Pet {
    /// Times its pack's usual size.
    pub fn scale(&self) -> f32 {
        self.size_percent as f32 / 100.0
    }

    pub fn name<'a>(&'a self, pack: &'a Pack) -> &'a str {
        self.given_name.as_deref().unwrap_or(&pack.name)
    }
}

/// It was removed. Its record waits for its pack to be added again.
#[derive(Component)]
pub struct Dismissed;

/// The pack that a living pet is drawn from.
#[derive(Component, Deref)]
#[require(Voice, Facts, Mind)]
pub struct Species(pub Arc<Pack>);

/// Where it last was in each world.
#[derive(Component, Deref, DerefMut)]
pub struct Places(BTreeMap<String, Place>);

/// A pet's own randomness, so that what one pet draws does not change what another does.
#[derive(Component, Deref, DerefMut)]
pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub fn facing(&mut self) -> Facing {
        if self.random() { Facing::Left } else { Facing::Right }
    }
}

/// What belongs to all the pets together.
#[derive(Resource)]
pub struct Household {
    pub is_hidden: bool,
    pub coins: u64,
    pub dice: Xoshiro256PlusPlus,
    next_number: u32,
}

impl Household {
    pub fn new(is_hidden: bool, coins: u64, seed: u64) -> Self {
        Self { is_hidden, coins, dice: Xoshiro256PlusPlus::seed_from_u64(seed), next_number: 0 }
    }
}

/// The packs in use.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct Shelf(BTreeMap<PackKey, Shelved>);

pub fn spawn_pet(world: &mut World, record: PetRecord) -> Entity {
    let mut household = world.resource_mut::<Household>();
    household.next_number += 1;
    let number = household.next_number;
    let dice = Dice(Xoshiro256PlusPlus::from_rng(&mut household.dice));
    let PetRecord { id, pack, name, size_percent, dismissed, hidden, stays, care, upkeep, places } =
        record;
    let size_percent =
        size_percent.clamp(*PetRecord::SIZE_PERCENT.start(), *PetRecord::SIZE_PERCENT.end());
    let label = Name::new(id.clone());
    let pet = Pet { id, number, pack, given_name: name, size_percent, is_hidden: hidden, stays };
    let mut entity = world.spawn((label, pet, care, upkeep, Places(places), dice));
    if dismissed {
        entity.insert(Dismissed);
    }
    entity.id()
}

fn match_pets_to_packs(
    mut commands: Commands,
    mut pets: Query<(
        Entity,
        Ref<Pet>,
        Has<Dismissed>,
        &mut Dice,
        Option<(&mut Species, &mut Activity)>,
    )>,
    shelf: Res<Shelf>,
    clock: Res<Clock>,
    mut cues: MessageWriter<Cued>,
) {
    for (entity, pet, is_dismissed, mut dice, life) in &mut pets {
        let is_settled =
            life.is_some() && !is_dismissed && !shelf.is_changed() && !pet.is_changed();
        if is_settled {
            continue;
        }
        let pack = shelf.get(&pet.pack).and_then(|it| it.pack.as_ref()).filter(|_| !is_dismissed);
        match (pack, life) {
            (Some(pack), None) => {
                let activity = Activity::on_arrival(pack, &mut dice, &clock);
                commands.entity(entity).insert((Species(pack.clone()), activity));
            }
            (Some(pack), Some((mut species, mut activity))) if !Arc::ptr_eq(pack, &species) => {
                // New comments, or a broken edit, leave the art as it was.
                if !Arc::ptr_eq(&pack.default_clip, &species.default_clip) {
                    activity.carry_over_to(pack, &clock);
                    cues.write(Cued::new(entity, Cue::Reloaded));
                }
                species.0 = pack.clone();
            }
            (None, Some(_)) => {
                commands.entity(entity).remove_with_requires::<(Species, Activity, Bubble)>();
            }
            _ => {}
        }
    }
}
