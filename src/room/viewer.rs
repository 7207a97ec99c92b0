//! The person in the room, and the floor.

use bevy::prelude::*;

use super::RoomBody;

/// Where pets may go, between the walls.
pub const FLOOR: Rect = Rect { min: Vec2::splat(-3.1), max: Vec2::splat(3.1) };
/// Up to so many pets fit around the viewer at the usual distances.
const PETS_WITHOUT_CROWDING: f32 = 12.0;

#[derive(Resource, Debug, Clone, Copy, PartialEq)]
pub struct Viewer {
    pub position: Vec2,
    pub gaze: Dir2,
    /// Pets wander at most this far to each side of the gaze, to stay in sight.
    pub half_view_radians: f32,
    /// They have touched nothing for minutes.
    pub is_away: bool,
    /// Where pets may go. A real room may be larger than ours.
    pub floor: Rect,
    /// A crowd keeps this many times the usual distances.
    pub spread: f32,
}

impl Default for Viewer {
    fn default() -> Self {
        Self {
            position: Vec2::new(0.0, 1.5),
            gaze: Dir2::NEG_Y,
            half_view_radians: 0.5,
            is_away: false,
            floor: FLOOR,
            spread: 1.0,
        }
    }
}

impl Viewer {
    pub fn ahead(&self, metres: f32) -> Vec2 {
        self.on_the_floor(self.position + self.gaze * metres)
    }

    /// The nearest place where a pet may be.
    pub fn on_the_floor(&self, place: Vec2) -> Vec2 {
        place.clamp(self.floor.min, self.floor.max)
    }

    /// The yaw at which a pet at `place` faces the viewer.
    pub fn bearing_from(&self, place: Vec2) -> f32 {
        yaw_of(self.position - place)
    }
}

/// At 0 a pet faces +z, and at a quarter turn, +x.
pub fn yaw_of(direction: Vec2) -> f32 {
    direction.x.atan2(direction.y)
}

pub(super) fn make_room(mut viewer: ResMut<Viewer>, pets: Query<(), With<RoomBody>>) {
    viewer.spread = (pets.count() as f32 / PETS_WITHOUT_CROWDING).sqrt().max(1.0);
}
