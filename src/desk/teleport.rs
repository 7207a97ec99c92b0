//! Takes a pet to a place that it could not walk to in time: it fades out here, and in there.

use std::time::Duration;

use bevy::prelude::*;

use super::{DeskSize, Footing, Terrain, footing::FlightKind};
use crate::pet::{Fade, prelude::*};

register_types!(Teleport);

const FADE: Duration = Duration::from_millis(300);

#[derive(Component, Reflect)]
pub(super) struct Teleport {
    to: Vec2,
    at: Moment,
}

pub(super) fn teleport(to: Vec2, clock: &Clock) -> impl Bundle {
    (Teleport { to, at: clock.after(FADE) }, fade_out(clock))
}

pub(super) fn fade_out(clock: &Clock) -> Fade {
    Fade::new(1.0, true, FADE, clock)
}

pub(super) fn fade_in(clock: &Clock) -> Fade {
    Fade::new(0.0, false, FADE, clock)
}

pub(super) fn arrive(
    mut commands: Commands,
    mut pets: Query<(Entity, &Teleport, &DeskSize, &mut Footing)>,
    (terrain, clock): (Res<Terrain>, Res<Clock>),
    mut cues: MessageWriter<Cued>,
) {
    for (pet, teleport, size, mut footing) in pets.iter_mut().filter(|it| clock.is_due(it.1.at)) {
        commands.entity(pet).remove::<Teleport>().insert(fade_in(&clock));
        if !matches!(*footing, Footing::Held(_)) {
            *footing = Footing::set_down(teleport.to, FlightKind::Drop, size, &terrain);
            cues.write(Cued::new(pet, footing.cue_on_arrival()));
        }
    }
}
