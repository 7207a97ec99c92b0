//! The stable view of the pets. Fields may be added here, and never removed or renamed.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Bindings, Whereabouts, Working};
use crate::{
    desk::Support,
    pack::Facing,
    pet::{
        Activity, Bubble, Clock, Dismissed, DoNotDisturb, Household, Hushed, Pet, Shelf, Species,
        WorldName,
    },
    store::{Care, Ledger, PetId, Upkeep},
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
        (&Care, &Upkeep),
        Option<&Bubble>,
        Has<Hushed>,
    )>,
    away: Query<(&Pet, Has<Dismissed>), Without<Species>>,
    (clock, household, shelf, world_name): (Res<Clock>, Res<Household>, Res<Shelf>, Res<WorldName>),
    (ledger, quiet, bindings): (Res<Ledger>, Res<DoNotDisturb>, Res<Bindings>),
) -> Status {
    let pets = living.iter().sort_by_key::<&Pet, _>(|pet| pet.number).map(
        |(pet, species, activity, whereabouts, (care, upkeep), bubble, hidden)| {
            let body = whereabouts.in_room();
            let precision = if body.is_some() { 1000.0 } else { 100.0 };
            let rounded = |value: f32| (value * precision).round() / precision;
            let feet = whereabouts.feet(&clock).map(rounded);
            let support = whereabouts.support().map(|support| match support {
                Support::Floor => "floor".to_owned(),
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
            }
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
    }
}
