//! Turns a reflected value into JSON, and notes which parts of it can be edited.

use std::{collections::BTreeMap, ops::RangeInclusive, sync::Arc, time::Duration};

use bevy::{
    prelude::*,
    reflect::{
        ReflectRef, TypeInfo, TypeRegistry,
        attributes::CustomAttributes,
        enums::{Enum, VariantType},
    },
};
use serde_json::{Map, Value, json};

use crate::{
    base::{hotkey::Hotkey, reflection::Editable},
    pack::{Clip, State},
    pet::prelude::*,
    protocol::{Editor, pointer_to},
    space::Trajectory,
};

/// What the nearest field with an attribute allows.
#[derive(Clone, Copy, Default)]
pub(super) struct Allowed {
    range: Option<(f64, f64)>,
    is_editable: bool,
}

impl Allowed {
    fn or_by(self, attributes: Option<&CustomAttributes>) -> Self {
        let Some(attributes) = attributes else { return self };
        let real =
            attributes.get::<RangeInclusive<f32>>().map(|it| (tidy(*it.start()), tidy(*it.end())));
        let whole = attributes
            .get::<RangeInclusive<u32>>()
            .map(|it| (f64::from(*it.start()), f64::from(*it.end())));
        Self {
            range: real.or(whole).or(self.range),
            is_editable: self.is_editable || attributes.contains::<Editable>(),
        }
    }
}

pub(super) struct ValueReader<'a> {
    pub world: &'a World,
    pub registry: &'a TypeRegistry,
    /// In focus mode, a pet's times are those of the user's keys.
    pub hides_times: bool,
    pub editors: BTreeMap<String, Editor>,
}

/// Without the digits that widening would add.
fn tidy(number: f32) -> f64 {
    number.to_string().parse().unwrap_or_default()
}

fn seconds(duration: Duration) -> f64 {
    duration.as_millis() as f64 / 1000.0
}

impl ValueReader<'_> {
    /// A struct of one field, and `Some`, show as what they hold. A variant with fields is an object of one key.
    pub fn read(&mut self, value: &dyn PartialReflect, pointer: &str, allowed: Allowed) -> Value {
        if let Some(shown) = self.by_meaning(value) {
            let is_deadline = value.try_downcast_ref::<Moment>().is_some() && shown.is_number();
            self.offer(
                pointer,
                allowed.range.filter(|_| is_deadline).map(|it| number_editor(it, false)),
            );
            return shown;
        }
        let info = value.get_represented_type_info();
        match value.reflect_ref() {
            ReflectRef::Struct(fields) => {
                let info = info.and_then(|it| it.as_struct().ok());
                let mut object = Map::new();
                if let Some(path) = value.try_downcast_ref::<Trajectory>() {
                    let now = path.at(self.world.resource::<Clock>().now());
                    object.insert("now".to_owned(), json!({"x": tidy(now.x), "y": tidy(now.y)}));
                }
                for (name, field) in fields.iter_fields() {
                    let allowed = allowed
                        .or_by(info.and_then(|it| it.field(name)).map(|it| it.custom_attributes()));
                    object.insert(
                        name.to_owned(),
                        self.read(field, &pointer_to(pointer, name), allowed),
                    );
                }
                object.into()
            }
            ReflectRef::TupleStruct(fields) if fields.field_len() == 0 => Map::new().into(),
            ReflectRef::TupleStruct(fields) => {
                let first = info.and_then(|it| it.as_tuple_struct().ok()?.field_at(0));
                let allowed = allowed.or_by(first.map(|it| it.custom_attributes()));
                self.one_or_list(fields.iter_fields().collect(), pointer, allowed)
            }
            ReflectRef::Tuple(fields) => self.list(fields.iter_fields(), pointer, allowed),
            ReflectRef::List(items) => self.list(items.iter(), pointer, allowed),
            ReflectRef::Array(items) => self.list(items.iter(), pointer, allowed),
            ReflectRef::Set(items) => self.list(items.iter(), pointer, Allowed::default()),
            ReflectRef::Map(entries) => {
                let mut object = Map::new();
                for (key, item) in entries.iter() {
                    let key = self.key(key);
                    let item = self.read(item, &pointer_to(pointer, &key), allowed);
                    object.insert(key, item);
                }
                object.sort_keys();
                object.into()
            }
            ReflectRef::Enum(variant) => self.variant(variant, info, pointer, allowed),
            ReflectRef::Opaque(_) => {
                let shown = self.opaque(value);
                let editor = match &shown {
                    Value::Bool(_) => allowed.is_editable.then_some(Editor::Switch),
                    Value::Number(number) => {
                        allowed.range.map(|it| number_editor(it, !number.is_f64()))
                    }
                    _ => None,
                };
                self.offer(pointer, editor);
                shown
            }
        }
    }

    fn offer(&mut self, pointer: &str, editor: Option<Editor>) {
        self.editors.extend(editor.map(|it| (pointer.to_owned(), it)));
    }

    /// What would say nothing field by field. A moment is in seconds from now.
    fn by_meaning(&self, value: &dyn PartialReflect) -> Option<Value> {
        let value = value.try_as_reflect()?;
        let now = self.world.resource::<Clock>().now();
        let name =
            |it: &Entity| self.world.get::<Name>(*it).map_or(it.to_string(), Name::to_string);
        let moment = |it: &Moment| {
            if self.hides_times {
                json!("hidden")
            } else {
                json!(seconds(*it - now) - seconds(now - *it))
            }
        };
        None.or_else(|| value.downcast_ref().map(moment))
            .or_else(|| value.downcast_ref().map(|it: &Duration| json!(seconds(*it))))
            .or_else(|| value.downcast_ref().map(|it| json!(name(it))))
            .or_else(|| value.downcast_ref().map(|it: &Name| json!(it.as_str())))
            .or_else(|| value.downcast_ref().map(|it: &Hotkey| json!(it.to_string())))
            .or_else(|| value.downcast_ref().map(|it: &Arc<Pack>| json!(it.id)))
            .or_else(|| value.downcast_ref().map(|it: &Arc<State>| json!(it.name)))
            .or_else(|| value.downcast_ref().map(|it: &Arc<Clip>| json!(it.name)))
            .or_else(|| value.downcast_ref().map(|it: &Facts| it.in_words().collect()))
    }

    fn opaque(&self, value: &dyn PartialReflect) -> Value {
        let serialised = value.try_as_reflect().and_then(|value| {
            let serialise = self.registry.get_type_data::<ReflectSerialize>(value.type_id())?;
            serde_json::to_value(&*serialise.get_serializable(value)).ok()
        });
        let real = value.try_downcast_ref().map(|it| json!(tidy(*it)));
        real.or(serialised).unwrap_or_else(|| format!("{value:?}").into())
    }

    /// A map's key, as an object's.
    pub fn key(&mut self, key: &dyn PartialReflect) -> String {
        let key = self.read(key, "", Allowed::default());
        key.as_str().map_or_else(|| key.to_string(), str::to_owned)
    }

    fn list<'v>(
        &mut self,
        items: impl Iterator<Item = &'v dyn PartialReflect>,
        pointer: &str,
        allowed: Allowed,
    ) -> Value {
        items
            .enumerate()
            .map(|(at, it)| self.read(it, &format!("{pointer}/{at}"), allowed))
            .collect()
    }

    fn one_or_list(
        &mut self,
        fields: Vec<&dyn PartialReflect>,
        pointer: &str,
        allowed: Allowed,
    ) -> Value {
        match fields[..] {
            [only] => self.read(only, pointer, allowed),
            _ => self.list(fields.into_iter(), pointer, allowed),
        }
    }

    fn variant(
        &mut self,
        variant: &dyn Enum,
        info: Option<&TypeInfo>,
        pointer: &str,
        allowed: Allowed,
    ) -> Value {
        let (name, fields) = (variant.variant_name(), variant.iter_fields());
        if is_option(variant) {
            return variant.field_at(0).map_or(Value::Null, |it| self.read(it, pointer, allowed));
        }
        let inside = pointer_to(pointer, name);
        match variant.variant_type() {
            VariantType::Unit => {
                let names = info.and_then(|it| it.as_enum().ok()).filter(|_| allowed.is_editable);
                let names = names.map(|it| it.variant_names().iter().map(|it| (*it).to_owned()));
                self.offer(pointer, names.map(|it| Editor::Choice(it.collect())));
                name.into()
            }
            VariantType::Tuple => {
                json!({name: self.one_or_list(fields.map(|it| it.value()).collect(), &inside, allowed)})
            }
            VariantType::Struct => {
                let named = fields.filter_map(|it| Some((it.name()?, it.value())));
                let read = |(name, it): (&str, _)| {
                    (name.to_owned(), self.read(it, &pointer_to(&inside, name), allowed))
                };
                json!({name: named.map(read).collect::<Map<_, _>>()})
            }
        }
    }
}

pub(super) fn is_option(variant: &dyn Enum) -> bool {
    variant.reflect_type_path().starts_with("core::option::Option<")
}

fn number_editor((least, most): (f64, f64), is_whole: bool) -> Editor {
    Editor::Number { least, most, is_whole }
}
