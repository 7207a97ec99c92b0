//! A model's clips as the frames of an ordinary sprite pet.

use std::{path::PathBuf, sync::Arc, time::Duration};

use bevy::math::{Rect, Vec2, Vec3};

use super::{clips::Clips, lineage::Lineage, origin::hex};
use crate::{
    art::{Depth, Reel, Shot},
    base::{language::t, text},
    formats::Import,
    pack::{Clip, Frame, GAZE, Tracks},
    rig::{Canvas, Rig, View},
    source::MIB,
};

/// Cached sprites are drawn anew when this changes. Raise it when they would look different.
const DRAWING_VERSION: u32 = 3;
/// From the side, and turned a little toward the viewer so that it has a face.
const SIDE_YAW_DEGREES: f32 = 66.0;
const PORTRAIT_YAW_DEGREES: f32 = 35.0;
const PX_PER_METRE: f32 = 280.0;
/// A mouse is drawn larger than that, and a horse smaller.
const HEIGHTS_PX: (f32, f32) = (56.0, 180.0);
const LONGEST_PX: f32 = 400.0;
/// A clip that strays farther from the feet than this is cut off.
const REACH_PX: f32 = 600.0;
const MAX_THUMB_BYTES: u64 = 16 * MIB;

pub struct SpriteMaker<'a> {
    rig: &'a Arc<Rig>,
    clips: &'a Clips,
    import: &'a Import<'a>,
    pub view: View,
    cache: Option<PathBuf>,
}

impl<'a> SpriteMaker<'a> {
    pub fn new(rig: &'a Arc<Rig>, clips: &'a Clips, lineage: &Lineage, import: &'a Import) -> Self {
        let height_px = (rig.size.y * PX_PER_METRE).clamp(HEIGHTS_PX.0, HEIGHTS_PX.1);
        let px_per_metre = (height_px / rig.size.y).min(LONGEST_PX / rig.size.max_element());
        let view = View { yaw_radians: SIDE_YAW_DEGREES.to_radians(), px_per_metre };
        let cache = (import.reading.depth == Depth::Running).then(|| {
            let version = format!("{DRAWING_VERSION}-{}", hex(&lineage.fingerprint()[..8]));
            let cache = import.reading.library.cache_folder();
            cache.join("sprites").join(import.id.as_str()).join(version)
        });
        Self { rig, clips, import, view, cache }
    }

    pub fn extent(&self) -> Vec2 {
        self.view.cover(Vec3::ZERO, self.rig.size).size().max(Vec2::ONE)
    }

    pub fn px_along_the_floor(&self, metres: f32) -> f32 {
        metres * self.view.px_per_metre * self.view.yaw_radians.sin()
    }

    pub fn clips(&self) -> Vec<Arc<Clip>> {
        let frames = |take: usize, shot| {
            // A pack that is only listed gets room for any likely pose, and so need not be baked.
            let area = match self.import.reading.depth {
                Depth::Running => self.area_of(take, self.view),
                Depth::Headers | Depth::Checked => {
                    let side = self.extent().max_element();
                    Rect::new(-0.85 * side, -1.5 * side, 0.85 * side, 0.0)
                }
            };
            // A head that turns swings its hair out.
            let area =
                if shot == Shot::Looking { area.inflate(self.extent().y * 0.15) } else { area };
            Frame::all_of(&Reel::new(
                self.rig.clone(),
                (take, shot),
                self.view,
                Canvas::around(area),
                self.cache.clone(),
            ))
        };
        let clip = |name: &str, take: usize, shot| {
            // The clip for talking moves the mouth by itself.
            let speaks = !self.rig.expressions.is_empty() && !["talk", GAZE].contains(&name);
            Arc::new(Clip {
                tracks: Some(Tracks { take, is_reversed: false }),
                open_mouthed: if speaks { frames(take, Shot::OpenMouthed) } else { Vec::new() },
                ..Clip::of_pictures(name, frames(take, shot))
            })
        };
        let gazes = self.rig.is_humanoid() && self.clips.position(GAZE).is_none();
        let gaze = self
            .clips
            .position("idle")
            .filter(|_| gazes)
            .map(|idle| clip(GAZE, idle, Shot::Looking));
        self.clips
            .names
            .iter()
            .enumerate()
            .map(|(take, name)| clip(name, take, Shot::Plain))
            .chain(gaze)
            .collect()
    }

    /// The model's own picture, or else the frame that it names, or else the animal sitting.
    pub fn thumbnail(&self, lineage: &Lineage) -> Option<Arc<Clip>> {
        let (take, frame) = self.thumb_frame(lineage)?;
        let thumb = lineage.spec().own("thumb");
        let frame = match thumb.text() {
            Some(typed) => {
                let path = self.import.source.find(&typed).map_err(Into::into);
                let art = path.and_then(|path| self.import.art.open(&path, MAX_THUMB_BYTES));
                let art = art.map_err(|error| thumb.reject(format!("{typed}: {error}"))).ok()?;
                let size = art.size_px().as_vec2();
                let size = size * (self.extent() / size).min_element();
                Frame {
                    art,
                    size,
                    anchor: size * Vec2::new(0.5, 1.0),
                    duration: Duration::from_secs(1),
                    style: None,
                }
            }
            None => {
                let view = View { yaw_radians: PORTRAIT_YAW_DEGREES.to_radians(), ..self.view };
                let still = self.rig.still(take, frame);
                let recipe = &self.clips.recipes[take];
                let is_aloft = recipe.hangs || recipe.lift_metres != 0.0;
                let area = if is_aloft {
                    self.area_of(take, view)
                } else {
                    view.cover(still.min, still.max)
                };
                let canvas = Canvas::around(within_reach(area));
                let mut frames = Frame::all_of(&Reel::new(
                    self.rig.clone(),
                    (take, Shot::Plain),
                    view,
                    canvas,
                    None,
                ));
                Frame { duration: Duration::from_secs(1), ..frames.swap_remove(frame) }
            }
        };
        Some(Arc::new(Clip::of_pictures("thumbnail", vec![frame])))
    }

    fn thumb_frame(&self, lineage: &Lineage) -> Option<(usize, usize)> {
        let field = lineage.spec().get("thumbFrame");
        let Some(typed) = field.text() else {
            return Some((self.clips.position("sit").or(self.clips.position("idle"))?, 0));
        };
        let numbered =
            typed.rsplit_once('_').and_then(|(name, number)| Some((name, number.parse().ok()?)));
        let (name, frame) = numbered.unwrap_or((&typed, 0));
        let Some(take) = self.clips.position(name) else {
            let remedy = text::suggest(name, self.clips.names.iter().map(String::as_str));
            field.reject(t!("model-no-clip", name, remedy));
            return None;
        };
        let last = self.clips.recipes[take].frame_count - 1;
        if frame > last {
            field.reject(t!("model-no-frame", name, last));
        }
        Some((take, frame.min(last)))
    }

    fn area_of(&self, take: usize, view: View) -> Rect {
        let areas = self.rig.take(take).frames.iter().map(|still| view.cover(still.min, still.max));
        within_reach(areas.fold(Rect::default(), |all, area| all.union(area)))
    }
}

fn within_reach(area: Rect) -> Rect {
    let reach = Rect::from_center_half_size(Vec2::ZERO, Vec2::splat(REACH_PX));
    if area.size().is_finite() { area.intersect(reach) } else { reach }
}
