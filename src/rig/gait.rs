//! Measures how fast a walk clip walks, so that feet do not slide.

use bevy::math::Vec3;

use super::{Armature, Bone, Recipe};

const SAMPLES: usize = 100;
/// A foot this close to its lowest point is on the floor.
const PLANTED_METRES: f32 = 0.004;
/// An animal smaller than this lifts its feet less, and that distance shrinks with it.
const SMALL_METRES: f32 = 0.2;

/// The mean speed, in metres a second, at which planted feet move back. Nothing if they do not.
pub(super) fn walk_speed(
    armature: &Armature,
    walk: &Recipe,
    feet: &[Bone],
    metres_per_unit: f32,
    height_metres: f32,
) -> Option<f32> {
    let frames = (walk.frame_count - usize::from(!walk.is_loop)) as f32 / SAMPLES as f32;
    let feet_at = |sample: usize| -> Vec<Vec3> {
        let pose = walk.pose_at(armature, sample as f32 * frames);
        let place = |foot: &Bone| armature.skeleton.world_of(*foot, &pose).translation;
        feet.iter().map(|foot| Vec3::from(place(foot)) * metres_per_unit).collect()
    };
    let samples: Vec<Vec<Vec3>> = (0..=SAMPLES).map(feet_at).collect();
    // Short legs lift so little that a foot on its way forward would count as planted.
    let counts = |speed: &f32| *speed > 0.0 || !armature.is_rescaled();
    let tolerance = PLANTED_METRES * (height_metres / SMALL_METRES).min(1.0);
    let mut speeds = Vec::new();
    for foot in 0..feet.len() {
        let lowest = samples.iter().map(|feet| feet[foot].y).fold(f32::MAX, f32::min);
        let planted = samples.windows(2).filter(|it| it[0][foot].y <= lowest + tolerance);
        let steps = planted.map(|pair| pair[0][foot].z - pair[1][foot].z);
        speeds.extend(steps.map(|step| step / (frames * walk.frame_seconds)).filter(counts));
    }
    Some(speeds.iter().sum::<f32>() / speeds.len() as f32).filter(|speed| *speed > 0.005)
}
