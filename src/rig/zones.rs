//! The points on an animal that a hand can touch.

use bevy::math::{Affine3A, Vec3, Vec3Swizzles};

use super::Bone;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Zone {
    Scruff,
    Head,
    Back,
    Chin,
    TailBase,
}

impl Zone {
    pub const ALL: [Self; 5] = [Self::Scruff, Self::Head, Self::Back, Self::Chin, Self::TailBase];

    pub fn name(self) -> &'static str {
        ["scruff", "head", "back", "chin", "tailBase"][self as usize]
    }

    /// Where it is on a typical animal, as shares of its bounds from the bottom centre.
    fn typical_place(self) -> Vec3 {
        let (up, forward) =
            [(0.75, 0.2), (0.95, 0.35), (0.7, -0.05), (0.6, 0.45), (0.6, -0.3)][self as usize];
        Vec3::new(0.0, up, forward)
    }
}

/// A point for each zone.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Zones(pub [Vec3; 5]);

impl Zones {
    /// For an animal of this size of which nothing else is known.
    pub fn typical(size: Vec3) -> Self {
        Self(Zone::ALL.map(|zone| zone.typical_place() * size))
    }

    pub fn map(self, change: impl FnMut(Vec3) -> Vec3) -> Self {
        Self(self.0.map(change))
    }
}

impl std::ops::Index<Zone> for Zones {
    type Output = Vec3;

    fn index(&self, zone: Zone) -> &Vec3 {
        &self.0[zone as usize]
    }
}

/// How a zone is found in a pose.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Site {
    Joint(Bone),
    /// The top of the skin over the joint.
    Above(Bone),
    /// The top of the skin that the bone moves most, in line with its joint.
    TopOfOwnSkin(Bone),
    /// A place in [`PosedSkin::points`].
    Point(usize),
}

pub(super) struct PosedSkin<'a> {
    pub worlds: &'a [Affine3A],
    pub points: &'a [Vec3],
    /// The bone that moves each point most.
    pub owners: &'a [Bone],
    pub height: f32,
}

impl Site {
    pub(super) fn nearest_to(place: Vec3, points: &[Vec3]) -> Self {
        let distances = points.iter().map(|point| point.distance_squared(place)).enumerate();
        Self::Point(distances.min_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |(index, _)| index))
    }

    pub(super) fn locate(self, skin: &PosedSkin) -> Vec3 {
        const REACH_IN_HEIGHTS: f32 = 0.1;
        let joint = |bone: Bone| Vec3::from(skin.worlds[bone].translation);
        match self {
            Self::Point(index) => skin.points[index],
            Self::Joint(bone) => joint(bone),
            Self::Above(bone) => {
                let (centre, reach) = (joint(bone).xz(), skin.height * REACH_IN_HEIGHTS);
                let is_near = |_, point: Vec3| {
                    let (dx, dz) = (point.x - centre.x, point.z - centre.y);
                    dx * dx + dz * dz <= reach * reach
                };
                highest(skin.points, is_near).unwrap_or(joint(bone))
            }
            Self::TopOfOwnSkin(bone) => highest(skin.points, |index, _| skin.owners[index] == bone)
                .map_or(joint(bone), |top| top.with_x(joint(bone).x)),
        }
    }
}

fn highest(points: &[Vec3], counts: impl Fn(usize, Vec3) -> bool) -> Option<Vec3> {
    let (mut top, mut top_y) = (None, f32::MIN);
    for (index, point) in points.iter().enumerate() {
        if point.y > top_y && counts(index, *point) {
            (top, top_y) = (Some(*point), point.y);
        }
    }
    top
}
