//! Carries out a pet's wish to walk: to the end of its ledge and back, or to a takeoff and away.

use std::time::Duration;

use bevy::{ecs::query::QueryData, prelude::*};
use rand::RngExt;

use super::{
    DeskSize, Footing, Heading, Terrain,
    footing::{FlightKind, Stand},
    home::Tether,
    leap::{Jumper, Leap},
    terrain::TOUCHING_PX,
};
use crate::{
    pack::{Motion, Span},
    pet::prelude::*,
    space::{GoTo, Support, TurnToward},
};

const CHANCE_TO_TURN: f64 = 0.3;
/// For pets that cannot jump, at the end of a window.
const CHANCE_TO_STEP_OFF: f64 = 0.5;
const STEP_OFF_PX_PER_SECOND: f32 = 170.0;
/// On less than this, a pet would only spin on the spot.
const SHORTEST_WALKWAY_PX: f32 = 8.0;

/// A pet's wish to be on another ledge.
#[derive(Component, Debug)]
pub struct JumpPlan {
    stirs_at: Moment,
    /// The jump that it has in mind. It heads for the takeoff whenever it walks.
    pub leap: Option<Leap>,
}

impl JumpPlan {
    pub(super) fn stirring_soon(rng: &mut PetRng, clock: &Clock) -> Self {
        Self::after_landing_on(Support::Floor, rng, clock)
    }

    pub(super) fn after_landing_on(support: Support, rng: &mut PetRng, clock: &Clock) -> Self {
        let stay = match support {
            Support::Floor | Support::Wall | Support::Ceiling => Span::seconds(5.0, 16.0),
            Support::Window(_) => Span::seconds(15.0, 50.0),
        };
        Self { stirs_at: clock.now() + stay.draw(&mut **rng), leap: None }
    }

    pub(super) fn think_again_later(&mut self, clock: &Clock) {
        self.stirs_at = self.stirs_at.max(clock.now() + Duration::from_secs(5));
        self.leap = None;
    }
}

#[derive(QueryData)]
#[query_data(mutable)]
pub(super) struct Walker {
    entity: Entity,
    current_pack: Ref<'static, CurrentPack>,
    activity: Ref<'static, Activity>,
    desk_size: &'static DeskSize,
    go_to: &'static GoTo,
    tether: Ref<'static, Tether>,
    footing: &'static mut Footing,
    heading: &'static mut Heading,
    jump_plan: &'static mut JumpPlan,
    rng: &'static mut PetRng,
}

pub(super) fn plan_walks(
    mut walkers: Query<Walker>,
    terrain: Res<Terrain>,
    settings: Res<Settings>,
    clock: Res<Clock>,
) {
    for mut walker in &mut walkers {
        let Footing::Supported(mut stand) = *walker.footing else { continue };
        let is_restless = walker.activity.is_walking()
            && walker.activity.goal().is_none()
            && walker.activity.cause == Cause::Chosen
            && walker.jump_plan.leap.is_none()
            && walker.tether.is_none()
            && walker.current_pack.body.jump.is_some()
            && clock.is_due(walker.jump_plan.stirs_at);
        let is_new_activity = walker.activity.is_changed() && walker.activity.began == clock.now();
        let has_news = walker.activity.is_changed()
            || walker.footing.is_changed()
            || settings.is_changed()
            || walker.tether.is_changed();
        if !(is_restless || has_news) {
            continue;
        }
        stand.stop(clock.now());
        if walker.current_pack.is_changed()
            || walker.tether.is_some()
            || !walker.can_still_leap(&stand, &terrain)
        {
            walker.jump_plan.leap = None;
        }
        if let Motion::Walk { pace } = walker.activity.motion() {
            if is_new_activity && walker.rng.random_bool(CHANCE_TO_TURN) {
                walker.heading.0 = walker.heading.turned();
            }
            if is_restless {
                walker.think_of_a_leap(&stand, &terrain, &clock);
            }
            if let Some(to_x) = walker.destination(&stand) {
                let shrinkage =
                    terrain.shrinkage(Vec2::new(stand.x, stand.ledge.y), walker.desk_size);
                let usual =
                    walker.current_pack.body.walk_px_per_second * walker.desk_size.zoom * shrinkage;
                stand.walk_to(to_x, (usual * pace * settings.speed_factor()).max(0.01), &clock);
            }
        }
        *walker.footing = Footing::Supported(stand);
    }
}

impl WalkerItem<'_, '_> {
    fn can_still_leap(&self, stand: &Stand, terrain: &Terrain) -> bool {
        self.jump_plan.leap.is_some_and(|leap| {
            terrain.ledge_at(leap.takeoff, self.desk_size) == Some(&stand.ledge)
                && terrain.ledge_at(leap.landing, self.desk_size).is_some()
        })
    }

    fn think_of_a_leap(&mut self, stand: &Stand, terrain: &Terrain, clock: &Clock) {
        let Some(range) = self.current_pack.body.jump else { return };
        let (facing, desk_size) = (self.heading.0, self.desk_size);
        let jumper = Jumper { ledge: &stand.ledge, x: stand.x, facing, desk_size, range };
        match jumper.plan(terrain, &mut self.rng) {
            Some(leap) => self.jump_plan.leap = Some(leap),
            None => self.jump_plan.think_again_later(clock),
        }
    }

    /// Where to walk to, turning the pet toward it.
    fn destination(&mut self, stand: &Stand) -> Option<f32> {
        let walkway = stand.ledge.walkway(self.desk_size);
        let (left, right) = self.tether.limit(walkway);
        let to_x = match self.jump_plan.leap.filter(|_| self.activity.cause == Cause::Chosen) {
            _ if self.activity.goal().is_some() => (**self.go_to)?.x.clamp(walkway.0, walkway.1),
            Some(leap) => leap.takeoff.x,
            None if right - left < SHORTEST_WALKWAY_PX => return None,
            None if stand.x >= right - TOUCHING_PX => left,
            None if stand.x <= left + TOUCHING_PX || self.heading.0 == Facing::Right => right,
            None => left,
        };
        if to_x != stand.x {
            self.heading.0 = Facing::toward(to_x - stand.x);
        }
        Some(to_x)
    }
}

pub(super) fn turn_toward(
    mut turns: MessageReader<TurnToward>,
    mut pets: Query<(Ref<Activity>, &Footing, &mut Heading)>,
) {
    for turn in turns.read() {
        if let Ok((activity, Footing::Supported(stand), mut heading)) = pets.get_mut(turn.pet)
            && TurnToward::is_heeded(&activity)
        {
            heading.0 = Facing::toward(turn.point.x - stand.x);
        }
    }
}

/// A walk to a goal ends where it arrives, and does not turn back.
pub(super) fn end_approaches(mut pets: Query<(&mut Activity, &Footing)>, clock: Res<Clock>) {
    for (mut activity, footing) in pets.iter_mut().filter(|(activity, _)| activity.goal().is_some())
    {
        let Footing::Supported(stand) = footing else { continue };
        let arrives =
            clock.after(stand.walk.map_or(Duration::ZERO, |walk| walk.ends - clock.now()));
        // It is no new activity, and must not be planned anew.
        activity.bypass_change_detection().ends = activity.ends.map(|ends| ends.min(arrives));
    }
}

pub(super) fn finish_walks(
    mut walkers: Query<Walker>,
    clock: Res<Clock>,
    mut cues: MessageWriter<Cued>,
    mut remarks: MessageWriter<Remark>,
) {
    for mut walker in &mut walkers {
        let Footing::Supported(mut stand @ Stand { walk: Some(walk), .. }) = *walker.footing else {
            continue;
        };
        if !clock.is_due(walk.ends) {
            continue;
        }
        stand.stop(walk.ends);
        let feet = walk.to;
        let can_only_step_off = walker.activity.goal().is_none()
            && walker.current_pack.body.jump.is_none()
            && walker.tether.is_none()
            && stand.ledge.support != Support::Floor;
        *walker.footing =
            if let Some(leap) = walker.jump_plan.leap.take_if(|leap| leap.takeoff.x == feet.x) {
                cues.write(Cued::new(walker.entity, Cue::Jump));
                // Lines about jumping boast of going up.
                remarks.write_batch(
                    (leap.landing.y <= feet.y).then(|| Remark::by(walker.entity, Topic::Jump)),
                );
                Footing::flying(feet, leap.velocity, FlightKind::Jump(leap))
            } else if can_only_step_off && walker.rng.random_bool(CHANCE_TO_STEP_OFF) {
                cues.write(Cued::new(walker.entity, Cue::Fall));
                let velocity = Vec2::X * walker.heading.sign() * STEP_OFF_PX_PER_SECOND;
                Footing::flying(feet, velocity, FlightKind::Drop)
            } else {
                Footing::Supported(stand)
            };
    }
}
