//! When pets keep quiet: under Do Not Disturb, and while the user is at work.

use std::time::Duration;

use bevy::prelude::*;

use super::{Activity, Clock, CurrentPack, OutOfSight, Preferences, Voice, WallClock};
use crate::{base::reflection::register_types, pack::routine::QuietHours, settings::Settings};

register_types!(DoNotDisturb, Typing);

/// While it is on, there are no bubbles or sounds, and reminders wait.
#[derive(Resource, Reflect, Default, PartialEq, Deref)]
pub struct DoNotDisturb(bool);

impl DoNotDisturb {
    /// Whether it is on now. There will be an update when its hours begin or end.
    pub fn is_called_for(settings: &Settings, wall_clock: WallClock, clock: &Clock) -> bool {
        let hours = QuietHours::parse(&settings.quiet_hours).ok().flatten();
        let is_in_hours = hours.is_some_and(|hours| {
            let (is_quiet, seconds_left) = hours.at(wall_clock.measure(clock).local_seconds);
            clock.after(Duration::from_secs_f64(seconds_left).min(WallClock::LONGEST_WAIT));
            is_quiet
        });
        settings.do_not_disturb || is_in_hours
    }
}

pub(super) fn keep_quiet(
    mut quiet: ResMut<DoNotDisturb>,
    (settings, wall_clock, clock): (Res<Settings>, Res<WallClock>, Res<Clock>),
) {
    quiet.set_if_neq(DoNotDisturb(DoNotDisturb::is_called_for(&settings, *wall_clock, &clock)));
}

/// The user is typing, or has only just stopped. The world tells.
#[derive(Resource, Reflect, Default, PartialEq, Deref)]
pub struct Typing(pub bool);

/// Small talk ends while the user types or has focus mode on.
pub(super) fn hush(
    mut voices: Query<(Ref<CurrentPack>, Ref<Activity>, &mut Voice)>,
    (showing, typing): (Query<&Preferences, (With<CurrentPack>, Without<OutOfSight>)>, Res<Typing>),
) {
    let is_user_busy = **typing || showing.iter().any(|it| it.is_focused);
    for (pack, activity, mut voice) in &mut voices {
        voice.is_user_busy = is_user_busy;
        if pack.is_changed() || activity.is_changed() {
            voice.is_asleep = activity.is_asleep(&pack);
        }
    }
}
