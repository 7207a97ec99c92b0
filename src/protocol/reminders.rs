//! The stable view of the reminders. Fields may be added, and never removed.

use std::path::PathBuf;

use bevy::prelude::*;
use jiff::civil::DateTime;
use serde::{Deserialize, Serialize};

use crate::{
    base::{language::t, text},
    pet::PetId,
};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct ReminderView {
    pub id: u32,
    pub text: String,
    /// Such as "every weekday at 09:00".
    pub schedule: String,
    /// The same, in the user's language.
    #[serde(default)]
    pub shown_schedule: String,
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
            0 => t!("due-held-back"),
            seconds @ ..=43_200 => t!("due-in", length = text::duration(seconds as f64)),
            _ => {
                let Ok(due) = self.due.parse::<DateTime>() else { return self.due.clone() };
                let [year, month, day, time] =
                    ["%Y", "%m", "%d", "%H:%M"].map(|it| due.strftime(it).to_string());
                t!("due-on", year, month, day, time)
            }
        }
    }
}
