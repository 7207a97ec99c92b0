//! `show` and `hide`, at once or with a fade.

use bevy::prelude::*;

use super::{direction, lookup};
use crate::{
    control::Reply,
    error::Result,
    pet::{Absent, Clock, Fade, Happening, HappeningKind, Household, Hushed, Pet},
    store::Part,
};

pub const ALL_HIDDEN: &str = "all pets are hidden; `perch show` brings them out";

pub fn hide(world: &mut World, name: Option<String>, fade_seconds: Option<f32>) -> Result<Reply> {
    let only = name.map(|name| lookup::living(world, Some(name))).transpose()?;
    start_fades(world, only, true, fade_seconds)?;
    match only {
        Some(pet) => set_hidden(world, pet, true),
        None => set_all_hidden(world, true),
    }
    Ok(Reply::done())
}

pub fn show(world: &mut World, name: Option<String>, fade_seconds: Option<f32>) -> Result<Reply> {
    let only = name.map(|name| lookup::living(world, Some(name))).transpose()?;
    start_fades(world, only, false, fade_seconds)?;
    let were_all_hidden = world.resource::<Household>().is_hidden;
    for pet in lookup::all(world) {
        if only.is_none_or(|only| only == pet.entity) {
            set_hidden(world, pet.entity, false);
        } else if were_all_hidden {
            // Showing one pet must not bring out the rest.
            set_hidden(world, pet.entity, true);
        }
    }
    if let Some(piece) = only.filter(|it| world.get::<Absent>(*it).is_some()) {
        lookup::change(world, piece, |part: &mut Part| part.is_called_out = true);
    }
    set_all_hidden(world, false);
    Ok(Reply::done())
}

fn start_fades(
    world: &mut World,
    only: Option<Entity>,
    is_leaving: bool,
    seconds: Option<f32>,
) -> Result {
    let length = direction::length(seconds.filter(|it| *it != 0.0))?;
    for pet in lookup::all(world).iter().filter(|it| only.is_none_or(|only| only == it.entity)) {
        let (clock, entity) = (world.resource::<Clock>(), world.entity(pet.entity));
        let usual = if entity.contains::<Hushed>() { 0.0 } else { 1.0 };
        let opacity = entity.get::<Fade>().map_or(usual, |fade| fade.opacity(clock.now()));
        let has_far_to_go = opacity != if is_leaving { 0.0 } else { 1.0 };
        match length
            .filter(|it| has_far_to_go && !it.is_zero())
            .map(|it| Fade::new(opacity, is_leaving, it, clock))
        {
            Some(fade) => _ = world.entity_mut(pet.entity).insert(fade),
            None => _ = world.entity_mut(pet.entity).remove::<Fade>(),
        }
    }
    Ok(())
}

fn set_all_hidden(world: &mut World, is_hidden: bool) {
    if std::mem::replace(&mut world.resource_mut::<Household>().is_hidden, is_hidden) != is_hidden {
        world.write_message(Happening {
            event: visibility_event(is_hidden),
            pet: None,
            detail: String::new(),
        });
    }
}

pub(super) fn set_hidden(world: &mut World, entity: Entity, is_hidden: bool) {
    if let Some(mut pet) = world.get_mut::<Pet>(entity).filter(|pet| pet.is_hidden != is_hidden) {
        pet.is_hidden = is_hidden;
        let happening = Happening::new(&pet, visibility_event(is_hidden), "");
        world.write_message(happening);
    }
}

fn visibility_event(is_hidden: bool) -> HappeningKind {
    if is_hidden { HappeningKind::Hidden } else { HappeningKind::Shown }
}
