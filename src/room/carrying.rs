//! What a hand picks up: a pet by its scruff, and a toy or a piece wherever it touches it.

use bevy::{math::FloatOrd, prelude::*};

use super::{
    Hand, Mover, NAME, RoomBody, TimeStep, Viewer,
    furniture::Furniture,
    hands::Wake,
    keep_stepping,
    layout::{RoomLayout, at_height},
    playback::Playback,
    toys::dangles,
};
use crate::{
    pet::{Clicked, Places, Spot, Toy, prelude::*},
    rig::Zone,
    space::{Drawing, Immovable},
    toys::Thrown,
};

const GRAB_METRES: f32 = 0.12;
const FURNITURE_GRAB_METRES: f32 = 0.03;
/// A hand that lets go of a piece this near to where it took hold has clicked it.
const CLICK_METRES: f32 = 0.04;
/// A pet that is let go keeps this share of the hand's velocity, up to these speeds.
const TOSS_SHARE: f32 = 0.3;
const TOSS_SIDEWAYS_METRES_PER_SECOND: f32 = 1.2;
const TOSS_UP_METRES_PER_SECOND: f32 = 1.0;
/// A toy that leaves the hand faster than this was thrown, and not put down.
const THROWN_METRES_PER_SECOND: f32 = 0.8;
const MOST_SWING_RADIANS: f32 = 0.5;
const SWING_RADIANS_PER_METRE_PER_SECOND: f32 = 0.6;
const UPRIGHT_SECONDS: f32 = 0.3;
/// How quickly it settles into the hand, and its swing follows the hand's speed.
const SETTLING_PER_SECOND: f32 = 10.0;

/// How near a hand must be to the scruff of a pet of this size.
pub fn grab_reach(scale: f32) -> f32 {
    GRAB_METRES * scale.max(1.0)
}

/// The point by which it is held, in its own space.
fn handle(pack: &Pack, playback: &Playback) -> Vec3 {
    let is_animal = pack.toy.is_none() && (pack.piece.is_none() || pack.persona.is_character);
    if is_animal {
        playback.zones(pack)[Zone::Scruff]
    } else {
        Vec3::Y * RoomBody::size_of(pack).y / 2.0
    }
}

pub(super) fn let_go(
    mut commands: Commands,
    hands: Query<&Hand>,
    mut bodies: Query<(
        Entity,
        &CurrentPack,
        &mut RoomBody,
        &mut Places,
        Has<Furniture>,
        Has<OutOfSight>,
    )>,
) {
    for (entity, pack, mut body, mut places, is_furniture, is_out_of_sight) in &mut bodies {
        if let Mover::Palm(hand) = body.mover
            && !hands
                .get(hand)
                .is_ok_and(|it| it.is_gripping || it.velocity.length() < THROWN_METRES_PER_SECOND)
        {
            body.let_fall(Vec3::ZERO);
        }
        let Mover::Hand { hand, taken_at, .. } = body.mover else { continue };
        let hand = hands.get(hand).copied().unwrap_or_default();
        if hand.is_gripping && !is_out_of_sight {
            continue;
        }
        let is_click = hand.position.distance(taken_at) <= CLICK_METRES;
        if is_click && pack.piece.as_ref().is_some_and(|it| it.is_interactive) {
            commands.write_message(Clicked(entity));
        }
        if is_furniture {
            body.mover = Mover::Legs;
            places.set_changed();
            if !is_click {
                places.set_spot(Spot::Home, NAME, Some(body.feet));
                commands.write_message(SaveNow);
            }
        } else if pack.toy.is_some() {
            body.let_fall(hand.velocity);
            if hand.velocity.length() > THROWN_METRES_PER_SECOND {
                commands.write_message(Thrown { toy: entity, from: body.feet });
            }
        } else {
            let toss = hand.velocity * TOSS_SHARE;
            let sideways = toss.with_y(0.0).clamp_length_max(TOSS_SIDEWAYS_METRES_PER_SECOND);
            body.let_fall(sideways.with_y(toss.y.min(TOSS_UP_METRES_PER_SECOND)));
            commands.write_message(Cued::new(entity, Cue::Fall));
            commands.write_message(Remark::by(entity, Topic::Drop));
        }
    }
}

pub(super) fn pick_up(
    mut commands: Commands,
    hands: Query<(Entity, &Hand, &Wake)>,
    mut bodies: Query<
        (
            Entity,
            &mut RoomBody,
            (&Preferences, &CurrentPack, &Playback, &Drawing),
            Option<&Furniture>,
        ),
        (Without<OutOfSight>, Without<Immovable>),
    >,
) {
    let has_just_closed =
        |hand: &Hand, wake: &Wake| hand.is_gripping && !wake.0.is_some_and(|it| it.is_gripping);
    for (holder, hand, _) in hands.iter().filter(|(_, hand, wake)| has_just_closed(hand, wake)) {
        let within_reach = bodies.iter_mut().filter_map(
            |(entity, body, (preferences, pack, playback, drawing), furniture)| {
                let (slack, distance, reach) = match furniture {
                    _ if dangles(pack) || !drawing.has_picture => return None,
                    Some(furniture) if furniture.is_fixed && !drawing.takes_clicks => return None,
                    Some(furniture) => {
                        let gaps = furniture.blocks_at(body.spot()).map(|it| {
                            it.0.closest_point(hand.position).distance(hand.position.into())
                        });
                        (body.feet - hand.position, gaps.reduce(f32::min)?, FURNITURE_GRAB_METRES)
                    }
                    None => {
                        let slack =
                            body.placement(preferences).transform_point3(handle(pack, playback))
                                - hand.position;
                        let bulk = if pack.toy.is_some() || pack.piece.is_some() {
                            RoomBody::size_of(pack).max_element() * 0.6
                        } else {
                            0.0
                        };
                        (
                            slack,
                            slack.length(),
                            grab_reach(preferences.scale()) + bulk * preferences.scale(),
                        )
                    }
                };
                (distance <= reach).then_some((
                    (furniture.is_some(), FloatOrd(distance)),
                    entity,
                    body,
                    slack,
                ))
            },
        );
        if let Some((_, entity, mut body, slack)) = within_reach.min_by_key(|it| it.0) {
            body.mover = Mover::Hand { hand: holder, slack, taken_at: hand.position };
            commands.write_message(Cued::new(entity, Cue::Held));
            commands.write_message(Remark::by(entity, Topic::Pickup));
        }
    }
}

pub(super) fn carry(
    hands: Query<&Hand>,
    mut bodies: Query<(&Preferences, &CurrentPack, &Playback, &mut RoomBody), Without<Furniture>>,
    (step, viewer, layout): (Res<TimeStep>, Res<Viewer>, Res<RoomLayout>),
) {
    for (preferences, pack, playback, mut body) in &mut bodies {
        let (holder, slack) = match &mut body.mover {
            // A piece stays as it was taken, so that a click does not move it.
            Mover::Hand { hand, slack, .. } if pack.piece.is_some() => (*hand, *slack),
            Mover::Hand { hand, slack, .. } => {
                slack.smooth_nudge(&Vec3::ZERO, SETTLING_PER_SECOND, step.seconds);
                (*hand, *slack)
            }
            Mover::Palm(hand) => (*hand, handle(pack, playback) * preferences.scale()),
            _ => continue,
        };
        let Ok(hand) = hands.get(holder) else { continue };
        if pack.toy.is_none() {
            let trailing = Vec3::Y.cross(hand.velocity) * SWING_RADIANS_PER_METRE_PER_SECOND;
            body.swing.smooth_nudge(
                &trailing.clamp_length_max(MOST_SWING_RADIANS),
                SETTLING_PER_SECOND,
                step.seconds,
            );
        }
        body.pivot = Quat::from_rotation_y(body.yaw) * handle(pack, playback) * preferences.scale();
        let feet = hand.position + slack - body.pivot;
        let spot = viewer.on_the_floor(feet.xz());
        // It rides over furniture, and not through it.
        let inside = layout
            .blocks
            .iter()
            .filter(|it| it.area.contains(spot) && it.bottom <= feet.y.max(0.0));
        body.feet = at_height(spot, inside.fold(feet.y.max(0.0), |y, it| y.max(it.top)));
        body.velocity = hand.velocity;
    }
}

pub(super) fn swing_upright(
    mut pets: Query<&mut RoomBody, Without<Toy>>,
    (step, clock): (Res<TimeStep>, Res<Clock>),
) {
    for mut body in pets
        .iter_mut()
        .filter(|it| it.swing != Vec3::ZERO && !matches!(it.mover, Mover::Hand { .. }))
    {
        keep_stepping(&clock);
        body.swing = body
            .swing
            .move_towards(Vec3::ZERO, MOST_SWING_RADIANS * step.seconds / UPRIGHT_SECONDS);
    }
}
