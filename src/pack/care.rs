//! Care content: what a pack brings to the household's shop, its jobs and its pets' days.

use std::sync::Arc;

use bevy::reflect::{Reflect, ReflectSerialize};
use serde::{Deserialize, Serialize};

use super::PackId;
use crate::{art::Art, base::language::t};

/// The stock of an item that never runs out.
pub const UNLIMITED: i32 = -1;

#[derive(Debug, Clone, Default)]
pub struct CareContent {
    pub wares: Vec<Ware>,
    pub jobs: Vec<Listing<Job>>,
    pub events: Vec<CareEvent>,
    pub dialogue: Vec<Dialogue>,
    pub hunger_rules: Option<HungerRules>,
    pub refresh_rules: Option<RefreshRules>,
}

/// Something that can be on offer.
#[derive(Debug, Clone)]
pub struct Listing<T> {
    pub id: String,
    pub is_enabled: bool,
    pub sort_order: i32,
    /// How many packages have been laid over its own.
    pub depth: u32,
    pub what: T,
}

pub type Ware = Listing<Stocked>;

/// An item as the shop has it.
#[derive(Debug, Clone)]
pub struct Stocked {
    pub item: Item,
    pub price: u64,
    pub stock: i32,
    pub refresh_stock: i32,
    pub refresh_group: Option<String>,
    pub icon: Option<Art>,
    /// A WAV file.
    pub sound: Option<Arc<[u8]>>,
    /// The toy that comes out when it is used.
    pub toy: Option<PackId>,
}

/// The save keeps this with what is owned, so that it outlives its pack.
#[derive(Reflect, Debug, Clone, PartialEq, Serialize, Deserialize)]
#[reflect(opaque, Serialize)]
pub struct Item {
    pub name: String,
    pub description: String,
    pub category: Category,
    pub rarity: Rarity,
    pub effect: Effect,
    pub lines: Vec<String>,
    /// Those that hold after the effect are said in place of `lines`.
    pub reactions: Vec<Reaction>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Category {
    Food,
    Gift,
    Collectible,
}

impl Category {
    pub fn name(self) -> &'static str {
        match self {
            Self::Food => "food",
            Self::Gift => "gift",
            Self::Collectible => "collectible",
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Rarity {
    Common,
    Uncommon,
    Rare,
    Epic,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Effect {
    pub hunger: i32,
    pub mood: i32,
    pub affinity: i32,
    pub coins: i32,
}

/// The lowest and the highest value that each stat may have.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ranges {
    pub hunger: (i32, i32),
    pub mood: (i32, i32),
    pub affinity: (i32, i32),
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Reaction {
    pub ranges: Ranges,
    pub lines: Vec<String>,
}

#[derive(Reflect, Debug, Clone, PartialEq, Serialize, Deserialize)]
#[reflect(opaque, Serialize)]
pub struct Job {
    pub name: String,
    pub description: String,
    pub minutes: u32,
    /// A loss of mood is only risked.
    pub effect: Effect,
    pub mood_risk_percent: u32,
    pub lines: Vec<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Trigger {
    Startup,
    /// At any care tick at which the ranges hold.
    Stats,
    WorkComplete,
    ItemUsed,
}

#[derive(Debug, Clone)]
pub struct CareEvent {
    pub id: String,
    pub is_enabled: bool,
    pub trigger: Trigger,
    pub when: Reaction,
    pub effect: Effect,
    pub cooldown_minutes: u32,
}

/// What a pet says now and then while its stats are so.
#[derive(Debug, Clone)]
pub struct Dialogue {
    pub id: String,
    pub is_enabled: bool,
    pub when: Reaction,
    pub interval_seconds: u32,
}

/// How long hunger wears on a pet's mood.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct HungerRules {
    pub threshold: u32,
    pub delay_minutes: u32,
    pub check_minutes: u32,
    pub chance_percent: u32,
    pub loss: (u32, u32),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct RefreshRules {
    pub shop: Rotation,
    pub work: Rotation,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Rotation {
    pub daily_limit: u32,
    pub offer_count: u32,
}

impl Default for HungerRules {
    fn default() -> Self {
        Self {
            threshold: 20,
            delay_minutes: 60,
            check_minutes: 60,
            chance_percent: 45,
            loss: (3, 8),
        }
    }
}

impl Default for RefreshRules {
    fn default() -> Self {
        Self {
            shop: Rotation { daily_limit: 3, offer_count: 6 },
            work: Rotation { daily_limit: 3, offer_count: 3 },
        }
    }
}

impl Ranges {
    pub const ANY: Self = Self { hunger: (0, 100), mood: (0, 100), affinity: (0, 100) };
}

impl Effect {
    /// Such as "fullness +20, mood +4".
    pub fn summary(self) -> String {
        let Self { hunger, mood, affinity, coins } = self;
        let parts =
            [("fullness", hunger), ("mood", mood), ("affinity", affinity), ("coins", coins)];
        let parts = parts.iter().filter(|(_, change)| *change != 0);
        let parts =
            parts.map(|(name, change)| t!("effect-change", name, change = format!("{change:+}")));
        parts.collect::<Vec<_>>().join(&t!("list-separator"))
    }
}

impl CareContent {
    /// Lays another pack's content over this. The same id updates, and a block of settings replaces.
    pub fn add(&mut self, other: &Self) {
        self.wares.iter_mut().for_each(|it| it.depth += 1);
        self.jobs.iter_mut().for_each(|it| it.depth += 1);
        merge(&mut self.wares, &other.wares, |it| &it.id);
        merge(&mut self.jobs, &other.jobs, |it| &it.id);
        merge(&mut self.events, &other.events, |it| &it.id);
        merge(&mut self.dialogue, &other.dialogue, |it| &it.id);
        self.hunger_rules = other.hunger_rules.or(self.hunger_rules);
        self.refresh_rules = other.refresh_rules.or(self.refresh_rules);
        self.wares.sort_by_key(|it| it.sort_order);
        self.jobs.sort_by_key(|it| it.sort_order);
    }

    pub fn ware(&self, id: &str) -> Option<&Ware> {
        self.wares.iter().find(|ware| ware.id == id)
    }
}

fn merge<T: Clone>(all: &mut Vec<T>, newer: &[T], id: impl Fn(&T) -> &String) {
    for entry in newer {
        match all.iter_mut().find(|known| id(known) == id(entry)) {
            Some(known) => *known = entry.clone(),
            None => all.push(entry.clone()),
        }
    }
}
