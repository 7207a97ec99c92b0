//! What pets make of the cursor. It is sampled a few times a second, outside the update, so the
//! cost does not depend on how fast the mouse reports.

use std::{collections::VecDeque, time::Duration};

use bevy::{ecs::entity::EntityHashSet, prelude::*};

use super::{DeskSize, Footing, notice::Onlookers};
use crate::{
    pet::{AWAY_AFTER, TICK, prelude::*},
    platform::{Ability, DesktopEvent, Survey},
    space::TurnToward,
};

register_types!(Cursor);

const NEAR_PX: f32 = 60.0;
/// A wild swipe covers this many pixels within this long.
const SWIPE_PX: f32 = 2200.0;
const SWIPE_WINDOW: Duration = Duration::from_millis(900);
const GLANCE: Duration = Duration::from_secs(3);
const LIVELY_FOR: Duration = Duration::from_secs(3);
const IDLE_AFTER: Duration = Duration::from_secs(120);
/// While the user is away, the host wakes this seldom: to look for them, and to draw the sleepers.
pub(super) const AWAY_PERIOD: Duration = TICK.saturating_mul(180);
/// With no word of the pointer or the keys, a user who works in one window gives no sign for long.
const AWAY_WITH_NO_SIGN_AFTER: Duration = Duration::from_secs(30 * 60);

#[derive(Resource, Reflect, Default)]
pub struct Cursor {
    position: Option<Vec2>,
    pub(super) last_moved: Moment,
    next_sample: Moment,
    /// How far it went at each recent sample.
    moves: VecDeque<(Moment, f32)>,
    near_pets: EntityHashSet,
    /// When a window last changed or a pet was touched, on a desktop that tells nothing better.
    last_sign: Option<Moment>,
    is_idle: bool,
    pub(super) is_user_away: bool,
    /// A toy hangs from it, and must keep up.
    pub(super) has_a_toy: bool,
}

#[derive(Clone, Copy)]
pub struct CursorSample {
    pub position: Option<Vec2>,
    /// Since any input, keys included. Given only when it is [needed](Cursor::needs_idle_time).
    pub idle_time: Option<Duration>,
}

impl Cursor {
    pub fn position(&self) -> Option<Vec2> {
        self.position
    }

    /// Where it is, unless it has lain still for a while.
    pub(super) fn lively_position(&self, now: Moment) -> Option<Vec2> {
        self.position.filter(|_| now - self.last_moved < LIVELY_FOR)
    }

    pub fn next_sample(&self) -> Moment {
        self.next_sample
    }

    /// While the cursor moves, it tells enough by itself.
    pub fn needs_idle_time(&self, now: Moment) -> bool {
        self.position.is_none() || now - self.last_moved >= Duration::from_secs(1)
    }

    /// Whether no input has come since it was last sampled, so that there is no need to ask where it is.
    pub fn has_lain_still(&self, idle_time: Option<Duration>) -> bool {
        self.is_user_away && idle_time.is_some_and(|it| it >= AWAY_AFTER)
    }

    pub(super) fn sample_at_once(&mut self) {
        self.next_sample = Moment::START;
    }
}

pub(super) fn note_signs_of_user(
    mut events: MessageReader<DesktopEvent>,
    (survey, clock): (Res<Survey>, Res<Clock>),
    mut cursor: ResMut<Cursor>,
) {
    if events.read().count() > 0 {
        let is_blind =
            [Ability::Cursor, Ability::Idleness].iter().all(|it| survey.lack(*it).is_some());
        cursor.last_sign = is_blind.then(|| clock.now());
    }
}

pub fn watch_cursor(
    In(sample): In<CursorSample>,
    mut commands: Commands,
    mut cursor: ResMut<Cursor>,
    pets: Query<(Entity, &DeskSize, &Footing), (Without<OutOfSight>, With<Pet>)>,
    clock: Res<Clock>,
    mut onlookers: Onlookers,
) {
    let now = clock.now();
    let before = std::mem::replace(&mut cursor.position, sample.position);
    let distance = before.zip(sample.position).map_or(0.0, |(from, to)| from.distance(to));
    if distance > 0.0 || before.is_none() {
        cursor.last_moved = now;
    }
    let signless = cursor.last_sign.map(|it| now - it).filter(|it| *it >= AWAY_WITH_NO_SIGN_AFTER);
    let unseen = sample.idle_time.or(signless).filter(|_| sample.position.is_none());
    let still_for = unseen.unwrap_or(now - cursor.last_moved);
    let is_away = sample.idle_time.map_or(still_for, |idle| idle.min(still_for)) >= AWAY_AFTER;
    // Multiples of the walking step, so that these wake-ups are mostly shared.
    let period = if is_away {
        AWAY_PERIOD
    } else if sample.position.is_none() {
        TICK * 600
    } else if cursor.has_a_toy && still_for < Duration::from_secs(2) {
        TICK * 2
    } else if still_for < Duration::from_secs(if cursor.has_a_toy { 30 } else { 2 }) {
        TICK * 12
    } else {
        TICK * 48
    };
    cursor.next_sample = now.next_multiple(period);

    let was_idle = std::mem::replace(&mut cursor.is_idle, still_for >= IDLE_AFTER);
    if cursor.is_idle && !was_idle {
        onlookers.remarks.write(Remark::on(Topic::MouseIdle));
        clock.wake_now();
    }
    if std::mem::replace(&mut cursor.is_user_away, is_away) != is_away {
        clock.wake_now();
    }
    let Some(at) = sample.position.filter(|_| distance > 0.0) else { return };

    if cursor.has_a_toy {
        // Waving a toy about is no wild swipe.
        return clock.wake_now();
    }
    cursor.moves.retain(|(when, _)| now - *when < SWIPE_WINDOW);
    cursor.moves.push_back((now, distance));
    if cursor.moves.iter().map(|(_, distance)| distance).sum::<f32>() >= SWIPE_PX {
        cursor.moves.clear();
        onlookers.react(at, Remark::on(Topic::MouseFast), Cue::Startled);
        clock.wake_now();
    }

    let is_near = |desk_size: &DeskSize, footing: &Footing| {
        footing.support().is_some()
            && desk_size.bounds_at(footing.feet(now)).inflate(NEAR_PX).contains(at)
    };
    let near: Vec<Entity> =
        pets.iter().filter(|(_, it, footing)| is_near(it, footing)).map(|it| it.0).collect();
    for &pet in near.iter().filter(|pet| !cursor.near_pets.contains(*pet)) {
        commands.write_message(TurnToward { pet, point: at.extend(0.0) });
        onlookers.cues.write(Cued { pet, cue: Cue::CursorNear, lasting: Some(GLANCE) });
        onlookers.remarks.write(Remark::by(pet, Topic::MouseNear));
        clock.wake_now();
    }
    cursor.near_pets = near.into_iter().collect();
}
