//! Reminders: taking up a pack's, and having a pet tell each one when it is due.

use std::{sync::Arc, time::Duration};

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Reminder, Reminders, shown_text};
use crate::{
    base::{
        language::{from_pack, t},
        wav::{chime, read_wav},
    },
    care::CareRecords,
    pack::routine::{Alert, Plan, When, local_time},
    pet::{DoNotDisturb, Ordered, Priority, Sound, Utterance, WallClock, prelude::*},
};

const UNTIL_DISMISSED: Duration = Duration::from_secs(10 * 365 * 86_400);
/// Any more that are due wait for the next bubble.
const MOST_IN_A_BUBBLE: usize = 4;
/// One that is told later than this says when it was due.
const LATE_SECONDS: f64 = 90.0;
const WEEK_SECONDS: f64 = 7.0 * 86_400.0;

/// The two clocks that reminders go by.
#[derive(SystemParam)]
pub struct Timepiece<'w> {
    records: Res<'w, CareRecords>,
    wall_clock: Res<'w, WallClock>,
    clock: Res<'w, Clock>,
}

impl Timepiece<'_> {
    /// The present, in seconds on the clock that `when` goes by.
    pub fn now_for(&self, when: When) -> f64 {
        if when.is_by_the_clock() { self.local_seconds() } else { self.records.calendar.seconds }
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
    packs: Query<&CurrentPack, Changed<CurrentPack>>,
    mut reminder_list: ResMut<Reminders>,
    timepiece: Timepiece,
    mut saves: MessageWriter<SaveNow>,
) {
    for pack in &packs {
        let offered =
            pack.routine.reminders.iter().map(|it| (it.id.clone(), it.plan.clone())).collect();
        let known = reminder_list.adopted.get(&pack.id).cloned().unwrap_or_default();
        if known == offered {
            continue;
        }
        let is_as_it_was = |id: &String| known.get(id) == offered.get(id);
        reminder_list.retain(|it| {
            it.origin.as_ref().is_none_or(|(from, id)| *from != pack.id || is_as_it_was(id))
        });
        for (id, plan) in offered.iter().filter(|(id, _)| !is_as_it_was(id)) {
            if let Some(due) = timepiece.first_due(plan) {
                reminder_list.add(plan.clone(), due, None, Some((pack.id.clone(), id.clone())));
            }
        }
        reminder_list.adopted.insert(pack.id.clone(), offered);
        saves.write(SaveNow);
    }
}

pub(super) fn remind(
    mut commands: Commands,
    mut pets: Query<
        (Entity, &Identity, &CurrentPack, &mut Voice, Option<&Bubble>),
        (Without<OutOfSight>, With<Pet>),
    >,
    (mut reminder_list, quiet, timepiece): (ResMut<Reminders>, Res<DoNotDisturb>, Timepiece),
    mut orders: MessageWriter<Ordered>,
) {
    let mut due = Vec::new();
    for reminder in &mut reminder_list.reminders {
        let mut left = timepiece.seconds_until(reminder);
        if left > WEEK_SECONDS + 7200.0 && matches!(reminder.plan.when, When::Weekly { .. }) {
            // The date has been set back.
            reminder.due = reminder.plan.when.next_after(timepiece.local_seconds());
            left = timepiece.seconds_until(reminder);
        }
        match Duration::try_from_secs_f64(left) {
            Ok(wait) if left > 0.0 => _ = timepiece.clock.after(wait.min(WallClock::LONGEST_WAIT)),
            _ if left <= 0.0 && !**quiet => due.push((reminder.clone(), -left, true)),
            _ => {}
        }
    }
    // Its bubble was taken away, as by the screen saver, or Perch ended.
    for reminder in reminder_list.unread.iter().filter(|_| !**quiet) {
        let is_showing =
            pets.iter().flat_map(|it| it.4).any(|it| it.reminders.contains(&reminder.id));
        // An ordered line has borrowed its place, and gives that back.
        let is_lent = pets.iter().flat_map(|it| it.4).any(|it| it.priority == Priority::Ordered);
        if !is_showing && !is_lent && due.iter().all(|(it, ..)| it.id != reminder.id) {
            due.push((reminder.clone(), -timepiece.seconds_until(reminder), false));
        }
    }
    due.sort_by(|a, b| b.1.total_cmp(&a.1));

    let mut told: Vec<(Entity, Vec<String>, Vec<u32>)> = Vec::new();
    for (reminder, seconds_late, is_new) in due {
        let may_tell = |current_pack: &CurrentPack| {
            reminder.origin.as_ref().is_none_or(|(pack, _)| *pack == current_pack.id)
        };
        let tellers = pets.iter().filter(|(_, _, current_pack, ..)| may_tell(current_pack));
        let teller =
            tellers.min_by_key(|(_, pet, ..)| (Some(&pet.id) != reminder.pet.as_ref(), pet.number));
        let Some((entity, pet, current_pack, _, bubble)) = teller else { continue };
        let is_first = told.iter().all(|(other, ..)| *other != entity);
        if is_first {
            let showing = bubble.filter(|bubble| bubble.priority == Priority::Reminder);
            told.push((
                entity,
                showing.iter().flat_map(|it| it.text.lines().map(str::to_owned)).collect(),
                showing.map(|it| it.reminders.clone()).unwrap_or_default(),
            ));
        }
        let Some((_, lines, ids)) = told.iter_mut().find(|(other, ..)| *other == entity) else {
            continue;
        };
        let line = wording(&reminder, seconds_late, timepiece.local_seconds());
        if !lines.contains(&line) {
            if lines.len() >= MOST_IN_A_BUBBLE {
                told.retain(|(other, ..)| !is_first || *other != entity);
                continue;
            }
            lines.push(line);
        }
        ids.extend((!ids.contains(&reminder.id)).then_some(reminder.id));
        if !is_new {
            continue;
        }

        if is_first {
            let state = reminder.plan.pose.as_ref().and_then(|pose| current_pack.pose(pose));
            let has_own_sound = state.as_ref().is_some_and(|state| state.sound.is_some());
            if let Some(wav) = sound_of(&reminder, current_pack, has_own_sound) {
                commands.write_message(Sound::new(wav));
            }
            let is_announced = reminder.plan.alert == Alert::Chime
                && sound_of(&reminder, current_pack, true).is_none();
            let order = state.map(|state| Ordered::new(entity, state));
            orders.write_batch(order.map(|it| Ordered { is_silent: !is_announced, ..it }));
        }
        commands.write_message(PetEvent::new(&pet.id, PetEventKind::Reminded, &reminder.plan.text));
        commands.write_message(SaveNow);
        reminder_list.settle(reminder.id, timepiece.now_for(reminder.plan.when));
    }
    for (entity, lines, reminders) in told {
        let Ok((.., mut voice, _)) = pets.get_mut(entity) else { continue };
        let words = Utterance::verbatim(lines.join("\n"), Priority::Reminder);
        voice.offer(Utterance { lasting: Some(UNTIL_DISMISSED), reminders, ..words });
    }
}

fn wording(reminder: &Reminder, seconds_late: f64, local_seconds: f64) -> String {
    let (was_due, now) = (local_time(local_seconds - seconds_late), local_time(local_seconds));
    let stored = &reminder.plan.text;
    let text = if reminder.origin.is_some() { from_pack(stored) } else { shown_text(stored) };
    let time = was_due.strftime("%H:%M");
    if seconds_late <= LATE_SECONDS {
        text
    } else if was_due.date() == now.date() {
        t!("late-today", text, time)
    } else {
        let month = t!("late-month", month = was_due.strftime("%b"));
        t!("late-since", text, day = was_due.day(), month, time)
    }
}

/// The reminder's own sound. Without one it is the chime, unless its pose has a sound.
pub(super) fn sound_of(
    reminder: &Reminder,
    current_pack: &CurrentPack,
    pose_has_sound: bool,
) -> Option<Arc<[u8]>> {
    let in_pack = |(_, id): &(_, String)| {
        current_pack.routine.reminders.iter().find(|it| it.id == *id)?.sound.clone()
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
