//! The `animations` block of `pal.json`.

use std::{sync::Arc, time::Duration};

use bevy::math::Vec2;

use super::SpriteBlock;
use crate::{
    art::Art,
    base::{language::t, text},
    formats::Import,
    pack::{Clip, Frame},
    source::{MIB, SourceError},
    syntax::json::Field,
};

const MAX_FRAMES: usize = 64;
const MAX_FILE_BYTES: u64 = 2 * MIB;
const DEFAULT_FPS: f64 = 8.0;

pub struct Animations {
    /// Every one that is declared, so that a bad frame does not also fault the states that use it.
    pub names: Vec<String>,
    pub clips: Vec<Arc<Clip>>,
}

pub fn read(root: &Field, sprite: &SpriteBlock, import: &Import) -> Animations {
    let block = root.get("animations").required(&t!("pals-add-animations"));
    let members = block.members();
    if members.as_ref().is_some_and(Vec::is_empty) {
        block.reject(t!("pals-no-animations"));
    }
    let mut animations = Animations { names: Vec::new(), clips: Vec::new() };
    let mut frame_count = 0;
    for (name, animation) in members.unwrap_or_default() {
        let animation = animation.object(&["frames", "fps"]);
        let fps = animation.get("fps").number(0.5..=60.0).unwrap_or(DEFAULT_FPS);
        let list = animation.get("frames").required(&t!("pals-add-frames"));
        let files = list.list();
        if files.as_ref().is_some_and(Vec::is_empty) {
            list.reject(t!("pals-no-frames"));
        }
        let files = files.unwrap_or_default();
        // Files a little past the limit are still checked, so that their problems show at once.
        let worth_checking = (4 * MAX_FRAMES).saturating_sub(frame_count);
        frame_count += files.len();
        let frames: Vec<Frame> = (files.iter().take(worth_checking))
            .filter_map(|file| open_frame(file, sprite, import))
            .map(|art| frame_of(art, sprite, Duration::from_secs_f64(1.0 / fps)))
            .collect();
        animations.names.push(name.to_owned());
        if !frames.is_empty() {
            animations.clips.push(Arc::new(Clip::of_pictures(name, frames)));
        }
    }
    if frame_count > MAX_FRAMES {
        block.reject(t!(
            "pals-too-many-frames",
            frame_count,
            limit = MAX_FRAMES,
            excess = frame_count - MAX_FRAMES
        ));
    }
    animations
}

fn frame_of(art: Art, sprite: &SpriteBlock, duration: Duration) -> Frame {
    let size = art.size_px().as_vec2() * sprite.scale;
    let anchor = Vec2::new(size.x / 2.0, size.y - sprite.feet_pad_px as f32 * sprite.scale);
    Frame { art, size, anchor, duration, style: None }
}

fn open_frame(field: &Field, sprite: &SpriteBlock, import: &Import) -> Option<Art> {
    let name = field.text()?;
    if name.contains(['/', '\\']) || !text::fold(&name).ends_with(".png") {
        field.reject(t!("pals-not-plain-png", name));
        return None;
    }
    let file = match import.source.find(&name) {
        Ok(file) => file,
        Err(SourceError::Missing) => {
            let present = import.source.list("").unwrap_or_default();
            // The frame before a missing one is spelt alike, and is not what was meant.
            let digits = |name: &str| name.replace(|c: char| !matches!(c, '1'..='9'), "");
            let names = present.iter().map(|it| it.name.as_str());
            let message = match text::nearest(&name, names.filter(|it| digits(it) == digits(&name)))
            {
                Some(near) => t!("pals-missing-file-near", name, near),
                None => t!("pals-missing-file", name),
            };
            field.reject(message);
            return None;
        }
        Err(error) => {
            field.reject(error);
            return None;
        }
    };
    // A bad file is faulted once, however many animations use it.
    if import.report.mentions(&file) {
        return None;
    }
    let art = import.art.open(&file, MAX_FILE_BYTES);
    let art = art.map_err(|error| import.report.error(&file, field.path(), error)).ok()?;
    if let Some(wanted) = sprite.size_px.filter(|wanted| *wanted != art.size_px()) {
        let found = art.size_px();
        let message = t!(
            "pals-wrong-size",
            width = found.x,
            height = found.y,
            wanted_width = wanted.x,
            wanted_height = wanted.y
        );
        import.report.error(&file, field.path(), message);
    }
    Some(art)
}
