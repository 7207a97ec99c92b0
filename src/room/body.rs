//! Where a pet is in the room, and who moves it now.

use super::Backdrop;
use std::f32::consts::{PI, TAU};

use bevy::{
    math::{Affine3A, bounding::Aabb3d},
    prelude::*,
};

use super::{
    Hand, Viewer,
    furniture::Furniture,
    gaze::Gaze,
    hand_feeding::HeldFood,
    hands::Nerves,
    layout::{Clearance, RoomLayout, STEP_METRES, at_height},
    leaping::Leap,
    playback::Playback,
    steering::arrival_metres,
    walking::cruising_speed,
};
use crate::{
    pet::prelude::*,
    space::{Body, Platform, RoomDepth, Support, Trajectory, User},
};

register_types!(RoomBody);

/// How large a pet that is only pictures stands in the room.
pub const SPRITE_PX_PER_METRE: f32 = 220.0;
/// A window does not show the floor at your feet, as a headset does.
const FOLLOWS_TO_METRES: (f32, f32) = (0.8, 0.6);

#[derive(Component, Reflect, Debug, Clone, Copy)]
#[require(Body, Nerves, Playback, Gaze)]
pub struct RoomBody {
    /// The point between the feet.
    #[reflect(@-20.0..=20.0_f32)]
    pub feet: Vec3,
    #[reflect(@-PI..=PI)]
    pub yaw: f32,
    /// In metres a second.
    #[reflect(@-8.0..=8.0_f32)]
    pub velocity: Vec3,
    pub mover: Mover,
    /// How far it has swung from upright, as an axis times an angle.
    pub(super) swing: Vec3,
    /// From the feet to the point that it swings about.
    pub(super) pivot: Vec3,
}

#[derive(Reflect, Debug, Clone, Copy, PartialEq)]
pub enum Mover {
    Legs,
    Hand {
        hand: Entity,
        /// From the hand to the point by which it is held. For a pet or a toy, it shrinks to nothing.
        slack: Vec3,
        /// Where the hand took hold.
        taken_at: Vec3,
    },
    /// A toy lies on this open hand.
    Palm(Entity),
    /// A toy goes with the pet that has it, or dangles.
    Carried,
    Leap(Leap),
    /// Rapier moves it. Whatever else does takes away its rigid body, and physics makes a new one.
    Gravity {
        body: Option<Entity>,
        is_asleep: bool,
    },
}

impl RoomBody {
    pub(super) fn standing(place: Vec2, yaw: f32) -> Self {
        let feet = Vec3::new(place.x, 0.0, place.y);
        let [velocity, swing, pivot] = [Vec3::ZERO; 3];
        Self { feet, yaw, velocity, mover: Mover::Legs, swing, pivot }
    }

    pub(super) fn let_fall(&mut self, velocity: Vec3) {
        (self.mover, self.velocity) = (Mover::Gravity { body: None, is_asleep: false }, velocity);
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
        let object = pack.toy_model.as_ref().or(pack.furniture.as_ref().map(|it| &it.models[0]));
        let rig = object.map(|it| &it.rig).or(pack.body.figure.as_ref().map(|it| &it.rig));
        rig.map_or(flat, |it| it.size)
    }
}

/// Tells the shared rules where everything in the room is.
pub(super) fn locate_bodies(
    mut bodies: Query<(
        &RoomBody,
        &Preferences,
        &CurrentPack,
        &Activity,
        Has<Furniture>,
        &mut Body,
    )>,
    (layout, settings): (Res<RoomLayout>, Res<Settings>),
) {
    /// Any faster, up or down, and a toy is bouncing.
    const ROLLING_METRES_PER_SECOND: f32 = 0.4;
    let slab = |area: Rect, bottom, top| {
        Aabb3d::from_min_max(at_height(area.min, bottom), at_height(area.max, top))
    };
    for (own, preferences, pack, activity, is_furniture, mut body) in &mut bodies {
        let is_down = match own.mover {
            _ if is_furniture => true,
            Mover::Legs => own.feet.y <= layout.ground_under(own.feet),
            Mover::Gravity { is_asleep, .. } if pack.toy.is_some() => {
                is_asleep
                    || own.feet.y <= layout.ground_under(own.feet)
                        && own.velocity.y.abs() < ROLLING_METRES_PER_SECOND
            }
            _ => false,
        };
        let platform = || {
            let (area, walkway) = match layout.seat_at(own.feet) {
                Some(seat) => {
                    let walkway =
                        layout.walkway(seat, Clearance::of(pack, preferences)).unwrap_or(seat.area);
                    (slab(seat.area, seat.top, seat.top), slab(walkway, seat.top, seat.top))
                }
                None => (slab(layout.floor, 0.0, STEP_METRES), slab(layout.floor, 0.0, 0.0)),
            };
            Platform { area, walkway, leads_everywhere: true }
        };
        *body = Body {
            path: Trajectory::resting(own.feet.xy()),
            depth: Some(RoomDepth { z: own.feet.z, yaw: own.yaw }),
            velocity: own.velocity,
            facing: Facing::toward(own.forward().x),
            size: RoomBody::size_of(pack).zy() * preferences.scale(),
            support: is_down.then_some(if own.feet.y > 0.0 {
                Support::Furniture
            } else {
                Support::Floor
            }),
            platform: (is_down && !is_furniture).then(platform),
            tether: None,
            arrives_within: arrival_metres(cruising_speed(preferences, pack, activity, &settings)),
            is_held: matches!(own.mover, Mover::Hand { .. } | Mover::Palm(_)),
            // The user's own bowl or bed has taken its place.
            is_covered: pack.furniture.is_some() && !is_furniture,
            // One that is in the air comes back on what is below.
            returns_to: Some(Vec2::X * own.feet.x),
        };
    }
}

pub(super) fn locate_user(
    hands: Query<&Hand>,
    (viewer, food): (Res<Viewer>, Res<HeldFood>),
    mut user: ResMut<User>,
) {
    // A mouse is held out only with food in it.
    let is_offered = |hand: &&Hand| food.is_held() || hand.is_open_and_still();
    *user = User {
        position: Some(at_height(viewer.position, 0.0)),
        personal_space: viewer.spread
            * if viewer.backdrop == Backdrop::Window {
                FOLLOWS_TO_METRES.0
            } else {
                FOLLOWS_TO_METRES.1
            },
        hand: Hand::foremost(hands.iter().filter(is_offered), &viewer).map(|it| it.position),
        is_away: viewer.is_away,
    };
}
