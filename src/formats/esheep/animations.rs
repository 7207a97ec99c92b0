//! Animations. Each becomes one or two clips that move the pet: its opening, and the part that repeats.

use std::{ops::Range, sync::Arc};

use bevy::math::{FloatExt, Vec2};

use super::{decode_base64, expressions::Expressions, sounds, tiles::Tiles};
use crate::{
    art::{ArtError, Depth, MAX_FRAMES},
    base::{language::t, text},
    formats::Import,
    pack::{BEAT, Clip, Facing, FeatClip, Formula, Frame, Stride},
    syntax::xml::Element,
};

const MAX_ANIMATIONS: usize = 1000;
/// A repeated part that changes its speed is written out for this many steps at most.
const MOST_STEPS: usize = 200;
const MAX_SOUNDS: usize = 64;
const MAX_SOUND_BYTES_IN_ALL: usize = 32 << 20;

pub struct Animation<'a> {
    pub element: &'a Element<'a>,
    pub id: &'a str,
    /// No other has it.
    pub name: String,
    /// Each with the beats that it lasts, if it does not just play once. Never empty.
    pub parts: Vec<(FeatClip, Option<Formula>)>,
    pub typical_seconds: f64,
}

pub struct AnimationReader<'a> {
    root: &'a Element<'a>,
    tiles: &'a Tiles<'a>,
    import: &'a Import<'a>,
    pub expressions: Expressions,
    pub clips: Vec<Arc<Clip>>,
    sound_bytes: usize,
}

/// What an animation's `start` or `end` says.
#[derive(Clone, Copy, PartialEq)]
struct Setting {
    px_per_step: Vec2,
    interval_ms: f32,
    offset_y: f32,
    opacity: f32,
}

struct Sequence {
    tiles: Vec<u32>,
    repeat_from: usize,
    steps: usize,
    start: Setting,
    end: Setting,
}

impl Sequence {
    fn step(&self, step: usize) -> (u32, Setting) {
        let (count, start, end) = (self.tiles.len(), self.start, self.end);
        let place = if step < count {
            step
        } else {
            self.repeat_from + (step - count) % (count - self.repeat_from)
        };
        let share = step as f32 / self.steps as f32;
        let setting = Setting {
            px_per_step: start
                .px_per_step
                .lerp(end.px_per_step, step as f32 / (self.steps - 1).max(1) as f32),
            interval_ms: start.interval_ms.lerp(end.interval_ms, share),
            offset_y: start.offset_y.lerp(end.offset_y, share),
            opacity: start.opacity.lerp(end.opacity, share),
        };
        (self.tiles[place], setting)
    }
}

impl<'a> AnimationReader<'a> {
    pub fn new(root: &'a Element<'a>, tiles: &'a Tiles<'a>, import: &'a Import<'a>) -> Self {
        let expressions = Expressions { tile_px: tiles.size_px.as_vec2(), faces: Facing::Left };
        let mut reader =
            Self { root, tiles, import, expressions, clips: Vec::new(), sound_bytes: 0 };
        // The format has no fixed facing. The art looks the way that its first walk goes.
        let steps = reader.elements().map(|it| reader.setting(it.child("start"), None).px_per_step);
        let walk = Vec::from_iter(steps).into_iter().find(|it| it.x != 0.0 && it.y == 0.0);
        reader.expressions.faces = walk.map_or(Facing::Left, |it| Facing::toward(it.x));
        reader
    }

    fn elements(&self) -> impl Iterator<Item = &'a Element<'a>> + use<'a> {
        self.root.all("animations").flat_map(|it| it.all("animation"))
    }

    /// There is at least one.
    pub fn read_all(&mut self) -> Option<Vec<Animation<'a>>> {
        let mut animations: Vec<Animation> = Vec::new();
        if self.elements().count() > MAX_ANIMATIONS {
            self.root.reject(t!("esheep-too-many-animations"));
            return None;
        }
        for element in self.elements() {
            match element.get("id").filter(|id| animations.iter().all(|it| it.id != *id)) {
                Some(id) => animations.extend(self.read(element, id)),
                None => element.warn(t!("esheep-no-id")),
            }
        }
        if animations.is_empty() {
            self.root.reject(t!("esheep-no-animations"));
        }
        Some(animations).filter(|it| !it.is_empty())
    }

    fn setting(&self, element: Option<&Element>, start: Option<Setting>) -> Setting {
        let usual = start.unwrap_or(Setting {
            px_per_step: Vec2::ZERO,
            interval_ms: 100.0,
            offset_y: 0.0,
            opacity: 1.0,
        });
        let Some(element) = element else { return usual };
        let value = |key| element.text_of(key).map(|it| self.expressions.typical(it, element));
        Setting {
            px_per_step: Vec2::new(
                value("x").unwrap_or(usual.px_per_step.x),
                value("y").unwrap_or(usual.px_per_step.y),
            )
            .trunc(),
            interval_ms: value("interval").unwrap_or(usual.interval_ms).max(1.0),
            offset_y: value("offsety").unwrap_or(0.0),
            opacity: value("opacity").unwrap_or(1.0),
        }
    }

    fn read(&mut self, element: &'a Element<'a>, id: &'a str) -> Option<Animation<'a>> {
        let listed = element.child("sequence").unwrap_or(element);
        let last = self.tiles.counts.element_product() - 1;
        let tile = |frame: &Element| {
            frame.text.parse().ok().filter(|it| *it <= last).or_else(|| {
                frame.warn(t!("esheep-bad-frame", last));
                None
            })
        };
        let tiles = Vec::from_iter(listed.all("frame").filter_map(tile));
        if tiles.is_empty() {
            element.warn(t!("esheep-no-frames"));
            return None;
        }
        let (count, typed) = (tiles.len(), listed.get("repeat").unwrap_or("0"));
        let repeat_from = (listed.number("repeatfrom").unwrap_or(0.0) as usize).min(count - 1);
        let (cycle, repeats) =
            (count - repeat_from, self.expressions.typical(typed, listed) as usize);
        let start = self.setting(element.child("start"), None);
        let end = self.setting(element.child("end"), Some(start));
        let sequence = Sequence { tiles, repeat_from, steps: count + cycle * repeats, start, end };

        let name = self.free_name(element.text_of("name").unwrap_or(id));
        let never_repeats = repeats == 0 && typed.parse::<f32>().is_ok();
        let is_one_loop = start == end && repeat_from == 0;
        let mut parts = vec![(self.look(&name, &sequence, 0..count, element)?, None)];
        if is_one_loop {
            parts[0].1 = (!never_repeats)
                .then(|| self.expressions.count(typed, (1, parts[0].0.beats() as f32), listed))
                .flatten();
        } else if !never_repeats {
            let cycles =
                if start == end { 1 } else { repeats.clamp(1, (MOST_STEPS / cycle).max(1)) };
            let sequence = Sequence { steps: count + cycle * cycles, ..sequence };
            let look = self.look(
                &self.free_name(&format!("{name}-loop")),
                &sequence,
                count..sequence.steps,
                element,
            )?;
            let beats =
                self.expressions.count(typed, (0, look.beats() as f32 / cycles as f32), listed);
            parts.push((look, beats));
        }
        let typical_ms =
            (count + cycle * repeats) as f64 * f64::from(start.interval_ms + end.interval_ms) / 2.0;
        Some(Animation { element, id, name, parts, typical_seconds: typical_ms / 1000.0 })
    }

    fn free_name(&self, wanted: &str) -> String {
        text::free_name(&text::one_line(wanted, 60), |name| {
            self.clips.iter().all(|it| it.name != *name)
        })
    }

    /// A step that is shorter than a beat adds its movement to the next.
    fn look(
        &mut self,
        name: &str,
        sequence: &Sequence,
        steps: Range<usize>,
        place: &Element,
    ) -> Option<FeatClip> {
        if self.clips.iter().map(|it| it.frames.len()).sum::<usize>() + steps.len() > 5 * MAX_FRAMES
            || steps.len() > MAX_FRAMES
        {
            place.reject(ArtError::TooManyFrames);
            return None;
        }
        let (mut frames, mut strides) = (Vec::new(), Vec::new());
        let (mut owed_beats, mut owed_px, size) = (0.0, Vec2::ZERO, self.expressions.tile_px);
        for step in steps.clone() {
            let (tile, setting) = sequence.step(step);
            owed_beats += setting.interval_ms / BEAT.as_millis() as f32;
            owed_px += setting.px_per_step * Vec2::new(self.expressions.faces.sign(), 1.0);
            let beats = (owed_beats.round() as u32).max((step + 1 == steps.end).into());
            if beats > 0 {
                let art = self
                    .tiles
                    .get(tile, setting.opacity)
                    .map_err(|error| place.reject(error))
                    .ok()?;
                let anchor = Vec2::new(size.x / 2.0, size.y - setting.offset_y.round());
                frames.push(Frame { art, size, anchor, duration: BEAT * beats, style: None });
                strides.push(Stride {
                    beats,
                    velocity: std::mem::take(&mut owed_px) / beats as f32 + 0.0,
                    sound: None,
                });
                owed_beats -= beats as f32;
            }
        }
        // One velocity for a steady walk lets the host sleep through it.
        if sequence.start == sequence.end {
            let travel: Vec2 = strides.iter().map(|it| it.velocity * it.beats as f32).sum();
            let velocity = travel / strides.iter().map(|it| it.beats).sum::<u32>() as f32;
            strides.iter_mut().for_each(|it| it.velocity = velocity);
        }
        self.clips.push(Arc::new(Clip::of_pictures(name, frames)));
        Some(FeatClip {
            when: None,
            clip: name.to_owned(),
            strides: strides.into(),
            hotspots: Vec::new(),
        })
    }

    /// An animation's first frame for one beat, in which something can happen.
    pub fn instant(&mut self, animation: &Animation, sound: Option<Arc<[u8]>>) -> Option<FeatClip> {
        let first = self.clips.iter().find(|it| it.name == animation.name)?.frames[0].clone();
        let clip = self.free_name(&format!(
            "{}-{}",
            animation.name,
            if sound.is_some() { "sound" } else { "start" }
        ));
        self.clips
            .push(Arc::new(Clip::of_pictures(&clip, vec![Frame { duration: BEAT, ..first }])));
        let stride = Stride { beats: 1, velocity: Vec2::ZERO, sound: sound.map(|wav| (wav, 1.0)) };
        Some(FeatClip { when: None, clip, strides: [stride].into(), hotspots: Vec::new() })
    }

    /// Each with its chance, from 0 to 1.
    pub fn sounds_of(&mut self, id: &str) -> Vec<(Arc<[u8]>, f32)> {
        let all = self.root.all("sounds").flat_map(|it| it.all("sound")).take(MAX_SOUNDS);
        let is_heard = self.import.reading.depth != Depth::Headers;
        let read = |sound: &Element| {
            let number = |key, usual| {
                sound.text_of(key).map_or(usual, |it| self.expressions.typical(it, sound))
            };
            let (chance, plays) =
                (number("probability", 100.0) / 100.0, number("loop", 0.0) as usize + 1);
            let mp3 = decode_base64(sound.text_of("base64").unwrap_or_default());
            let wav = mp3.map_err(Into::into).and_then(|it| sounds::wav_of(it, plays));
            let wav = wav.map_err(|error| sound.warn(t!("esheep-silent", error))).ok()?;
            self.sound_bytes += wav.len();
            if self.sound_bytes > MAX_SOUND_BYTES_IN_ALL {
                sound.warn(t!("esheep-sounds-too-large"));
                return None;
            }
            Some((wav.into(), chance))
        };
        all.filter(|it| is_heard && it.get("animationid") == Some(id)).filter_map(read).collect()
    }
}
