//! The built-in humanoid clips. Their file says how they are written.

use std::{collections::BTreeMap, sync::LazyLock};

use bevy::math::{
    Vec3,
    cubic_splines::{CubicGenerator, CubicHermite},
};
use serde::Deserialize;

pub static CLIPS: LazyLock<BTreeMap<String, HumanoidClip>> = LazyLock::new(|| {
    ron::from_str(include_str!("../../../assets/humanoid_clips.ron"))
        .expect("the built-in clips are valid")
});
/// What a bone does where a clip has no track for it.
pub const REST: &str = "rest";

#[derive(Deserialize, Default)]
#[serde(default, deny_unknown_fields)]
pub struct HumanoidClip {
    pub seconds: f32,
    /// Otherwise its end leads back to its start.
    is_once: bool,
    /// The share of the clip by which the right limbs follow the left.
    right_lag: f32,
    /// A clip whose tracks serve where this has none.
    like: String,
    tracks: BTreeMap<String, Vec<(f32, f32, f32, f32)>>,
}

impl HumanoidClip {
    /// A bone's value, `share` of the way through. `side` is empty for the trunk.
    pub fn value(&self, side: &str, bone: &str, share: f32) -> Option<Vec3> {
        let lag = if side == "right" { self.right_lag } else { 0.0 };
        let clips = [Some(self), CLIPS.get(&self.like), CLIPS.get(REST)];
        let value = clips.into_iter().flatten().find_map(|clip| {
            let own = clip.tracks.get(&format!("{side}{bone}")).map(|it| (it, share));
            own.or(clip.tracks.get(bone).map(|it| (it, share - lag)))
                .map(|(keys, share)| self.sample(keys, share))
        })?;
        Some(if side == "right" { value * Vec3::new(1.0, -1.0, -1.0) } else { value })
    }

    /// A smooth curve that comes to rest wherever a value turns back or holds, so it never overshoots.
    fn sample(&self, keys: &[(f32, f32, f32, f32)], share: f32) -> Vec3 {
        let count = keys.len() as isize;
        let key = |index: isize| {
            let (laps, place) = if self.is_once {
                (0, index.clamp(0, count - 1))
            } else {
                (index.div_euclid(count), index.rem_euclid(count))
            };
            let (at, x, y, z) = keys[place as usize];
            (at + laps as f32, Vec3::new(x, y, z))
        };
        let share = if self.is_once { share } else { share.rem_euclid(1.0) };
        let next = keys.partition_point(|it| it.0 <= share) as isize;
        let [before, from, to, after] = [-2, -1, 0, 1].map(|it| key(next + it));
        let slope = |a: (f32, Vec3), b: (f32, Vec3)| (b.1 - a.1) / (b.0 - a.0).max(1e-6);
        let tangent = |a: Vec3, b: Vec3| {
            Vec3::select((a * b).cmpgt(Vec3::ZERO), 2.0 * a * b / (a + b), Vec3::ZERO)
                * (to.0 - from.0)
        };
        let tangents = [
            tangent(slope(before, from), slope(from, to)),
            tangent(slope(from, to), slope(to, after)),
        ];
        let curve = CubicHermite::new([from.1, to.1], tangents).to_curve();
        curve.map_or(from.1, |it| {
            it.position(((share - from.0) / (to.0 - from.0).max(1e-6)).clamp(0.0, 1.0))
        })
    }
}
