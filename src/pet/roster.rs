//! Who the pets are. Each is an entity for as long as it has a record, and lives while it also
//! has a [`CurrentPack`]: that is, while it is not dismissed and its pack can be had.

use std::{collections::BTreeMap, sync::Arc};

use bevy::prelude::*;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{
    Activity, Bubble, Clock, Cued, Face, Facts, InBed, Journal, Mind, PackCache, PetSystems,
    PieceState, PoseChoices, SwitchHistory, UserPalette, Voice,
};
use crate::pack::{ActivePack, Cue, Facing, Pack, PackKey};

pub const MAX_PETS: usize = 500;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ActivePacks>()
        .add_message::<SaveNow>()
        .add_systems(Update, match_pets_to_packs.in_set(PetSystems::Roster));
}

#[derive(Component, Debug)]
#[require(Journal, PackCache)]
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

/// The pack that a living pet is drawn from, as its [`PackCache`] shows it.
#[derive(Component, Deref)]
#[require(Voice, Facts, SwitchHistory, Mind, Face)]
pub struct CurrentPack(pub Arc<Pack>);

/// A pet's own randomness, so that what one pet draws does not change what another does.
#[derive(Component, Deref, DerefMut)]
pub struct PetRng(Xoshiro256PlusPlus);

impl PetRng {
    pub fn facing(&mut self) -> Facing {
        if self.random() { Facing::Left } else { Facing::Right }
    }
}

/// What belongs to all the pets together.
#[derive(Resource)]
pub struct Household {
    pub is_hidden: bool,
    pub coins: u64,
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
#[derive(Resource, Default, Deref, DerefMut)]
pub struct ActivePacks(BTreeMap<PackKey, ActivePack>);

impl ActivePacks {
    pub fn pack(&self, key: &PackKey) -> Option<&Arc<Pack>> {
        self.get(key)?.pack.as_ref()
    }

    /// A pet's pack, or a piece's member of its scene.
    fn pack_for(&self, pet: &Pet, part: Option<&PieceState>) -> Option<&Arc<Pack>> {
        let pack = self.pack(&pet.pack)?;
        match part {
            Some(part) => pack.members.iter().find(|member| member.id == part.member),
            None => Some(pack).filter(|pack| !pack.is_scene()),
        }
    }
}

pub(super) fn match_pets_to_packs(
    mut commands: Commands,
    mut pets: Query<(
        Entity,
        (Ref<Pet>, Ref<PoseChoices>, Ref<UserPalette>, Option<&PieceState>),
        Has<Dismissed>,
        (&mut PackCache, &mut PetRng),
        Option<(&mut CurrentPack, &mut Activity)>,
    )>,
    active_packs: Res<ActivePacks>,
    clock: Res<Clock>,
    mut cues: MessageWriter<Cued>,
) {
    for (
        entity,
        (pet, pose_choices, user_palette, part),
        is_dismissed,
        (mut pack_cache, mut rng),
        life,
    ) in &mut pets
    {
        let has_news = active_packs.is_changed()
            || pet.is_changed()
            || pose_choices.is_changed()
            || user_palette.is_changed()
            || pack_cache.is_changed();
        if life.is_some() && !is_dismissed && !has_news {
            continue;
        }
        let own = active_packs.pack_for(&pet, part).filter(|_| !is_dismissed);
        let is_reloaded = own.is_some_and(|own| pack_cache.is_outgrown_by(own));
        match (
            own.map(|own| pack_cache.tailor(own, (&pose_choices, &user_palette), &active_packs)),
            life,
        ) {
            (Some(pack), None) => {
                let activity = Activity::on_arrival(&pack, &mut rng, &clock);
                commands.entity(entity).insert((CurrentPack(pack), activity));
            }
            (Some(pack), Some((mut current_pack, mut activity)))
                if !Arc::ptr_eq(&pack, &current_pack) =>
            {
                let is_in_lent_pose = (current_pack.poses.iter())
                    .any(|it| it.lent_by.is_some() && Arc::ptr_eq(&it.state, &activity.state));
                if is_in_lent_pose || !Arc::ptr_eq(&pack.default_clip, &current_pack.default_clip) {
                    activity.carry_over_to(&pack, &clock);
                }
                cues.write_batch(is_reloaded.then(|| Cued::new(entity, Cue::Reloaded)));
                current_pack.0 = pack;
            }
            (None, Some(_)) => {
                *pack_cache = PackCache::default();
                commands
                    .entity(entity)
                    .remove_with_requires::<(CurrentPack, Activity, Bubble, InBed)>();
            }
            _ => {}
        }
    }
}

/// Such as `cat-1`. It never changes.
pub type PetId = String;
