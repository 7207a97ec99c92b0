//! What `save.ron` holds. Every later version of Perch must open what is written here,
//! so a field that is renamed, here or in a type that it holds, keeps its old name for serde.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    base::reflection::register_types,
    care::{Care, CareRecords, CareTimers},
    day::Diary,
    pack::{PackId, PackKey, care::Item},
    pet::{Energy, Flags, PetId, Place, PoseChoices, Trait, Traits, UserPalette},
    reminders::Reminders,
    social::Friends,
    tasks::Tasks,
};

register_types!(Hints);

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Save {
    pub version: u32,
    pub hidden: bool,
    pub coins: u64,
    /// Version 1 has none of the fields that have a default.
    #[serde(default, rename = "ledger")]
    pub records: CareRecords,
    #[serde(default, rename = "agenda")]
    pub reminder_list: Reminders,
    #[serde(default)]
    pub flags: Flags,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub hints: Hints,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tasks: Tasks,
    /// Oldest first, dismissed ones too.
    pub pets: Vec<PetRecord>,
}

/// What a new household has yet to be shown, in order.
#[derive(
    Resource, Reflect, Debug, Clone, Default, PartialEq, Deref, DerefMut, Serialize, Deserialize,
)]
#[serde(transparent)]
pub struct Hints(pub Vec<Hint>);

#[derive(Reflect, Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Hint {
    Menu,
    Drag,
    Feed,
    MorePets,
}

impl Hints {
    pub fn all() -> Self {
        Self(vec![Hint::Menu, Hint::Drag, Hint::Feed, Hint::MorePets])
    }
}

impl Save {
    pub const VERSION: u32 = 3;

    /// A save can be edited, and RON has `NaN` and `inf`. Such numbers would spread to all that they touch.
    pub(super) fn within_bounds(mut self) -> Self {
        /// Some three hundred years, which every clock here can count.
        const MOST_SECONDS: f64 = 1e10;
        let mend_time = |it: &mut f64| {
            *it = if it.is_nan() { 0.0 } else { it.clamp(-MOST_SECONDS, MOST_SECONDS) }
        };
        let mend_stat =
            |it: f32, usual: f32| if it.is_nan() { usual } else { it.clamp(0.0, 100.0) };
        let Self { records, reminder_list, tasks, pets, .. } = &mut self;
        let calendar = &mut records.calendar;
        let reminders = reminder_list.reminders.iter_mut().chain(&mut reminder_list.unread);
        ([&mut calendar.seconds].into_iter().chain(&mut calendar.wall_seconds))
            .chain(calendar.day.iter_mut().map(|(_, began)| began))
            .chain(reminders.map(|it| &mut it.due))
            .chain(tasks.iter_mut().map(|it| &mut it.reported_at_seconds))
            .for_each(mend_time);
        for PetRecord { care, timers, user_palette, places, traits, energy, friends, .. } in pets {
            *energy = energy.map(|it| mend_stat(it, Energy::USUAL));
            friends.values_mut().for_each(|bond| *bond = mend_stat(*bond, 0.0));
            if let Some(traits) = traits {
                Trait::ALL.into_iter().for_each(|it| *traits.get_mut(it) = traits.get(it).min(100));
            }
            let usual = Care::default();
            *care = Care {
                hunger: mend_stat(care.hunger, usual.hunger),
                mood: mend_stat(care.mood, usual.mood),
                affinity: mend_stat(care.affinity, usual.affinity),
            };
            timers.shift.iter_mut().for_each(|shift| mend_time(&mut shift.ends));
            mend_time(&mut timers.strokes_fade_at);
            user_palette.tolerance =
                Some(user_palette.tolerance).filter(|it| it.is_finite()).unwrap_or(0.0);
            places.retain(|_, place| {
                let stance = place.stance.iter().flat_map(|it| [it.z, it.yaw]);
                stance.chain([place.x, place.y]).all(|it| it.abs() < 1e9)
            });
        }
        self
    }
}

impl Default for Save {
    fn default() -> Self {
        Self {
            version: Self::VERSION,
            hidden: false,
            coins: 50,
            records: CareRecords::default(),
            reminder_list: Reminders::default(),
            flags: Flags::default(),
            hints: Hints::default(),
            tasks: Tasks::default(),
            pets: Vec::new(),
        }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct PetRecord {
    pub id: PetId,
    pub pack: PackKey,
    /// Without one, it goes by its pack's name.
    pub name: Option<String>,
    pub size_percent: u32,
    pub dismissed: bool,
    pub hidden: bool,
    /// It was told to stay where it is.
    pub stays: bool,
    #[serde(default)]
    pub focus: bool,
    #[serde(default)]
    pub key_speed: Option<bool>,
    pub care: Care,
    #[serde(default, rename = "upkeep")]
    pub timers: CareTimers,
    #[serde(default)]
    pub poses: PoseChoices,
    #[serde(default, rename = "dye")]
    pub user_palette: UserPalette,
    /// Present for a piece of a scene.
    #[serde(default)]
    pub part: Option<PieceRecord>,
    /// Version 2 has none of the next six.
    #[serde(default, skip_serializing_if = "is_default")]
    pub original_pack: Option<PackKey>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub toy: bool,
    /// They are drawn for a pet that has none.
    #[serde(default, skip_serializing_if = "is_default")]
    pub traits: Option<Traits>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub energy: Option<f32>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub friends: Friends,
    #[serde(default, skip_serializing_if = "is_default")]
    pub diary: Diary,
    /// One for each world that it has been in, by the host's name.
    pub places: BTreeMap<String, Place>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct PieceRecord {
    pub member: PackId,
    pub state: Option<String>,
    pub meals: Vec<(String, Item)>,
    pub is_called_out: bool,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl PetRecord {
    pub fn new(id: PetId, pack: PackKey) -> Self {
        Self {
            id,
            pack,
            name: None,
            size_percent: 100,
            dismissed: false,
            hidden: false,
            stays: false,
            focus: false,
            key_speed: None,
            care: Care::default(),
            timers: CareTimers::default(),
            poses: PoseChoices::default(),
            user_palette: UserPalette::default(),
            part: None,
            original_pack: None,
            toy: false,
            traits: None,
            energy: None,
            friends: Friends::default(),
            diary: Diary::default(),
            places: BTreeMap::new(),
        }
    }

    /// A new piece of the scene `pack`.
    pub fn piece(id: PetId, pack: PackKey, member: PackId) -> Self {
        let part = PieceRecord { member, state: None, meals: vec![], is_called_out: false };
        Self { part: Some(part), stays: true, ..Self::new(id, pack) }
    }
}
