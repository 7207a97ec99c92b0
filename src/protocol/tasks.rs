//! What programs report of a task, and the stable view of one. Fields may be added, and never removed.

use serde::{Deserialize, Serialize};

use crate::tasks::{Task, TaskChange, TaskState};

/// What is left out stays as it was.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct TaskReport {
    pub id: String,
    pub state: TaskChange,
    pub label: Option<String>,
    /// In percent.
    pub progress: Option<f32>,
    pub pet: Option<String>,
    /// The task ends if this process goes while it is working.
    pub pid: Option<u32>,
    /// It is dropped if the task is done or has failed, since it may have been overtaken by that news.
    #[serde(default)]
    pub unless_ended: bool,
}

impl TaskReport {
    pub fn new(id: String, state: TaskChange) -> Self {
        Self { id, state, label: None, progress: None, pet: None, pid: None, unless_ended: false }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct TaskStatus {
    pub id: String,
    pub state: TaskState,
    pub label: String,
    /// In percent.
    pub progress: Option<u8>,
}

impl From<&Task> for TaskStatus {
    fn from(task: &Task) -> Self {
        let Task { id, state, label, progress_percent: progress, .. } = task.clone();
        Self { id, state, label, progress }
    }
}
