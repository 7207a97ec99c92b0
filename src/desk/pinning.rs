//! A pet in focus mode keeps its place, even in the air, and hears keys go down. Whatever is
//! [`Floating`] keeps its place too.

use std::time::Duration;

use bevy::prelude::*;

use super::{DeskSize, Footing, Terrain, footing::FlightKind};
use crate::{
    pet::{Keystroke, prelude::*},
    platform::DesktopEvent,
    space::Floating,
};

pub(super) fn pin_and_unpin(
    mut pets: Query<(Entity, &Preferences, Has<Floating>, &Activity, &DeskSize, &mut Footing)>,
    (terrain, clock): (Res<Terrain>, Res<Clock>),
    mut cues: MessageWriter<Cued>,
) {
    for (entity, preferences, is_floating, activity, desk_size, mut footing) in &mut pets {
        let is_pinned = matches!(*footing, Footing::Pinned { .. });
        let must_hang = preferences.is_focused || is_floating;
        if !must_hang && !is_pinned || matches!(*footing, Footing::Held(_)) {
            continue;
        }
        let feet = footing.feet(clock.now());
        if !must_hang {
            *footing = Footing::set_down(feet, FlightKind::Fall, desk_size, &terrain);
            cues.write_batch(footing.support().is_none().then(|| Cued::new(entity, Cue::Fall)));
            continue;
        }
        if activity.is_off_the_ground() || matches!(*footing, Footing::Airborne(_)) {
            cues.write(Cued::new(entity, Cue::Focus));
        }
        let feet = terrain.confine(feet, desk_size);
        let feet = feet.with_y(feet.y.max(terrain.room_around(feet, desk_size).min.y));
        *footing = Footing::Pinned {
            feet,
            support: terrain.ledge_at(feet, desk_size).map(|ledge| ledge.support),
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
