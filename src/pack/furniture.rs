//! A room as a pack: its walls, and the furniture that is its members. Units are metres, with y up.

use std::sync::Arc;

use bevy::math::{Vec2, bounding::Aabb3d};
use bevy::reflect::Reflect;

use crate::rig::Rig;

/// A glTF that is shown as it is.
#[derive(Debug, Clone)]
pub struct ObjectModel {
    pub rig: Arc<Rig>,
    /// By path, for an export. The glTF comes first.
    pub files: Vec<(String, Arc<[u8]>)>,
}

#[derive(Debug, Clone)]
pub struct RoomShell {
    /// Between the walls, in x and z, around the origin.
    pub size: Vec2,
    pub walls: ObjectModel,
}

#[derive(Debug, Clone)]
pub struct FurniturePlan {
    /// One for each state of its piece. Never empty.
    pub models: Vec<ObjectModel>,
    /// In its own space.
    pub blocks: Vec<Block>,
    /// Its x and z, until the user moves it.
    pub spot: Vec2,
    pub quarter_turns: u8,
    pub is_fixed: bool,
}

/// A part of a collider.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Block {
    pub bounds: Aabb3d,
    /// Present if pets may stand on its top.
    pub seat: Option<Seat>,
}

#[derive(Reflect, Debug, Clone, Copy, PartialEq, Eq)]
pub enum Seat {
    Plain,
    /// Pets make it their favourite spot.
    Soft,
    /// Pets bask on it.
    Sunny,
}
