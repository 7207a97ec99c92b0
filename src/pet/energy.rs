//! Energy, which running spends and sleep gives back.

use bevy::prelude::*;

use super::{Activity, Clock, CurrentPack, Inspecting, Moment, Pursuit, Traits};
use crate::{
    base::reflection::register_types,
    pack::{Cue, Motion},
    settings::Settings,
};

register_types!(Energy);

const SLEEP_GAIN_PER_SECOND: f32 = 0.22;
const RUNNING_COST_PER_SECOND: f32 = 0.4;
/// For a pet of middling laziness. It wants a nap after about half an hour.
const WAKING_COST_PER_SECOND: f32 = 0.025;

/// From 0 to 100. It changes steadily within one activity, so it needs no update of its own.
#[derive(Component, Reflect, Debug, Clone, Copy)]
pub struct Energy {
    #[reflect(@0.0..=100.0_f32)]
    level: f32,
    since: Moment,
    per_second: f32,
}

impl Energy {
    pub const USUAL: f32 = 90.0;
    /// Below this it will not play.
    pub const SPENT: f32 = 15.0;

    pub fn new(level: f32) -> Self {
        Self { level, since: Moment::START, per_second: 0.0 }
    }

    pub fn at(&self, now: Moment) -> f32 {
        (self.level + self.per_second * (now - self.since).as_secs_f32()).clamp(0.0, 100.0)
    }

    pub fn set(&mut self, level: f32, now: Moment) {
        (self.level, self.since) = (level, now);
    }

    fn change_rate(&mut self, per_second: f32, now: Moment) {
        *self = Self { level: self.at(now), since: now, per_second };
    }
}

pub(super) fn spend_energy(
    mut pets: Query<(&CurrentPack, &Activity, &Pursuit, &Traits, &mut Energy), Changed<Activity>>,
    (settings, clock): (Res<Settings>, Res<Clock>),
) {
    for (pack, activity, pursuit, traits, mut energy) in &mut pets {
        let is_fast = matches!(activity.motion(), Motion::Walk { pace } if pace >= 2.0)
            || activity.is_off_the_ground();
        let per_second = match pursuit.cue() {
            _ if !settings.instincts => 0.0,
            _ if activity.is_asleep(pack) => SLEEP_GAIN_PER_SECOND,
            Some(Cue::Tired) => SLEEP_GAIN_PER_SECOND,
            Some(_) if is_fast => -RUNNING_COST_PER_SECOND,
            _ => -WAKING_COST_PER_SECOND * (0.4 + 1.2 * traits.lazy as f32 / 100.0),
        };
        energy.change_rate(per_second, clock.now());
    }
}

/// A pet that is away neither tires nor rests.
pub(super) fn pause_energy(
    removal: On<Remove, CurrentPack>,
    mut pets: Query<&mut Energy>,
    clock: Res<Clock>,
) {
    if let Ok(mut energy) = pets.get_mut(removal.entity) {
        energy.change_rate(0.0, clock.now());
    }
}

/// So that `level` is that of now.
pub(super) fn catch_up(_: On<Inspecting>, mut pets: Query<&mut Energy>, clock: Res<Clock>) {
    for mut energy in &mut pets {
        let level = energy.at(clock.now());
        energy.set(level, clock.now());
    }
}
