//! Simulated time. Timers are deadlines, so that the host can sleep until the next one.

use std::{
    collections::BTreeMap,
    ops::{Add, RangeInclusive, Sub},
    sync::atomic::{AtomicU64, Ordering},
    time::Duration,
};

use crate::base::reflection::register_types;
use bevy::prelude::*;

register_types!(Clock, UpdateRound, Pace);

/// Deadlines fall on this grid, so that many pets share their wake-ups.
pub const TICK: Duration = Duration::from_nanos(1_000_000_000 / 60);

/// A point in simulated time.
#[derive(Reflect, Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Moment {
    nanos: u64,
}

impl Moment {
    pub const START: Self = Self { nanos: 0 };
    /// How far from now the inspector may move a deadline.
    pub const EDITABLE_SECONDS: RangeInclusive<f32> = 0.0..=3600.0;

    /// The first multiple of `period` that is not before this.
    pub fn rounded_up(self, period: Duration) -> Self {
        let rounded = self.nanos.checked_next_multiple_of(period.as_nanos() as u64);
        Self { nanos: rounded.unwrap_or(u64::MAX) }
    }

    /// The last multiple of `period` that is not after this.
    pub fn rounded_down(self, period: Duration) -> Self {
        Self { nanos: self.nanos - self.nanos % period.as_nanos() as u64 }
    }

    /// The first multiple of `period` that is after this.
    pub fn next_multiple(self, period: Duration) -> Self {
        (self + Duration::from_nanos(1)).rounded_up(period)
    }
}

impl Add<Duration> for Moment {
    type Output = Self;

    fn add(self, duration: Duration) -> Self {
        Self {
            nanos: self.nanos.saturating_add(duration.as_nanos().try_into().unwrap_or(u64::MAX)),
        }
    }
}

impl Sub for Moment {
    type Output = Duration;

    /// Zero if `earlier` is in fact later.
    fn sub(self, earlier: Self) -> Duration {
        Duration::from_nanos(self.nanos.saturating_sub(earlier.nanos))
    }
}

/// The time, and the earliest deadline that any system is waiting for.
///
/// Making or checking a deadline also sets the alarm, so no system can forget to. The alarm is
/// atomic so that doing so needs only shared access and puts no order on systems.
#[derive(Resource, Reflect, Default)]
pub struct Clock {
    now: Moment,
    /// It may follow from the time of a key press, which the inspector must not see.
    #[reflect(ignore)]
    alarm_nanos: AtomicU64,
}

impl Clock {
    pub fn now(&self) -> Moment {
        self.now
    }

    /// A deadline `delay` from now.
    pub fn after(&self, delay: Duration) -> Moment {
        let deadline = (self.now + delay.max(Duration::from_nanos(1))).rounded_up(TICK);
        self.wake_at(deadline);
        deadline
    }

    /// Whether `deadline` has come. If not, there will be an update when it does.
    pub fn is_due(&self, deadline: Moment) -> bool {
        if deadline > self.now {
            self.wake_at(deadline.rounded_up(TICK));
        }
        deadline <= self.now
    }

    /// Asks for an update at the next multiple of `period`, which all who ask for that period share.
    pub fn wake_at_next(&self, period: Duration) {
        self.is_due(self.now.next_multiple(period));
    }

    /// Asks for another update at once, to read a message that came too late for this one.
    pub fn wake_now(&self) {
        // Unlike the present, this is past however a host rounds it.
        self.wake_at(Moment::START);
    }

    pub fn alarm(&self) -> Option<Moment> {
        let nanos = self.alarm_nanos.load(Ordering::Relaxed);
        (nanos != u64::MAX).then_some(Moment { nanos })
    }

    /// Before each update. Every system that still waits will set the alarm again.
    pub fn clear_alarm(&mut self) {
        *self.alarm_nanos.get_mut() = u64::MAX;
    }

    /// What was asked for at once waits for the next tick.
    pub fn postpone_alarm(&mut self) {
        *self.alarm_nanos.get_mut() = self.now.next_multiple(TICK).nanos;
    }

    pub fn move_to(&mut self, moment: Moment) {
        self.now = self.now.max(moment);
    }

    fn wake_at(&self, moment: Moment) {
        self.alarm_nanos.fetch_min(moment.nanos, Ordering::Relaxed);
    }
}

/// How many updates have run since the last news from outside or the last move of the clock.
#[derive(Resource, Reflect, Default, Deref)]
pub struct UpdateRound(pub u32);

/// How simulated time follows real time.
#[derive(Resource, Reflect, Debug, Clone, Copy)]
pub struct Pace {
    pub is_paused: bool,
    pub scale: f32,
    /// Time to pass at once, paused or not.
    pub skip: Duration,
}

impl Default for Pace {
    fn default() -> Self {
        Self { is_paused: false, scale: 1.0, skip: Duration::ZERO }
    }
}

/// Things that may not happen again for a while. These need no alarm: nothing waits for them.
#[derive(Reflect, Debug)]
pub struct Cooldowns<K>(BTreeMap<K, Moment>);

impl<K> Default for Cooldowns<K> {
    fn default() -> Self {
        Self(BTreeMap::new())
    }
}

impl<K: Ord> Cooldowns<K> {
    pub fn left(&self, key: &K, now: Moment) -> Duration {
        self.0.get(key).map_or(Duration::ZERO, |ready| *ready - now)
    }

    pub fn start(&mut self, key: K, now: Moment, length: Duration) {
        self.0.insert(key, now + length);
    }

    /// Starts the cooldown if it is not running, and tells whether it did.
    pub fn try_start(&mut self, key: K, now: Moment, length: Duration) -> bool {
        let is_ready = self.left(&key, now).is_zero();
        if is_ready {
            self.start(key, now, length);
        }
        is_ready
    }
}
