//! What every world has: a name, a user who may be away, and a way to be told where to put a pet.

use super::Moment;
use crate::{base::reflection::register_types, pack::Fate};
use std::time::Duration;

use bevy::prelude::*;

use crate::pack::{Birth, Facing};

register_types!(WorldName, Newborn, Transient);

/// With no input for this long, the user is away.
pub const AWAY_AFTER: Duration = Duration::from_secs(300);

/// The name under which places in this world are saved.
#[derive(Resource, Reflect, Deref)]
pub struct WorldName(pub &'static str);

#[derive(Message, Debug, Clone, Copy)]
pub struct Relocate {
    pub pet: Entity,
    /// Without a place, it is summoned: to above the cursor, or in front of the viewer.
    pub to: Option<Vec2>,
    /// It hangs there for a moment, as one step of being dragged from afar.
    pub is_held: bool,
}

/// A pet's act has made more pets.
#[derive(Message, Debug, Clone)]
pub struct Born {
    pub parent: Entity,
    pub at: Vec2,
    pub facing: Facing,
    pub birth: Birth,
}

/// It has yet to take up the state that it was born into.
#[derive(Component, Reflect, Debug, Clone)]
pub struct Newborn {
    pub state: Option<String>,
    pub facing: Facing,
}

/// A pet's act has ended in its vanishing or its change of pack.
#[derive(Message, Debug, Clone)]
pub struct Fated {
    pub pet: Entity,
    pub fate: Fate,
}

/// An effect of a pet's act, such as a puff of smoke. It is no [`super::Pet`], and is never saved.
#[derive(Component, Reflect, Debug, Clone, Copy)]
pub struct Transient {
    pub born: Moment,
}
