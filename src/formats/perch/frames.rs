//! How a picture becomes a frame: its size, its anchor, its time, and what it does in an act.

use std::{sync::Arc, time::Duration};

use bevy::math::{DVec2, Vec2};

use super::{
    bundle::Bundle,
    gallery::Gallery,
    notation::{Ron, fields, shortest, unless},
    values::{OFFSETS_PX, RENDERINGS, Values},
};
use crate::{
    art::{Art, Rendering},
    base::language::t,
    pack::{BEAT, Facing, Frame, Stride, Style},
    syntax::json::Field,
};

/// What a frame may say, or its clip for it.
pub const FIT_KEYS: &[&str] =
    &["scale", "size", "anchor", "feet", "fps", "seconds", "faces", "rendering", "velocity"];
/// What only a frame may say.
pub const OWN_KEYS: &[&str] = &["file", "reverse", "sound", "volume"];

const USUAL_DURATION: Duration = Duration::from_millis(125);
const FPS: std::ops::RangeInclusive<f64> = 0.01..=1000.0;
pub const SCALES: std::ops::RangeInclusive<f64> = 0.01..=32.0;
const MIRRORINGS: [(&str, Option<Facing>); 3] =
    [("right", Some(Facing::Right)), ("left", Some(Facing::Left)), ("front", None)];

/// What a pet says of all its frames.
#[derive(Clone, Copy)]
pub struct FrameDefaults {
    pub scale: f32,
    /// The rows of each picture that lie beneath the feet.
    pub feet_px: f64,
    pub duration: Option<Duration>,
    pub faces: Facing,
    pub rendering: Rendering,
}

/// What a clip or a frame says otherwise.
#[derive(Clone, Copy, Default)]
pub struct Fit {
    scale: Option<f32>,
    size: Option<Vec2>,
    anchor_px: Option<DVec2>,
    feet_px: Option<f64>,
    duration: Option<Duration>,
    faces: Option<Option<Facing>>,
    rendering: Option<Rendering>,
    velocity: Option<Vec2>,
}

/// A frame that waits for its [`FrameDefaults`], which is measured from one of them.
pub struct Sketch {
    pub art: Art,
    pub fit: Fit,
    /// From a GIF.
    pub own_duration: Option<Duration>,
    pub sound: Option<(Arc<[u8]>, f32)>,
}

pub fn read_fps(field: &Field) -> Option<Duration> {
    field.number(FPS).map(duration_at)
}

fn duration_at(fps: f64) -> Duration {
    Duration::from_secs_f64(1.0 / fps)
}

impl Fit {
    pub fn changed_by(self, field: &Field) -> Self {
        let duration = field.get("seconds").seconds(0.001).or(read_fps(&field.get("fps")));
        Self {
            scale: field.get("scale").amount(SCALES).or(self.scale),
            size: field.get("size").pair(0.001..=65_536.0).or(self.size),
            anchor_px: field.get("anchor").exact_pair(OFFSETS_PX).or(self.anchor_px),
            feet_px: field.get("feet").number(OFFSETS_PX).or(self.feet_px),
            duration: duration.or(self.duration),
            faces: field.get("faces").choice(&MIRRORINGS).or(self.faces),
            rendering: field.get("rendering").choice(&RENDERINGS).or(self.rendering),
            velocity: field.get("velocity").pair(OFFSETS_PX).or(self.velocity),
        }
    }
}

/// The frames that one entry stands for. `open` gives the pictures that its `file` names.
pub fn read(
    entry: &Field,
    fit: Fit,
    gallery: &Gallery,
    open: &dyn Fn(&Field) -> Vec<super::gallery::Timed>,
) -> Vec<Sketch> {
    let file = if entry.is_object() {
        entry
            .clone()
            .object(&[OWN_KEYS, FIT_KEYS].concat())
            .get("file")
            .required(&t!("perch-add-picture"))
    } else {
        entry.clone()
    };
    let (fit, reverse) = (fit.changed_by(entry), gallery.picture(&entry.get("reverse")));
    let volume = entry.get("volume").amount(0.0..=1.0).unwrap_or(1.0);
    let mut sound = gallery.sound(&entry.get("sound")).map(|wav| (wav, volume));
    let sketch = |(art, own_duration): (Art, _)| Sketch {
        art: art.with_reverse(reverse.clone()),
        fit,
        own_duration,
        sound: sound.take(),
    };
    open(&file).into_iter().map(sketch).collect()
}

fn in_logical_px(px: f64, side_px: f32, side: f32) -> f32 {
    (px * f64::from(side) / f64::from(side_px)) as f32
}

impl Sketch {
    pub fn frame(&self, canvas: &FrameDefaults) -> Frame {
        let (fit, px) = (&self.fit, self.art.size_px().as_vec2());
        let size = fit.size.unwrap_or(px * fit.scale.unwrap_or(canvas.scale));
        let feet =
            px.as_dvec2() * DVec2::new(0.5, 1.0) - DVec2::Y * fit.feet_px.unwrap_or(canvas.feet_px);
        let anchor = fit.anchor_px.unwrap_or(feet);
        let duration = fit.duration.or(self.own_duration).or(canvas.duration);
        Frame {
            art: self.art.clone(),
            size,
            anchor: Vec2::new(
                in_logical_px(anchor.x, px.x, size.x),
                in_logical_px(anchor.y, px.y, size.y),
            ),
            duration: duration.unwrap_or(USUAL_DURATION),
            style: (fit.faces.is_some() || fit.rendering.is_some()).then(|| Style {
                faces: fit.faces.unwrap_or(Some(canvas.faces)),
                rendering: fit.rendering.unwrap_or(canvas.rendering),
            }),
        }
    }

    pub fn stride(&self, frame: &Frame) -> Stride {
        Stride {
            beats: (frame.duration.div_duration_f64(BEAT).round() as u32).clamp(1, 100_000),
            velocity: self.fit.velocity.unwrap_or_default(),
            sound: self.sound.clone(),
        }
    }
}

/// A frame's anchor in its picture's pixels, as briefly as gives it back exactly.
pub fn anchor_px(frame: &Frame) -> DVec2 {
    let px = frame.art.size_px().as_vec2();
    DVec2::from_array([0, 1].map(|axis| {
        let (at, side) = (frame.anchor[axis], frame.size[axis]);
        let near = f64::from(at) * f64::from(px[axis]) / f64::from(side);
        shortest(near, |it| in_logical_px(it, px[axis], side) == at).unwrap_or(near)
    }))
}

pub fn write(
    frame: &Frame,
    stride: Option<&Stride>,
    name: &str,
    canvas: &FrameDefaults,
    bundle: &Bundle,
) -> Ron {
    let plain =
        |fit| Sketch { art: frame.art.clone(), fit, own_duration: None, sound: None }.frame(canvas);
    let (usual, sized) =
        (plain(Fit::default()), plain(Fit { size: Some(frame.size), ..Fit::default() }));
    let anchor = Ron::Tuple(anchor_px(frame).to_array().map(Ron::from).into());
    let is_timed = frame.duration != usual.duration;
    let fps = (100.0 / frame.duration.as_secs_f64()).round() / 100.0;
    let is_even = FPS.contains(&fps) && fps >= 1.0 && duration_at(fps) == frame.duration;
    let sound = stride.and_then(|it| it.sound.as_ref());
    fields! {
        file: bundle.picture(&frame.art, name),
        reverse: frame.art.reverse().map(|art| bundle.picture(&art, &format!("{name}-reverse"))),
        fps: (is_timed && is_even).then_some(fps),
        seconds: (is_timed && !is_even).then_some(frame.duration),
        size: unless(frame.size, usual.size),
        anchor: (frame.anchor != sized.anchor).then_some(anchor),
        faces: frame.style.map(|it| Ron::choice(&MIRRORINGS, it.faces)),
        rendering: frame.style.map(|it| Ron::choice(&RENDERINGS, it.rendering)),
        velocity: stride.map(|it| unless(it.velocity, Vec2::ZERO)),
        sound: sound.map(|(wav, _)| bundle.sound(wav, name)),
        volume: sound.map(|(_, gain)| unless(*gain, 1.0)),
    }
}
