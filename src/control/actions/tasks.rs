//! Commands about tasks.

use bevy::prelude::*;

use super::lookup::PetLookup;
use crate::{
    base::{
        error::{Result, failure},
        text,
    },
    care::CareRecords,
    protocol::{Reply, TaskReport},
    tasks::{Task, TaskState, Tasks},
};

const MAX_TASKS: usize = 100;
const MAX_ID_CHARS: usize = 200;
const MAX_LABEL_CHARS: usize = 60;

pub fn report(
    In(report): In<TaskReport>,
    mut commands: Commands,
    pets: PetLookup,
    (mut tasks, records): (ResMut<Tasks>, Res<CareRecords>),
) -> Result<Reply> {
    let TaskReport { id, state, label, progress, pet, pid, unless_ended } = report;
    if id.is_empty() || text::one_line(&id, MAX_ID_CHARS) != id {
        return Err(failure!(Invalid, t!("command-bad-task-id", count = MAX_ID_CHARS)));
    }
    if let Some(progress) = progress.filter(|it| !(0.0..=100.0).contains(it)) {
        return Err(failure!(Invalid, t!("command-bad-progress", progress)));
    }
    let pet =
        pet.map(|name| pets.named(&name, |it| it.is_pet).map(|it| it.id.clone())).transpose()?;
    let before = tasks.iter().find(|it| it.id == id).cloned();
    if unless_ended && before.as_ref().is_some_and(|it| it.state.has_ended()) {
        return Ok(Reply::done());
    }
    let Some(state) = state.state() else {
        tasks.clear_where(|it| it.id == id, &mut commands);
        return Ok(Reply::done());
    };
    if before.is_none() && tasks.len() >= MAX_TASKS {
        let oldest = tasks.last().filter(|it| it.state == TaskState::Done).map(|it| it.id.clone());
        let full = || failure!(Limit, t!("command-too-many-tasks", count = MAX_TASKS));
        let oldest = oldest.ok_or_else(full)?;
        tasks.clear_where(|it| it.id == oldest, &mut commands);
    }
    let label = label.map(|it| text::one_line(&text::without_escapes(&it), MAX_LABEL_CHARS));
    let label = label.filter(|it| !it.is_empty()).or(before.as_ref().map(|it| it.label.clone()));
    // A new run under the same id has nothing of the last one's progress or process.
    let same_run = before.as_ref().filter(|it| !it.state.has_ended() && !state.has_ended());
    let task = Task {
        label: label.unwrap_or_else(|| text::shorten(&id, MAX_LABEL_CHARS)),
        progress_percent: progress
            .map(|it| it as u8)
            .or(same_run.and_then(|it| it.progress_percent)),
        pid: pid.or(same_run.and_then(|it| it.pid)),
        pet: pet.or(before.and_then(|it| it.pet)),
        reported_at_seconds: records.calendar.seconds,
        id,
        state,
    };
    tasks.report(task, &mut commands);
    Ok(Reply::done())
}

pub fn clear_ended(_: In<()>, mut commands: Commands, mut tasks: ResMut<Tasks>) -> Result<Reply> {
    tasks.clear_where(|it| it.state.has_ended(), &mut commands);
    Ok(Reply::done())
}
