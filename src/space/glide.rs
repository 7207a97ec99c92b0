//! A pet's way along a route. Its place is a function of time, in pixels with y down, and each
//! world says where those are.

use std::time::Duration;

use bevy::prelude::*;
use rand::RngExt;

use super::Trajectory;
use crate::{
    pack::{Leg, Manner, Route},
    pet::prelude::*,
};

const CLIMB_PX_PER_SECOND: f32 = 1400.0;
/// How long a wanderer with nowhere to go stands before it looks again.
const PAUSE: Duration = Duration::from_secs(1);
/// A route that repeats must take time, or it would never catch up with the clock.
const SHORTEST_LEG: Duration = Duration::from_millis(1);

#[derive(Reflect, Debug, Clone, Copy)]
pub struct Glide {
    /// Where the route began.
    origin: Vec2,
    /// The leg that is under way.
    pub path: Trajectory,
    legs_begun: usize,
    pub facing: Facing,
    /// The route is over, and the pet holds its last place.
    pub is_over: bool,
}

impl Glide {
    pub fn start(
        route: &Route,
        feet: Vec2,
        facing: Facing,
        bounds: Rect,
        rng: &mut PetRng,
        now: Moment,
    ) -> Self {
        let origin = feet.clamp(bounds.min, bounds.max);
        let path =
            Trajectory { bounds, ..Trajectory::straight(origin, origin, now, Duration::ZERO) };
        let mut glide = Self { origin, path, legs_begun: 0, facing, is_over: false };
        glide.keep_up(route, rng, now);
        glide
    }

    /// The one height of this whole leg, if it has one.
    pub fn level(&self) -> Option<f32> {
        let Trajectory { from, ends, arc, .. } = self.path;
        (arc == 0.0 && self.path.at(ends).y == from.y).then_some(from.y)
    }

    /// The ground has moved under it.
    pub fn shift(&mut self, offset: Vec2) {
        self.origin += offset;
        self.path.shift(offset);
    }

    /// Takes up the leg that is under way at `now`. Each begins at the very moment that the last
    /// ends, however late this is called, so that no error builds up.
    pub fn keep_up(&mut self, route: &Route, rng: &mut PetRng, now: Moment) {
        while !self.is_over && self.path.ends <= now {
            let from = self.path.at(self.path.ends);
            let Some(leg) = self.next_leg(route, from, rng) else {
                self.is_over = true;
                return;
            };
            let (began, to) = (self.path.ends, from + leg.offset_px);
            let arc = if let Manner::Hop { up_px, .. } = route.manner { up_px } else { 0.0 };
            let ends = began + leg.length.max(SHORTEST_LEG);
            self.path = Trajectory { from, to, began, ends, easing: leg.easing, arc, ..self.path };
            self.legs_begun += 1;
            if route.travels() {
                self.facing = Facing::toward(leg.offset_px.x);
            }
        }
    }

    fn next_leg(&self, route: &Route, from: Vec2, rng: &mut PetRng) -> Option<Leg> {
        use EaseFunction::{Linear, QuadraticOut, SineInOut};
        let leg = |offset_px, length, easing| Leg { offset_px, length, easing };
        // Which of `count` legs comes next, unless they are over.
        let turn_of = |count: usize| {
            (route.repeats || self.legs_begun < count).then(|| self.legs_begun % count)
        };
        let bounds = self.path.bounds;
        let within = |x: f32| Vec2::X * (x.clamp(bounds.min.x, bounds.max.x) - from.x);
        let ahead = |px: f32| self.way_with_room(from.x, self.facing, px).sign() * px;
        Some(match route.manner {
            Manner::Wander { reach_px, px_per_second, .. } => {
                let px = reach_px * rng.random_range(0.35..=1.0);
                let offset =
                    within(from.x + self.way_with_room(from.x, rng.facing(), px).sign() * px);
                let length = Duration::from_secs_f32(offset.x.abs() / px_per_second);
                leg(offset, if offset.x.abs() < 4.0 { PAUSE } else { length }, Linear)
            }
            Manner::Patrol { width_px, length } => {
                let (side, quarters) = [(0.5, 1), (-0.5, 2), (0.0, 1)][turn_of(3)?];
                leg(within(self.origin.x + width_px * side), length * quarters / 4, Linear)
            }
            Manner::Hop { across_px, length, .. } => {
                turn_of(1).map(|_| leg(within(from.x + ahead(across_px)), length, Linear))?
            }
            Manner::Shake { swing_px, beat, length } => {
                let beats = (length.div_duration_f32(beat).round() as usize).max(2);
                let to = match turn_of(beats)? {
                    last if last == beats - 1 => Vec2::ZERO,
                    turn => swing_px * Vec2::new([1.0, -1.0][turn % 2], [-1.0, 0.0, 0.0][turn % 3]),
                };
                leg(self.origin + to - from, length / beats as u32, SineInOut)
            }
            Manner::Drift { offset_px, length }
                if turn_of(1 + usize::from(route.repeats))? == 0 =>
            {
                let way = self.way_with_room(from.x, self.way_out(), offset_px.x);
                leg(offset_px.with_x(way.sign() * offset_px.x), length, SineInOut)
            }
            Manner::Drift { length, .. } => leg(self.origin - from, length, SineInOut),
            Manner::Sequence(ref legs) => legs[turn_of(legs.len())?],
            Manner::Cling => {
                let rise = Vec2::Y * (bounds.min.y - from.y);
                // At the top there is nothing left to repeat.
                (self.legs_begun == 0).then(|| {
                    leg(rise, Duration::from_secs_f32(-rise.y / CLIMB_PX_PER_SECOND), QuadraticOut)
                })?
            }
        })
    }

    /// A drift that has just come back faces the other way from where it goes.
    fn way_out(&self) -> Facing {
        if self.legs_begun == 0 { self.facing } else { self.facing.turned() }
    }

    /// `wanted`, unless there is too little room that way and more the other.
    fn way_with_room(&self, x: f32, wanted: Facing, px: f32) -> Facing {
        let Rect { min, max } = self.path.bounds;
        let room = |way| if way == Facing::Left { x - min.x } else { max.x - x };
        if room(wanted) < px.min(room(wanted.turned())) { wanted.turned() } else { wanted }
    }
}
