//! Bones that swing after the body, such as an avatar's hair.

use bevy::math::{Affine3A, Quat, Vec3};

use super::{Bone, Skeleton, SkeletonPose};

/// Drag is lost at each step, so steps are always this long.
pub const STEP_SECONDS: f32 = 1.0 / 60.0;

/// Lengths are in the glTF's own units.
#[derive(Debug, Clone, Default)]
pub struct Springs {
    /// Parents first, and one for each bone.
    pub(super) joints: Vec<SpringJoint>,
    pub(super) colliders: Vec<Capsule>,
}

#[derive(Debug, Clone)]
pub(super) struct SpringJoint {
    pub bone: Bone,
    /// In the bone's own axes.
    pub tail: Vec3,
    pub stiffness: f32,
    pub drag: f32,
    pub gravity: Vec3,
    pub radius: f32,
    pub colliders: Vec<usize>,
}

/// A sphere has both ends in one place.
#[derive(Debug, Clone, Copy)]
pub(super) struct Capsule {
    pub bone: Bone,
    pub ends: [Vec3; 2],
    pub radius: f32,
}

/// For each joint, where its tail is and was, and the bone's rotation.
#[derive(Debug, Clone, Default)]
pub struct Swing(Vec<(Vec3, Vec3, Quat)>);

impl Springs {
    pub fn is_empty(&self) -> bool {
        self.joints.is_empty()
    }

    /// For each bone, whether it swings or hangs on one that does.
    pub(super) fn swinging_bones(&self, skeleton: &Skeleton) -> Vec<bool> {
        let mut swings = vec![false; skeleton.parents.len()];
        self.joints.iter().for_each(|it| swings[it.bone] = true);
        (0..swings.len())
            .for_each(|bone| swings[bone] |= skeleton.parents[bone].is_some_and(|it| swings[it]));
        swings
    }

    /// One step, for a body that has this pose at `place`.
    pub(super) fn step(
        &self,
        skeleton: &Skeleton,
        pose: &SkeletonPose,
        place: Affine3A,
        swing: &mut Swing,
    ) {
        let mut worlds = Vec::from_iter(skeleton.worlds(pose).into_iter().map(|it| place * it));
        let capsules = Vec::from_iter(
            self.colliders
                .iter()
                .map(|it| (it.ends.map(|end| worlds[it.bone].transform_point3(end)), it.radius)),
        );
        let mut joints = self.joints.iter().enumerate().peekable();
        for bone in 0..worlds.len() {
            let parent = skeleton.parents[bone]
                .map_or(place * Affine3A::from_quat(skeleton.turn), |it| worlds[it]);
            let mut local = pose.locals[bone];
            if let Some((number, joint)) = joints.next_if(|it| it.1.bone == bone) {
                local.rotation = skeleton.rest.locals[bone].rotation;
                let at_rest = parent * local.compute_affine();
                let (head, resting) =
                    (Vec3::from(at_rest.translation), at_rest.transform_vector3(joint.tail));
                swing.0.resize(
                    swing.0.len().max(number + 1),
                    (head + resting, head + resting, local.rotation),
                );
                let (tail, before, _) = swing.0[number];
                let at_length = |point: Vec3| {
                    head + (point - head)
                        .try_normalize()
                        .map_or(resting, |it| it * resting.length())
                };
                // A pet that is put somewhere else must not crack its hair like a whip.
                let momentum =
                    ((tail - before) * (1.0 - joint.drag)).clamp_length_max(resting.length());
                let mut next = at_length(
                    tail + momentum
                        + (resting.normalize_or_zero() * joint.stiffness + joint.gravity)
                            * STEP_SECONDS,
                );
                for ([from, to], radius) in joint.colliders.iter().map(|it| capsules[*it]) {
                    let along = ((next - from).dot(to - from)
                        / from.distance_squared(to).max(1e-12))
                    .clamp(0.0, 1.0);
                    let (nearest, clearance) = (from.lerp(to, along), radius + joint.radius);
                    if next.distance(nearest) < clearance {
                        next =
                            at_length(nearest + (next - nearest).normalize_or_zero() * clearance);
                    }
                }
                let toward = at_rest.inverse().transform_point3(next).try_normalize();
                if let Some((axis, toward)) = joint.tail.try_normalize().zip(toward) {
                    local.rotation *= Quat::from_rotation_arc(axis, toward);
                }
                swing.0[number] = (next, tail, local.rotation);
            }
            worlds[bone] = parent * local.compute_affine();
        }
    }

    pub fn apply(&self, swing: &Swing, pose: &mut SkeletonPose) {
        self.joints
            .iter()
            .zip(&swing.0)
            .for_each(|(joint, (.., rotation))| pose.locals[joint.bone].rotation = *rotation);
    }
}
