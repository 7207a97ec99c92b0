//! Who the pets are. Each is an entity for as long as it has a record, and lives while it also
//! has a [`Species`]: that is, while it is not dismissed and its pack can be had.

use std::{collections::BTreeMap, sync::Arc};

use bevy::prelude::*;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{
    Activity, Amenities, Bedded, Bubble, Clock, Cued, Face, Facts, Journal, Mind, OnOffer, Outfit,
    PetSystems, Voice,
};
use crate::{
    pack::{Cue, Facing, Pack, PackKey, Shelved},
    store::{Dye, Part, PetId, PetRecord, Place, Repertoire},
};

pub const MAX_PETS: usize = 500;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Shelf>()
        .add_message::<SaveNow>()
        .add_systems(Update, match_pets_to_packs.in_set(PetSystems::Roster));
}

#[derive(Component, Debug)]
#[require(Journal, Outfit)]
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

/// The pack that a living pet is drawn from, as its [`Outfit`] shows it.
#[derive(Component, Deref)]
#[require(Voice, Facts, Mind, Face, Amenities)]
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

impl Shelf {
    pub fn pack(&self, key: &PackKey) -> Option<&Arc<Pack>> {
        self.get(key)?.pack.as_ref()
    }

    /// A pet's pack, or a piece's member of its scene.
    fn pack_for(&self, pet: &Pet, part: Option<&Part>) -> Option<&Arc<Pack>> {
        let pack = self.pack(&pet.pack)?;
        match part {
            Some(part) => pack.members.iter().find(|member| member.id == part.member),
            None => Some(pack).filter(|pack| !pack.is_scene()),
        }
    }
}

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
        dye,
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
    let mut entity = world.spawn((label, pet, poses, dye, Places(places), dice));
    match part {
        Some(part) => entity.insert(part),
        None => entity.insert((care, upkeep)),
    };
    if dismissed {
        entity.insert(Dismissed);
    }
    entity.id()
}

fn match_pets_to_packs(
    mut commands: Commands,
    mut pets: Query<(
        Entity,
        (Ref<Pet>, Ref<Repertoire>, Ref<Dye>, Option<&Part>),
        Has<Dismissed>,
        (&mut Outfit, &mut Dice),
        Option<(&mut Species, &mut Activity)>,
    )>,
    shelf: Res<Shelf>,
    clock: Res<Clock>,
    mut cues: MessageWriter<Cued>,
) {
    for (entity, (pet, repertoire, dye, part), is_dismissed, (mut outfit, mut dice), life) in
        &mut pets
    {
        let has_news = shelf.is_changed()
            || pet.is_changed()
            || repertoire.is_changed()
            || dye.is_changed()
            || outfit.is_changed();
        if life.is_some() && !is_dismissed && !has_news {
            continue;
        }
        let own = shelf.pack_for(&pet, part).filter(|_| !is_dismissed);
        let is_reloaded = own.is_some_and(|own| outfit.is_outgrown_by(own));
        match (own.map(|own| outfit.tailor(own, (&repertoire, &dye), &shelf)), life) {
            (Some(pack), None) => {
                let activity = Activity::on_arrival(&pack, &mut dice, &clock);
                commands.entity(entity).insert((Species(pack), activity));
            }
            (Some(pack), Some((mut species, mut activity))) if !Arc::ptr_eq(&pack, &species) => {
                let is_in_lent_pose = (species.poses.iter())
                    .any(|it| it.lent_by.is_some() && Arc::ptr_eq(&it.state, &activity.state));
                if is_in_lent_pose || !Arc::ptr_eq(&pack.default_clip, &species.default_clip) {
                    activity.carry_over_to(&pack, &clock);
                }
                cues.write_batch(is_reloaded.then(|| Cued::new(entity, Cue::Reloaded)));
                species.0 = pack;
            }
            (None, Some(_)) => {
                *outfit = Outfit::default();
                commands
                    .entity(entity)
                    .remove_with_requires::<(Species, Activity, Bubble, Bedded, OnOffer)>();
            }
            _ => {}
        }
    }
}
