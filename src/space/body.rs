//! Where a pet or a piece is, whichever world it is in.

use bevy::{math::bounding::Aabb3d, prelude::*};

use super::{Drawing, GoTo, Occupies, Reachable, Target, Trajectory};
use crate::{
    pet::{Place, Places, Stance, WorldName, prelude::*},
    platform::WindowId,
};

register_types!(Body, Immovable, Floating);

/// Only the world writes this.
#[derive(Component, Reflect, Debug, Clone, Default)]
#[require(GoTo, Target, Reachable, Drawing)]
pub struct Body {
    /// The x and y of the point between its feet.
    pub path: Trajectory,
    pub depth: Option<RoomDepth>,
    /// In a second.
    pub velocity: Vec3,
    pub facing: Facing,
    /// From nose to tail, and from its feet to its top.
    pub size: Vec2,
    pub support: Option<Support>,
    /// What it is free to walk about on.
    pub platform: Option<Platform>,
    /// The x between which it keeps when left to itself, if it has a home.
    pub tether: Option<(f32, f32)>,
    /// A walk of its own may end this far from where it was going.
    pub arrives_within: f32,
    pub is_held: bool,
    /// Something of the world's hides it, such as a fullscreen window.
    pub is_covered: bool,
    /// The x and y that it comes back at, if it is not to come back where it is.
    pub returns_to: Option<Vec2>,
}

/// What a body has only in the room.
#[derive(Reflect, Debug, Clone, Copy)]
pub struct RoomDepth {
    pub z: f32,
    pub yaw: f32,
}

#[derive(Reflect, Debug, Clone, Copy, PartialEq, Eq)]
pub enum Support {
    Floor,
    Window(WindowId),
    Furniture,
    Wall,
    Ceiling,
}

/// A ledge of the desk, or the room's floor or one of its seats.
#[derive(Reflect, Debug, Clone, Copy)]
pub struct Platform {
    /// Whatever stands within this can be walked to.
    pub area: Aabb3d,
    /// Where the walker's own feet can go.
    pub walkway: Aabb3d,
    /// From here it finds its way to a bowl or a bed on any other platform.
    pub leads_everywhere: bool,
}

/// No hand can pick it up.
#[derive(Component, Reflect)]
pub struct Immovable;

/// On the desk, it hangs where it is put.
#[derive(Component, Reflect)]
pub struct Floating;

impl Body {
    pub fn feet(&self, now: Moment) -> Vec3 {
        self.path.at(now).extend(self.depth.map_or(0.0, |depth| depth.z))
    }

    /// Where it would stand to be so far from `other`, if it can walk there.
    pub fn spot_beside(&self, other: &Self, distance: f32, now: Moment) -> Option<Vec3> {
        let (platform, there) = (self.platform?, other.feet(now));
        let side = (self.feet(now) - there).with_y(0.0).normalize_or(Vec3::X);
        let spot = there + side * distance;
        other.support?;
        if platform.area.closest_point(there) == there.into() {
            Some(platform.walkway.closest_point(spot).into())
        } else {
            platform.leads_everywhere.then_some(spot)
        }
    }

    /// Along the ground.
    pub fn distance_to(&self, other: &Self, now: Moment) -> f32 {
        self.feet(now).xz().distance(other.feet(now).xz())
    }

    /// Whether it could touch `other`, having meant to stop `gap` from it.
    pub fn is_within(&self, gap: f32, other: &Self, now: Moment) -> bool {
        let rise = (self.feet(now).y - other.feet(now).y).abs();
        self.distance_to(other, now) <= gap * 1.3 + self.size.x * 0.15 + self.arrives_within
            && rise <= self.size.y * 0.8
    }

    /// The nearest place to `point` on its own platform, and within its tether.
    pub fn nearest_on_platform(&self, point: Vec3) -> Option<Vec3> {
        let x = self.tether.map_or(point.x, |(left, right)| point.x.clamp(left, right));
        Some(self.platform?.walkway.closest_point(point.with_x(x)).into())
    }

    /// Whether it would set out for `point` unasked.
    pub fn may_roam_to(&self, point: Vec3) -> bool {
        let is_near = |spot: Vec3| spot.distance(point) <= self.size.x;
        self.tether.is_none() || self.nearest_on_platform(point).is_some_and(is_near)
    }

    /// What the save keeps.
    pub fn place(&self, pack: &Pack, activity: &Activity, now: Moment) -> Place {
        let pose = || pack.resting_pose(&activity.state).map(str::to_owned);
        let stance = self.depth.map(|RoomDepth { z, yaw }| Stance { z, yaw, pose: pose() });
        Place { stance, ..Place::at(self.returns_to.unwrap_or(self.path.at(now)), self.facing) }
    }
}

/// One that loses its pack comes back where it was.
pub(super) fn remember_place(
    removal: On<Remove, CurrentPack>,
    mut commands: Commands,
    mut bodies: Query<(&Body, &CurrentPack, &Activity, &mut Places)>,
    (clock, world_name): (Res<Clock>, Res<WorldName>),
) {
    if let Ok((body, pack, activity, mut places)) = bodies.get_mut(removal.entity) {
        places.insert(world_name.to_string(), body.place(pack, activity, clock.now()));
    }
    commands
        .entity(removal.entity)
        .try_remove::<(Body, GoTo, Target, Reachable, Drawing, Occupies)>();
}
