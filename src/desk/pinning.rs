//! Focus mode on a desktop: the pet keeps its place, even in the air, and hears keys go down.

use std::time::Duration;

use bevy::prelude::*;

use super::{Footing, Stature, Terrain, footing::FlightKind};
use crate::{
    pack::Cue,
    pet::{Activity, Clock, Cued, Keystroke, Pet},
    platform::{DesktopEvent, Layout},
};

pub(super) fn pin_and_unpin(
    mut pets: Query<(Entity, &Pet, &Activity, &Stature, &mut Footing)>,
    (terrain, layout, clock): (Res<Terrain>, Res<Layout>, Res<Clock>),
    mut cues: MessageWriter<Cued>,
) {
    for (entity, pet, activity, stature, mut footing) in &mut pets {
        let is_pinned = matches!(*footing, Footing::Pinned { .. });
        if !pet.is_focused && !is_pinned || matches!(*footing, Footing::Held(_)) {
            continue;
        }
        let feet = footing.feet(clock.now());
        if !pet.is_focused {
            *footing = Footing::set_down(feet, FlightKind::Fall, stature, &terrain, &layout);
            cues.write_batch(footing.support().is_none().then(|| Cued::new(entity, Cue::Fall)));
            continue;
        }
        if activity.is_off_the_ground() || matches!(*footing, Footing::Airborne(_)) {
            cues.write(Cued::new(entity, Cue::Focus));
        }
        let feet = terrain.confine(feet, stature);
        let feet = feet.with_y(feet.y.max(terrain.room_around(feet, stature).min.y));
        *footing = Footing::Pinned {
            feet,
            support: terrain.ledge_at(feet, stature).map(|ledge| ledge.support),
        };
    }
}

pub(super) fn hear_keys(
    mut events: MessageReader<DesktopEvent>,
    mut keystrokes: MessageWriter<Keystroke>,
    mut last: Local<Option<Duration>>,
) {
    for event in events.read() {
        if let DesktopEvent::KeyDown { at } = *event {
            keystrokes.write(Keystroke {
                since_the_last: last.replace(at).and_then(|last| at.checked_sub(last)),
            });
        }
    }
}
