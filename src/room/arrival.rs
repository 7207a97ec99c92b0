//! How pets come into the room, are summoned, hide, and leave it.

use bevy::prelude::*;
use rand::RngExt;

use super::{Body, Mover, NAME, Viewer, gliding::Gliding, routes, walking::Errand};
use crate::{
    pack::Cue,
    pet::{
        Absent, Activity, Cued, Dice, Fade, Household, Hushed, Ordered, Pet, Places, Relocate,
        Species,
    },
    store::Place,
};

const SUMMONED_METRES: f32 = 1.0;
/// A pet that shows again stays where it was if that is this near, and this close to the gaze.
const IN_SIGHT_METRES: f32 = 3.0;
const IN_SIGHT_DEGREES: f32 = 65.0;
/// A newcomer stands this far round from facing the viewer, which shows its side too.
const THREE_QUARTER_RADIANS: f32 = 0.85;
const ELBOW_ROOM_METRES: f32 = 0.3;

pub(super) fn place_newcomers(
    mut commands: Commands,
    mut pets: Query<(Entity, &Species, &Places, &mut Activity, &mut Dice), Without<Body>>,
    others: Query<&Body>,
    viewer: Res<Viewer>,
    mut orders: MessageWriter<Ordered>,
) {
    if pets.is_empty() {
        return;
    }
    let mut taken: Vec<Vec2> = others.iter().map(Body::spot).collect();
    for (entity, species, places, mut activity, mut dice) in &mut pets {
        let posed = |spot| Body::standing(spot, viewer.bearing_from(spot) + THREE_QUARTER_RADIANS);
        let body = match places.get(NAME) {
            Some(Place { x, stance: Some(stance), .. }) => {
                if let Some(state) = stance.pose.as_deref().and_then(|pose| species.pose(pose)) {
                    // It was in that pose all along.
                    activity.posture = None;
                    orders.write(Ordered { is_silent: true, ..Ordered::new(entity, state) });
                }
                let spot = Vec2::new(*x, stance.z);
                let is_sound = is_in_sight(spot, &viewer) && stance.yaw.is_finite();
                if is_sound {
                    Body::standing(viewer.on_the_floor(spot), stance.yaw)
                } else {
                    summoned(&viewer, &taken, &mut dice)
                }
            }
            Some(&Place { x, y, .. }) if x.is_finite() && y.is_finite() => {
                posed(viewer.on_the_floor(Vec2::new(x, y)))
            }
            _ => posed(routes::wander_spot(&viewer, None, &taken, &mut dice)),
        };
        taken.push(body.spot());
        commands.entity(entity).insert(body);
    }
}

pub(super) fn summon(
    mut commands: Commands,
    mut requests: MessageReader<Relocate>,
    mut pets: Query<(&mut Body, &mut Dice)>,
    viewer: Res<Viewer>,
    mut cues: MessageWriter<Cued>,
) {
    let mut taken = Vec::new();
    for &Relocate { pet, to, .. } in requests.read() {
        let Ok((mut body, mut dice)) = pets.get_mut(pet) else { continue };
        if body.mover != Mover::Legs {
            cues.write(Cued::new(pet, Cue::Land));
        }
        commands.entity(pet).remove::<Gliding>();
        *body = match to {
            Some(spot) => Body::standing(viewer.on_the_floor(spot), body.yaw),
            None => summoned(&viewer, &taken, &mut dice),
        };
        taken.push(body.spot());
    }
}

/// The viewer's place or heading has jumped, as when a headset is recentred.
#[derive(Message)]
pub struct Reoriented;

pub(super) fn stay_in_sight(
    mut jumps: MessageReader<Reoriented>,
    mut pets: Query<(&mut Body, &mut Dice)>,
    viewer: Res<Viewer>,
) {
    if jumps.read().count() == 0 {
        return;
    }
    let mut taken = Vec::new();
    for (mut body, mut dice) in &mut pets {
        if body.mover == Mover::Legs && !is_in_sight(body.spot(), &viewer) {
            *body = summoned(&viewer, &taken, &mut dice);
        }
        taken.push(body.spot());
    }
}

pub(super) fn hide_and_show(
    mut commands: Commands,
    mut pets: Query<(Entity, &Pet, &mut Body, &mut Dice, Option<&Fade>, Has<Absent>, Has<Hushed>)>,
    (household, viewer): (Res<Household>, Res<Viewer>),
) {
    let mut taken = Vec::new();
    for (entity, pet, mut body, mut dice, fade, is_absent, is_hushed) in &mut pets {
        let must_hide = is_absent
            || (household.is_hidden || pet.is_hidden) && !fade.is_some_and(|it| it.is_leaving);
        if must_hide && !is_hushed {
            commands.entity(entity).insert(Hushed);
        } else if is_hushed && !must_hide {
            commands.entity(entity).remove::<Hushed>();
            if body.mover == Mover::Legs && !is_in_sight(body.spot(), &viewer) {
                *body = summoned(&viewer, &taken, &mut dice);
            }
            taken.push(body.spot());
        }
    }
}

/// A pet that loses its pack comes back where it was.
pub(super) fn remember_place(
    removal: On<Remove, Species>,
    mut commands: Commands,
    mut pets: Query<(&Body, &Species, &Activity, &mut Places)>,
) {
    if let Ok((body, species, activity, mut places)) = pets.get_mut(removal.entity) {
        places.insert(NAME.to_owned(), body.place(species, activity));
    }
    commands.entity(removal.entity).try_remove::<(Body, Errand, Gliding)>();
}

fn is_in_sight(spot: Vec2, viewer: &Viewer) -> bool {
    let away = spot - viewer.position;
    away.length() <= IN_SIGHT_METRES * viewer.spread
        && viewer.gaze.angle_to(away).abs() <= IN_SIGHT_DEGREES.to_radians()
}

/// In front of the viewer and facing them, or near there if others have just come.
fn summoned(viewer: &Viewer, taken: &[Vec2], dice: &mut Dice) -> Body {
    let mut spot = viewer.ahead(SUMMONED_METRES);
    for _ in 0..taken.len().min(64) {
        if taken.iter().all(|other| other.distance(spot) >= ELBOW_ROOM_METRES) {
            break;
        }
        let onward = Vec2::from_angle(dice.random_range(-1.7..1.7)).rotate(*viewer.gaze);
        spot = viewer.on_the_floor(spot + onward * ELBOW_ROOM_METRES * 1.2);
    }
    Body::standing(spot, viewer.bearing_from(spot))
}
