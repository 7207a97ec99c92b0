//! The reminders that are set or unread. They are saved.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    base::reflection::register_types,
    pack::{
        PackId,
        routine::{Alert, Plan, When},
    },
    pet::PetId,
};

register_types!(Reminders);

#[derive(Resource, Reflect, Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Reminders {
    pub reminders: Vec<Reminder>,
    /// Those that have come due, and that the user has yet to dismiss.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub unread: Vec<Reminder>,
    last_id: u32,
    /// Each pack's reminders as they were last taken up, so that one that is done or cancelled stays so.
    pub adopted: BTreeMap<PackId, BTreeMap<String, Plan>>,
}

#[derive(Reflect, Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Reminder {
    /// It is never used again.
    pub id: u32,
    pub plan: Plan,
    /// In local seconds since 1970 if it goes by the clock, and else in the seconds of the care calendar.
    pub due: f64,
    /// Another pet tells it if this one cannot.
    pub pet: Option<PetId>,
    /// The pack that brought it, and its id there. Only a pet of that pack tells it.
    pub origin: Option<(PackId, String)>,
    /// It is a focus timer: it ends its pet's focus mode, and a break of so many minutes follows.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub break_minutes: Option<u32>,
}

impl Reminders {
    pub fn add(
        &mut self,
        plan: Plan,
        due: f64,
        pet: Option<PetId>,
        origin: Option<(PackId, String)>,
    ) -> u32 {
        self.last_id = self.last_id.saturating_add(1);
        self.reminders.push(Reminder {
            id: self.last_id,
            plan,
            due,
            pet,
            origin,
            break_minutes: None,
        });
        self.last_id
    }

    /// Sets a reminder for `seconds` after `now`, which is by the care calendar.
    pub fn add_timer(
        &mut self,
        text: String,
        (now, seconds): (f64, u32),
        pet: Option<PetId>,
    ) -> &mut Reminder {
        let plan = Plan { text, when: When::After { seconds }, pose: None, alert: Alert::Chime };
        self.add(plan, now + f64::from(seconds), pet, None);
        self.reminders.last_mut().expect("one has just been added")
    }

    pub fn focus_timer(&self, pet: &PetId) -> Option<&Reminder> {
        self.reminders.iter().find(|it| it.break_minutes.is_some() && it.pet.as_ref() == Some(pet))
    }

    /// Unread ones too.
    pub fn retain(&mut self, keep: impl Fn(&Reminder) -> bool) {
        self.reminders.retain(&keep);
        self.unread.retain(keep);
    }

    /// It has been told, and is unread. If it repeats, it is next due after `now`, however many times were missed.
    pub fn settle(&mut self, id: u32, now: f64) {
        self.unread.retain(|it| it.id != id);
        self.unread.extend(self.reminders.iter().find(|it| it.id == id).cloned());
        self.reminders.retain(|it| it.id != id || it.plan.when.repeats());
        for reminder in self.reminders.iter_mut().filter(|it| it.id == id) {
            let last_beat = match reminder.plan.when {
                When::Every { seconds } => now - (now - reminder.due) % f64::from(seconds.max(1)),
                _ => now,
            };
            reminder.due = reminder.plan.when.next_after(last_beat);
        }
    }
}
