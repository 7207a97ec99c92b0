//! Fetch: pets race for a toy that was thrown, and the winner brings it back.

use bevy::math::FloatOrd;
use std::time::Duration;

use bevy::{ecs::query::QueryData, prelude::*};

use super::{FreeToys, HeldBy, Holding, Thrown, touching_gap, watch_closely};
use crate::{
    care::Played,
    pack::ToyPlay,
    pet::{Attended, Energy, Pursuit, Traits, prelude::*},
    social::Playmate,
    space::{Body, Target, TurnToward, WalkEnded},
};

register_types!(Fetching);

/// Of a crowd, only the nearest run.
const MOST_RACERS: usize = 4;
/// The least playful pet starts this much later than the most playful.
const SLOWEST_START: Duration = Duration::from_millis(500);
/// A pet that cannot start within this, as when it is being carried, has missed the throw.
const LONGEST_DELAY: Duration = Duration::from_secs(8);
/// A toy cannot be caught as it leaves the hand.
const HEAD_START: Duration = Duration::from_millis(700);
const SHORTEST_WATCH: Duration = Duration::from_millis(500);
/// A toy that goes faster than so many of a pet's lengths a second slips past it.
const FASTEST_CATCH: f32 = 5.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(end_walk).add_observer(
        |removal: On<Remove, CurrentPack>, mut commands: Commands| {
            commands.entity(removal.entity).try_remove::<(Fetching, HeldBy, Holding)>();
        },
    );
}

#[derive(Component, Reflect)]
pub(super) struct Fetching {
    toy: Entity,
    thrown_from: Vec3,
    thrown_at: Moment,
    starts_at: Moment,
    has_started: bool,
}

#[derive(QueryData)]
pub(super) struct Racer {
    entity: Entity,
    body: &'static Body,
    preferences: &'static Preferences,
    energy: &'static Energy,
    traits: &'static Traits,
}

pub(super) fn give_chase(
    mut commands: Commands,
    mut throws: MessageReader<Thrown>,
    pets: Query<Racer, (With<Pet>, Without<OutOfSight>, Without<Attended>)>,
    (toys, settings, clock): (FreeToys, Res<Settings>, Res<Clock>),
) {
    let now = clock.now();
    for &Thrown { toy, from } in
        throws.read().filter(|it| toys.get(it.toy).is_some_and(|it| it.0 == ToyPlay::Fetch))
    {
        let mut racers = Vec::from_iter(pets.iter().filter(|it| !it.preferences.must_stay()));
        racers.sort_by_key(|it| FloatOrd(it.body.feet(now).distance(from)));
        for racer in racers.into_iter().take(MOST_RACERS) {
            let pet = racer.entity;
            if settings.instincts && racer.energy.at(now) < Energy::SPENT {
                commands.write_message(Cued::new(pet, Cue::Tired));
                commands.write_message(Remark::by(pet, Topic::Tired));
                continue;
            }
            let starts_at = now + SLOWEST_START.mul_f32(1.0 - racer.traits.playful as f32 / 100.0);
            commands.entity(pet).insert(Fetching {
                toy,
                thrown_from: from,
                thrown_at: now,
                starts_at,
                has_started: false,
            });
        }
    }
}

#[derive(QueryData)]
#[query_data(mutable)]
pub(super) struct Fetcher {
    entity: Entity,
    body: &'static Body,
    activity: &'static Activity,
    pursuit: &'static Pursuit,
    fetching: &'static mut Fetching,
    target: &'static mut Target,
}

pub(super) fn fetch(
    mut commands: Commands,
    mut pets: Query<Fetcher>,
    toys: Query<(&Body, Option<&HeldBy>), Without<OutOfSight>>,
    clock: Res<Clock>,
) {
    let (now, mut caught) = (clock.now(), Vec::new());
    for FetcherItem { entity: pet, body, activity, pursuit, mut fetching, mut target } in &mut pets
    {
        let is_playing = pursuit.cue().is_some_and(Cue::is_part_of_fetch);
        let has_left_off =
            !is_playing && (fetching.has_started || now - fetching.thrown_at > LONGEST_DELAY);
        let (toy, holder) = toys.get(fetching.toy).ok().unzip();
        let (Some(toy), holder, false) =
            (toy.filter(|it| !it.is_held), holder.flatten(), has_left_off)
        else {
            commands.entity(pet).remove::<Fetching>();
            if is_playing && body.platform.is_some() {
                // It looks up at whoever has taken the toy.
                commands.write_message(Cued {
                    pet,
                    cue: Cue::Wait,
                    lasting: Some(Duration::from_secs(3)),
                });
            }
            continue;
        };
        // It has just landed, and will have answered that by the next update.
        if activity.is_off_the_ground() && body.platform.is_some() {
            clock.wake_now();
        }
        // In the middle of a jump or a climb, it can only go on.
        if !clock.is_due(fetching.starts_at)
            || activity.is_off_the_ground()
            || is_playing && body.platform.is_none()
        {
            continue;
        }
        let gap = touching_gap(body, toy);
        if holder.is_none() {
            watch_closely(toy, &clock);
        }
        let wanted = match holder {
            Some(holder) if holder.0 == pet => continue,
            Some(&HeldBy(winner)) => {
                // The loser runs back with the winner.
                commands.entity(pet).remove::<Fetching>().insert(Playmate(winner));
                commands.write_message(Cued::new(pet, Cue::TagAlong));
                continue;
            }
            None if caught.contains(&fetching.toy) => continue,
            None if is_playing
                && can_catch(body, toy, gap, now)
                && clock.is_due(fetching.thrown_at + HEAD_START) =>
            {
                caught.push(fetching.toy);
                commands.entity(fetching.toy).insert(HeldBy(pet));
                *target = Target::User { fallback: fetching.thrown_from, gap };
                clock.wake_now();
                Cue::Carry
            }
            None if pursuit.cue() == Some(Cue::Watch)
                && !clock.is_due(activity.began + SHORTEST_WATCH) =>
            {
                continue;
            }
            None => {
                *target = Target::Beside { thing: fetching.toy, gap };
                let is_overhead =
                    toy.support.is_none() && body.distance_to(toy, now) < body.size.x * 1.5;
                if is_overhead { Cue::Watch } else { Cue::Chase }
            }
        };
        fetching.has_started |= is_playing;
        if pursuit.cue() != Some(wanted) {
            commands.write_message(Cued::new(pet, wanted));
            commands.write_message(TurnToward { pet, point: toy.feet(now) });
        }
    }
}

fn can_catch(pet: &Body, toy: &Body, gap: f32, now: Moment) -> bool {
    pet.is_within(gap, toy, now) && toy.velocity.length() < pet.size.x * FASTEST_CATCH
}

fn end_walk(
    walk: On<WalkEnded>,
    mut commands: Commands,
    pets: Query<(&Identity, &Fetching, Option<&Holding>)>,
    toys: Query<(&Identity, &Body)>,
    clock: Res<Clock>,
) {
    let pet = walk.pet;
    let Ok((identity, fetching, holding)) = pets.get(pet) else { return };
    let Ok((toy, toy_body)) = toys.get(fetching.toy) else { return };
    match walk.cue {
        Cue::Carry if holding.is_some_and(|it| it.0 == fetching.toy) => {
            commands.entity(fetching.toy).remove::<HeldBy>();
            commands.entity(pet).remove::<Fetching>();
            commands.write_message(PetEvent::new(&identity.id, PetEventKind::Fetched, &toy.id));
            commands.write_message(Played(pet));
            commands.write_message(Remark::by(pet, Topic::Fetched));
        }
        Cue::Chase
            if !walk.is_there && toy_body.support.is_some() && toy_body.velocity == Vec3::ZERO =>
        {
            commands.entity(pet).remove::<Fetching>();
            commands.write_message(Cued::new(pet, Cue::GiveUp));
            commands.write_message(TurnToward { pet, point: toy_body.feet(clock.now()) });
            commands.write_message(Remark::by(pet, Topic::NoWay));
        }
        // It may yet come within reach.
        Cue::Chase => _ = commands.write_message(Cued::new(pet, Cue::Watch)),
        _ => {}
    }
}

/// A pet that is interrupted lets go.
pub(super) fn drop_toys(
    mut commands: Commands,
    toys: Query<(Entity, &HeldBy)>,
    pets: Query<&Fetching, Without<OutOfSight>>,
    clock: Res<Clock>,
) {
    for (toy, _) in
        toys.iter().filter(|(toy, holder)| !pets.get(holder.0).is_ok_and(|it| it.toy == *toy))
    {
        commands.entity(toy).remove::<HeldBy>();
        clock.wake_now();
    }
}
