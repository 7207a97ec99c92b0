//! How pets come into the room, are summoned, and leave it.

use super::{
    furniture::Furniture,
    layout::{Clearance, RoomLayout},
};
use super::{
    layout::{STEP_METRES, at_height},
    physics::CEILING_METRES,
};
use crate::pet::{Edited, Spot};
use bevy::{ecs::entity::EntityHashSet, prelude::*};
use rand::RngExt;

use super::{Mover, NAME, RoomBody, Viewer, gliding::Gliding, routes, walking::Errand};
use crate::pet::{Ordered, Place, Places, Relocate, prelude::*};

const SUMMONED_METRES: f32 = 1.0;
/// A pet that shows again stays where it was if that is this near, and this close to the gaze.
const IN_SIGHT_METRES: f32 = 3.0;
const IN_SIGHT_DEGREES: f32 = 65.0;
/// A newcomer stands this far round from facing the viewer, which shows its side too.
const THREE_QUARTER_RADIANS: f32 = 0.85;
const ELBOW_ROOM_METRES: f32 = 0.3;

pub(super) fn place_newcomers(
    mut commands: Commands,
    mut pets: Query<
        (Entity, &CurrentPack, &Preferences, &Places, &mut Activity, &mut PetRng),
        Without<RoomBody>,
    >,
    others: Query<&RoomBody>,
    (viewer, layout): (Res<Viewer>, Res<RoomLayout>),
    mut orders: MessageWriter<Ordered>,
) {
    if pets.is_empty() {
        return;
    }
    let mut taken: Vec<Vec2> = others.iter().map(RoomBody::spot).collect();
    for (entity, current_pack, preferences, places, mut activity, mut rng) in &mut pets {
        let posed =
            |spot| RoomBody::standing(spot, viewer.bearing_from(spot) + THREE_QUARTER_RADIANS);
        let mut body = match places.get(NAME) {
            Some(Place { x, stance: Some(stance), .. }) => {
                if let Some(state) = stance.pose.as_deref().and_then(|pose| current_pack.pose(pose))
                {
                    // It was in that pose all along.
                    activity.posture = None;
                    orders.write(Ordered { is_silent: true, ..Ordered::new(entity, state) });
                }
                let spot = Vec2::new(*x, stance.z);
                let is_sound = (current_pack.toy.is_some() && layout.walls.is_some()
                    || is_in_sight(spot, &viewer))
                    && stance.yaw.is_finite();
                if is_sound {
                    RoomBody::standing(viewer.on_the_floor(spot), stance.yaw)
                } else {
                    summoned(&viewer, &taken, &mut rng)
                }
            }
            Some(&Place { x, y, .. }) if x.is_finite() && y.is_finite() => {
                posed(viewer.on_the_floor(Vec2::new(x, y)))
            }
            _ => posed(routes::wander_spot(&viewer, None, &taken, &mut rng)),
        };
        body.feet = layout.foothold_below(body.spot(), Clearance::of(current_pack, preferences));
        taken.push(body.spot());
        commands.entity(entity).insert(body);
    }
}

pub(super) fn summon(
    mut commands: Commands,
    mut requests: MessageReader<Relocate>,
    mut pets: Query<(&CurrentPack, &Preferences, &mut RoomBody, &mut PetRng), Without<Furniture>>,
    (viewer, layout): (Res<Viewer>, Res<RoomLayout>),
    mut cues: MessageWriter<Cued>,
) {
    let mut taken = Vec::new();
    for &Relocate { pet, to, .. } in requests.read() {
        let Ok((pack, preferences, mut body, mut rng)) = pets.get_mut(pet) else { continue };
        if body.mover != Mover::Legs {
            cues.write(Cued::new(pet, Cue::Land));
        }
        commands.entity(pet).remove::<Gliding>();
        *body = match to {
            Some(spot) => RoomBody::standing(viewer.on_the_floor(spot), body.yaw),
            None => summoned(&viewer, &taken, &mut rng),
        };
        body.feet = layout.foothold_below(body.spot(), Clearance::of(pack, preferences));
        taken.push(body.spot());
    }
}

/// A body whose place or speed has been edited goes on from there. Furniture goes as if it had been dragged.
pub(super) fn follow_edit(
    edited: On<Edited>,
    mut bodies: Query<(&mut RoomBody, &mut Places, Has<Furniture>)>,
    (viewer, layout): (Res<Viewer>, Res<RoomLayout>),
    (mut moves, mut cues): (MessageWriter<Relocate>, MessageWriter<Cued>),
) {
    let pet = edited.entity;
    let body = bodies.get_mut(pet).ok().filter(|_| edited.is::<RoomBody>());
    let Some((mut body, mut places, is_furniture)) = body else { return };
    if is_furniture {
        return places.set_spot(Spot::Home, NAME, Some(body.feet.with_y(0.0)));
    }
    let feet =
        at_height(viewer.on_the_floor(body.spot()), body.feet.y.clamp(0.0, CEILING_METRES / 2.0));
    let ground = layout.ground_under(feet.with_y(feet.y.max(STEP_METRES)));
    if body.mover == Mover::Legs && feet.y <= ground && body.velocity.y <= 0.0 {
        moves.write(Relocate { pet, to: Some(feet.xz()), is_held: false });
    } else {
        let velocity = body.velocity;
        body.feet = feet;
        body.let_fall(velocity);
        cues.write(Cued::new(pet, Cue::Fall));
    }
}

/// The viewer's place or heading has jumped, as when a headset is recentred.
#[derive(Message)]
pub struct Reoriented;

/// After such a jump, and when it shows again, a pet that would not be seen comes before the viewer.
pub(super) fn stay_in_sight(
    (mut jumps, mut shown): (MessageReader<Reoriented>, RemovedComponents<OutOfSight>),
    mut pets: Query<(Entity, &mut RoomBody, &mut PetRng), Without<Furniture>>,
    viewer: Res<Viewer>,
) {
    let (has_jumped, shown) = (jumps.read().count() > 0, EntityHashSet::from_iter(shown.read()));
    let mut taken = Vec::new();
    for (_, mut body, mut rng) in pets.iter_mut().filter(|it| has_jumped || shown.contains(&it.0)) {
        if body.mover == Mover::Legs && !is_in_sight(body.spot(), &viewer) {
            *body = summoned(&viewer, &taken, &mut rng);
        }
        taken.push(body.spot());
    }
}

pub(super) fn leave(removal: On<Remove, CurrentPack>, mut commands: Commands) {
    commands.entity(removal.entity).try_remove::<(RoomBody, Errand, Gliding, Furniture)>();
}

fn is_in_sight(spot: Vec2, viewer: &Viewer) -> bool {
    let away = spot - viewer.position;
    away.length() <= IN_SIGHT_METRES * viewer.spread
        && viewer.gaze.angle_to(away).abs() <= IN_SIGHT_DEGREES.to_radians()
}

/// In front of the viewer and facing them, or near there if others have just come.
fn summoned(viewer: &Viewer, taken: &[Vec2], rng: &mut PetRng) -> RoomBody {
    let mut spot = viewer.ahead(SUMMONED_METRES);
    for _ in 0..taken.len().min(64) {
        if taken.iter().all(|other| other.distance(spot) >= ELBOW_ROOM_METRES) {
            break;
        }
        let onward = Vec2::from_angle(rng.random_range(-1.7..1.7)).rotate(*viewer.gaze);
        spot = viewer.on_the_floor(spot + onward * ELBOW_ROOM_METRES * 1.2);
    }
    RoomBody::standing(spot, viewer.bearing_from(spot))
}
