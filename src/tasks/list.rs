//! The list of tasks, which is saved.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    base::{language::t, reflection::register_types},
    pet::{PetEvent, PetEventKind, PetId, SaveNow},
};

register_types!(Tasks);

/// The most urgent comes first.
#[derive(Reflect, Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TaskState {
    Waiting,
    Failed,
    Working,
    Done,
}

impl TaskState {
    pub fn name(self) -> &'static str {
        match self {
            Self::Waiting => "waiting",
            Self::Failed => "failed",
            Self::Working => "working",
            Self::Done => "done",
        }
    }

    pub fn in_words(self) -> String {
        match self {
            Self::Waiting => t!("task-waiting"),
            Self::Failed => t!("task-failed"),
            Self::Working => t!("task-working"),
            Self::Done => t!("task-done"),
        }
    }

    pub fn has_ended(self) -> bool {
        matches!(self, Self::Failed | Self::Done)
    }
}

/// What a program can report of a task.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "snake_case")]
pub enum TaskChange {
    Working,
    Waiting,
    Done,
    Failed,
    Clear,
}

impl TaskChange {
    pub fn state(self) -> Option<TaskState> {
        match self {
            Self::Working => Some(TaskState::Working),
            Self::Waiting => Some(TaskState::Waiting),
            Self::Done => Some(TaskState::Done),
            Self::Failed => Some(TaskState::Failed),
            Self::Clear => None,
        }
    }
}

#[derive(Reflect, Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Task {
    pub id: String,
    pub state: TaskState,
    pub label: String,
    pub progress_percent: Option<u8>,
    /// Without one, or while that is not in sight, the first pet shows it.
    pub pet: Option<PetId>,
    /// The process that does the work.
    pub pid: Option<u32>,
    /// When it was last reported, on the household's calendar.
    pub reported_at_seconds: f64,
}

impl Task {
    /// Tells the watchers and the save of its new `state`, or that it is cleared.
    pub fn announce(&self, state: Option<TaskState>, commands: &mut Commands) {
        let detail = format!("{} {}", self.id, state.map_or("clear", TaskState::name));
        commands.write_message(PetEvent {
            event: PetEventKind::Task,
            pet: self.pet.clone(),
            detail,
        });
        commands.write_message(SaveNow);
    }
}

/// The most urgent first, and of those the one that came to its state last.
#[derive(
    Resource, Reflect, Debug, Clone, Default, PartialEq, Deref, DerefMut, Serialize, Deserialize,
)]
#[serde(transparent)]
pub struct Tasks(Vec<Task>);

impl Tasks {
    /// Adds the task, or replaces the one of its id.
    pub fn report(&mut self, task: Task, commands: &mut Commands) {
        if let Some(same) = self.iter_mut().find(|it| it.id == task.id && it.state == task.state) {
            return *same = task;
        }
        task.announce(Some(task.state), commands);
        self.retain(|it| it.id != task.id);
        let place = self.partition_point(|it| it.state < task.state);
        self.insert(place, task);
    }

    pub fn clear_where(&mut self, is_over: impl Fn(&Task) -> bool, commands: &mut Commands) {
        self.extract_if(.., |it| is_over(it)).for_each(|it| it.announce(None, commands));
    }
}
