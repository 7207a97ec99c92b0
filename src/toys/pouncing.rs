//! A pet runs toward a toy that dangles, creeps the last of the way, and springs.

use bevy::prelude::*;

use super::{
    FreeToys, Pounce,
    batting::{Swipe, WIND_UP},
};
use crate::{
    pack::ToyPlay,
    pet::{Began, Deciding, Energy, Instincts, Pursuit, Toy, prelude::*},
    space::{Body, Target, TurnToward, WalkEnded},
};

/// In the pet's lengths: where it stops running, where it stops creeping, and how far it springs.
const CREEPS_FROM: f32 = 2.2;
const CROUCHES_AT: f32 = 1.1;
const LONGEST_SPRING: f32 = 2.5;
/// In its heights.
const HIGHEST_SPRING: f32 = 3.5;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(offer).add_observer(begin).add_observer(creep_closer);
}

fn dangles(play: ToyPlay, _: &Body) -> bool {
    play == ToyPlay::Dangle
}

fn offer(
    deciding: On<Deciding>,
    mut pets: Query<(&Body, &Energy, &mut Instincts)>,
    toys: FreeToys,
) {
    let Ok((body, energy, mut instincts)) = pets.get_mut(deciding.pet) else { return };
    instincts.allow(
        Cue::Stalk,
        energy.at(toys.clock.now()) >= Energy::SPENT * 2.0 && toys.nearest(body, dangles).is_some(),
    );
}

/// So far from the toy, or where the pet is if that is nearer.
fn approach(body: &Body, lengths: f32, toys: &FreeToys) -> Target {
    let Some((_, toy)) = toys.nearest(body, dangles) else { return Target::None };
    let now = toys.clock.now();
    let toward_pet = (body.feet(now) - toy.feet(now)).with_y(0.0);
    Target::Spot(toy.feet(now) + toward_pet.clamp_length_max(body.size.x * lengths))
}

fn begin(began: On<Began>, mut pets: Query<(&Body, &mut Target)>, toys: FreeToys) {
    if let (Cue::Stalk, Ok((body, mut target))) = (began.cue, pets.get_mut(began.pet)) {
        *target = approach(body, CREEPS_FROM, &toys);
    }
}

fn creep_closer(
    walk: On<WalkEnded>,
    mut commands: Commands,
    mut pets: Query<(&Body, &mut Target)>,
    toys: FreeToys,
) {
    if let (Cue::Stalk, Ok((body, mut target))) = (walk.cue, pets.get_mut(walk.pet)) {
        *target = approach(body, CROUCHES_AT, &toys);
        if let Some((_, toy)) = toys.nearest(body, dangles) {
            commands.write_message(TurnToward { pet: walk.pet, point: toy.feet(toys.clock.now()) });
        }
    }
}

pub(super) fn spring(
    mut commands: Commands,
    mut pets: Query<
        (Entity, &Body, &Activity, &Preferences, &Energy, &mut Pursuit),
        Without<OutOfSight>,
    >,
    newcomers: Query<Entity, (With<Toy>, Added<Body>)>,
    toys: FreeToys,
) {
    let now = toys.clock.now();
    let is_just_out =
        newcomers.iter().any(|it| toys.get(it).is_some_and(|(play, toy)| dangles(play, toy)));
    for (pet, body, activity, preferences, energy, mut pursuit) in &mut pets {
        let has_energy = energy.at(now) >= Energy::SPENT;
        if is_just_out && has_energy && !preferences.must_stay() {
            commands.write_message(Cued::new(pet, Cue::Stalk));
        }
        if activity.cause != Cause::Cued(Cue::Stalk) || !activity.is_over(now) {
            continue;
        }
        let Some((toy, toy_body)) = toys.nearest(body, dangles) else { continue };
        let rise = (toy_body.feet(now).y - body.feet(now).y).abs();
        if body.distance_to(toy_body, now) > body.size.x * LONGEST_SPRING {
            pursuit.then = has_energy.then_some(Cue::Stalk);
        } else if rise > body.size.y * HIGHEST_SPRING {
            pursuit.then = Some(Cue::Wait);
        } else {
            pursuit.then = Some(if has_energy { Cue::Stalk } else { Cue::Tired });
            commands.write_message(Pounce { pet, through: toy_body.feet(now) });
            commands.write_message(Cued::new(pet, Cue::Pounce));
            commands.entity(pet).insert(Swipe { toy, lands_at: toys.clock.after(WIND_UP) });
        }
    }
}
