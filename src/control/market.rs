//! The stable view of the shop, the inventory and the jobs. Fields may be added, and never removed.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    pack::care::{Category, Effect, Item, Rarity, UNLIMITED},
    pet::{Catalogue, Dismissed, Household, List, Pet, progress_of},
    store::{Board, Ledger, PetId, Shift, Upkeep},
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
    pub fn of(pet: &Pet, shift: &Shift, ledger: &Ledger) -> Self {
        let (left, progress) = progress_of(shift, ledger);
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
    /// What it costs and brings beside its pay, such as "hunger -6, mood -6 (45% risk)".
    pub fn summary(&self) -> String {
        let is_risk = self.effect.mood < 0 && self.mood_risk_percent < 100;
        let sure =
            Effect { coins: 0, mood: if is_risk { 0 } else { self.effect.mood }, ..self.effect }
                .summary();
        let risk = is_risk
            .then(|| format!("mood {} ({}% risk)", self.effect.mood, self.mood_risk_percent));
        Some(sure)
            .filter(|it| !it.is_empty())
            .into_iter()
            .chain(risk)
            .collect::<Vec<_>>()
            .join(", ")
    }
}

fn view_of(id: &str, item: &Item) -> ItemView {
    let Item { category, rarity, effect, .. } = *item;
    ItemView {
        id: id.to_owned(),
        name: item.name.clone(),
        description: item.description.clone(),
        category,
        rarity,
        effect,
    }
}

pub(super) fn market(
    pets: Query<(&Pet, &Upkeep), Without<Dismissed>>,
    (catalogue, ledger, household): (Res<Catalogue>, Res<Ledger>, Res<Household>),
) -> (Shop, Jobs) {
    let (content, coins) = (catalogue.0.clone().unwrap_or_default(), household.coins);
    let left = |list: List, board: &Board| {
        list.rotation(&content).daily_limit.saturating_sub(board.refreshes_today)
    };
    let wares = content.wares.iter().filter(|it| ledger.shop.offers.contains(&it.id)).map(|ware| {
        ShopOffer {
            item: view_of(&ware.id, &ware.what.item),
            price: ware.what.price,
            stock: ledger.stock.get(&ware.id).copied().filter(|it| *it != UNLIMITED),
            refresh_group: ware.what.refresh_group.clone(),
        }
    });
    let inventory = ledger
        .inventory
        .iter()
        .map(|(id, owned)| OwnedItem { item: view_of(id, &owned.item), count: owned.count });
    let jobs = content.jobs.iter().filter(|it| ledger.work.offers.contains(&it.id)).map(|offer| {
        JobOffer {
            id: offer.id.clone(),
            name: offer.what.name.clone(),
            description: offer.what.description.clone(),
            minutes: offer.what.minutes,
            effect: offer.what.effect,
            mood_risk_percent: offer.what.mood_risk_percent,
        }
    });
    let workers = pets.iter().sort_by_key::<&Pet, _>(|pet| pet.number);
    let working =
        workers.filter_map(|(pet, upkeep)| Some(Working::of(pet, upkeep.shift.as_ref()?, &ledger)));
    (
        Shop {
            coins,
            refreshes_left: left(List::Shop, &ledger.shop),
            offers: wares.collect(),
            inventory: inventory.collect(),
        },
        Jobs {
            coins,
            refreshes_left: left(List::Work, &ledger.work),
            offers: jobs.collect(),
            working: working.collect(),
        },
    )
}
