//! When pets must not show: the user hid them, the screen is blank, or a window fills their monitor.

use bevy::prelude::*;

use super::Footing;
use crate::{
    pet::{Absent, Clock, Fade, Household, OutOfSight, Pet},
    platform::{DesktopEvent, Layout},
    settings::Settings,
};

#[derive(Resource, Default)]
pub struct Cover {
    is_blanked: bool,
    filled_monitors: Vec<Rect>,
    is_anyone_showing: bool,
}

impl Cover {
    /// While no pet shows, time stands still and the host sleeps.
    pub fn is_total(&self) -> bool {
        !self.is_anyone_showing
    }

    /// Whether something standing at `feet` is on a monitor that a fullscreen window fills.
    pub(super) fn fills(&self, feet: Vec2, layout: &Layout) -> bool {
        layout.monitor_under(feet).is_some_and(|it| self.filled_monitors.contains(&it.bounds))
    }
}

pub(super) fn hide_and_hush(
    mut commands: Commands,
    mut events: MessageReader<DesktopEvent>,
    pets: Query<(Entity, &Pet, &Footing, Option<&Fade>, Has<Absent>, Has<OutOfSight>)>,
    mut cover: ResMut<Cover>,
    (layout, settings, household, clock): (Res<Layout>, Res<Settings>, Res<Household>, Res<Clock>),
) {
    for event in events.read() {
        if let DesktopEvent::Blanked(is_blanked) = event {
            cover.is_blanked = *is_blanked;
        }
    }
    if layout.is_changed() || settings.is_changed() {
        let filled = layout
            .monitors
            .iter()
            .filter(|it| settings.hide_for_fullscreen && layout.is_filled(it));
        cover.filled_monitors = filled.map(|monitor| monitor.bounds).collect();
    }
    cover.is_anyone_showing = false;
    for (entity, pet, footing, fade, is_absent, is_out_of_sight) in &pets {
        let must_hide = (household.is_hidden || pet.is_hidden)
            && !fade.is_some_and(|it| it.is_leaving)
            || cover.is_blanked
            || cover.fills(footing.feet(clock.now()), &layout);
        cover.is_anyone_showing |= !must_hide;
        // Time goes on for one that is absent, since its condition may wait for an hour of the day.
        let must_hide = must_hide || is_absent;
        if must_hide && !is_out_of_sight {
            commands.entity(entity).insert(OutOfSight);
        } else if is_out_of_sight && !must_hide {
            commands.entity(entity).remove::<OutOfSight>();
        }
    }
}
