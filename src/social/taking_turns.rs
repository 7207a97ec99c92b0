//! A pet lets a friend eat first.

use std::time::Duration;

use bevy::prelude::*;

use super::Company;
use crate::{
    pack::{Goal, Service},
    pet::{Prompted, prelude::*},
    space::Reachable,
};

register_types!(WaitsForBowl);

const PATIENT_BOND: f32 = 8.0;
/// It waits once it is this many of its lengths from the bowl.
const QUEUES_FROM: f32 = 2.5;
const LONGEST_WAIT: Duration = Duration::from_secs(15);

/// The state that was taking it to the bowl.
#[derive(Component, Reflect)]
pub(super) struct WaitsForBowl(String);

pub(super) fn wait_at_bowls(
    mut commands: Commands,
    pets: Query<(Entity, &Activity, &Reachable, Option<&WaitsForBowl>), With<Pet>>,
    (company, settings): (Company, Res<Settings>),
) {
    let is_coming = |activity: &Activity| activity.goal() == Some(Goal::Furniture(Service::Food));
    for (pet, activity, reachable, waits) in
        pets.iter().filter(|it| it.3.is_some() || settings.instincts && is_coming(it.1))
    {
        let way = reachable.get(&Service::Food);
        let friend_ahead = way.and_then(|way| {
            company.friend_of(pet, PATIENT_BOND, |own, friend| {
                let theirs = pets.get(friend.entity).ok().and_then(|it| it.2.get(&Service::Food));
                let is_first = theirs.is_some_and(|it| {
                    it.thing == way.thing && (it.distance, friend.entity) < (way.distance, pet)
                });
                let wants_food =
                    is_coming(friend.activity) || friend.activity.cause == Cause::Cued(Cue::Eat);
                is_first && wants_food && way.distance < own.body.size.x * QUEUES_FROM
            })
        });
        let is_waiting = activity.cause == Cause::Cued(Cue::Wait);
        match (waits, friend_ahead) {
            (None, Some(_)) => {
                commands.entity(pet).insert(WaitsForBowl(activity.state.name.clone()));
                commands.write_message(Cued { pet, cue: Cue::Wait, lasting: Some(LONGEST_WAIT) });
            }
            (Some(WaitsForBowl(state)), friend) if friend.is_none() || !is_waiting => {
                commands.entity(pet).remove::<WaitsForBowl>();
                if is_waiting {
                    commands.write_message(Prompted { pet, state: state.clone() });
                }
            }
            _ => {}
        }
    }
}
