//! A working task ends by itself when its process has gone, or after a long silence.

use std::time::Duration;

use bevy::prelude::*;

use super::{Task, TaskState, Tasks};
use crate::{base::os::is_process_running, care::CareRecords, pet::Clock};

const CHECK_INTERVAL: Duration = Duration::from_secs(5);
/// An agent says nothing while it thinks or runs a build, and some say nothing when they are cancelled.
const LONGEST_SILENCE: Duration = Duration::from_mins(30);
/// After a restart of the machine, the number may be another process's.
const LONGEST_SILENCE_OF_A_PROCESS: Duration = Duration::from_hours(24);

pub fn expire_tasks(
    mut commands: Commands,
    mut tasks: ResMut<Tasks>,
    (records, clock): (Res<CareRecords>, Res<Clock>),
) {
    let is_working = |task: &Task| task.state == TaskState::Working;
    let is_abandoned = |task: &Task| {
        let longest = task.pid.map_or(LONGEST_SILENCE, |_| LONGEST_SILENCE_OF_A_PROCESS);
        records.calendar.seconds - task.reported_at_seconds > longest.as_secs_f64()
            || task.pid.is_some_and(|pid| !is_process_running(pid))
    };
    if tasks.iter().any(is_working) {
        tasks.clear_where(|it| is_working(it) && is_abandoned(it), &mut commands);
        clock.after(CHECK_INTERVAL);
    }
}
