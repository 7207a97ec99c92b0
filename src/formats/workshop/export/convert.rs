//! A pet of another format as a full pet: its frames on one square canvas, facing right.

use std::{collections::HashMap, io::Cursor, sync::Arc};

use bevy::math::{Rect, Vec2};
use image::{ImageFormat, RgbaImage, imageops};
use serde_json::{Map, Value, json};

use super::{
    super::{
        MANIFEST,
        pet::{SIDES_PX, WALK_SIDES_PER_SECOND, WALK_SPEEDS},
        pose::{FRAMES_PER_SECOND, PLAYBACK_SPEEDS},
    },
    CONFIG, as_file,
};
use crate::{
    art::Rendering,
    base::{
        error::{Result, failure},
        text,
    },
    formats::PackageFiles,
    pack::{About, Clip, Cue, Facing, Frame, Pack, PackId, State, Topic},
};

/// The format advises frames of about this size.
const CANVAS_PX: f32 = 256.0;

pub fn convert(pack: &Pack, about: &About) -> Result<PackageFiles> {
    let poses = poses_of(pack);
    let frames = poses.iter().flat_map(|(.., clip)| &clip.frames);
    let around_feet = frames.fold(Rect::default(), |all, it| {
        all.union(Rect::from_corners(-it.anchor, it.size - it.anchor))
    });
    let side_px =
        (around_feet.min.x.abs().max(around_feet.max.x) * 2.0).max(around_feet.height()).ceil();
    let side_px = side_px.clamp(*SIDES_PX.start() as f32, *SIDES_PX.end() as f32);
    let mut writer = PictureWriter {
        pack,
        side_px,
        feet: Vec2::new(side_px / 2.0, side_px - around_feet.max.y),
        zoom: (CANVAS_PX / side_px).floor().max(1.0),
        files: PackageFiles::new(),
    };

    let mut written = Map::new();
    for (key, state, clip) in &poses {
        let mut pose = writer.pose(key, clip, state.steps[0].rate)?;
        pose["name"] = json!(text::as_title(key));
        written.insert(key.clone(), pose);
    }
    let lines = pack.speech.lines_for(Topic::Random, None).filter_map(|line| line.fill(|_| None));
    written["idle"]["bubble_texts"] = lines.collect();
    if let Some(walk) = written.get_mut("walk") {
        let speed = f64::from(pack.body.walk_px_per_second / (side_px * WALK_SIDES_PER_SECOND));
        walk["walk_speed"] = json!(rounded(speed.clamp(*WALK_SPEEDS.start(), *WALK_SPEEDS.end())));
    }

    let mut manifest = json!({
        "schema_version": 1, "id": pack.id, "title": pack.name, "type": "pet", "content_kind": "full_pet",
        "config_path": CONFIG, "assets_mode": "bundled",
    });
    let description = [&about.description, &about.credit]
        .into_iter()
        .flatten()
        .cloned()
        .collect::<Vec<_>>()
        .join(" ");
    let author = about.author.as_ref().or(about.artist.as_ref());
    let (license, description) = (about.license.as_ref(), Some(&description));
    for (key, value) in [("author", author), ("license", license), ("description", description)] {
        value.filter(|it| !it.is_empty()).inspect(|value| manifest[key] = json!(value));
    }
    let config = json!({"pet_name": pack.name, "size_px": side_px, "poses": written});
    writer
        .files
        .extend([(MANIFEST.to_owned(), as_file(&manifest)), (CONFIG.to_owned(), as_file(&config))]);
    Ok(writer.files)
}

/// The base poses that it has art for, and then each other state that has art of its own.
fn poses_of(pack: &Pack) -> Vec<(String, &State, &Arc<Clip>)> {
    let cued = |cue| pack.cues.get(&cue);
    let base = [
        ("idle", cued(Cue::Rest).or(pack.states.first())),
        ("walk", pack.states.iter().find(|state| state.walks())),
        ("drag", cued(Cue::Held)),
        ("fall", cued(Cue::Fall)),
        ("focus", cued(Cue::Focus)),
        ("sit", cued(Cue::Sit)),
        ("sleep", cued(Cue::Sleep)),
        ("happy", cued(Cue::Stroked)),
    ];
    let base = base.into_iter().filter_map(|(key, state)| Some((key.to_owned(), state?)));
    let others = pack.showable_states().filter(|state| !state.walks());
    let others = others.map(|state| (PackId::from_name(&state.name).to_string(), state));
    let mut poses: Vec<(String, &State, &Arc<Clip>)> = Vec::new();
    for (key, state) in base.chain(others) {
        let clip = pack.resolve_clip(&state.steps[0].clips[0]).0;
        let is_new = |(taken, _, shown): &(String, _, &Arc<Clip>)| {
            *taken != key && (key == "walk" || !Arc::ptr_eq(shown, clip))
        };
        if poses.iter().all(is_new) {
            poses.push((key, state, clip));
        }
    }
    poses
}

struct PictureWriter<'a> {
    pack: &'a Pack,
    /// In logical pixels, as is `feet`.
    side_px: f32,
    feet: Vec2,
    zoom: f32,
    files: PackageFiles,
}

impl PictureWriter<'_> {
    /// The format has one speed for a pose, so a longer frame is listed several times.
    fn pose(&mut self, key: &str, clip: &Clip, rate: f32) -> Result<Value> {
        let seconds_of = |frame: &Frame| frame.duration.as_secs_f64() / f64::from(rate);
        let shortest = clip.frames.iter().map(seconds_of).fold(f64::MAX, f64::min);
        let speed = rounded(
            (1.0 / shortest / FRAMES_PER_SECOND)
                .clamp(*PLAYBACK_SPEEDS.start(), *PLAYBACK_SPEEDS.end()),
        );
        let (mut paths, mut drawn, mut beats) = (Vec::new(), HashMap::new(), 0.0);
        for frame in &clip.frames {
            beats += seconds_of(frame) * speed * FRAMES_PER_SECOND;
            let count = (beats.round() as usize).clamp(1, 10_000);
            if count > paths.len() {
                let next_path = format!("assets/{key}/{key}_{:02}.png", drawn.len() + 1);
                let path = drawn.entry(frame.art.serial()).or_insert(next_path).clone();
                if !self.files.contains_key(&path) {
                    self.files.insert(path.clone(), self.draw(frame)?);
                }
                paths.resize(count, path);
            }
        }
        Ok(json!({"animation_paths": paths, "playback_speed": speed}))
    }

    fn draw(&self, frame: &Frame) -> Result<Vec<u8>> {
        let unreadable = |error: &dyn std::fmt::Display| {
            failure!(t!("workshop-cannot-draw", name = self.pack.name, error))
        };
        let size = (frame.size * self.zoom).round().as_uvec2().max(bevy::math::UVec2::ONE);
        let art = frame.art.decode_for(size).map_err(|error| unreadable(&error))?;
        let is_crisp = self.pack.body.rendering == Rendering::Crisp && size.x >= art.width();
        let filter = if is_crisp { imageops::Nearest } else { imageops::Triangle };
        let side = (self.side_px * self.zoom) as u32;
        let mut canvas = RgbaImage::new(side, side);
        let corner = ((self.feet - frame.anchor) * self.zoom).round().as_i64vec2();
        let resized = imageops::resize(&art, size.x, size.y, filter);
        imageops::replace(&mut canvas, &resized, corner.x, corner.y);
        if frame.is_mirrored(Facing::Right, &self.pack.body) {
            imageops::flip_horizontal_in_place(&mut canvas);
        }
        let mut png = Cursor::new(Vec::new());
        canvas.write_to(&mut png, ImageFormat::Png).map_err(|error| unreadable(&error))?;
        Ok(png.into_inner())
    }
}

fn rounded(number: f64) -> f64 {
    (number * 1000.0).round() / 1000.0
}
