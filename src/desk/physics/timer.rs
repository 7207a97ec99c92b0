//! When rapier steps. A step costs a quarter of an update, so it asks for one only when something lands, stops or falls.

use bevy::prelude::*;

use super::{PhysicsStep, toy_bodies::ToyBody};
use crate::{
    desk::{CrowdPace, Footing, footing::LooseMotion, scene::STEP},
    pet::{TICK, prelude::*},
};

register_types!(PhysicsTimer);

/// Both moments are absent while no body is awake.
#[derive(Resource, Reflect, Default)]
pub struct PhysicsTimer {
    /// The end of the next step.
    next_tick: Option<Moment>,
    /// When that step is taken, with any that follow it. Bodies coast until then.
    due: Option<Moment>,
}

impl PhysicsTimer {
    pub fn due(&self) -> Option<Moment> {
        self.due
    }

    pub fn is_behind(&self, now: Moment) -> bool {
        self.next_tick.is_some_and(|it| it <= now)
    }
}

/// Takes the steps that bring the bodies up to the present.
pub fn step_physics(world: &mut World) {
    let now = world.resource::<Clock>().now();
    while world.resource::<PhysicsTimer>().is_behind(now) {
        let mut timer = world.resource_mut::<PhysicsTimer>();
        timer.next_tick = timer.next_tick.map(|it| it + TICK);
        world.run_schedule(PhysicsStep);
    }
}

pub(super) fn is_caught_up(timer: Res<PhysicsTimer>, clock: Res<Clock>) -> bool {
    !timer.is_behind(clock.now())
}

pub(in crate::desk) fn set_physics_timer(
    (footings, bodies): (Query<&Footing>, Query<&ToyBody>),
    (clock, pace): (Res<Clock>, Res<CrowdPace>),
    mut timer: ResMut<PhysicsTimer>,
) {
    let next_tick = clock.now().next_multiple(TICK);
    let needs = footings.iter().filter(|it| it.is_awake()).map(|footing| {
        let tick = footing.coast().map_or(next_tick, |it| it.ends + TICK);
        tick.rounded_up(if footing.is_quick() { pace.draw_period } else { STEP })
    });
    // A toy that was taken away may have held up another.
    let is_stale = |it: &ToyBody| {
        !matches!(footings.get(it.toy), Ok(Footing::Loose(LooseMotion { body: Some(_), .. })))
    };
    let due = needs.chain(bodies.iter().any(is_stale).then(|| next_tick.rounded_up(STEP))).min();
    *timer = PhysicsTimer { next_tick: due.and(Some(next_tick)), due };
}
