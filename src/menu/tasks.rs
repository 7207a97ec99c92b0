//! The list of tasks in a pet's menu and the tray.

use super::{
    MenuEntry,
    contents::MAX_LABEL_CHARS,
    entries::{action, submenu},
};
use crate::{
    base::text,
    protocol::{Command, TaskReport},
    tasks::{Task, TaskChange, Tasks},
};

const MOST_LISTED: usize = 12;

pub(super) fn task_entries(tasks: &Tasks) -> Vec<MenuEntry> {
    if tasks.is_empty() {
        return Vec::new();
    }
    let entry = |task: &Task| {
        let label =
            format!("{}: {}", task.state.in_words(), text::shorten(&task.label, MAX_LABEL_CHARS));
        action(&label, Command::Task(TaskReport::new(task.id.clone(), TaskChange::Clear)))
    };
    let mut entries = vec![MenuEntry::Heading("Choose one to clear it".to_owned())];
    entries.extend(tasks.iter().take(MOST_LISTED).map(entry));
    if tasks.len() > MOST_LISTED {
        entries.push(MenuEntry::Heading(format!("and {} more", tasks.len() - MOST_LISTED)));
    }
    if tasks.iter().any(|it| it.state.has_ended()) {
        entries.extend([
            MenuEntry::Separator,
            action("Clear all that have ended", Command::ClearEndedTasks),
        ]);
    }
    vec![submenu(&format!("Tasks ({})", tasks.len()), entries), MenuEntry::Separator]
}
