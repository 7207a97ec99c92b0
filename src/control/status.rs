//! Works out the reply to `status`.

use bevy::prelude::*;

use super::{Bindings, Whereabouts};
use crate::{
    care::{Care, CareRecords, CareTimers},
    desk::Support,
    pet::{
        ActivePacks, Activity, Bubble, Clock, CurrentPack, Dismissed, DoNotDisturb, Flags,
        Household, OutOfSight, PackCache, Pet, PieceState, PoseChoices, UserPalette, WorldName,
    },
    protocol::{AwayPet, HeadsetStatus, PetStatus, PieceStatus, Status, Working},
};

pub fn status(
    living: Query<(
        &Pet,
        &CurrentPack,
        &Activity,
        Whereabouts,
        (&Care, &CareTimers, &PackCache, &PoseChoices, &UserPalette),
        Option<&Bubble>,
        Has<OutOfSight>,
    )>,
    pieces: Query<(
        &Pet,
        &CurrentPack,
        &Activity,
        &PieceState,
        Whereabouts,
        Option<&Bubble>,
        Has<OutOfSight>,
    )>,
    away: Query<(&Pet, Has<Dismissed>), (Without<CurrentPack>, Without<PieceState>)>,
    (clock, household, active_packs, world_name): (
        Res<Clock>,
        Res<Household>,
        Res<ActivePacks>,
        Res<WorldName>,
    ),
    (records, flags, quiet, bindings): (
        Res<CareRecords>,
        Res<Flags>,
        Res<DoNotDisturb>,
        Res<Bindings>,
    ),
    headset: Option<Res<HeadsetStatus>>,
) -> Status {
    let pets = living.iter().sort_by_key::<&Pet, _>(|pet| pet.number).map(
        |(
            pet,
            current_pack,
            activity,
            whereabouts,
            (care, timers, pack_cache, pose_choices, user_palette),
            bubble,
            hidden,
        )| {
            let body = whereabouts.in_room();
            let precision = if body.is_some() { 1000.0 } else { 100.0 };
            let rounded = |value: f32| (value * precision).round() / precision;
            let feet = whereabouts.feet(&clock).map(rounded);
            let support = whereabouts.support().map(|support| match support {
                Support::Floor => "floor".to_owned(),
                Support::Wall => "wall".to_owned(),
                Support::Ceiling => "ceiling".to_owned(),
                Support::Window(_) => "window".to_owned(),
            });
            PetStatus {
                id: pet.id.clone(),
                name: pet.name(current_pack).to_owned(),
                pack: current_pack.id.to_string(),
                state: activity.state.name.clone(),
                clip: activity.clip.name.clone(),
                x: feet.x,
                y: feet.y,
                z: body.map(|_| feet.z),
                yaw: body.map(|body| rounded(body.yaw)),
                facing: whereabouts.facing(),
                support,
                bubble: bubble.map(|bubble| bubble.text.clone()),
                size: pet.size_percent,
                stays: pet.stays,
                focus: pet.is_focused,
                key_speed: pet.shows_key_speed(current_pack),
                hidden,
                care: care.rounded(),
                job: timers.shift.as_ref().map(|shift| Working::of(pet, shift, &records)),
                variant: pack_cache.variant,
                lasting_pose: pose_choices.lasting.clone(),
                palette: user_palette.0.clone(),
            }
        },
    );
    let pieces = pieces.iter().sort_by_key::<&Pet, _>(|pet| pet.number).filter_map(
        |(pet, current_pack, activity, part, whereabouts, bubble, hidden)| {
            let (piece, feet) = (current_pack.piece.as_ref()?, whereabouts.feet(&clock));
            Some(PieceStatus {
                id: pet.id.clone(),
                name: pet.name(current_pack).to_owned(),
                pack: pet.pack.to_string(),
                kind: piece.kind,
                state: activity.clip.name.clone(),
                states: piece.states.clone(),
                x: feet.x,
                y: feet.y,
                z: whereabouts.in_room().map(|_| feet.z),
                hidden,
                interactive: piece.is_interactive,
                bubble: bubble.map(|bubble| bubble.text.clone()),
                meals: part.meals.iter().map(|(id, _)| id.clone()).collect(),
            })
        },
    );
    let away = away.iter().sort_by_key::<&Pet, _>(|pet| pet.number).map(|(pet, is_dismissed)| {
        let reason = match active_packs.get(&pet.pack) {
            _ if is_dismissed => "dismissed",
            Some(active_pack) if active_pack.trouble.is_some() => "pack broken",
            _ => "pack missing",
        };
        AwayPet {
            id: pet.id.clone(),
            name: pet.given_name.clone(),
            pack: pet.pack.to_string(),
            reason: reason.to_owned(),
        }
    });
    Status {
        host: world_name.to_string(),
        hidden: household.is_hidden,
        coins: household.coins,
        do_not_disturb: **quiet,
        hotkey_problems: bindings.problems.clone(),
        pets: pets.collect(),
        away: away.collect(),
        pieces: pieces.collect(),
        flags: flags.clone(),
        headset: headset.as_deref().cloned(),
    }
}
