//! `perch remind`.

use std::path;

use serde_json::json;

use super::{
    arguments::Reminding,
    output::{print, print_table},
    remote::report,
};
use crate::{
    base::{
        error::{FileContext, Result},
        text,
    },
    control::Client,
    protocol::{Command, NewReminder, ReminderView},
    settings::Home,
};

pub fn remind(home: &Home, arguments: Reminding) -> Result {
    let Reminding { text, after, at, every, pose, sound, silent, pet, json, .. } = arguments;
    let Reminding { cancel, dismiss, snooze, .. } = arguments;
    let command = match cancel {
        _ if dismiss || snooze.is_some() => Command::DismissReminders { snooze },
        Some(id) => Command::CancelReminder { id },
        None if text.is_empty() => Command::Reminders,
        None => {
            let sound =
                sound.map(|file| path::absolute(&file).cannot("find", &file)).transpose()?;
            Command::Remind(Box::new(NewReminder {
                text: text.join(" "),
                after,
                at,
                every,
                pose,
                sound,
                silent,
                pet,
            }))
        }
    };
    let reply = Client::connect(home)?.ask(&command)?;
    match &reply.reminders {
        Some(all) if json => print(json!({"reminders": all})),
        Some(all) if command == Command::Reminders => list(all),
        _ => report(reply),
    }
}

fn list(all: &[ReminderView]) -> Result {
    if all.is_empty() {
        return print("There are no reminders. Set one with: perch remind Tea is ready --in 4m");
    }
    let row = |it: &ReminderView| {
        [it.id.to_string(), it.next(), it.schedule.clone(), text::shorten(&it.text, 60)]
    };
    let heading = ["ID", "NEXT", "SCHEDULE", "SAYS"].map(str::to_owned);
    print_table(&std::iter::once(heading).chain(all.iter().map(row)).collect::<Vec<_>>())
}
