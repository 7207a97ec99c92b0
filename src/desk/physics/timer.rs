//! When rapier steps. A step costs a quarter of an update, so it asks for one only when something lands, stops or falls.

use bevy::prelude::*;

use super::{PhysicsStep, toy_bodies::ToyBody};
use crate::{
    desk::{CrowdPace, Footing, footing::LooseMotion, scene::STEP},
    pet::{TICK, prelude::*},
};

register_types!(PhysicsTimer);

/// Toys that roll no faster than a pet runs are drawn as often as it is.
const ROLLING_PX_PER_SECOND: f32 = 180.0;

/// Both moments are absent while no body is awake.
#[derive(Resource, Reflect, Default)]
pub struct PhysicsTimer {
    /// The end of the next step.
    next_tick: Option<Moment>,
    /// When that step is taken. Slow toys, and a crowd, take two at every second tick.
    due: Option<Moment>,
}

impl PhysicsTimer {
    pub fn due(&self) -> Option<Moment> {
        self.due
    }
}

/// Takes the steps that bring the bodies up to the present.
pub fn step_physics(world: &mut World) {
    let now = world.resource::<Clock>().now();
    while let Some(tick) =
        world.resource_mut::<PhysicsTimer>().next_tick.as_mut().filter(|it| **it <= now)
    {
        *tick = *tick + TICK;
        world.run_schedule(PhysicsStep);
    }
}

pub(in crate::desk) fn set_physics_timer(
    (footings, bodies): (Query<&Footing>, Query<&ToyBody>),
    (clock, pace): (Res<Clock>, Res<CrowdPace>),
    mut timer: ResMut<PhysicsTimer>,
) {
    let next_tick = has_work(footings, bodies)
        .then(|| timer.next_tick.unwrap_or(clock.now().next_multiple(TICK)));
    let period = if footings.iter().any(is_quick) { pace.period } else { STEP };
    *timer = PhysicsTimer { next_tick, due: next_tick.map(|it| it.rounded_up(period)) };
}

/// Whether any body is awake. A toy that was taken away counts, since it may have held up another.
pub(super) fn has_work(footings: Query<&Footing>, bodies: Query<&ToyBody>) -> bool {
    let is_stale = |it: &ToyBody| {
        !matches!(footings.get(it.toy), Ok(Footing::Loose(LooseMotion { body: Some(_), .. })))
    };
    let is_awake = |it: &Footing| {
        matches!(it, Footing::Airborne(_) | Footing::Loose(LooseMotion { is_asleep: false, .. }))
    };
    footings.iter().any(is_awake) || bodies.iter().any(is_stale)
}

/// Whether rapier moves it, and it must be drawn at every tick to look smooth.
fn is_quick(footing: &Footing) -> bool {
    match footing {
        Footing::Loose(it) => {
            !it.is_asleep && (it.rests_on.is_none() || it.velocity.length() > ROLLING_PX_PER_SECOND)
        }
        other => matches!(other, Footing::Airborne(_)),
    }
}
