//! What `save.ron` holds. Every later version of Perch must open what is written here.

use std::{collections::BTreeMap, ops::RangeInclusive};

use bevy::prelude::{Component, Vec2};
use serde::{Deserialize, Serialize};

use super::{Agenda, Dye, Flags, Ledger, Part, Repertoire, Upkeep};
use crate::pack::{Facing, PackKey};

/// Such as `cat-1`. It never changes.
pub type PetId = String;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Save {
    pub version: u32,
    pub hidden: bool,
    pub coins: u64,
    /// Version 1 has none of the fields that have a default.
    #[serde(default)]
    pub ledger: Ledger,
    #[serde(default)]
    pub agenda: Agenda,
    #[serde(default)]
    pub flags: Flags,
    /// Oldest first, dismissed ones too.
    pub pets: Vec<PetRecord>,
}

impl Save {
    pub const VERSION: u32 = 2;
}

impl Default for Save {
    fn default() -> Self {
        Self {
            version: Self::VERSION,
            hidden: false,
            coins: 50,
            ledger: Ledger::default(),
            agenda: Agenda::default(),
            flags: Flags::default(),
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
    #[serde(default)]
    pub upkeep: Upkeep,
    #[serde(default)]
    pub poses: Repertoire,
    #[serde(default)]
    pub dye: Dye,
    /// Present for a piece of a scene.
    #[serde(default)]
    pub part: Option<Part>,
    /// One for each world that it has been in, by the host's name.
    pub places: BTreeMap<String, Place>,
}

impl PetRecord {
    pub const SIZE_PERCENT: RangeInclusive<u32> = 25..=400;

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
            upkeep: Upkeep::default(),
            poses: Repertoire::default(),
            dye: Dye::default(),
            part: None,
            places: BTreeMap::new(),
        }
    }
}

/// Each runs from 0 to 100, and more is better: at a hunger of 100 the pet is full.
#[derive(Component, Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Care {
    pub hunger: f32,
    pub mood: f32,
    pub affinity: f32,
}

impl Care {
    /// To hundredths, for showing.
    pub fn rounded(self) -> Self {
        let [hunger, mood, affinity] =
            [self.hunger, self.mood, self.affinity].map(|it| (it * 100.0).round() / 100.0);
        Self { hunger, mood, affinity }
    }
}

impl Default for Care {
    fn default() -> Self {
        Self { hunger: 80.0, mood: 70.0, affinity: 30.0 }
    }
}

/// The point between the feet, in the world's own units.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Place {
    pub x: f32,
    pub y: f32,
    pub facing: Facing,
    /// Only in the room.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stance: Option<Stance>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Stance {
    pub z: f32,
    /// In radians from +z toward +x.
    pub yaw: f32,
    /// `sit`, `lie` or `sleep`. Without one, it stands.
    pub pose: Option<String>,
}

impl Place {
    pub fn at(feet: Vec2, facing: Facing) -> Self {
        Self { x: feet.x, y: feet.y, facing, stance: None }
    }
}
