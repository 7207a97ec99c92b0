//! The list of tasks in a pet's menu and the tray.

use super::{
    MenuEntry,
    contents::MAX_LABEL_CHARS,
    entries::{action, submenu},
};
use crate::{
    base::{language::t, text},
    protocol::{Command, TaskReport},
    tasks::{Task, TaskChange, Tasks},
};

const MOST_LISTED: usize = 12;

pub(super) fn task_entries(tasks: &Tasks) -> Vec<MenuEntry> {
    if tasks.is_empty() {
        return Vec::new();
    }
    let entry = |task: &Task| {
        let name = text::shorten(&task.label, MAX_LABEL_CHARS);
        let label = t!("menu-task", state = task.state.in_words(), name);
        action(label, Command::Task(TaskReport::new(task.id.clone(), TaskChange::Clear)))
    };
    let mut entries = vec![MenuEntry::Heading(t!("menu-tasks-choose"))];
    entries.extend(tasks.iter().take(MOST_LISTED).map(entry));
    if tasks.len() > MOST_LISTED {
        entries.push(MenuEntry::Heading(t!("menu-tasks-more", count = tasks.len() - MOST_LISTED)));
    }
    if tasks.iter().any(|it| it.state.has_ended()) {
        entries.extend([
            MenuEntry::Separator,
            action(t!("menu-tasks-clear-ended"), Command::ClearEndedTasks),
        ]);
    }
    vec![submenu(t!("menu-tasks", count = tasks.len()), entries), MenuEntry::Separator]
}
