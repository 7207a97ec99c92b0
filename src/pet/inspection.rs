//! What the inspector tells the pets' world.

use std::any::TypeId;

use bevy::prelude::*;

/// Components are about to be read or edited. Whatever is worked out only when it is needed is brought up to date.
#[derive(Event)]
pub struct Inspecting;

/// A component has been edited by hand. Whatever was worked out from it is put right.
#[derive(EntityEvent)]
pub struct Edited {
    pub entity: Entity,
    pub component: TypeId,
}

impl Edited {
    pub fn is<C: Component>(&self) -> bool {
        self.component == TypeId::of::<C>()
    }
}
