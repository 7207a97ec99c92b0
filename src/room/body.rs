//! Where a pet is in the room, and who moves it now.

use std::f32::consts::{PI, TAU};

use bevy::{
    math::{Affine3A, bounding::Aabb3d},
    prelude::*,
};

use super::{
    Viewer,
    hands::Nerves,
    playback::Playback,
    walking::{arrival_metres, cruising_speed},
};
use crate::{
    pet::prelude::*,
    space::{Body, Platform, RoomDepth, Support, Trajectory, User},
};

/// How large a pet that is only pictures stands in the room.
pub const SPRITE_PX_PER_METRE: f32 = 220.0;
const FOLLOWS_TO_METRES: f32 = 0.8;

#[derive(Component, Debug, Clone, Copy)]
#[require(Body, Nerves, Playback)]
pub struct RoomBody {
    /// The point between the feet.
    pub feet: Vec3,
    pub yaw: f32,
    /// In metres a second.
    pub velocity: Vec3,
    pub mover: Mover,
    /// How far it has swung from upright, as an axis times an angle.
    pub(super) swing: Vec3,
    /// From the feet to the point that it swings about.
    pub(super) pivot: Vec3,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Mover {
    Legs,
    Hand {
        hand: Entity,
        /// From the hand to the scruff. It shrinks to nothing.
        slack: Vec3,
    },
    Gravity,
}

impl RoomBody {
    pub(super) fn standing(place: Vec2, yaw: f32) -> Self {
        let feet = Vec3::new(place.x, 0.0, place.y);
        let [velocity, swing, pivot] = [Vec3::ZERO; 3];
        Self { feet, yaw, velocity, mover: Mover::Legs, swing, pivot }
    }

    /// Its place on, or over, the floor.
    pub fn spot(&self) -> Vec2 {
        self.feet.xz()
    }

    pub fn forward(&self) -> Vec2 {
        self.yaw.sin_cos().into()
    }

    /// The shorter turn that would bring it to `yaw`.
    pub fn turn_to(&self, yaw: f32) -> f32 {
        (yaw - self.yaw + PI).rem_euclid(TAU) - PI
    }

    /// From the pet's own space, in which it faces +z at its usual size, to the room's.
    pub fn placement(&self, preferences: &Preferences) -> Affine3A {
        let swing = Quat::from_scaled_axis(self.swing);
        Affine3A::from_scale_rotation_translation(
            Vec3::splat(preferences.scale()),
            swing * Quat::from_rotation_y(self.yaw),
            self.feet + self.pivot - swing * self.pivot,
        )
    }

    /// The width, height and length of a standing pet of this pack, at its usual size.
    pub fn size_of(pack: &Pack) -> Vec3 {
        let flat = pack.body.extent.xyx() / SPRITE_PX_PER_METRE;
        pack.body.figure.as_ref().map_or(flat, |figure| figure.rig.size)
    }
}

/// Tells the shared rules where everything in the room is.
pub(super) fn locate_bodies(
    mut bodies: Query<(&RoomBody, &Preferences, &CurrentPack, &Activity, &mut Body)>,
    (viewer, settings): (Res<Viewer>, Res<Settings>),
    mut user: ResMut<User>,
) {
    let on_the_floor = |spot: Vec2| Vec3::new(spot.x, 0.0, spot.y);
    let floor =
        Aabb3d::from_min_max(on_the_floor(viewer.floor.min), on_the_floor(viewer.floor.max));
    for (own, preferences, pack, activity, mut body) in &mut bodies {
        let is_down = own.mover == Mover::Legs && own.feet.y <= 0.0;
        *body = Body {
            path: Trajectory::resting(own.feet.xy()),
            depth: Some(RoomDepth { z: own.feet.z, yaw: own.yaw }),
            velocity: own.velocity,
            facing: Facing::toward(own.forward().x),
            size: RoomBody::size_of(pack).zy() * preferences.scale(),
            support: is_down.then_some(Support::Floor),
            platform: is_down.then_some(Platform { area: floor, walkway: floor }),
            tether: None,
            arrives_within: arrival_metres(cruising_speed(preferences, pack, activity, &settings)),
            is_held: matches!(own.mover, Mover::Hand { .. }),
            is_covered: false,
            // One that is in the air comes back on the floor below.
            returns_to: Some(Vec2::X * own.feet.x),
        };
    }
    let (position, personal_space) =
        (Some(on_the_floor(viewer.position)), FOLLOWS_TO_METRES * viewer.spread);
    *user = User { position, personal_space, is_away: viewer.is_away };
}
