//! Flags: values that the user or a scene sets, and that conditions ask about.

use std::collections::BTreeMap;

use crate::base::reflection::register_types;
use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use serde_json::Value;

register_types!(Flags);

/// By folded name. Each is a switch, a number or a text.
#[derive(
    Resource, Reflect, Debug, Clone, Default, PartialEq, Deref, DerefMut, Serialize, Deserialize,
)]
#[reflect(opaque, Serialize)]
#[serde(transparent)]
pub struct Flags(BTreeMap<String, Value>);

impl Flags {
    /// What a user meant by typing this: `true`, `3` and `"3"` are read as JSON, and the rest is text.
    pub fn value_of(typed: &str) -> Value {
        let is_plain = |it: &Value| it.is_boolean() || it.is_number() || it.is_string();
        serde_json::from_str(typed).ok().filter(is_plain).unwrap_or_else(|| typed.into())
    }
}
