//! What has happened in care, which is saved. Its times are seconds of [`Calendar::seconds`].

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    base::reflection::register_types,
    pack::care::{Item, Job},
};

register_types!(CareRecords, CareTimers);

/// The household's part.
#[derive(Resource, Reflect, Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct CareRecords {
    pub calendar: Calendar,
    /// By item id.
    pub inventory: BTreeMap<String, Owned>,
    /// What is left of each item that the shop has ever had, so that no pack can refill it.
    pub stock: BTreeMap<String, i32>,
    /// The stock that each item's pack last gave it, which tells an update from a reload.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub listed_stock: BTreeMap<String, i32>,
    pub shop: Board,
    pub work: Board,
    /// When each event may next change the coins, however many pets there are.
    pub coin_cooldowns: BTreeMap<String, f64>,
}

#[derive(Reflect, Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Calendar {
    /// Real time since the household began. It never goes back, and no change of the clock moves it.
    pub seconds: f64,
    /// What the system's clock read then, in seconds since 1970.
    pub wall_seconds: Option<f64>,
    /// The local day for which refreshes are being counted, in days since 1970, and when it began.
    pub day: Option<(i64, f64)>,
}

#[derive(Reflect, Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Owned {
    pub count: u32,
    pub item: Item,
}

/// What is on offer, in the shop or as work.
#[derive(Reflect, Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Board {
    pub offers: Vec<String>,
    /// The ids in force, which have all had their first chance to be offered.
    pub known: BTreeSet<String>,
    pub refreshes_today: u32,
}

/// One pet's part, beside its stats.
#[derive(Component, Reflect, Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct CareTimers {
    pub shift: Option<Shift>,
    /// What it has yet to say of a job that ended while it was out of sight.
    pub news: Option<String>,
    /// When each event may next happen to it, and each dialogue rule speak.
    pub event_cooldowns: BTreeMap<String, f64>,
    pub dialogue_cooldowns: BTreeMap<String, f64>,
    /// For how long it has been hungry, counting only while its needs ran.
    pub hungry_seconds: u32,
    /// Each stroke that counts moves this on. Strokes stop counting while it is too far ahead.
    pub strokes_fade_at: f64,
    /// The time in hours, then hunger, mood and affinity. Oldest first.
    pub history: VecDeque<(u32, u8, u8, u8)>,
}

/// A job under way. It has all that is needed to pay, in case its pack is removed.
#[derive(Reflect, Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Shift {
    pub id: String,
    pub job: Job,
    pub ends: f64,
    /// Decided at the start, so that no restart can change it.
    pub spares_mood: bool,
}
