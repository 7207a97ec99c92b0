//! A pet's way along a route. Its place is a function of time, in pixels with y down, and each
//! world says where those are.

use std::time::Duration;

use bevy::prelude::*;
use rand::RngExt;

use super::{Moment, PetRng};
use crate::pack::{Facing, Leg, Manner, Route};

const CLIMB_PX_PER_SECOND: f32 = 1400.0;
/// How long a wanderer with nowhere to go stands before it looks again.
const PAUSE: Duration = Duration::from_secs(1);
/// A route that repeats must take time, or it would never catch up with the clock.
const SHORTEST_LEG: Duration = Duration::from_millis(1);

#[derive(Debug, Clone, Copy)]
pub struct Glide {
    /// Where the route began.
    origin: Vec2,
    /// The feet stay within this.
    bounds: Rect,
    from: Vec2,
    leg: Leg,
    /// How high the leg bows.
    arc_px: f32,
    began: Moment,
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
        let leg =
            Leg { offset_px: Vec2::ZERO, length: Duration::ZERO, easing: EaseFunction::Linear };
        let from = feet.clamp(bounds.min, bounds.max);
        let mut glide = Self {
            origin: from,
            bounds,
            from,
            leg,
            arc_px: 0.0,
            began: now,
            legs_begun: 0,
            facing,
            is_over: false,
        };
        glide.keep_up(route, rng, now);
        glide
    }

    pub fn at(&self, now: Moment) -> Vec2 {
        let share = if now >= self.leg_ends() {
            1.0
        } else {
            (now - self.began).div_duration_f32(self.leg.length)
        };
        let lift = Vec2::NEG_Y * self.arc_px * 4.0 * share * (1.0 - share);
        let along = self.from + self.leg.offset_px * self.leg.easing.sample_clamped(share);
        (along + lift).clamp(self.bounds.min, self.bounds.max)
    }

    pub fn leg_ends(&self) -> Moment {
        self.began + self.leg.length
    }

    /// The one height of this whole leg, if it has one.
    pub fn level(&self) -> Option<f32> {
        (self.arc_px == 0.0 && self.at(self.leg_ends()).y == self.from.y).then_some(self.from.y)
    }

    /// The ground has moved under it.
    pub fn shift(&mut self, offset: Vec2) {
        (self.origin, self.from) = (self.origin + offset, self.from + offset);
        self.bounds = Rect::from_corners(self.bounds.min + offset, self.bounds.max + offset);
    }

    /// Takes up the leg that is under way at `now`. Each begins at the very moment that the last
    /// ends, however late this is called, so that no error builds up.
    pub fn keep_up(&mut self, route: &Route, rng: &mut PetRng, now: Moment) {
        while !self.is_over && self.leg_ends() <= now {
            let from = self.at(self.leg_ends());
            let Some(leg) = self.next_leg(route, from, rng) else {
                self.is_over = true;
                return;
            };
            let leg = Leg { length: leg.length.max(SHORTEST_LEG), ..leg };
            (self.began, self.from, self.leg) = (self.leg_ends(), from, leg);
            self.arc_px = if let Manner::Hop { up_px, .. } = route.manner { up_px } else { 0.0 };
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
        let within = |x: f32| Vec2::X * (x.clamp(self.bounds.min.x, self.bounds.max.x) - from.x);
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
            Manner::Drift { offset_px, length } => {
                match turn_of(if route.repeats { 2 } else { 1 })? {
                    0 => leg(
                        offset_px.with_x(
                            self.way_with_room(from.x, self.way_out(), offset_px.x).sign()
                                * offset_px.x,
                        ),
                        length,
                        SineInOut,
                    ),
                    _ => leg(self.origin - from, length, SineInOut),
                }
            }
            Manner::Sequence(ref legs) => legs[turn_of(legs.len())?],
            Manner::Cling => {
                let rise = Vec2::Y * (self.bounds.min.y - from.y);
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
        let room =
            |way| if way == Facing::Left { x - self.bounds.min.x } else { self.bounds.max.x - x };
        if room(wanted) < px.min(room(wanted.turned())) { wanted.turned() } else { wanted }
    }
}
