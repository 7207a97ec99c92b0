//! Real time, which is an input apart from the pets' own clock.

use std::time::Duration;

use bevy::prelude::*;
use jiff::civil::{DateTime, date};

use super::{Clock, Moment};
use crate::base::reflection::register_types;

register_types!(WallClock);

#[derive(Resource, Reflect, Debug, Clone, Copy)]
pub enum WallClock {
    System,
    /// It reads this at the start, and then follows simulated time.
    Simulated {
        #[reflect(ignore)]
        local: DateTime,
        hours_ahead_of_utc: i8,
        steady_seconds: f64,
    },
}

/// Three clocks at one moment, in seconds.
#[derive(Debug, Clone, Copy)]
pub struct ClockReading {
    /// Since 1970. The user can set it.
    pub wall_seconds: f64,
    /// The same, in the local time zone.
    pub local_seconds: f64,
    /// Since any moment. It counts the machine's sleep, and cannot be set.
    pub steady_seconds: f64,
}

impl WallClock {
    /// How long the pets' own clock is trusted to wait for this one. Theirs may be slowed, and
    /// stands still while the machine sleeps.
    pub const LONGEST_WAIT: Duration = Duration::from_secs(15);

    pub fn is_night(hour: i8) -> bool {
        !(5..23).contains(&hour)
    }

    pub fn starting_at(local: DateTime) -> Self {
        Self::Simulated { local, hours_ahead_of_utc: 0, steady_seconds: 0.0 }
    }

    /// The local date and time.
    pub fn read(self, clock: &Clock) -> DateTime {
        match self {
            Self::System => jiff::ZonedDateTime::now().datetime(),
            Self::Simulated { local, .. } => local.saturating_add(clock.now() - Moment::START),
        }
    }

    pub fn measure(self, clock: &Clock) -> ClockReading {
        let (local, seconds_ahead, steady_seconds) = match self {
            Self::System => {
                let now = jiff::ZonedDateTime::now();
                let since_boot = crate::base::os::time_since_boot();
                (now.datetime(), now.offset().seconds(), since_boot.as_secs_f64())
            }
            Self::Simulated { hours_ahead_of_utc, steady_seconds, .. } => {
                let passed = (clock.now() - Moment::START).as_secs_f64();
                (self.read(clock), i32::from(hours_ahead_of_utc) * 3600, steady_seconds + passed)
            }
        };
        let local_seconds = local.duration_since(date(1970, 1, 1).at(0, 0, 0, 0)).as_secs_f64();
        ClockReading {
            wall_seconds: local_seconds - f64::from(seconds_ahead),
            local_seconds,
            steady_seconds,
        }
    }
}
