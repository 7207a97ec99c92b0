//! Picking a pet up by the scruff, letting it dangle, and its fall when it is let go.

use bevy::prelude::*;

use super::{
    Hand, Mover, RoomBody, TimeStep, Viewer, hands::Wake, keep_stepping, playback::Playback,
};
use crate::{
    pet::prelude::*,
    rig::Zone,
    space::{GRAVITY_METRES_PER_S2, Immovable},
};

const GRAB_METRES: f32 = 0.12;

/// A pet that is let go keeps this share of the hand's velocity, up to these speeds.
const TOSS_SHARE: f32 = 0.3;
const TOSS_SIDEWAYS_METRES_PER_SECOND: f32 = 1.2;
const TOSS_UP_METRES_PER_SECOND: f32 = 1.0;
const MOST_SWING_RADIANS: f32 = 0.5;
const SWING_RADIANS_PER_METRE_PER_SECOND: f32 = 0.6;
const UPRIGHT_SECONDS: f32 = 0.3;
/// How quickly it settles into the hand, and its swing follows the hand's speed.
const SETTLING_PER_SECOND: f32 = 10.0;

/// How near a hand must be to the scruff of a pet of this size.
pub fn grab_reach(scale: f32) -> f32 {
    GRAB_METRES * scale.max(1.0)
}

pub(super) fn pick_up_and_let_go(
    hands: Query<(Entity, &Hand, &Wake)>,
    mut pets: Query<(Entity, &mut RoomBody, Has<OutOfSight>)>,
    scruffs: Query<
        (&Preferences, &CurrentPack, &Playback),
        (Without<OutOfSight>, Without<Immovable>),
    >,
    (mut cues, mut remarks): (MessageWriter<Cued>, MessageWriter<Remark>),
) {
    for (entity, mut body, is_out_of_sight) in &mut pets {
        let Mover::Hand { hand, .. } = body.mover else { continue };
        let hand = hands.get(hand).map(|(_, hand, _)| *hand).unwrap_or_default();
        if is_out_of_sight || !hand.is_gripping {
            let toss = hand.velocity * TOSS_SHARE;
            let sideways = toss.with_y(0.0).clamp_length_max(TOSS_SIDEWAYS_METRES_PER_SECOND);
            (body.mover, body.velocity) =
                (Mover::Gravity, sideways.with_y(toss.y.min(TOSS_UP_METRES_PER_SECOND)));
            cues.write(Cued::new(entity, Cue::Fall));
            remarks.write(Remark::by(entity, Topic::Drop));
        }
    }
    let has_just_closed =
        |hand: &Hand, wake: &Wake| hand.is_gripping && !wake.0.is_some_and(|it| it.is_gripping);
    for (holder, hand, _) in hands.iter().filter(|(_, hand, wake)| has_just_closed(hand, wake)) {
        let within_reach = pets.iter_mut().filter_map(|(entity, body, _)| {
            let (preferences, pack, playback) = scruffs.get(entity).ok()?;
            let scruff = playback.zones(pack)[Zone::Scruff];
            let slack = body.placement(preferences).transform_point3(scruff) - hand.position;
            (slack.length() <= grab_reach(preferences.scale())).then_some((entity, body, slack))
        });
        if let Some((entity, mut body, slack)) =
            within_reach.min_by(|a, b| a.2.length().total_cmp(&b.2.length()))
        {
            body.mover = Mover::Hand { hand: holder, slack };
            cues.write(Cued::new(entity, Cue::Held));
            remarks.write(Remark::by(entity, Topic::Pickup));
        }
    }
}

pub(super) fn carry(
    hands: Query<&Hand>,
    mut pets: Query<(&Preferences, &CurrentPack, &Playback, &mut RoomBody)>,
    (step, viewer): (Res<TimeStep>, Res<Viewer>),
) {
    for (preferences, current_pack, playback, mut body) in &mut pets {
        let Mover::Hand { hand: holder, mut slack } = body.mover else { continue };
        let Ok(hand) = hands.get(holder) else { continue };
        slack.smooth_nudge(&Vec3::ZERO, SETTLING_PER_SECOND, step.seconds);
        let trailing = Vec3::Y.cross(hand.velocity) * SWING_RADIANS_PER_METRE_PER_SECOND;
        let swing = trailing.clamp_length_max(MOST_SWING_RADIANS);
        body.swing.smooth_nudge(&swing, SETTLING_PER_SECOND, step.seconds);
        body.pivot = Quat::from_rotation_y(body.yaw)
            * playback.zones(current_pack)[Zone::Scruff]
            * preferences.scale();
        body.feet = in_the_room(hand.position + slack - body.pivot, &viewer);
        (body.mover, body.velocity) = (Mover::Hand { hand: holder, slack }, hand.velocity);
    }
}

pub(super) fn fall(
    mut pets: Query<(Entity, &mut RoomBody)>,
    (step, clock, viewer): (Res<TimeStep>, Res<Clock>, Res<Viewer>),
    mut cues: MessageWriter<Cued>,
) {
    for (entity, mut body) in &mut pets {
        let is_held = matches!(body.mover, Mover::Hand { .. });
        if is_held || body.mover == Mover::Legs && body.swing == Vec3::ZERO {
            continue;
        }
        keep_stepping(&clock);
        body.swing = body
            .swing
            .move_towards(Vec3::ZERO, MOST_SWING_RADIANS * step.seconds / UPRIGHT_SECONDS);
        if body.mover == Mover::Gravity {
            let before = body.velocity;
            body.velocity.y -= GRAVITY_METRES_PER_S2 * step.seconds;
            body.feet =
                in_the_room(body.feet + before.midpoint(body.velocity) * step.seconds, &viewer);
            if body.feet.y <= 0.0 && body.velocity.y <= 0.0 {
                body.mover = Mover::Legs;
                cues.write(Cued::new(entity, Cue::Land));
            }
        }
    }
}

fn in_the_room(feet: Vec3, viewer: &Viewer) -> Vec3 {
    let spot = viewer.on_the_floor(feet.xz());
    Vec3::new(spot.x, feet.y.max(0.0), spot.y)
}
