//! Hands, and what pets feel of them: slow strokes bring a purr, and a fast pass startles.

use super::Viewer;
use bevy::math::FloatOrd;
use std::time::Duration;

use bevy::prelude::*;

use super::{Mover, RoomBody, TimeStep, keep_stepping, playback::Playback};
use crate::{
    pet::{Stroked, prelude::*},
    rig::Zone,
};

register_types!(Hand, Feel, Wake, Nerves);

const STROKED_ZONES: [Zone; 3] = [Zone::Head, Zone::Back, Zone::Scruff];
const STROKE_METRES: f32 = 0.10;
const STROKE_METRES_PER_SECOND: f32 = 0.4;
const STROKE_SECONDS: f32 = 0.6;
/// Without a touch, this much of a second's stroking is forgotten each second.
const FORGETTING_RATE: f32 = 0.5;
const AFTERGLOW: Duration = Duration::from_millis(2500);
const STARTLE_METRES: f32 = 0.18;
const STARTLE_METRES_PER_SECOND: f32 = 1.0;
const STARTLE_COOLDOWN: Duration = Duration::from_secs(4);
const OFFERED_BELOW_METRES: f32 = 0.6;
const SULK: Duration = Duration::from_secs(6);

/// Something that can touch pets. The pointer drives one, and so can a controller or a tracked hand.
#[derive(Component, Reflect, Debug, Clone, Copy, Default, PartialEq)]
#[require(Wake, Feel)]
pub struct Hand {
    pub position: Vec3,
    /// In metres a second.
    pub velocity: Vec3,
    pub is_gripping: bool,
    /// It is no mouse, so something can be put in it.
    pub is_real: bool,
}

impl Hand {
    /// It is low, as one is that waits for a pet.
    pub(super) fn is_open_and_still(&self) -> bool {
        !self.is_gripping
            && self.is_real
            && self.position.y < OFFERED_BELOW_METRES
            && self.velocity.length() < STROKE_METRES_PER_SECOND
    }

    /// The one that is held out farthest.
    pub(super) fn foremost<'a>(
        hands: impl IntoIterator<Item = &'a Self>,
        viewer: &Viewer,
    ) -> Option<&'a Self> {
        hands.into_iter().max_by_key(|it| FloatOrd(it.position.xz().dot(*viewer.gaze)))
    }
}

/// What a hand would feel, the strongest last.
#[derive(Component, Reflect, Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Feel {
    #[default]
    Nothing,
    Fur,
    Purr,
    Weight,
}

/// The hand as it was in the last update.
#[derive(Component, Reflect, Default)]
pub(super) struct Wake(pub Option<Hand>);

#[derive(Component, Reflect, Default)]
pub(super) struct Nerves {
    stroked_seconds: f32,
    startled_at: Option<Moment>,
    /// Where the hand that last startled it came from.
    pub scare: Vec3,
}

pub(super) fn feel_hands(
    mut hands: Query<(Entity, &Hand, &mut Wake, &mut Feel)>,
    mut pets: Query<
        (Entity, &Preferences, &CurrentPack, &RoomBody, &Playback, &mut Nerves),
        (Without<OutOfSight>, With<Pet>),
    >,
    (step, clock): (Res<TimeStep>, Res<Clock>),
    (mut cues, mut remarks): (MessageWriter<Cued>, MessageWriter<Remark>),
    mut strokes: MessageWriter<Stroked>,
) {
    // A fast hand can pass right through a pet between two updates, so its whole path counts.
    let sweep = |(entity, hand, mut wake, mut feel): (Entity, &Hand, Mut<Wake>, Mut<Feel>)| {
        *feel = Feel::Nothing;
        (entity, wake.0.replace(*hand).unwrap_or(*hand).position, *hand)
    };
    let sweeps: Vec<(Entity, Vec3, Hand)> = hands.iter_mut().map(sweep).collect();
    if !sweeps.is_empty() {
        keep_stepping(&clock);
    }
    for (entity, preferences, current_pack, body, playback, mut nerves) in &mut pets {
        let mut let_feel = |hand: Entity, feeling: Feel| {
            if let Ok((.., mut feel)) = hands.get_mut(hand) {
                *feel = feeling.max(*feel);
            }
        };
        if let Mover::Hand { hand, .. } = body.mover {
            let_feel(hand, Feel::Weight);
        }
        let (mut is_touched, mut scare) = (false, None);
        let reach =
            RoomBody::size_of(current_pack).length() * preferences.scale() * 2.0 + STARTLE_METRES;
        for (toucher, from, hand) in sweeps.iter().filter(|_| body.mover == Mover::Legs) {
            let distance = |point: Vec3| distance_to_path(point, *from, hand.position);
            if distance(body.feet) > reach {
                continue;
            }
            let placement = body.placement(preferences);
            let zones = playback.zones(current_pack).map(|it| placement.transform_point3(it));
            let (speed, size) = (hand.velocity.length(), preferences.scale().max(1.0));
            let is_near =
                |zone: &Zone| zones[*zone].distance(hand.position) <= STROKE_METRES * size;
            let is_stroking = speed < STROKE_METRES_PER_SECOND && STROKED_ZONES.iter().any(is_near);
            if is_stroking {
                let is_purring = nerves.stroked_seconds >= STROKE_SECONDS;
                let_feel(*toucher, if is_purring { Feel::Purr } else { Feel::Fur });
            }
            is_touched |= is_stroking;
            if speed > STARTLE_METRES_PER_SECOND
                && zones.0.into_iter().any(|it| distance(it) <= STARTLE_METRES * size)
            {
                scare = Some(*from);
            }
        }

        let is_over =
            |nerves: &Nerves, wait| nerves.startled_at.is_none_or(|at| clock.now() - at >= wait);
        if let Some(scare) = scare.filter(|_| is_over(&nerves, STARTLE_COOLDOWN)) {
            *nerves = Nerves { stroked_seconds: 0.0, startled_at: Some(clock.now()), scare };
            cues.write(Cued::new(entity, Cue::Spooked));
            remarks.write(Remark::by(entity, Topic::MouseFast));
        } else if is_touched && is_over(&nerves, SULK) {
            let was_purring = nerves.stroked_seconds >= STROKE_SECONDS;
            nerves.stroked_seconds = (nerves.stroked_seconds + step.seconds).min(STROKE_SECONDS);
            if nerves.stroked_seconds >= STROKE_SECONDS {
                strokes.write(Stroked { pet: entity, afterglow: AFTERGLOW, is_new: !was_purring });
            }
        } else if nerves.stroked_seconds > 0.0 {
            nerves.stroked_seconds =
                (nerves.stroked_seconds - step.seconds * FORGETTING_RATE).max(0.0);
            keep_stepping(&clock);
        }
    }
}

fn distance_to_path(point: Vec3, from: Vec3, to: Vec3) -> f32 {
    let along = (point - from).dot(to - from) / from.distance_squared(to).max(f32::MIN_POSITIVE);
    point.distance(from.lerp(to, along.clamp(0.0, 1.0)))
}
