//! A pet runs up to a light toy, swipes it away, and goes after it again.

use bevy::math::FloatOrd;
use std::time::Duration;

use bevy::prelude::*;
use rand::RngExt;

use super::{FreeToys, Nudge, Plaything, Thrown, bearing, touching_gap};
use crate::{
    care::Played,
    pack::ToyPlay,
    pet::{Began, Deciding, Energy, Instincts, Pursuit, prelude::*},
    space::{Body, Target, TurnToward, WalkEnded},
};

register_types!(Swipe, Unclaimed);

const LEAST_ENERGY: f32 = 35.0;
/// From the start of a swipe until the paw meets the toy.
pub(super) const WIND_UP: Duration = Duration::from_millis(250);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(offer).add_observer(begin).add_observer(wind_up);
}

/// A paw is on its way to a toy.
#[derive(Component, Reflect)]
pub(super) struct Swipe {
    pub toy: Entity,
    pub lands_at: Moment,
}

/// It was thrown, and a pet will come for it once it is down.
#[derive(Component, Reflect)]
pub(super) struct Unclaimed;

fn is_for_batting(play: ToyPlay, toy: &Body) -> bool {
    matches!(play, ToyPlay::Bat | ToyPlay::Fetch) && toy.support.is_some()
}

fn offer(
    deciding: On<Deciding>,
    mut pets: Query<(&Body, &Energy, &mut Instincts)>,
    toys: FreeToys,
) {
    let Ok((body, energy, mut instincts)) = pets.get_mut(deciding.pet) else { return };
    instincts.allow(
        Cue::Bat,
        energy.at(toys.clock.now()) >= LEAST_ENERGY && toys.nearest(body, is_for_batting).is_some(),
    );
}

fn begin(
    began: On<Began>,
    mut commands: Commands,
    mut pets: Query<(&Body, Option<&Plaything>, &mut Target, &mut PetRng)>,
    toys: FreeToys,
) {
    let Some((body, last, mut target, mut rng)) =
        pets.get_mut(began.pet).ok().filter(|_| began.cue == Cue::Bat)
    else {
        return;
    };
    let is_batted = |it: &&Plaything| {
        it.turns_left > 0 && toys.get(it.toy).is_some_and(|it| it.0 != ToyPlay::Dangle)
    };
    let again = last.filter(is_batted).map(|it| (it.toy, it.turns_left));
    // What is made for batting comes before a ball.
    let best = || {
        toys.nearest(body, |play, toy| play == ToyPlay::Bat && toy.support.is_some())
            .or(toys.nearest(body, is_for_batting))
    };
    *target = Target::None;
    if let Some((toy, turns)) = again.or_else(|| Some((best()?.0, rng.random_range(2..=4))))
        && let Some((_, toy_body)) = toys.get(toy)
    {
        *target = Target::Beside { thing: toy, gap: touching_gap(body, toy_body) };
        commands.entity(began.pet).insert(Plaything { toy, turns_left: turns - 1 });
    }
}

fn wind_up(
    walk: On<WalkEnded>,
    mut commands: Commands,
    mut pets: Query<(&Plaything, &mut Pursuit)>,
    toys: FreeToys,
) {
    let pet = walk.pet;
    let Some((plaything, mut pursuit)) = pets.get_mut(pet).ok().filter(|_| walk.cue == Cue::Bat)
    else {
        return;
    };
    let Some((_, toy)) = toys.get(plaything.toy) else { return };
    if walk.is_there {
        commands
            .entity(pet)
            .insert(Swipe { toy: plaything.toy, lands_at: toys.clock.after(WIND_UP) });
        commands.write_message(TurnToward { pet, point: toy.feet(toys.clock.now()) });
    }
    let is_out_of_reach = !walk.is_there && toy.velocity == Vec3::ZERO;
    pursuit.then = if is_out_of_reach {
        Some(Cue::GiveUp)
    } else {
        (plaything.turns_left > 0).then_some(Cue::Bat)
    };
    if is_out_of_reach {
        commands.entity(pet).remove::<Plaything>();
    }
}

pub(super) fn swipe(
    mut commands: Commands,
    mut pets: Query<(Entity, &Body, &Swipe, &mut PetRng)>,
    toys: FreeToys,
) {
    let now = toys.clock.now();
    for (pet, body, &Swipe { toy, .. }, mut rng) in
        pets.iter_mut().filter(|it| toys.clock.is_due(it.2.lands_at))
    {
        commands.entity(pet).remove::<Swipe>();
        let is_hit = |(_, it): &(_, &Body)| {
            it.feet(now).distance(body.feet(now)) <= body.size.length() * 1.5
        };
        let Some((play, toy_body)) = toys.get(toy).filter(is_hit) else { continue };
        let along_the_ground =
            bearing(body, toy_body, now) * body.size.x * rng.random_range(2.0..4.5);
        commands.write_message(Nudge {
            toy,
            along_the_ground,
            upward: body.size.y * rng.random_range(2.0..6.0),
        });
        if play == ToyPlay::Dangle {
            commands.write_message(Played(pet));
        }
    }
}

/// The nearest pet comes for a toy that is not for fetching.
pub(super) fn run_to_thrown_toys(
    mut commands: Commands,
    mut throws: MessageReader<Thrown>,
    unclaimed: Query<Entity, With<Unclaimed>>,
    pets: Query<(Entity, &Body, &Activity, &Preferences, &Energy), Without<OutOfSight>>,
    toys: FreeToys,
) {
    let now = toys.clock.now();
    throws.read().for_each(|it| _ = commands.entity(it.toy).try_insert(Unclaimed));
    for toy in &unclaimed {
        let Some((play, toy_body)) = toys.get(toy).filter(|it| it.1.support.is_some()) else {
            continue;
        };
        commands.entity(toy).remove::<Unclaimed>();
        let cue = match play {
            ToyPlay::Bat => Cue::Bat,
            ToyPlay::Sit => Cue::SitIn,
            ToyPlay::Fetch | ToyPlay::Dangle => continue,
        };
        let willing = pets.iter().filter(|(_, _, activity, preferences, energy)| {
            activity.is_free() && !preferences.must_stay() && energy.at(now) >= Energy::SPENT
        });
        if let Some((pet, ..)) =
            willing.min_by_key(|it| FloatOrd(it.1.feet(now).distance(toy_body.feet(now))))
        {
            commands.entity(pet).insert(Plaything { toy, turns_left: 4 });
            commands.write_message(Cued::new(pet, cue));
            commands.write_message(Played(pet));
        }
    }
}
