//! Who shows, and how.

use bevy::prelude::*;

use super::Body;
use crate::pet::{Absent, Fade, prelude::*};

register_types!(Drawing, NobodyShows);

#[derive(Component, Reflect, Debug, Clone, Copy)]
pub struct Drawing {
    /// On the desk, a higher one is in front.
    pub layer: u8,
    /// Without a picture, it may still take clicks or have a bubble.
    pub has_picture: bool,
    pub takes_clicks: bool,
}

impl Default for Drawing {
    fn default() -> Self {
        // In front of the pieces of scenes, and behind toys.
        Self { layer: u8::MAX - 1, has_picture: true, takes_clicks: true }
    }
}

/// All are hidden or covered. One that is only [`Absent`] is neither, since its condition may wait for an hour of the day.
#[derive(Resource, Reflect, Default, Deref)]
pub struct NobodyShows(bool);

pub(super) fn hide_and_show(
    mut commands: Commands,
    bodies: Query<(Entity, &Preferences, &Body, Option<&Fade>, Has<Absent>, Has<OutOfSight>)>,
    household: Res<Household>,
    mut nobody_shows: ResMut<NobodyShows>,
) {
    nobody_shows.0 = true;
    for (entity, preferences, body, fade, is_absent, is_out_of_sight) in &bodies {
        let is_fading_out = fade.is_some_and(|it| it.is_leaving);
        let is_hidden = (household.is_hidden || preferences.is_hidden) && !is_fading_out;
        nobody_shows.0 &= is_hidden || body.is_covered;
        match (is_hidden || body.is_covered || is_absent, is_out_of_sight) {
            (true, false) => _ = commands.entity(entity).insert(OutOfSight),
            (false, true) => _ = commands.entity(entity).remove::<OutOfSight>(),
            _ => {}
        }
    }
}
