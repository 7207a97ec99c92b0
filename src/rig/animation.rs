//! A glTF animation, and its value at any time.

use bevy::math::{Quat, Vec3, Vec4};
use std::collections::HashSet;

use super::{Bone, SkeletonPose};

#[derive(Debug, Clone)]
pub struct Animation {
    pub name: String,
    /// From its first key to its last.
    pub seconds: f32,
    /// Exporters often put the first key one frame in.
    pub(super) first_key_seconds: f32,
    pub(super) channels: Vec<Channel>,
}

#[derive(Debug, Clone)]
pub(super) struct Channel {
    pub target: Target,
    pub interpolation: Interpolation,
    /// Never empty.
    pub times: Vec<f32>,
    /// For each time, the target's numbers. A cubic spline has a tangent before and after them.
    pub values: Vec<f32>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Target {
    Translation(Bone),
    Rotation(Bone),
    Scale(Bone),
    MorphWeights { first: usize, count: usize },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Interpolation {
    Step,
    Linear,
    CubicSpline,
}

impl Target {
    pub fn width(self) -> usize {
        match self {
            Self::Translation(_) | Self::Scale(_) => 3,
            Self::Rotation(_) => 4,
            Self::MorphWeights { count, .. } => count,
        }
    }
}

impl Animation {
    // Not translated: manifests refer to the animation by this name.
    pub const ALL_AT_ONCE: &str = "All at once";

    /// Blender exports one movement as an animation for each object that takes part, so no two move the same thing.
    pub(super) fn all_at_once(parts: &[Self]) -> Option<Self> {
        let channels = Vec::from_iter(parts.iter().flat_map(|it| &it.channels));
        let targets: HashSet<Target> = channels.iter().map(|it| it.target).collect();
        let first_key_seconds = parts.iter().map(|it| it.first_key_seconds).reduce(f32::min)?;
        let end = parts.iter().map(|it| it.first_key_seconds + it.seconds).reduce(f32::max)?;
        (parts.len() > 1 && targets.len() == channels.len()).then(|| Self {
            name: Self::ALL_AT_ONCE.to_owned(),
            seconds: end - first_key_seconds,
            first_key_seconds,
            channels: channels.into_iter().cloned().collect(),
        })
    }

    pub(super) fn apply(&self, seconds: f32, pose: &mut SkeletonPose) {
        for channel in &self.channels {
            channel.apply(self.first_key_seconds + seconds, pose);
        }
    }
}

/// Two neighbouring keys, and how far from the first to the second a time is.
#[derive(Clone, Copy)]
struct Interval {
    before: usize,
    after: usize,
    share: f32,
}

impl Channel {
    fn apply(&self, seconds: f32, pose: &mut SkeletonPose) {
        let interval = self.interval_at(seconds);
        let number = |index| self.number(interval, index);
        let vector = || Vec3::new(number(0), number(1), number(2));
        match self.target {
            Target::Translation(bone) => pose.locals[bone].translation = vector(),
            Target::Scale(bone) => pose.locals[bone].scale = vector(),
            Target::Rotation(bone) if self.interpolation == Interpolation::Linear => {
                let key = |key: usize| unit_rotation(Vec4::from_slice(&self.values[key * 4..]));
                pose.locals[bone].rotation =
                    key(interval.before).slerp(key(interval.after), interval.share);
            }
            Target::Rotation(bone) => {
                pose.locals[bone].rotation = unit_rotation(vector().extend(number(3)));
            }
            Target::MorphWeights { first, count } => {
                (0..count).for_each(|index| pose.morph_weights[first + index] = number(index));
            }
        }
    }

    fn interval_at(&self, seconds: f32) -> Interval {
        let passed = self.times.partition_point(|time| *time <= seconds);
        let (before, after) = (passed.saturating_sub(1), passed.min(self.times.len() - 1));
        let length = self.times[after] - self.times[before];
        let share = if length > 0.0 { (seconds - self.times[before]) / length } else { 0.0 };
        Interval { before, after, share }
    }

    fn number(&self, Interval { before, after, share }: Interval, index: usize) -> f32 {
        let at = |row: usize| self.values[row * self.target.width() + index];
        match self.interpolation {
            Interpolation::Step => at(before),
            Interpolation::Linear => at(before) + (at(after) - at(before)) * share,
            Interpolation::CubicSpline => {
                let length = self.times[after] - self.times[before];
                let (from, leaving) = (at(before * 3 + 1), at(before * 3 + 2) * length);
                let (arriving, to) = (at(after * 3) * length, at(after * 3 + 1));
                let (squared, cubed) = (share * share, share * share * share);
                from + (to - from) * (3.0 * squared - 2.0 * cubed)
                    + leaving * (cubed - 2.0 * squared + share)
                    + arriving * (cubed - squared)
            }
        }
    }
}

pub(super) fn unit_rotation(numbers: Vec4) -> Quat {
    numbers.try_normalize().map_or(Quat::IDENTITY, Quat::from_vec4)
}
