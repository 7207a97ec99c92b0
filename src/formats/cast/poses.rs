//! A character's `sprites` and `mouths`, as clips.

use std::{sync::Arc, time::Duration};

use super::images::{Image, ImageFit, Images};
use crate::{
    art::{ArtError, MAX_FRAMES},
    base::{language::t, text},
    pack::{Clip, Frame, Mouths, Style},
    syntax::json::Field,
};

const DEFAULT_FPS: f64 = 8.0;
const MAX_POSES: usize = 200;
/// They are seen from the front or the back, so there is no way to mirror them to.
const SYMMETRICAL: [&str; 2] = ["walk_front", "walk_back"];

/// The image that sets the scale, and its pose: the first of `idle`, or else of the first pose.
pub fn rest_image(sprites: &Field, images: &Images) -> Option<(String, Image)> {
    let poses = sprites.members()?;
    let idle = poses.iter().find(|(name, _)| name_of(name) == "idle");
    let rest = idle
        .or(poses.first())
        .and_then(|(name, it)| Some((name, it.one_or_more().first()?.clone())));
    let Some((name, first)) = rest else {
        sprites.reject(t!("cast-no-rest-image"));
        return None;
    };
    if idle.is_none() {
        sprites.warn(t!("cast-no-idle", name));
    }
    Some((name_of(name), images.get(&first)?))
}

/// A pose that has none of its images is left out, and falls back to `idle`.
pub fn read(
    character: &Field,
    [sprites, mouths]: [&Field; 2],
    fit: &ImageFit,
    images: &Images,
) -> Vec<Arc<Clip>> {
    let fps = |field: Field| field.number(0.05..=120.0);
    let usual_fps = fps(character.get("fps")).unwrap_or(DEFAULT_FPS);
    character.get("poseFps").members();
    let frames = |pose: &str, list: Field| -> Vec<Frame> {
        let fps = fps(character.get("poseFps").get(pose)).unwrap_or(usual_fps);
        let style =
            SYMMETRICAL.contains(&pose).then_some(Style { faces: None, rendering: fit.rendering });
        let frame = |image| Frame { style, ..fit.frame(image, Duration::from_secs_f64(1.0 / fps)) };
        let ids = list.clone().lenient().one_or_more();
        if ids.len() > MAX_FRAMES {
            list.reject(ArtError::TooManyFrames);
            return Vec::new();
        }
        ids.iter().filter_map(|id| images.get(id)).map(frame).collect()
    };

    let mut clips: Vec<Clip> = Vec::new();
    let mut add = |clip: Clip| match clips.iter_mut().find(|it| it.name == clip.name) {
        _ if clip.frames.is_empty() => {}
        Some(earlier) => *earlier = clip,
        None => clips.push(clip),
    };
    for (name, list) in members_of(sprites) {
        add(Clip::of_pictures(&name, frames(&name, list)));
    }
    for (name, set) in members_of(mouths) {
        if name.starts_with("walk") {
            set.warn(t!("cast-walk-mouths"));
            continue;
        }
        let set = set.object(&["closed", "open", "blink", "smile"]);
        let mouths = Mouths {
            open: frames(&name, set.get("open").required(&t!("cast-add-open-mouths"))),
            blink: frames(&name, set.get("blink")).pop(),
            smile: frames(&name, set.get("smile")).pop(),
        };
        let mut closed = frames(&name, set.get("closed").required(&t!("cast-add-closed-mouth")));
        closed.truncate(1);
        add(Clip { mouths: Some(mouths), ..Clip::of_pictures(&name, closed) });
    }
    clips.into_iter().map(Arc::new).collect()
}

fn members_of<'a>(field: &Field<'a>) -> Vec<(String, Field<'a>)> {
    let members = field.members().unwrap_or_default();
    if members.len() > MAX_POSES {
        field.reject(t!("cast-too-many-poses", limit = MAX_POSES));
    }
    members.into_iter().take(MAX_POSES).map(|(name, it)| (name_of(name), it)).collect()
}

pub fn name_of(typed: &str) -> String {
    text::fold(&text::one_line(typed, 60))
}
