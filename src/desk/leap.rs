//! Plans jumps: which ledge, from where, and with what velocity.

use bevy::prelude::*;
use rand::{RngExt, seq::SliceRandom};

use super::{
    DeskSize, Terrain,
    physics::GRAVITY_PX_PER_S2,
    terrain::{Ledge, LedgeKind, Wall},
};
use crate::{
    pack::{Facing, JumpRange},
    pet::PetRng,
    space::Support,
};

/// How far the feet must rise over a ledge to come down on it.
const LEAST_OVERSHOOT_PX: f32 = 4.0;
/// Rapier's steps stray a little from the arc, so one that only just clears a corner would hit it.
const CORNER_BERTH_IN_RADII: f32 = 1.2;
/// How often a pet looks at windows before floors.
const TASTE_FOR_WINDOWS: f64 = 0.7;

#[derive(Reflect, Debug, Clone, Copy, PartialEq)]
pub struct Leap {
    pub takeoff: Vec2,
    pub landing: Vec2,
    /// At takeoff, in pixels a second.
    pub velocity: Vec2,
    pub seconds: f32,
}

impl Leap {
    /// The arc whose top is `overshoot` above the higher end.
    pub(super) fn between(takeoff: Vec2, landing: Vec2, overshoot: f32) -> Self {
        let top = takeoff.y.min(landing.y) - overshoot.max(LEAST_OVERSHOOT_PX);
        let seconds_to_fall = |y: f32| (2.0 * (y - top) / GRAVITY_PX_PER_S2).sqrt();
        let rising = seconds_to_fall(takeoff.y);
        let seconds = rising + seconds_to_fall(landing.y);
        let velocity = Vec2::new((landing.x - takeoff.x) / seconds, -GRAVITY_PX_PER_S2 * rising);
        Self { takeoff, landing, velocity, seconds }
    }

    /// Points along the arc, evenly spaced in time, with both ends.
    pub fn arc(&self, segments: u16) -> impl Iterator<Item = Vec2> {
        let Self { takeoff, velocity, seconds, .. } = *self;
        (0..=segments).map(move |index| {
            let t = seconds * f32::from(index) / f32::from(segments);
            takeoff + velocity * t + Vec2::Y * GRAVITY_PX_PER_S2 * t * t / 2.0
        })
    }
}

/// A pet that wants to jump.
pub(super) struct Jumper<'a> {
    pub ledge: &'a Ledge,
    pub x: f32,
    pub facing: Facing,
    pub desk_size: &'a DeskSize,
    pub range: JumpRange,
}

impl Jumper<'_> {
    /// A jump to some other ledge, from anywhere on its own.
    pub fn plan(&self, terrain: &Terrain, rng: &mut PetRng) -> Option<Leap> {
        let is_in_range = |target: &&Ledge| {
            *target != self.ledge
                && target.kind != LedgeKind::Home
                && self.ledge.y - target.y <= self.range.up_px
                && target.right - target.left >= self.desk_size.width
                && target.has_room_for(self.desk_size)
        };
        let mut targets: Vec<&Ledge> = terrain.ledges.iter().filter(is_in_range).collect();
        targets.shuffle(&mut **rng);
        if rng.random_bool(TASTE_FOR_WINDOWS) {
            targets.sort_by_key(|target| target.support == Support::Floor);
        }
        let boldness = rng.random_range(0.7..1.0);
        targets.into_iter().find_map(|target| self.leap_onto(target, boldness, terrain))
    }

    /// `boldness` is the share of its usual stride that it takes.
    pub fn leap_onto(&self, target: &Ledge, boldness: f32, terrain: &Terrain) -> Option<Leap> {
        let DeskSize { width, height, .. } = *self.desk_size;
        let easy = (width * 1.5 + (self.ledge.y - target.y).abs() * 0.2) * boldness;
        // A long, high arc is tried second, to clear the step between two monitors.
        [(easy, height * 0.4), (width * 4.0, height * 1.2)]
            .into_iter()
            .filter(|_| self.ledge.y - target.y <= self.range.up_px)
            .filter_map(|(span, overshoot)| self.leap_to(target, span, overshoot))
            .find(|leap| self.is_clear(leap, target, terrain))
    }

    /// A spring that brings its paws to `point`, and ends on its own ledge.
    pub fn pounce(&self, point: Vec2, terrain: &Terrain) -> Option<Leap> {
        let DeskSize { width, height, .. } = *self.desk_size;
        let (left, right) = self.ledge.walkway(self.desk_size);
        let across = ((point.x - self.x) * 1.6).clamp(-width * 3.0, width * 3.0);
        let (takeoff, landing) = (
            Vec2::new(self.x, self.ledge.y),
            Vec2::new((self.x + across).clamp(left, right), self.ledge.y),
        );
        let rise = (self.ledge.y - point.y - height * 0.4)
            .max(height * 0.4)
            .min(self.ledge.headroom - height - 2.0);
        Some(Leap::between(takeoff, landing, rise))
            .filter(|leap| self.is_clear(leap, self.ledge, terrain))
    }

    fn leap_to(&self, target: &Ledge, span: f32, overshoot: f32) -> Option<Leap> {
        let span = span.min(self.range.sideways_px);
        let (own, other) = (self.ledge.walkway(self.desk_size), target.walkway(self.desk_size));
        let landing_x = (self.x + self.facing.sign() * span).clamp(other.0, other.1);
        let takeoff_x = self.x.clamp(landing_x - span, landing_x + span).clamp(own.0, own.1);
        if (landing_x - takeoff_x).abs() > self.range.sideways_px {
            return None;
        }
        let rise = (self.ledge.y - target.y).max(0.0);
        let headroom = if rise > 0.0 { target.headroom } else { self.ledge.headroom };
        let overshoot =
            overshoot.min(self.range.up_px - rise).min(headroom - self.desk_size.height - 2.0);
        let (takeoff, landing) =
            (Vec2::new(takeoff_x, self.ledge.y), Vec2::new(landing_x, target.y));
        Some(Leap::between(takeoff, landing, overshoot))
    }

    /// Whether the whole arc is on screen and touches no wall.
    fn is_clear(&self, leap: &Leap, target: &Ledge, terrain: &Terrain) -> bool {
        let radius = self.desk_size.radius();
        // A pet near a title bar is drawn small, so only its feet need be on the screen.
        let is_small = [self.ledge, target].iter().any(|it| it.kind == LedgeKind::TitleBar);
        let walls = || terrain.walls.iter().filter(|wall| !(is_small && wall.is_ceiling()));
        leap.arc(64).map(|feet| feet - Vec2::Y * radius).all(|centre| {
            let is_clear_of = |wall: &Wall| {
                let to_corner = centre.distance(wall.from).min(centre.distance(wall.to));
                wall.distance_to(centre) >= radius - 0.01
                    && to_corner >= radius * CORNER_BERTH_IN_RADII
            };
            terrain.contains(if is_small { centre + Vec2::Y * radius } else { centre })
                && walls().all(is_clear_of)
        })
    }
}
