//! What makes a pet that loads look wrong. Only `perch check` looks for it, as it takes a while.

use std::collections::HashSet;

use unicode_script::ScriptExtension;

use super::{common::roles::NO_FRAMES, is_picture};
use crate::{
    art::ArtOpener,
    base::{language::t, text},
    pack::{Clip, Condition, Cue, Frame, Pack, State},
    source::{Source, is_ignored, join},
    syntax::Report,
};

const MOST_FRAMES_MEASURED: usize = 12;
const DEEPEST_FOLDER: usize = 3;
/// Of the pet's height. A tail or a shadow may hang lower than feet may hover.
const HOVER_SHARE: f32 = 0.06;
const SINK_SHARE: f32 = 0.15;
/// A clip that stands this many times as tall as the pet, on a canvas of another size, was drawn at another scale.
const OUTSIZE: f32 = 1.6;

#[derive(Clone, Copy)]
pub struct Scope {
    /// The author wrote the states.
    pub states: bool,
    /// The pictures in its folder are meant as frames.
    pub files: bool,
}

pub struct Review<'a> {
    pub pack: &'a Pack,
    pub source: &'a Source,
    pub art: &'a ArtOpener<'a>,
    pub manifest: &'a str,
    pub report: &'a Report,
}

impl Review<'_> {
    pub fn run(&self, scope: &Scope) {
        if scope.states {
            self.warn_of_unreachable_states();
        }
        if self.pack.body.figure.is_some() {
            return;
        }
        if scope.states {
            self.warn_of_unused_clips();
            self.warn_of_outsize_clips();
        }
        if scope.files {
            self.warn_of_unused_files();
        }
        self.warn_of_feet();
        self.warn_of_backgrounds();
    }

    fn warn(&self, message: String) {
        self.report.warning(self.manifest, "", message);
    }

    fn warn_of_unreachable_states(&self) {
        let pack = self.pack;
        let chosen = pack.states.iter().filter(|it| it.weight > 0.0 || it.is_urge || it.is_filler);
        let mut waiting: Vec<&State> =
            chosen.chain(pack.called_states()).map(AsRef::as_ref).collect();
        let mut reached: HashSet<&str> = waiting.iter().map(|it| it.name.as_str()).collect();
        while let Some(state) = waiting.pop() {
            let new = followers(state).into_iter().filter(|name| reached.insert(name));
            waiting.extend(new.filter_map(|name| pack.state(name)).map(AsRef::as_ref));
        }
        let is_lost = |it: &&str| !reached.contains(it) && !Pack::finds_by_name(it);
        if let Some(lost) = listed(pack.states.iter().map(|it| it.name.as_str()).filter(is_lost)) {
            self.warn(t!("review-unreachable", lost));
        }
    }

    fn warn_of_unused_clips(&self) {
        let pack = self.pack;
        let packs = || [pack].into_iter().chain(pack.variants.iter().map(|it| &it.pack));
        let states = || packs().flat_map(Pack::every_state);
        let in_steps = states().flat_map(|it| &it.steps).flat_map(|it| &it.clips);
        let in_acts =
            states().flat_map(|it| &it.act).flat_map(|it| it.feats()).flat_map(|it| &it.looks);
        let own = pack.postures.passages.iter().flat_map(|it| &it.clip).chain(&pack.thumbnail);
        let used: HashSet<&String> = (in_steps.map(|it| &pack.resolve_clip(it).0.name))
            .chain(in_acts.map(|it| &it.clip))
            .chain(own.chain([&pack.default_clip]).map(|it| &it.name))
            .collect();
        let names = pack.clips.iter().map(|it| &it.name);
        let unused = names
            .filter(|it| !used.contains(it) && !Pack::finds_by_name(it) && !Pack::is_play_clip(it));
        if let Some(unused) = listed(unused.map(String::as_str)) {
            self.warn(t!("review-unused-clips", unused));
        }
    }

    fn warn_of_unused_files(&self) {
        let (mut folders, mut unused) = (vec![(String::new(), 0)], Vec::new());
        while let Some((folder, depth)) = folders.pop() {
            for entry in self.source.list(&folder).unwrap_or_default() {
                let (path, name) = (join(&folder, &entry.name), text::fold(&entry.name));
                if is_ignored(&name)
                    || NO_FRAMES.iter().chain(&["shime1."]).any(|it| name.contains(it))
                {
                    continue;
                } else if entry.is_folder && depth < DEEPEST_FOLDER {
                    folders.push((path, depth + 1));
                } else if is_picture(&name) && !self.art.has_opened(&path) {
                    unused.push(path);
                }
            }
        }
        if let Some(unused) = listed(unused.iter().map(String::as_str)) {
            self.warn(t!("review-unused-pictures", unused));
        }
    }

    fn warn_of_feet(&self) {
        let pack = self.pack;
        let resting = [Cue::Rest, Cue::Sit, Cue::Lie, Cue::Sleep]
            .into_iter()
            .filter_map(|it| pack.cues.get(&it));
        let states = pack.states.iter().filter(|it| it.weight > 0.0 || it.walks()).chain(resting);
        let steps = states
            .filter(|it| it.act.is_none())
            .flat_map(|it| &it.steps)
            .filter(|it| it.route.is_none());
        let grounded: HashSet<&String> = steps.flat_map(|it| &it.clips).collect();
        let (mut floating, mut sinking) = (Vec::new(), Vec::new());
        for clip in pack.clips.iter().filter(|it| grounded.contains(&it.name)) {
            let gaps: Vec<f32> = samples(clip).filter_map(gap_beneath).collect();
            let zoom = clip.frames[0].size.y / clip.frames[0].art.size_px().y as f32;
            let is_far = |gap: f32, share: f32| gap > (pack.body.extent.y * share).max(2.0 * zoom);
            let described =
                |gap: f32| t!("review-gap", clip = clip.name, px = format!("{:.0}", gap / zoom));
            // A clip may leave the ground for a moment, so it is judged by its best frame.
            let least = gaps.iter().copied().reduce(f32::min).filter(|it| is_far(*it, HOVER_SHARE));
            let most = gaps.iter().copied().reduce(f32::max).filter(|it| is_far(-it, SINK_SHARE));
            floating.extend(least.map(described));
            sinking.extend(most.map(|gap| described(-gap)));
        }
        if let Some(clips) = listed(floating.iter().map(String::as_str)) {
            self.warn(t!("review-floating", clips));
        }
        if let Some(clips) = listed(sinking.iter().map(String::as_str)) {
            self.warn(t!("review-sinking", clips));
        }
    }

    fn warn_of_outsize_clips(&self) {
        let usual = &self.pack.default_clip.frames[0];
        let drawn_size = |frame: &Frame| {
            let bounds = frame.art.measure().ok()?.bounds.size().as_vec2();
            Some((bounds * frame.size / frame.art.size_px().as_vec2()).max_element())
        };
        let canvas = |frame: &Frame| {
            t!("review-canvas", width = frame.art.size_px().x, height = frame.art.size_px().y)
        };
        let describe = |clip: &Clip| {
            let frame =
                Some(&clip.frames[0]).filter(|it| it.art.size_px() != usual.art.size_px())?;
            let times = drawn_size(frame)? / drawn_size(usual)?;
            (times.max(times.recip()) >= OUTSIZE).then(|| {
                t!(
                    "review-outsize-clip",
                    clip = clip.name,
                    canvas = canvas(frame),
                    times = format!("{times:.1}")
                )
            })
        };
        let clips = Vec::from_iter(self.pack.clips.iter().filter_map(|it| describe(it)));
        if let Some(clips) = listed(clips.iter().map(String::as_str)) {
            self.warn(t!("review-outsize", clips, canvas = canvas(usual)));
        }
    }

    fn warn_of_backgrounds(&self) {
        let boxed = self.pack.clips.iter().filter(|clip| has_background(&clip.frames[0]));
        let names: Vec<String> = boxed
            .map(|it| self.art.path_of(&it.frames[0].art).unwrap_or(it.name.clone()))
            .collect();
        if let Some(names) = listed(names.iter().map(String::as_str)) {
            self.warn(t!("review-opaque", names));
        }
    }
}

/// The states that `state` may lead to.
fn followers(state: &State) -> Vec<&str> {
    let next = state.next.iter().flatten().filter(|it| it.weight > 0.0).map(|it| &it.state);
    let in_feats = state.act.iter().flat_map(|act| act.feats()).flat_map(|feat| {
        let met = feat.meeting.iter().flat_map(|it| [&it.own_state, &it.other_state]);
        let clicked = feat.looks.iter().flat_map(|it| &it.hotspots).map(|it| &it.state);
        met.chain(feat.birth.iter().map(|it| &it.state)).flatten().chain(clicked)
    });
    next.chain(in_feats).map(String::as_str).collect()
}

fn samples(clip: &Clip) -> impl Iterator<Item = &Frame> {
    clip.frames.iter().step_by(clip.frames.len().div_ceil(MOST_FRAMES_MEASURED))
}

/// From the lowest drawn row down to the ground, in logical pixels.
fn gap_beneath(frame: &Frame) -> Option<f32> {
    let lowest_px = frame.art.measure().ok()?.bounds.max.y as f32;
    Some(frame.anchor.y - lowest_px * frame.size.y / frame.art.size_px().y as f32)
}

/// Its corners are opaque, and something else is drawn between them.
fn has_background(frame: &Frame) -> bool {
    frame.art.decode().is_ok_and(|image| {
        let (right, bottom) = (image.width().saturating_sub(1), image.height().saturating_sub(1));
        let corners = [(0, 0), (right, 0), (0, bottom), (right, bottom)]
            .map(|(x, y)| image.get_pixel_checked(x, y));
        corners.iter().all(|it| it.is_some_and(|it| it[3] == u8::MAX))
            && image.pixels().any(|it| Some(it) != corners[0])
    })
}

fn listed<'a>(names: impl Iterator<Item = &'a str>) -> Option<String> {
    let mut seen = HashSet::new();
    let names: Vec<&str> = names.filter(|it| seen.insert(*it)).collect();
    (!names.is_empty()).then(|| text::shorten(&names.join(t!("list-separator").as_str()), 300))
}

/// A piece has no needs, so a `visible` or a rule that asks about them would be false in silence.
pub fn warn_of_needs_of_pieces(scene: &Pack, manifest: &str, report: &Report) {
    for member in &scene.members {
        let looks = [&**member].into_iter().chain(member.variants.iter().map(|it| &it.pack));
        for piece in looks.flat_map(|it| &it.piece) {
            let conditions = piece.rules.iter().map(|it| &it.when).chain([&piece.visible]);
            conditions.for_each(|condition| {
                condition.for_each_leaf(&mut |leaf| {
                    if let Condition::Is(fact) | Condition::Compares(fact, _) = leaf
                        && fact.is_only_of_pets()
                    {
                        let id = &member.id;
                        let message = t!("review-no-pet", id, fact);
                        report.warning(manifest, "", message);
                    }
                })
            });
        }
    }
}

/// A short Chinese name in GBK can be valid UTF-8 by chance, and then reads as letters of several alphabets.
pub fn warn_of_garbled_name(name: &str, manifest: &str, report: &Report) {
    let is_garbled = |word: &str| {
        word.chars().all(|it| it.len_utf8() == 2) && ScriptExtension::for_str(word).is_empty()
    };
    if name.split(|it: char| it.is_ascii()).any(is_garbled) {
        let message = t!("review-garbled-name", name);
        report.warning(manifest, "", message);
    }
}
