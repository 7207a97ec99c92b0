//! Turns the built-in clips and other motions into animations of one skeleton, whatever its proportions, its axes and its rest pose.

use bevy::math::{EulerRot, Quat, Vec3};

use super::{
    Humanoid, HumanoidMotion,
    bones::{FINGERS, KNUCKLES, SIDES},
    clips::{CLIPS, HumanoidClip, REST},
};
use crate::rig::{
    Animation, Bone, Skeleton, SkeletonPose,
    animation::{Channel, Interpolation, Target},
    expressions::{
        COUNT,
        Expression::{Blink, Happy, Mouth, Sad},
    },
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
        let retargeting = Retargeting::new(self, skeleton);
        let clips = CLIPS.iter().filter(|(name, _)| *name != REST);
        clips.map(|(name, clip)| retargeting.animation(name, clip, has_face)).collect()
    }

    pub fn performing(
        &self,
        motion: &HumanoidMotion,
        skeleton: &Skeleton,
        has_face: bool,
    ) -> Animation {
        let retargeting = Retargeting::new(self, skeleton);
        let channel = |target, values| channel(target, values, motion.seconds);
        // One that moves only the face must not leave the arms spread.
        let mut channels = if motion.moves_the_body() {
            Vec::new()
        } else {
            retargeting.animation(REST, &CLIPS[REST], false).channels
        };
        for (name, bone) in
            self.0.iter().filter(|it| motion.moves_the_body() || it.0.ends_with("Eye"))
        {
            // A bone also makes the turns of those above it that the skeleton lacks.
            let lacking =
                optional_bones_above(name).into_iter().take_while(|it| self.bone(it).is_none());
            let tracks = Vec::from_iter(
                [name.clone()].into_iter().chain(lacking).filter_map(|it| motion.turns.get(&it)),
            );
            let turn = |key: usize| tracks.iter().fold(Quat::IDENTITY, |below, it| it[key] * below);
            let values = (0..motion.shifts.len())
                .flat_map(|key| retargeting.turned(*bone, turn(key)).to_array());
            channels.push(channel(Target::Rotation(*bone), values.collect()));
        }
        channels.push(retargeting.hips_channel(motion.shifts.iter().copied(), motion.seconds));
        channels.extend(has_face.then(|| {
            channel(Target::MorphWeights { first: 0, count: COUNT }, motion.faces.concat())
        }));
        Animation {
            name: HumanoidMotion::NAME.to_owned(),
            seconds: motion.seconds,
            first_key_seconds: 0.0,
            channels,
        }
    }
}

/// The nearest first.
fn optional_bones_above(name: &str) -> Vec<String> {
    let nearest = match name.strip_suffix("UpperArm") {
        Some(side) => Some(format!("{side}Shoulder")),
        None if name == "head" => Some("neck".to_owned()),
        None if name == "neck" || name.ends_with("Shoulder") => None,
        None => return Vec::from_iter((name == "upperChest").then(|| "chest".to_owned())),
    };
    nearest.into_iter().chain(["upperChest", "chest"].map(str::to_owned)).collect()
}

/// How far through an animation of this length each key is.
pub(super) fn shares_of(seconds: f32) -> impl Iterator<Item = f32> {
    let intervals = ((seconds * KEYS_PER_SECOND).ceil() as usize).max(1);
    (0..=intervals).map(move |it| it as f32 / intervals as f32)
}

fn channel(target: Target, values: Vec<f32>, seconds: f32) -> Channel {
    let times = shares_of(seconds).map(|it| it * seconds).collect();
    Channel { target, interpolation: Interpolation::Linear, times, values }
}

impl<'a> Retargeting<'a> {
    fn new(humanoid: &'a Humanoid, skeleton: &Skeleton) -> Self {
        let unturned = Skeleton { turn: Quat::IDENTITY, ..skeleton.clone() };
        let turn = Quat::from_rotation_y((humanoid.turn_degrees(&unturned) as f32).to_radians());
        let mut retargeting =
            Self { humanoid, skeleton: Skeleton { turn, ..unturned }, pose: skeleton.rest.clone() };
        retargeting.straighten_limbs();
        retargeting
    }

    /// `shifts` are in heights of the hips.
    fn hips_channel(&self, shifts: impl Iterator<Item = Vec3>, seconds: f32) -> Channel {
        let (hips, height) =
            (self.humanoid.0["hips"], self.place_of("hips").y - self.place_of("leftFoot").y);
        let into_parent = self.skeleton.parent_world(hips, &self.pose).inverse();
        let place = |shift: Vec3| {
            let shift =
                Some(into_parent.transform_vector3(shift * height)).filter(|it| it.is_finite());
            (self.pose.locals[hips].translation + shift.unwrap_or_default()).to_array()
        };
        channel(Target::Translation(hips), shifts.flat_map(place).collect(), seconds)
    }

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
        let shares = Vec::from_iter(shares_of(clip.seconds));
        let channel = |target, values| channel(target, values, clip.seconds);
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
        let shifts =
            shares.iter().map(|it| clip.value("", "place", *it).unwrap_or_default() / 100.0);
        channels.push(self.hips_channel(shifts, clip.seconds));
        let face = |share: &f32| {
            let [Vec3 { x: blink, y: mouth, z: happy }, gloom] =
                ["face", "gloom"].map(|it| clip.value("", it, *share).unwrap_or_default() / 100.0);
            let mut weights = [0.0; COUNT];
            for (it, weight) in [(Blink, blink), (Mouth, mouth), (Happy, happy), (Sad, gloom.x)] {
                weights[it as usize] = weight;
            }
            weights
        };
        channels.extend(has_face.then(|| {
            channel(
                Target::MorphWeights { first: 0, count: COUNT },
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
