//! The person in the room, and the floor.

use super::furniture::{CurrentRoom, Furniture};
use crate::{base::reflection::register_types, pack::RoomShell};
use bevy::prelude::*;

use super::RoomBody;

register_types!(Viewer);

/// Where pets may go while no pack furnishes the room.
pub const FLOOR: Rect = Rect { min: Vec2::splat(-3.1), max: Vec2::splat(3.1) };
/// Up to so many pets fit around the viewer at the usual distances.
const PETS_WITHOUT_CROWDING: f32 = 12.0;

const ANY_FLOOR: Rect = Rect { min: Vec2::splat(-1000.0), max: Vec2::splat(1000.0) };
/// Feet keep this far from a wall.
const SKIRTING_METRES: f32 = 0.2;

/// What the viewer sees the pets against.
#[derive(Reflect, Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(not(feature = "xr"), allow(dead_code, reason = "only a headset has the others"))]
pub enum Backdrop {
    Window,
    Headset,
    /// Their own room, or another program's, with no walls or furniture of ours.
    RealRoom,
}

#[derive(Resource, Reflect, Debug, Clone, Copy, PartialEq)]
pub struct Viewer {
    pub position: Vec2,
    pub gaze: Dir2,
    pub eye_height: f32,
    pub backdrop: Backdrop,
    /// Pets wander at most this far to each side of the gaze, to stay in sight.
    pub half_view_radians: f32,
    /// They have touched nothing for minutes.
    pub is_away: bool,
    /// Where pets may go. The room works this and the next out.
    pub floor: Rect,
    /// A crowd keeps this many times the usual distances.
    pub spread: f32,
}

impl Default for Viewer {
    fn default() -> Self {
        Self {
            position: Vec2::new(0.0, 1.5),
            gaze: Dir2::NEG_Y,
            eye_height: 0.65,
            backdrop: Backdrop::Window,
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

    /// There are none for someone in a headset who has walked out through them.
    pub(super) fn walls(&self, room: Option<&RoomShell>) -> Option<Rect> {
        let walls = room.map_or(FLOOR.inflate(SKIRTING_METRES), |it| {
            Rect::from_center_size(Vec2::ZERO, it.size)
        });
        match self.backdrop {
            Backdrop::Window => Some(walls),
            Backdrop::Headset => walls.contains(self.position).then_some(walls),
            Backdrop::RealRoom => None,
        }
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

pub(super) fn make_room(
    mut viewer: ResMut<Viewer>,
    pets: Query<(), (With<RoomBody>, Without<Furniture>)>,
    room: Res<CurrentRoom>,
) {
    viewer.floor =
        viewer.walls((**room).as_ref()).map_or(ANY_FLOOR, |it| it.inflate(-SKIRTING_METRES));
    viewer.spread = (pets.count() as f32 / PETS_WITHOUT_CROWDING).sqrt().max(1.0);
}
