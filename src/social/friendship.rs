//! What friends do together, and how any pet makes room for another.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    Company, Friends,
    bonds::strengthen,
    company::{NeighbourItem, SIDE_BY_SIDE},
};
use crate::{
    pet::{Began, Deciding, Energy, Instincts, prelude::*},
    space::{Body, Target, TurnToward, WalkEnded},
};

register_types!(Playmate);

/// The bond that each takes.
/// From this bond on, one follows the other about.
pub const FRIENDS_FROM: f32 = 4.0;
const TAG_BOND: f32 = 8.0;
const NUZZLING_BOND: f32 = 18.0;
const GAIN_FROM_PLAY: f32 = 1.0;
const TAG_ENERGY: f32 = 45.0;
const NUZZLE: Duration = Duration::from_millis(4500);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(offer).add_observer(begin).add_observer(meet);
}

/// The pet that it is to go after next, friend or not.
#[derive(Component, Reflect)]
pub struct Playmate(pub Entity);

/// The friend with whom `pet` would do this now.
fn partner_for<'a>(cue: Cue, pet: Entity, company: &'a Company) -> Option<NeighbourItem<'a, 'a>> {
    let now = company.clock.now();
    let lengths = |own: &NeighbourItem, other: &NeighbourItem| {
        own.body.feet(now).distance(other.body.feet(now)) / own.body.size.x
    };
    let is_idle =
        |it: &NeighbourItem| it.activity.cause == Cause::Chosen && !it.activity.is_asleep(it.pack);
    let is_level = |own: &NeighbourItem, other: &NeighbourItem| {
        own.body.spot_beside(other.body, 0.0, now).is_some()
    };
    match cue {
        Cue::TagAlong => company.friend_of(pet, FRIENDS_FROM, |own, it| {
            lengths(own, it) > 3.0 && !it.activity.is_asleep(it.pack)
        }),
        Cue::Tag => company.friend_of(pet, TAG_BOND, |own, it| {
            is_idle(it) && is_level(own, it) && lengths(own, it) < 8.0
        }),
        Cue::Nuzzle => company.friend_of(pet, NUZZLING_BOND, |own, it| {
            is_idle(it) && is_level(own, it) && lengths(own, it) < 6.0
        }),
        _ => None,
    }
}

/// Where it would move to, if another pet rests on its spot.
fn room_to_make(pet: Entity, company: &Company) -> Option<Vec3> {
    let body = company.get(pet)?.body;
    let feet = body.feet(company.clock.now());
    body.platform?;
    company.room_near(pet, feet, body).filter(|spot| spot.distance(feet) > body.size.x * 0.55)
}

fn offer(deciding: On<Deciding>, mut pets: Query<(&Energy, &mut Instincts)>, company: Company) {
    let pet = deciding.pet;
    let Ok((energy, mut instincts)) = pets.get_mut(pet) else { return };
    for cue in [Cue::TagAlong, Cue::Tag, Cue::Nuzzle] {
        let has_energy = cue != Cue::Tag || energy.at(company.clock.now()) >= TAG_ENERGY;
        instincts.allow(cue, has_energy && partner_for(cue, pet, &company).is_some());
    }
    instincts.press(Cue::MakeRoom, room_to_make(pet, &company).is_some());
}

fn begin(
    began: On<Began>,
    mut commands: Commands,
    mut pets: Query<(&mut Target, Option<&Playmate>)>,
    company: Company,
) {
    let (pet, cue) = (began.pet, began.cue);
    let (Some(own), Ok((mut target, playmate))) = (company.get(pet), pets.get_mut(pet)) else {
        return;
    };
    let (lengths, answer) = match cue {
        Cue::MakeRoom => {
            return *target = room_to_make(pet, &company).map_or(Target::None, Target::Spot);
        }
        Cue::TagAlong => (1.25, None),
        Cue::Tag => (SIDE_BY_SIDE, Some(Cue::Dash)),
        Cue::Nuzzle => (SIDE_BY_SIDE, Some(Cue::Wait)),
        _ => return,
    };
    commands.entity(pet).remove::<Playmate>();
    let partner =
        playmate.and_then(|it| company.get(it.0)).or_else(|| partner_for(cue, pet, &company));
    *target = partner.map_or(Target::None, |partner| {
        if let Some(answer) = answer {
            commands.write_message(Cued::new(partner.entity, answer));
            commands
                .write_message(TurnToward { pet, point: partner.body.feet(company.clock.now()) });
            company.clock.wake_now();
        }
        Target::Beside {
            thing: partner.entity,
            gap: own.body.size.x.midpoint(partner.body.size.x) * lengths,
        }
    });
}

fn meet(
    walk: On<WalkEnded>,
    mut commands: Commands,
    bodies: Query<(&Body, &Target)>,
    mut friends: Query<(&Identity, &mut Friends)>,
    clock: Res<Clock>,
) {
    let (pet, is_social) = (walk.pet, matches!(walk.cue, Cue::TagAlong | Cue::Tag | Cue::Nuzzle));
    let Ok((body, &Target::Beside { thing: friend, .. })) = bodies.get(pet) else { return };
    let Some((friend_body, _)) = bodies.get(friend).ok().filter(|_| is_social && walk.is_there)
    else {
        return;
    };
    commands.write_message(TurnToward { pet, point: friend_body.feet(clock.now()) });
    if walk.cue != Cue::TagAlong {
        strengthen([pet, friend], GAIN_FROM_PLAY, &mut friends);
        commands.write_message(Cued {
            pet: friend,
            cue: Cue::Nuzzled,
            lasting: (walk.cue == Cue::Nuzzle).then_some(NUZZLE),
        });
        commands.write_message(TurnToward { pet: friend, point: body.feet(clock.now()) });
    }
}
