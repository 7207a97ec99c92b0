//! Keeps a way planned for each pet that walks to a goal. `walking.rs` follows it.

mod search;

pub use search::{Hop, HopKind, Navigator};

use std::collections::VecDeque;

use bevy::prelude::*;

use super::{DeskSize, Footing, Terrain, footing::Stand, terrain::Ledge};
use crate::{
    pack::Motion,
    pet::prelude::*,
    space::{Destination, GoTo},
};

register_types!(NavPath);

/// A goal that has moved less than this leaves the way as it is.
const REPLANS_BEYOND_PX: f32 = 4.0;
/// A pet that is off its distance from a goal by less than this share stays put.
const NEAR_ENOUGH_SHARE: f32 = 0.25;
/// How much being below a goal, and being above it, count against being to its side.
const HEIGHT_COSTS: (f32, f32) = (0.6, 2.0);

#[derive(Component, Reflect, Default)]
pub struct NavPath(pub Option<Itinerary>);

#[derive(Reflect)]
pub struct Itinerary {
    destination: Destination,
    pub hops: VecDeque<Hop>,
    /// The last ledge, and where on it the pet stops.
    end: (Ledge, f32),
}

impl Itinerary {
    /// The ledge that the pet should be on now, and where on it to walk to.
    pub fn next_stop(&self) -> (Ledge, f32) {
        self.hops.front().map_or(self.end, |hop| (hop.from, hop.x))
    }

    pub fn last_stop(&self) -> Vec2 {
        Vec2::new(self.end.1, self.end.0.y)
    }

    fn plan(navigator: &Navigator, stand: &Stand, x: f32, destination: Destination) -> Self {
        let goal = destination.point.truncate();
        let (ledge, x, hops) = if destination.keeps_level || stand.ledge.is_under(goal) {
            (stand.ledge, x, Vec::new())
        } else {
            let distance = |ledge: &Ledge| {
                let height_cost = if ledge.y >= goal.y { HEIGHT_COSTS.0 } else { HEIGHT_COSTS.1 };
                (goal.x.clamp(ledge.left, ledge.right) - goal.x).abs()
                    + (ledge.y - goal.y).abs() * height_cost
            };
            let reached = navigator.explore(&stand.ledge, x, goal).into_iter();
            let nearest = reached.min_by(|a, b| distance(&a.ledge).total_cmp(&distance(&b.ledge)));
            nearest.map_or((stand.ledge, x, Vec::new()), |it| (it.ledge, it.x, it.hops))
        };
        Self {
            destination,
            hops: hops.into(),
            end: (ledge, stop_short(goal.x, destination.gap, x, ledge.walkway(navigator.size))),
        }
    }
}

/// On its own side of the goal, unless only the other side has room.
fn stop_short(goal_x: f32, gap: f32, x: f32, (left, right): (f32, f32)) -> f32 {
    if ((x - goal_x).abs() - gap).abs() < gap * NEAR_ENOUGH_SHARE {
        return x;
    }
    let side = Facing::toward(x - goal_x).sign();
    let sides = [goal_x + side * gap, goal_x - side * gap];
    sides.into_iter().find(|it| (left..=right).contains(it)).unwrap_or(sides[0].clamp(left, right))
}

pub(super) fn plan_paths(
    mut pets: Query<(&GoTo, &Activity, &CurrentPack, &DeskSize, &Footing, &mut NavPath)>,
    (terrain, clock): (Res<Terrain>, Res<Clock>),
) {
    for (go_to, activity, pack, size, footing, mut path) in &mut pets {
        if terrain.is_changed() && path.0.is_some() {
            path.0 = None;
        }
        let (Some(destination), Footing::Supported(stand)) = (go_to.destination, footing) else {
            continue;
        };
        let still_serves = |it: &Itinerary| {
            let has_moved = it.destination.point.distance(destination.point) > REPLANS_BEYOND_PX;
            // With no hops, where it stops depends on where it set out from.
            let is_new_walk = it.hops.is_empty() && stand.walk.is_none();
            !has_moved
                && !is_new_walk
                && it.next_stop().0 == stand.ledge
                && (it.destination.gap, it.destination.keeps_level)
                    == (destination.gap, destination.keeps_level)
        };
        if let Motion::Walk { pace } = activity.motion()
            && !path.0.as_ref().is_some_and(still_serves)
        {
            let px_per_second = (pack.body.walk_px_per_second * size.zoom * pace).max(1.0);
            let navigator = Navigator { terrain: &terrain, pack, size, px_per_second };
            path.0 =
                Some(Itinerary::plan(&navigator, stand, footing.feet(clock.now()).x, destination));
        }
    }
}
