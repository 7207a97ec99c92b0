//! The pieces of scenes, and those of them that pets use: bowls and beds.

mod bed;
mod bowl;
mod piece_state;
mod pieces;

pub use bed::Bed;
pub use bowl::Bowl;
pub use piece_state::PieceState;

use bevy::prelude::*;

use crate::pet::PetSystems::{Appear, Books, Use};

pub fn plugin(app: &mut App) {
    let use_props = (bowl::eat, bowl::notice_food, bed::sleep_on, bed::lie_down);
    app.add_systems(Update, (pieces::equip, bowl::offer_food).chain().in_set(Books))
        .add_systems(Update, (use_props.chain(), pieces::answer_states).chain().in_set(Use))
        .add_systems(
            Update,
            (pieces::follow_conditions.run_if(any_with_component::<PieceState>), bed::call_to_bed)
                .chain()
                .in_set(Appear),
        );
}
