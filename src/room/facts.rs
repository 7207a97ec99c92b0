//! What conditions know of the room.

use bevy::prelude::*;

use super::{RoomBody, Viewer, body::SPRITE_PX_PER_METRE};
use crate::{
    pack::{FormulaInputs, Sides},
    pet::prelude::*,
};

const LOOKS_AWAY_RADIANS: f32 = 0.8;

pub(super) fn update_facts(
    mut pets: Query<(&RoomBody, &mut Facts), Without<crate::pet::RoomPiece>>,
    counted: Query<(), (With<RoomBody>, With<Pet>)>,
    viewer: Res<Viewer>,
) {
    let pet_count = counted.count();
    for (body, mut facts) in &mut pets {
        facts.set(Fact::InRoom, true);

        facts.set(
            Fact::LooksAway,
            body.turn_to(viewer.bearing_from(body.spot())).abs() > LOOKS_AWAY_RADIANS,
        );
        if let Some(formula_inputs) = &mut facts.formula_inputs {
            *formula_inputs = FormulaInputs {
                pet_count,
                luck: formula_inputs.luck,
                ..formula_inputs_of(body, &viewer)
            };
        }
    }
}

/// The room has no screen, so formulas are given one that stands across the viewer's gaze.
fn formula_inputs_of(body: &RoomBody, viewer: &Viewer) -> FormulaInputs {
    let (middle, rightward) = (FormulaInputs::default(), viewer.gaze.perp());
    let metres = Vec2::new((body.spot() - viewer.position).dot(rightward), -body.feet.y);
    let anchor = middle.anchor + metres * SPRITE_PX_PER_METRE;
    let anchor = anchor.clamp(middle.screen.min, middle.screen.max);
    FormulaInputs {
        anchor,
        swing_x: anchor.x,
        faces_right: Facing::toward(body.forward().dot(rightward)) == Facing::Right,
        on_screen: Sides { bottom: body.feet.y <= 0.0, ..default() },
        ..middle
    }
}
