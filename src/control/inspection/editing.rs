//! Sets one value inside a component, if its field allows that.

use std::time::Duration;

use bevy::{
    prelude::*,
    reflect::{
        ReflectMut, ReflectRef,
        enums::{DynamicEnum, DynamicVariant},
    },
};
use serde_json::Value;

use super::{
    entities::{self, FoundComponent},
    values::is_option,
};
use crate::{
    base::{
        error::{Error, Result, failure},
        language::t,
    },
    pet::{Edited, prelude::*},
    protocol::{Editor, Reply, ValuePath},
};

pub fn edit(world: &mut World, path: ValuePath, value: Value) -> Result<Reply> {
    entities::prepare(world);
    let (keys, ValuePath { entity: name, pointer }) = (path.keys(), path);
    let missing = || failure!(NotFound, t!("component-missing", name, pointer));
    let (component, inside) = keys.split_first().ok_or_else(missing)?;
    let (shown, editors) = entities::read(world, &name, Some(component));
    Value::from(shown).pointer(&pointer).ok_or_else(missing)?;
    let editor = editors.get(&pointer);
    let editor = editor.ok_or_else(|| failure!(Invalid, t!("component-read-only", pointer)))?;
    if let Some(error) = objection(editor, &pointer, &value) {
        return Err(error);
    }

    let found = entities::components_of(world, &name).remove(component.as_str());
    let FoundComponent { entity, type_id } = found.ok_or_else(missing)?;
    let now = world.resource::<Clock>().now();
    let mut component = world.get_reflect_mut(entity, type_id).map_err(|_| missing())?;
    let field = inside
        .iter()
        .try_fold(component.as_partial_reflect_mut(), |it, key| child(content(it)?, key));
    field.and_then(content).and_then(|it| assign(it, &value, now)).ok_or_else(missing)?;
    world.trigger(Edited { entity, component: type_id });
    Ok(Reply::done())
}

/// Says what is wanted in place of `value`, if that will not do.
fn objection(editor: &Editor, pointer: &str, value: &Value) -> Option<Error> {
    match editor {
        Editor::Number { least, most, is_whole } => {
            let fits = |it: f64| (*least..=*most).contains(&it) && (!is_whole || it.fract() == 0.0);
            (!value.as_f64().is_some_and(fits)).then(|| match is_whole {
                true => failure!(Invalid, t!("component-bad-whole", pointer, value, least, most)),
                false => failure!(Invalid, t!("component-bad-number", pointer, value, least, most)),
            })
        }
        Editor::Switch => (!value.is_boolean())
            .then(|| failure!(Invalid, t!("component-bad-switch", pointer, value))),
        Editor::Choice(names) => (!names.iter().any(|it| value == it)).then(|| {
            let either = |one: String, other: String| t!("component-either", one, other);
            let choices = names.iter().cloned().reduce(either).unwrap_or_default();
            failure!(Invalid, t!("component-bad-choice", pointer, value, choices))
        }),
    }
}

/// Goes into what shows as its content: `Some`, and a struct of one field.
fn content(value: &mut dyn PartialReflect) -> Option<&mut dyn PartialReflect> {
    match value.reflect_ref() {
        ReflectRef::TupleStruct(it) if it.field_len() == 1 => {
            content(value.reflect_mut().as_tuple_struct().ok()?.field_mut(0)?)
        }
        ReflectRef::Enum(it) if is_option(it) => {
            content(value.reflect_mut().as_enum().ok()?.field_at_mut(0)?)
        }
        _ => Some(value),
    }
}

/// Only what can lead to an editable field is followed.
fn child<'a>(value: &'a mut dyn PartialReflect, key: &str) -> Option<&'a mut dyn PartialReflect> {
    match value.reflect_mut() {
        ReflectMut::Struct(fields) => fields.field_mut(key),
        ReflectMut::Map(entries) => entries.get_mut(&key.to_owned()),
        ReflectMut::Enum(variant) => variant.field_at_mut(0),
        _ => None,
    }
}

fn assign(field: &mut dyn PartialReflect, value: &Value, now: Moment) -> Option<()> {
    let candidates: Vec<Box<dyn PartialReflect>> = match value {
        Value::Bool(is_on) => vec![Box::new(*is_on)],
        Value::String(name) => vec![Box::new(DynamicEnum::new(name, DynamicVariant::Unit))],
        number => {
            let number = number.as_f64()?;
            let deadline = now + Duration::try_from_secs_f64(number).unwrap_or_default();
            vec![
                Box::new(number as f32),
                Box::new(number as u32),
                Box::new(number as u64),
                Box::new(deadline),
            ]
        }
    };
    candidates.iter().find_map(|it| field.try_apply(&**it).ok())
}
