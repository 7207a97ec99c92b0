//! A bowl holds meals, and a pet with an appetite comes to eat one.

use bevy::prelude::*;

use super::PieceState;
use crate::{
    care::{Care, Checkout},
    pack::Service,
    pet::prelude::*,
    space::{Arrived, Body, PointOfInterest, Reachable, TurnToward},
};

register_types!(Bowl);

/// Any fuller, and much of a meal would be wasted.
const APPETITE_TO: f32 = 80.0;

/// A pet stops with its snout over it.
#[derive(Component, Reflect)]
#[require(PointOfInterest { service: Service::Food, standoff_in_lengths: 0.42, is_open: false })]
pub struct Bowl;

pub(super) fn offer_food(
    mut bowls: Query<(&PieceState, &mut PointOfInterest), With<Bowl>>,
    settings: Res<Settings>,
) {
    for (state, mut interest) in &mut bowls {
        interest.is_open = settings.care && !state.meals.is_empty();
    }
}

pub(super) fn eat(
    mut commands: Commands,
    mut arrivals: MessageReader<Arrived>,
    mut bowls: Query<(&CurrentPack, &Body, &mut PieceState), With<Bowl>>,
    (mut checkout, clock): (Checkout, Res<Clock>),
) {
    for &Arrived { pet, thing } in arrivals.read() {
        let Ok((pack, body, mut state)) = bowls.get_mut(thing) else { continue };
        if state.meals.first().is_some_and(|(id, meal)| checkout.give(id, meal, pet).is_ok()) {
            state.meals.remove(0);
            let level = state.meals.len();
            state.show_level(level, pack);
            commands.write_message(TurnToward { pet, point: body.feet(clock.now()) });
            commands.write_message(SaveNow);
            // The facts of its hunger were set before the meal.
            clock.wake_now();
        }
    }
}

pub(super) fn notice_food(mut pets: Query<(&Reachable, &Care, &mut Facts)>) {
    for (reachable, care, mut facts) in &mut pets {
        let has_appetite = care.hunger.round() <= APPETITE_TO;
        facts.set(Fact::SeesFood, has_appetite && reachable.contains_key(&Service::Food));
    }
}
