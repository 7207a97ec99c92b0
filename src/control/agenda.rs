//! The stable view of the reminders. Fields may be added, and never removed.

use std::path::PathBuf;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    pack::routine::{Alert, local_time},
    pet::{Species, Timepiece},
    store::{Agenda, PetId, Reminder},
    text,
};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct ReminderView {
    pub id: u32,
    pub text: String,
    /// Such as "every weekday at 09:00".
    pub schedule: String,
    pub repeats: bool,
    /// The local date and time, such as `2027-01-31T09:00:00`.
    pub due: String,
    /// It is 0 while the reminder is held back.
    pub seconds_left: u64,
    pub pet: Option<PetId>,
    pub pose: Option<String>,
    pub sound: Option<PathBuf>,
    pub silent: bool,
    /// The pack that brought it.
    pub pack: Option<String>,
}

impl ReminderView {
    /// "in 5 min", or the date and time if that is further off than half a day.
    pub fn next(&self) -> String {
        match self.seconds_left {
            0 => "held back".to_owned(),
            seconds @ ..=43_200 => format!("in {}", text::duration(seconds as f64)),
            _ => {
                self.due.rsplit_once(':').map_or(&*self.due, |(minute, _)| minute).replace('T', " ")
            }
        }
    }
}

/// The soonest first. A pack's reminders count only while one of its pets is out.
pub(super) fn reminders(
    agenda: Res<Agenda>,
    timepiece: Timepiece,
    packs: Query<&Species>,
) -> Vec<ReminderView> {
    let counts = |it: &&Reminder| {
        it.origin.as_ref().is_none_or(|(id, _)| packs.iter().any(|pack| pack.id == *id))
    };
    let view_of = |reminder: &Reminder| {
        let (plan, left) = (&reminder.plan, timepiece.seconds_until(reminder));
        ReminderView {
            id: reminder.id,
            text: plan.text.clone(),
            schedule: plan.when.to_string(),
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
    let mut all: Vec<ReminderView> = agenda.reminders.iter().filter(counts).map(view_of).collect();
    all.sort_by_key(|it| (it.seconds_left, it.id));
    all
}
