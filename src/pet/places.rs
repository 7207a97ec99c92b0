//! Where a pet last was in each world. It is saved.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::pack::Facing;

/// What follows the name of a world, in the name of a home there.
const HOME: &str = " home";

/// The point between the feet, in the world's own units.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Place {
    pub x: f32,
    pub y: f32,
    pub facing: Facing,
    /// Only in the room.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stance: Option<Stance>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Stance {
    pub z: f32,
    /// In radians from +z toward +x.
    pub yaw: f32,
    /// `sit`, `lie` or `sleep`. Without one, it stands.
    pub pose: Option<String>,
}

impl Place {
    pub fn at(feet: Vec2, facing: Facing) -> Self {
        Self { x: feet.x, y: feet.y, facing, stance: None }
    }
}

/// Where it last was in each world, and where its home is there.
#[derive(Component, Deref, DerefMut)]
pub struct Places(pub BTreeMap<String, Place>);

impl Places {
    pub fn home(&self, world_name: &str) -> Option<Vec2> {
        let is_home = |key: &str| key.strip_suffix(HOME) == Some(world_name);
        self.iter().find(|(key, _)| is_home(key)).map(|(_, it)| Vec2::new(it.x, it.y))
    }

    pub fn set_home(&mut self, world_name: &str, spot: Option<Vec2>) {
        let key = format!("{world_name}{HOME}");
        match spot {
            Some(spot) => self.insert(key, Place::at(spot, Facing::Right)),
            None => self.remove(&key),
        };
    }
}
