//! Boxes, which pets push about and sit in.

use bevy::prelude::*;
use rand::RngExt;

use super::{FreeToys, Nudge, Plaything, bearing};
use crate::{
    pack::ToyPlay,
    pet::{Began, Deciding, Instincts, Pursuit, TICK, Toy, prelude::*},
    space::{Body, Occupies, Target, WalkEnded},
};

register_types!(Pushing);

/// A pet sits this far up its box.
const SEAT_SHARE: f32 = 0.2;
/// A box is pushed so as to close the gap to the pet's nose in about this long.
const CATCH_UP_SECONDS: f32 = 0.1;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(offer).add_observer(begin).add_observer(arrive);
}

/// Its head is against this box.
#[derive(Component, Reflect)]
pub(super) struct Pushing(Entity);

fn pushing_gap(pet: &Body, toy: &Body) -> f32 {
    pet.size.x.midpoint(toy.size.x)
}

/// One that is in a stack is neither pushed nor sat in.
fn lone_box<'a>(pet: &Body, toys: &'a FreeToys) -> Option<(Entity, &'a Body)> {
    let now = toys.clock.now();
    toys.nearest(pet, |play, toy| {
        let touches = |other: &Body| {
            let rise = (other.feet(now).y - toy.feet(now).y).abs();
            other.distance_to(toy, now) < toy.size.x * 0.9
                && (toy.size.y * 0.5..toy.size.y * 1.5).contains(&rise)
        };
        play == ToyPlay::Sit && toy.support.is_some() && !toys.toys.iter().any(|it| touches(it.2))
    })
}

fn offer(deciding: On<Deciding>, mut pets: Query<(&Body, &mut Instincts)>, toys: FreeToys) {
    let Ok((body, mut instincts)) = pets.get_mut(deciding.pet) else { return };
    let has_box = lone_box(body, &toys).is_some();
    instincts.allow(Cue::Push, has_box);
    instincts.allow(Cue::SitIn, has_box);
}

fn begin(
    began: On<Began>,
    mut commands: Commands,
    mut pets: Query<(&Body, &mut Target)>,
    toys: FreeToys,
) {
    let (Cue::Push | Cue::SitIn, Ok((body, mut target))) = (began.cue, pets.get_mut(began.pet))
    else {
        return;
    };
    *target = lone_box(body, &toys).map_or(Target::None, |(toy, toy_body)| {
        commands.entity(began.pet).insert(Plaything { toy, turns_left: 0 });
        Target::Beside {
            thing: toy,
            gap: if began.cue == Cue::Push { pushing_gap(body, toy_body) } else { 0.0 },
        }
    });
}

fn arrive(
    walk: On<WalkEnded>,
    mut commands: Commands,
    mut pets: Query<(&Body, &Plaything, Has<Pushing>, &mut Target, &mut Activity, &mut PetRng)>,
    toys: FreeToys,
) {
    let (pet, now) = (walk.pet, toys.clock.now());
    let (
        Cue::Push | Cue::SitIn,
        Ok((body, &Plaything { toy, .. }, is_pushing, mut target, mut activity, mut rng)),
    ) = (walk.cue, pets.get_mut(pet))
    else {
        return;
    };
    match toys.get(toy).filter(|_| walk.is_there) {
        _ if is_pushing => _ = commands.entity(pet).remove::<Pushing>(),
        None => activity.abandon(now),
        Some((_, toy_body)) if walk.cue == Cue::SitIn => {
            commands
                .entity(pet)
                .insert(Occupies { thing: toy, lift: toy_body.size.y * SEAT_SHARE });
        }
        Some((_, toy_body)) => {
            let onward = bearing(body, toy_body, now) * body.size.x * rng.random_range(0.8..1.8);
            *target = body
                .nearest_on_platform(body.feet(now) + onward)
                .map_or(Target::None, Target::Spot);
            commands.entity(pet).insert(Pushing(toy));
        }
    }
}

pub(super) fn push(
    mut commands: Commands,
    mut pets: Query<(Entity, &Body, &Pursuit, &Pushing, &mut Target)>,
    toys: FreeToys,
) {
    let now = toys.clock.now();
    for (pet, body, pursuit, &Pushing(toy), mut target) in &mut pets {
        if pursuit.cue() != Some(Cue::Push) {
            commands.entity(pet).remove::<Pushing>();
            continue;
        }
        let Some((_, toy_body)) =
            toys.get(toy).filter(|(_, it)| body.is_within(pushing_gap(body, it), it, now))
        else {
            // It has gone over the edge.
            *target = Target::Spot(body.feet(now));
            continue;
        };
        let overlap = pushing_gap(body, toy_body) - body.distance_to(toy_body, now);
        if overlap > toy_body.size.x * 0.25 {
            // It is against something.
            *target = Target::Spot(body.feet(now));
        } else if overlap > 0.0 && toy_body.support.is_some() {
            let along_the_ground =
                body.velocity + bearing(body, toy_body, now) * overlap / CATCH_UP_SECONDS;
            commands.write_message(Nudge { toy, along_the_ground, upward: 0.0 });
        }
        toys.clock.after(TICK);
    }
}

/// A pet gets out when it is done, or when its box is moved from under it.
pub(super) fn stay_inside(
    mut commands: Commands,
    mut pets: Query<(Entity, &Body, &Occupies, &mut Activity)>,
    boxes: Query<Option<&Body>, With<Toy>>,
    clock: Res<Clock>,
) {
    for (pet, body, occupies, mut activity) in &mut pets {
        let Ok(toy) = boxes.get(occupies.thing) else { continue };
        toy.inspect(|it| super::watch_closely(it, &clock));
        let is_sitting = activity.cause == Cause::Cued(Cue::SitIn);
        let is_inside =
            toy.is_some_and(|it| !it.is_held && body.is_within(it.size.x * 0.3, it, clock.now()));
        if is_sitting && !is_inside {
            activity.abandon(clock.now());
        }
        if !is_sitting || !is_inside || activity.is_over(clock.now()) {
            commands.entity(pet).remove::<Occupies>();
        }
    }
}
