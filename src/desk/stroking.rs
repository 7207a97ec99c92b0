//! Stroking: the pointer going to and fro over a pet, with no button down.

use std::time::Duration;

use bevy::prelude::*;

use super::{DeskSize, Footing};
use crate::{
    pet::{Stroked, prelude::*},
    platform::{DesktopEvent, PointerAction, SpriteId},
};

/// A pointer that only crosses the pet makes one sweep, and one that overshoots makes two.
const SWEEPS_IN_A_STROKE: u32 = 3;
const SHORTEST_SWEEP_IN_WIDTHS: f32 = 0.12;
const LONGEST_PAUSE: Duration = Duration::from_millis(900);

pub(super) struct Stroke {
    pet: Entity,
    last_moved: Moment,
    /// The farthest x of the sweep that is under way.
    turning_x: f32,
    /// 1 or -1, or 0 before the first sweep.
    direction: f32,
    sweeps: u32,
}

pub(super) fn feel_strokes(
    mut events: MessageReader<DesktopEvent>,
    pets: Query<(Entity, &Identity, &DeskSize, &Footing), With<Pet>>,
    clock: Res<Clock>,
    mut stroke: Local<Option<Stroke>>,
    mut strokes: MessageWriter<Stroked>,
) {
    let now = clock.now();
    for event in events.read() {
        let DesktopEvent::Pointer(pointer) = event else { continue };
        let is_stroked = |pet: &Identity, footing: &Footing| {
            pointer.action == PointerAction::Moved
                && pointer.sprite == Some(SpriteId::Body(pet.number))
                && footing.is_at_ease()
        };
        let Some((entity, _, desk_size, _)) =
            pets.iter().find(|(_, pet, _, it)| is_stroked(pet, it))
        else {
            continue;
        };
        stroke.take_if(|it| it.pet != entity || now - it.last_moved > LONGEST_PAUSE);
        let turning_x = pointer.at.x;
        let start = Stroke { pet: entity, last_moved: now, turning_x, direction: 0.0, sweeps: 0 };
        let stroke = stroke.get_or_insert(start);
        stroke.last_moved = now;
        let dx = pointer.at.x - stroke.turning_x;
        if dx * stroke.direction > 0.0 {
            stroke.turning_x = pointer.at.x;
        } else if dx.abs() >= desk_size.width * SHORTEST_SWEEP_IN_WIDTHS {
            (stroke.turning_x, stroke.direction) = (pointer.at.x, dx.signum());
            stroke.sweeps += 1;
            if stroke.sweeps >= SWEEPS_IN_A_STROKE {
                strokes.write(Stroked::once(entity));
            }
        }
    }
}
