//! A hand slides furniture over the floor, with all that is on it.

use bevy::prelude::*;

use super::{
    Hand, Mover, RoomBody,
    furniture::Furniture,
    layout::{PlacedBlock, RoomLayout, at_height},
};

/// It goes in steps of at most this, so that it cannot be pulled through another piece.
const STEP_METRES: f32 = 0.04;

pub(super) fn drag_furniture(
    hands: Query<&Hand>,
    mut pieces: Query<(Entity, &Furniture, &mut RoomBody)>,
    mut riders: Query<&mut RoomBody, Without<Furniture>>,
    layout: Res<RoomLayout>,
) {
    for (piece, furniture, mut body) in pieces.iter_mut().filter(|it| !it.1.is_fixed) {
        let Mover::Hand { hand, slack, .. } = body.mover else { continue };
        let Ok(hand) = hands.get(hand) else { continue };
        let (from, goal) = (body.spot(), (hand.position + slack).xz());
        // How much of it is in a wall or another piece. A layout may start with some.
        let overlap = |spot: Vec2| -> f32 {
            let areas = furniture
                .blocks_at(spot)
                .map(|(bounds, _)| PlacedBlock::new(piece, bounds, None, false).area);
            let size_of = |it: Rect| it.size().element_product();
            let clash = |area: Rect| {
                let others = layout
                    .blocks
                    .iter()
                    .filter(|it| it.owner != piece)
                    .map(|it| size_of(it.area.intersect(area)));
                others.sum::<f32>()
                    + layout.walls.map_or(0.0, |it| size_of(area) - size_of(area.intersect(it)))
            };
            areas.map(clash).sum()
        };
        let allowed = overlap(from) + 1e-6;
        let stride = |at: &Vec2| {
            let to = at.move_towards(goal, STEP_METRES);
            [to, to.with_y(at.y), to.with_x(at.x)]
                .into_iter()
                .find(|it| it.distance(*at) > 1e-3 && overlap(*it) <= allowed)
        };
        let spot = std::iter::successors(Some(from), stride).take(200).last().unwrap_or(from);
        body.feet = at_height(spot, 0.0);
        for mut rider in &mut riders {
            let is_on_it = layout
                .block_under(rider.feet)
                .is_some_and(|it| it.owner == piece && (it.top - rider.feet.y).abs() < 0.02);
            if is_on_it && matches!(rider.mover, Mover::Legs | Mover::Gravity { .. }) {
                rider.feet += at_height(spot - from, 0.0);
            }
        }
    }
}
