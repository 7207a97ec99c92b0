//! Food that the user holds out. It costs nothing until a pet has come and taken it.

use std::time::Duration;

use bevy::{math::FloatOrd, prelude::*};

use crate::{
    care::{Care, Checkout},
    pet::{Began, Pursuit, prelude::*},
    space::{Body, Target, TurnToward, User},
};

register_types!(HeldFood);

const HELD_FOR: Duration = Duration::from_secs(60);
/// In the pet's lengths: where it stops, and how far it reaches.
const STOPS_AT: f32 = 0.5;
const REACH: f32 = 0.85;
/// In its heights.
const HIGHEST_REACH: f32 = 2.0;

#[derive(Resource, Reflect, Default)]
pub struct HeldFood {
    until: Option<Moment>,
}

impl HeldFood {
    pub fn is_held(&self) -> bool {
        self.until.is_some()
    }

    pub fn toggle(&mut self, clock: &Clock) {
        self.until = self.until.xor(Some(clock.after(HELD_FOR)));
    }
}

pub(super) fn head_for_the_hand(
    began: On<Began>,
    mut pets: Query<(&Body, &mut Target)>,
    clock: Res<Clock>,
) {
    if let (Cue::ComeToEat, Ok((body, mut target))) = (began.cue, pets.get_mut(began.pet)) {
        *target = Target::User { fallback: body.feet(clock.now()), gap: body.size.x * STOPS_AT };
    }
}

pub(super) fn call_the_hungriest(
    pets: Query<(Entity, &Care, &Preferences, &Activity, &Pursuit), Without<OutOfSight>>,
    (mut food, clock): (ResMut<HeldFood>, Res<Clock>),
    mut cues: MessageWriter<Cued>,
) {
    food.until.take_if(|it| clock.is_due(*it));
    if food.is_held() && !pets.iter().any(|it| it.4.cue() == Some(Cue::ComeToEat)) {
        let willing = pets.iter().filter(|it| !it.2.must_stay() && it.3.is_free());
        cues.write_batch(
            willing
                .min_by_key(|it| FloatOrd(it.1.hunger))
                .map(|it| Cued::new(it.0, Cue::ComeToEat)),
        );
    }
}

pub(super) fn eat_from_the_hand(
    mut commands: Commands,
    pets: Query<(Entity, &Body), (With<Pet>, Without<OutOfSight>)>,
    (mut food, user, clock): (ResMut<HeldFood>, Res<User>, Res<Clock>),
    mut checkout: Checkout,
) {
    let Some(hand) = user.hand.filter(|_| food.is_held()) else { return };
    let reaches = |(_, body): &(Entity, &Body)| {
        let way = hand - body.feet(clock.now());
        body.velocity == Vec3::ZERO
            && way.xz().length() <= body.size.x * REACH
            && (0.0..body.size.y * HIGHEST_REACH).contains(&way.y)
    };
    let Some((pet, _)) = pets.iter().find(reaches) else { return };
    food.until = None;
    if let Err(error) = checkout.feed(pet) {
        checkout.plead(pet, &error);
    }
    commands.write_message(TurnToward { pet, point: hand });
    commands.write_message(SaveNow);
}
