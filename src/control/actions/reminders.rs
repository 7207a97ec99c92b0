//! Commands that set, list and cancel reminders.

use bevy::prelude::*;

use super::{
    lookup::{PetLookup, gone},
    poses,
};
use crate::{
    base::{
        error::{Result, failure},
        language::{phrase, t},
        text,
        wav::read_wav,
    },
    care::CareRecords,
    pack::{
        Cue,
        routine::{Alert, Plan, When},
    },
    pet::{Cued, DoNotDisturb, Household, PoseChoices, Preferences},
    protocol::{NewReminder, ReminderView, Reply},
    reminders::{Reminder, Reminders, Timepiece},
    settings::parse_number,
};

const MAX_REMINDERS: usize = 200;
const MAX_TEXT_CHARS: usize = 280;

pub struct NewlySet {
    id: u32,
    note: Option<String>,
}

impl NewlySet {
    pub fn reply(self, mut all: Vec<ReminderView>) -> Reply {
        all.retain(|it| it.id == self.id);
        let outcome =
            all.first().map(|it| t!("command-reminder-set", id = it.id, when = it.next()));
        Reply { outcome, note: self.note, reminders: Some(all), ..Reply::done() }
    }
}

pub fn set(
    In(wish): In<NewReminder>,
    (pets, choices): (PetLookup, Query<&PoseChoices>),
    (mut reminder_list, timepiece): (ResMut<Reminders>, Timepiece),
    (household, do_not_disturb): (Res<Household>, Res<DoNotDisturb>),
) -> Result<NewlySet> {
    let text = text::one_line(&wish.text, MAX_TEXT_CHARS);
    if text.is_empty() {
        return Err(failure!(Invalid, t!("command-reminder-no-text")));
    }
    let when = When::parse(wish.after.as_deref(), wish.at.as_deref(), wish.every.as_deref())?;
    let alert = match wish.sound {
        _ if wish.silent => Alert::Silent,
        Some(path) if path.is_relative() => {
            return Err(failure!(Invalid, t!("command-relative-path", path = path.display())));
        }
        Some(path) => read_wav(&path).map(|_| Alert::File(path))?,
        None => Alert::Chime,
    };
    let is_for_one_pet = wish.pet.is_some() || wish.pose.is_some();
    let teller = is_for_one_pet.then(|| pets.living(wish.pet)).transpose()?;
    let usable = |(pet, name): (Entity, String)| {
        poses::usable(pets.get(pet)?.1, choices.get(pet).map_err(gone)?, &name)
    };
    let pose = teller.zip(wish.pose).map(usable).transpose()?;
    let pet = teller.and_then(|it| pets.get(it).ok()).map(|(pet, _)| pet.id.clone());
    if reminder_list.reminders.len() >= MAX_REMINDERS {
        return Err(failure!(Limit, t!("command-too-many-reminders", count = MAX_REMINDERS)));
    }

    let plan = Plan { text, when, pose: pose.map(|state| state.name.clone()), alert };
    let due = timepiece.first_due(&plan);
    let due = due.ok_or_else(|| failure!(Invalid, t!("command-time-passed")))?;
    let hindrances = [
        (pets.living(None).is_err(), phrase!("command-reminders-wait-no-pet")),
        (household.is_hidden, phrase!("command-reminders-wait-hidden")),
        (**do_not_disturb, phrase!("command-reminders-wait-quiet")),
    ];
    let note = hindrances.iter().find(|it| it.0).map(|(_, note)| note.to_string());
    Ok(NewlySet { id: reminder_list.add(plan, due, pet, None), note })
}

pub fn cancel(In(id): In<u32>, mut reminder_list: ResMut<Reminders>) -> Result<Reply> {
    let reminder =
        reminder_list.reminders.iter().chain(&reminder_list.unread).find(|it| it.id == id);
    let reminder =
        reminder.ok_or_else(|| failure!(NotFound, t!("command-no-such-reminder", id)))?;
    let outcome = Some(t!(
        "command-reminder-cancelled",
        text = crate::reminders::shown_text(&reminder.plan.text)
    ));
    reminder_list.retain(|it| it.id != id);
    Ok(Reply { outcome, ..Reply::done() })
}

pub fn dismiss(
    In(snooze): In<Option<String>>,
    (mut reminder_list, timepiece): (ResMut<Reminders>, Timepiece),
) -> Result<Reply> {
    let when = snooze.map(|length| When::parse(Some(&length), None, None)).transpose()?;
    if reminder_list.unread.is_empty() {
        return Err(failure!(NotFound, t!("command-no-reminder-showing")));
    }
    for Reminder { plan, pet, .. } in std::mem::take(&mut reminder_list.unread) {
        let Some(when) = when else { continue };
        let due = when.next_after(timepiece.now_for(when));
        reminder_list.add(Plan { when, ..plan }, due, pet, None);
    }
    Ok(Reply::done())
}

pub fn time_focus(
    In((minutes, name)): In<(String, Option<String>)>,
    (pets, mut preferences): (PetLookup, Query<&mut Preferences>),
    (mut reminder_list, records): (ResMut<Reminders>, Res<CareRecords>),
    mut cues: MessageWriter<Cued>,
) -> Result<Reply> {
    let (minutes, pet) = (parse_number("focus_timer", &minutes, &(0..=480))?, pets.living(name)?);
    reminder_list.time_focus(pets.get(pet)?.0, minutes, records.calendar.seconds);
    if minutes > 0 {
        preferences.get_mut(pet).map_err(gone)?.is_focused = true;
        cues.write(Cued::new(pet, Cue::Focus));
    }
    Ok(Reply::done())
}
