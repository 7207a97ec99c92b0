//! A pet or a piece that is on its way into sight, or out of it.

use std::time::Duration;

use bevy::prelude::*;

use super::{Clock, Moment};
use crate::base::reflection::register_types;

register_types!(Fade);

#[derive(Component, Reflect, Debug, Clone, Copy)]
pub struct Fade {
    ends: Moment,
    length: Duration,
    pub is_leaving: bool,
}

impl Fade {
    /// It sets out from the opacity that it has now.
    pub fn new(from_opacity: f32, is_leaving: bool, length: Duration, clock: &Clock) -> Self {
        let share_left = if is_leaving { from_opacity } else { 1.0 - from_opacity };
        Self { ends: clock.after(length.mul_f32(share_left)), length, is_leaving }
    }

    pub fn opacity(&self, now: Moment) -> f32 {
        let share_left = (self.ends - now).div_duration_f32(self.length).min(1.0);
        if self.is_leaving { share_left } else { 1.0 - share_left }
    }
}

pub(super) fn end_fades(mut commands: Commands, fades: Query<(Entity, &Fade)>, clock: Res<Clock>) {
    for (entity, _) in fades.iter().filter(|(_, fade)| clock.is_due(fade.ends)) {
        commands.entity(entity).remove::<Fade>();
    }
}
