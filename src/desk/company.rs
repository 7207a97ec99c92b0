//! Pets that meet stop, face each other and may have a word.

use std::time::Duration;

use bevy::prelude::*;

use super::{DeskSize, Footing};
use crate::{
    pack::{Cue, Topic},
    pet::{
        Acquaintance, Activity, Clock, Cooldowns, Cued, CurrentPack, Moment, OutOfSight, Pet,
        PieceState, Remark,
    },
};

const LOOK_EVERY: Duration = Duration::from_secs(1);
const GREETING: Duration = Duration::from_millis(2500);
const GREETING_COOLDOWN: Duration = Duration::from_secs(90);

/// The x of what last caught a pet's eye. If it stops to look, it turns that way.
#[derive(Component)]
pub(super) struct Glance {
    pub x: f32,
}

pub(super) fn greet(
    mut commands: Commands,
    pets: Query<
        (Entity, &Pet, &CurrentPack, &DeskSize, &Footing, &Activity),
        (Without<OutOfSight>, Without<PieceState>),
    >,
    clock: Res<Clock>,
    (mut next_look, mut cooldowns): (Local<Moment>, Local<Cooldowns<u32>>),
    (mut cues, mut remarks): (MessageWriter<Cued>, MessageWriter<Remark>),
) {
    // One pet alone needs no alarm for this.
    if pets.iter().len() < 2 || !clock.is_due(*next_look) {
        return;
    }
    let now = clock.now();
    *next_look = clock.after(LOOK_EVERY);
    let mut sociable: Vec<_> = (pets.iter())
        // A greeting would make it forget the bowl, bed or user that it is walking to.
        .filter(|(.., activity)| activity.goal().is_none())
        .filter(|(_, pet, _, _, footing, _)| {
            footing.support().is_some() && cooldowns.left(&pet.number, now).is_zero()
        })
        .map(|pet| (pet.4.feet(now), pet))
        .collect();
    sociable.sort_by(|(a, _), (b, _)| a.y.total_cmp(&b.y).then(a.x.total_cmp(&b.x)));
    for pair in sociable.windows(2) {
        let [(left_feet, left), (right_feet, right)] = pair else { continue };
        let (touching, gap) = ((left.3.width + right.3.width) / 2.0, right_feet.x - left_feet.x);
        let closing_px_per_second = left.4.velocity().x - right.4.velocity().x;
        let is_about_to_meet = left_feet.y == right_feet.y
            && closing_px_per_second > 0.0
            && (touching..touching + closing_px_per_second * LOOK_EVERY.as_secs_f32())
                .contains(&gap);
        if !is_about_to_meet {
            continue;
        }
        for ((entity, pet, ..), other) in [(left, right_feet), (right, left_feet)] {
            cooldowns.start(pet.number, now, GREETING_COOLDOWN);
            commands.entity(*entity).insert(Glance { x: other.x });
            cues.write(Cued { pet: *entity, cue: Cue::Greet, lasting: Some(GREETING) });
        }
        let about_pet = Some(Acquaintance::new(right.0, right.1, right.2));
        remarks.write(Remark { about_pet, ..Remark::by(left.0, Topic::Pet) });
    }
}
