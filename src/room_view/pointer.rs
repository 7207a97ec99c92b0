//! The mouse as a hand. It is as far from the camera as whatever it points at.

use super::{Cast, RoomMenu};
use crate::{
    base::reflection::register_types,
    room::{RoomBody, SceneRole},
};
use bevy::math::{
    FloatOrd,
    bounding::{BoundingSphere, RayCast3d},
};
use std::{collections::VecDeque, time::Duration};

use bevy::prelude::*;

use super::{ModelTools, Vantage};
use crate::{
    rig::Zone,
    room::{Hand, Inputs, PetSnapshot, grab_reach},
};

register_types!(Grasp);

/// A mouse crosses the picture of a pet far faster than a hand would cross the pet.
const MOUSE_GEARING: f32 = 0.35;
/// Its speed is taken over this long, since a mouse does not report in step with the frames.
const SPEED_WINDOW: Duration = Duration::from_millis(100);
/// A mouse that has been left on a pet is not stroking it.
const WITHDRAWN_AFTER: Duration = Duration::from_millis(1200);

/// A throw goes so many times as fast as the mouse: sideways, and for a flick up the window, up and away.
const THROW_GEARING: Vec3 = Vec3::new(2.0, 1.8, 2.4);
const FASTEST_THROW_METRES_PER_SECOND: f32 = 6.0;
/// Above the horizon, it points at the floor this far off.
const FARTHEST_METRES: f32 = 4.0;
/// A right button that is let go this near to where it was pressed has not turned the camera.
const CLICK_PX: f32 = 6.0;

/// Whether the pointer is where a press would pick something up, or is carrying one.
#[derive(Resource, Reflect, Default, Clone, Copy, PartialEq, Eq)]
pub enum Grasp {
    #[default]
    None,
    Possible,
    Holding,
}

#[derive(Default)]
pub(super) struct Trail {
    /// Where the cursor was in the latest frames, oldest first.
    places: VecDeque<(Duration, Vec2)>,
    last_moved: Duration,
}

/// Where a ray first meets something that is no pet.
fn first_hit<'a>(
    ray: Ray3d,
    all: impl Iterator<Item = &'a PetSnapshot>,
) -> Option<(f32, &'a PetSnapshot)> {
    let cast = RayCast3d::from_ray(ray, f32::MAX);
    let hits = all.flat_map(|it| it.grips.iter().map(move |grip| (grip, it)));
    // What is small comes first, or a ball could not be taken from a sofa.
    let rank =
        |(metres, it): &(f32, &PetSnapshot)| (it.role == SceneRole::Furniture, FloatOrd(*metres));
    hits.filter_map(|(grip, it)| Some((cast.aabb_intersection_at(grip)?, it))).min_by_key(rank)
}

fn on_the_floor(ray: Ray3d) -> Vec3 {
    let metres = ray.intersect_plane(Vec3::ZERO, InfinitePlane3d::new(Vec3::Y));
    ray.get_point(metres.unwrap_or(FARTHEST_METRES).min(FARTHEST_METRES * 2.0)).with_y(0.0)
}

pub(super) fn ask_for_menu(
    (camera, window): (Single<(&Camera, &GlobalTransform), With<Vantage>>, Single<&Window>),
    (buttons, studio, pets): (Res<ButtonInput<MouseButton>>, Res<ModelTools>, Query<&PetSnapshot>),
    mut menu: ResMut<RoomMenu>,
    mut pressed_at: Local<Option<Vec2>>,
) {
    let cursor = window.cursor_position().filter(|at| studio.is_in_sight(*at));
    if buttons.just_pressed(MouseButton::Right) {
        *pressed_at = cursor;
    }
    if buttons.just_released(MouseButton::Right)
        && let Some((at, _)) =
            cursor.zip(*pressed_at).filter(|(at, from)| at.distance(*from) <= CLICK_PX)
        && let Ok(ray) = camera.0.viewport_to_world(camera.1, at)
    {
        let cast = RayCast3d::from_ray(ray, f32::MAX);
        let around = |it: &PetSnapshot| {
            let (feet, size) = (
                Vec3::from(it.placement.translation),
                RoomBody::size_of(&it.pack) * it.placement.x_axis.length(),
            );
            BoundingSphere::new(feet.midpoint(it.crown), size.max_element() / 2.0)
        };
        let animals = pets.iter().filter(|it| it.role == SceneRole::Pet);
        let pet = animals
            .filter_map(|it| Some((cast.sphere_intersection_at(&around(it))?, it)))
            .min_by_key(|it| FloatOrd(it.0));
        if let Some((_, subject)) = pet.or_else(|| first_hit(ray, pets.iter())) {
            (menu.subject, menu.at) = (Some(subject.id.clone()), at);
        }
    }
}

pub(super) fn move_hand(
    (camera, window): (Single<(&Camera, &GlobalTransform), With<Vantage>>, Single<&Window>),
    (buttons, studio, time): (Res<ButtonInput<MouseButton>>, Res<ModelTools>, Res<Time<Real>>),
    (all, cast, menu): (Query<&PetSnapshot>, Res<Cast>, Res<RoomMenu>),
    (mut inputs, mut grasp): (ResMut<Inputs>, ResMut<Grasp>),
    mut trail: Local<Trail>,
) {
    let pets = || all.iter().filter(|it| it.role == SceneRole::Pet || it.pack.persona.is_character);
    let (camera, eye) = *camera;
    let (now, before) = (time.elapsed(), inputs.hands[0].take());
    let held = all.iter().find(|it| it.is_held).map(|it| it.role);
    let is_carrying = held.is_some();
    *grasp = if is_carrying { Grasp::Holding } else { Grasp::None };
    let is_gripping = buttons.pressed(MouseButton::Left);
    let Some(cursor) = window
        .cursor_position()
        .filter(|at| is_carrying || studio.is_in_sight(*at) && menu.subject.is_none())
    else {
        trail.places.clear();
        // A pet that is carried past the window's edge is not dropped there.
        inputs.hands[0] = before.filter(|_| is_carrying).map(|hand| Hand { is_gripping, ..hand });
        return;
    };
    let (seconds, earlier) = trail.follow(now, cursor);
    let is_orbiting = buttons.get_pressed().len() > 0 && !buttons.just_pressed(MouseButton::Left);
    let is_idle = now - trail.last_moved > WITHDRAWN_AFTER
        && cast.holding_height.is_none()
        && !is_gripping
        && before.is_none_or(|it| !it.is_gripping);
    let (Ok(ray), Ok(earlier_ray)) =
        (camera.viewport_to_world(eye, cursor), camera.viewport_to_world(eye, earlier))
    else {
        return;
    };

    let nearest_on_ray =
        |point: Vec3| ray.get_point((point - ray.origin).dot(*ray.direction).max(0.0));
    let miss = |point: &Vec3| nearest_on_ray(*point).distance(*point);
    let within_reach = |pet: &&PetSnapshot| {
        miss(&pet.zones[Zone::Scruff]) <= grab_reach(pet.placement.x_axis.length())
    };
    let scruffs = pets().filter(within_reach).map(|pet| pet.zones[Zone::Scruff]);
    let scruff = scruffs.min_by(|a, b| miss(a).total_cmp(&miss(b)));
    let nearest_zone =
        || pets().flat_map(|pet| pet.zones.0).min_by(|a, b| miss(a).total_cmp(&miss(b)));
    let is_handled = |it: &&PetSnapshot| {
        it.pack.furniture.as_ref().is_none_or(|plan| {
            !plan.is_fixed || it.pack.piece.as_ref().is_some_and(|it| it.is_interactive)
        })
    };
    let thing =
        first_hit(ray, all.iter().filter(is_handled)).map(|(metres, _)| ray.get_point(metres));
    let position = match before.filter(|_| is_carrying) {
        // It goes as the floor beneath it would, since the camera may be no higher than the hand.
        Some(hand) if held == Some(SceneRole::Furniture) => {
            let moved = cursor - trail.places.iter().nth_back(1).map_or(cursor, |it| it.1);
            let beneath = camera.world_to_viewport(eye, hand.position.with_y(0.0));
            let ray = beneath
                .and_then(|it| camera.viewport_to_world(eye, it + moved))
                .ok()
                .filter(|_| moved != Vec2::ZERO);
            Some(ray.map_or(hand.position, |it| on_the_floor(it).with_y(hand.position.y)))
        }
        // It stays on the upright plane in which it took hold, so that moving up lifts.
        Some(hand) => {
            let plane = InfinitePlane3d::new(eye.forward().with_y(0.0).normalize_or(Vec3::Z));
            Some(ray.plane_intersection_point(hand.position, plane).unwrap_or(hand.position))
        }
        None if is_orbiting => None,
        None if is_gripping && scruff.or(thing).is_some() => scruff.map(nearest_on_ray).or(thing),
        None if let Some(height) = cast.holding_height => {
            Some(inputs.viewer.on_the_floor(on_the_floor(ray).xz()).extend(height).xzy())
        }
        None => nearest_zone().map(nearest_on_ray),
    };
    if scruff.or(thing).is_some() && !is_carrying && !is_orbiting {
        *grasp = Grasp::Possible;
    }
    inputs.hands[0] = position.filter(|_| !is_idle).map(|position| {
        let moved = position - earlier_ray.get_point(position.distance(ray.origin));
        let gearing = if is_carrying { 1.0 } else { MOUSE_GEARING };
        let mut velocity = moved * gearing / seconds;
        if held == Some(SceneRole::Toy) {
            let away = eye.forward().with_y(0.0).normalize_or_zero()
                * velocity.y.max(0.0)
                * THROW_GEARING.z;
            velocity = (velocity * THROW_GEARING.xyx() + away)
                .clamp_length_max(FASTEST_THROW_METRES_PER_SECOND);
        }
        Hand { position, velocity, is_gripping, is_real: false }
    });
}

impl Trail {
    /// Returns where the cursor was a moment ago, and how many seconds ago that was.
    fn follow(&mut self, now: Duration, cursor: Vec2) -> (f32, Vec2) {
        if self.places.back().is_none_or(|(_, last)| *last != cursor) {
            self.last_moved = now;
        }
        while self.places.get(1).is_some_and(|(when, _)| now - *when >= SPEED_WINDOW) {
            self.places.pop_front();
        }
        let (when, earlier) = self.places.front().copied().unwrap_or((now, cursor));
        self.places.push_back((now, cursor));
        ((now - when).as_secs_f32().max(0.001), earlier)
    }
}
