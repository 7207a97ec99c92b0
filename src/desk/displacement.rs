//! A pet that was told to stay goes back to its place when its monitor does.

use bevy::prelude::*;

use super::{Footing, Terrain};
use crate::{
    base::reflection::register_types,
    pet::{Clock, Preferences, Relocate},
    platform::{Layout, Monitor},
};

register_types!(Displaced);

/// Its monitor has gone or changed. The save keeps this place, and not the one where it waits.
#[derive(Component, Reflect, Clone)]
pub struct Displaced {
    pub feet: Vec2,
    /// As it was. The save does not name it.
    pub monitor: Option<Monitor>,
}

impl Displaced {
    /// Where its place is now, if that is back.
    fn way_back(&self, layout: &Layout, terrain: &Terrain) -> Option<Vec2> {
        let Some(old) = &self.monitor else {
            return terrain.contains(self.feet).then_some(self.feet);
        };
        let is_it = |it: &&Monitor| it.name == old.name && it.bounds.size() == old.bounds.size();
        Some(self.feet - old.bounds.min + layout.monitors.iter().find(is_it)?.bounds.min)
    }
}

pub(super) fn follow_monitors(
    mut commands: Commands,
    pets: Query<(Entity, &Preferences, &Footing, Option<&Displaced>)>,
    (layout, terrain, clock): (Res<Layout>, Res<Terrain>, Res<Clock>),
    mut relocations: MessageWriter<Relocate>,
    mut before: Local<Layout>,
) {
    if !layout.is_changed() || before.monitors == layout.monitors {
        return;
    }
    for (entity, _, footing, displaced) in
        pets.iter().filter(|(_, preferences, ..)| preferences.must_stay())
    {
        let feet = footing.feet(clock.now());
        let has_changed = |old: &&Monitor| {
            !layout.monitors.iter().any(|it| it.name == old.name && it.bounds == old.bounds)
        };
        let anew = before.monitor_under(feet).filter(has_changed);
        let anew = anew.map(|old| Displaced { feet, monitor: Some(old.clone()) });
        let Some(displaced) = displaced.cloned().or(anew) else { continue };
        match displaced.way_back(&layout, &terrain) {
            to @ Some(_) => _ = relocations.write(Relocate { pet: entity, to, is_held: false }),
            None => _ = commands.entity(entity).insert(displaced),
        }
    }
    before.monitors.clone_from(&layout.monitors);
}

/// Once it has been moved on purpose, or is free to go, its place is where it is.
pub(super) fn forget_old_places(
    mut commands: Commands,
    mut relocations: MessageReader<Relocate>,
    pets: Query<(Entity, &Preferences, &Footing), With<Displaced>>,
) {
    let moved: Vec<Entity> = relocations.read().map(|it| it.pet).collect();
    for (entity, preferences, footing) in &pets {
        if moved.contains(&entity)
            || !preferences.must_stay()
            || matches!(footing, Footing::Held(_))
        {
            commands.entity(entity).remove::<Displaced>();
        }
    }
}
