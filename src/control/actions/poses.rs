//! Commands about a pet's poses: striking one, listing, adding, removing, and their switches and hotkeys.

use std::sync::Arc;

use bevy::prelude::*;

use super::{commit, direction, household::with_pack, lookup};
use crate::{
    control::{
        Poses, Reply, Responder,
        repertoire::{Offer, offers, poses_of},
    },
    error::{Error, Result, failure},
    hotkey::Hotkey,
    pack::{Cue, Pack, PackKey, PieceKind, State},
    pet::{FOR_GOOD, Ordered, Pet, Shelf, Species, TICK, resting_state},
    platform::Keyboard,
    store::{Part, PoseChoice, Repertoire, Settings},
    text,
};

const MAX_ADDED_POSES: usize = 100;

pub fn list(world: &mut World, pet: Option<String>) -> Result<Reply> {
    let pet = lookup::living(world, pet)?;
    Ok(Reply { poses: read(world, pet).map(Box::new), ..Reply::done() })
}

pub fn read(world: &mut World, pet: Entity) -> Option<Poses> {
    world.run_system_cached_with(poses_of, pet).ok().flatten()
}

fn parts(world: &World, pet: Entity) -> Result<(&Pet, &Species, &Repertoire)> {
    let parts = world.entity(pet).get_components::<(&Pet, &Species, &Repertoire)>();
    parts.map_err(|_| failure!("the pet has just left; see `perch status`"))
}

fn state_named(pack: &Pack, name: &str) -> Result<Arc<State>> {
    pack.pose(name.trim()).ok_or_else(|| {
        let states = pack.states.iter().map(|state| state.name.as_str());
        let remedy =
            text::suggest(name, states.chain(pack.clips.iter().map(|clip| clip.name.as_str())));
        failure!("{} has no state or clip \"{}\"; {remedy}", pack.name, text::one_line(name, 60))
    })
}

/// The state of this name, unless it is a pose that is disabled.
pub fn usable(world: &World, pet: Entity, name: &str) -> Result<Arc<State>> {
    let (_, species, repertoire) = parts(world, pet)?;
    let state = state_named(species, name)?;
    match offers(species, repertoire).find(|it| it.state.name == state.name && !it.is_enabled) {
        Some(offer) => {
            Err(failure!("{} is disabled; run `perch poses enable {}`", offer.label, state.name))
        }
        None => Ok(state),
    }
}

/// Only what lasts has to be saved before it is acknowledged.
pub fn strike(
    world: &mut World,
    name: &str,
    pet: Option<String>,
    (seconds, is_lasting): (Option<f32>, bool),
    responder: Responder,
) {
    let pet = match lookup::living(world, pet) {
        Ok(pet) => pet,
        Err(error) => return responder.reply(error.into()),
    };
    if world.get::<Species>(pet).is_some_and(|it| it.is_piece_of_kind(PieceKind::Prop)) {
        commit(change_prop(world, pet, name), world, responder);
    } else if is_lasting && seconds.is_none() {
        commit(keep_to(world, pet, name), world, responder);
    } else {
        responder.reply(play(world, pet, name, seconds).unwrap_or_else(Reply::from));
    }
}

fn change_prop(world: &mut World, prop: Entity, typed: &str) -> Result<Reply> {
    let (_, species, _) = parts(world, prop)?;
    let (states, state) =
        (species.piece.iter().flat_map(|it| &it.states), text::fold(typed.trim()));
    if states.clone().all(|it| *it != state) {
        let remedy = text::suggest(typed, states.map(String::as_str));
        return Err(failure!(
            "{} has no state \"{}\"; {remedy}",
            species.name,
            text::one_line(typed, 60)
        ));
    }
    lookup::change(world, prop, |part: &mut Part| part.state = Some(state));
    Ok(Reply::done())
}

/// A character shows its lasting pose, or its rest, for one that it lacks. That comes with a note.
fn usable_or_stand_in(
    world: &World,
    pet: Entity,
    name: &str,
) -> Result<(Arc<State>, Option<String>)> {
    let (_, species, repertoire) = parts(world, pet)?;
    let lasting = repertoire.lasting.as_ref().and_then(|name| species.pose(name));
    let stand_in = lasting.or_else(|| species.state_for(Cue::Rest).cloned());
    match (state_named(species, name), stand_in.filter(|_| species.persona.is_character)) {
        (Err(lack), Some(state)) => {
            let note = format!("{} shows in its place, as {lack}", state.name);
            Ok((state, Some(note)))
        }
        _ => Ok((usable(world, pet, name)?, None)),
    }
}

fn play(world: &mut World, pet: Entity, name: &str, seconds: Option<f32>) -> Result<Reply> {
    let (state, note) = usable_or_stand_in(world, pet, name)?;
    world.write_message(Ordered {
        lasting: direction::length(seconds)?,
        ..Ordered::new(pet, state)
    });
    Ok(Reply { note, ..Reply::done() })
}

fn keep_to(world: &mut World, pet: Entity, name: &str) -> Result<Reply> {
    let (_, species, _) = parts(world, pet)?;
    if name.trim().eq_ignore_ascii_case("none") {
        let rest = resting_state(species);
        world.write_message(Ordered {
            lasting: Some(TICK),
            is_silent: true,
            ..Ordered::new(pet, rest)
        });
        lookup::change(world, pet, |it: &mut Repertoire| it.lasting = None);
        return Ok(Reply::done());
    }
    let (state, note) = usable_or_stand_in(world, pet, name)?;
    lookup::change(world, pet, |it: &mut Repertoire| it.lasting = Some(state.name.clone()));
    world.write_message(Ordered { lasting: Some(FOR_GOOD), ..Ordered::new(pet, state) });
    Ok(Reply { note, ..Reply::done() })
}

fn offer_named<'a>(pack: &'a Pack, repertoire: &'a Repertoire, name: &str) -> Result<Offer<'a>> {
    let state = pack.pose(name.trim());
    let offer = offers(pack, repertoire)
        .find(|it| state.as_ref().is_some_and(|state| state.name == it.state.name));
    offer.ok_or_else(|| {
        let remedy = text::suggest(name, offers(pack, repertoire).map(|it| it.state.name.as_str()));
        failure!("{} has no pose \"{}\" in its menu; {remedy}", pack.name, text::one_line(name, 60))
    })
}

pub fn add(world: &World, pack: String, pet: Option<String>, responder: Responder) {
    with_pack(world, pack, responder, move |world, key, shelved| {
        let entity = lookup::living(world, pet)?;
        let (pet, species, repertoire) = parts(world, entity)?;
        let lender = shelved.pack.as_ref().filter(|it| it.pose_to_lend().is_some());
        let lender = lender
            .ok_or_else(|| failure!("{key} is a pet and no pose; bring it out with `perch add`"))?;
        if repertoire.lenders().any(|it| *it == key) {
            return Ok(Reply::noting(format!("{} has that pose already", pet.name(species))));
        }
        if repertoire.borrowed.len() >= MAX_ADDED_POSES {
            return Err(failure!(
                "a pet can be given up to {MAX_ADDED_POSES} poses; remove one first"
            ));
        }
        let mut preview = Pack::clone(species);
        preview.borrow_pose(&key, lender);
        let outcome = preview.poses.last().map(|pose| {
            let (command, next) =
                if pose.is_enabled { ("pose", "Try it") } else { ("poses enable", "Enable it") };
            format!(
                "{} now has {}. {next} with: perch {command} {}",
                pet.name(species),
                pose.label,
                pose.state.name
            )
        });
        world.resource_mut::<Shelf>().insert(key.clone(), shelved);
        lookup::change(world, entity, |it: &mut Repertoire| {
            it.borrowed.push((key, PoseChoice::default()))
        });
        Ok(Reply { outcome, ..Reply::done() })
    });
}

/// A pose whose pack has gone is named by that pack.
pub fn remove(world: &mut World, name: &str, pet: Option<String>) -> Result<Reply> {
    let entity = lookup::living(world, pet)?;
    let (_, species, repertoire) = parts(world, entity)?;
    let lender: PackKey = match repertoire.lenders().find(|key| key.to_string() == name.trim()) {
        Some(key) => key.clone(),
        None => {
            let offer = offer_named(species, repertoire, name)?;
            let is_own =
                || failure!("{} came with the pet, so it can only be disabled", offer.label);
            offer.lender().ok_or_else(is_own)?.clone()
        }
    };
    lookup::change(world, entity, |it: &mut Repertoire| {
        it.borrowed.retain(|(key, _)| *key != lender)
    });
    Ok(Reply::done())
}

pub fn choose(
    world: &mut World,
    name: &str,
    pet: Option<String>,
    choice: PoseChoice,
) -> Result<Reply> {
    let entity = lookup::living(world, pet)?;
    let (_, species, repertoire) = parts(world, entity)?;
    let offer = offer_named(species, repertoire, name)?;
    if offer.pose.is_none() && choice.enabled == Some(false) {
        return Err(failure!(
            "{} is one of the pet's ordinary states, and cannot be disabled",
            offer.label
        ));
    }
    let hotkey = choice.hotkey.as_deref().map(Hotkey::parse).transpose().map_err(Error)?;
    let mut note = None;
    if let Some(Some(hotkey)) = hotkey {
        let is_rival = |it: &Offer| {
            it.is_enabled && it.hotkey == Some(hotkey) && it.state.name != offer.state.name
        };
        let rival = offers(species, repertoire).find(is_rival).map(|it| it.label);
        let hides = world.resource::<Settings>().hide_hotkey() == Some(hotkey);
        if let Some(owner) = rival.or(hides.then(|| "hiding pets".to_owned())) {
            return Err(failure!(
                "{hotkey} is the hotkey of {owner}; choose another, or change that one first"
            ));
        }
        note = (!world.get_resource::<Keyboard>().is_some_and(|it| it.has_hotkeys))
            .then(|| "hotkeys do not work where the pets are now; see `perch doctor`".to_owned());
    }
    let (state, lender) = (offer.state.name.clone(), offer.lender().cloned());
    lookup::change(world, entity, |repertoire: &mut Repertoire| {
        let saved = repertoire.choose(&state, lender.as_ref());
        saved.enabled = choice.enabled.or(saved.enabled);
        if let Some(hotkey) = hotkey {
            saved.hotkey = Some(hotkey.map_or_else(|| "none".to_owned(), |it| it.to_string()));
        }
    });
    Ok(Reply { note, ..Reply::done() })
}
