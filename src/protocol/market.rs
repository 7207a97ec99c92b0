//! The stable view of the shop, the inventory and the jobs. Fields may be added, and never removed.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    base::language::t,
    care::{CareRecords, Shift, progress_of},
    pack::care::{Category, Effect, Rarity},
    pet::{Identity, PetId},
};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Shop {
    pub coins: u64,
    pub refreshes_left: u32,
    pub offers: Vec<ShopOffer>,
    pub inventory: Vec<OwnedItem>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct ItemView {
    pub id: String,
    pub name: String,
    pub description: String,
    pub category: Category,
    pub rarity: Rarity,
    pub effect: Effect,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct ShopOffer {
    #[serde(flatten)]
    pub item: ItemView,
    pub price: u64,
    /// Null if it never runs out.
    pub stock: Option<i32>,
    pub refresh_group: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct OwnedItem {
    #[serde(flatten)]
    pub item: ItemView,
    pub count: u32,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Jobs {
    pub coins: u64,
    pub refreshes_left: u32,
    pub offers: Vec<JobOffer>,
    pub working: Vec<Working>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct JobOffer {
    pub id: String,
    pub name: String,
    pub description: String,
    pub minutes: u32,
    pub effect: Effect,
    pub mood_risk_percent: u32,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Working {
    pub pet: PetId,
    pub id: String,
    pub name: String,
    pub seconds_left: u32,
    /// From 0 to 1.
    pub progress: f64,
}

impl Working {
    pub fn of(pet: &Identity, shift: &Shift, records: &CareRecords) -> Self {
        let (left, progress) = progress_of(shift, records);
        let (pet, id, name) = (pet.id.clone(), shift.id.clone(), shift.job.name.clone());
        Self {
            pet,
            id,
            name,
            seconds_left: left.ceil() as u32,
            progress: (progress * 1000.0).floor() / 1000.0,
        }
    }
}

impl JobOffer {
    /// What it costs and brings beside its pay, such as "fullness -6, mood -6 (45% risk)".
    pub fn summary(&self) -> String {
        let is_risk = self.effect.mood < 0 && self.mood_risk_percent < 100;
        let sure =
            Effect { coins: 0, mood: if is_risk { 0 } else { self.effect.mood }, ..self.effect }
                .summary();
        let risk = is_risk.then(|| {
            t!("work-mood-risk", change = self.effect.mood, percent = self.mood_risk_percent)
        });
        let sure = Some(sure).filter(|it| !it.is_empty());
        Vec::from_iter(sure.into_iter().chain(risk)).join(&t!("list-separator"))
    }
}
