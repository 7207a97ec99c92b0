//! The floor and the colliders as they stand now, and where among them there is room for a pet.

use bevy::{
    math::{FloatOrd, bounding::Aabb3d},
    prelude::*,
};

use super::{RoomBody, Viewer, body::SPRITE_PX_PER_METRE};
use crate::{
    pack::Seat,
    pet::{WallClock, prelude::*},
    space::Landmarks,
};

register_types!(RoomLayout);

/// A pet steps onto a seat that is this low, with no jump.
pub const STEP_METRES: f32 = 0.1;
const TOUCHING_METRES: f32 = 0.015;
/// A pet is taken for an upright cylinder, of this share of its length in radius.
const RADIUS_SHARE: f32 = 0.36;
/// On a seat it keeps only these shares of that from an edge and from a back.
const SEAT_MARGINS: (f32, f32) = (0.7, 0.9);
/// A free spot is sought along only so many, since a huge pet may have none.
const NEAREST_SIDES: usize = 24;
const HIGHEST_JUMP_IN_HEIGHTS: f32 = 2.6;
const BESIDE_THE_USER_METRES: f32 = 1.2;
const SUNNY_HOURS: std::ops::Range<i8> = 8..18;

#[derive(Resource, Reflect, Default, PartialEq)]
pub struct RoomLayout {
    /// Where feet may go.
    pub floor: Rect,
    pub walls: Option<Rect>,
    pub blocks: Vec<PlacedBlock>,
}

#[derive(Reflect, Debug, Clone, Copy, PartialEq)]
pub struct PlacedBlock {
    pub owner: Entity,
    /// In x and z.
    pub area: Rect,
    pub bottom: f32,
    pub top: f32,
    pub seat: Option<Seat>,
    /// A pet that has come for it goes right up to it, or into it.
    pub is_yielding: bool,
}

/// The room that a pet takes, and how it gets about.
#[derive(Debug, Clone, Copy)]
pub struct Clearance {
    pub radius: f32,
    pub height: f32,
    pub jump_metres: f32,
    /// It is on its way to a bowl or a bed.
    pub may_enter: bool,
}

impl Clearance {
    pub fn of(pack: &Pack, preferences: &Preferences) -> Self {
        Self::at_scale(pack, preferences.scale())
    }

    pub fn at_scale(pack: &Pack, scale: f32) -> Self {
        let size = RoomBody::size_of(pack) * scale;
        let jump = pack.body.jump.map_or(0.0, |it| it.up_px / SPRITE_PX_PER_METRE);
        Self {
            radius: size.x.max(size.z) * RADIUS_SHARE,
            height: size.y,
            jump_metres: jump.min(size.y * HIGHEST_JUMP_IN_HEIGHTS),
            may_enter: false,
        }
    }
}

impl PlacedBlock {
    pub fn new(
        owner: Entity,
        Aabb3d { min, max }: Aabb3d,
        seat: Option<Seat>,
        is_used: bool,
    ) -> Self {
        let is_yielding = max.y <= STEP_METRES && (is_used || seat.is_some());
        Self {
            owner,
            area: Rect { min: min.xz(), max: max.xz() },
            bottom: min.y,
            top: max.y,
            seat,
            is_yielding,
        }
    }

    pub fn bounds(&self) -> Aabb3d {
        Aabb3d::from_min_max(
            at_height(self.area.min, self.bottom),
            at_height(self.area.max, self.top),
        )
    }

    fn is_in_the_way_at(&self, y: f32, clearance: Clearance) -> bool {
        self.top > y + TOUCHING_METRES && self.bottom < y + clearance.height
    }
}

pub fn at_height(spot: Vec2, y: f32) -> Vec3 {
    Vec3::new(spot.x, y, spot.y)
}

/// How far inside `area` a point is.
pub fn depth_in(area: Rect, point: Vec2) -> f32 {
    (point - area.min).min(area.max - point).min_element().max(0.0)
}

/// The shares of the way between two points at which it enters and leaves `area`.
pub fn crossing(area: Rect, from: Vec2, to: Vec2) -> Option<[f32; 2]> {
    let (near, far) = ((area.min - from) / (to - from), (area.max - from) / (to - from));
    Some([near.min(far).max_element().max(0.0), near.max(far).min_element().min(1.0)])
        .filter(|[enters, leaves]| enters < leaves)
}

impl RoomLayout {
    /// The highest block under `feet`, or that they are a step below the top of.
    pub fn block_under(&self, feet: Vec3) -> Option<&PlacedBlock> {
        let is_under = |it: &&PlacedBlock| {
            it.area.contains(feet.xz())
                && it.top <= feet.y + if it.seat.is_some() { STEP_METRES } else { TOUCHING_METRES }
        };
        self.blocks.iter().filter(is_under).max_by_key(|it| FloatOrd(it.top))
    }

    pub fn ground_under(&self, feet: Vec3) -> f32 {
        self.block_under(feet).map_or(0.0, |it| it.top)
    }

    /// The seat that `feet` are on or just over, if it takes a jump to get there.
    pub fn seat_at(&self, feet: Vec3) -> Option<&PlacedBlock> {
        self.block_under(feet).filter(|it| {
            it.seat.is_some() && it.top > STEP_METRES && feet.y < it.top + 2.0 * STEP_METRES
        })
    }

    /// Where on a seat a pet's feet can go. A pet that is too large has nowhere.
    pub fn walkway(&self, seat: &PlacedBlock, clearance: Clearance) -> Option<Rect> {
        let inset = |area: Rect, by: f32| Rect { min: area.min + by, max: area.max - by };
        let mut walkway = inset(seat.area, clearance.radius * SEAT_MARGINS.0);
        if let Some(Rect { min, max }) =
            self.walls.map(|it| inset(it, clearance.radius * SEAT_MARGINS.1))
        {
            walkway = Rect { min: walkway.min.max(min), max: walkway.max.min(max) };
        }
        for block in self.blocks.iter().filter(|it| it.is_in_the_way_at(seat.top, clearance)) {
            let Rect { min, max } = block.area.inflate(clearance.radius * SEAT_MARGINS.1);
            if min.cmplt(walkway.max).all() && max.cmpgt(walkway.min).all() {
                let rests = [
                    Rect { max: walkway.max.with_x(min.x), ..walkway },
                    Rect { min: walkway.min.with_x(max.x), ..walkway },
                    Rect { max: walkway.max.with_y(min.y), ..walkway },
                    Rect { min: walkway.min.with_y(max.y), ..walkway },
                ];
                let whole = rests.into_iter().filter(|it| it.size().min_element() >= 0.0);
                walkway = whole.max_by_key(|it| FloatOrd(it.size().element_product()))?;
            }
        }
        (walkway.size().min_element() >= 0.0).then_some(walkway)
    }

    /// Where on the floor a pet's feet cannot go.
    pub fn obstacles(&self, clearance: Clearance) -> impl Iterator<Item = Rect> {
        let in_the_way = self.blocks.iter().filter(move |it| {
            it.is_in_the_way_at(0.0, clearance) && !(it.is_yielding && clearance.may_enter)
        });
        in_the_way.map(move |it| it.area.inflate(clearance.radius))
    }

    pub fn is_free(&self, spot: Vec2, clearance: Clearance) -> bool {
        self.floor.contains(spot) && self.obstacles(clearance).all(|it| depth_in(it, spot) < 1e-4)
    }

    /// On the floor.
    pub fn nearest_free(&self, spot: Vec2, clearance: Clearance) -> Vec2 {
        let spot = spot.clamp(self.floor.min, self.floor.max);
        if self.is_free(spot, clearance) {
            return spot;
        }
        // The nearest is on a side of an obstacle, or where two sides meet.
        let lines = |axis: usize| {
            let mut all = Vec::from_iter(
                self.obstacles(clearance)
                    .flat_map(|it| [it.min[axis], it.max[axis]])
                    .chain([spot[axis]]),
            );
            all.sort_by_key(|it| FloatOrd((it - spot[axis]).abs()));
            all.truncate(NEAREST_SIDES);
            all
        };
        let (xs, zs) = (lines(0), lines(1));
        let mut nearest = None::<Vec2>;
        for x in xs {
            let is_nearer = |it: &Vec2| {
                nearest.is_none_or(|best| it.distance_squared(spot) < best.distance_squared(spot))
            };
            let along = zs
                .iter()
                .map(|z| Vec2::new(x, *z))
                .take_while(is_nearer)
                .find(|it| self.is_free(*it, clearance));
            nearest = along.or(nearest);
        }
        nearest.unwrap_or(spot)
    }

    /// Where a pet stands that is meant to be at `point`: on the seat there, or else on the floor.
    pub fn foothold(&self, point: Vec3, clearance: Clearance) -> Vec3 {
        let on_seat = self.seat_at(point).and_then(|seat| {
            let walkway = self.walkway(seat, clearance)?;
            Some(at_height(point.xz().clamp(walkway.min, walkway.max), seat.top))
        });
        on_seat.unwrap_or_else(|| at_height(self.nearest_free(point.xz(), clearance), 0.0))
    }

    /// Where a pet stands that is put down over `spot`.
    pub fn foothold_below(&self, spot: Vec2, clearance: Clearance) -> Vec3 {
        self.foothold(at_height(spot, self.ground_under(at_height(spot, f32::MAX))), clearance)
    }

    /// Where a step toward `to` ends. It slides along what is in the way, and may always lead out of it.
    pub fn slide(&self, feet: Vec3, to: Vec2, clearance: Clearance) -> Vec3 {
        let from = feet.xz();
        if let Some(seat) = self.seat_at(feet) {
            let walkway = self
                .walkway(seat, clearance)
                .map_or(Rect::from_corners(from, from), |it| it.union_point(from));
            return at_height(to.clamp(walkway.min, walkway.max), seat.top);
        }
        let to = to.clamp(self.floor.min, self.floor.max);
        let is_no_deeper = |spot: &Vec2| {
            self.obstacles(clearance).all(|it| depth_in(it, *spot) <= depth_in(it, from))
        };
        let spot = [to, to.with_y(from.y), to.with_x(from.x)]
            .into_iter()
            .find(is_no_deeper)
            .unwrap_or(from);
        let step = self.block_under(at_height(spot, 0.0)).filter(|it| it.seat.is_some());
        at_height(spot, step.map_or(0.0, |it| it.top))
    }
}

pub(super) fn find_landmarks(
    (layout, viewer): (Res<RoomLayout>, Res<Viewer>),
    (wall_clock, clock): (Res<WallClock>, Res<Clock>),
    mut landmarks: ResMut<Landmarks>,
) {
    /// Along a seat, for each pet.
    const PLACE_METRES: f32 = 0.6;
    let mut places = Vec::new();
    for block in layout.blocks.iter().filter(|it| it.top > STEP_METRES) {
        let Some(seat) = block.seat else { continue };
        let size = block.area.size();
        let (along, count) = (
            if size.x > size.y { Vec2::X } else { Vec2::Y } * size,
            (size.max_element() / PLACE_METRES).floor().max(1.0),
        );
        let place = |index: u32| block.area.center() + along * ((index as f32 + 0.5) / count - 0.5);
        places.extend((0..count as u32).map(|it| (seat, at_height(place(it), block.top))));
    }
    places.sort_by_key(|it| FloatOrd(-it.1.y));
    let of_kind = |kind| places.iter().filter(move |it| it.0 == kind).map(|it| it.1);
    let is_day = SUNNY_HOURS.contains(&wall_clock.read(&clock).hour());
    let from_user = |it: &Vec3| FloatOrd(it.xz().distance(viewer.position));
    *landmarks = Landmarks {
        lookouts: places.iter().map(|it| it.1).collect(),
        corners: of_kind(Seat::Soft).collect(),
        sunny: of_kind(Seat::Sunny).filter(|_| is_day).collect(),
        by_the_user: of_kind(Seat::Soft)
            .min_by_key(from_user)
            .filter(|it| from_user(it).0 <= BESIDE_THE_USER_METRES),
    };
}
