//! Lines that a world draws over itself, for someone who is looking into why a pet moves as it does.

use bevy::prelude::*;

use crate::base::{
    language::{Phrase, phrase},
    reflection::register_types,
};

register_types!(ShowsGizmos);

/// Present while the lines are wanted.
#[derive(Resource, Reflect)]
pub struct ShowsGizmos;

#[derive(Reflect, Debug, Clone, Copy, PartialEq, Eq)]
pub enum GizmoKind {
    Ledge,
    Collider,
    Velocity,
    /// Where a pet plans to go.
    Way,
}

/// A line through several points, in the world's own units.
#[derive(Reflect, Debug, Clone, PartialEq)]
pub struct GizmoLine {
    pub kind: GizmoKind,
    pub points: Vec<Vec3>,
}

impl GizmoKind {
    pub const NAMED: [(Self, Phrase); 4] = [
        (Self::Ledge, phrase!("gizmo-ledge")),
        (Self::Collider, phrase!("gizmo-collider")),
        (Self::Velocity, phrase!("gizmo-velocity")),
        (Self::Way, phrase!("gizmo-way")),
    ];

    /// Bright enough to stand out on any wallpaper.
    pub fn rgb(self) -> [u8; 3] {
        match self {
            Self::Ledge => [0x1f, 0xd6, 0x5f],
            Self::Collider => [0x2f, 0x9b, 0xff],
            Self::Velocity => [0xff, 0x3d, 0x8b],
            Self::Way => [0xff, 0xb0, 0x1f],
        }
    }
}

impl GizmoLine {
    pub fn new(kind: GizmoKind, points: impl IntoIterator<Item = Vec3>) -> Self {
        Self { kind, points: points.into_iter().collect() }
    }

    /// A collider's outline. `radii` are two directions in its plane.
    pub fn circle(centre: Vec3, radii: [Vec3; 2]) -> Self {
        let point = |step: u8| {
            let (sin, cos) = (f32::from(step) / 24.0 * std::f32::consts::TAU).sin_cos();
            centre + radii[0] * cos + radii[1] * sin
        };
        Self::new(GizmoKind::Collider, (0..=24).map(point))
    }

    /// A closed outline round `area`, whose corners `place` puts in the world.
    pub fn rectangle(
        kind: GizmoKind,
        Rect { min, max }: Rect,
        place: impl Fn(Vec2) -> Vec3,
    ) -> Self {
        Self::new(kind, [min, min.with_x(max.x), max, max.with_x(min.x), min].map(place))
    }

    /// An arrow to where half a second at `velocity` leads, with a head this long.
    pub fn velocity(from: Vec3, velocity: Vec3, head: f32) -> Option<Self> {
        let (way, tip) = (velocity.try_normalize()?, from + velocity / 2.0);
        let aside = Vec3::Y.reject_from(way).normalize_or(Vec3::X);
        let [left, right] = [0.5, -0.5].map(|side| tip + (aside * side - way) * head);
        Some(Self::new(GizmoKind::Velocity, [from, tip, left, tip, right]))
    }
}
