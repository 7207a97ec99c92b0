//! The care commands: shop, jobs, buy, use, feed and work.

use crate::room::HeldFood;
use crate::{base::reflection::register_types, pet::Clock};
use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

use bevy::prelude::*;

use super::{
    Answer,
    lookup::{PetLookup, gone},
};
use crate::{
    base::{
        error::{ErrorKind, Result, failure},
        language::{from_pack, t},
        text,
    },
    care::{Checkout, List},
    pack::{Pack, Service},
    pet::SaveNow,
    props::PieceState,
    protocol::{Jobs, Reply, Shop},
};

register_types!(SaveFailing);

/// Whether the last write of the save failed. The thread that saves keeps it up to date.
#[derive(Resource, Reflect, Clone, Default)]
pub struct SaveFailing(#[reflect(ignore)] pub Arc<AtomicBool>);

#[derive(Clone)]
pub enum Deal {
    Look(List),
    Refresh(List),
    Buy(String),
    Use(String, Option<String>),
    Feed(Option<String>),
    Work(String, Option<String>),
    CancelWork(Option<String>),
}

impl Deal {
    pub fn with(list: List, refresh: bool) -> Self {
        if refresh { Self::Refresh(list) } else { Self::Look(list) }
    }

    pub(super) fn answer(&self, outcome: Option<String>, (shop, jobs): (Shop, Jobs)) -> Answer {
        let mut reply = Reply { outcome, ..Reply::done() };
        match self {
            Self::Look(List::Shop) | Self::Refresh(List::Shop) => reply.shop = Some(Box::new(shop)),
            Self::Look(List::Work) | Self::Refresh(List::Work) => reply.jobs = Some(Box::new(jobs)),
            _ => {}
        }
        if matches!(self, Self::Look(_)) { Answer::Now(reply) } else { Answer::OnceSaved(reply) }
    }
}

/// Gives what it did, in words.
pub fn deal(
    In(deal): In<Deal>,
    pets: PetLookup,
    mut checkout: Checkout,
    mut bowls: Query<&mut PieceState>,
    save_failing: Option<Res<SaveFailing>>,
    mut saves: MessageWriter<SaveNow>,
) -> Result<Option<String>> {
    let outcome = match deal {
        Deal::Look(_) => return Ok(None),
        _ if save_failing.is_some_and(|it| it.0.load(Ordering::Relaxed)) => {
            saves.write(SaveNow);
            Err(failure!(NotSaved, t!("command-save-failing")))
        }
        Deal::Refresh(list) => checkout.refresh(list),
        Deal::Buy(item) => checkout.buy(&item),
        Deal::Use(item, pet) => checkout.use_item(&item, pets.living(pet)?),
        Deal::Work(job, pet) => checkout.work(&job, pets.living(pet)?),
        Deal::CancelWork(pet) => checkout.cancel_work(pets.living(pet)?),
        Deal::Feed(pet) => match pets.living(pet)? {
            bowl if pets.is_piece(bowl) => {
                fill_bowl(pets.get(bowl)?.1, bowls.get_mut(bowl).map_err(gone)?, &mut checkout)
            }
            pet => checkout.feed(pet),
        },
    };
    outcome.map(Some)
}

/// A menu or a click has nowhere but a bubble to tell of a failure or a bowl's cost.
pub fn news_of_deal(
    In((name, outcome)): In<(Option<String>, Result<Option<String>>)>,
    (pets, mut checkout): (PetLookup, Checkout),
) -> Result<Option<String>> {
    let subject = pets.living(name)?;
    Ok(match outcome {
        Ok(done) => done.filter(|_| pets.is_piece(subject)),
        Err(error) if checkout.plead(subject, &error) => None,
        Err(error) => {
            // The remedy is for someone at a terminal. Every language puts it after a semicolon.
            let clause = error.message.replace('；', "; ");
            let clause = text::as_sentence(clause.split("; ").next().unwrap_or_default());
            Some(match error.kind {
                ErrorKind::NoCoins => t!("command-bubble-no-coins", clause),
                _ => t!("command-bubble", clause),
            })
        }
    })
}

fn fill_bowl(bowl: &Pack, mut state: Mut<PieceState>, checkout: &mut Checkout) -> Result<String> {
    let name = bowl.shown_name();
    let Some(piece) = bowl.piece.as_ref().filter(|it| it.serves == Some(Service::Food)) else {
        return Err(failure!(Invalid, t!("command-holds-no-food", name)));
    };
    let level = state.meals.len() + 1;
    if level > (piece.states.len() - 1).max(1) {
        return Err(failure!(Refused, t!("command-bowl-full", name)));
    }
    let (meal, purchase) = checkout.take_meal()?;
    let outcome = format!("{purchase}{}", t!("command-served", food = from_pack(&meal.1.name)));
    state.meals.push(meal);
    state.show_level(level, bowl);
    Ok(outcome)
}

pub fn hold_out_food(
    _: In<()>,
    food: Option<ResMut<HeldFood>>,
    clock: Res<Clock>,
) -> Result<Reply> {
    let no_hands = || failure!(Unavailable, t!("command-food-only-in-room"));
    food.ok_or_else(no_hands)?.toggle(&clock);
    Ok(Reply::done())
}
