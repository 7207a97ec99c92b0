//! Toys in the room: who has each, and how commands and pets set them moving. `physics.rs` does the rest.

use bevy::{math::FloatOrd, prelude::*};
use rand::RngExt;

use super::{
    Hand, Mover, RoomBody, TimeStep, Viewer, keep_stepping,
    layout::{Clearance, RoomLayout, at_height},
    leaping::Leap,
    playback::Playback,
};
use crate::{
    pack::ToyPlay,
    pet::{Toy, prelude::*},
    rig::Zone,
    toys::{HeldBy, Nudge, Throw, Thrown},
};

/// A throw that no one aimed lands so far ahead of the viewer, and rolls on a little.
const THROWS_METRES: std::ops::Range<f32> = 1.6..2.9;
const ROLL_SHARE: f32 = 0.25;
/// How far its arc rises over all that is in the way.
const RISE_METRES: f32 = 0.35;
/// A pet puts a toy into an open hand that is this near.
const HANDED_OVER_METRES: f32 = 0.35;
/// With no hand to hang from, a toy dangles this far ahead of the viewer, and this far over the floor.
const DANGLES_METRES: Vec2 = Vec2::new(1.3, 0.3);
const FOLLOWING_PER_SECOND: f32 = 9.0;

pub fn dangles(pack: &Pack) -> bool {
    pack.toy.is_some_and(|it| it.play == ToyPlay::Dangle)
}

/// Wherever the rest of the room has put a toy, as it would a pet, rapier takes over.
pub(super) fn let_loose(
    mut commands: Commands,
    mut toys: Query<
        (Entity, Ref<CurrentPack>, Ref<Preferences>, &mut RoomBody, Has<HeldBy>),
        With<Toy>,
    >,
    (layout, mut gone): (Res<RoomLayout>, RemovedComponents<RoomBody>),
) {
    // What has gone or been lifted may have held another up.
    let is_lifted = toys.iter().any(|it| matches!(it.3.mover, Mover::Hand { .. }));
    let has_lost_support = gone.read().count() > 0 || is_lifted;
    for (toy, pack, preferences, mut body, has_holder) in &mut toys {
        let has_news = pack.is_changed() || preferences.is_changed() || layout.is_changed();
        match body.mover {
            Mover::Carried => continue,
            _ if dangles(&pack) => body.mover = Mover::Carried,
            Mover::Legs => body.let_fall(Vec3::ZERO),
            Mover::Gravity { is_asleep, .. }
                if has_news
                    || is_asleep
                        && has_lost_support
                        && body.feet.y > layout.ground_under(body.feet) =>
            {
                let (radius, velocity) =
                    (RoomBody::size_of(&pack).x * preferences.scale() / 2.0, body.velocity);
                let clearance = Clearance { radius, ..Clearance::of(&pack, &preferences) };
                // Furniture may have been put where it lay.
                if layout.ground_under(body.feet.with_y(f32::MAX)) > body.feet.y + 0.1 {
                    body.feet = at_height(layout.nearest_free(body.spot(), clearance), 0.0);
                }
                body.let_fall(velocity);
            }
            _ => {}
        }
        if has_holder && !matches!(body.mover, Mover::Gravity { .. }) {
            commands.entity(toy).remove::<HeldBy>();
        }
    }
}

pub(super) fn throw(
    mut commands: Commands,
    mut throws: MessageReader<Throw>,
    mut toys: Query<(&CurrentPack, &Preferences, &mut RoomBody, &mut PetRng), With<Toy>>,
    (layout, viewer): (Res<RoomLayout>, Res<Viewer>),
) {
    for &Throw { toy, to } in throws.read() {
        let Ok((pack, preferences, mut body, mut rng)) = toys.get_mut(toy) else { continue };
        let from = if body.is_added() { at_height(viewer.ahead(0.5), 0.4) } else { body.feet };
        let clearance = Clearance::of(pack, preferences);
        let mut draw = |_| {
            let way = Vec2::from_angle(viewer.half_view_radians * rng.random_range(-1.0..1.0))
                .rotate(*viewer.gaze);
            layout
                .foothold_below(viewer.position + way * rng.random_range(THROWS_METRES), clearance)
        };
        let aimed = to
            .map(|it| viewer.on_the_floor(it))
            .map(|it| at_height(it, layout.ground_under(at_height(it, f32::MAX))));
        let landing = aimed
            .or_else(|| (0..3).map(&mut draw).max_by_key(|it| FloatOrd(it.distance(from))))
            .unwrap_or(from);
        let highest = (0..=16)
            .map(|it| layout.ground_under(from.lerp(landing, it as f32 / 16.0).with_y(f32::MAX)))
            .fold(0.0, f32::max);
        let mut leap =
            Leap::between(from, landing, RISE_METRES + (highest - from.y.max(landing.y)).max(0.0));
        leap.roll_share = if to.is_some() { 0.0 } else { ROLL_SHARE };
        (body.feet, body.mover) = (from, Mover::Leap(leap));
        commands.entity(toy).remove::<HeldBy>();
        commands.write_message(Thrown { toy, from });
    }
}

pub(super) fn nudge(
    mut nudges: MessageReader<Nudge>,
    mut toys: Query<(&CurrentPack, &mut RoomBody)>,
) {
    for &Nudge { toy, along_the_ground, upward } in nudges.read() {
        match toys.get_mut(toy) {
            Ok((pack, mut body)) if dangles(pack) => {
                body.swing = Vec3::NEG_Y.cross(along_the_ground).clamp_length_max(0.8)
            }
            Ok((_, mut body)) if matches!(body.mover, Mover::Gravity { .. }) => {
                body.let_fall(along_the_ground.with_y(upward))
            }
            _ => {}
        }
    }
}

pub(super) fn carry(
    mut toys: Query<(&CurrentPack, &Preferences, &mut RoomBody, Option<&HeldBy>), With<Toy>>,
    pets: Query<(&CurrentPack, &Preferences, &RoomBody, &Playback), Without<Toy>>,
    (hands, layout): (Query<(Entity, &Hand)>, Res<RoomLayout>),
) {
    for (pack, preferences, mut body, holder) in toys.iter_mut().filter(|it| !dangles(it.0)) {
        let size = RoomBody::size_of(pack) * preferences.scale();
        if let Some((pack, preferences, own, playback)) = holder.and_then(|it| pets.get(it.0).ok())
        {
            let mouth =
                own.placement(preferences).transform_point3(playback.zones(pack)[Zone::Chin]);
            let centre = mouth + at_height(own.forward(), 0.0) * size.z * 0.3;
            (body.feet, body.velocity, body.mover) =
                (centre - Vec3::Y * size.y / 2.0, Vec3::ZERO, Mover::Carried);
        } else if body.mover == Mover::Carried {
            let is_offered = |(_, hand): &(Entity, &Hand)| {
                hand.is_open_and_still()
                    && hand.position.xz().distance(body.spot()) <= HANDED_OVER_METRES
            };
            if let Some((hand, _)) = hands.iter().find(is_offered) {
                body.mover = Mover::Palm(hand);
                continue;
            }
            // A pet's nose may be in the furniture, or over the edge of it.
            let clearance = Clearance { radius: size.x / 2.0, ..Clearance::of(pack, preferences) };
            let spot = layout.foothold(body.feet, clearance).xz();
            body.feet = at_height(spot, body.feet.y);
            body.let_fall(Vec3::ZERO);
        }
    }
}

/// It hangs from the hand that moved last, and trails behind it.
pub(super) fn dangle(
    mut toys: Query<(&CurrentPack, &Preferences, &mut RoomBody), (With<Toy>, Without<OutOfSight>)>,
    hands: Query<&Hand>,
    (viewer, step, clock): (Res<Viewer>, Res<TimeStep>, Res<Clock>),
) {
    for (pack, preferences, mut body) in toys.iter_mut().filter(|it| dangles(it.0)) {
        body.pivot = Vec3::Y * RoomBody::size_of(pack).y * preferences.scale();
        let hook = Hand::foremost(hands, &viewer).map(|it| it.position - body.pivot);
        let feet = hook.unwrap_or(at_height(viewer.ahead(DANGLES_METRES.x), DANGLES_METRES.y));
        let lag = body.feet - feet.with_y(feet.y.max(0.0));
        if lag.length() > 1e-3 || body.swing.length() > 1e-2 {
            body.feet -= lag * (FOLLOWING_PER_SECOND * step.seconds).min(1.0);
            let trailing = (Vec3::NEG_Y.cross(lag) / body.pivot.y * 2.0).clamp_length_max(1.0);
            body.swing.smooth_nudge(&trailing, FOLLOWING_PER_SECOND / 2.0, step.seconds);
            keep_stepping(&clock);
        }
    }
}
