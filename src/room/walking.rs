//! Carries out a pet's wish to walk: to wander, to follow the viewer, to flee or to turn round.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    Mover, RoomBody, TimeStep, Viewer, body::SPRITE_PX_PER_METRE, hands::Nerves, keep_stepping,
    routes, viewer::yaw_of,
};
use crate::{
    pack::{self, Cue, Motion, Pack},
    pet::{Activity, Attended, Cause, Clock, Cued, CurrentPack, Moment, OutOfSight, Pet, PetRng},
    props::Amenities,
    settings::Settings,
};

const USUAL_METRES_PER_SECOND: f32 = 0.25;
const TURN_RADIANS_PER_SECOND: f32 = 2.2;
/// While it is this far off course, it walks at this share of its speed.
const OFF_COURSE_RADIANS: f32 = 0.9;
const OFF_COURSE_SHARE: f32 = 0.2;
const REACHED_METRES: f32 = 0.06;
const FOLLOWS_BEYOND_METRES: f32 = 2.5;
const WAKES_BEYOND_METRES: f32 = 4.0;
const FOLLOWS_TO_METRES: f32 = 0.8;
const LOST_BEYOND_METRES: f32 = 8.0;
const REAPPEARS_METRES: f32 = 1.04;
const FLEES_METRES: f32 = 0.9;
/// A pet that cannot get there gives up.
const LONGEST_ERRAND: Duration = Duration::from_secs(45);

/// Where the step that began at `began` is going.
#[derive(Component, Debug, Clone, Copy)]
pub(super) struct Errand {
    began: Moment,
    goal: Destination,
}

#[derive(Debug, Clone, Copy)]
enum Destination {
    Spot(Vec2),
    Viewer,
    FaceViewer,
}

/// In metres a second.
pub(super) fn cruising_speed(
    pet: &Pet,
    pack: &Pack,
    activity: &Activity,
    settings: &Settings,
) -> f32 {
    let flat = pack.body.walk_px_per_second / SPRITE_PX_PER_METRE;
    let usual = pack.body.figure.as_ref().map_or(flat, |figure| figure.walk_metres_per_second);
    let pace = if let Motion::Walk { pace } = activity.motion() { pace } else { 1.0 };
    (usual * pace * pet.scale() * settings.speed_factor()).max(1e-4)
}

pub(super) fn plan_errands(
    mut commands: Commands,
    mut pets: Query<(
        Entity,
        &RoomBody,
        &Nerves,
        &Amenities,
        &mut Activity,
        &mut PetRng,
        Option<&Errand>,
    )>,
    bodies: Query<&RoomBody>,
    (viewer, clock): (Res<Viewer>, Res<Clock>),
) {
    for (entity, body, nerves, amenities, mut activity, mut rng, errand) in &mut pets {
        if !matches!(activity.motion(), Motion::Walk { .. } | Motion::Turn) {
            errand.inspect(|_| _ = commands.entity(entity).remove::<Errand>());
            continue;
        }
        keep_stepping(&clock);
        if errand.is_some_and(|errand| errand.began == activity.began) {
            continue;
        }
        let goal = match activity.cause {
            _ if activity.motion() == Motion::Turn => Destination::FaceViewer,
            _ if let Some(goal) = activity.goal() => match goal {
                pack::Goal::User => Destination::Viewer,
                pack::Goal::Furniture(service) => {
                    Destination::Spot(amenities.get(&service).map_or(body.spot(), |it| it.spot))
                }
            },
            Cause::Cued(Cue::Called) => Destination::Viewer,
            Cause::Cued(Cue::Spooked) => {
                let away = (body.spot() - nerves.scare.xz()).normalize_or(-body.forward());
                Destination::Spot(viewer.on_the_floor(body.spot() + away * FLEES_METRES))
            }
            _ => {
                let others: Vec<Vec2> = bodies.iter().map(RoomBody::spot).collect();
                Destination::Spot(routes::wander_spot(
                    &viewer,
                    Some(body.spot()),
                    &others,
                    &mut rng,
                ))
            }
        };
        if activity.cause != Cause::Ordered {
            activity.ends = Some(clock.after(LONGEST_ERRAND));
        }
        commands.entity(entity).insert(Errand { began: activity.began, goal });
    }
}

pub(super) fn walk(
    mut commands: Commands,
    mut pets: Query<(
        Entity,
        &Pet,
        &CurrentPack,
        &mut RoomBody,
        &mut Activity,
        Option<&Errand>,
        Has<OutOfSight>,
    )>,
    (viewer, step, clock, settings): (Res<Viewer>, Res<TimeStep>, Res<Clock>, Res<Settings>),
) {
    for (entity, pet, current_pack, mut body, mut activity, errand, is_out_of_sight) in &mut pets {
        if body.mover != Mover::Legs {
            continue;
        }
        let Some(errand) = errand else {
            body.velocity = Vec3::ZERO;
            continue;
        };
        let speed = cruising_speed(pet, current_pack, &activity, &settings);
        let is_done = is_out_of_sight
            || match errand.goal {
                Destination::FaceViewer => {
                    let yaw = viewer.bearing_from(body.spot());
                    turn(&mut body, yaw, step.seconds).abs() < 1e-3
                }
                Destination::Spot(goal) => stride(&mut body, goal, speed, &viewer, step.seconds),
                Destination::Viewer => {
                    let near = (body.spot() - viewer.position)
                        .clamp_length_max(FOLLOWS_TO_METRES * viewer.spread);
                    stride(
                        &mut body,
                        viewer.on_the_floor(viewer.position + near),
                        speed,
                        &viewer,
                        step.seconds,
                    )
                }
            };
        if is_done && (activity.cause != Cause::Ordered || activity.goal().is_some()) {
            activity.ends = Some(clock.now());
        } else if is_done && !is_out_of_sight {
            // It was told to walk for a time, so it finds somewhere else to go.
            commands.entity(entity).remove::<Errand>();
        }
    }
}

/// Turns toward `yaw`, and returns the turn that is left.
fn turn(body: &mut RoomBody, yaw: f32, seconds: f32) -> f32 {
    let most = TURN_RADIANS_PER_SECOND * seconds;
    body.yaw = (body.yaw + body.turn_to(yaw).clamp(-most, most)).rem_euclid(std::f32::consts::TAU);
    body.turn_to(yaw)
}

/// Tells whether it has arrived.
fn stride(body: &mut RoomBody, goal: Vec2, speed: f32, viewer: &Viewer, seconds: f32) -> bool {
    // A fast pet turns in wider circles, and would go round a smaller goal for ever.
    let reach = REACHED_METRES * (speed / USUAL_METRES_PER_SECOND).max(1.0);
    let distance = body.spot().distance(goal);
    if distance <= reach {
        return true;
    }
    let course = yaw_of(routes::heading(body.spot(), goal, viewer));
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
        (Entity, &Pet, &CurrentPack, &Activity, &mut RoomBody),
        (Without<OutOfSight>, Without<Attended>),
    >,
    viewer: Res<Viewer>,
    mut cues: MessageWriter<Cued>,
) {
    for (entity, pet, current_pack, activity, mut body) in &mut pets {
        let metres = body.spot().distance(viewer.position) / viewer.spread;
        if pet.must_stay() || body.mover != Mover::Legs || metres <= FOLLOWS_BEYOND_METRES {
            continue;
        }
        if metres > LOST_BEYOND_METRES {
            let spot = viewer.ahead(REAPPEARS_METRES);
            *body = RoomBody::standing(spot, viewer.bearing_from(spot));
        } else if metres > WAKES_BEYOND_METRES
            || current_pack.resting_pose(&activity.state) != Some("sleep")
        {
            let is_under_way = matches!(activity.cause, Cause::Ordered | Cause::Cued(Cue::Called));
            cues.write_batch((!is_under_way).then(|| Cued::new(entity, Cue::Called)));
        }
    }
}
