//! The poses that a pet can be asked for, with the user's choices laid over its pack's.

use std::sync::Arc;

use bevy::prelude::*;

use crate::{
    base::{hotkey::Hotkey, text},
    pack::{PackKey, Pose, State},
    pet::{ActivePacks, PoseChoices, prelude::*},
    platform::Keyboard,
    protocol::{PoseKind, PoseView, Poses},
};

pub struct Offer<'a> {
    pub label: String,
    pub state: &'a Arc<State>,
    /// Absent for an ordinary state, which the pet also takes up by itself.
    pub pose: Option<&'a Pose>,
    pub is_enabled: bool,
    pub hotkey: Option<Hotkey>,
}

impl Offer<'_> {
    pub fn lender(&self) -> Option<&PackKey> {
        self.pose?.lent_by.as_ref()
    }
}

/// Its poses, and then its other states that are worth showing.
pub fn offers<'a>(
    pack: &'a Pack,
    pose_choices: &'a PoseChoices,
) -> impl Iterator<Item = Offer<'a>> {
    let poses = pack.poses.iter().map(|pose| (&pose.state, Some(pose)));
    poses.chain(pack.showable_states().map(|state| (state, None))).map(|(state, pose)| {
        let choice = pose_choices.choice(&state.name, pose.and_then(|it| it.lent_by.as_ref()));
        let suggested = pose.and_then(|it| it.hotkey).filter(|(_, is_on)| *is_on).map(|it| it.0);
        let chosen = choice.and_then(|it| Hotkey::parse(it.hotkey.as_ref()?).ok());
        Offer {
            label: pose.map_or_else(|| text::as_title(&state.name), |it| it.label.clone()),
            state,
            pose,
            is_enabled: pose
                .is_none_or(|pose| choice.and_then(|it| it.enabled).unwrap_or(pose.is_enabled)),
            hotkey: chosen.unwrap_or(suggested),
        }
    })
}

pub(super) fn poses_of(
    In(pet): In<Entity>,
    pets: Query<(&Identity, &CurrentPack, &PoseChoices)>,
    (active_packs, keyboard): (Res<ActivePacks>, Option<Res<Keyboard>>),
) -> Option<Poses> {
    let (pet, current_pack, pose_choices) = pets.get(pet).ok()?;
    let view_of = |offer: Offer| PoseView {
        name: offer.state.name.clone(),
        kind: match offer.pose {
            Some(Pose { lent_by: Some(_), .. }) => PoseKind::Added,
            Some(_) => PoseKind::Own,
            None => PoseKind::State,
        },
        pack: offer.lender().map(PackKey::to_string),
        enabled: offer.is_enabled,
        hotkey: offer.hotkey.map(|it| it.to_string()),
        suggested_hotkey: offer.pose.and_then(|it| it.hotkey).map(|(it, _)| it.to_string()),
        label: offer.label,
    };
    let lends = |key: &&PackKey| {
        active_packs.get(*key).and_then(|it| it.pack.as_ref()?.pose_to_lend()).is_some()
    };
    Some(Poses {
        pet: pet.id.clone(),
        poses: offers(current_pack, pose_choices).map(view_of).collect(),
        missing: pose_choices.lenders().filter(|key| !lends(key)).map(PackKey::to_string).collect(),
        has_hotkeys: keyboard.is_some_and(|it| it.has_hotkeys),
    })
}
