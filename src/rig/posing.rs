//! Poses beyond a glTF's own: proportions, hand-made keys, layers and blends.

use std::f32::consts::TAU;

use bevy::{
    math::{Affine3A, EulerRot, Quat, Vec3},
    transform::components::Transform,
};

use super::{
    Bone, Skeleton, SkeletonPose, animation::Animation, bake::bounds_of, skeleton::between,
};

/// A turn of one bone, in the body's axes.
#[derive(Debug, Clone, Copy, Default)]
pub struct Turn {
    pub degrees: Option<Vec3>,
    /// The way in which its first child is then to lie.
    pub aim: Option<Vec3>,
}

/// A change of one bone that holds in every clip.
#[derive(Debug, Clone, Copy)]
pub struct Proportion {
    pub bone: Bone,
    /// Of the skin that it moves and of where its children sit, in its own axes.
    pub scale: Vec3,
    pub turn: Turn,
}

/// A sine on top of a clip.
#[derive(Debug, Clone, Copy)]
pub struct Layer {
    pub bone: Bone,
    pub degrees: Option<Vec3>,
    pub scale: Option<Vec3>,
    pub period_seconds: f32,
    pub phase_cycles: f32,
}

/// A skeleton with its animations, reshaped.
#[derive(Debug, Clone)]
pub struct Armature {
    pub skeleton: Skeleton,
    pub animations: Vec<Animation>,
    /// Each follower with its leader, parents first.
    followers: Vec<(Bone, Bone)>,
    /// Of each bone's skin.
    pub(super) scales: Vec<Vec3>,
    /// Turns of bones within their parents, on top of every clip.
    bends: Vec<(Bone, Quat)>,
}

impl Armature {
    pub fn new(
        skeleton: Skeleton,
        animations: Vec<Animation>,
        mut followers: Vec<(Bone, Bone)>,
        proportions: &[Proportion],
    ) -> Self {
        followers.sort_unstable();
        let mut scales = vec![Vec3::ONE; skeleton.parents.len()];
        proportions.iter().for_each(|it| scales[it.bone] = it.scale);
        let mut armature = Self { skeleton, animations, followers, scales, bends: Vec::new() };

        let mut bent = armature.skeleton.rest.clone();
        armature.stretch(&mut bent);
        armature.turn(&mut bent, proportions.iter().map(|it| (it.bone, it.turn)).collect());
        let rotations = bent.locals.iter().zip(&armature.skeleton.rest.locals).enumerate();
        armature.bends = rotations
            .filter(|(_, (bent, rest))| bent.rotation != rest.rotation)
            .map(|(bone, (bent, rest))| (bone, bent.rotation * rest.rotation.inverse()))
            .collect();
        armature
    }

    pub fn is_rescaled(&self) -> bool {
        self.scales.iter().any(|scale| *scale != Vec3::ONE)
    }

    /// The pose `seconds` into an animation, or else the rest pose.
    pub fn sample(&self, animation: Option<usize>, seconds: f32) -> SkeletonPose {
        let mut original = self.skeleton.rest.clone();
        if let Some(animation) = animation {
            self.animations[animation].apply(seconds, &mut original);
            self.skeleton.constrain(&mut original);
        }
        if self.bends.is_empty() && !self.is_rescaled() {
            return original;
        }
        let mut pose = original.clone();
        self.stretch(&mut pose);
        for &(bone, bend) in &self.bends {
            pose.locals[bone].rotation = bend * pose.locals[bone].rotation;
        }
        // A follower only moves, and keeps the clip's turn, so that paws stay flat.
        let skeleton = &self.skeleton;
        for &(follower, leader) in &self.followers {
            let was_at = skeleton.world_of(follower, &original).translation.into();
            let offset = skeleton.world_of(leader, &original).inverse().transform_point3(was_at);
            let at =
                skeleton.world_of(leader, &pose).transform_point3(offset * self.scales[leader]);
            let local = skeleton.parent_world(follower, &pose).inverse().transform_point3(at);
            if local.is_finite() {
                pose.locals[follower].translation = local;
            }
        }
        pose
    }

    /// The bone that carries the whole body along between these times, and its speed within its parent.
    pub fn drift(
        &self,
        animation: usize,
        from_seconds: f32,
        to_seconds: f32,
    ) -> Option<(Bone, Vec3)> {
        const LEAST_SHARE_OF_SIZE: f32 = 0.2;
        let poses = [from_seconds, to_seconds].map(|it| self.sample(Some(animation), it));
        let [before, after] = poses.each_ref().map(|it| self.skeleton.worlds(it));
        let (min, max) = bounds_of(&Vec::from_iter(before.iter().map(|it| it.translation.into())));
        let travel =
            |bone: Bone| Vec3::from(after[bone].translation - before[bone].translation).with_y(0.0);
        let least = min.distance(max) * LEAST_SHARE_OF_SIZE;
        let movers = Vec::from_iter((0..before.len()).filter(|it| travel(*it).length() > least));
        let root = *movers.first().filter(|_| movers.len() * 2 > before.len())?;
        let local =
            self.skeleton.parent_world(root, &poses[0]).inverse().transform_vector3(travel(root));
        Some((root, local / (to_seconds - from_seconds))).filter(|it| it.1.is_finite())
    }

    /// `base` with some bones turned by hand.
    pub fn keyed(&self, base: &SkeletonPose, turns: Vec<(Bone, Turn)>) -> SkeletonPose {
        let mut pose = base.clone();
        self.turn(&mut pose, turns);
        self.place_followers(&mut pose, |follower, leader| self.offset(follower, leader, base));
        pose
    }

    pub(super) fn layered(
        &self,
        base: SkeletonPose,
        layers: &[Layer],
        seconds: f32,
    ) -> SkeletonPose {
        if layers.is_empty() {
            return base;
        }
        let mut pose = base.clone();
        let mut turns: Vec<(Bone, Turn)> = Vec::new();
        for layer in layers {
            let wave = (TAU * (seconds / layer.period_seconds + layer.phase_cycles)).sin();
            if let Some(degrees) = layer.degrees {
                turns.retain(|(bone, _)| *bone != layer.bone);
                turns.push((layer.bone, Turn { degrees: Some(degrees * wave), aim: None }));
            }
            pose.locals[layer.bone].scale *= 1.0 + layer.scale.unwrap_or_default() * wave;
        }
        self.turn(&mut pose, turns);
        self.place_followers(&mut pose, |follower, leader| self.offset(follower, leader, &base));
        pose
    }

    /// Followers go with their leaders, where a straight line would pull a paw from its leg.
    pub(super) fn blended(
        &self,
        from: &SkeletonPose,
        to: &SkeletonPose,
        share: f32,
    ) -> SkeletonPose {
        let mut pose = from.toward(to, share);
        self.place_followers(&mut pose, |follower, leader| {
            let [from, to] = [from, to].map(|it| decomposed(self.offset(follower, leader, it)));
            between(&from, &to, share).compute_affine()
        });
        pose
    }

    fn stretch(&self, pose: &mut SkeletonPose) {
        for (local, parent) in pose.locals.iter_mut().zip(&self.skeleton.parents) {
            local.translation *= parent.map_or(Vec3::ONE, |parent| self.scales[parent]);
        }
    }

    pub(super) fn turn(&self, pose: &mut SkeletonPose, mut turns: Vec<(Bone, Turn)>) {
        let skeleton = &self.skeleton;
        turns.sort_by_key(|(bone, _)| *bone);
        for (bone, Turn { degrees, aim }) in turns {
            let parent = skeleton.parent_rotation(bone, pose);
            let rotate = |pose: &mut SkeletonPose, by: Quat| {
                let rotation = &mut pose.locals[bone].rotation;
                *rotation = (parent.inverse() * by * parent * *rotation).normalize();
            };
            if let Some(Vec3 { x, y, z }) = degrees.map(|it| it.map(f32::to_radians)) {
                rotate(pose, Quat::from_euler(EulerRot::YXZ, y, x, z));
            }
            let along = skeleton.children(bone).next().and_then(|child| {
                let offset = pose.locals[child].translation;
                skeleton.world_of(bone, pose).transform_vector3(offset).try_normalize()
            });
            if let Some((along, aim)) = along.zip(aim.and_then(Vec3::try_normalize)) {
                rotate(pose, Quat::from_rotation_arc(along, aim));
            }
        }
    }

    /// Where a follower is, as seen from its leader.
    fn offset(&self, follower: Bone, leader: Bone, pose: &SkeletonPose) -> Affine3A {
        self.skeleton.world_of(leader, pose).inverse() * self.skeleton.world_of(follower, pose)
    }

    fn place_followers(&self, pose: &mut SkeletonPose, offset: impl Fn(Bone, Bone) -> Affine3A) {
        for &(follower, leader) in &self.followers {
            let world = self.skeleton.world_of(leader, pose) * offset(follower, leader);
            let local = decomposed(self.skeleton.parent_world(follower, pose).inverse() * world);
            // A bone that is scaled to nothing has no inverse.
            if local.is_finite() {
                pose.locals[follower] = local;
            }
        }
    }
}

pub(super) fn decomposed(matrix: Affine3A) -> Transform {
    let (scale, rotation, translation) = matrix.to_scale_rotation_translation();
    Transform { translation, rotation: super::animation::unit_rotation(rotation.into()), scale }
}
