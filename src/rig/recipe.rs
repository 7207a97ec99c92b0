//! How one clip is made, and its pose in each frame.

use std::sync::Arc;

use bevy::math::Vec3;

use super::{Armature, Bone, Layer, SkeletonPose};

#[derive(Debug, Clone)]
pub struct Recipe {
    pub movement: Movement,
    pub frame_count: usize,
    pub frame_seconds: f32,
    /// A loop leaves out its end, which is its start again. A one-shot has a frame for it.
    pub is_loop: bool,
    pub layers: Vec<Layer>,
    /// It hangs by the scruff instead of resting on the floor.
    pub hangs: bool,
    /// It keeps its own height from frame to frame, as a flier does. Otherwise each frame is set on the floor.
    pub is_steady: bool,
    pub lift_metres: f32,
}

#[derive(Debug, Clone)]
pub enum Movement {
    /// `drift` is a bone that travels, and how far in a second within its parent. It is held back by that much.
    Played {
        animation: usize,
        start_seconds: f32,
        drift: Option<(Bone, Vec3)>,
    },
    Held(SkeletonPose),
    Blend(SkeletonPose, SkeletonPose),
    Reversed(Arc<Recipe>),
}

impl Recipe {
    /// So long, at about `fps`, and set on the floor.
    pub fn spanning(movement: Movement, seconds: f32, fps: f32, is_loop: bool) -> Self {
        let intervals = ((seconds * fps).round() as usize).max(1);
        Self {
            movement,
            frame_count: intervals + usize::from(!is_loop),
            frame_seconds: seconds / intervals as f32,
            is_loop,
            layers: Vec::new(),
            hangs: false,
            is_steady: false,
            lift_metres: 0.0,
        }
    }

    pub fn pose(&self, armature: &Armature, frame: usize) -> SkeletonPose {
        self.pose_at(armature, frame as f32)
    }

    /// `frame` may lie between two frames.
    pub(super) fn pose_at(&self, armature: &Armature, frame: f32) -> SkeletonPose {
        let seconds = frame * self.frame_seconds;
        let pose = match &self.movement {
            Movement::Played { animation, start_seconds, drift } => {
                let mut pose = armature.sample(Some(*animation), start_seconds + seconds);
                drift
                    .iter()
                    .for_each(|(bone, speed)| pose.locals[*bone].translation -= speed * seconds);
                pose
            }
            Movement::Held(pose) => pose.clone(),
            Movement::Blend(from, to) => {
                armature.blended(from, to, smoothstep(self.progress(frame)))
            }
            Movement::Reversed(other) => other.pose_at(armature, self.last_frame() - frame),
        };
        armature.layered(pose, &self.layers, seconds)
    }

    /// A one-shot rises over its first quarter and settles over its last.
    pub(super) fn lift_at(&self, frame: usize) -> f32 {
        let progress = self.progress(frame as f32);
        let arc = smoothstep(4.0 * progress) * smoothstep(4.0 * (1.0 - progress));
        self.lift_metres * if self.is_loop { 1.0 } else { arc }
    }

    fn last_frame(&self) -> f32 {
        self.frame_count as f32 - 1.0
    }

    fn progress(&self, frame: f32) -> f32 {
        frame / self.last_frame().max(1.0)
    }
}

fn smoothstep(share: f32) -> f32 {
    let share = share.clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}
