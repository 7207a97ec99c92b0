//! Arcs that are planned: a pet's jump or pounce, and a toy that is thrown at a point.

use bevy::prelude::*;

use super::{
    Mover, RoomBody, TimeStep, keep_stepping,
    layout::{Clearance, RoomLayout, crossing},
    viewer::yaw_of,
};
use crate::{
    pet::{Toy, prelude::*},
    space::GRAVITY_METRES_PER_S2,
    toys::Pounce,
};

/// How far a pet's feet rise over the higher end, in its heights.
const OVERSHOOT: f32 = 0.45;
/// The share of its usual bounce that an aimed throw keeps.
const AIMED_BOUNCE_SHARE: f32 = 0.6;

#[derive(Reflect, Debug, Clone, Copy, PartialEq)]
pub struct Leap {
    from: Vec3,
    pub landing: Vec3,
    velocity: Vec3,
    pub seconds: f32,
    elapsed_seconds: f32,
    /// The share of its speed with which a toy rolls on.
    pub roll_share: f32,
}

impl Leap {
    /// The arc whose top is `overshoot` above the higher end.
    pub fn between(from: Vec3, landing: Vec3, overshoot: f32) -> Self {
        let top = from.y.max(landing.y) + overshoot.max(0.02);
        let seconds_to_fall = |y: f32| (2.0 * (top - y) / GRAVITY_METRES_PER_S2).sqrt();
        let seconds = seconds_to_fall(from.y) + seconds_to_fall(landing.y);
        let velocity =
            ((landing - from) / seconds).with_y(GRAVITY_METRES_PER_S2 * seconds_to_fall(from.y));
        Self { from, landing, velocity, seconds, elapsed_seconds: 0.0, roll_share: 0.0 }
    }

    pub fn of_a_pet(from: Vec3, landing: Vec3, height: f32) -> Self {
        Self::between(from, landing, height * OVERSHOOT)
    }

    /// The same, or as much higher as it takes to clear the furniture.
    pub fn over_furniture(from: Vec3, landing: Vec3, height: f32, layout: &RoomLayout) -> Self {
        let mut arcs =
            (0..24).map(|it| Self::between(from, landing, height * OVERSHOOT + it as f32 * 0.06));
        arcs.find(|it| it.is_clear(layout, height, 0.01))
            .unwrap_or(Self::of_a_pet(from, landing, height))
    }

    /// Whether something of this height passes every block, with `berth` to spare at its sides.
    pub fn is_clear(&self, layout: &RoomLayout, height: f32, berth: f32) -> bool {
        layout.blocks.iter().filter(|it| !it.is_yielding).all(|block| {
            let Some(shares) =
                crossing(block.area.inflate(berth), self.from.xz(), self.landing.xz())
            else {
                return true;
            };
            // An arc is lowest at an end of any stretch.
            let [enters, leaves] = shares.map(|it| self.at(it * self.seconds).y);
            enters.min(leaves) >= block.top - 1e-3
                || self.at(self.velocity.y / GRAVITY_METRES_PER_S2).y + height <= block.bottom
        })
    }

    pub fn at(&self, seconds: f32) -> Vec3 {
        self.from + self.velocity * seconds
            - Vec3::Y * GRAVITY_METRES_PER_S2 * seconds * seconds / 2.0
    }
}

pub(super) fn follow_leaps(
    mut bodies: Query<(Entity, &CurrentPack, &mut RoomBody)>,
    (step, clock): (Res<TimeStep>, Res<Clock>),
    mut cues: MessageWriter<Cued>,
) {
    for (entity, pack, mut body) in &mut bodies {
        let Mover::Leap(mut leap) = body.mover else { continue };
        keep_stepping(&clock);
        leap.elapsed_seconds = (leap.elapsed_seconds + step.seconds).min(leap.seconds);
        body.velocity = leap.velocity - Vec3::Y * GRAVITY_METRES_PER_S2 * leap.elapsed_seconds;
        (body.feet, body.mover) = (leap.at(leap.elapsed_seconds), Mover::Leap(leap));
        if leap.elapsed_seconds < leap.seconds {
            continue;
        }
        body.feet = leap.landing;
        if let Some(toy) = pack.toy {
            let velocity = body.velocity
                * Vec3::new(leap.roll_share, -toy.bounce * AIMED_BOUNCE_SHARE, leap.roll_share);
            body.let_fall(velocity);
        } else {
            (body.mover, body.velocity) = (Mover::Legs, Vec3::ZERO);
            cues.write(Cued::new(entity, Cue::Land));
        }
    }
}

pub(super) fn pounce(
    mut pounces: MessageReader<Pounce>,
    mut pets: Query<(&CurrentPack, &Preferences, &Activity, &mut RoomBody), Without<Toy>>,
    (layout, clock): (Res<RoomLayout>, Res<Clock>),
) {
    for &Pounce { pet, through } in pounces.read() {
        if let Ok((pack, preferences, activity, mut body)) = pets.get_mut(pet)
            && activity.cause == Cause::Cued(Cue::Pounce)
        {
            let (clearance, way) = (Clearance::of(pack, preferences), through - body.feet);
            // In short steps, so that it stops at what is in the way.
            let stride = |feet: Vec3, _| layout.slide(feet, feet.xz() + way.xz() * 0.2, clearance);
            let rise = (way.y - clearance.height * 0.4).max(clearance.height * OVERSHOOT);
            body.yaw = yaw_of(way.xz().normalize_or(body.forward()));
            body.mover =
                Mover::Leap(Leap::between(body.feet, (0..8).fold(body.feet, stride), rise));
            keep_stepping(&clock);
        }
    }
}
