//! Squashes, leans and turns a pet's picture, where it has no art for what it is doing.

use std::time::Duration;

use bevy::prelude::*;

use crate::{pack::Flourish, pet::prelude::*};

#[derive(Clone, Copy)]
pub(super) struct Bend {
    pub stretch: Vec2,
    /// Forward, about its feet.
    pub lean_degrees: f32,
    pub is_turned_round: bool,
}

impl Bend {
    pub const NONE: Self = bend(1.0, 1.0, 0.0);
}

const fn bend(width: f32, height: f32, lean_degrees: f32) -> Bend {
    Bend { stretch: Vec2::new(width, height), lean_degrees, is_turned_round: false }
}

const fn turned(width: f32) -> Bend {
    Bend { is_turned_round: true, ..bend(width, 1.0, 0.0) }
}

/// Each bend with its milliseconds, and whether they repeat. They are few, since each is painted and kept.
fn keys_of(flourish: Flourish) -> (&'static [(u64, Bend)], bool) {
    match flourish {
        Flourish::Land => {
            (const { &[(65, bend(1.14, 0.8, 0.0)), (65, bend(1.06, 0.92, 0.0))] }, false)
        }
        Flourish::Crouch => (const { &[(u32::MAX as u64, bend(1.08, 0.84, 0.0))] }, false),
        Flourish::Swipe => {
            (const { &[(170, bend(0.96, 1.04, -9.0)), (170, bend(1.08, 0.95, 14.0))] }, false)
        }
        Flourish::Tilt => (
            const { &[(800, bend(1.0, 1.0, -10.0)), (200, Bend::NONE), (800, bend(1.0, 1.0, 8.0))] },
            false,
        ),
        Flourish::Stretch => (
            const {
                &[
                    (200, bend(0.97, 1.06, 0.0)),
                    (700, bend(0.93, 1.14, -3.0)),
                    (200, bend(1.05, 0.94, 0.0)),
                ]
            },
            false,
        ),
        Flourish::Pant => (const { &[(200, bend(1.04, 0.94, 0.0)), (200, Bend::NONE)] }, true),
        Flourish::Wiggle => {
            (const { &[(130, bend(1.04, 0.95, -4.0)), (130, bend(1.04, 0.95, 4.0))] }, true)
        }
        Flourish::Waddle => {
            (const { &[(230, bend(1.0, 1.0, -7.0)), (230, bend(1.0, 1.0, 7.0))] }, true)
        }
        Flourish::Spin => (
            const {
                &[
                    (70, bend(0.5, 1.0, 0.0)),
                    (70, turned(0.5)),
                    (90, turned(1.0)),
                    (70, turned(0.5)),
                    (70, bend(0.5, 1.0, 0.0)),
                    (90, Bend::NONE),
                ]
            },
            true,
        ),
        Flourish::LeftPaw => (const { &[(80, bend(1.04, 0.94, -3.0))] }, false),
        Flourish::RightPaw => (const { &[(80, bend(1.04, 0.94, 3.0))] }, false),
    }
}

/// How the pet is bent now, and until when.
pub(super) fn bend_of(activity: &Activity, now: Moment) -> Option<(Bend, Moment)> {
    let (keys, repeats) = keys_of(activity.flourish?);
    let (round, elapsed) =
        (keys.iter().map(|it| it.0).sum::<u64>(), (now - activity.began).as_millis() as u64);
    let mut ends =
        activity.began + Duration::from_millis(if repeats { elapsed / round * round } else { 0 });
    keys.iter().find_map(|&(millis, bend)| {
        ends = ends + Duration::from_millis(millis);
        (now < ends).then_some((bend, ends))
    })
}
