//! What a host tells the room of the user in each frame, and what it learns of their hands.

use bevy::prelude::*;

use super::{Feel, Hand, Reoriented, Viewer};
use crate::base::reflection::register_types;

register_types!(Inputs, HandIndex);

#[derive(Resource, Reflect, Default, Clone, Copy)]
pub struct Inputs {
    pub viewer: Viewer,
    /// Left and right. A mouse is the first.
    pub hands: [Option<Hand>; 2],
    pub is_reoriented: bool,
}

/// Which of [`Inputs::hands`] drives this hand.
#[derive(Component, Reflect)]
struct HandIndex(usize);

pub fn take_inputs(world: &mut World, inputs: Inputs) {
    world.insert_resource(inputs.viewer);
    world.write_message_batch(inputs.is_reoriented.then_some(Reoriented));
    for (side, hand) in inputs.hands.into_iter().enumerate() {
        let mut hands = world.query::<(Entity, &HandIndex)>();
        let known = hands.iter(world).find(|(_, it)| it.0 == side).map(|it| it.0);
        match (known, hand) {
            (Some(entity), Some(hand)) => _ = world.entity_mut(entity).insert(hand),
            (Some(entity), None) => _ = world.despawn(entity),
            (None, Some(hand)) => {
                _ = world.spawn((Name::new(format!("hand {}", side + 1)), HandIndex(side), hand))
            }
            (None, None) => {}
        }
    }
}

/// In the order of [`Inputs::hands`].
pub fn feelings(world: &World) -> [Feel; 2] {
    let mut feelings = [Feel::Nothing; 2];
    if let Some(mut hands) = world.try_query::<(&HandIndex, &Feel)>() {
        hands.iter(world).for_each(|(side, feel)| feelings[side.0] = *feel);
    }
    feelings
}
