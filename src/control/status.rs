//! The stable view of the pets. Fields may be added here, and never removed or renamed.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Bindings, Whereabouts, Working};
use crate::{
    desk::Support,
    pack::{Facing, PaletteSwap, PieceKind},
    pet::{
        Activity, Bubble, Clock, Dismissed, DoNotDisturb, Household, Hushed, Outfit, Pet, Shelf,
        Species, WorldName,
    },
    store::{Care, Dye, Flags, Ledger, Part, PetId, Repertoire, Upkeep},
};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Status {
    pub host: String,
    pub hidden: bool,
    pub coins: u64,
    /// By its switch or its hours.
    #[serde(default)]
    pub do_not_disturb: bool,
    #[serde(default)]
    pub hotkey_problems: Vec<String>,
    pub pets: Vec<PetStatus>,
    /// Pets that have a record but are not on the desktop.
    pub away: Vec<AwayPet>,
    /// The props, hotspots, actors and voices of the scenes that are out.
    #[serde(default)]
    pub pieces: Vec<PieceStatus>,
    #[serde(default)]
    pub flags: Flags,
    /// Only while the room is in a headset.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub headset: Option<HeadsetStatus>,
}

#[derive(Resource, Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct HeadsetStatus {
    pub runtime: String,
    /// OpenXR's state of the session, in lowercase.
    pub session: String,
    /// `stage` or `local`.
    pub space: String,
    /// `room`, `passthrough` or `overlay`.
    pub backdrop: String,
    pub menu_open: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct PieceStatus {
    pub id: PetId,
    pub name: String,
    /// The scene's id, or the path that it runs from.
    pub pack: String,
    pub kind: PieceKind,
    /// A prop's state, or an actor's pose.
    pub state: String,
    /// All that a prop can be in.
    pub states: Vec<String>,
    pub x: f32,
    pub y: f32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub z: Option<f32>,
    pub hidden: bool,
    pub interactive: bool,
    pub bubble: Option<String>,
    /// The ids of the items in a bowl.
    pub meals: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct PetStatus {
    pub id: PetId,
    pub name: String,
    pub pack: String,
    pub state: String,
    pub clip: String,
    pub x: f32,
    pub y: f32,
    /// Only in the room, where lengths are metres and `y` is the height.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub z: Option<f32>,
    /// Only in the room, in radians from +z toward +x.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub yaw: Option<f32>,
    pub facing: Facing,
    pub support: Option<String>,
    pub bubble: Option<String>,
    pub size: u32,
    pub stays: bool,
    #[serde(default)]
    pub focus: bool,
    #[serde(default)]
    pub key_speed: bool,
    /// For whatever reason: by the user's wish, or for a fullscreen window.
    pub hidden: bool,
    pub care: Care,
    pub job: Option<Working>,
    /// Which of its pack's variants shows, counting from 0.
    #[serde(default)]
    pub variant: Option<usize>,
    #[serde(default)]
    pub lasting_pose: Option<String>,
    #[serde(default)]
    pub palette: PaletteSwap,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct AwayPet {
    pub id: PetId,
    pub name: Option<String>,
    pub pack: String,
    /// `dismissed`, `pack missing` or `pack broken`.
    pub reason: String,
}

pub fn status(
    living: Query<(
        &Pet,
        &Species,
        &Activity,
        Whereabouts,
        (&Care, &Upkeep, &Outfit, &Repertoire, &Dye),
        Option<&Bubble>,
        Has<Hushed>,
    )>,
    pieces: Query<(&Pet, &Species, &Activity, &Part, Whereabouts, Option<&Bubble>, Has<Hushed>)>,
    away: Query<(&Pet, Has<Dismissed>), (Without<Species>, Without<Part>)>,
    (clock, household, shelf, world_name): (Res<Clock>, Res<Household>, Res<Shelf>, Res<WorldName>),
    (ledger, flags, quiet, bindings): (Res<Ledger>, Res<Flags>, Res<DoNotDisturb>, Res<Bindings>),
    headset: Option<Res<HeadsetStatus>>,
) -> Status {
    let pets = living.iter().sort_by_key::<&Pet, _>(|pet| pet.number).map(
        |(
            pet,
            species,
            activity,
            whereabouts,
            (care, upkeep, outfit, repertoire, dye),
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
                name: pet.name(species).to_owned(),
                pack: species.id.to_string(),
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
                key_speed: pet.shows_key_speed(species),
                hidden,
                care: care.rounded(),
                job: upkeep.shift.as_ref().map(|shift| Working::of(pet, shift, &ledger)),
                variant: outfit.variant,
                lasting_pose: repertoire.lasting.clone(),
                palette: dye.0.clone(),
            }
        },
    );
    let pieces = pieces.iter().sort_by_key::<&Pet, _>(|pet| pet.number).filter_map(
        |(pet, species, activity, part, whereabouts, bubble, hidden)| {
            let (piece, feet) = (species.piece.as_ref()?, whereabouts.feet(&clock));
            Some(PieceStatus {
                id: pet.id.clone(),
                name: pet.name(species).to_owned(),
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
        let reason = match shelf.get(&pet.pack) {
            _ if is_dismissed => "dismissed",
            Some(shelved) if shelved.trouble.is_some() => "pack broken",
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
