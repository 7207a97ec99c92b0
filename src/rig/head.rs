//! Turns a model's head and eyes, on top of whatever clip it plays.

use bevy::math::{Quat, Vec2, Vec3, Vec3Swizzles};

use super::{
    Armature, Bone, Expressions, Humanoid, Rig, Site, Skeleton, SkeletonPose, Turn,
    expressions::looks,
};

/// In degrees, to each side and up or down.
const NECK_LIMITS: Vec2 = Vec2::new(70.0, 35.0);
const EYE_LIMITS: Vec2 = Vec2::new(20.0, 12.0);
const NECK_SHARE: f32 = 0.4;

/// A person's head turns only so much of the way, and the eyes do the rest.
const HUMANOID_HEAD_SHARE: f32 = 0.8;

#[derive(Debug, Clone)]
pub(super) struct Head {
    share: f32,
    /// How far the eyes turn for a glance that reaches [`EYE_LIMITS`].
    eye_degrees: Vec2,
    bone: Bone,
    neck: Option<Bone>,
    /// A pair, or none.
    eyes: Vec<Bone>,
    /// The way that the face looks, in the bone's own axes.
    forward: Vec3,
}

impl Head {
    /// By the bone of its zone, or else by name. `idle` looks straight ahead.
    pub fn find(skeleton: &Skeleton, zone: Option<Site>, idle: &SkeletonPose) -> Option<Self> {
        let is_called = |bone: Bone, word: &str| skeleton.names[bone].to_lowercase().contains(word);
        let bones = || 0..skeleton.names.len();
        let bone = match zone {
            Some(Site::Joint(bone) | Site::Above(bone) | Site::TopOfOwnSkin(bone)) => bone,
            _ => bones().find(|it| is_called(*it, "head"))?,
        };
        // Some rigs hang the ears, and with them the top of the skull, from the neck.
        let has_ears = |it: &Bone| {
            skeleton.children(*it).any(|it| skeleton.names[it].to_lowercase().starts_with("ear"))
        };
        let bone = skeleton.parents[bone].filter(has_ears).unwrap_or(bone);
        let is_eye = |it: &Bone| {
            is_called(*it, "eye")
                && !["lid", "brow", "lash"].iter().any(|word| is_called(*it, word))
                && skeleton.parents[*it] == Some(bone)
        };
        let eyes = Vec::from_iter(bones().filter(is_eye));
        Some(Self {
            share: 1.0,
            eye_degrees: EYE_LIMITS,
            bone,
            neck: skeleton.parents[bone].filter(|it| is_called(*it, "neck")),
            eyes: if eyes.len() == 2 { eyes } else { Vec::new() },
            forward: rotation_of(bone, skeleton, idle).inverse() * Vec3::Z,
        })
    }

    pub fn of_humanoid(
        humanoid: &Humanoid,
        expressions: &Expressions,
        skeleton: &Skeleton,
        idle: &SkeletonPose,
    ) -> Option<Self> {
        let bone = humanoid.bone("head")?;
        Some(Self {
            share: HUMANOID_HEAD_SHARE,
            eye_degrees: expressions.eye_degrees.unwrap_or(EYE_LIMITS),
            bone,
            neck: humanoid.bone("neck"),
            eyes: ["leftEye", "rightEye"].iter().filter_map(|it| humanoid.bone(it)).collect(),
            forward: rotation_of(bone, skeleton, idle).inverse() * Vec3::Z,
        })
    }

    fn angles(&self, skeleton: &Skeleton, pose: &SkeletonPose) -> Vec2 {
        angles_of(rotation_of(self.bone, skeleton, pose) * self.forward)
    }

    /// Gives the glance that is left to the eyes, from -1 to 1.
    fn turn(&self, armature: &Armature, pose: &mut SkeletonPose, wanted: Vec2) -> Vec2 {
        let own = self.angles(&armature.skeleton, pose);
        let turn = (wanted * self.share)
            .clamp((-NECK_LIMITS - own).min(Vec2::ZERO), (NECK_LIMITS - own).max(Vec2::ZERO));
        let by =
            |angles: Vec2| Turn { degrees: Some(Vec3::new(-angles.y, angles.x, 0.0)), aim: None };
        // The nod comes first, or a head that is turned aside would roll.
        let neck_share = self.neck.map_or(0.0, |_| NECK_SHARE);
        for angles in [turn * Vec2::Y, turn * Vec2::X] {
            let turns = self.neck.map(|it| (it, by(angles * neck_share)));
            armature.turn(
                pose,
                turns.into_iter().chain([(self.bone, by(angles * (1.0 - neck_share)))]).collect(),
            );
        }
        let glance = (wanted - turn).clamp(-EYE_LIMITS, EYE_LIMITS) / EYE_LIMITS;
        armature
            .turn(pose, self.eyes.iter().map(|it| (*it, by(glance * self.eye_degrees))).collect());
        glance
    }
}

fn rotation_of(bone: Bone, skeleton: &Skeleton, pose: &SkeletonPose) -> Quat {
    skeleton.parent_rotation(bone, pose) * pose.locals[bone].rotation
}

/// Of a direction in the body's axes: the degrees to its left, and up.
pub fn angles_of(direction: Vec3) -> Vec2 {
    Vec2::new(direction.x.atan2(direction.z), direction.y.atan2(direction.xz().length()))
        .map(f32::to_degrees)
}

impl Rig {
    /// The [angles](angles_of) at which its face looks, if it has a head.
    #[cfg(test)]
    pub fn head_angles(&self, pose: &SkeletonPose) -> Option<Vec2> {
        Some(self.head.as_ref()?.angles(self.skeleton(), pose))
    }

    /// Turns the head by these [angles](angles_of), as far as the neck allows. The eyes make up the rest.
    pub fn turn_head(&self, pose: &mut SkeletonPose, wanted: Vec2) {
        let Some(head) = &self.head else { return };
        for (look, weight) in looks(head.turn(&self.armature, pose, wanted)) {
            self.expressions.show(look, weight, pose);
        }
    }
}

#[cfg(test)]
mod tests {
    use bevy::transform::components::Transform;

    use super::*;

    #[test]
    fn a_head_is_found_by_name_and_its_eyes_turn_beyond_the_neck() {
        let names = ["Hips", "mixamorig:Neck", "mixamorig:Head", "LeftEye", "RightEye", "EyelidL"];
        // The head's own axes are not the body's.
        let mut locals = vec![Transform::from_xyz(0.0, 0.1, 0.0); names.len()];
        locals[2].rotate_x(1.0);
        let rest = SkeletonPose { locals, morph_weights: Vec::new() };
        let parents = vec![None, Some(0), Some(1), Some(2), Some(2), Some(2)];
        let skeleton = Skeleton {
            names: names.map(str::to_owned).into(),
            parents,
            rest: rest.clone(),
            ..Skeleton::default()
        };
        let head = Head::find(&skeleton, None, &rest).unwrap();
        let (armature, mut pose) =
            (Armature::new(skeleton, Vec::new(), Vec::new(), &[]), rest.clone());
        head.turn(&armature, &mut pose, Vec2::new(85.0, 0.0));
        let yaws = [2, 3, 4, 5].map(|bone| {
            angles_of(rotation_of(bone, &armature.skeleton, &pose) * head.forward).x.round()
        });
        assert_eq!(yaws, [70.0, 85.0, 85.0, 70.0]);
    }
}
