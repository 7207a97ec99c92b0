//! Carries out a pet's wish to walk: to wander, to go to a goal, to flee or to turn round.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    Mover, RoomBody, TimeStep, Viewer,
    body::SPRITE_PX_PER_METRE,
    crowding::Footprints,
    furniture::{CurrentRoom, Furniture},
    hands::Nerves,
    keep_stepping,
    layout::{Clearance, RoomLayout, at_height},
    routes::wander_spot,
    steering::{Course, Steering, face},
};
use crate::{
    pack::{Goal, Motion},
    pet::{Attended, Pursuit, prelude::*},
    space::{Body, GoTo, Occupies, TurnToward},
};

register_types!(Errand);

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
#[derive(Component, Reflect, Debug, Clone)]
pub(super) struct Errand {
    began: Moment,
    goal: Purpose,
    pub(super) course: Course,
}

#[derive(Reflect, Debug, Clone, Copy)]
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

pub(super) fn turn_toward(
    mut commands: Commands,
    mut turns: MessageReader<TurnToward>,
    activities: Query<Ref<Activity>>,
) {
    for &TurnToward { pet, point } in turns.read() {
        if let Some(activity) = activities.get(pet).ok().filter(TurnToward::is_heeded) {
            let goal = Purpose::Face(point.xz());
            commands.entity(pet).insert(Errand { began: activity.began, goal, course: default() });
        }
    }
}

pub(super) fn plan_errands(
    mut commands: Commands,
    mut pets: Query<
        (Entity, &RoomBody, &Nerves, &mut Activity, &mut PetRng, Option<&Errand>),
        With<Pursuit>,
    >,
    bodies: Query<&RoomBody, Without<Furniture>>,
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
        commands.entity(entity).insert(Errand { began: activity.began, goal, course: default() });
    }
}

pub(super) fn walk(
    mut commands: Commands,
    mut pets: Query<(
        (Entity, &Preferences, &CurrentPack, &Pursuit, Has<OutOfSight>),
        (&mut RoomBody, &mut Activity, &mut GoTo, Option<&mut Errand>),
    )>,
    (viewer, layout, mut footprints): (Res<Viewer>, Res<RoomLayout>, ResMut<Footprints>),
    (step, clock, settings): (Res<TimeStep>, Res<Clock>, Res<Settings>),
) {
    for (walker, (mut body, mut activity, mut go_to, errand)) in
        pets.iter_mut().filter(|it| it.1.0.mover == Mover::Legs)
    {
        let (entity, preferences, pack, pursuit, is_out_of_sight) = walker;
        let Some(mut errand) = errand else {
            body.velocity = Vec3::ZERO;
            continue;
        };
        if layout.is_changed() {
            errand.course = default();
        }
        let may_enter = matches!(activity.goal(), Some(Goal::Furniture(_)))
            || pursuit.cue() == Some(Cue::Bedtime);
        let steering = Steering {
            pet: entity,
            clearance: Clearance { may_enter, ..Clearance::of(pack, preferences) },
            metres_per_second: cruising_speed(preferences, pack, &activity, &settings),
            minds_boxes: !matches!(pursuit.cue(), Some(Cue::Push | Cue::SitIn)),
            seconds: step.seconds,
            layout: &layout,
            viewer: &viewer,
            footprints: &footprints,
        };
        let Errand { goal, ref mut course, .. } = *errand;
        let is_done = match goal {
            _ if is_out_of_sight => true,
            Purpose::Spot(spot) => steering.advance(&mut body, course, at_height(spot, 0.0), 0.0),
            Purpose::Goal => go_to
                .destination
                .is_none_or(|it| steering.advance(&mut body, course, it.point, it.gap)),
            Purpose::FaceViewer => face(&mut body, viewer.position, step.seconds),
            Purpose::Face(point) => face(&mut body, point, step.seconds),
        };
        if let Mover::Leap(leap) = body.mover {
            footprints.move_to(entity, leap.landing);
            commands.write_message(Cued::new(entity, Cue::Jump));
        } else {
            footprints.move_to(entity, body.feet);
        }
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

/// A walk ends a little short of its goal. In a bed that is a flat card, the sleeper lies just before it.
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
            body.feet = at_height(spot, body.feet.y);
            keep_stepping(&clock);
        }
    }
}

/// Pets that have been left behind come after the viewer. In a furnished room, one that has a place to be stays there.
pub(super) fn keep_up(
    mut pets: Query<
        (Entity, &Preferences, &CurrentPack, &Activity, Option<&Pursuit>, &mut RoomBody),
        (Without<OutOfSight>, Without<Attended>, Without<Furniture>),
    >,
    (viewer, room, layout): (Res<Viewer>, Res<CurrentRoom>, Res<RoomLayout>),
    mut cues: MessageWriter<Cued>,
) {
    let is_at_home = room.is_some() && layout.walls.is_some();
    for (entity, preferences, current_pack, activity, pursuit, mut body) in &mut pets {
        let has_business = body.feet.y > 0.0
            || pursuit.is_some_and(|it| it.cue().is_some())
            || activity.goal().is_some()
            || matches!(activity.cause, Cause::Cued(Cue::Eat | Cue::Bed | Cue::Land));
        if is_at_home && has_business {
            continue;
        }
        if pursuit.is_none() {
            // A toy that has rolled out of a real room comes back.
            if layout.walls.is_none() && body.spot().distance(viewer.position) > LOST_BEYOND_METRES
            {
                *body = RoomBody::standing(viewer.ahead(REAPPEARS_METRES), 0.0);
            }
            continue;
        }
        let metres = body.spot().distance(viewer.position) / viewer.spread;
        if preferences.must_stay() || body.mover != Mover::Legs || metres <= FOLLOWS_BEYOND_METRES {
            continue;
        }
        if metres > LOST_BEYOND_METRES && !is_at_home {
            let spot = viewer.ahead(REAPPEARS_METRES);
            *body = RoomBody::standing(spot, viewer.bearing_from(spot));
        } else if metres > WAKES_BEYOND_METRES || !activity.is_asleep(current_pack) {
            let is_under_way = matches!(activity.cause, Cause::Ordered | Cause::Cued(Cue::Called));
            cues.write_batch((!is_under_way).then(|| Cued::new(entity, Cue::Called)));
        }
    }
}
