//! Stands the pieces of a scene where its layout says.

use bevy::prelude::*;

use super::{DeskSize, Footing, Terrain, footing::FlightKind};
use crate::{
    base::reflection::register_types,
    pet::{Clock, CurrentPack, Places, WorldName},
    props::PieceState,
};

register_types!(Marked);

/// A scene that is new to this desktop stands in the middle of the primary monitor's floor.
pub(super) fn lay_out_newcomers(
    mut pieces: Query<(&CurrentPack, &PieceState, &mut Places), Without<Footing>>,
    (terrain, world_name): (Res<Terrain>, Res<WorldName>),
) {
    let Some(area) = terrain.arenas.first().map(|primary| primary.work_area) else { return };
    for (pack, state, mut places) in &mut pieces {
        let place = state.place_in(pack, area.center().with_y(area.max.y));
        if let Some(place) = place.filter(|_| !places.contains_key(**world_name)) {
            places.insert(world_name.to_string(), place);
        }
    }
}

/// The spot in its scene that a piece was last put at.
#[derive(Component, Reflect)]
pub(super) struct Marked(Vec2);

/// A new state or an edited layout moves a piece by as much as its spot moved, so a piece that the
/// user has dragged stays near where they put it.
pub(super) fn follow_spots(
    mut commands: Commands,
    mut pieces: Query<(Entity, &CurrentPack, &PieceState, &DeskSize, &mut Footing)>,
    marks: Query<&Marked>,
    (terrain, clock): (Res<Terrain>, Res<Clock>),
) {
    for (entity, current_pack, part, desk_size, mut footing) in &mut pieces {
        let marked = marks.get(entity).ok();
        let Some(spot) = part.spot_in(current_pack).filter(|it| Some(*it) != marked.map(|it| it.0))
        else {
            continue;
        };
        commands.entity(entity).insert(Marked(spot));
        let shift = marked.map_or(Vec2::ZERO, |marked| spot - marked.0);
        if shift != Vec2::ZERO && footing.is_at_ease() {
            let feet = footing.feet(clock.now()) + shift;
            *footing = Footing::set_down(feet, FlightKind::Drop, desk_size, &terrain);
        }
    }
}
