//! What a pet looks at: a toy that moves, a hand that is near, or else the viewer.

use bevy::{math::FloatOrd, prelude::*};

use super::{Hand, Mover, RoomBody, TimeStep, Viewer};
use crate::{
    pet::{Pursuit, Toy, prelude::*},
    rig::angles_of,
};

register_types!(Gaze);

/// It minds a hand between these distances. A nearer one is stroking it.
const HAND_METRES: std::ops::Range<f32> = 0.25..1.0;
const TOY_METRES: f32 = 3.0;
/// What is farther round than this is behind it.
const WIDEST_DEGREES: f32 = 115.0;
const TURNING_PER_SECOND: f32 = 6.0;

/// The [angles](angles_of) by which its head is turned from where its clip has it.
#[derive(Component, Reflect, Default, Deref)]
pub struct Gaze(Vec2);

pub(super) fn aim_gazes(
    mut pets: Query<
        (&CurrentPack, &Preferences, &Activity, &Pursuit, &RoomBody, &mut Gaze),
        With<Pet>,
    >,
    (toys, hands): (Query<&RoomBody, (With<Toy>, Without<OutOfSight>)>, Query<&Hand>),
    (viewer, step): (Res<Viewer>, Res<TimeStep>),
) {
    for (pack, preferences, activity, pursuit, body, mut gaze) in &mut pets {
        let Some(figure) = &pack.body.figure else { continue };
        let eyes = body.feet
            + (Vec3::Y * 0.8 * figure.rig.size.y
                + super::layout::at_height(body.forward(), 0.0) * 0.3 * figure.rig.size.z)
                * preferences.scale();
        let distance = |point: &Vec3| FloatOrd(point.distance(eyes));
        let lively =
            toys.iter().filter(|it| !matches!(it.mover, Mover::Gravity { is_asleep: true, .. }));
        let toy =
            lively.map(|it| it.feet).min_by_key(distance).filter(|it| distance(it).0 <= TOY_METRES);
        let hand = hands
            .iter()
            .map(|it| it.position)
            .min_by_key(distance)
            .filter(|it| HAND_METRES.contains(&distance(it).0));
        let face = Some(super::layout::at_height(viewer.position, viewer.eye_height))
            .filter(|_| !viewer.is_away && !activity.is_walking());
        let is_busy = body.mover != Mover::Legs
            || activity.is_asleep(pack)
            || pursuit.cue() == Some(Cue::Carry)
            || matches!(activity.cause, Cause::Cued(Cue::Eat | Cue::Stroked))
            || [
                "groom", "eat", "stretch", "shake", "roll", "flip", "spin", "bask", "nuzzle",
                "curl", "curl_up",
            ]
            .contains(&&*activity.clip.name);
        let angles = |point: Vec3| angles_of(Quat::from_rotation_y(-body.yaw) * (point - eyes));
        let seen = [toy, hand, face]
            .into_iter()
            .flatten()
            .map(angles)
            .find(|it| it.x.abs() <= WIDEST_DEGREES);
        gaze.0.smooth_nudge(
            &seen.filter(|_| !is_busy).unwrap_or_default(),
            TURNING_PER_SECOND,
            step.seconds,
        );
    }
}
