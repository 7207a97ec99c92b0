//! `perch inspect`.

use serde_json::{Value, json};

use super::output::{as_json, print};
use crate::{
    base::{
        error::{Result, failure},
        text,
    },
    control::Client,
    protocol::{Command, children_of, value_in_words},
    settings::Home,
};

/// What is longer goes on several lines.
const LONGEST_VALUE_CHARS: usize = 72;

pub fn inspect(home: &Home, name: Option<String>, as_object: bool) -> Result {
    let command = Command::Components { entity: name.clone(), pins: Vec::new() };
    let report = Client::connect(home)?.ask(&command)?.entity_report;
    let report =
        report.ok_or_else(|| failure!("the running Perch is of another version; restart it"))?;
    let Some(entity) = report.entity else {
        let names = report.entities.iter().map(|it| it.name.as_str());
        return Err(match name {
            Some(name) => failure!(
                NotFound,
                "nothing is called \"{}\"; {}",
                text::one_line(&name, 40),
                text::suggest(&name, names)
            ),
            None => failure!(NotFound, "no pet is out; add one with `perch add cat`"),
        });
    };
    if as_object {
        return print(as_json(&json!({"entity": entity, "components": report.components}))?);
    }
    print(entity)?;
    report.components.iter().try_for_each(|(name, value)| print_tree(name, value, 1))
}

fn print_tree(name: &str, value: &Value, depth: usize) -> Result {
    let (indent, whole) = ("  ".repeat(depth), value_in_words(value));
    let children = children_of(value);
    if children.is_empty() || whole.chars().count() <= LONGEST_VALUE_CHARS {
        return print(format!("{indent}{name}{}{whole}", if whole.is_empty() { "" } else { ": " }));
    }
    print(format!("{indent}{name}:"))?;
    children.iter().try_for_each(|(name, it)| print_tree(name, it, depth + 1))
}
