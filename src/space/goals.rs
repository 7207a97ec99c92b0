//! Going to a thing: what a pet can reach, where it walks to, and when it has arrived.

use std::collections::BTreeMap;

use bevy::prelude::*;

use super::Body;
use crate::{
    pack::{Goal, Service},
    pet::prelude::*,
};

/// The cursor on the desk, and the viewer in the room.
#[derive(Resource, Default)]
pub struct User {
    pub position: Option<Vec3>,
    /// A pet that comes to them stops this far off.
    pub personal_space: f32,
    pub is_away: bool,
}

/// Something that pets come to.
#[derive(Component, Debug)]
pub struct PointOfInterest {
    pub service: Service,
    /// A pet stops this far from its centre, in the pet's own lengths.
    pub standoff_in_lengths: f32,
    pub is_open: bool,
}

/// It is in or on this thing, which no other pet then comes to.
#[derive(Component)]
#[relationship(relationship_target = Occupant)]
pub struct Occupies {
    #[relationship]
    pub thing: Entity,
    /// How far off the ground that holds it.
    pub lift: f32,
}

#[derive(Component)]
#[relationship_target(relationship = Occupies)]
pub struct Occupant(Entity);

/// For each service, the nearest thing that a pet can walk to.
#[derive(Component, Default, Deref)]
pub struct Reachable(BTreeMap<Service, Way>);

#[derive(Debug, Clone, Copy)]
pub struct Way {
    pub thing: Entity,
    /// Where the pet stands to use it.
    pub spot: Vec3,
    pub distance: f32,
}

/// Where the goal of its walk is. The world takes it as near as it can, and ends a walk whose goal has gone.
#[derive(Component, Default, Deref)]
pub struct GoTo(Option<Vec3>);

/// A pet has come to the thing that it was walking to.
#[derive(Message, Debug, Clone, Copy)]
pub struct Arrived {
    pub pet: Entity,
    pub thing: Entity,
}

/// It goes with a cue. If the pet stops for that, it turns this way.
#[derive(Message, Debug, Clone, Copy)]
pub struct TurnToward {
    pub pet: Entity,
    pub point: Vec3,
}

impl TurnToward {
    pub fn is_heeded(activity: &Ref<Activity>) -> bool {
        activity.is_changed() && matches!(activity.cause, Cause::Cued(_)) && !activity.is_walking()
    }
}

pub(super) fn find_reachable(
    mut pets: Query<(Entity, &Body, &Activity, &mut Reachable), With<Pet>>,
    things: Query<(Entity, &PointOfInterest, &Body, Option<&Occupant>), Without<OutOfSight>>,
    clock: Res<Clock>,
    mut arrivals: MessageWriter<Arrived>,
) {
    for (pet, body, activity, mut reachable) in &mut pets {
        reachable.0.clear();
        for (thing, interest, other, occupant) in &things {
            let standoff = body.size.x * interest.standoff_in_lengths;
            let Some(spot) = body.spot_beside(other, standoff, clock.now()) else { continue };
            let distance = body.feet(clock.now()).distance(spot);
            let is_free = interest.is_open && occupant.is_none_or(|it| it.0 == pet);
            if is_free && reachable.get(&interest.service).is_none_or(|it| distance < it.distance) {
                reachable.0.insert(interest.service, Way { thing, spot, distance });
            }
        }
        if let Some(Goal::Furniture(service)) = activity.goal()
            && let Some(way) = reachable.get(&service)
            && way.distance <= body.arrives_within
        {
            arrivals.write(Arrived { pet, thing: way.thing });
        }
    }
}

pub(super) fn head_for_goals(
    mut walkers: Query<(&Body, &Activity, &Reachable, &mut GoTo)>,
    (user, clock): (Res<User>, Res<Clock>),
) {
    for (body, activity, reachable, mut go_to) in &mut walkers {
        let before =
            |user_at: Vec3| user_at.move_towards(body.feet(clock.now()), user.personal_space);
        go_to.0 = activity.goal().and_then(|goal| match goal {
            Goal::User => user.position.map(before),
            Goal::Furniture(service) => Some(reachable.get(&service)?.spot),
        });
    }
}

pub(super) fn notice_user(mut pets: Query<&mut Facts>, user: Res<User>) {
    pets.iter_mut().for_each(|mut facts| facts.set(Fact::UserAway, user.is_away));
}
