//! A movement that suits any humanoid, as a `.vrma` file holds one.

use std::collections::BTreeMap;

use bevy::math::{Quat, Vec2, Vec3, Vec3Swizzles};
use serde_json::Value;

use super::{bones::names, retarget::shares_of};
use crate::rig::{
    Animation, Bone, Skeleton, SkeletonPose, angles_of,
    expressions::{COUNT, EXPRESSIONS, looks},
};

/// A gaze this far aside turns the eyes as far as they go.
const WIDEST_GAZE_DEGREES: f32 = 90.0;
const EYE_DEGREES: f32 = 10.0;

/// Each list has the same evenly spaced keys, the first and the last moment among them.
#[derive(Debug, Clone)]
pub struct HumanoidMotion {
    pub seconds: f32,
    /// From the T-pose and in the body's axes, by VRM's name of each bone.
    pub(super) turns: BTreeMap<String, Vec<Quat>>,
    /// How far the hips move, in their own heights.
    pub(super) shifts: Vec<Vec3>,
    pub(super) faces: Vec<[f32; COUNT]>,
}

impl HumanoidMotion {
    /// The name of the animation that it becomes.
    pub const NAME: &str = "Motion";
    pub const FPS: f32 = 15.0;

    /// `spec` is the file's extension. Gives nothing if that names no node.
    pub(in crate::rig) fn of_vrma(
        spec: &Value,
        skeleton: &Skeleton,
        animation: &Animation,
        bone_of: impl Fn(&Value) -> Option<Bone>,
    ) -> Option<Self> {
        let listed = |name: &str| bone_of(&spec["humanoid"]["humanBones"][name]);
        let bones = Vec::from_iter(names().filter_map(|(name, ..)| Some((listed(&name)?, name))));
        let weights = EXPRESSIONS.map(|(name, ..)| bone_of(&spec["expressions"]["preset"][name]));
        let (rest, gaze) = (&skeleton.rest, bone_of(&spec["lookAt"]));
        if bones.is_empty() && weights.iter().all(Option::is_none) && gaze.is_none() {
            return None;
        }
        let hips = |pose: &SkeletonPose| {
            listed("hips").map_or(Vec3::Y, |it| skeleton.world_of(it, pose).translation.into())
        };
        let mut motion = Self {
            seconds: animation.seconds,
            turns: BTreeMap::new(),
            shifts: Vec::new(),
            faces: Vec::new(),
        };
        for share in shares_of(animation.seconds) {
            let mut pose = rest.clone();
            animation.apply(animation.seconds * share, &mut pose);
            for (bone, name) in bones.iter().filter(|it| !it.1.ends_with("Eye")) {
                let parent = skeleton.parent_rotation(*bone, rest);
                let turn = parent
                    * pose.locals[*bone].rotation
                    * rest.locals[*bone].rotation.inverse()
                    * parent.inverse();
                motion.turns.entry(name.clone()).or_default().push(turn);
            }
            motion.shifts.push(
                Some((hips(&pose) - hips(rest)) / hips(rest).y)
                    .filter(|it| it.is_finite())
                    .unwrap_or_default(),
            );
            let mut face = weights
                .map(|it| it.map_or(0.0, |bone| pose.locals[bone].translation.x.clamp(0.0, 1.0)));
            let glance = gaze.map_or(Vec2::ZERO, |it| {
                angles_of(pose.locals[it].rotation * Vec3::Z) / WIDEST_GAZE_DEGREES
            });
            looks(glance).into_iter().for_each(|(look, weight)| face[look as usize] = weight);
            motion.faces.push(face);
            let radians = glance.clamp(Vec2::NEG_ONE, Vec2::ONE) * EYE_DEGREES.to_radians();
            for eye in ["leftEye", "rightEye"] {
                motion
                    .turns
                    .entry(eye.to_owned())
                    .or_default()
                    .push(Quat::from_rotation_y(radians.x) * Quat::from_rotation_x(-radians.y));
            }
        }
        // It starts where the pet stands.
        let start = motion.shifts[0].with_y(0.0);
        motion.shifts.iter_mut().for_each(|it| *it -= start);
        Some(motion)
    }

    /// How far the hips stray along the floor and upward, in their own heights.
    pub fn reach(&self) -> Vec2 {
        self.shifts.iter().map(|it| Vec2::new(it.xz().length(), it.y)).fold(Vec2::ZERO, Vec2::max)
    }

    pub(super) fn moves_the_body(&self) -> bool {
        self.turns.keys().any(|it| !it.ends_with("Eye"))
    }
}
