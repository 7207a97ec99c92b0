//! The care commands: shop, jobs, buy, use, feed and work.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

use bevy::{ecs::system::SystemState, prelude::*};

use super::{PackKeeper, commit, direction, lookup};
use crate::{
    control::{Jobs, Mailbox, Reply, Responder, Shop, market::market},
    error::{Result, failure},
    pet::{Counter, List, SaveNow},
};

/// Whether the last write of the save failed. The thread that saves keeps it up to date.
#[derive(Resource, Clone, Default)]
pub struct SaveFailing(pub Arc<AtomicBool>);

pub enum Deal {
    Look(List),
    Refresh(List),
    Buy(String),
    Use(String, Option<String>),
    Feed(Option<String>),
    Work(String, Option<String>),
}

impl Deal {
    pub fn with(list: List, refresh: bool) -> Self {
        if refresh { Self::Refresh(list) } else { Self::Look(list) }
    }
}

/// It waits for the keeper, so that a package counts as soon as it has been installed.
pub fn deal(world: &mut World, deal: Deal, responder: Responder) {
    let mailbox = world.resource::<Mailbox>().clone();
    match world.get_resource::<PackKeeper>() {
        Some(keeper) => {
            keeper.after_care(move || _ = mailbox.post(|world| conclude(world, deal, responder)))
        }
        None => conclude(world, deal, responder),
    }
}

fn conclude(world: &mut World, deal: Deal, responder: Responder) {
    let outcome = carry_out(world, &deal);
    if let (Deal::Feed(pet), Err(error), true) = (&deal, &outcome, responder.is_unheard()) {
        // It came from a menu, which has nowhere else to say why nothing happened.
        let _ = direction::say(world, &error.0, pet.clone(), None);
    }
    match deal {
        Deal::Look(_) => responder.reply(outcome.unwrap_or_else(Reply::from)),
        _ => commit(outcome, world, responder),
    }
}

fn carry_out(world: &mut World, deal: &Deal) -> Result<Reply> {
    super::settle(world)?;
    let is_failing =
        world.get_resource::<SaveFailing>().is_some_and(|it| it.0.load(Ordering::Relaxed));
    if is_failing && !matches!(deal, Deal::Look(_)) {
        world.write_message(SaveNow);
        return Err(failure!(
            "the save cannot be written, so nothing was done; see Perch's log, mend that, and try again"
        ));
    }
    let pet = match deal {
        Deal::Use(_, pet) | Deal::Feed(pet) | Deal::Work(_, pet) => {
            lookup::living(world, pet.clone())?
        }
        _ => Entity::PLACEHOLDER,
    };
    let mut state = SystemState::<Counter>::new(world);
    let mut counter =
        state.get_mut(world).map_err(|error| failure!("cannot open the shop: {error}"))?;
    let outcome = match deal {
        Deal::Look(_) => None,
        Deal::Refresh(list) => Some(counter.refresh(*list)?),
        Deal::Buy(item) => Some(counter.buy(item)?),
        Deal::Use(item, _) => Some(counter.use_item(item, pet)?),
        Deal::Feed(_) => Some(counter.feed(pet)?),
        Deal::Work(job, _) => Some(counter.work(job, pet)?),
    };
    state.apply(world);
    let (shop, jobs) = read_market(world)?;
    Ok(match deal {
        Deal::Look(List::Shop) | Deal::Refresh(List::Shop) => {
            Reply { outcome, shop: Some(Box::new(shop)), ..Reply::done() }
        }
        Deal::Look(List::Work) | Deal::Refresh(List::Work) => {
            Reply { outcome, jobs: Some(Box::new(jobs)), ..Reply::done() }
        }
        _ => Reply { outcome, ..Reply::done() },
    })
}

pub fn read_market(world: &mut World) -> Result<(Shop, Jobs)> {
    world.run_system_cached(market).map_err(|error| failure!("cannot read the shop: {error}"))
}
