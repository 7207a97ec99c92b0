//! A movement as a function of time, which needs no update until it ends.

use std::time::Duration;

use bevy::prelude::*;

use crate::pet::Moment;

/// One stretch of a walk, a route or an act.
#[derive(Reflect, Debug, Clone, Copy)]
pub struct Trajectory {
    pub from: Vec2,
    pub to: Vec2,
    pub began: Moment,
    pub ends: Moment,
    pub easing: EaseFunction,
    /// How far it bows toward -y, half way along.
    pub arc: f32,
    /// It slides along the edge of this, where it would leave it.
    pub bounds: Rect,
}

impl Trajectory {
    pub fn resting(at: Vec2) -> Self {
        Self::straight(at, at, Moment::START, Duration::ZERO)
    }

    pub fn straight(from: Vec2, to: Vec2, began: Moment, length: Duration) -> Self {
        let (ends, bounds) = (began + length, Rect { min: Vec2::MIN, max: Vec2::MAX });
        Self { from, to, began, ends, easing: EaseFunction::Linear, arc: 0.0, bounds }
    }

    pub fn at(&self, now: Moment) -> Vec2 {
        let point = if now >= self.ends {
            self.to
        } else {
            let share = (now - self.began).div_duration_f32(self.ends - self.began);
            let lift = Vec2::NEG_Y * self.arc * 4.0 * share * (1.0 - share);
            self.from + (self.to - self.from) * self.easing.sample_clamped(share) + lift
        };
        point.clamp(self.bounds.min, self.bounds.max)
    }

    /// Its average, in a second.
    pub fn velocity(&self) -> Vec2 {
        (self.to - self.from) / (self.ends - self.began).as_secs_f32().max(1e-3)
    }

    /// The ground has moved under it.
    pub fn shift(&mut self, offset: Vec2) {
        (self.from, self.to) = (self.from + offset, self.to + offset);
        self.bounds = Rect { min: self.bounds.min + offset, max: self.bounds.max + offset };
    }
}

impl Default for Trajectory {
    fn default() -> Self {
        Self::resting(Vec2::ZERO)
    }
}
