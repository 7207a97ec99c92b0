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
        language::{from_pack, t},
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

/// A pose also answers to its label as that is shown.
fn find_state(pack: &Pack, name: &str) -> Option<Arc<State>> {
    pack.pose(name.trim()).or_else(|| {
        let (wanted, choices) = (text::fold(name.trim()), PoseChoices::default());
        let offer = offers(pack, &choices).find(|it| text::fold(&from_pack(&it.label)) == wanted);
        offer.map(|it| it.state.clone())
    })
}

fn state_named(pack: &Pack, name: &str) -> Result<Arc<State>> {
    find_state(pack, name).ok_or_else(|| {
        let states = pack.states.iter().map(|state| state.name.as_str());
        let remedy =
            text::suggest(name, states.chain(pack.clips.iter().map(|clip| clip.name.as_str())));
        let name = text::one_line(name, 60);
        failure!(
            NotFound,
            t!("command-no-such-state-or-clip", pack = pack.shown_name(), name, remedy)
        )
    })
}

/// The state of this name, unless it is a pose that is disabled.
pub fn usable(pack: &Pack, choices: &PoseChoices, name: &str) -> Result<Arc<State>> {
    let state = state_named(pack, name)?;
    match offers(pack, choices).find(|it| it.state.name == state.name && !it.is_enabled) {
        Some(Offer { label, .. }) => Err(failure!(
            Refused,
            t!("command-pose-disabled", pose = from_pack(&label), state = state.name)
        )),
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
    let (states, wanted) = (prop.piece.iter().flat_map(|it| &it.states), text::fold(typed.trim()));
    let is_shown_so = |it: &&String| text::fold(&from_pack(&text::as_title(it))) == wanted;
    let state =
        states.clone().find(|it| **it == wanted).or_else(|| states.clone().find(is_shown_so));
    state.cloned().ok_or_else(|| {
        let (remedy, name) =
            (text::suggest(typed, states.map(String::as_str)), text::one_line(typed, 60));
        failure!(NotFound, t!("command-no-such-state", prop = prop.shown_name(), name, remedy))
    })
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
            let note = t!("command-stand-in", state = state.name, cause = lack);
            Ok((state, Some(note)))
        }
        _ => Ok((usable(pack, choices, name)?, None)),
    }
}

fn offer_named<'a>(pack: &'a Pack, choices: &'a PoseChoices, name: &str) -> Result<Offer<'a>> {
    let state = find_state(pack, name);
    let offer = offers(pack, choices)
        .find(|it| state.as_ref().is_some_and(|state| state.name == it.state.name));
    offer.ok_or_else(|| {
        let remedy = text::suggest(name, offers(pack, choices).map(|it| it.state.name.as_str()));
        let name = text::one_line(name, 60);
        failure!(NotFound, t!("command-no-such-pose", pack = pack.shown_name(), name, remedy))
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
    let lender = lender.ok_or_else(|| failure!(Invalid, t!("command-not-a-pose", pack = key)))?;
    if !pack.can_borrow_from(lender) {
        return Err(failure!(
            Invalid,
            t!("command-not-a-humanoid", pack = key, name = pet.shown_name(pack))
        ));
    }
    if choices.lenders().any(|it| *it == key) {
        return Ok(Reply::noting(t!("command-has-pose-already", name = pet.shown_name(pack))));
    }
    if choices.borrowed.len() >= MAX_ADDED_POSES {
        return Err(failure!(Limit, t!("command-too-many-poses", count = MAX_ADDED_POSES)));
    }
    let mut preview = Pack::clone(pack);
    preview.borrow_pose(&key, lender);
    let outcome = preview.poses.last().map(|pose| {
        let (name, label, state) = (pet.shown_name(pack), from_pack(&pose.label), &pose.state.name);
        if pose.is_enabled {
            t!("command-pose-added", name, pose = label, state)
        } else {
            t!("command-pose-added-disabled", name, pose = label, state)
        }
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
            let is_own =
                || failure!(Invalid, t!("command-own-pose", pose = from_pack(&offer.label)));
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
            t!("command-ordinary-state", pose = from_pack(&offer.label))
        ));
    }
    let hotkey = choice.hotkey.as_deref().map(Hotkey::parse).transpose()?;
    let mut note = None;
    if let Some(Some(hotkey)) = hotkey {
        let is_rival = |it: &Offer| {
            it.is_enabled && it.hotkey == Some(hotkey) && it.state.name != offer.state.name
        };
        if let Some(owner) = offers(pack, &choices).find(is_rival).map(|it| from_pack(&it.label)) {
            return Err(failure!(Refused, t!("command-hotkey-of-pose", hotkey, owner)));
        }
        if settings.hide_hotkey() == Some(hotkey) {
            return Err(failure!(Refused, t!("command-hotkey-of-hiding", hotkey)));
        }
        note = (!keyboard.is_some_and(|it| it.has_hotkeys)).then(|| t!("command-no-hotkeys-here"));
    }
    let (state, lender) = (offer.state.name.clone(), offer.lender().cloned());
    let saved = choices.choose(&state, lender.as_ref());
    saved.enabled = choice.enabled.or(saved.enabled);
    if let Some(hotkey) = hotkey {
        saved.hotkey = Some(hotkey.map_or_else(|| "none".to_owned(), |it| it.to_string()));
    }
    Ok(Reply { note, ..Reply::done() })
}
