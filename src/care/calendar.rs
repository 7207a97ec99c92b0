//! The household's own time, by which jobs end and cooldowns pass, and the turn of the day.

use bevy::prelude::*;

use super::CareRecords;
use crate::{
    base::reflection::register_types,
    pet::{Clock, WallClock},
};

register_types!(SteadyReading);

const DAY_SECONDS: f64 = 86_400.0;
/// No real day, even of travel, begins sooner than this after the last.
const SHORTEST_DAY_SECONDS: f64 = DAY_SECONDS / 2.0;

/// What the steady clock read at the last update of this run.
#[derive(Resource, Reflect, Default)]
pub(super) struct SteadyReading(Option<f64>);

pub(super) fn keep_time(
    mut records: ResMut<CareRecords>,
    mut last: ResMut<SteadyReading>,
    (wall_clock, clock): (Res<WallClock>, Res<Clock>),
) {
    let (reading, records) = (wall_clock.measure(&clock), &mut *records);
    let calendar = &mut records.calendar;
    // The steady clock runs through sleep and cannot be set, but says nothing of an earlier run.
    let passed = match last.0.replace(reading.steady_seconds) {
        Some(before) => reading.steady_seconds - before,
        None => calendar.wall_seconds.map_or(0.0, |before| reading.wall_seconds - before),
    };
    calendar.seconds += passed.max(0.0);
    calendar.wall_seconds = Some(reading.wall_seconds);

    let date = reading.local_seconds.div_euclid(DAY_SECONDS) as i64;
    let began = calendar.seconds - reading.local_seconds.rem_euclid(DAY_SECONDS);
    match calendar.day {
        Some((known, _)) if known == date => {}
        // The date was set, or a time zone has shown the same midnight again.
        Some((_, last_began)) if began - last_began < SHORTEST_DAY_SECONDS => {
            calendar.day = Some((date, last_began))
        }
        _ => {
            calendar.day = Some((date, began));
            (records.shop.refreshes_today, records.work.refreshes_today) = (0, 0);
        }
    }
}
