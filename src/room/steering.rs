//! One pet's steps along its way: turning, going round the viewer and other pets, and taking off.

use std::collections::VecDeque;

use bevy::{math::FloatOrd, prelude::*};

use super::{
    Mover, RoomBody, Viewer,
    crowding::Footprints,
    layout::{Clearance, RoomLayout, at_height},
    leaping::Leap,
    navigation::{Stop, find_way},
    viewer::yaw_of,
};

const USUAL_METRES_PER_SECOND: f32 = 0.25;
const TURN_RADIANS_PER_SECOND: f32 = 2.2;
/// While it is this far off course, it walks at this share of its speed.
const OFF_COURSE_RADIANS: f32 = 0.9;
const OFF_COURSE_SHARE: f32 = 0.2;
const REACHED_METRES: f32 = 0.06;
/// It cannot turn on the spot at speed, so it aims this much wider than it must pass.
const DETOUR_METRES: f32 = 0.11;
const PERSONAL_SPACE_METRES: f32 = 0.55;
/// A goal that has moved less than this leaves the way as it is.
const REPLANS_BEYOND_METRES: f32 = 0.1;
/// A pet that has come no nearer in this long has been shut in by others, and gives up.
const PATIENCE_SECONDS: f32 = 2.5;
const SQUEEZED_SHARE: f32 = 0.8;
/// After this long, or less if it runs, it stops edging round the others, and plans a way that avoids them.
const REPLANS_AFTER_SECONDS: f32 = 1.6;

/// In a larger crowd, planning round them all would cost more than it gains.
const MOST_AVOIDED: usize = 12;

/// What is left of the way to a goal.
#[derive(Reflect, Debug, Clone, Default)]
pub(super) struct Course {
    goal: Vec3,
    stops: VecDeque<Stop>,
    /// The nearest that it has come to the next stop, and how long ago that was.
    nearest_metres: f32,
    stalled_seconds: f32,
    avoids_pets: bool,
}

impl Course {
    pub fn points(&self) -> impl Iterator<Item = Vec3> {
        self.stops.iter().map(|it| it.point)
    }
}

pub(super) struct Steering<'a> {
    pub pet: Entity,
    pub clearance: Clearance,
    pub metres_per_second: f32,
    pub minds_boxes: bool,
    pub seconds: f32,
    pub layout: &'a RoomLayout,
    pub viewer: &'a Viewer,
    pub footprints: &'a Footprints,
}

/// A pet that runs turns that much faster too, or it would go round its goal for ever.
fn agility(metres_per_second: f32) -> f32 {
    (metres_per_second / USUAL_METRES_PER_SECOND).max(1.0)
}

/// A fast pet takes long steps.
pub(super) fn arrival_metres(metres_per_second: f32) -> f32 {
    REACHED_METRES * agility(metres_per_second).sqrt()
}

/// Turns on the spot, and tells whether that is done.
pub(super) fn face(body: &mut RoomBody, point: Vec2, seconds: f32) -> bool {
    body.velocity = Vec3::ZERO;
    turn(body, yaw_of(point - body.spot()), seconds).abs() < 1e-3
}

/// Turns toward `yaw`, and returns the turn that is left.
fn turn(body: &mut RoomBody, yaw: f32, seconds: f32) -> f32 {
    let most = TURN_RADIANS_PER_SECOND * seconds;
    body.yaw = (body.yaw + body.turn_to(yaw).clamp(-most, most)).rem_euclid(std::f32::consts::TAU);
    body.turn_to(yaw)
}

impl Steering<'_> {
    /// One step toward being `gap` from `goal`. Tells whether it is as near as it will get.
    pub fn advance(&self, body: &mut RoomBody, course: &mut Course, goal: Vec3, gap: f32) -> bool {
        let is_blocked = course.stalled_seconds
            > REPLANS_AFTER_SECONDS / agility(self.metres_per_second)
            && !course.avoids_pets;
        if is_blocked
            || course.stops.is_empty()
            || course.goal.distance(goal) > REPLANS_BEYOND_METRES
        {
            let avoids_pets = is_blocked || course.avoids_pets;
            let others = self
                .footprints
                .around(self.pet, 0.0, self.minds_boxes)
                .filter(|_| avoids_pets)
                .take(MOST_AVOIDED);
            let pets = Vec::from_iter(
                others.map(|(spot, reach)| Rect::from_center_half_size(spot, Vec2::splat(reach))),
            );
            let stops = find_way(self.layout, body.feet, goal, self.clearance, &pets);
            *course =
                Course { goal, stops, nearest_metres: f32::MAX, stalled_seconds: 0.0, avoids_pets };
        }
        let (here, stop) = (body.spot(), course.stops[0]);
        if stop.is_leap {
            return self.take_off(body, stop.point);
        }
        let is_last = course.stops.len() == 1;
        let is_on_its_level = course.stops.iter().all(|it| !it.is_leap);
        let short = (gap - stop.point.xz().distance(goal.xz())).max(0.0);
        let aim = if is_last { stop.point.xz().move_towards(here, short) } else { stop.point.xz() };
        let (distance, near) = (here.distance(aim), arrival_metres(self.metres_per_second));
        // Another pet stands there, and it has come up to that pet.
        let is_taken = self
            .others(body)
            .any(|(spot, reach)| aim.distance(spot) < reach && here.distance(spot) < reach + near);
        if distance <= near || is_taken || is_on_its_level && here.distance(goal.xz()) <= gap {
            let is_there = is_last || is_on_its_level && here.distance(goal.xz()) <= gap;
            course.stops.pop_front();
            course.nearest_metres = f32::MAX;
            body.velocity *= f32::from(!is_there);
            return is_there;
        }
        course.stalled_seconds += self.seconds;
        if distance < course.nearest_metres - (self.metres_per_second / 2.0).min(0.02) {
            (course.nearest_metres, course.stalled_seconds) = (distance, 0.0);
        }
        self.stride(body, aim, course.avoids_pets);
        course.stalled_seconds > PATIENCE_SECONDS
    }

    fn others(&self, body: &RoomBody) -> impl Iterator<Item = (Vec2, f32)> + Clone + use<'_> {
        self.footprints.around(self.pet, body.feet.y, self.minds_boxes)
    }

    /// It gives up if others have taken all the room where it would land.
    fn take_off(&self, body: &mut RoomBody, planned: Vec3) -> bool {
        let others = self.footprints.around(self.pet, planned.y, true);
        let aside =
            [0.0, 1.0, -1.0, 2.0, -2.0].into_iter().flat_map(|it| [Vec2::X * it, Vec2::Y * it]);
        let mut landings = aside.map(|it| {
            self.layout.slide(
                planned,
                planned.xz() + it * self.clearance.radius * 1.2,
                self.clearance,
            )
        });
        let Some(landing) =
            landings.find(|it| others.clone().all(|(spot, reach)| it.xz().distance(spot) >= reach))
        else {
            return true;
        };
        if face(body, landing.xz(), self.seconds * agility(self.metres_per_second) * 2.0) {
            body.mover = Mover::Leap(Leap::over_furniture(
                body.feet,
                landing,
                self.clearance.height,
                self.layout,
            ));
        }
        false
    }

    fn stride(&self, body: &mut RoomBody, aim: Vec2, is_planned_round_pets: bool) {
        let here = body.spot();
        let course = yaw_of(self.heading(body, aim, is_planned_round_pets));
        let is_off_course = turn(body, course, self.seconds * agility(self.metres_per_second))
            .abs()
            > OFF_COURSE_RADIANS;
        let velocity = body.forward()
            * self.metres_per_second
            * if is_off_course { OFF_COURSE_SHARE } else { 1.0 };
        let step = (velocity * self.seconds).clamp_length_max(here.distance(aim));
        // One that has been held up squeezes past the others, and steps over the rim of a bowl or a bed.
        let squeeze = if is_planned_round_pets { SQUEEZED_SHARE } else { 1.0 };
        let clearance = Clearance {
            may_enter: self.clearance.may_enter || is_planned_round_pets,
            ..self.clearance
        };
        let bumped = |to: Vec2| {
            self.others(body).find(|(spot, reach)| {
                to.distance(*spot) < (reach * squeeze).min(here.distance(*spot))
            })
        };
        let step = bumped(here + step).map_or(step, |(spot, _)| step.reject_from(spot - here));
        let feet = Some(self.layout.slide(body.feet, here + step, clearance))
            .filter(|it| bumped(it.xz()).is_none());
        let feet = feet.unwrap_or(body.feet);
        if self.seconds > 0.0 {
            body.velocity = at_height((feet.xz() - here) / self.seconds, 0.0);
        }
        body.feet = feet;
    }

    /// The way to head so as to reach `aim` without walking through the viewer or a pet.
    fn heading(&self, body: &RoomBody, aim: Vec2, is_planned_round_pets: bool) -> Vec2 {
        let (here, way) = (body.spot(), aim - body.spot());
        let viewer = Some((self.viewer.position, PERSONAL_SPACE_METRES))
            .filter(|_| self.layout.seat_at(body.feet).is_none());
        let in_the_way = self.others(body).filter(|_| !is_planned_round_pets).chain(viewer).filter(
            |(spot, reach)| {
                let along = (*spot - here).dot(way) / way.length_squared();
                (0.0..1.0).contains(&along)
                    && (here + way * along).distance(*spot) < reach + DETOUR_METRES
                    && aim.distance(*spot) > *reach
            },
        );
        let Some((spot, reach)) = in_the_way.min_by_key(|it| FloatOrd(it.0.distance(here))) else {
            return way;
        };
        let (toward, berth) = (spot - here, reach + DETOUR_METRES);
        let side = toward.perp_dot(way).signum();
        // It takes the other side where furniture or a wall closes this one.
        let is_open = |side: &f32| {
            self.layout
                .is_free(spot + toward.perp().normalize_or_zero() * *side * reach, self.clearance)
        };
        let side = [side, -side].into_iter().find(is_open).unwrap_or(side);
        Vec2::from_angle((berth / toward.length()).min(1.0).asin() * side).rotate(toward)
    }
}
