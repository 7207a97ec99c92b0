//! Reminders and quiet hours, as a pack or the user sets them. Times of day are local.

use std::{fmt, path::PathBuf, sync::Arc};

use bevy::reflect::{Reflect, ReflectSerialize};
use jiff::{
    SpanRelativeTo,
    civil::{Date, DateTime, Time, date},
};
use serde::{Deserialize, Serialize};

use crate::base::{
    error::{Result, failure},
    hotkey::Hotkey,
    language::t,
    text,
};

const DAY_SECONDS: i64 = 86_400;
const LONGEST_WAIT_SECONDS: i64 = 366 * DAY_SECONDS;
const EPOCH: DateTime = date(1970, 1, 1).at(0, 0, 0, 0);
const DAYS: [&str; 7] =
    ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];
/// With a bit for each day, Monday's the lowest.
const DAY_SETS: [(&str, u8); 3] = [("day", 0x7f), ("weekday", 0x1f), ("weekend", 0x60)];

/// What a pack brings to its owner's day.
#[derive(Debug, Clone, Default)]
pub struct Routine {
    pub reminders: Vec<PackReminder>,
    pub do_not_disturb: bool,
    pub quiet_hours: Option<QuietHours>,
    pub hide_hotkey: Option<Hotkey>,
}

#[derive(Debug, Clone)]
pub struct PackReminder {
    pub id: String,
    pub plan: Plan,
    /// A WAV file, in place of the plan's alert.
    pub sound: Option<Arc<[u8]>>,
}

/// What a reminder is to do, and when. The save holds this.
#[derive(Reflect, Debug, Clone, PartialEq, Serialize, Deserialize)]
#[reflect(opaque, Serialize)]
pub struct Plan {
    pub text: String,
    pub when: When,
    pub pose: Option<String>,
    pub alert: Alert,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Alert {
    /// The pose's own sound, or else Perch's.
    Chime,
    Silent,
    File(PathBuf),
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum When {
    After {
        seconds: u32,
    },
    Every {
        seconds: u32,
    },
    /// The day counts from 1970. Without one, it is the next on which that time comes.
    Once {
        day: Option<i64>,
        second_of_day: u32,
    },
    /// With a bit for each day, Monday's the lowest.
    Weekly {
        days: u8,
        second_of_day: u32,
    },
}

impl When {
    /// Reads `in`, `at` and `every` as the user typed them.
    pub fn parse(after: Option<&str>, at: Option<&str>, every: Option<&str>) -> Result<Self> {
        let days = every.and_then(days_in);
        match (after, at, every, days) {
            (Some(after), None, None, _) => Ok(Self::After { seconds: seconds_in(after)? }),
            (None, Some(at), None, _) => moment_in(at),
            (None, None, Some(every), None) => Ok(Self::Every { seconds: seconds_in(every)? }),
            (None, Some(at), _, Some(days)) => {
                Ok(Self::Weekly { days, second_of_day: time_in(at)? })
            }
            (None, None, _, Some(_)) => Err(failure!(Invalid, t!("when-days-need-time"))),
            (None, Some(_), Some(every), None) => {
                Err(failure!(Invalid, t!("when-no-days", typed = text::one_line(every, 40))))
            }
            _ => Err(failure!(Invalid, t!("when-one-way"))),
        }
    }

    /// The `in`, `at` and `every` that [`Self::parse`] reads as this.
    pub fn as_typed(self) -> [Option<String>; 3] {
        let time = |second: u32| match second % 60 {
            0 => clock_face(second),
            odd => format!("{}:{odd:02}", clock_face(second)),
        };
        let length = |seconds: u32| match seconds % 60 {
            0 => Some(format!("{}m", seconds / 60)),
            _ => Some(format!("{seconds}s")),
        };
        match self {
            Self::After { seconds } => [length(seconds), None, None],
            Self::Every { seconds } => [None, None, length(seconds)],
            Self::Once { day, second_of_day } => {
                let date =
                    day.map(|day| format!("{} ", local_time((day * DAY_SECONDS) as f64).date()));
                [None, Some(date.unwrap_or_default() + &time(second_of_day)), None]
            }
            Self::Weekly { days, second_of_day } => {
                [None, Some(time(second_of_day)), Some(name_of(days))]
            }
        }
    }

    /// It goes by the clock on the wall, and not by the time that has passed.
    pub fn is_by_the_clock(self) -> bool {
        matches!(self, Self::Once { .. } | Self::Weekly { .. })
    }

    pub fn repeats(self) -> bool {
        matches!(self, Self::Every { .. } | Self::Weekly { .. })
    }

    /// When it next comes after `now`, in seconds on its own clock. A date may have passed.
    pub fn next_after(self, now: f64) -> f64 {
        let (days, second_of_day) = match self {
            Self::After { seconds } | Self::Every { seconds } => return now + f64::from(seconds),
            Self::Once { day: Some(day), second_of_day } => {
                return day as f64 * DAY_SECONDS as f64 + f64::from(second_of_day);
            }
            Self::Once { day: None, second_of_day } => (DAY_SETS[0].1, second_of_day),
            Self::Weekly { days, second_of_day } => (days, second_of_day),
        };
        let today = (now as i64).div_euclid(DAY_SECONDS);
        // 1970 began on a Thursday.
        let chosen = (today..today + 8).filter(|day| days & 1 << (day + 3).rem_euclid(7) != 0);
        let mut moments = chosen.map(|day| (day * DAY_SECONDS + i64::from(second_of_day)) as f64);
        moments.find(|moment| *moment > now).unwrap_or(now + 7.0 * DAY_SECONDS as f64)
    }
}

impl fmt::Display for When {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let length = |seconds: u32| match seconds % 60 {
            0 => text::duration(seconds.into()),
            _ => t!("duration-seconds", seconds),
        };
        f.write_str(&match *self {
            Self::After { seconds } => t!("when-timer", length = length(seconds)),
            Self::Every { seconds } => t!("when-every", length = length(seconds)),
            Self::Once { .. } => t!("when-once"),
            Self::Weekly { days, second_of_day } => {
                let (set, time) = (name_of(days), clock_face(second_of_day));
                let days = Vec::from_iter(each_of(days).map(|day| t!("when-day", day)));
                t!("when-weekly", set, time, days = days.join(&t!("when-day-separator")))
            }
        })
    }
}

/// From a time of day until just before another, which may be on the next day.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct QuietHours {
    from_second: u32,
    until_second: u32,
}

impl QuietHours {
    /// Such as `22:00-07:00`. A blank or `none` is none.
    pub fn parse(typed: &str) -> Result<Option<Self>> {
        let typed: &str = &text::ascii_form(typed);
        if ["", "none", "off"].iter().any(|it| it.eq_ignore_ascii_case(typed.trim())) {
            return Ok(None);
        }
        let (from, until) = typed.split_once('-').ok_or_else(|| {
            failure!(Invalid, t!("when-no-span", typed = text::one_line(typed, 40)))
        })?;
        let hours =
            Self { from_second: time_in(from)? / 60 * 60, until_second: time_in(until)? / 60 * 60 };
        if hours.from_second == hours.until_second {
            return Err(failure!(Invalid, t!("when-empty-span")));
        }
        Ok(Some(hours))
    }

    /// Whether it is quiet now, and the seconds until that changes.
    pub fn at(self, local_seconds: f64) -> (bool, f64) {
        let until = |second: u32| {
            DAY_SECONDS as f64 - (local_seconds - f64::from(second)).rem_euclid(DAY_SECONDS as f64)
        };
        let (begins_in, ends_in) = (until(self.from_second), until(self.until_second));
        (ends_in < begins_in, ends_in.min(begins_in))
    }
}

impl fmt::Display for QuietHours {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", clock_face(self.from_second), clock_face(self.until_second))
    }
}

/// The date and time that is so many local seconds after 1970 began, to the nearest second.
pub fn local_time(local_seconds: f64) -> DateTime {
    EPOCH.saturating_add(jiff::SignedDuration::from_secs(local_seconds.round() as i64))
}

/// Such as `mon` and `fri`.
fn each_of(days: u8) -> impl Iterator<Item = &'static str> {
    let listed = DAYS.into_iter().enumerate().filter(move |(bit, _)| days & 1 << bit != 0);
    listed.map(|(_, day)| &day[..3])
}

fn name_of(days: u8) -> String {
    let listed: Vec<&str> = each_of(days).collect();
    DAY_SETS.iter().find(|set| set.1 == days).map_or(listed.join(","), |set| set.0.to_owned())
}

fn clock_face(second_of_day: u32) -> String {
    format!("{:02}:{:02}", second_of_day / 3600, second_of_day / 60 % 60)
}

fn seconds_in(typed: &str) -> Result<u32> {
    let typed: &str = &text::ascii_form(typed);
    // A span's own syntax for a clock, 10:00:00, is too easily taken for a time of day.
    let span =
        typed.trim().to_lowercase().parse::<jiff::Span>().ok().filter(|_| !typed.contains(':'));
    let length = span.and_then(|span| span.to_duration(SpanRelativeTo::days_are_24_hours()).ok());
    let seconds =
        length.map(|it| it.as_secs()).filter(|it| (1..=LONGEST_WAIT_SECONDS).contains(it));
    seconds
        .map(|it| it as u32)
        .ok_or_else(|| failure!(Invalid, t!("when-no-length", typed = text::one_line(typed, 40))))
}

fn time_in(typed: &str) -> Result<u32> {
    let bare = text::ascii_form(typed).replace(' ', "").to_uppercase();
    let time = ["%H:%M", "%H:%M:%S", "%I:%M%p", "%I%p"]
        .iter()
        .find_map(|form| Time::strptime(form, &bare).ok());
    let time = time
        .ok_or_else(|| failure!(Invalid, t!("when-no-time", typed = text::one_line(typed, 40))))?;
    Ok(time.duration_since(Time::midnight()).as_secs() as u32)
}

fn moment_in(typed: &str) -> Result<When> {
    let typed = text::ascii_form(typed);
    let typed = typed.trim();
    if !typed.contains(['-', '/']) {
        return Ok(When::Once { day: None, second_of_day: time_in(typed)? });
    }
    let parts = typed
        .split_once([' ', 'T'])
        .and_then(|(day, time)| Some((Date::strptime("%Y-%m-%d", day).ok()?, time)))
        .filter(|(day, _)| day.year() >= 1000);
    let (day, time) = parts
        .ok_or_else(|| failure!(Invalid, t!("when-no-date", typed = text::one_line(typed, 40))))?;
    let day = day.duration_since(EPOCH.date()).as_secs() / DAY_SECONDS;
    Ok(When::Once { day: Some(day), second_of_day: time_in(time)? })
}

fn days_in(typed: &str) -> Option<u8> {
    let bits_of = |word: &str| {
        let set = DAY_SETS.iter().find(|(name, _)| word.trim_end_matches('s') == *name);
        let day = DAYS.iter().position(|day| word.len() >= 3 && day.starts_with(word));
        set.map(|(_, bits)| *bits).or(day.map(|index| 1 << index))
    };
    let typed = text::ascii_form(typed).to_lowercase().replace("daily", "day");
    let mut words = typed.split([',', ' ']).filter(|word| !word.is_empty());
    words.try_fold(0, |days, word| Some(days | bits_of(word)?)).filter(|days| *days != 0)
}
