//! Where a pet last was in each world. It is saved.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{base::reflection::register_types, pack::Facing};

register_types!(Places);

/// A place that a pet comes back to.
#[derive(Clone, Copy)]
pub enum Spot {
    Home,
    Favourite,
}

impl Spot {
    /// What follows the name of a world, in the name of such a place there.
    fn suffix(self) -> &'static str {
        match self {
            Self::Home => " home",
            Self::Favourite => " favourite",
        }
    }
}

/// The point between the feet, in the world's own units.
#[derive(Reflect, Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Place {
    pub x: f32,
    pub y: f32,
    pub facing: Facing,
    /// Only in the room.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stance: Option<Stance>,
}

#[derive(Reflect, Debug, Clone, PartialEq, Serialize, Deserialize)]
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

/// Where it last was in each world, and its [`Spot`]s there.
#[derive(Component, Reflect, Deref, DerefMut)]
pub struct Places(pub BTreeMap<String, Place>);

impl Places {
    pub fn spot(&self, kind: Spot, world_name: &str) -> Option<Vec3> {
        let (_, place) =
            self.iter().find(|(key, _)| key.strip_suffix(kind.suffix()) == Some(world_name))?;
        Some(Vec3::new(place.x, place.y, place.stance.as_ref().map_or(0.0, |it| it.z)))
    }

    pub fn set_spot(&mut self, kind: Spot, world_name: &str, spot: Option<Vec3>) {
        let key = format!("{world_name}{}", kind.suffix());
        let Some(spot) = spot else { return drop(self.remove(&key)) };
        let stance = (spot.z != 0.0).then_some(Stance { z: spot.z, yaw: 0.0, pose: None });
        self.insert(key, Place { stance, ..Place::at(spot.xy(), Facing::Right) });
    }

    pub fn home(&self, world_name: &str) -> Option<Vec2> {
        self.spot(Spot::Home, world_name).map(Vec3::truncate)
    }
}
