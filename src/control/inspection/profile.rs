//! Times the system sets, and counts why the runner wakes.
//!
//! The systems that read the clock are in the schedule only while a profile is taken.

use std::{
    cmp::Reverse,
    collections::BTreeMap,
    fmt,
    time::{Duration, Instant},
};

use bevy::{ecs::schedule::ScheduleCleanupPolicy, prelude::*};

use crate::{
    base::{
        error::{Result, failure},
        language::t,
    },
    pet::prelude::*,
    platform::DesktopEvent,
    protocol::{Command, ProfileView, Reply},
};

register_types!(Profile);

#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
struct ProfileSystems;

/// Why the runner took a turn. Of several causes, the last in this list counts.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum WakeCause {
    /// Nothing but the picture changed.
    Frame,
    /// The panel asked for what it shows.
    Inspector,
    Cursor,
    /// With the name of the set that was waiting for it.
    Deadline(String),
    Command(String),
    Layout,
    /// Any other news of the desktop.
    Desktop,
    Keyboard,
    Pointer,
}

/// Present while a profile is taken.
#[derive(Resource, Reflect)]
#[reflect(from_reflect = false)]
pub struct Profile {
    began: Instant,
    lap_began: Instant,
    updates: u32,
    sets: [Duration; PetSystems::IN_ORDER.len()],
    composing: (u32, Duration),
    /// The earliest deadline of this update, and the place of the set that asked for it.
    alarm: Option<(Moment, usize)>,
    /// Of the present turn. One that follows another with no sleep between may have none.
    #[reflect(ignore)]
    cause: Option<WakeCause>,
    /// The inspector's trees go into bug reports, and these may count key presses.
    #[reflect(ignore)]
    wakes: BTreeMap<WakeCause, u32>,
    #[reflect(ignore)]
    last_wake: Option<WakeCause>,
}

impl fmt::Display for WakeCause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Frame => t!("wake-frame"),
            Self::Inspector => t!("wake-inspector"),
            Self::Cursor => t!("wake-cursor"),
            Self::Deadline(set) => t!("wake-deadline", set),
            Self::Command(name) => t!("wake-command", name),
            Self::Layout => t!("wake-layout"),
            Self::Desktop => t!("wake-desktop"),
            Self::Keyboard => t!("wake-keyboard"),
            Self::Pointer => t!("wake-pointer"),
        })
    }
}

impl WakeCause {
    pub fn of_event(event: &DesktopEvent) -> Self {
        match event {
            DesktopEvent::Layout(_) => Self::Layout,
            DesktopEvent::Pointer(_) | DesktopEvent::Click => Self::Pointer,
            DesktopEvent::KeyDown { .. } | DesktopEvent::Hotkey(_) => Self::Keyboard,
            _ => Self::Desktop,
        }
    }

    pub fn of_deadline(profile: &Profile) -> Self {
        let set = profile.alarm.map_or(PetSystems::Report, |(_, at)| PetSystems::IN_ORDER[at]);
        Self::Deadline(format!("{set:?}"))
    }
}

impl Profile {
    /// `cause` is asked only while there is a profile.
    pub fn note(world: &mut World, cause: impl FnOnce(&Self) -> WakeCause) {
        if let Some(mut profile) = world.get_resource_mut::<Self>() {
            profile.cause = Some(cause(&profile)).max(profile.cause.clone());
        }
    }

    /// The desk's physics runs between updates, and counts as part of `Move`.
    pub fn time_physics(world: &mut World, step: fn(&mut World)) {
        const SET: PetSystems = PetSystems::Move;
        let began = world.contains_resource::<Self>().then(Instant::now);
        step(world);
        if let Some(began) = began {
            world.resource_mut::<Self>().sets[SET as usize] += began.elapsed();
            Self::note(world, |_| WakeCause::Deadline(format!("{SET:?}")));
        }
    }

    /// Each turn of the runner ends by composing what is to be drawn.
    pub fn end_turn<T>(world: &mut World, compose: impl FnOnce(&mut World) -> T) -> T {
        let began = world.contains_resource::<Self>().then(Instant::now);
        let composed = compose(world);
        if let Some(began) = began {
            let profile = world.resource_mut::<Self>().into_inner();
            profile.composing = (profile.composing.0 + 1, profile.composing.1 + began.elapsed());
            let Some(cause) = profile.cause.take() else { return composed };
            *profile.wakes.entry(cause.clone()).or_default() += 1;
            if cause != WakeCause::Inspector {
                profile.last_wake = Some(cause);
            }
        }
        composed
    }

    pub(super) fn view(&self) -> ProfileView {
        let micros = |it: Duration| it.as_secs_f32() * 1e6;
        let sets = PetSystems::IN_ORDER.iter().zip(self.sets);
        let mut wakes =
            Vec::from_iter(self.wakes.iter().map(|(it, count)| (it.to_string(), *count)));
        wakes.sort_by_key(|(_, count)| Reverse(*count));
        ProfileView {
            seconds: self.began.elapsed().as_secs_f32(),
            updates: self.updates,
            sets: sets.map(|(set, time)| (format!("{set:?}"), micros(time))).collect(),
            composing: (self.composing.0, micros(self.composing.1)),
            wakes,
            last_wake: self.last_wake.as_ref().map(WakeCause::to_string),
        }
    }
}

pub fn note_command(world: &mut World, command: &Command) {
    Profile::note(world, |_| match command {
        Command::Inspect { .. } | Command::Components { .. } => WakeCause::Inspector,
        _ => WakeCause::Command(
            serde_json::json!(command)["command"].as_str().unwrap_or_default().to_owned(),
        ),
    });
}

pub fn set_profiling(world: &mut World, is_on: bool) -> Result<Reply> {
    if is_on == world.contains_resource::<Profile>() {
        return Ok(Reply::done());
    }
    world.schedule_scope(Update, |world, schedule| {
        if !is_on {
            world.remove_resource::<Profile>();
            let policy = ScheduleCleanupPolicy::RemoveSystemsOnlyAllowBreakages;
            let removed = schedule.remove_systems_in_set(ProfileSystems, world, policy);
            return removed
                .map(|_| Reply::done())
                .map_err(|error| failure!(t!("wake-profile-failed", error)));
        }
        let sets = PetSystems::IN_ORDER;
        schedule.add_systems(begin_update.before(sets[0]).in_set(ProfileSystems));
        for (at, set) in sets.into_iter().enumerate() {
            let lap =
                move |profile: ResMut<Profile>, clock: Res<Clock>| end_lap(at, profile, clock);
            let lap = lap.after(set).in_set(ProfileSystems);
            schedule.add_systems(match sets.get(at + 1) {
                Some(next) => lap.before(*next),
                None => lap,
            });
        }
        world.insert_resource(Profile {
            began: Instant::now(),
            lap_began: Instant::now(),
            updates: 0,
            sets: default(),
            composing: default(),
            alarm: None,
            cause: None,
            wakes: default(),
            last_wake: None,
        });
        Ok(Reply::done())
    })
}

fn begin_update(mut profile: ResMut<Profile>) {
    (profile.updates, profile.alarm, profile.lap_began) =
        (profile.updates + 1, None, Instant::now());
}

fn end_lap(set: usize, mut profile: ResMut<Profile>, clock: Res<Clock>) {
    let lap = profile.lap_began.elapsed();
    profile.sets[set] += lap;
    if clock.alarm() != profile.alarm.map(|it| it.0) {
        profile.alarm = clock.alarm().map(|it| (it, set));
    }
    profile.lap_began = Instant::now();
}
