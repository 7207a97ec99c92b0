//! Turns the world at one moment into the list of sprites that a back end shows.

use std::{f32::consts::TAU, sync::Arc, time::Duration};

use bevy::{ecs::query::QueryData, prelude::*};

use super::{
    Cover, Cursor, Footing, Heading, Projector, Stature, Support,
    bubbles::{BubbleLayout, Speaker},
    footing::{Dash, Stand},
    projector::Slide,
};
use crate::{
    pack::{Cue, Frame, GAZE, Motion, PieceKind},
    paint::{BubbleStyle, FrameLook},
    pet::{
        Activity, Bedded, Bubble, Cause, Clock, Face, Fade, Hushed, Moment, Pet, Priority, Shelf,
        Species, TICK,
    },
    platform::{Input, Layout, Sprite, SpriteId},
    store::Settings,
};

/// A walking pet moves every second tick: 30 times a second.
const TICKS_PER_STEP: u32 = 2;
/// Among this many, someone is nearly always in the air, and all would be redrawn at every tick.
const CROWD_SPRITES: usize = 20;
/// How a landing squashes the sprite: for how long from the touchdown, and by how much.
const SQUASH: [(Duration, Vec2); 2] = [
    (Duration::from_millis(65), Vec2::new(1.14, 0.8)),
    (Duration::from_millis(130), Vec2::new(1.06, 0.92)),
];
/// How a pet with no art for typing nods at each key.
const NOD: [(Duration, Vec2); 1] = [(Duration::from_millis(65), Vec2::new(1.04, 0.94))];

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Scene>().init_resource::<Overlay>().init_resource::<Projector>();
}

#[derive(Resource, Default)]
pub struct Scene {
    /// Back to front.
    pub sprites: Vec<Sprite>,
    /// When it will look different, if no update comes first.
    pub changes_at: Option<Moment>,
}

impl Scene {
    /// It is worth showing only at multiples of this.
    pub fn period(&self) -> Duration {
        if self.sprites.len() < CROWD_SPRITES { TICK } else { TICK * TICKS_PER_STEP }
    }
}

/// Sprites that show in front of the pets, such as a menu.
#[derive(Resource, Default)]
pub struct Overlay(pub Vec<Sprite>);

#[derive(QueryData)]
pub struct Subject {
    pet: &'static Pet,
    species: &'static Species,
    activity: &'static Activity,
    face: &'static Face,
    footing: &'static Footing,
    heading: &'static Heading,
    stature: &'static Stature,
    bubble: Option<&'static Bubble>,
    fade: Option<&'static Fade>,
    bedded: Option<&'static Bedded>,
}

pub fn compose(
    pets: Query<Subject, Without<Hushed>>,
    (clock, settings, shelf, cursor): (Res<Clock>, Res<Settings>, Res<Shelf>, Res<Cursor>),
    (layout, cover, overlay): (Res<Layout>, Res<Cover>, Res<Overlay>),
    (mut scene, mut projector): (ResMut<Scene>, ResMut<Projector>),
    mut bubbles: Local<BubbleLayout>,
) {
    if shelf.is_changed() {
        projector.frames.forget_gone_art();
    }
    projector.begin();
    let now = clock.now();
    let mut sprites = Vec::with_capacity(scene.sprites.len());
    let mut speakers = Vec::new();
    let mut changes_at = None;
    // A query's own sort builds a new query at each call, which is a tenth of a step's cost.
    let mut back_to_front: Vec<SubjectItem> = pets.iter().collect();
    // Scenes are behind pets, and their hotspots behind their props.
    back_to_front.sort_by_key(|SubjectItem { pet, species, .. }| {
        (species.piece.is_none(), species.piece.as_ref().map(|piece| piece.kind), pet.number)
    });
    for SubjectItem {
        pet,
        species,
        activity,
        face,
        footing,
        heading,
        stature,
        bubble,
        fade,
        bedded,
    } in back_to_front
    {
        let feet = footing.feet(now);
        let (index, next_frame) = activity.frame_at(now, &settings);
        let (squash, squash_ends) = squash_of(activity, species, now).unzip();
        let next_step = match footing {
            Footing::Supported(Stand { stride: Some(_), .. }) => Some(TICKS_PER_STEP),
            Footing::Scripted(script) if !script.glide.is_over => {
                Some(if script.is_brief { 1 } else { TICKS_PER_STEP })
            }
            Footing::Acting(dash) if dash.from != dash.to => Some(TICKS_PER_STEP),
            _ => fade.map(|_| TICKS_PER_STEP),
        };
        let next_step = next_step.map(|ticks| now.next_multiple(TICK * ticks));
        let sight = cursor.lively_position(now).map(|at| at - stature.bounds_at(feet).center());
        let frame = face.frame(activity, species).or_else(|| gaze(activity, species, sight?));
        let (frame, is_mirrored) =
            &frame.unwrap_or(&activity.clip.frames[index]).seen(heading.0, &species.body);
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
            is_mirrored: *is_mirrored,
            rendering: species.body.rendering,
        };
        let feet = feet - Vec2::Y * bedded.map_or(0.0, |bedded| bedded.0.height);
        sprites.extend(input_of(species, &settings).and_then(|input| {
            let Slide { mut picture, anchor } = projector.slide(pet.number, frame, &look)?;
            if let Some(fade) = fade {
                picture = Arc::new(picture.faded(fade.opacity(now)));
            }
            let top_left = feet - anchor - Vec2::Y * face.lift_px() * stature.zoom;
            Some(Sprite { id: SpriteId::Body(pet.number), picture, top_left, input })
        }));
        if let Some(bubble) = bubble {
            let is_hanging =
                matches!(footing, Footing::Acting(Dash { support: Some(Support::Ceiling), .. }));
            let hanging_px = if is_hanging { stature.height } else { 0.0 };
            speakers.push(Speaker {
                number: pet.number,
                text: &bubble.text,
                style: BubbleStyle::of(
                    species,
                    pet.name(species),
                    bubble.priority == Priority::Trouble,
                ),
                body: stature.bounds_at(feet + Vec2::Y * hanging_px),
                monitor,
            });
        }
    }
    sprites.extend(bubbles.arrange(&speakers, settings.text_size_px));
    sprites.extend_from_slice(&overlay.0);
    *scene = Scene { sprites, changes_at: changes_at.map(|moment| moment.rounded_up(TICK)) };
}

/// The frame that looks along `sight`, if the pet is gazing.
fn gaze<'a>(activity: &Activity, species: &'a Species, sight: Vec2) -> Option<&'a Frame> {
    let frames = &(activity.motion() == Motion::Gaze).then(|| species.clip(GAZE))??.frames;
    let turns = sight.x.atan2(-sight.y).rem_euclid(TAU) / TAU;
    frames.get((turns * frames.len() as f32).round() as usize % frames.len())
}

/// Nothing, if it would neither show nor take clicks.
fn input_of(species: &Species, settings: &Settings) -> Option<Input> {
    let piece = species.piece.as_ref();
    let takes_clicks = !settings.click_through && piece.is_none_or(|piece| piece.is_interactive);
    match piece.map(|piece| piece.kind) {
        Some(PieceKind::Voice) => None,
        Some(PieceKind::Hotspot) => takes_clicks.then_some(Input::Area),
        _ => Some(if takes_clicks { Input::Solid } else { Input::PassThrough }),
    }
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
