//! A full pet's reminders, Do Not Disturb and hotkeys.
//!
//! The format's names for these are unpublished, so these are Perch's own, and whatever else stands
//! under them is only warned of.

use super::{
    assets::Assets,
    fields::{at_most, is_enabled, suggested_hotkey},
};
use crate::{
    base::{error::Error, language::t, text},
    pack::{
        Pack,
        routine::{Alert, PackReminder, Plan, QuietHours, Routine, When},
    },
    syntax::json::Field,
};

const MAX_REMINDERS: usize = 50;

/// `config` gives the pet's field of each name.
pub fn read<'a>(config: &dyn Fn(&str) -> Field<'a>, pack: &Pack, assets: &Assets) -> Routine {
    let mut reminders: Vec<PackReminder> = Vec::new();
    for field in at_most(&config("reminders"), MAX_REMINDERS) {
        let Some(reminder) = reminder(&field, pack, assets) else { continue };
        if reminders.iter().any(|earlier| earlier.id == reminder.id) {
            field.warn(t!("read-same-reminder"));
        } else {
            reminders.push(reminder);
        }
    }
    let (quiet, hours) = (config("do_not_disturb"), config("quiet_hours"));
    let ignore = |why: Error| hours.warn(t!("read-ignored", why));
    Routine {
        reminders,
        do_not_disturb: quiet.flag().unwrap_or(false),
        quiet_hours: hours
            .text()
            .and_then(|typed| QuietHours::parse(&typed).map_err(ignore).ok()?),
        hide_hotkey: suggested_hotkey(&config("hide_hotkey")),
    }
}

fn reminder(field: &Field, pack: &Pack, assets: &Assets) -> Option<PackReminder> {
    field.members().filter(|_| is_enabled(field))?;
    let text = field.get("text").required(&t!("read-add-reminder-text")).label(280)?;
    let [after, at, every] = ["in", "at", "every"].map(|key| field.get(key).label(80));
    let when = When::parse(after.as_deref(), at.as_deref(), every.as_deref());
    let when = when.map_err(|why| field.warn(t!("read-left-out", why))).ok()?;
    let pose = field.get("pose").label(80);
    if let Some(pose) = pose.as_ref().filter(|pose| pack.pose(pose).is_none()) {
        let remedy = text::suggest(pose, pack.states.iter().map(|state| state.name.as_str()));
        field.get("pose").warn(t!("read-no-pose", pose, remedy));
    }
    let alert = if field.get("silent").flag() == Some(true) { Alert::Silent } else { Alert::Chime };
    Some(PackReminder {
        id: field.get("id").label(80).unwrap_or_else(|| text.clone()),
        sound: assets.sound(&field.get("sound_path")),
        plan: Plan { text, when, pose, alert },
    })
}
