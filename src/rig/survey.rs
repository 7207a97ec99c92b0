//! Measurements of a glTF as it was read, from which to guess how to use it.

use bevy::math::{Affine3A, Vec3};

use super::{Asset, Bone, SkeletonPose, bake::bounds_of};

const SAMPLES: usize = 48;
/// A foot is on the floor while it is in this lowest share of its own rise.
const PLANTED_SHARE: f32 = 0.25;

impl Asset {
    fn pose(&self, animation: usize, share: f32) -> SkeletonPose {
        let (mut pose, animation) = (self.skeleton.rest.clone(), &self.animations[animation]);
        animation.apply(animation.seconds * share, &mut pose);
        pose
    }

    /// Each bone's place, `share` of the way through an animation.
    pub fn places(&self, animation: usize, share: f32) -> Vec<Vec3> {
        let worlds = self.skeleton.worlds(&self.pose(animation, share));
        worlds.iter().map(|it: &Affine3A| it.translation.into()).collect()
    }

    /// The corners of the box round its skin.
    pub fn bounds(&self, animation: usize, share: f32) -> (Vec3, Vec3) {
        let pose = self.pose(animation, share);
        bounds_of(&self.mesh.skinned(&self.skeleton.worlds(&pose), &pose.morph_weights).positions())
    }

    /// How fast a walk would carry the body over the floor, and which way, in the glTF's units a second.
    pub fn walk_velocity(&self, walk: usize, feet: &[Bone]) -> Vec3 {
        let samples =
            Vec::from_iter((0..=SAMPLES).map(|it| self.places(walk, it as f32 / SAMPLES as f32)));
        let mut steps = Vec::new();
        for &foot in feet {
            let path = Vec::from_iter(samples.iter().map(|it| it[foot]));
            let ((min, max), drift) =
                (bounds_of(&path), (path[SAMPLES] - path[0]) / SAMPLES as f32);
            let planted = path
                .windows(2)
                .filter(|it| it[0].y.max(it[1].y) <= min.y + (max.y - min.y) * PLANTED_SHARE);
            steps.extend(planted.map(|it| (it[0] - it[1] + drift).with_y(0.0)));
        }
        let velocity = steps.iter().sum::<Vec3>() / steps.len() as f32 * SAMPLES as f32
            / self.animations[walk].seconds;
        if velocity.is_finite() { velocity } else { Vec3::ZERO }
    }
}
