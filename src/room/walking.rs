//! Carries out a pet's wish to walk: to wander, to go to a goal, to flee or to turn round.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    Mover, RoomBody, TimeStep, Viewer,
    body::SPRITE_PX_PER_METRE,
    hands::Nerves,
    keep_stepping,
    routes::{heading, wander_spot},
    viewer::yaw_of,
};
use crate::{
    pack::{Goal, Motion},
    pet::{Attended, Toy, prelude::*},
    space::{Body, GoTo, Occupies, TurnToward},
};

const USUAL_METRES_PER_SECOND: f32 = 0.25;
const TURN_RADIANS_PER_SECOND: f32 = 2.2;
/// While it is this far off course, it walks at this share of its speed.
const OFF_COURSE_RADIANS: f32 = 0.9;
const OFF_COURSE_SHARE: f32 = 0.2;
const REACHED_METRES: f32 = 0.06;
const FOLLOWS_BEYOND_METRES: f32 = 2.5;
const WAKES_BEYOND_METRES: f32 = 4.0;

const LOST_BEYOND_METRES: f32 = 8.0;
const REAPPEARS_METRES: f32 = 1.04;
const FLEES_METRES: f32 = 0.9;
const BEFORE_THE_BED_METRES: f32 = 0.02;
const SETTLING_METRES_PER_SECOND: f32 = 0.3;
/// A pet that cannot get there gives up.
const LONGEST_ERRAND: Duration = Duration::from_secs(45);

/// Where the step that began at `began` is going.
#[derive(Component, Debug, Clone, Copy)]
pub(super) struct Errand {
    began: Moment,
    goal: Purpose,
}

#[derive(Debug, Clone, Copy)]
enum Purpose {
    Spot(Vec2),
    /// Wherever its [`GoTo`] says.
    Goal,
    FaceViewer,
    /// It only turns, and goes on with what it is doing.
    Face(Vec2),
}

/// In metres a second.
pub(super) fn cruising_speed(
    preferences: &Preferences,
    pack: &Pack,
    activity: &Activity,
    settings: &Settings,
) -> f32 {
    let flat = pack.body.walk_px_per_second / SPRITE_PX_PER_METRE;
    let usual = pack.body.figure.as_ref().map_or(flat, |figure| figure.walk_metres_per_second);
    let pace = if let Motion::Walk { pace } = activity.motion() { pace } else { 1.0 };
    (usual * pace * preferences.scale() * settings.speed_factor()).max(1e-4)
}

/// A fast pet turns in wider circles, and would go round a smaller goal for ever.
pub(super) fn arrival_metres(metres_per_second: f32) -> f32 {
    REACHED_METRES * (metres_per_second / USUAL_METRES_PER_SECOND).max(1.0)
}

pub(super) fn turn_toward(
    mut commands: Commands,
    mut turns: MessageReader<TurnToward>,
    activities: Query<Ref<Activity>>,
) {
    for &TurnToward { pet, point } in turns.read() {
        if let Some(activity) = activities.get(pet).ok().filter(TurnToward::is_heeded) {
            let goal = Purpose::Face(point.xz());
            commands.entity(pet).insert(Errand { began: activity.began, goal });
        }
    }
}

pub(super) fn plan_errands(
    mut commands: Commands,
    mut pets: Query<(Entity, &RoomBody, &Nerves, &mut Activity, &mut PetRng, Option<&Errand>)>,
    bodies: Query<&RoomBody>,
    (viewer, clock): (Res<Viewer>, Res<Clock>),
) {
    for (entity, body, nerves, mut activity, mut rng, errand) in &mut pets {
        let is_on_its_way = errand.is_some_and(|errand| errand.began == activity.began);
        let is_glancing =
            is_on_its_way && errand.is_some_and(|it| matches!(it.goal, Purpose::Face(_)));
        if !is_glancing && !matches!(activity.motion(), Motion::Walk { .. } | Motion::Turn) {
            errand.inspect(|_| _ = commands.entity(entity).remove::<Errand>());
            continue;
        }
        keep_stepping(&clock);
        let goal = match activity.cause {
            _ if is_on_its_way => continue,
            _ if activity.motion() == Motion::Turn => Purpose::FaceViewer,
            _ if activity.goal().is_some() => Purpose::Goal,
            Cause::Cued(Cue::Spooked) => {
                let away = (body.spot() - nerves.scare.xz()).normalize_or(-body.forward());
                Purpose::Spot(body.spot() + away * FLEES_METRES)
            }
            _ => {
                let others: Vec<Vec2> = bodies.iter().map(RoomBody::spot).collect();
                Purpose::Spot(wander_spot(&viewer, Some(body.spot()), &others, &mut rng))
            }
        };
        if activity.cause != Cause::Ordered && activity.goal() != Some(Goal::Target) {
            activity.ends = Some(clock.after(LONGEST_ERRAND));
        }
        commands.entity(entity).insert(Errand { began: activity.began, goal });
    }
}

pub(super) fn walk(
    mut commands: Commands,
    mut pets: Query<(
        (Entity, &Preferences, &CurrentPack, &mut GoTo, Option<&Errand>, Has<OutOfSight>),
        (&mut RoomBody, &mut Activity),
    )>,
    (viewer, step, clock, settings): (Res<Viewer>, Res<TimeStep>, Res<Clock>, Res<Settings>),
) {
    for (walker, (mut body, mut activity)) in
        pets.iter_mut().filter(|it| it.1.0.mover == Mover::Legs)
    {
        let (entity, preferences, pack, mut go_to, errand, is_out_of_sight) = walker;
        let Some(&Errand { goal, .. }) = errand else {
            body.velocity = Vec3::ZERO;
            continue;
        };
        let speed = cruising_speed(preferences, pack, &activity, &settings);
        let here = body.spot();
        let mut walk_to = |spot| stride(&mut body, spot, speed, &viewer, step.seconds);
        let is_done = match goal {
            _ if is_out_of_sight => true,
            Purpose::Spot(spot) => walk_to(spot),
            Purpose::Goal => {
                go_to.destination.is_none_or(|it| walk_to(it.point.xz().move_towards(here, it.gap)))
            }
            Purpose::FaceViewer => face(&mut body, viewer.position, step.seconds),
            Purpose::Face(point) => face(&mut body, point, step.seconds),
        };
        let is_timed = activity.cause == Cause::Ordered && activity.goal().is_none();
        if is_done && matches!(goal, Purpose::Goal) {
            go_to.has_ended = true;
        } else if is_done && !is_timed && !matches!(goal, Purpose::Face(_)) {
            activity.ends = Some(clock.now());
        } else if is_done && !is_out_of_sight {
            // One that was told to walk for a time finds somewhere else to go.
            commands.entity(entity).remove::<Errand>();
        }
    }
}

/// A walk ends a little short of its goal. A bed is a flat card, so its sleeper lies just before it.
pub(super) fn settle_in(
    mut occupants: Query<(&Occupies, &mut RoomBody)>,
    things: Query<&Body>,
    (viewer, step, clock): (Res<Viewer>, Res<TimeStep>, Res<Clock>),
) {
    for (occupies, mut body) in occupants.iter_mut().filter(|it| it.1.mover == Mover::Legs) {
        let Ok(thing) = things.get(occupies.thing) else { continue };
        let goal =
            thing.feet(clock.now()).xz().move_towards(viewer.position, BEFORE_THE_BED_METRES);
        if body.spot() != goal {
            let spot = body.spot().move_towards(goal, SETTLING_METRES_PER_SECOND * step.seconds);
            body.feet = Vec3::new(spot.x, 0.0, spot.y);
            keep_stepping(&clock);
        }
    }
}

/// Turns on the spot, and tells whether that is done.
fn face(body: &mut RoomBody, point: Vec2, seconds: f32) -> bool {
    body.velocity = Vec3::ZERO;
    turn(body, yaw_of(point - body.spot()), seconds).abs() < 1e-3
}

/// Turns toward `yaw`, and returns the turn that is left.
fn turn(body: &mut RoomBody, yaw: f32, seconds: f32) -> f32 {
    let most = TURN_RADIANS_PER_SECOND * seconds;
    body.yaw = (body.yaw + body.turn_to(yaw).clamp(-most, most)).rem_euclid(std::f32::consts::TAU);
    body.turn_to(yaw)
}

/// Tells whether it has arrived.
fn stride(body: &mut RoomBody, goal: Vec2, speed: f32, viewer: &Viewer, seconds: f32) -> bool {
    let goal = viewer.on_the_floor(goal);
    let distance = body.spot().distance(goal);
    if distance <= arrival_metres(speed) {
        return true;
    }
    let course = yaw_of(heading(body.spot(), goal, viewer));
    let is_off_course = turn(body, course, seconds).abs() > OFF_COURSE_RADIANS;
    let velocity = body.forward() * speed * if is_off_course { OFF_COURSE_SHARE } else { 1.0 };
    let spot = viewer.on_the_floor(body.spot() + (velocity * seconds).clamp_length_max(distance));
    (body.feet, body.velocity) =
        (Vec3::new(spot.x, 0.0, spot.y), Vec3::new(velocity.x, 0.0, velocity.y));
    false
}

/// Pets that have been left behind come after the viewer.
pub(super) fn keep_up(
    mut pets: Query<
        (Entity, &Preferences, &CurrentPack, &Activity, &mut RoomBody),
        (Without<OutOfSight>, Without<Attended>, Without<Toy>),
    >,
    viewer: Res<Viewer>,
    mut cues: MessageWriter<Cued>,
) {
    for (entity, preferences, current_pack, activity, mut body) in &mut pets {
        let metres = body.spot().distance(viewer.position) / viewer.spread;
        if preferences.must_stay() || body.mover != Mover::Legs || metres <= FOLLOWS_BEYOND_METRES {
            continue;
        }
        if metres > LOST_BEYOND_METRES {
            let spot = viewer.ahead(REAPPEARS_METRES);
            *body = RoomBody::standing(spot, viewer.bearing_from(spot));
        } else if metres > WAKES_BEYOND_METRES || !activity.is_asleep(current_pack) {
            let is_under_way = matches!(activity.cause, Cause::Ordered | Cause::Cued(Cue::Called));
            cues.write_batch((!is_under_way).then(|| Cued::new(entity, Cue::Called)));
        }
    }
}
