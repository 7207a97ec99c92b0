//! `flag`: the switches, numbers and words that packs' conditions read.

use bevy::prelude::*;
use serde_json::Value;

use crate::{
    base::{
        error::{Result, failure},
        text,
    },
    pack::Fact,
    pet::Flags,
    protocol::Reply,
};

const MAX_FLAGS: usize = 1000;
const MAX_NAME_CHARS: usize = 80;
const MAX_TEXT_CHARS: usize = 280;

pub fn set(
    In((typed, value)): In<(String, Option<Value>)>,
    mut flags: ResMut<Flags>,
) -> Result<Reply> {
    let name = text::fold(typed.trim());
    if name.is_empty() || name.starts_with('!') || text::one_line(&name, MAX_NAME_CHARS) != name {
        return Err(failure!(Invalid, t!("command-bad-flag-name", count = MAX_NAME_CHARS)));
    }
    if !matches!(Fact::of_flag(&name), Fact::Flag(_)) {
        return Err(failure!(Invalid, t!("command-flag-reserved", name)));
    }
    match value {
        None | Some(Value::Null) => drop(flags.remove(&name)),
        Some(Value::Array(_) | Value::Object(_)) => {
            return Err(failure!(Invalid, t!("command-bad-flag-value")));
        }
        Some(Value::String(words)) if words.chars().count() > MAX_TEXT_CHARS => {
            return Err(failure!(Invalid, t!("command-flag-too-long", count = MAX_TEXT_CHARS)));
        }
        Some(_) if flags.len() >= MAX_FLAGS && !flags.contains_key(&name) => {
            return Err(failure!(Limit, t!("command-too-many-flags", count = MAX_FLAGS)));
        }
        Some(value) => drop(flags.insert(name, value)),
    }
    Ok(Reply::done())
}
