//! Places speech bubbles and signs: near their pets, whole on the screen and clear of each other.

use std::{collections::HashMap, sync::Arc};

use bevy::prelude::*;

use crate::{
    paint::{BubblePainter, BubbleStyle, Tail},
    platform::{Input, Monitor, Picture, Sprite, SpriteId},
};

const GAP_PX: f32 = 3.0;
/// The tail points at the pet to within this, so that a walk repaints the bubble only now and then.
const TAIL_STEP_PX: f32 = 12.0;

pub struct Speaker<'a> {
    pub id: SpriteId,
    pub text: &'a str,
    pub style: BubbleStyle,
    pub body: Rect,
    pub monitor: &'a Monitor,
    pub input: Input,
}

#[derive(Default)]
pub struct BubbleLayout(HashMap<SpriteId, Painted>);

struct Painted {
    /// The text, its style, its size in pixels and the monitor.
    made_for: (String, BubbleStyle, u32, Monitor),
    painter: BubblePainter,
    picture: Option<(Tail, Arc<Picture>)>,
}

impl BubbleLayout {
    /// Older pets have the first choice of place. A bubble with no room anywhere waits for some.
    pub fn arrange(&mut self, speakers: &[Speaker], text_size_px: u32) -> Vec<Sprite> {
        self.0.retain(|id, painted| {
            let (text, style, size_px, monitor) = &painted.made_for;
            let fits = |it: &Speaker| {
                it.id == *id
                    && it.text == text
                    && it.style == *style
                    && it.monitor.scale == monitor.scale
                    && it.monitor.work_area.size() == monitor.work_area.size()
            };
            *size_px == text_size_px && speakers.iter().any(fits)
        });
        let mut taken: Vec<Rect> = Vec::new();
        let mut sprites = Vec::new();
        for speaker in speakers {
            let Speaker { text, style, monitor, .. } = speaker;
            let room = monitor.work_area.inflate(-GAP_PX);
            let (size_px, scale) = (text_size_px as f32, monitor.scale);
            let painted = self.0.entry(speaker.id).or_insert_with(|| Painted {
                made_for: ((*text).to_owned(), style.clone(), text_size_px, (*monitor).clone()),
                painter: BubblePainter::new(text, size_px, style, room.size(), scale),
                picture: None,
            });
            let Some(place) = free_place(painted.painter.size(), speaker.body, room, &taken) else {
                continue;
            };
            taken.push(place);
            let tail = tail_toward(speaker.body, place);
            painted.picture.take_if(|(painted_tail, _)| *painted_tail != tail);
            let paint = || (tail, Arc::new(painted.painter.paint(tail)));
            let picture = painted.picture.get_or_insert_with(paint).1.clone();

            sprites.push(Sprite {
                id: speaker.id,
                picture,
                top_left: place.min,
                input: speaker.input,
            });
        }
        sprites
    }
}

/// The free place nearest to just over the pet's head.
fn free_place(size: Vec2, body: Rect, room: Rect, taken: &[Rect]) -> Option<Rect> {
    let at = |top_left: Vec2| {
        let top_left = top_left.min(room.max - size).max(room.min);
        Rect::from_corners(top_left, top_left + size)
    };
    let ideal = Vec2::new(body.center().x - size.x / 2.0, body.min.y - size.y);
    let around = |other: &Rect| {
        let other = other.inflate(GAP_PX);
        [
            ideal.with_y(other.min.y - size.y),
            ideal.with_x(other.min.x - size.x),
            ideal.with_x(other.max.x),
            ideal.with_y(other.max.y),
        ]
    };
    let is_free =
        |place: &Rect| taken.iter().chain([&body]).all(|other| other.intersect(*place).is_empty());
    // Sideways costs more, since the tail can no longer point at the pet.
    let cost = |place: &Rect| ((place.min - ideal).abs() * Vec2::new(1.5, 1.0)).element_sum();
    let others = || taken.iter().chain([&body]).flat_map(around).map(at).filter(is_free);
    Some(at(ideal))
        .filter(is_free)
        .or_else(|| others().min_by(|a, b| cost(a).total_cmp(&cost(b))))
        // A pet too large to avoid is covered rather than left speechless.
        .or_else(|| taken.is_empty().then(|| at(ideal)))
}

fn tail_toward(body: Rect, place: Rect) -> Tail {
    let from_centre = ((body.center().x - place.center().x) / TAIL_STEP_PX).round() * TAIL_STEP_PX;
    let reach = place.width() / 2.0;
    let from_centre = from_centre.clamp(-reach, reach);
    if place.center().y < body.center().y {
        Tail::Down { from_centre }
    } else {
        Tail::Up { from_centre }
    }
}
