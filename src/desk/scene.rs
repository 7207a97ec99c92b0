//! Turns the world at one moment into the list of sprites that a back end shows.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    Cover, Footing, Heading, Stature,
    bubbles::{BubbleLayout, Speaker},
    footing::Stand,
};
use crate::{
    pack::Cue,
    paint::{FrameCache, FrameLook},
    pet::{Activity, Bubble, Cause, Clock, Hushed, Moment, Pet, Shelf, Species, TICK},
    platform::{Input, Layout, Sprite, SpriteId},
    store::Settings,
};

/// A walking pet moves every second tick: 30 times a second.
const TICKS_PER_STEP: u32 = 2;
/// How a landing squashes the sprite: for how long from the touchdown, and by how much.
const SQUASH: [(Duration, Vec2); 2] = [
    (Duration::from_millis(65), Vec2::new(1.14, 0.8)),
    (Duration::from_millis(130), Vec2::new(1.06, 0.92)),
];
/// How a pet with no art for typing nods at each key.
const NOD: [(Duration, Vec2); 1] = [(Duration::from_millis(65), Vec2::new(1.04, 0.94))];

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Scene>().init_resource::<Overlay>();
}

#[derive(Resource, Default)]
pub struct Scene {
    /// Back to front.
    pub sprites: Vec<Sprite>,
    /// When it will look different, if no update comes first.
    pub changes_at: Option<Moment>,
}

/// Sprites that show in front of the pets, such as a menu.
#[derive(Resource, Default)]
pub struct Overlay(pub Vec<Sprite>);

pub fn compose(
    pets: Query<
        (&Pet, &Species, &Activity, &Footing, &Heading, &Stature, Option<&Bubble>),
        Without<Hushed>,
    >,
    (clock, settings, shelf): (Res<Clock>, Res<Settings>, Res<Shelf>),
    (layout, cover, overlay): (Res<Layout>, Res<Cover>, Res<Overlay>),
    mut scene: ResMut<Scene>,
    (mut frames, mut bubbles): (Local<FrameCache>, Local<BubbleLayout>),
) {
    if shelf.is_changed() {
        frames.clear();
    }
    let now = clock.now();
    let input = if settings.click_through { Input::PassThrough } else { Input::Solid };
    let mut sprites = Vec::with_capacity(scene.sprites.len());
    let mut speakers = Vec::new();
    let mut changes_at = None;
    for (pet, species, activity, footing, heading, stature, bubble) in
        pets.iter().sort_by_key::<&Pet, _>(|pet| pet.number)
    {
        let feet = footing.feet(now);
        let (index, next_frame) = activity.frame_at(now, &settings);
        let (squash, squash_ends) = squash_of(activity, species, now).unzip();
        let next_step = match footing {
            Footing::Supported(Stand { stride: Some(_), .. }) => Some(TICKS_PER_STEP),
            Footing::Scripted(script) if !script.glide.is_over => {
                Some(if script.is_brief { 1 } else { TICKS_PER_STEP })
            }
            _ => None,
        };
        let next_step = next_step.map(|ticks| now.next_multiple(TICK * ticks));
        let frame = &activity.clip.frames[index];
        // A walker's frames change with its steps, unless they are quicker than its steps.
        let next_frame =
            next_frame.filter(|_| next_step.is_none() || frame.duration < TICK * TICKS_PER_STEP);
        changes_at = [changes_at, next_step, next_frame, squash_ends].into_iter().flatten().min();

        let Some(monitor) = layout.monitor_under(feet).filter(|_| !cover.fills(feet, &layout))
        else {
            continue;
        };
        let look = FrameLook {
            stretch: squash.unwrap_or(Vec2::ONE) * stature.zoom,
            scale: monitor.scale,
            is_mirrored: frame.is_mirrored(heading.0, &species.body),
            rendering: species.body.rendering,
        };
        let id = SpriteId::Body(pet.number);
        // A file that has just been broken leaves the last picture standing.
        let last = || Some(scene.sprites.iter().find(|sprite| sprite.id == id)?.picture.clone());
        let picture = frames.picture(frame, &look).or_else(last);
        sprites.extend(picture.map(|picture| Sprite {
            id,
            picture,
            top_left: feet - look.anchor_of(frame),
            input,
        }));
        if let Some(bubble) = bubble {
            speakers.push(Speaker {
                number: pet.number,
                bubble,
                body: stature.bounds_at(feet),
                monitor,
            });
        }
    }
    sprites.extend(bubbles.arrange(&speakers, settings.text_size_px));
    sprites.extend_from_slice(&overlay.0);
    *scene = Scene { sprites, changes_at: changes_at.map(|moment| moment.rounded_up(TICK)) };
}

/// How much the pet is squashed now, and until when.
fn squash_of(activity: &Activity, species: &Species, now: Moment) -> Option<(Vec2, Moment)> {
    let can_type =
        || species.cues.contains_key(&Cue::Focus) && species.clip(&activity.wanted_clip).is_some();
    let stages: &[(Duration, Vec2)] = match activity.cause {
        Cause::Cued(cue) if cue.is_landing() => &SQUASH,
        Cause::Cued(Cue::Focus) if !can_type() => &NOD,
        _ => &[],
    };
    stages
        .iter()
        .map(|(until, squash)| (*squash, activity.began + *until))
        .find(|(_, ends)| now < *ends)
}
