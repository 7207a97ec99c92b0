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
    let owned = records.inventory.iter();
    let inventory =
        owned.map(|(id, it)| OwnedItem { item: view_of(id, &it.item), count: it.count });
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
    let (shop_left, jobs_left) = (left(List::Shop, &records.shop), left(List::Work, &records.work));
    let (wares, inventory) = (wares.collect(), inventory.collect());
    let shop = Shop { coins, refreshes_left: shop_left, offers: wares, inventory };
    let (jobs, working) = (jobs.collect(), working.collect());
    (shop, Jobs { coins, refreshes_left: jobs_left, offers: jobs, working })
}
