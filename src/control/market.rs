//! Lists the shop, the inventory and the jobs for a reply.

use bevy::prelude::*;

use crate::{
    care::{Board, CareOffers, CareRecords, CareTimers, List},
    pack::care::{Item, UNLIMITED},
    pet::{Dismissed, Household, Identity},
    protocol::{ItemView, JobOffer, Jobs, OwnedItem, Shop, ShopOffer, Working},
};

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
    pets: Query<(&Identity, &CareTimers), Without<Dismissed>>,
    (care_offers, records, household): (Res<CareOffers>, Res<CareRecords>, Res<Household>),
) -> (Shop, Jobs) {
    let (content, coins) = (care_offers.0.clone().unwrap_or_default(), household.coins);
    let left = |list: List, board: &Board| {
        list.rotation(&content).daily_limit.saturating_sub(board.refreshes_today)
    };
    let wares =
        content.wares.iter().filter(|it| records.shop.offers.contains(&it.id)).map(|ware| {
            ShopOffer {
                item: view_of(&ware.id, &ware.what.item),
                price: ware.what.price,
                stock: records.stock.get(&ware.id).copied().filter(|it| *it != UNLIMITED),
                refresh_group: ware.what.refresh_group.clone(),
            }
        });
    let inventory = records
        .inventory
        .iter()
        .map(|(id, owned)| OwnedItem { item: view_of(id, &owned.item), count: owned.count });
    let jobs = content.jobs.iter().filter(|it| records.work.offers.contains(&it.id)).map(|offer| {
        JobOffer {
            id: offer.id.clone(),
            name: offer.what.name.clone(),
            description: offer.what.description.clone(),
            minutes: offer.what.minutes,
            effect: offer.what.effect,
            mood_risk_percent: offer.what.mood_risk_percent,
        }
    });
    let workers = pets.iter().sort::<&Identity>();
    let working = workers
        .filter_map(|(pet, timers)| Some(Working::of(pet, timers.shift.as_ref()?, &records)));
    (
        Shop {
            coins,
            refreshes_left: left(List::Shop, &records.shop),
            offers: wares.collect(),
            inventory: inventory.collect(),
        },
        Jobs {
            coins,
            refreshes_left: left(List::Work, &records.work),
            offers: jobs.collect(),
            working: working.collect(),
        },
    )
}
