//! Scripted movement. Lengths are logical pixels with y down, whatever the pet's size.

use std::time::Duration;

use bevy::math::{Vec2, curve::EaseFunction};

#[derive(Debug, Clone, PartialEq)]
pub struct Route {
    pub manner: Manner,
    pub repeats: bool,
    /// The pet falls as soon as the route takes it off its ledge.
    pub has_gravity: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Manner {
    /// To random places, each up to `reach_px` from the last.
    Wander {
        reach_px: f32,
        px_per_second: f32,
        length: Duration,
    },
    /// To one end of a beat around the start, to the other, and back.
    Patrol {
        width_px: f32,
        length: Duration,
    },
    Hop {
        across_px: f32,
        up_px: f32,
        length: Duration,
    },
    /// To and fro about the start, with one swing each `beat`.
    Shake {
        swing_px: Vec2,
        beat: Duration,
        length: Duration,
    },
    /// If it repeats, it comes back the same way.
    Drift {
        offset_px: Vec2,
        length: Duration,
    },
    /// Never empty.
    Sequence(Vec<Leg>),
    /// Up to the top of the screen, to hang there.
    Cling,
}

/// One stretch of a route, from the end of the last.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Leg {
    pub offset_px: Vec2,
    pub length: Duration,
    pub easing: EaseFunction,
}

impl Route {
    pub const CLING: Self = Self { manner: Manner::Cling, repeats: false, has_gravity: false };

    /// How long it takes once.
    pub fn length(&self) -> Duration {
        match &self.manner {
            Manner::Wander { length, .. }
            | Manner::Patrol { length, .. }
            | Manner::Hop { length, .. }
            | Manner::Shake { length, .. }
            | Manner::Drift { length, .. } => *length,
            Manner::Sequence(legs) => legs.iter().map(|leg| leg.length).sum(),
            Manner::Cling => Duration::ZERO,
        }
    }

    /// The pet turns the way that it goes.
    pub fn travels(&self) -> bool {
        !matches!(self.manner, Manner::Shake { .. } | Manner::Cling)
    }

    pub fn is_on_foot(&self) -> bool {
        matches!(self.manner, Manner::Wander { .. } | Manner::Patrol { .. })
    }

    /// It ends each stretch at the height at which it began, so gravity leaves it alone.
    pub fn keeps_to_its_ledge(&self) -> bool {
        self.is_on_foot() || matches!(self.manner, Manner::Hop { .. } | Manner::Shake { .. })
    }
}
