//! Bones that follow others, by VRM's node constraints. Sleeves and twisting forearms use them.

use bevy::math::{Quat, Vec3};

use super::{Bone, Skeleton, SkeletonPose};

#[derive(Debug, Clone, Copy)]
pub struct Constraint {
    pub(super) bone: Bone,
    pub(super) source: Bone,
    pub(super) weight: f32,
    pub(super) kind: ConstraintKind,
}

/// The axes are the bone's own.
#[derive(Debug, Clone, Copy)]
pub(super) enum ConstraintKind {
    Rotation,
    Roll(Vec3),
    Aim(Vec3),
}

impl Skeleton {
    pub(super) fn constrain(&self, pose: &mut SkeletonPose) {
        // Twice, since one may follow another that comes after it.
        for constraint in self.constraints.iter().chain(&self.constraints) {
            let rest = self.rest.locals[constraint.bone].rotation;
            pose.locals[constraint.bone].rotation =
                rest.slerp(self.goal(constraint, pose).normalize(), constraint.weight);
        }
    }

    fn goal(
        &self,
        &Constraint { bone, source, kind, .. }: &Constraint,
        pose: &SkeletonPose,
    ) -> Quat {
        let [rest, source_rest] = [bone, source].map(|it| self.rest.locals[it].rotation);
        let source_now = pose.locals[source].rotation;
        match kind {
            ConstraintKind::Rotation => rest * source_rest.inverse() * source_now,
            ConstraintKind::Roll(axis) => {
                let change = rest.inverse() * source_now * source_rest.inverse() * rest;
                rest * Quat::from_rotation_arc((change * axis).normalize(), axis) * change
            }
            ConstraintKind::Aim(axis) => {
                let parent = self.parent_rotation(bone, pose);
                let along = (parent * rest * axis).normalize();
                let wanted =
                    self.world_of(source, pose).translation - self.world_of(bone, pose).translation;
                parent.inverse()
                    * Quat::from_rotation_arc(along, Vec3::from(wanted).normalize_or(along))
                    * parent
                    * rest
            }
        }
    }
}
