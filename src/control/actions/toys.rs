//! `throw`, and the toys that come from the shop.

use bevy::prelude::*;

use super::{
    household::{Arrivals, NewPets},
    lookup::PetLookup,
    visibility::ALL_HIDDEN,
};
use crate::{
    base::error::{Result, failure},
    care::Checkout,
    pack::{ActivePack, PackId, PackKey, ToyPlay},
    protocol::Reply,
    toys::Throw,
};

pub const USUAL_TOY: &str = "ball";

/// The toy that is out under this name.
pub fn find(In(name): In<String>, pets: PetLookup) -> Result<Option<Entity>> {
    Ok(pets
        .named(&name, |it| it.current_pack.is_some_and(|pack| pack.toy.is_some()))
        .ok()
        .map(|it| it.entity))
}

pub fn toy_of_item(In(item): In<String>, checkout: Checkout) -> Result<Option<PackId>> {
    Ok(checkout.toy_of(&item))
}

/// The toy of this pack that is out, or else a new one.
fn put_out(
    key: PackKey,
    active_pack: ActivePack,
    pets: &PetLookup,
    arrivals: &mut Arrivals,
) -> Result<(Entity, Reply)> {
    if let Some(pack) = active_pack.pack.as_ref().filter(|it| it.toy.is_none()) {
        return Err(failure!(
            Invalid,
            t!("command-not-a-toy", name = pack.shown_name(), example = USUAL_TOY)
        ));
    }
    let known = pets.all();
    if let Some(toy) = known.iter().find(|it| it.pack == key && it.current_pack.is_some()) {
        return Ok((toy.entity, Reply::done()));
    }
    let (toys, reply) = arrivals.add(NewPets { key, active_pack, count: 1, at: None }, &known)?;
    Ok((toys[0], reply))
}

fn check_throw(play: Option<ToyPlay>, to: Option<Vec2>) -> Result {
    if play == Some(ToyPlay::Dangle) {
        Err(failure!(Invalid, t!("command-toy-dangles")))
    } else if to.is_some_and(|it| !it.is_finite()) {
        Err(failure!(Invalid, t!("command-bad-place")))
    } else {
        Ok(())
    }
}

fn launch(toy: Entity, to: Option<Vec2>, reply: Reply, arrivals: &mut Arrivals) -> Reply {
    if let Ok((mut preferences, _)) = arrivals.records.get_mut(toy) {
        preferences.is_hidden = false;
    }
    arrivals.commands.write_message(Throw { toy, to });
    Reply {
        note: reply.note.or(arrivals.household.is_hidden.then(|| ALL_HIDDEN.to_string())),
        ..reply
    }
}

pub fn throw(
    In((toy, to)): In<(Entity, Option<Vec2>)>,
    pets: PetLookup,
    mut arrivals: Arrivals,
) -> Result<Reply> {
    check_throw(pets.get(toy)?.1.toy.map(|it| it.play), to)?;
    Ok(launch(toy, to, Reply::done(), &mut arrivals))
}

pub fn throw_new(
    In((key, active_pack, to)): In<(PackKey, ActivePack, Option<Vec2>)>,
    pets: PetLookup,
    mut arrivals: Arrivals,
) -> Result<Reply> {
    check_throw(play_of(&active_pack), to)?;
    let (toy, reply) = put_out(key, active_pack, &pets, &mut arrivals)?;
    Ok(launch(toy, to, reply, &mut arrivals))
}

/// A toy that was given to a pet comes out, and is thrown if it can be.
pub fn give(
    In((key, active_pack)): In<(PackKey, ActivePack)>,
    pets: PetLookup,
    mut arrivals: Arrivals,
) -> Result<Reply> {
    let can_be_thrown = check_throw(play_of(&active_pack), None).is_ok();
    let (toy, reply) = put_out(key, active_pack, &pets, &mut arrivals)?;
    Ok(if can_be_thrown { launch(toy, None, reply, &mut arrivals) } else { reply })
}

fn play_of(active_pack: &ActivePack) -> Option<ToyPlay> {
    Some(active_pack.pack.as_ref()?.toy?.play)
}
