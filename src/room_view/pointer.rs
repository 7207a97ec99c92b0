//! The mouse as a hand. It is as far from the camera as the pet that it points at.

use std::{collections::VecDeque, time::Duration};

use bevy::prelude::*;

use super::{ModelTools, Vantage};
use crate::{
    rig::Zone,
    room::{Hand, Inputs, PetSnapshot, grab_reach},
};

/// A mouse crosses the picture of a pet far faster than a hand would cross the pet.
const MOUSE_GEARING: f32 = 0.35;
/// Its speed is taken over this long, since a mouse does not report in step with the frames.
const SPEED_WINDOW: Duration = Duration::from_millis(100);
/// A mouse that has been left on a pet is not stroking it.
const WITHDRAWN_AFTER: Duration = Duration::from_millis(1200);

/// Whether the pointer is where a press would pick a pet up, or is carrying one.
#[derive(Resource, Default, Clone, Copy, PartialEq, Eq)]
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

pub(super) fn move_hand(
    (camera, window): (Single<(&Camera, &GlobalTransform), With<Vantage>>, Single<&Window>),
    (buttons, studio, time): (Res<ButtonInput<MouseButton>>, Res<ModelTools>, Res<Time<Real>>),
    pets: Query<&PetSnapshot>,
    (mut inputs, mut grasp): (ResMut<Inputs>, ResMut<Grasp>),
    mut trail: Local<Trail>,
) {
    let (camera, eye) = *camera;
    let (now, before) = (time.elapsed(), inputs.hands[0].take());
    let is_carrying = pets.iter().any(|pet| pet.is_held);
    *grasp = if is_carrying { Grasp::Holding } else { Grasp::None };
    let is_gripping = buttons.pressed(MouseButton::Left);
    let Some(cursor) = window.cursor_position().filter(|at| is_carrying || studio.is_in_sight(*at))
    else {
        trail.places.clear();
        // A pet that is carried past the window's edge is not dropped there.
        inputs.hands[0] = before.filter(|_| is_carrying).map(|hand| Hand { is_gripping, ..hand });
        return;
    };
    let (seconds, earlier) = trail.follow(now, cursor);
    let is_orbiting = buttons.get_pressed().len() > 0 && !buttons.just_pressed(MouseButton::Left);
    let is_idle = now - trail.last_moved > WITHDRAWN_AFTER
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
    let scruffs = pets.iter().filter(within_reach).map(|pet| pet.zones[Zone::Scruff]);
    let scruff = scruffs.min_by(|a, b| miss(a).total_cmp(&miss(b)));
    let nearest_zone =
        || pets.iter().flat_map(|pet| pet.zones.0).min_by(|a, b| miss(a).total_cmp(&miss(b)));
    let position = match before.filter(|_| is_carrying) {
        // It stays on the upright plane in which it took hold, so that moving up lifts.
        Some(hand) => {
            let plane = InfinitePlane3d::new(eye.forward().with_y(0.0).normalize_or(Vec3::Z));
            Some(ray.plane_intersection_point(hand.position, plane).unwrap_or(hand.position))
        }
        None if is_orbiting => None,
        None => scruff.filter(|_| is_gripping).or_else(nearest_zone).map(nearest_on_ray),
    };
    if scruff.is_some() && !is_carrying && !is_orbiting {
        *grasp = Grasp::Possible;
    }
    inputs.hands[0] = position.filter(|_| !is_idle).map(|position| {
        let moved = position - earlier_ray.get_point(position.distance(ray.origin));
        let gearing = if is_carrying { 1.0 } else { MOUSE_GEARING };
        Hand { position, velocity: moved * gearing / seconds, is_gripping }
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
