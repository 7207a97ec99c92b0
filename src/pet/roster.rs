//! Who the pets are. Each is an entity for as long as it has a record, and lives while it also
//! has a [`Species`]: that is, while it is not dismissed and its pack can be had.

use std::{collections::BTreeMap, sync::Arc};

use bevy::prelude::*;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{Activity, Bubble, Clock, Cued, Facts, Journal, Mind, PetSystems, Voice};
use crate::{
    pack::{Cue, Facing, Pack, PackKey, Shelved},
    store::{PetId, PetRecord, Place, Repertoire},
};

pub const MAX_PETS: usize = 500;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Shelf>()
        .add_message::<SaveNow>()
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
    /// It is in focus mode.
    pub is_focused: bool,
    /// Whether focus mode shows the speed of typing. Without a choice, its pack decides.
    pub key_speed: Option<bool>,
}

impl Pet {
    pub fn must_stay(&self) -> bool {
        self.stays || self.is_focused
    }

    pub fn shows_key_speed(&self, pack: &Pack) -> bool {
        self.key_speed.unwrap_or(pack.key_speed.is_enabled)
    }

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

/// The pack that a living pet is drawn from, with the poses that it has been given.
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

/// Something happened that must not happen again after a crash.
#[derive(Message)]
pub struct SaveNow;

/// The packs in use.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct Shelf(BTreeMap<PackKey, Shelved>);

pub fn spawn_pet(world: &mut World, record: PetRecord) -> Entity {
    let mut household = world.resource_mut::<Household>();
    household.next_number += 1;
    let number = household.next_number;
    let dice = Dice(Xoshiro256PlusPlus::from_rng(&mut household.dice));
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
        upkeep,
        poses,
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
    let mut entity = world.spawn((label, pet, care, upkeep, poses, Places(places), dice));
    if dismissed {
        entity.insert(Dismissed);
    }
    entity.id()
}

fn match_pets_to_packs(
    mut commands: Commands,
    mut pets: Query<(
        Entity,
        (Ref<Pet>, Ref<Repertoire>),
        Has<Dismissed>,
        &mut Dice,
        Option<(&mut Species, &mut Activity)>,
    )>,
    shelf: Res<Shelf>,
    clock: Res<Clock>,
    mut cues: MessageWriter<Cued>,
) {
    for (entity, (pet, repertoire), is_dismissed, mut dice, life) in &mut pets {
        let is_settled = life.is_some()
            && !is_dismissed
            && !shelf.is_changed()
            && !pet.is_changed()
            && !repertoire.is_changed();
        if is_settled {
            continue;
        }
        let pack = shelf.get(&pet.pack).and_then(|it| it.pack.as_ref()).filter(|_| !is_dismissed);
        let pack = pack.map(|pack| with_borrowed_poses(pack, &repertoire, &shelf));
        match (&pack, life) {
            (Some(pack), None) => {
                let activity = Activity::on_arrival(pack, &mut dice, &clock);
                commands.entity(entity).insert((Species(pack.clone()), activity));
            }
            (Some(pack), Some((mut species, mut activity))) if !Arc::ptr_eq(pack, &species) => {
                // New comments, or a broken edit, leave the art as it was.
                if !Arc::ptr_eq(&pack.default_clip, &species.default_clip) {
                    activity.carry_over_to(pack, &clock);
                    cues.write(Cued::new(entity, Cue::Reloaded));
                } else if species
                    .poses
                    .iter()
                    .any(|it| it.lent_by.is_some() && Arc::ptr_eq(&it.state, &activity.state))
                {
                    activity.carry_over_to(pack, &clock);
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

fn with_borrowed_poses(own: &Arc<Pack>, repertoire: &Repertoire, shelf: &Shelf) -> Arc<Pack> {
    let mut pack = own.clone();
    for key in repertoire.lenders() {
        if let Some(lender) = shelf.get(key).and_then(|shelved| shelved.pack.as_ref()) {
            Arc::make_mut(&mut pack).borrow_pose(key, lender);
        }
    }
    pack
}
