//! What pets do with each other, in either world.

mod greeting;

use bevy::prelude::*;

use crate::pet::PetSystems;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, greeting::greet.in_set(PetSystems::Meet));
}
