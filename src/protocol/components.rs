//! Entities and their components, as the inspector shows them. It is not stable.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::base::text;

/// Stands for all the resources, where an entity's name is expected.
pub const RESOURCES: &str = "Resources";

/// One value of one entity.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct ValuePath {
    /// Its `Name`.
    pub entity: String,
    /// A JSON pointer into its components, such as `/Care/mood`.
    pub pointer: String,
}

impl ValuePath {
    /// The keys of the pointer, starting with the component's name.
    pub fn keys(&self) -> Vec<String> {
        self.pointer.split('/').skip(1).map(|it| it.replace("~1", "/").replace("~0", "~")).collect()
    }

    /// Such as `Care.mood`.
    pub fn in_words(&self) -> String {
        text::one_line(&self.keys().join("."), 120)
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct EntityReport {
    /// Simulated time since the host started.
    pub seconds: f64,
    pub entities: Vec<ListedEntity>,
    /// The one that was asked for, if it is there.
    pub entity: Option<String>,
    /// By type name.
    pub components: Map<String, Value>,
    /// What can be edited, by JSON pointer.
    pub editors: BTreeMap<String, Editor>,
    /// The numbers that were asked for, and are there.
    pub pinned: Vec<(ValuePath, f64)>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct ListedEntity {
    pub name: String,
    pub kind: EntityKind,
    /// What the user calls it.
    pub known_as: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum EntityKind {
    Pet,
    Toy,
    Piece,
    /// Ledges, walls, rigid bodies and the like.
    World,
    /// It has a record, and is not out.
    Away,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Editor {
    Number { least: f64, most: f64, is_whole: bool },
    Switch,
    Choice(Vec<String>),
}

/// Where the host's time has gone since the profile began.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct ProfileView {
    pub seconds: f32,
    pub updates: u32,
    /// The name of each system set, and the microseconds spent in it.
    pub sets: Vec<(String, f32)>,
    /// How often the sprites or the snapshots were composed, and the microseconds that took.
    pub composing: (u32, f32),
    /// Each cause and how often it woke the runner, the commonest first.
    pub wakes: Vec<(String, u32)>,
    /// Apart from the panel's own questions.
    pub last_wake: Option<String>,
}

/// The JSON pointer to `key` inside `parent`.
pub fn pointer_to(parent: &str, key: &str) -> String {
    format!("{parent}/{}", key.replace('~', "~0").replace('/', "~1"))
}

/// The fields or items of a value, each with its key.
pub fn children_of(value: &Value) -> Vec<(String, &Value)> {
    match value {
        Value::Object(fields) => fields.iter().map(|(key, it)| (key.clone(), it)).collect(),
        Value::Array(items) => {
            items.iter().enumerate().map(|(at, it)| (at.to_string(), it)).collect()
        }
        _ => Vec::new(),
    }
}

/// A value on one line, such as `x 300, y 1080`. A component with no fields is blank.
pub fn value_in_words(value: &Value) -> String {
    let nested = |it: &Value| {
        if it.is_object() { format!("({})", value_in_words(it)) } else { value_in_words(it) }
    };
    match value {
        Value::Null => "none".to_owned(),
        Value::String(words) => text::one_line(words, 400),
        Value::Number(number) => match number.as_f64().filter(|_| number.is_f64()) {
            Some(real) if real.abs() >= 1e12 => format!("{real:.1e}"),
            Some(real) => ((real * 1000.0).round() / 1000.0 + 0.0).to_string(),
            None => number.to_string(),
        },
        Value::Bool(is_so) => is_so.to_string(),
        Value::Array(items) => format!("[{}]", Vec::from_iter(items.iter().map(nested)).join(", ")),
        Value::Object(fields) => {
            let field =
                |(key, it): (&String, _)| format!("{} {}", text::one_line(key, 80), nested(it));
            Vec::from_iter(fields.iter().map(field)).join(", ")
        }
    }
}
