//! Changes to a JSON file that keep its comments, order and layout.

use jsonc_parser::cst::{CstInputValue, CstObject};
use serde_json::Value;

/// With no value, it removes the field.
pub fn set(object: &CstObject, key: &str, value: Option<Value>) {
    match (object.get(key), value.map(as_input)) {
        (Some(field), Some(value)) => field.set_value(value),
        (Some(field), None) => field.remove(),
        (None, Some(value)) => drop(object.append(key, value)),
        (None, None) => {}
    }
}

pub fn as_input(value: Value) -> CstInputValue {
    match value {
        Value::Null => CstInputValue::Null,
        Value::Bool(flag) => flag.into(),
        Value::Number(number) => CstInputValue::Number(number.to_string()),
        Value::String(text) => text.into(),
        Value::Array(items) => CstInputValue::Array(items.into_iter().map(as_input).collect()),
        Value::Object(fields) => {
            CstInputValue::Object(fields.into_iter().map(|(key, it)| (key, as_input(it))).collect())
        }
    }
}
