//! Carries out a pet's wish to walk: to the end of its ledge and back, or to a takeoff and away.

use std::{sync::Arc, time::Duration};

use bevy::{ecs::query::QueryData, prelude::*};
use rand::RngExt;

use super::{
    DeskSize, Footing, Heading, Terrain,
    footing::{FlightKind, Stand},
    home::Tether,
    leap::{Jumper, Leap},
    navigation::{HopKind, Itinerary, NavPath},
    terrain::TOUCHING_PX,
};
use crate::{
    pack::{JumpRange, Motion, Span},
    pet::{Detour, prelude::*},
    social::Parted,
    space::{GoTo, Support, TurnToward},
    toys::Pounce,
};

register_types!(JumpPlan);

const CHANCE_TO_TURN: f64 = 0.3;
/// For pets that cannot jump, at the end of a window.
const CHANCE_TO_STEP_OFF: f64 = 0.5;
const STEP_OFF_PX_PER_SECOND: f32 = 170.0;
/// On less than this, a pet would only spin on the spot.
const SHORTEST_WALKWAY_PX: f32 = 8.0;

/// A pet's wish to be on another ledge.
#[derive(Component, Reflect, Debug)]
pub struct JumpPlan {
    #[reflect(@Moment::EDITABLE_SECONDS)]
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
            Support::Window(_) | Support::Furniture => Span::seconds(15.0, 50.0),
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
    go_to: &'static mut GoTo,
    path: &'static mut NavPath,
    parted: Option<&'static Parted>,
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
            || walker.tether.is_changed()
            || walker.path.is_changed()
            || stand.walk.is_some()
                && walker.go_to.destination.is_none()
                && walker.activity.goal().is_some();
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
            if is_new_activity && walker.activity.goal().is_none() {
                let turns = walker.rng.random_bool(CHANCE_TO_TURN);
                walker.heading.0 = match walker.parted.filter(|it| clock.now() < it.until) {
                    Some(parted) => Facing::toward(stand.x - parted.from.x),
                    None if turns => walker.heading.turned(),
                    None => walker.heading.0,
                };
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
    fn itinerary(&self) -> Option<&Itinerary> {
        self.path.0.as_ref().filter(|_| self.go_to.destination.is_some())
    }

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
        let (left, right) = self.tether.limit(stand.ledge.walkway(self.desk_size));
        let to_x = match self.jump_plan.leap.filter(|_| self.activity.cause == Cause::Chosen) {
            // If its goal has gone, its walk ends where it is.
            _ if self.activity.goal().is_some() => {
                self.itinerary().map_or(stand.x, |it| it.next_stop().1)
            }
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

pub(super) fn finish_walks(
    mut walkers: Query<Walker>,
    clock: Res<Clock>,
    mut cues: MessageWriter<Cued>,
    mut remarks: MessageWriter<Remark>,
    mut detours: MessageWriter<Detour>,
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
        if walker.activity.goal().is_some() {
            *walker.footing = Footing::Supported(stand);
            let (pet, hop) =
                (walker.entity, walker.itinerary().and_then(|it| it.hops.front().copied()));
            match hop.filter(|it| it.x == feet.x).map(|it| it.kind) {
                None => walker.go_to.has_ended = hop.is_none(),
                Some(HopKind::Leap(leap)) => {
                    cues.write(Cued::new(pet, Cue::Jump));
                    *walker.footing = Footing::flying(feet, leap.velocity, FlightKind::Jump(leap));
                }
                Some(HopKind::Climb(climb)) => {
                    let state = walker.current_pack.climbing_state(climb);
                    detours.write_batch(state.map(|it| Detour { pet, state: Arc::new(it) }));
                }
            }
            walker.path.0.iter_mut().for_each(|it| _ = it.hops.pop_front_if(|it| it.x == feet.x));
            continue;
        }
        let can_only_step_off = walker.current_pack.body.jump.is_none()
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

pub(super) fn pounce(
    mut pounces: MessageReader<Pounce>,
    mut pets: Query<(&Activity, &DeskSize, &mut Footing, &mut Heading)>,
    (terrain, clock): (Res<Terrain>, Res<Clock>),
) {
    for &Pounce { pet, through } in pounces.read() {
        let Ok((activity, desk_size, mut footing, mut heading)) = pets.get_mut(pet) else {
            continue;
        };
        let (Footing::Supported(stand), Cause::Cued(Cue::Pounce)) = (*footing, activity.cause)
        else {
            continue;
        };
        let feet = footing.feet(clock.now());
        heading.0 = Facing::toward(through.x - feet.x);
        let jumper = Jumper {
            ledge: &stand.ledge,
            x: feet.x,
            facing: heading.0,
            desk_size,
            range: JumpRange { up_px: 0.0, sideways_px: 0.0 },
        };
        // It is in its state for the air already, so it must leave the ground, if only just.
        let leap =
            jumper.pounce(through.truncate(), &terrain).unwrap_or(Leap::between(feet, feet, 0.0));
        *footing = Footing::flying(feet, leap.velocity, FlightKind::Jump(leap));
        clock.wake_now();
    }
}
