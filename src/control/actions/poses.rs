//! Commands about a pet's poses: striking one, adding, removing, and their switches and hotkeys.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    Answer, direction,
    lookup::{PetLookup, gone},
};
use crate::{
    base::{
        error::{Result, failure},
        hotkey::Hotkey,
        text,
    },
    control::poses::{Offer, offers},
    pack::{ActivePack, PackKey, PieceKind, State},
    pet::{
        ActivePacks, FOR_GOOD, Ordered, PoseChoice, PoseChoices, TICK, prelude::*, resting_state,
    },
    platform::Keyboard,
    props::PieceState,
    protocol::Reply,
};

const MAX_ADDED_POSES: usize = 100;

fn state_named(pack: &Pack, name: &str) -> Result<Arc<State>> {
    pack.pose(name.trim()).ok_or_else(|| {
        let states = pack.states.iter().map(|state| state.name.as_str());
        let remedy =
            text::suggest(name, states.chain(pack.clips.iter().map(|clip| clip.name.as_str())));
        let name = text::one_line(name, 60);
        failure!(NotFound, "{} has no state or clip \"{name}\"; {remedy}", pack.name)
    })
}

/// The state of this name, unless it is a pose that is disabled.
pub fn usable(pack: &Pack, choices: &PoseChoices, name: &str) -> Result<Arc<State>> {
    let state = state_named(pack, name)?;
    match offers(pack, choices).find(|it| it.state.name == state.name && !it.is_enabled) {
        Some(Offer { label, .. }) => {
            Err(failure!(Refused, "{label} is disabled; run `perch poses enable {}`", state.name))
        }
        None => Ok(state),
    }
}

/// Only what lasts has to be saved before it is acknowledged.
pub(super) fn strike(
    In((name, pet, seconds, is_lasting)): In<(String, Option<String>, Option<f32>, bool)>,
    pets: PetLookup,
    mut posers: Query<(&mut PoseChoices, Option<&mut PieceState>)>,
    mut orders: MessageWriter<Ordered>,
) -> Result<Answer> {
    let pet = pets.living_actor(pet)?;
    let (pack, (mut choices, piece)) = (pets.get(pet)?.1, posers.get_mut(pet).map_err(gone)?);
    if let Some(mut prop) = piece.filter(|_| pack.is_piece_of_kind(PieceKind::Prop)) {
        prop.state = Some(prop_state_named(pack, &name)?);
        return Ok(Answer::OnceSaved(Reply::done()));
    }
    let is_lasting = is_lasting && seconds.is_none();
    if is_lasting && name.trim().eq_ignore_ascii_case("none") {
        let rest = Ordered::new(pet, resting_state(pack));
        orders.write(Ordered { lasting: Some(TICK), is_silent: true, ..rest });
        choices.lasting = None;
        return Ok(Answer::OnceSaved(Reply::done()));
    }
    let (state, note) = usable_or_stand_in(pack, &choices, &name)?;
    let lasting = if is_lasting { Some(FOR_GOOD) } else { direction::length(seconds)? };
    orders.write(Ordered { lasting, ..Ordered::new(pet, state.clone()) });
    let reply = Reply { note, ..Reply::done() };
    if !is_lasting {
        return Ok(Answer::Now(reply));
    }
    choices.lasting = Some(state.name.clone());
    Ok(Answer::OnceSaved(reply))
}

fn prop_state_named(prop: &Pack, typed: &str) -> Result<String> {
    let (states, state) = (prop.piece.iter().flat_map(|it| &it.states), text::fold(typed.trim()));
    if states.clone().all(|it| *it != state) {
        let (remedy, typed) =
            (text::suggest(typed, states.map(String::as_str)), text::one_line(typed, 60));
        return Err(failure!(NotFound, "{} has no state \"{typed}\"; {remedy}", prop.name));
    }
    Ok(state)
}

/// A character shows its lasting pose, or its rest, for one that it lacks. That comes with a note.
fn usable_or_stand_in(
    pack: &Pack,
    choices: &PoseChoices,
    name: &str,
) -> Result<(Arc<State>, Option<String>)> {
    let lasting = choices.lasting.as_ref().and_then(|name| pack.pose(name));
    let stand_in = lasting.or_else(|| pack.state_for(Cue::Rest).cloned());
    match (state_named(pack, name), stand_in.filter(|_| pack.persona.is_character)) {
        (Err(lack), Some(state)) => {
            let note = format!("{} shows in its place, as {lack}", state.name);
            Ok((state, Some(note)))
        }
        _ => Ok((usable(pack, choices, name)?, None)),
    }
}

fn offer_named<'a>(pack: &'a Pack, choices: &'a PoseChoices, name: &str) -> Result<Offer<'a>> {
    let state = pack.pose(name.trim());
    let offer = offers(pack, choices)
        .find(|it| state.as_ref().is_some_and(|state| state.name == it.state.name));
    offer.ok_or_else(|| {
        let remedy = text::suggest(name, offers(pack, choices).map(|it| it.state.name.as_str()));
        let name = text::one_line(name, 60);
        failure!(NotFound, "{} has no pose \"{name}\" in its menu; {remedy}", pack.name)
    })
}

pub fn add(
    In((name, key, active_pack)): In<(Option<String>, PackKey, ActivePack)>,
    pets: PetLookup,
    mut choices: Query<&mut PoseChoices>,
    mut active_packs: ResMut<ActivePacks>,
) -> Result<Reply> {
    let entity = pets.living_actor(name)?;
    let ((pet, pack), mut choices) = (pets.get(entity)?, choices.get_mut(entity).map_err(gone)?);
    let lender = active_pack.pack.as_ref().filter(|it| it.pose_to_lend().is_some());
    let lender = lender.ok_or_else(|| {
        failure!(Invalid, "{key} is a pet and no pose; bring it out with `perch add`")
    })?;
    if !pack.can_borrow_from(lender) {
        return Err(failure!(
            Invalid,
            "{key} is a movement for humanoids, and {} is none; give it to a VRM avatar or a Mixamo character",
            pet.name(pack)
        ));
    }
    if choices.lenders().any(|it| *it == key) {
        return Ok(Reply::noting(format!("{} has that pose already", pet.name(pack))));
    }
    if choices.borrowed.len() >= MAX_ADDED_POSES {
        return Err(failure!(
            Limit,
            "a pet can be given up to {MAX_ADDED_POSES} poses; remove one first"
        ));
    }
    let mut preview = Pack::clone(pack);
    preview.borrow_pose(&key, lender);
    let outcome = preview.poses.last().map(|pose| {
        let (command, next) =
            if pose.is_enabled { ("pose", "Try it") } else { ("poses enable", "Enable it") };
        let (name, state) = (pet.name(pack), &pose.state.name);
        format!("{name} now has {}. {next} with: perch {command} {state}", pose.label)
    });
    active_packs.insert(key.clone(), active_pack);
    choices.borrowed.push((key, PoseChoice::default()));
    Ok(Reply { outcome, ..Reply::done() })
}

/// A pose whose pack has gone is named by that pack.
pub fn remove(
    In((name, pet)): In<(String, Option<String>)>,
    pets: PetLookup,
    mut choices: Query<&mut PoseChoices>,
) -> Result<Reply> {
    let entity = pets.living(pet)?;
    let (pack, mut choices) = (pets.get(entity)?.1, choices.get_mut(entity).map_err(gone)?);
    let lender: PackKey = match choices.lenders().find(|key| key.to_string() == name.trim()) {
        Some(key) => key.clone(),
        None => {
            let offer = offer_named(pack, &choices, &name)?;
            let is_own = || {
                failure!(Invalid, "{} came with the pet, so it can only be disabled", offer.label)
            };
            offer.lender().ok_or_else(is_own)?.clone()
        }
    };
    choices.borrowed.retain(|(key, _)| *key != lender);
    Ok(Reply::done())
}

pub fn choose(
    In((name, pet, choice)): In<(String, Option<String>, PoseChoice)>,
    pets: PetLookup,
    mut choices: Query<&mut PoseChoices>,
    (settings, keyboard): (Res<Settings>, Option<Res<Keyboard>>),
) -> Result<Reply> {
    let entity = pets.living(pet)?;
    let (pack, mut choices) = (pets.get(entity)?.1, choices.get_mut(entity).map_err(gone)?);
    let offer = offer_named(pack, &choices, &name)?;
    if offer.pose.is_none() && choice.enabled == Some(false) {
        return Err(failure!(
            Invalid,
            "{} is one of the pet's ordinary states, and cannot be disabled",
            offer.label
        ));
    }
    let hotkey = choice.hotkey.as_deref().map(Hotkey::parse).transpose()?;
    let mut note = None;
    if let Some(Some(hotkey)) = hotkey {
        let is_rival = |it: &Offer| {
            it.is_enabled && it.hotkey == Some(hotkey) && it.state.name != offer.state.name
        };
        let rival = offers(pack, &choices).find(is_rival).map(|it| it.label);
        let hides = settings.hide_hotkey() == Some(hotkey);
        if let Some(owner) = rival.or(hides.then(|| "hiding pets".to_owned())) {
            return Err(failure!(
                Refused,
                "{hotkey} is the hotkey of {owner}; choose another, or change that one first"
            ));
        }
        note = (!keyboard.is_some_and(|it| it.has_hotkeys))
            .then(|| "hotkeys do not work where the pets are now; see `perch doctor`".to_owned());
    }
    let (state, lender) = (offer.state.name.clone(), offer.lender().cloned());
    let saved = choices.choose(&state, lender.as_ref());
    saved.enabled = choice.enabled.or(saved.enabled);
    if let Some(hotkey) = hotkey {
        saved.hotkey = Some(hotkey.map_or_else(|| "none".to_owned(), |it| it.to_string()));
    }
    Ok(Reply { note, ..Reply::done() })
}
