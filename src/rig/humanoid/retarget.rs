//! Turns the built-in clips into animations of one skeleton, whatever its proportions, its axes and its rest pose.

use bevy::math::{EulerRot, Quat, Vec3};

use super::{
    Humanoid,
    bones::{FINGERS, KNUCKLES, SIDES},
    clips::{CLIPS, HumanoidClip, REST},
};
use crate::rig::{
    Animation, Bone, Skeleton, SkeletonPose,
    animation::{Channel, Interpolation, Target},
};

/// What each such animation's name starts with.
pub const BUILT_IN_PREFIX: &str = "Humanoid ";
const KEYS_PER_SECOND: f32 = 24.0;
const RELAXED_FINGER_DEGREES: f32 = 18.0;
const TRUNK: [&str; 4] = ["hips", "spine", "chest", "head"];
/// Each limb from its root, and the way that the left one points in a T-pose.
const LIMBS: [([&str; 3], Vec3); 2] =
    [(["UpperArm", "LowerArm", "Hand"], Vec3::X), (["UpperLeg", "LowerLeg", "Foot"], Vec3::NEG_Y)];

/// A skeleton that faces forward, in a T-pose.
struct Retargeting<'a> {
    humanoid: &'a Humanoid,
    skeleton: Skeleton,
    pose: SkeletonPose,
}

impl Humanoid {
    /// With `has_face`, its first morph weights are its expressions.
    pub fn animations(&self, skeleton: &Skeleton, has_face: bool) -> Vec<Animation> {
        let turn = Quat::from_rotation_y((self.turn_degrees(skeleton) as f32).to_radians());
        let mut retargeting = Retargeting {
            humanoid: self,
            skeleton: Skeleton { turn, ..skeleton.clone() },
            pose: skeleton.rest.clone(),
        };
        retargeting.straighten_limbs();
        CLIPS
            .iter()
            .filter(|(name, _)| *name != REST)
            .map(|(name, clip)| retargeting.animation(name, clip, has_face))
            .collect()
    }
}

impl Retargeting<'_> {
    fn place_of(&self, name: &str) -> Vec3 {
        self.skeleton.world_of(self.humanoid.0[name], &self.pose).translation.into()
    }

    /// The bone's rotation in its parent, once it is turned by `turn` in the body's axes.
    fn turned(&self, bone: Bone, turn: Quat) -> Quat {
        let parent = self.skeleton.parent_rotation(bone, &self.pose);
        (parent.inverse() * turn * parent * self.pose.locals[bone].rotation).normalize()
    }

    /// Many models rest with their arms lowered. Legs keep their stance, unless they are far from upright.
    fn straighten_limbs(&mut self) {
        const WIDEST_STANCE_RADIANS: f32 = 0.35;
        for (side, sign) in SIDES.into_iter().zip([1.0, -1.0]) {
            for (pair, way) in
                LIMBS.iter().flat_map(|(limb, way)| limb.windows(2).map(move |it| (it, *way)))
            {
                let [root, tip] = [pair[0], pair[1]].map(|it| format!("{side}{it}"));
                let (along, way) = (
                    (self.place_of(&tip) - self.place_of(&root)).try_normalize(),
                    way.with_x(way.x * sign),
                );
                if let Some(along) =
                    along.filter(|it| way.y == 0.0 || it.angle_between(way) > WIDEST_STANCE_RADIANS)
                {
                    let bone = self.humanoid.0[&root];
                    self.pose.locals[bone].rotation =
                        self.turned(bone, Quat::from_rotation_arc(along, way));
                }
            }
        }
    }

    fn animation(&self, name: &str, clip: &HumanoidClip, has_face: bool) -> Animation {
        let intervals = (clip.seconds * KEYS_PER_SECOND).ceil() as usize;
        let shares = Vec::from_iter((0..=intervals).map(|it| it as f32 / intervals as f32));
        let channel = |target, values| Channel {
            target,
            interpolation: Interpolation::Linear,
            times: shares.iter().map(|it| it * clip.seconds).collect(),
            values,
        };
        let rotation = |bone, degrees: Vec3| {
            let Vec3 { x, y, z } = degrees.map(f32::to_radians);
            self.turned(bone, Quat::from_euler(EulerRot::YXZ, y, x, z)).to_array()
        };
        let limbs = SIDES
            .into_iter()
            .flat_map(|side| LIMBS.iter().flat_map(|it| it.0).map(move |it| (side, it)));
        let mut channels = Vec::new();
        for (side, part) in TRUNK.into_iter().map(|it| ("", it)).chain(limbs) {
            let Some(bone) = self.humanoid.bone(&format!("{side}{part}")) else { continue };
            let values = shares.iter().flat_map(|share| {
                rotation(bone, clip.value(side, part, *share).unwrap_or_default())
            });
            channels.push(channel(Target::Rotation(bone), values.collect()));
        }
        for (side, sign) in SIDES.into_iter().zip([-1.0, 1.0]) {
            let names = FINGERS
                .iter()
                .flat_map(|(finger, _)| KNUCKLES.map(|it| format!("{side}{finger}{it}")));
            for bone in names.filter_map(|it| self.humanoid.bone(&it)) {
                let values = rotation(bone, Vec3::Z * RELAXED_FINGER_DEGREES * sign).into();
                channels
                    .push(Channel { times: vec![0.0], ..channel(Target::Rotation(bone), values) });
            }
        }
        let hips = self.humanoid.0["hips"];
        let hundredth = (self.place_of("hips").y - self.place_of("leftFoot").y) / 100.0;
        let into_parent = self.skeleton.parent_world(hips, &self.pose).inverse();
        let place = |share: &f32| {
            let shift = into_parent
                .transform_vector3(clip.value("", "place", *share).unwrap_or_default() * hundredth);
            (self.pose.locals[hips].translation
                + if shift.is_finite() { shift } else { Vec3::ZERO })
            .to_array()
        };
        channels.push(channel(Target::Translation(hips), shares.iter().flat_map(place).collect()));
        let face = |share: &f32| {
            let [Vec3 { x: blink, y: mouth, z: happy }, gloom] =
                ["face", "gloom"].map(|it| clip.value("", it, *share).unwrap_or_default() / 100.0);
            [blink, mouth, happy, gloom.x]
        };
        channels.extend(has_face.then(|| {
            channel(
                Target::MorphWeights { first: 0, count: 4 },
                shares.iter().flat_map(face).collect(),
            )
        }));
        Animation {
            name: format!("{BUILT_IN_PREFIX}{name}"),
            seconds: clip.seconds,
            first_key_seconds: 0.0,
            channels,
        }
    }
}
