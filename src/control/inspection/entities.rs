//! Lists the entities by `Name`, and reads their components through reflection.

use std::{any::TypeId, collections::BTreeMap};

use bevy::{ecs::resource::IsResource, prelude::*};
use serde_json::{Map, Value};

use super::values::ValueReader;
use crate::{
    base::{error::Result, reflection::register_all},
    control::actions::find_any,
    pet::{Inspecting, Toy, prelude::*},
    protocol::{Editor, EntityKind, EntityReport, ListedEntity, RESOURCES, ValuePath, pointer_to},
};

register_types!(Name, Transform, GlobalTransform, ChildOf, Children);

/// One reflected component, and the entity that has it.
pub(super) struct FoundComponent {
    pub entity: Entity,
    pub type_id: TypeId,
}

/// Types are registered only now, so that they cost no memory until they are needed.
pub(super) fn prepare(world: &mut World) {
    let registry = world.resource::<AppTypeRegistry>();
    if !registry.read().contains(TypeId::of::<Identity>()) {
        register_all(&mut registry.write());
    }
    world.trigger(Inspecting);
    world.flush();
}

pub fn report(
    world: &mut World,
    name: Option<String>,
    pins: Vec<ValuePath>,
) -> Result<EntityReport> {
    prepare(world);
    let entities = world.run_system_cached(list)?;
    let is_listed = |name: &String| name == RESOURCES || entities.iter().any(|it| it.name == *name);
    let entity = match name {
        Some(name) if is_listed(&name) => Some(name),
        name => world.run_system_cached_with(find_any, name)?.ok(),
    };
    let (components, editors) = entity.as_ref().map(|it| read(world, it, None)).unwrap_or_default();
    let pinned = pins.into_iter().filter_map(|pin| {
        let (component, _) = read(world, &pin.entity, pin.pointer.split('/').nth(1));
        let number = Value::from(component).pointer(&pin.pointer)?.as_f64()?;
        Some((pin, number))
    });
    let pinned = pinned.collect();
    let seconds = (world.resource::<Clock>().now() - Moment::START).as_secs_f64();
    Ok(EntityReport { seconds, entities, entity, components, editors, pinned })
}

fn list(
    named: Query<(&Name, Option<&Identity>, Option<&CurrentPack>, Has<Pet>, Has<Toy>)>,
) -> Vec<ListedEntity> {
    let mut all = Vec::new();
    for (name, identity, pack, is_pet, is_toy) in &named {
        let kind = match (identity, pack) {
            (None, _) => EntityKind::World,
            (_, None) => EntityKind::Away,
            _ if is_pet => EntityKind::Pet,
            _ if is_toy => EntityKind::Toy,
            _ => EntityKind::Piece,
        };
        let known_as = identity.zip(pack).map(|(identity, pack)| identity.shown_name(pack));
        all.push(ListedEntity { name: name.to_string(), kind, known_as });
    }
    all.sort_by(|a, b| a.kind.cmp(&b.kind).then_with(|| natord::compare(&a.name, &b.name)));
    all
}

/// The registered components of the entity of this name, by type name.
pub(super) fn components_of(
    world: &mut World,
    name: &str,
) -> BTreeMap<&'static str, FoundComponent> {
    let entities: Vec<Entity> = if name == RESOURCES {
        world.query_filtered::<Entity, With<IsResource>>().iter(world).collect()
    } else {
        let mut named = world.query::<(Entity, &Name)>();
        named.iter(world).filter(|it| it.1.as_str() == name).map(|it| it.0).collect()
    };
    let (registry, mut found) = (world.resource::<AppTypeRegistry>().read(), BTreeMap::new());
    for entity in entities {
        let types =
            world.inspect_entity(entity).into_iter().flatten().filter_map(|it| it.type_id());
        for registration in types.filter_map(|it| registry.get(it)) {
            let name = registration.type_info().type_path_table().short_path();
            found.insert(name, FoundComponent { entity, type_id: registration.type_id() });
        }
    }
    found
}

/// All of an entity's components, or `only` one, and what can be edited in them.
pub(super) fn read(
    world: &mut World,
    name: &str,
    only: Option<&str>,
) -> (Map<String, Value>, BTreeMap<String, Editor>) {
    let found = components_of(world, name);
    // Before the registry is locked below, since `get_reflect` locks it too.
    let wanted = found.into_iter().filter(|(name, _)| only.is_none_or(|it| it == *name));
    let values = Vec::from_iter(wanted.filter_map(|(name, FoundComponent { entity, type_id })| {
        Some((name, entity, world.get_reflect(entity, type_id).ok()?))
    }));
    let registry = world.resource::<AppTypeRegistry>().read();
    let mut reader =
        ValueReader { world, registry: &registry, hides_times: false, editors: default() };
    let mut components = Map::new();
    for (name, entity, value) in values {
        reader.hides_times = world.get::<Preferences>(entity).is_some_and(|it| it.is_focused);
        let shown = reader.read(value.as_partial_reflect(), &pointer_to("", name), default());
        components.insert(name.to_owned(), shown);
    }
    (components, reader.editors)
}
