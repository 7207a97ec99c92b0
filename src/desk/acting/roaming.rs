//! How far a pet that roams gets before a border stops it.

use bevy::prelude::*;

use super::{feat::MOVING_BEATS, view::ActBody};
use crate::{
    desk::{
        Terrain,
        grips::{GRIP_PX, Grip},
    },
    pack::{Border, Surface},
};

/// Where it is after at most `beats`, how many that took, and what stopped it.
pub fn stretch(
    figure: &ActBody,
    terrain: &Terrain,
    (velocity, beats): (Vec2, u32),
    grip: Option<Grip>,
) -> (Vec2, u32, Option<Border>) {
    let from = figure.anchor;
    if velocity == Vec2::ZERO {
        return (from, beats, None);
    }
    // The beats until it reaches the side of `area` that it heads for. It may be past that already.
    let beats_to = |area: Rect, axis: usize| {
        let side = if velocity[axis] < 0.0 { area.min[axis] } else { area.max[axis] };
        (velocity[axis] != 0.0).then(|| ((side - from[axis]) / velocity[axis]).max(0.0))
    };
    let room = terrain.room_around(from, &figure.desk_size);
    let above_or_below = if velocity.y < 0.0 { Border::Top } else { Border::Floor };
    let ledge = grip.filter(|it| it.surface == Surface::Floor);
    let ledge_end = ledge.and_then(|Grip { line, .. }| {
        let margin = Vec2::X * (figure.desk_size.width / 2.0).min(line.width() / 4.0);
        beats_to(Rect { min: line.min + margin, max: line.max - margin }, 0)
    });
    let is_below = |it: &Grip| {
        it.surface == Surface::Floor
            && it.catches
            && velocity.y > 0.0
            && it.line.min.y > from.y + GRIP_PX
    };
    let landings = terrain.grips_for(&figure.desk_size).filter(is_below).filter_map(|ledge| {
        beats_to(ledge.line, 1).filter(|beats| ledge.holds(from + velocity * *beats))
    });
    let borders = [
        (beats_to(room, 0), Border::Side),
        (beats_to(room, 1), above_or_below),
        (ledge_end, Border::LedgeEnd),
        (landings.reduce(f32::min), Border::Floor),
    ];
    let beats = beats.min(MOVING_BEATS);
    let met = borders.into_iter().filter_map(|(after, border)| Some((after?, border)));
    // The screen's side is also the end of its floor, and comes first.
    let first = met.reduce(|first, other| if other.0 + 1e-3 < first.0 { other } else { first });
    let (after, met) = match first {
        Some((after, border)) if after <= beats as f32 => (after, Some(border)),
        _ => (beats as f32, None),
    };
    (terrain.within_reach(from + velocity * after), (after.ceil() as u32).max(1), met)
}
