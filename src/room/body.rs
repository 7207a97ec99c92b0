//! Where a pet is in the room, and who moves it now.

use std::f32::consts::{PI, TAU};

use bevy::{math::Affine3A, prelude::*};

use super::{hands::Nerves, playback::Playback};
use crate::{
    pack::{Facing, Pack},
    pet::{Activity, Pet, Place, Stance},
};

/// How large a pet that is only pictures stands in the room.
pub const SPRITE_PX_PER_METRE: f32 = 220.0;

#[derive(Component, Debug, Clone, Copy)]
#[require(Nerves, Playback)]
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
        Self {
            feet,
            yaw,
            velocity: Vec3::ZERO,
            mover: Mover::Legs,
            swing: Vec3::ZERO,
            pivot: Vec3::ZERO,
        }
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
    pub fn placement(&self, pet: &Pet) -> Affine3A {
        let swing = Quat::from_scaled_axis(self.swing);
        Affine3A::from_scale_rotation_translation(
            Vec3::splat(pet.scale()),
            swing * Quat::from_rotation_y(self.yaw),
            self.feet + self.pivot - swing * self.pivot,
        )
    }

    pub fn facing(&self) -> Facing {
        Facing::toward(self.forward().x)
    }

    /// What the save keeps. A pet in the air comes back on the floor below.
    pub fn place(&self, pack: &Pack, activity: &Activity) -> Place {
        let pose = pack.resting_pose(&activity.state).map(str::to_owned);
        let stance = Some(Stance { z: self.feet.z, yaw: self.yaw, pose });
        Place { x: self.feet.x, y: 0.0, facing: self.facing(), stance }
    }

    /// The width, height and length of a standing pet of this pack, at its usual size.
    pub fn size_of(pack: &Pack) -> Vec3 {
        let flat = pack.body.extent.xyx() / SPRITE_PX_PER_METRE;
        pack.body.figure.as_ref().map_or(flat, |figure| figure.rig.size)
    }
}
