//! The stable view of the pets. Fields may be added here, and never removed or renamed.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{TaskStatus, Working};
use crate::{
    art::PaletteSwap,
    base::reflection::register_types,
    care::Care,
    pack::{Facing, PieceKind},
    pet::{Flags, PetId, Traits},
    social::Friends,
};

register_types!(HeadsetStatus);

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
    pub toys: Vec<ToyStatus>,
    #[serde(default)]
    pub flags: Flags,
    /// The most urgent first.
    #[serde(default)]
    pub tasks: Vec<TaskStatus>,
    /// Only while the room is in a headset.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub headset: Option<HeadsetStatus>,
}

#[derive(Resource, Reflect, Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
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
    /// Its name in the user's language.
    #[serde(default)]
    pub shown_name: String,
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
    /// Until its focus timer ends.
    #[serde(default)]
    pub focus_seconds_left: Option<u32>,
    #[serde(default)]
    pub home: Option<[f32; 2]>,
    #[serde(default)]
    pub key_speed: bool,
    /// For whatever reason: by the user's wish, or for a fullscreen window.
    pub hidden: bool,
    pub care: Care,
    #[serde(default)]
    pub traits: Traits,
    #[serde(default)]
    pub energy: f32,
    #[serde(default)]
    pub friends: Friends,
    #[serde(default)]
    pub favourite_spot: Option<[f32; 2]>,
    /// Those that its affinity has unlocked.
    #[serde(default)]
    pub tricks: Vec<String>,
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

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct ToyStatus {
    pub id: PetId,
    pub pack: String,
    pub x: f32,
    /// Of its lowest point.
    pub y: f32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub z: Option<f32>,
    pub held_by: Option<PetId>,
}
