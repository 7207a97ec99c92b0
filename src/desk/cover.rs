//! Where pets must not show: on a blank screen, or on a monitor that a window fills.

use bevy::prelude::*;

use crate::{
    base::reflection::register_types,
    platform::{DesktopEvent, Layout},
    settings::Settings,
};

register_types!(Cover);

#[derive(Resource, Reflect, Default)]
pub struct Cover {
    pub(super) is_blanked: bool,
    filled_monitors: Vec<Rect>,
}

impl Cover {
    /// Whether something standing at `feet` is on a monitor that a fullscreen window fills.
    pub(super) fn fills(&self, feet: Vec2, layout: &Layout) -> bool {
        self.filled_monitors
            .iter()
            .any(|it| layout.monitor_under(feet).is_some_and(|own| own.bounds == *it))
    }
}

pub(super) fn find_cover(
    mut events: MessageReader<DesktopEvent>,
    mut cover: ResMut<Cover>,
    (layout, settings): (Res<Layout>, Res<Settings>),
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
}
