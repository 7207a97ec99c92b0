//! Commands that set, list and cancel reminders.

use bevy::prelude::*;

use super::{lookup, poses};
use crate::{
    control::{NewReminder, ReminderView, Reply, agenda::reminders},
    error::{Error, Result, failure},
    pack::routine::{Alert, Plan, When},
    pet::{DoNotDisturb, Household, Pet, Timepiece},
    platform::read_wav,
    store::Agenda,
    text,
};

const MAX_REMINDERS: usize = 200;
const MAX_TEXT_CHARS: usize = 280;

pub fn read(world: &mut World) -> Result<Vec<ReminderView>> {
    super::settle(world)?;
    world
        .run_system_cached(reminders)
        .map_err(|error| failure!("cannot read the reminders: {error}"))
}

pub fn set(world: &mut World, wish: NewReminder) -> Result<Reply> {
    let text = text::one_line(&wish.text, MAX_TEXT_CHARS);
    if text.is_empty() {
        return Err(failure!("there is nothing to remind you of; give some text"));
    }
    let when = When::parse(wish.after.as_deref(), wish.at.as_deref(), wish.every.as_deref())
        .map_err(Error)?;
    let alert = match wish.sound {
        _ if wish.silent => Alert::Silent,
        Some(path) if path.is_relative() => {
            return Err(failure!("{} is a relative path; start it with /", path.display()));
        }
        Some(path) => read_wav(&path).map(|_| Alert::File(path))?,
        None => Alert::Chime,
    };
    let is_for_one_pet = wish.pet.is_some() || wish.pose.is_some();
    let teller = is_for_one_pet.then(|| lookup::living(world, wish.pet)).transpose()?;
    let pose =
        teller.zip(wish.pose).map(|(pet, name)| poses::usable(world, pet, &name)).transpose()?;
    let pet = teller.and_then(|entity| world.get::<Pet>(entity)).map(|pet| pet.id.clone());
    if world.resource::<Agenda>().reminders.len() >= MAX_REMINDERS {
        return Err(failure!(
            "there are {MAX_REMINDERS} reminders, which is the limit; cancel one first"
        ));
    }

    super::settle(world)?;
    let plan = Plan { text, when, pose: pose.map(|state| state.name.clone()), alert };
    let first_due = |plan: InRef<Plan>, timepiece: Timepiece| timepiece.first_due(&plan);
    let due = world.run_system_cached_with(first_due, &plan).ok().flatten();
    let due = due.ok_or_else(|| failure!("that time has passed; give a later one"))?;
    let id = world.resource_mut::<Agenda>().add(plan, due, pet, None);

    let set: Vec<ReminderView> = read(world)?.into_iter().filter(|it| it.id == id).collect();
    let outcome = set.first().map(|it| format!("Reminder {id} is set: {}.", it.next()));
    Ok(Reply { outcome, note: hindrance(world), reminders: Some(set), ..Reply::done() })
}

fn hindrance(world: &mut World) -> Option<String> {
    let reason = if lookup::living(world, None).is_err() {
        "there is no pet to tell them"
    } else if world.resource::<Household>().is_hidden {
        "the pets are hidden"
    } else if **world.resource::<DoNotDisturb>() {
        "Do Not Disturb is on"
    } else {
        return None;
    };
    Some(format!("reminders wait while {reason}"))
}

pub fn cancel(world: &mut World, id: u32) -> Result<Reply> {
    let reminders = &mut world.resource_mut::<Agenda>().reminders;
    let index = reminders.iter().position(|it| it.id == id);
    let index =
        index.ok_or_else(|| failure!("there is no reminder {id}; `perch remind` lists them"))?;
    let outcome = Some(format!("Cancelled: {}", reminders.remove(index).plan.text));
    Ok(Reply { outcome, ..Reply::done() })
}
