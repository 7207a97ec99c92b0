//! Turns what an agent sends to its hook into a report of a task.
//!
//! Only the fields that the agent's row names are parsed. Prompts, commands and files are skipped unread.

use std::collections::HashMap;

use serde_json::{Value, value::RawValue};

use super::{
    Agent,
    table::{Rule, When},
};
use crate::{base::text, protocol::TaskReport};

const MAX_CONVERSATION_CHARS: usize = 160;

struct Payload<'a>(HashMap<String, &'a RawValue>);

impl Payload<'_> {
    fn at(&self, pointer: &str) -> Option<Value> {
        let key = pointer.split('/').nth(1)?;
        let field: Value = serde_json::from_str(self.0.get(key)?.get()).ok()?;
        field.pointer(&pointer[1 + key.len()..]).cloned()
    }

    fn text(&self, pointers: &[&str]) -> Option<String> {
        pointers
            .iter()
            .find_map(|it| self.at(it)?.as_str().filter(|it| !it.is_empty()).map(str::to_owned))
    }

    fn fits(&self, rule: &Rule) -> bool {
        match rule.when {
            When::Always => true,
            // Without the field, the agent's own matcher is trusted.
            When::Field(pointer, wanted) => self.at(pointer).map_or(rule.is_matcher, |found| {
                let found = found.as_str().map_or_else(|| found.to_string(), str::to_owned);
                wanted.split('|').any(|it| it == found)
            }),
            // A server that it left running in a shell does not count, or it would never be done.
            When::RunsSubagents => self.at("/background_tasks").is_some_and(|tasks| {
                let mut kinds =
                    tasks.as_array().into_iter().flatten().filter_map(|it| it["type"].as_str());
                kinds.any(|it| it.contains("agent"))
            }),
        }
    }
}

impl Agent {
    /// Nothing, for a payload that cannot be read or is of no interest. `event` is the one on the command line.
    pub fn report_of(&self, event: Option<&str>, json: &str) -> Option<TaskReport> {
        let payload = Payload(serde_json::from_str(json).ok()?);
        if self.fields.foreign.is_some_and(|it| payload.0.contains_key(it)) {
            return None;
        }
        let event = payload.text(self.fields.event).or(event.map(str::to_owned))?;
        let rule = self.rules.iter().find(|it| it.event == event && payload.fits(it))?;
        let conversation =
            text::one_line(&payload.text(self.fields.conversation)?, MAX_CONVERSATION_CHARS);
        let path = payload.text(self.fields.folder).unwrap_or_default();
        let label = match path.rsplit(['/', '\\']).find(|it| !it.is_empty()) {
            Some(folder) => format!("{}: {}", self.title, text::shorten(folder, 60)),
            None => self.title.to_owned(),
        };
        Some(TaskReport {
            label: Some(label),
            unless_ended: rule.may_be_late,
            ..TaskReport::new(format!("{}:{conversation}", self.name), rule.change)
        })
    }
}
