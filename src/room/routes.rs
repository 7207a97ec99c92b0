//! Where a pet walks to when it has nowhere in mind.

use std::f32::consts::PI;

use bevy::prelude::*;
use rand::RngExt;

use super::Viewer;
use crate::pet::PetRng;

const WANDER_METRES: (f32, f32) = (0.9, 2.0);
const SHORTEST_WANDER_METRES: f32 = 0.5;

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
