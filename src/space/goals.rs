//! Going to a thing: what a pet can reach, where it walks to, and when it has arrived.

use std::collections::BTreeMap;

use bevy::prelude::*;

use super::Body;
use crate::{
    pack::{Goal, Service},
    pet::{TICK, prelude::*},
};

register_types!(User, PointOfInterest, Occupies, Occupant, Reachable, Target, GoTo, Landmarks);

/// How often a pet looks at a target that may move.
const TICKS_PER_GLANCE: u32 = 24;

/// The cursor on the desk, and the viewer in the room.
#[derive(Resource, Reflect, Default)]
pub struct User {
    pub position: Option<Vec3>,
    /// A pet that comes to them stops this far off.
    pub personal_space: f32,
    /// In the room, a hand that is held out. A pet that comes to them comes to this.
    pub hand: Option<Vec3>,
    pub is_away: bool,
}

/// Something that pets come to.
#[derive(Component, Reflect, Debug)]
pub struct PointOfInterest {
    pub service: Service,
    /// A pet stops this far from its centre, in the pet's own lengths.
    pub standoff_in_lengths: f32,
    pub is_open: bool,
}

/// It is in or on this thing, which no other pet then comes to.
#[derive(Component, Reflect)]
#[relationship(relationship_target = Occupant)]
pub struct Occupies {
    #[relationship]
    pub thing: Entity,
    /// How far off the ground that holds it.
    pub lift: f32,
}

#[derive(Component, Reflect)]
#[relationship_target(relationship = Occupies)]
pub struct Occupant(Entity);

/// For each service, the nearest thing that a pet can walk to.
#[derive(Component, Reflect, Default, Deref)]
pub struct Reachable(BTreeMap<Service, Way>);

#[derive(Reflect, Debug, Clone, Copy)]
pub struct Way {
    pub thing: Entity,
    /// Where the pet stands to use it.
    pub spot: Vec3,
    pub distance: f32,
}

/// What a pet's instinct is about. The feature that knows of that instinct sets it.
#[derive(Component, Reflect, Debug, Clone, Copy, Default)]
pub enum Target {
    #[default]
    None,
    /// As near as it can get.
    Spot(Vec3),
    /// `gap` is from the pet's feet to the thing's.
    Beside { thing: Entity, gap: f32 },
    /// Wherever the user is, or else the fallback.
    User { fallback: Vec3, gap: f32 },
}

/// Where the goal of its walk is. The world takes it as near as it can, and then says so.
#[derive(Component, Reflect, Default)]
pub struct GoTo {
    pub destination: Option<Destination>,
    pub has_ended: bool,
}

#[derive(Reflect, Debug, Clone, Copy, PartialEq)]
pub struct Destination {
    pub point: Vec3,
    /// It stops this far from the point.
    pub gap: f32,
    /// It does not leave its platform for this.
    pub keeps_level: bool,
}

/// A pet's walk to its [`Target`] is over. If it is not there, its state ends too.
#[derive(EntityEvent)]
pub struct WalkEnded {
    #[event_target]
    pub pet: Entity,
    pub cue: Cue,
    pub is_there: bool,
}

/// Places that the world offers to a pet with nowhere in mind.
#[derive(Resource, Reflect, Default)]
pub struct Landmarks {
    /// The highest first.
    pub lookouts: Vec<Vec3>,
    /// Snug, and out of the way.
    pub corners: Vec<Vec3>,
    pub sunny: Vec<Vec3>,
    /// A seat that is next to the user.
    pub by_the_user: Option<Vec3>,
}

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
            let distance = body.feet(clock.now()).xz().distance(spot.xz());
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
    mut walkers: Query<(&Body, &Activity, &Reachable, &Target, &mut GoTo)>,
    things: Query<&Body, Without<OutOfSight>>,
    (user, clock): (Res<User>, Res<Clock>),
) {
    let now = clock.now();
    for (body, activity, reachable, target, mut go_to) in &mut walkers {
        let Some(goal) = activity.goal() else {
            go_to.destination = None;
            continue;
        };
        let level = |point, gap| Destination { point, gap, keeps_level: true };
        let anywhere = |point, gap| Destination { point, gap, keeps_level: false };
        let keep_an_eye = || clock.wake_at_next(TICK * TICKS_PER_GLANCE);
        go_to.destination = match (goal, *target) {
            (Goal::User, _) => user
                .position
                .map(|it| level(it.move_towards(body.feet(now), user.personal_space), 0.0)),
            (Goal::Furniture(service), _) => {
                reachable.get(&service).map(|way| level(way.spot, 0.0))
            }
            (Goal::Target, Target::None) => None,
            (Goal::Target, Target::Spot(spot)) => Some(anywhere(spot, 0.0)),
            (Goal::Target, Target::Beside { thing, gap }) => things.get(thing).ok().map(|thing| {
                keep_an_eye();
                Destination {
                    keeps_level: thing.support.is_none(),
                    ..anywhere(thing.feet(now), gap)
                }
            }),
            (Goal::Target, Target::User { fallback, gap }) => {
                keep_an_eye();
                let near = user.position.map(|it| anywhere(it, gap + user.personal_space));
                user.hand.map(|it| anywhere(it, gap)).or(near).or(Some(anywhere(fallback, gap)))
            }
        };
    }
}

pub(super) fn end_walks(
    mut commands: Commands,
    mut walkers: Query<(Entity, &Body, &Target, &mut GoTo, &mut Activity)>,
    things: Query<&Body>,
    clock: Res<Clock>,
) {
    let now = clock.now();
    for (pet, body, target, mut go_to, mut activity) in &mut walkers {
        let has_ended = std::mem::take(&mut go_to.has_ended);
        let is_out_of_time = activity.ends.is_some_and(|ends| ends <= now);
        let Some(goal) = (has_ended || is_out_of_time).then(|| activity.goal()).flatten() else {
            continue;
        };
        activity.ends = Some(now);
        let (Goal::Target, Cause::Cued(cue)) = (goal, activity.cause) else { continue };
        let thing = if let Target::Beside { thing, gap } = *target {
            things.get(thing).ok().map(|it| (it, gap))
        } else {
            None
        };
        let is_there = has_ended
            && go_to.destination.is_some()
            && thing.is_none_or(|(it, gap)| body.is_within(gap, it, now));
        if !is_there {
            activity.abandon(now);
        }
        commands.trigger(WalkEnded { pet, cue, is_there });
    }
}

pub(super) fn notice_user(mut pets: Query<&mut Facts>, user: Res<User>) {
    pets.iter_mut().for_each(|mut facts| facts.set(Fact::UserAway, user.is_away));
}
