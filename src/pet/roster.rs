//! Which pets live. Each is an entity for as long as it has a record, and lives while it also
//! has a [`CurrentPack`]: that is, while it is not dismissed and its pack can be had.

use crate::base::reflection::{Editable, register_types};
use std::{collections::BTreeMap, sync::Arc};

use bevy::prelude::*;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{
    Activity, Bubble, Clock, Cued, Face, Facts, Identity, Mind, PackCache, PetSystems, PoseChoices,
    SwitchHistory, Toy, UserPalette, Voice,
};
use crate::pack::{ActivePack, Cue, Facing, Pack, PackKey};

register_types!(Dismissed, CurrentPack, PetRng, Household, ActivePacks);

pub const MAX_PETS: usize = 500;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ActivePacks>()
        .add_message::<SaveNow>()
        .add_systems(Update, match_pets_to_packs.in_set(PetSystems::Roster));
}

/// It was removed. Its record waits for its pack to be added again.
#[derive(Component, Reflect)]
pub struct Dismissed;

/// The pack that a living pet is drawn from, as its [`PackCache`] shows it.
#[derive(Component, Reflect, Deref)]
#[require(Voice, Facts, SwitchHistory, Face)]
pub struct CurrentPack(pub Arc<Pack>);

/// A pet's own randomness, so that what one pet draws does not change what another does.
#[derive(Component, Reflect, Deref, DerefMut)]
#[reflect(from_reflect = false)]
pub struct PetRng(#[reflect(ignore)] Xoshiro256PlusPlus);

impl PetRng {
    pub fn facing(&mut self) -> Facing {
        if self.random() { Facing::Left } else { Facing::Right }
    }
}

/// What belongs to all the pets together.
#[derive(Resource, Reflect)]
#[reflect(from_reflect = false)]
pub struct Household {
    #[reflect(@Editable)]
    pub is_hidden: bool,
    #[reflect(@0..=1_000_000_u32)]
    pub coins: u64,
    #[reflect(ignore)]
    pub rng: Xoshiro256PlusPlus,
    next_number: u32,
}

impl Household {
    pub fn new(is_hidden: bool, coins: u64, seed: u64) -> Self {
        Self { is_hidden, coins, rng: Xoshiro256PlusPlus::seed_from_u64(seed), next_number: 0 }
    }

    /// Gives the next pet its number and its own randomness.
    pub fn enrol(&mut self) -> (u32, PetRng) {
        self.next_number += 1;
        (self.next_number, PetRng(Xoshiro256PlusPlus::from_rng(&mut self.rng)))
    }
}

/// Something happened that must not happen again after a crash.
#[derive(Message)]
pub struct SaveNow;

/// The packs in use.
#[derive(Resource, Reflect, Default, Deref, DerefMut)]
pub struct ActivePacks(BTreeMap<PackKey, ActivePack>);

impl ActivePacks {
    pub fn pack(&self, key: &PackKey) -> Option<&Arc<Pack>> {
        self.get(key)?.pack.as_ref()
    }

    /// A pet's pack, or a piece's member of its scene.
    fn pack_for(&self, identity: &Identity) -> Option<&Arc<Pack>> {
        let pack = self.pack(&identity.pack)?;
        match &identity.member {
            Some(id) => pack.members.iter().find(|member| member.id == *id),
            None => Some(pack).filter(|pack| !pack.is_scene()),
        }
    }
}

pub(super) fn match_pets_to_packs(
    mut commands: Commands,
    mut pets: Query<(
        (Entity, Has<Dismissed>, Has<Toy>, &mut PackCache, &mut PetRng),
        (Ref<Identity>, Ref<PoseChoices>, Ref<UserPalette>),
        Option<(&mut CurrentPack, &mut Activity)>,
    )>,
    (packs, clock): (Res<ActivePacks>, Res<Clock>),
    mut cues: MessageWriter<Cued>,
) {
    for ((entity, is_dismissed, is_toy, mut cache, mut rng), (identity, poses, palette), life) in
        &mut pets
    {
        let is_edited = identity.is_changed() || poses.is_changed() || palette.is_changed();
        let has_news = is_dismissed || is_edited || packs.is_changed() || cache.is_changed();
        if life.is_some() && !has_news {
            continue;
        }
        let own =
            packs.pack_for(&identity).filter(|it| !is_dismissed && it.toy.is_some() == is_toy);
        let is_reloaded = own.is_some_and(|own| cache.is_outgrown_by(own));
        match (own.map(|own| cache.tailor(own, (&poses, &palette), &packs)), life) {
            (Some(pack), None) => {
                let activity = Activity::on_arrival(&pack, &mut rng, &clock);
                let has_mind = !is_toy && pack.furniture.is_none();
                commands
                    .entity(entity)
                    .insert((CurrentPack(pack), activity))
                    .insert_if(Mind::default(), || has_mind);
            }
            (Some(pack), Some((mut current, mut activity))) if !Arc::ptr_eq(&pack, &current) => {
                let is_in_lent_pose = (current.poses.iter())
                    .any(|it| it.lent_by.is_some() && Arc::ptr_eq(&it.state, &activity.state));
                if is_in_lent_pose || !Arc::ptr_eq(&pack.default_clip, &current.default_clip) {
                    activity.carry_over_to(&pack, &clock);
                }
                cues.write_batch(is_reloaded.then(|| Cued::new(entity, Cue::Reloaded)));
                current.0 = pack;
            }
            (None, Some(_)) => {
                *cache = PackCache::default();
                commands
                    .entity(entity)
                    .remove_with_requires::<(CurrentPack, Activity, Mind, Bubble)>();
            }
            _ => {}
        }
    }
}
