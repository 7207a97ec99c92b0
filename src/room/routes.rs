//! Where a pet walks to, and its way round the viewer.

use std::f32::consts::PI;

use bevy::prelude::*;
use rand::RngExt;

use super::Viewer;
use crate::pet::PetRng;

const WANDER_METRES: (f32, f32) = (0.9, 2.0);
const SHORTEST_WANDER_METRES: f32 = 0.5;
const PERSONAL_SPACE_METRES: f32 = 0.55;
/// It cannot turn on the spot at speed, so it aims a little wider than it must pass.
const DETOUR_METRES: f32 = 0.66;
const FROM_OTHER_PETS_METRES: f32 = 0.4;
const TRIES: usize = 48;

/// A spot near the viewer. It gives up first on room from `others`, and then on being in sight.
pub fn wander_spot(viewer: &Viewer, from: Option<Vec2>, others: &[Vec2], rng: &mut PetRng) -> Vec2 {
    let mut spot = viewer.position;
    for attempt in 0..TRIES {
        let half_view =
            if attempt < TRIES * 2 / 3 { viewer.half_view_radians * viewer.spread } else { PI };
        let direction =
            Vec2::from_angle(half_view.min(PI) * rng.random_range(-1.0..1.0)).rotate(*viewer.gaze);
        spot = viewer.position
            + direction * rng.random_range(WANDER_METRES.0..WANDER_METRES.1 * viewer.spread);
        let is_free = || others.iter().all(|other| other.distance(spot) >= FROM_OTHER_PETS_METRES);
        if viewer.floor.contains(spot)
            && from.is_none_or(|from| from.distance(spot) >= SHORTEST_WANDER_METRES)
            && (attempt >= TRIES / 3 || is_free())
        {
            break;
        }
    }
    viewer.on_the_floor(spot)
}

/// The way to head from `from` so as to reach `goal` without walking through the viewer.
pub fn heading(from: Vec2, goal: Vec2, viewer: &Viewer) -> Vec2 {
    let (way, to_viewer) = (goal - from, viewer.position - from);
    let along = to_viewer.dot(way) / way.length_squared();
    let is_in_the_way = (0.0..1.0).contains(&along)
        && (way * along).distance(to_viewer) < DETOUR_METRES
        && goal.distance(viewer.position) > PERSONAL_SPACE_METRES;
    if !is_in_the_way {
        return way;
    }
    let to_tangent = (DETOUR_METRES / to_viewer.length()).min(1.0).asin();
    Vec2::from_angle(to_tangent.copysign(to_viewer.perp_dot(way))).rotate(to_viewer)
}
