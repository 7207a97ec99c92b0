//! Works out the reply to `status`.

use bevy::{ecs::query::QueryData, prelude::*};

use super::Bindings;
use crate::{
    care::{Care, CareRecords, CareTimers},
    day::tricks_known,
    pet::{
        ActivePacks, Dismissed, DoNotDisturb, Energy, Flags, PackCache, Places, PoseChoices, Spot,
        Toy, Traits, UserPalette, WorldName, prelude::*,
    },
    props::PieceState,
    protocol::{AwayPet, HeadsetStatus, PetStatus, PieceStatus, Status, ToyStatus, Working},
    reminders::Reminders,
    social::Friends,
    space::{Body, Support},
    tasks::Tasks,
    toys::HeldBy,
};

#[derive(QueryData)]
pub struct Living {
    identity: &'static Identity,
    preferences: &'static Preferences,
    pack: &'static CurrentPack,
    activity: &'static Activity,
    body: &'static Body,
    places: &'static Places,
    bubble: Option<&'static Bubble>,
    is_out_of_sight: Has<OutOfSight>,
}

#[derive(QueryData)]
pub struct Character {
    traits: Option<&'static Traits>,
    energy: &'static Energy,
    friends: &'static Friends,
}

/// To millimetres in the room, and else to hundredths of a pixel.
fn rounded(value: f32, body: &Body) -> f32 {
    let precision = if body.depth.is_some() { 1000.0 } else { 100.0 };
    (value * precision).round() / precision
}

pub fn status(
    pets: Query<(Living, &Care, &CareTimers, &PackCache, &PoseChoices, &UserPalette, Character)>,
    (toys, holders): (Query<(Living, Option<&HeldBy>), With<Toy>>, Query<&Identity>),
    pieces: Query<(Living, &PieceState)>,
    away: Query<(&Identity, Has<Dismissed>), (With<Pet>, Without<CurrentPack>)>,
    (clock, household, active_packs): (Res<Clock>, Res<Household>, Res<ActivePacks>),
    (records, flags, quiet, reminders, tasks): (
        Res<CareRecords>,
        Res<Flags>,
        Res<DoNotDisturb>,
        Res<Reminders>,
        Res<Tasks>,
    ),
    (world_name, bindings, headset): (Res<WorldName>, Res<Bindings>, Option<Res<HeadsetStatus>>),
) -> Status {
    let pets = pets.iter().sort::<&Identity>().map(
        |(pet, care, timers, cache, poses, palette, character)| {
            let LivingItem { identity, preferences, pack, activity, body, .. } = pet;
            let rounded = |value| rounded(value, body);
            let feet = body.feet(clock.now()).map(rounded);
            let support = body.support.map(|support| match support {
                Support::Floor => "floor",
                Support::Wall => "wall",
                Support::Ceiling => "ceiling",
                Support::Window(_) => "window",
                Support::Furniture => "furniture",
            });
            PetStatus {
                id: identity.id.clone(),
                name: identity.name(pack).to_owned(),
                shown_name: identity.shown_name(pack),
                pack: pack.id.to_string(),
                state: activity.state.name.clone(),
                clip: activity.clip.name.clone(),
                x: feet.x,
                y: feet.y,
                z: body.depth.map(|_| feet.z),
                yaw: body.depth.map(|depth| rounded(depth.yaw)),
                facing: body.facing,
                support: support.map(str::to_owned),
                bubble: pet.bubble.map(|bubble| bubble.text.clone()),
                size: preferences.size_percent,
                stays: preferences.stays,
                focus: preferences.is_focused,
                focus_seconds_left: reminders
                    .focus_timer(&identity.id)
                    .map(|it| (it.due - records.calendar.seconds).max(0.0).ceil() as u32),
                home: pet.places.home(&world_name).map(Vec2::into),
                key_speed: preferences.shows_key_speed(pack),
                hidden: pet.is_out_of_sight,
                care: care.rounded(),
                traits: character.traits.copied().unwrap_or_default(),
                energy: (character.energy.at(clock.now()) * 100.0).round() / 100.0,
                friends: character.friends.rounded(),
                favourite_spot: pet.places.spot(Spot::Favourite, &world_name).map(|it| {
                    if body.depth.is_some() { it.xz() } else { it.xy() }.map(rounded).into()
                }),
                tricks: tricks_known(care).iter().map(|it| it.name().to_owned()).collect(),
                job: timers.shift.as_ref().map(|shift| Working::of(identity, shift, &records)),
                variant: cache.variant,
                lasting_pose: poses.lasting.clone(),
                palette: palette.0.clone(),
            }
        },
    );
    let pieces = pieces.iter().sort::<&Identity>().filter_map(|(living, state)| {
        let LivingItem { identity, pack, activity, body, bubble, .. } = living;
        let (piece, feet) = (pack.piece.as_ref()?, body.feet(clock.now()));
        Some(PieceStatus {
            id: identity.id.clone(),
            name: identity.name(pack).to_owned(),
            pack: identity.pack.to_string(),
            kind: piece.kind,
            state: if pack.furniture.is_some() {
                state.state_of(piece)
            } else {
                &activity.clip.name
            }
            .clone(),
            states: piece.states.clone(),
            x: feet.x,
            y: feet.y,
            z: body.depth.map(|depth| depth.z),
            hidden: living.is_out_of_sight,
            interactive: piece.is_interactive,
            bubble: bubble.map(|bubble| bubble.text.clone()),
            meals: state.meals.iter().map(|(id, _)| id.clone()).collect(),
        })
    });
    let toys =
        toys.iter().sort::<&Identity>().map(|(LivingItem { identity, pack, body, .. }, holder)| {
            let feet = body.feet(clock.now()).map(|it| rounded(it, body));
            let held_by = holder.and_then(|it| holders.get(it.0).ok()).map(|it| it.id.clone());
            ToyStatus {
                id: identity.id.clone(),
                pack: pack.id.to_string(),
                x: feet.x,
                y: feet.y,
                z: body.depth.map(|_| feet.z),
                held_by,
            }
        });
    let away = away.iter().sort::<&Identity>().map(|(pet, is_dismissed)| {
        // Not translated: programs read it.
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
        toys: toys.collect(),
        flags: flags.clone(),
        tasks: tasks.iter().map(Into::into).collect(),
        headset: headset.as_deref().cloned(),
    }
}
