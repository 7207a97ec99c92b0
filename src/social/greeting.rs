//! Pets that meet stop, face each other and may have a word.

use std::time::Duration;

use bevy::prelude::*;

use super::LOOK_EVERY;
use crate::{
    pet::{Acquaintance, Cooldowns, prelude::*},
    space::{Body, TurnToward},
};

register_types!(Parted);

const GREETING: Duration = Duration::from_millis(2500);
const GREETING_COOLDOWN: Duration = Duration::from_secs(90);

const PARTING: Duration = Duration::from_secs(20);

/// It has just greeted a pet that stood there, so its next walk leads away and not through that pet.
#[derive(Component, Reflect)]
pub struct Parted {
    pub from: Vec3,
    pub until: Moment,
}

pub(super) fn greet(
    mut commands: Commands,
    pets: Query<
        (Entity, &Identity, &CurrentPack, &Body, &Activity),
        (With<Pet>, Without<OutOfSight>),
    >,
    clock: Res<Clock>,
    mut cooldowns: Local<Cooldowns<u32>>,
) {
    let now = clock.now();

    let mut sociable: Vec<_> = (pets.iter())
        // A greeting would make it forget the bowl, bed or user that it is walking to.
        .filter(|(.., body, activity)| body.support.is_some() && activity.goal().is_none())
        .filter(|(_, identity, ..)| cooldowns.left(&identity.number, now).is_zero())
        .map(|(entity, identity, pack, body, _)| (body.feet(now), body, (entity, identity, pack)))
        .collect();
    sociable.sort_by(|(a, ..), (b, ..)| a.y.total_cmp(&b.y).then(a.x.total_cmp(&b.x)));
    for (index, &(feet, body, one)) in sociable.iter().enumerate() {
        let on_its_level = sociable[index + 1..].iter().take_while(|it| it.0.y == feet.y);
        let nearest = nearest(feet, on_its_level.map(|it| (it.0, it)));
        let Some(&(other_feet, other_body, other)) = nearest else { continue };
        if !are_about_to_meet(body, other_body, other_feet - feet) {
            continue;
        }
        for ((pet, identity, _), point) in [(one, other_feet), (other, feet)] {
            cooldowns.start(identity.number, now, GREETING_COOLDOWN);
            commands.write_message(Cued { pet, cue: Cue::Greet, lasting: Some(GREETING) });
            commands.write_message(TurnToward { pet, point });
            commands.entity(pet).insert(Parted { from: point, until: now + PARTING });
        }
        let about_pet = Some(Acquaintance::new(other.0, other.1, other.2));
        commands.write_message(Remark { about_pet, ..Remark::by(one.0, Topic::Pet) });
    }
}

/// `others` are in order of x, so in a crowd few need be looked at.
fn nearest<T>(feet: Vec3, others: impl Iterator<Item = (Vec3, T)>) -> Option<T> {
    let (mut nearest, mut least) = (None, f32::MAX);
    for (at, other) in others {
        if at.x - feet.x >= least {
            break;
        } else if at.distance(feet) < least {
            (nearest, least) = (Some(other), at.distance(feet));
        }
    }
    nearest
}

/// Whether their noses will touch before the next look.
fn are_about_to_meet(one: &Body, other: &Body, apart: Vec3) -> bool {
    let gap = apart.length() - one.size.x.midpoint(other.size.x);
    let closing_speed = (one.velocity - other.velocity).dot(apart.normalize_or_zero());
    (0.0..closing_speed * LOOK_EVERY.as_secs_f32()).contains(&gap)
}
