//! Reminders: taking up a pack's, and having a pet tell each one when it is due.

use std::{sync::Arc, time::Duration};

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    Bubble, Clock, DoNotDisturb, Happening, HappeningKind, Hushed, Ordered, Pet, Priority, SaveNow,
    Sound, Species, Utterance, Voice, WallClock,
};
use crate::{
    pack::routine::{Alert, Plan, When, local_time},
    platform::{chime, read_wav},
    store::{Agenda, Ledger, Part, Reminder},
};

const SHOWS_FOR: Duration = Duration::from_secs(20);
/// Any more that are due wait for the next bubble.
const MOST_IN_A_BUBBLE: usize = 4;
/// One that is told later than this says when it was due.
const LATE_SECONDS: f64 = 90.0;
const WEEK_SECONDS: f64 = 7.0 * 86_400.0;

/// The two clocks that reminders go by.
#[derive(SystemParam)]
pub struct Timepiece<'w> {
    ledger: Res<'w, Ledger>,
    wall_clock: Res<'w, WallClock>,
    clock: Res<'w, Clock>,
}

impl Timepiece<'_> {
    /// The present, in seconds on the clock that `when` goes by.
    pub fn now_for(&self, when: When) -> f64 {
        if when.is_by_the_clock() { self.local_seconds() } else { self.ledger.calendar.seconds }
    }

    pub fn local_seconds(&self) -> f64 {
        self.wall_clock.measure(&self.clock).local_seconds
    }

    /// It is negative once the reminder is due.
    pub fn seconds_until(&self, reminder: &Reminder) -> f64 {
        reminder.due - self.now_for(reminder.plan.when)
    }

    /// When a new plan is first due, unless its date has passed.
    pub fn first_due(&self, plan: &Plan) -> Option<f64> {
        let now = self.now_for(plan.when);
        Some(plan.when.next_after(now)).filter(|due| *due > now)
    }
}

/// A pack's reminder is taken up once, and again only if its author changes it.
pub(super) fn adopt_from_packs(
    packs: Query<&Species, Changed<Species>>,
    mut agenda: ResMut<Agenda>,
    timepiece: Timepiece,
    mut saves: MessageWriter<SaveNow>,
) {
    for pack in &packs {
        let offered =
            pack.routine.reminders.iter().map(|it| (it.id.clone(), it.plan.clone())).collect();
        let known = agenda.adopted.get(&pack.id).cloned().unwrap_or_default();
        if known == offered {
            continue;
        }
        let is_as_it_was = |id: &String| known.get(id) == offered.get(id);
        agenda.reminders.retain(|it| {
            it.origin.as_ref().is_none_or(|(from, id)| *from != pack.id || is_as_it_was(id))
        });
        for (id, plan) in offered.iter().filter(|(id, _)| !is_as_it_was(id)) {
            if let Some(due) = timepiece.first_due(plan) {
                agenda.add(plan.clone(), due, None, Some((pack.id.clone(), id.clone())));
            }
        }
        agenda.adopted.insert(pack.id.clone(), offered);
        saves.write(SaveNow);
    }
}

pub(super) fn remind(
    mut commands: Commands,
    mut pets: Query<
        (Entity, &Pet, &Species, &mut Voice, Option<&Bubble>),
        (Without<Hushed>, Without<Part>),
    >,
    (mut agenda, quiet, timepiece): (ResMut<Agenda>, Res<DoNotDisturb>, Timepiece),
    mut orders: MessageWriter<Ordered>,
) {
    let mut due = Vec::new();
    for reminder in &mut agenda.reminders {
        let mut left = timepiece.seconds_until(reminder);
        if left > WEEK_SECONDS + 7200.0 && matches!(reminder.plan.when, When::Weekly { .. }) {
            // The date has been set back.
            reminder.due = reminder.plan.when.next_after(timepiece.local_seconds());
            left = timepiece.seconds_until(reminder);
        }
        match Duration::try_from_secs_f64(left) {
            Ok(wait) if left > 0.0 => _ = timepiece.clock.after(wait.min(WallClock::LONGEST_WAIT)),
            _ if left <= 0.0 && !**quiet => due.push((reminder.clone(), -left)),
            _ => {}
        }
    }
    due.sort_by(|a, b| b.1.total_cmp(&a.1));

    let mut told: Vec<(Entity, Vec<String>)> = Vec::new();
    for (reminder, seconds_late) in due {
        let may_tell = |species: &Species| {
            reminder.origin.as_ref().is_none_or(|(pack, _)| *pack == species.id)
        };
        let tellers = pets.iter().filter(|(_, _, species, ..)| may_tell(species));
        let teller =
            tellers.min_by_key(|(_, pet, ..)| (Some(&pet.id) != reminder.pet.as_ref(), pet.number));
        let Some((entity, pet, species, _, bubble)) = teller else { continue };
        let is_first = told.iter().all(|(other, _)| *other != entity);
        if is_first {
            let showing = bubble.filter(|bubble| bubble.priority == Priority::Reminder);
            told.push((
                entity,
                showing.iter().flat_map(|it| it.text.lines().map(str::to_owned)).collect(),
            ));
        }
        let Some((_, lines)) = told.iter_mut().find(|(other, _)| *other == entity) else {
            continue;
        };
        let line = wording(&reminder.plan, seconds_late, timepiece.local_seconds());
        if !lines.contains(&line) {
            if lines.len() >= MOST_IN_A_BUBBLE {
                told.retain(|(other, _)| !is_first || *other != entity);
                continue;
            }
            lines.push(line);
        }

        if is_first {
            let state = reminder.plan.pose.as_ref().and_then(|pose| species.pose(pose));
            let has_own_sound = state.as_ref().is_some_and(|state| state.sound.is_some());
            if let Some(wav) = sound_of(&reminder, species, has_own_sound) {
                commands.write_message(Sound::new(wav));
            }
            let is_announced =
                reminder.plan.alert == Alert::Chime && sound_of(&reminder, species, true).is_none();
            orders.write_batch(
                state.map(|state| Ordered {
                    is_silent: !is_announced,
                    ..Ordered::new(entity, state)
                }),
            );
        }
        commands.write_message(Happening::new(pet, HappeningKind::Reminded, &reminder.plan.text));
        commands.write_message(SaveNow);
        agenda.settle(reminder.id, timepiece.now_for(reminder.plan.when));
    }
    for (entity, lines) in told {
        let Ok((.., mut voice, _)) = pets.get_mut(entity) else { continue };
        voice.offer(Utterance {
            lasting: Some(SHOWS_FOR),
            ..Utterance::verbatim(lines.join("\n"), Priority::Reminder)
        });
    }
}

fn wording(plan: &Plan, seconds_late: f64, local_seconds: f64) -> String {
    let (was_due, now) = (local_time(local_seconds - seconds_late), local_time(local_seconds));
    let form = if was_due.date() == now.date() { "at %H:%M" } else { "on %-d %b at %H:%M" };
    if seconds_late > LATE_SECONDS {
        format!("{} (was due {})", plan.text, was_due.strftime(form))
    } else {
        plan.text.clone()
    }
}

/// The reminder's own sound. Without one it is the chime, unless its pose has a sound.
fn sound_of(reminder: &Reminder, species: &Species, pose_has_sound: bool) -> Option<Arc<[u8]>> {
    let in_pack = |(_, id): &(_, String)| {
        species.routine.reminders.iter().find(|it| it.id == *id)?.sound.clone()
    };
    match &reminder.plan.alert {
        Alert::Silent => None,
        Alert::File(path) => {
            Some(read_wav(path).inspect_err(|error| warn!("{error}")).unwrap_or_else(|_| chime()))
        }
        Alert::Chime => {
            reminder.origin.as_ref().and_then(in_pack).or_else(|| (!pose_has_sound).then(chime))
        }
    }
}
