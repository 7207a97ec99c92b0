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
    pack::Service,
    pet::{Counter, List, SaveNow, Species},
    store::Part,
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
    if let (Deal::Feed(pet), true) = (&deal, responder.is_unheard()) {
        // It came from a menu or a click, which has nowhere else to tell of a failure or a bowl's cost.
        let is_bowl =
            lookup::living(world, pet.clone()).is_ok_and(|it| lookup::is_piece(world, it));
        let news = match &outcome {
            Ok(reply) => reply.outcome.as_ref().filter(|_| is_bowl),
            Err(error) => Some(&error.0),
        };
        news.map(|news| direction::say(world, news, pet.clone(), None).ok());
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
    let outcome = match deal {
        Deal::Look(_) => None,
        Deal::Refresh(list) => Some(at_counter(world, |it| it.refresh(*list))?),
        Deal::Buy(item) => Some(at_counter(world, |it| it.buy(item))?),
        Deal::Use(item, _) => Some(at_counter(world, |it| it.use_item(item, pet))?),
        Deal::Feed(_) if lookup::is_piece(world, pet) => Some(fill_bowl(world, pet)?),
        Deal::Feed(_) => Some(at_counter(world, |it| it.feed(pet))?),
        Deal::Work(job, _) => Some(at_counter(world, |it| it.work(job, pet))?),
    };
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

fn at_counter<T>(world: &mut World, deal: impl FnOnce(&mut Counter) -> Result<T>) -> Result<T> {
    let mut state = SystemState::<Counter>::new(world);
    let outcome =
        deal(&mut state.get_mut(world).map_err(|error| failure!("cannot open the shop: {error}"))?);
    // After a failure too, since a pet that refuses an item says so.
    state.apply(world);
    outcome
}

fn fill_bowl(world: &mut World, bowl: Entity) -> Result<String> {
    let (species, part) = world
        .entity(bowl)
        .get_components::<(&Species, &Part)>()
        .map_err(|_| failure!("it has just gone"))?;
    let name = species.name.clone();
    let Some(piece) = species.piece.clone().filter(|it| it.serves == Some(Service::Food)) else {
        return Err(failure!("{name} neither eats nor holds food; name a pet or a bowl"));
    };
    if part.meals.len() >= (piece.states.len() - 1).max(1) {
        return Err(failure!("{name} is full; wait until a pet has eaten"));
    }
    let (meal, purchase) = at_counter(world, |it| it.take_meal())?;
    let outcome = format!("{purchase}{} is served.", meal.1.name);
    lookup::change(world, bowl, |part: &mut Part| {
        part.meals.push(meal);
        part.show_level(part.meals.len(), &piece);
    });
    Ok(outcome)
}

pub fn read_market(world: &mut World) -> Result<(Shop, Jobs)> {
    world.run_system_cached(market).map_err(|error| failure!("cannot read the shop: {error}"))
}
