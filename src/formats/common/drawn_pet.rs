//! A pet that is only named animations. Their names give their roles, and the rest is as usual.

use std::{sync::Arc, time::Duration};

use bevy::math::Vec2;

use super::{
    roles::{Role, clip_names, guess_roles},
    usual,
};
use crate::{
    art::{self, Art, ArtError, Depth, Measurements, Rendering},
    formats::Import,
    pack::{BodyTraits, Clip, Facing, Frame, Pack},
};

const USUAL_HEIGHT_PX: f32 = 90.0;
const TALLEST_PX: f32 = 200.0;
/// The feet are where the lowest of this many frames has them.
const MEASURED_FRAMES: usize = 16;

pub struct NamedAnimation {
    pub name: String,
    /// Never empty.
    pub frames: Vec<(Art, Duration)>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Canvases {
    /// A pixel is as large in one as in another.
    OneScale,
    /// Each is meant to fill the same square, whatever its size.
    OneSquare,
}

/// Pixel art grows by whole steps, and a large drawing shrinks.
pub fn scale_for(measured: &Measurements) -> f32 {
    let side = measured.bounds.size().max_element() as f32;
    if side > TALLEST_PX {
        (150.0 / side * 100.0).round().max(1.0) / 100.0
    } else if measured.rendering == Rendering::Crisp {
        (USUAL_HEIGHT_PX / side).round().clamp(1.0, 8.0)
    } else {
        1.0
    }
}

pub fn pack_of(
    import: &Import,
    name: &str,
    animations: Vec<NamedAnimation>,
    canvases: Canvases,
) -> Option<Pack> {
    build(import, name, animations, canvases)
        .map_err(|error| import.report.error(import.manifest, "", error))
        .ok()?
}

fn build(
    import: &Import,
    name: &str,
    animations: Vec<NamedAnimation>,
    canvases: Canvases,
) -> Result<Option<Pack>, ArtError> {
    let labels = Vec::from_iter(animations.iter().map(|it| it.name.as_str()));
    let mut roles = guess_roles(&labels);
    if roles.iter().all(|it| *it == Role::LeftOut) {
        roles.iter_mut().take(1).for_each(|it| *it = Role::Known("idle"));
    }
    let names = clip_names(&labels, &roles);
    let named = animations.into_iter().zip(names);
    let mut animations =
        Vec::from_iter(named.filter_map(|(it, name)| Some(NamedAnimation { name: name?, ..it })));
    let place_of = |name: &&str| animations.iter().position(|it| it.name == *name);
    let default = usual::DEFAULT_CLIPS.iter().find_map(place_of).unwrap_or(0);
    let Some(first) = animations.get(default).map(|it| it.frames[0].0.clone()) else {
        return Ok(None);
    };

    let is_listed = import.reading.depth == Depth::Headers;
    if art::plain_background(&first.decode()?).is_some() {
        for animation in &mut animations {
            for (art, _) in animation.frames.iter_mut().take(if is_listed { 1 } else { usize::MAX })
            {
                *art = art::without_background(art)?;
            }
        }
    }
    let blank_rows = |animation: &NamedAnimation| {
        let frames = animation.frames.iter().take(if is_listed { 1 } else { MEASURED_FRAMES });
        frames
            .filter_map(|(art, _)| Some(art.size_px().y - art.measure().ok()?.bounds.max.y))
            .min()
            .unwrap_or(0)
    };
    let sample = &animations[default];
    let (measured, usual_blank_rows) = (sample.frames[0].0.measure()?, blank_rows(sample));
    let scale = scale_for(&measured);
    let clip = |animation: &NamedAnimation| {
        let canvas_px = animation.frames[0].0.size_px();
        let blank_rows = if canvas_px == first.size_px() || is_listed {
            usual_blank_rows
        } else {
            blank_rows(animation)
        };
        let scale = match canvases {
            Canvases::OneScale => scale,
            Canvases::OneSquare => {
                scale * first.size_px().max_element() as f32 / canvas_px.max_element() as f32
            }
        };
        let frame = |(art, duration): &(Art, Duration)| {
            let size = art.size_px().as_vec2() * scale;
            let anchor = Vec2::new(size.x / 2.0, size.y - blank_rows as f32 * scale);
            Frame { art: art.clone(), size, anchor, duration: *duration, style: None }
        };
        Arc::new(Clip::of_pictures(&animation.name, animation.frames.iter().map(frame).collect()))
    };
    let clips = Vec::from_iter(animations.iter().map(clip));
    let body = BodyTraits {
        extent: measured.bounds.size().as_vec2() * scale,
        walk_px_per_second: usual::SPEED_PX_PER_SECOND,
        faces: Facing::Right,
        jump: Some(usual::JUMP),
        rendering: measured.rendering,
        figure: None,
        frame_side_px: None,
    };
    let bare = Pack::bare(import.id, name, body, clips[default].clone());
    let mut pack = Pack { clips, ..bare };
    pack.states = usual::states(&pack, 2);
    pack.cues = usual::cues(&pack);
    Ok(Some(pack))
}
