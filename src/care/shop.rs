//! Buying items, and using them on a pet.

use std::sync::Arc;

use bevy::{ecs::query::QueryData, prelude::*};
use rand::seq::{IndexedRandom, IteratorRandom};

use super::{
    Care, CareTimers, Checkout, effects::Received, events::Occasion, gone, offers::find_offer,
    records::Owned, say,
};
use crate::{
    base::{
        error::{Error, ErrorKind, Result, failure},
        language::{from_pack, t},
        text,
    },
    pack::{
        CareContent, PackId,
        care::{Category, Item, Trigger},
    },
    pet::{Priority, Sound, Utterance, prelude::*},
};

/// From here up, Feed would only waste food.
const FULL_FROM: f32 = 95.0;
const USUAL_APPETITE: f32 = 25.0;

#[derive(QueryData)]
#[query_data(mutable)]
pub struct Customer {
    pub(super) pet: &'static Identity,
    pub(super) current_pack: &'static CurrentPack,
    pub(super) care: &'static mut Care,
    pub(super) timers: &'static mut CareTimers,
    pub(super) voice: &'static mut Voice,
}

impl Checkout<'_, '_> {
    pub(super) fn content(&self) -> Result<Arc<CareContent>> {
        if !self.settings.care {
            return Err(failure!(Refused, t!("shop-care-off")));
        }
        self.care_offers.0.clone().ok_or_else(|| failure!(Unavailable, t!("shop-none")))
    }

    pub fn buy(&mut self, typed: &str) -> Result<String> {
        let content = self.content()?;
        let ware =
            find_offer(&content.wares, &self.records.shop, typed, |it| &it.item.name, "shop")?;
        let (item, price, purse) = (&ware.what.item, ware.what.price, self.household.coins);
        let stock = self.records.stock.get(&ware.id).copied().unwrap_or(ware.what.stock);
        if stock == 0 {
            return Err(failure!(Refused, t!("shop-is-sold-out", item = from_pack(&item.name))));
        }
        self.household.coins = purse.checked_sub(price).ok_or_else(|| {
            failure!(
                NoCoins,
                t!("shop-too-dear", item = from_pack(&item.name), count = price, purse)
            )
        })?;
        self.records.stock.insert(ware.id.clone(), if stock > 0 { stock - 1 } else { stock });
        let count =
            self.records.inventory.get(&ware.id).map_or(0, |owned| owned.count).saturating_add(1);
        self.records.inventory.insert(ware.id.clone(), Owned { count, item: item.clone() });
        let bought = PetEvent { event: PetEventKind::Bought, pet: None, detail: ware.id.clone() };
        self.commands.write_message(bought);
        let purse = self.household.coins;
        Ok(t!("shop-bought", item = from_pack(&item.name), count = price, purse))
    }

    pub fn use_item(&mut self, typed: &str, pet: Entity) -> Result<String> {
        self.content()?;
        let (id, item) = self.owned(typed)?;
        if self.household.coins.checked_add_signed(item.effect.coins.min(0).into()).is_none() {
            let (count, purse) = (item.effect.coins.unsigned_abs(), self.household.coins);
            return Err(failure!(
                NoCoins,
                t!("shop-too-dear-to-use", item = from_pack(&item.name), count, purse)
            ));
        }
        let customer = self.pets.get(pet).map_err(gone)?;
        if !customer.current_pack.persona.accepts(&id, &item) {
            self.commands
                .write_message(Remark { is_forced: true, ..Remark::by(pet, Topic::Refuse) });
            let name = customer.pet.shown_name(customer.current_pack);
            return Err(failure!(Refused, t!("shop-refused", name, item = from_pack(&item.name))));
        }
        let outcome = self.give(&id, &item, pet)?;
        self.take_from_inventory(&id);
        Ok(outcome)
    }

    /// The toy that an owned item is.
    pub fn toy_of(&self, typed: &str) -> Option<PackId> {
        self.content().ok()?.ware(&self.owned(typed).ok()?.0)?.what.toy.clone()
    }

    fn take_from_inventory(&mut self, id: &str) {
        if let Some(owned) = self.records.inventory.get_mut(id) {
            owned.count = owned.count.saturating_sub(1);
        }
        self.records.inventory.retain(|_, owned| owned.count > 0);
    }

    /// The pet has an item, wherever that came from.
    pub fn give(&mut self, id: &str, item: &Item, pet: Entity) -> Result<String> {
        let content = self.content()?;
        let mut customer = self.pets.get_mut(pet).map_err(gone)?;
        customer.care.take(item.effect, &mut self.household);

        let rng = &mut self.household.rng;
        let reactions = item
            .reactions
            .iter()
            .filter(|it| customer.care.is_within(it.ranges) && !it.lines.is_empty());
        let lines = reactions.choose(rng).map_or(&item.lines, |reaction| &reaction.lines);
        say(&mut customer.voice, lines.choose(rng), Priority::Ordered, &self.settings);
        let eats =
            item.category == Category::Food && customer.current_pack.state_for(Cue::Eat).is_some();
        self.commands.write_message(Cued::new(pet, if eats { Cue::Eat } else { Cue::Stroked }));
        self.commands.write_message(Occasion { pet, trigger: Trigger::ItemUsed });
        self.commands.write_message(PetEvent::new(&customer.pet.id, PetEventKind::Used, id));
        let icon = content.ware(id).and_then(|ware| ware.what.icon.clone());
        // A toy is there itself.
        if content.ware(id).is_none_or(|ware| ware.what.toy.is_none()) {
            self.commands.write_message(Received {
                pet,
                icon,
                is_food: item.category == Category::Food,
            });
        }
        if let Some(sound) = content.ware(id).and_then(|ware| ware.what.sound.clone()) {
            self.commands.write_message(Sound::new(sound));
        }
        let Care { hunger, mood, affinity } = *customer.care;
        let name = customer.pet.shown_name(customer.current_pack);
        let [fullness, mood, affinity] = [hunger, mood, affinity].map(|it| format!("{it:.0}"));
        Ok(t!("shop-used", name, item = from_pack(&item.name), fullness, mood, affinity))
    }

    /// Gives the owned food that best fits the pet's hunger, or else buys the cheapest for it.
    pub fn feed(&mut self, pet: Entity) -> Result<String> {
        self.content()?;
        let customer = self.pets.get(pet).map_err(gone)?;
        let room = 100.0 - customer.care.hunger;
        if customer.care.hunger >= FULL_FROM {
            let name = customer.pet.shown_name(customer.current_pack);
            return Err(failure!(Refused, t!("shop-pet-full", name)));
        }
        let (id, purchase) = self.find_meal(room)?;
        Ok(format!("{purchase}{}", self.use_item(&id, pet)?))
    }

    /// Has a pet say in its own words why it was not fed, and tells whether it had any.
    pub fn plead(&mut self, pet: Entity, error: &Error) -> bool {
        let Ok(CustomerItem { current_pack, care, mut voice, .. }) = self.pets.get_mut(pet) else {
            return false;
        };
        let (topic, usual, remedy) = match error.kind {
            ErrorKind::NoCoins => {
                (Topic::Broke, t!("plea-broke"), format!("\n{}", t!("plea-broke-remedy")))
            }
            ErrorKind::Refused if care.hunger >= FULL_FROM => {
                (Topic::Full, t!("plea-full"), String::new())
            }
            _ => return false,
        };
        let lines = current_pack.speech.lines_for(topic, None).filter_map(|it| it.fill(|_| None));
        let lines = Vec::from_iter(lines);
        let line = voice.lines.deal_one(&lines, self.clock.now(), &mut self.household.rng);
        let text = format!("{}{remedy}", line.unwrap_or(&usual));
        voice.offer(Utterance::verbatim(text, Priority::Ordered));
        true
    }

    /// Takes a meal from home, or buys one, for a bowl. Also tells of any purchase.
    pub fn take_meal(&mut self) -> Result<((String, Item), String)> {
        let (id, purchase) = self.find_meal(USUAL_APPETITE)?;
        let meal = self.owned(&id)?;
        self.take_from_inventory(&id);
        Ok((meal, purchase))
    }

    /// The id of the owned food that best fills `room`, and what was bought if there was none.
    fn find_meal(&mut self, room: f32) -> Result<(String, String)> {
        let content = self.content()?;
        let is_meal = |item: &Item| {
            item.category == Category::Food && item.effect.hunger > 0 && item.effect.coins >= 0
        };
        let misfit = |item: &Item| (item.effect.hunger - room as i32).abs();
        let owned = self.records.inventory.iter().map(|(id, owned)| (id, &owned.item));
        let meals = owned.filter(|(_, it)| is_meal(it));
        if let Some(id) = meals.min_by_key(|(_, item)| misfit(item)).map(|(id, _)| id.clone()) {
            return Ok((id, String::new()));
        }
        let is_for_sale = |id: &String| {
            self.records.shop.offers.contains(id) && self.records.stock.get(id) != Some(&0)
        };
        let for_sale = content.wares.iter().filter(|it| is_for_sale(&it.id));
        let cheapest = for_sale.filter(|it| is_meal(&it.what.item)).min_by_key(|it| it.what.price);
        let ware = cheapest.ok_or_else(|| failure!(Refused, t!("shop-no-food")))?;
        Ok((ware.id.clone(), format!("{} ", self.buy(&ware.id)?)))
    }

    fn owned(&self, typed: &str) -> Result<(String, Item)> {
        let wanted = text::fold(typed.trim());
        let items = || self.records.inventory.iter().map(|(id, owned)| (id, &owned.item));
        let alike = || {
            items().find(|(id, item)| text::fold(id) == wanted || text::fold(&item.name) == wanted)
        };
        let found = items().find(|(id, _)| *id == typed).or_else(alike);
        found.map(|(id, item)| (id.clone(), item.clone())).ok_or_else(|| {
            let nearest = text::nearest(typed, self.records.inventory.keys().map(String::as_str));
            let typed = text::one_line(typed, 60);
            match nearest {
                Some(id) => failure!(NotFound, t!("shop-not-owned-but", typed, id)),
                None => failure!(NotFound, t!("shop-not-owned", typed)),
            }
        })
    }
}
