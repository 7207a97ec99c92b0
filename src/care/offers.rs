//! Which items and jobs are on offer, and refreshing them.

use bevy::prelude::*;
use rand::{Rng, seq::SliceRandom};

use super::{Board, CareOffers, CareRecords, Checkout};
use crate::{
    base::{
        error::{Result, failure},
        language::{from_pack, t},
        text,
    },
    pack::{
        CareContent,
        care::{Category, Listing, Rotation, UNLIMITED},
    },
    pet::Household,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum List {
    Shop,
    Work,
}

impl List {
    pub fn rotation(self, content: &CareContent) -> Rotation {
        let rules = content.refresh_rules.unwrap_or_default();
        if self == Self::Shop { rules.shop } else { rules.work }
    }

    fn board(self, records: &mut CareRecords) -> &mut Board {
        if self == Self::Shop { &mut records.shop } else { &mut records.work }
    }

    fn depth(self, content: &CareContent, id: &str) -> u32 {
        let depth = match self {
            Self::Shop => content.ware(id).map(|it| it.depth),
            Self::Work => content.jobs.iter().find(|it| it.id == id).map(|it| it.depth),
        };
        depth.unwrap_or_default()
    }

    /// What is always on offer: the shop's cheapest food, unless it would be all there ever is.
    fn standing_offer(self, content: &CareContent) -> Option<&String> {
        staple(content).filter(|_| self == Self::Shop && self.rotation(content).offer_count > 1)
    }

    /// The enabled ids in a random order, after the one that is always on offer.
    fn shuffled<'a>(self, content: &'a CareContent, rng: &mut impl Rng) -> Vec<&'a String> {
        fn enabled<T>(all: &[Listing<T>]) -> Vec<&String> {
            all.iter().filter(|it| it.is_enabled).map(|it| &it.id).collect()
        }
        let mut ids =
            if self == Self::Shop { enabled(&content.wares) } else { enabled(&content.jobs) };
        ids.shuffle(rng);
        let standing = self.standing_offer(content);
        ids.sort_by_key(|id| Some(*id) != standing);
        ids
    }
}

fn staple(content: &CareContent) -> Option<&String> {
    let foods = content.wares.iter().filter(|it| {
        it.is_enabled && it.what.item.category == Category::Food && it.what.item.effect.hunger > 0
    });
    foods.min_by_key(|it| (it.what.refresh_stock != UNLIMITED, it.what.price)).map(|it| &it.id)
}

/// Follows the packs: what is new is offered at once, and what has gone is replaced.
pub(super) fn keep_offers(
    care_offers: Res<CareOffers>,
    mut records: ResMut<CareRecords>,
    mut household: ResMut<Household>,
) {
    let Some(content) = care_offers.0.as_ref().filter(|_| care_offers.is_changed()) else { return };
    for ware in &content.wares {
        let (first, refreshed) = (ware.what.stock, ware.what.refresh_stock);
        let listed = records.listed_stock.insert(ware.id.clone(), first);
        let is_updated = listed.is_some_and(|it| it != first);
        let left = records.stock.entry(ware.id.clone()).or_insert(first);
        if (*left == UNLIMITED) != (first == UNLIMITED) {
            // The pack has made it endless or put an end to that, unless a refresh did.
            if is_updated || first == refreshed {
                *left = first;
            }
        } else if is_updated {
            // Only ever down, or an edit would bring back what was bought.
            *left = first.min(*left);
        }
        if let Some(owned) = records.inventory.get_mut(&ware.id) {
            owned.item = ware.what.item.clone();
        }
    }
    for list in [List::Shop, List::Work] {
        let (mut ids, board) =
            (list.shuffled(content, &mut household.rng), list.board(&mut records));
        let standing = list.standing_offer(content);
        ids.sort_by_cached_key(|id| {
            // Where too much is new at once, what was installed last comes first.
            let age = if board.known.contains(*id) { u32::MAX } else { list.depth(content, id) };
            (Some(*id) != standing, age, !board.offers.contains(id))
        });
        board.known = ids.iter().map(|id| (*id).clone()).collect();
        board.offers =
            ids.into_iter().take(list.rotation(content).offer_count as usize).cloned().collect();
        board.offers.sort();
    }
}

impl Checkout<'_, '_> {
    /// Picks the offers again. In the shop, that also restores the stock.
    pub fn refresh(&mut self, list: List) -> Result<String> {
        let content = self.content()?;
        let Rotation { daily_limit, offer_count } = list.rotation(&content);
        let board = list.board(&mut self.records);
        if board.refreshes_today >= daily_limit {
            return Err(match daily_limit {
                0 => failure!(Refused, t!("offers-refresh-off")),
                _ => failure!(Refused, t!("offers-refresh-limit", count = daily_limit)),
            });
        }
        board.refreshes_today += 1;
        let left = daily_limit - board.refreshes_today;
        let shuffled = list.shuffled(&content, &mut self.household.rng);
        board.offers = shuffled.into_iter().take(offer_count as usize).cloned().collect();
        board.offers.sort();
        if list == List::Shop {
            self.records
                .stock
                .extend(content.wares.iter().map(|it| (it.id.clone(), it.what.refresh_stock)));
        }
        Ok(t!("offers-refreshed", count = left))
    }
}

/// The offer with this id or name.
pub(super) fn find_offer<'a, T>(
    all: &'a [Listing<T>],
    board: &Board,
    typed: &str,
    name_of: fn(&T) -> &str,
    list: &str,
) -> Result<&'a Listing<T>> {
    let wanted = text::fold(typed.trim());
    let rank = |it: &Listing<T>| {
        [it.id == typed, text::fold(&it.id) == wanted, text::fold(name_of(&it.what)) == wanted]
            .iter()
            .position(|is| *is)
    };
    let matches = all
        .iter()
        .filter(|it| it.is_enabled)
        .filter_map(|it| Some((!board.offers.contains(&it.id), rank(it)?, it)));
    match matches.min_by_key(|(is_off_offer, rank, _)| (*is_off_offer, *rank)) {
        Some((false, _, offer)) => Ok(offer),
        Some((true, _, other)) => Err(failure!(
            Refused,
            t!("offers-not-now", name = from_pack(name_of(&other.what)), list)
        )),
        None => {
            let remedy = text::suggest(typed, board.offers.iter().map(String::as_str));
            let typed = text::one_line(typed, 60);
            Err(failure!(NotFound, t!("offers-unknown", typed, remedy)))
        }
    }
}
