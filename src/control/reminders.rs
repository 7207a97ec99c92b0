//! Lists the reminders for a reply.

use bevy::prelude::*;

use crate::{
    pack::routine::{Alert, local_time},
    pet::CurrentPack,
    protocol::ReminderView,
    reminders::{Reminder, Reminders, Timepiece},
};

/// The soonest first. A pack's reminders count only while one of its pets is out.
pub(super) fn reminders(
    reminder_list: Res<Reminders>,
    timepiece: Timepiece,
    packs: Query<&CurrentPack>,
) -> Vec<ReminderView> {
    let counts = |it: &&Reminder| {
        it.origin.as_ref().is_none_or(|(id, _)| packs.iter().any(|pack| pack.id == *id))
    };
    let view_of = |reminder: &Reminder| {
        let (plan, left) = (&reminder.plan, timepiece.seconds_until(reminder));
        ReminderView {
            id: reminder.id,
            text: plan.text.clone(),
            schedule: crate::base::language::in_english(|| plan.when.to_string()),
            shown_schedule: plan.when.to_string(),
            repeats: plan.when.repeats(),
            due: local_time(timepiece.local_seconds() + left).to_string(),
            seconds_left: left.ceil() as u64,
            pet: reminder.pet.clone(),
            pose: plan.pose.clone(),
            sound: if let Alert::File(path) = &plan.alert { Some(path.clone()) } else { None },
            silent: plan.alert == Alert::Silent,
            pack: reminder.origin.as_ref().map(|(pack, _)| pack.to_string()),
        }
    };
    let mut all: Vec<ReminderView> =
        reminder_list.reminders.iter().filter(counts).map(view_of).collect();
    all.sort_by_key(|it| (it.seconds_left, it.id));
    all
}
