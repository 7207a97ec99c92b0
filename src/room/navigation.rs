//! Finds the shortest way round the furniture, and up and down it.

use std::collections::VecDeque;

use bevy::{math::FloatOrd, prelude::*};

use super::{
    layout::{Clearance, PlacedBlock, RoomLayout, at_height, crossing, depth_in},
    leaping::Leap,
};

/// It rounds a corner this much wider than it must.
const BERTH_METRES: f32 = 0.05;
/// It takes off this far back from what it jumps onto.
const RUN_UP_METRES: f32 = 0.15;
/// Across, in the pet's heights.
const LONGEST_LEAP: f32 = 3.2;
/// A jump costs as much as walking this far, and this far again for each square metre of its height, so it takes the stairs.
const LEAP_COSTS_METRES: (f32, f32) = (0.5, 3.0);

/// A point on a way. It is jumped to if it is on another seat than the one before.
#[derive(Reflect, Debug, Clone, Copy)]
pub struct Stop {
    pub point: Vec3,
    pub is_leap: bool,
}

#[derive(Clone, Copy)]
struct Node<'a> {
    point: Vec3,
    seat: Option<&'a PlacedBlock>,
}

struct Search<'a> {
    layout: &'a RoomLayout,
    clearance: Clearance,
    /// Without those that it stands in, which it is free to leave.
    obstacles: Vec<Rect>,
}

/// The way to `goal`, or to as near as the pet can get. It is never empty. On the floor, it also keeps out of `pets`.
pub fn find_way(
    layout: &RoomLayout,
    feet: Vec3,
    goal: Vec3,
    clearance: Clearance,
    pets: &[Rect],
) -> VecDeque<Stop> {
    let node = |point| Node { point, seat: layout.seat_at(point) };
    let (start, end) = (node(feet), node(layout.foothold(goal, clearance)));
    let is_ahead =
        |it: &Rect| start.seat.is_some() || depth_in(*it, feet.xz()) < clearance.radius / 2.0;
    let pets = pets.iter().copied().filter(|it| !it.contains(end.point.xz()));
    let search = Search {
        layout,
        clearance,
        obstacles: layout.obstacles(clearance).filter(is_ahead).chain(pets).collect(),
    };
    if start.seat == end.seat && search.cost(start, end).is_some() {
        return [Stop { point: end.point, is_leap: false }].into();
    }
    let below = at_height(layout.nearest_free(end.point.xz(), clearance), 0.0);
    let mut nodes = vec![start, end, node(below)];
    nodes.extend(search.corners().map(|it| Node { point: at_height(it, 0.0), seat: None }));
    if start.seat.or(end.seat).is_some() {
        nodes.extend(search.takeoffs([feet.xz(), end.point.xz()]).into_iter().map(node));
    }
    let mut way = search.run(&nodes);
    // A pet can always get down.
    if start.seat.is_some() && end.seat.is_none() && !way.iter().any(|it| it.is_leap) {
        way = [Stop {
            point: at_height(layout.nearest_free(feet.xz(), clearance), 0.0),
            is_leap: true,
        }]
        .into();
    }
    way
}

impl Search<'_> {
    fn corners(&self) -> impl Iterator<Item = Vec2> {
        let corners = self.obstacles.iter().map(|it| it.inflate(BERTH_METRES));
        let corners =
            corners.flat_map(|Rect { min, max }| [min, max, min.with_x(max.x), max.with_x(min.x)]);
        corners.filter(|it| self.layout.is_free(*it, self.clearance))
    }

    /// A few places on each seat, and the places on the floor from which to jump to them.
    fn takeoffs(&self, ends: [Vec2; 2]) -> Vec<Vec3> {
        let Self { layout, clearance, .. } = *self;
        let mut points = Vec::new();
        for seat in layout
            .blocks
            .iter()
            .filter(|it| layout.seat_at(at_height(it.area.center(), it.top)) == Some(it))
        {
            let Some(walkway) = layout.walkway(seat, clearance) else { continue };
            for toward in ends.into_iter().chain([walkway.min, walkway.max]) {
                let spot = toward.clamp(walkway.min, walkway.max);
                let floor = layout.nearest_free(spot, clearance);
                let back = floor + (floor - spot).normalize_or_zero() * RUN_UP_METRES;
                points.push(at_height(spot, seat.top));
                points.push(at_height(
                    if layout.is_free(back, clearance) { back } else { floor },
                    0.0,
                ));
            }
        }
        points
    }

    /// In metres of walking, if it can go straight from one to the other.
    fn cost(&self, from: Node, to: Node) -> Option<f32> {
        let (across, rise) = (from.point.xz().distance(to.point.xz()), to.point.y - from.point.y);
        if from.seat == to.seat {
            let is_crossed = |it: &Rect| {
                crosses(it.inflate(-BERTH_METRES / 2.0), from.point.xz(), to.point.xz())
            };
            return (from.seat.is_some() || !self.obstacles.iter().any(is_crossed))
                .then_some(across);
        }
        let Clearance { height, jump_metres, .. } = self.clearance;
        let is_in_range = rise < jump_metres && across <= height * LONGEST_LEAP;
        let is_clear = || {
            Leap::of_a_pet(from.point, to.point, height).is_clear(
                self.layout,
                height,
                BERTH_METRES / 2.0,
            )
        };
        (is_in_range && is_clear())
            .then_some(across + LEAP_COSTS_METRES.0 + LEAP_COSTS_METRES.1 * rise * rise)
    }

    /// A* from the first node to the second. Whether two are joined is worked out only when that matters.
    fn run(&self, nodes: &[Node]) -> VecDeque<Stop> {
        let left = |index: usize| nodes[index].point.distance(nodes[1].point);
        let (mut best, mut open) =
            (vec![(f32::INFINITY, 0); nodes.len()], Vec::from_iter(1..nodes.len()));
        let (mut at, mut nearest) = (0, 0);
        best[0].0 = 0.0;
        while at != 1 {
            for &next in &open {
                if best[at].0 + nodes[at].point.xz().distance(nodes[next].point.xz()) < best[next].0
                    && let Some(cost) = self
                        .cost(nodes[at], nodes[next])
                        .filter(|it| best[at].0 + it < best[next].0)
                {
                    best[next] = (best[at].0 + cost, at);
                }
            }
            let reached = (0..open.len()).filter(|it| best[open[*it]].0.is_finite());
            let Some(place) =
                reached.min_by_key(|it| FloatOrd(best[open[*it]].0 + left(open[*it])))
            else {
                break;
            };
            at = open.swap_remove(place);
            nearest = if at == 1 || left(at) < left(nearest) { at } else { nearest };
        }
        let back =
            std::iter::successors(Some(nearest), |it| Some(best[*it].1).filter(|it| *it != 0));
        let stops = back.map(|it| Stop {
            point: nodes[it].point,
            is_leap: nodes[it].seat != nodes[best[it].1].seat,
        });
        Vec::from_iter(stops).into_iter().rev().collect()
    }
}

/// Whether the line between two points enters `area`. One that starts inside may leave.
fn crosses(area: Rect, from: Vec2, to: Vec2) -> bool {
    if area.contains(from) {
        return depth_in(area, from.move_towards(to, BERTH_METRES)) > depth_in(area, from);
    }
    crossing(area, from, to).is_some()
}
