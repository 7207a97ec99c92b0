//! Bones and their poses. Every node of a glTF is a bone, whether or not it moves skin.

use bevy::{
    math::{Affine3A, Quat},
    transform::components::Transform,
};

/// A place in a [`Skeleton`]. A parent's is before its children's.
pub type Bone = usize;

#[derive(Debug, Clone, Default)]
pub struct Skeleton {
    pub names: Vec<String>,
    pub parents: Vec<Option<Bone>>,
    pub rest: SkeletonPose,
    /// Of the whole model, so that it faces forward.
    pub turn: Quat,
    pub constraints: Vec<super::constraints::Constraint>,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct SkeletonPose {
    /// Each bone's place in its parent.
    pub locals: Vec<Transform>,
    pub morph_weights: Vec<f32>,
}

impl Skeleton {
    /// Some exporters number their bones, so `Head` also finds `Head_05`.
    pub fn find(&self, name: &str) -> Option<Bone> {
        let has_stem = |it: &String| it.rsplit_once('_').is_some_and(|(stem, _)| stem == name);
        let exact = self.names.iter().position(|it| it == name);
        exact.or_else(|| self.names.iter().position(has_stem))
    }

    pub fn children(&self, bone: Bone) -> impl Iterator<Item = Bone> {
        (bone + 1..self.parents.len()).filter(move |it| self.parents[*it] == Some(bone))
    }

    /// Every bone's place in the model.
    pub fn worlds(&self, pose: &SkeletonPose) -> Vec<Affine3A> {
        let mut worlds: Vec<Affine3A> = Vec::with_capacity(self.parents.len());
        for (parent, local) in self.parents.iter().zip(&pose.locals) {
            let local = local.compute_affine();
            worlds.push(
                parent.map_or_else(|| Affine3A::from_quat(self.turn), |parent| worlds[parent])
                    * local,
            );
        }
        worlds
    }

    pub fn world_of(&self, bone: Bone, pose: &SkeletonPose) -> Affine3A {
        self.parent_world(bone, pose) * pose.locals[bone].compute_affine()
    }

    pub fn parent_world(&self, bone: Bone, pose: &SkeletonPose) -> Affine3A {
        let locals = self.ancestors(bone).map(|it| pose.locals[it].compute_affine());
        Affine3A::from_quat(self.turn)
            * locals.fold(Affine3A::IDENTITY, |below, above| above * below)
    }

    pub fn parent_rotation(&self, bone: Bone, pose: &SkeletonPose) -> Quat {
        self.turn
            * self
                .ancestors(bone)
                .fold(Quat::IDENTITY, |below, it| pose.locals[it].rotation * below)
    }

    pub fn ancestors(&self, bone: Bone) -> impl Iterator<Item = Bone> {
        std::iter::successors(self.parents[bone], |it| self.parents[*it])
    }
}

impl SkeletonPose {
    /// The pose that is `share` of the way to `other`.
    pub fn toward(&self, other: &Self, share: f32) -> Self {
        let locals = self.locals.iter().zip(&other.locals);
        let weights = self.morph_weights.iter().zip(&other.morph_weights);
        Self {
            locals: locals.map(|(from, to)| between(from, to, share)).collect(),
            morph_weights: weights.map(|(from, to)| from + (to - from) * share).collect(),
        }
    }
}

pub(super) fn between(from: &Transform, to: &Transform, share: f32) -> Transform {
    if from == to {
        return *from;
    }
    Transform {
        translation: from.translation.lerp(to.translation, share),
        rotation: from.rotation.slerp(to.rotation, share),
        scale: from.scale.lerp(to.scale, share),
    }
}
