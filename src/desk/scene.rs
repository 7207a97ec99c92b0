//! Turns the world at one moment into the list of sprites that a back end shows.

use std::{f32::consts::TAU, sync::Arc, time::Duration};

use bevy::{ecs::query::QueryData, prelude::*};

use super::{
    Cover, Cursor, DeskSize, Footing, Heading, ShownFrames, Terrain,
    bubbles::{BubbleLayout, Speaker},
    giving_way::GivingWay,
    shown_frames::Slide,
    user_work::Ghost,
};
use crate::{
    art::Rendering,
    care::Effects,
    pack::{Frame, GAZE, Motion},
    paint::FrameLook,
    pet::{ActivePacks, Face, Fade, TICK, prelude::*},
    platform::{Input, Layout, Sprite, SpriteId},
    space::{Drawing, Occupies, Support},
};

/// A walking pet moves every second tick: 30 times a second.
pub(super) const TICKS_PER_STEP: u32 = 2;
/// Among this many, someone is nearly always in the air, and all would be redrawn at every tick.
const CROWD_SPRITES: usize = 20;
const GHOST_OPACITY: f32 = 0.25;
/// A sleeper's bubble is at this share of its standing height.
const SLEEPING_SHARE: f32 = 0.65;
const REMINDER_FOOTER: &str = "Click to dismiss · right-click to snooze";
/// How a landing squashes the sprite: for how long from the touchdown, and by how much.
const SQUASH: [(Duration, Vec2); 2] = [
    (Duration::from_millis(65), Vec2::new(1.14, 0.8)),
    (Duration::from_millis(130), Vec2::new(1.06, 0.92)),
];
/// How a pet with no art for typing nods at each key.
const NOD: [(Duration, Vec2); 1] = [(Duration::from_millis(65), Vec2::new(1.04, 0.94))];

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<DeskScene>().init_resource::<FrontSprites>().init_resource::<ShownFrames>();
}

#[derive(Resource, Default)]
pub struct DeskScene {
    /// Back to front.
    pub sprites: Vec<Sprite>,
    /// When it will look different, if no update comes first.
    pub changes_at: Option<Moment>,
}

impl DeskScene {
    /// It is worth showing only at multiples of this.
    pub fn period(&self) -> Duration {
        if self.sprites.len() < CROWD_SPRITES { TICK } else { TICK * TICKS_PER_STEP }
    }
}

/// Sprites that show in front of the pets, such as a menu.
#[derive(Resource, Default)]
pub struct FrontSprites(pub Vec<Sprite>);

#[derive(QueryData)]
pub struct DrawnPet {
    identity: &'static Identity,
    drawing: &'static Drawing,
    current_pack: &'static CurrentPack,
    activity: &'static Activity,
    face: &'static Face,
    footing: &'static Footing,
    heading: &'static Heading,
    desk_size: &'static DeskSize,
    bubble: Option<&'static Bubble>,
    fade: Option<&'static Fade>,
    occupies: Option<&'static Occupies>,
    effects: Option<&'static Effects>,
    giving_way: Option<&'static GivingWay>,
    is_ghost: Has<Ghost>,
}

pub fn compose(
    pets: Query<DrawnPet, Without<OutOfSight>>,
    (clock, settings): (Res<Clock>, Res<Settings>),
    (active_packs, cursor): (Res<ActivePacks>, Res<Cursor>),
    (layout, terrain, cover, overlay): (Res<Layout>, Res<Terrain>, Res<Cover>, Res<FrontSprites>),
    (mut scene, mut shown_frames): (ResMut<DeskScene>, ResMut<ShownFrames>),
    mut bubbles: Local<BubbleLayout>,
) {
    if active_packs.is_changed() {
        shown_frames.frames.forget_gone_art();
    }
    shown_frames.begin();
    let now = clock.now();
    let mut sprites = Vec::with_capacity(scene.sprites.len());
    let (mut effects, mut speakers) = (Vec::new(), Vec::new());
    let mut changes_at = None;
    // A query's own sort builds a new query at each call, which is a tenth of a step's cost.
    let mut back_to_front: Vec<DrawnPetItem> = pets.iter().collect();
    back_to_front.sort_by_key(|it| (it.drawing.layer, it.identity.number));
    for pet in back_to_front {
        let DrawnPetItem { current_pack, activity, face, footing, desk_size, fade, .. } = pet;
        let number = pet.identity.number;
        let feet = footing.feet(now);
        let (index, next_frame) = activity.frame_at(now, &settings);
        let (squash, squash_ends) = squash_of(activity, current_pack, now).unzip();
        let next_step = match footing {
            Footing::Scripted(script) if script.is_brief && footing.is_under_way() => Some(1),
            _ if footing.is_under_way() => Some(TICKS_PER_STEP),
            _ if pet.effects.is_some_and(Effects::are_moving) => Some(TICKS_PER_STEP),
            _ => fade.map(|_| TICKS_PER_STEP),
        };
        let next_step = next_step.map(|ticks| now.next_multiple(TICK * ticks));
        let sight = cursor.lively_position(now).map(|at| at - desk_size.bounds_at(feet).center());
        let frame =
            face.frame(activity, current_pack).or_else(|| gaze(activity, current_pack, sight?));
        let (frame, is_mirrored) =
            &frame.unwrap_or(&activity.clip.frames[index]).seen(pet.heading.0, &current_pack.body);
        // A walker's frames change with its steps, unless they are quicker than its steps.
        let next_frame =
            next_frame.filter(|_| next_step.is_none() || frame.duration < TICK * TICKS_PER_STEP);
        changes_at = [changes_at, next_step, next_frame, squash_ends].into_iter().flatten().min();

        let Some(monitor) = layout.monitor_under(feet).filter(|_| !cover.fills(feet, &layout))
        else {
            continue;
        };
        let is_hanging = footing.support() == Some(Support::Ceiling) && footing.is_aloft();
        let shrinkage = if footing.is_aloft() { 1.0 } else { terrain.shrinkage(feet, desk_size) };
        let size = desk_size.times(shrinkage);
        let feet = feet - Vec2::Y * pet.occupies.map_or(0.0, |it| it.lift.round());
        let mut body = size.bounds_at(feet + Vec2::Y * if is_hanging { size.height } else { 0.0 });
        let is_in_the_way =
            pet.is_ghost || !matches!(footing, Footing::Held(_)) && terrain.is_over_a_panel(body);
        let takes_clicks = !settings.click_through && !is_in_the_way;
        let look = FrameLook {
            stretch: squash.unwrap_or(Vec2::ONE) * size.zoom,
            scale: monitor.scale,
            is_mirrored: *is_mirrored,
            opacity: (settings.opacity_percent as f32 / 100.0).min(if is_in_the_way {
                GHOST_OPACITY
            } else {
                1.0
            }),
            rendering: current_pack.body.rendering,
        };
        if fade.is_some() || !pet.giving_way.is_some_and(|it| it.is_unseen) {
            sprites.extend(input_of(pet.drawing, takes_clicks).and_then(|input| {
                let Slide { mut picture, anchor } = shown_frames.slide(number, frame, &look)?;
                if let Some(fade) = fade {
                    picture = Arc::new(picture.faded(fade.opacity(now)));
                }
                let top_left = feet - anchor - Vec2::Y * face.lift_px() * size.zoom;
                Some(Sprite { id: SpriteId::Body(number), picture, top_left, input })
            }));
            for (index, effect) in (0..).zip(pet.effects.into_iter().flat_map(|it| it.looks(now))) {
                let opacity =
                    effect.opacity * fade.map_or(1.0, |it| it.opacity(now)) * look.opacity;
                let (stretch, opacity) =
                    (Vec2::splat(effect.scale * shrinkage), (opacity * 8.0).round() / 8.0);
                let look = FrameLook {
                    stretch,
                    opacity,
                    scale: monitor.scale,
                    ..FrameLook::usual(Rendering::Crisp)
                };
                let offset = effect.offset * body.size() * Vec2::new(pet.heading.sign(), -1.0);
                let top_left =
                    body.center().with_y(body.max.y) + offset - look.anchor_of(effect.frame);
                let (id, input) = (SpriteId::Effect(number, index), Input::PassThrough);
                let picture = shown_frames.frames.picture(effect.frame, &look);
                effects.extend(picture.map(|picture| Sprite { id, picture, top_left, input }));
            }
        }
        if let Some(bubble) = pet.bubble {
            if activity.is_asleep(current_pack) {
                body.min.y = body.max.y - body.height() * SLEEPING_SHARE;
            }
            let mut style = bubble.style(pet.identity, current_pack);
            style.footer =
                (takes_clicks && !bubble.reminders.is_empty()).then_some(REMINDER_FOOTER);
            let input = if takes_clicks && bubble.until.is_some() {
                Input::Solid
            } else {
                Input::PassThrough
            };
            speakers.push(Speaker { number, text: &bubble.text, style, body, monitor, input });
        }
    }
    sprites.append(&mut effects);
    sprites.extend(bubbles.arrange(&speakers, settings.text_size_px));
    sprites.extend_from_slice(&overlay.0);
    *scene = DeskScene { sprites, changes_at: changes_at.map(|moment| moment.rounded_up(TICK)) };
}

/// The frame that looks along `sight`, if the pet is gazing.
fn gaze<'a>(activity: &Activity, current_pack: &'a CurrentPack, sight: Vec2) -> Option<&'a Frame> {
    let frames = &(activity.motion() == Motion::Gaze).then(|| current_pack.clip(GAZE))??.frames;
    let turns = sight.x.atan2(-sight.y).rem_euclid(TAU) / TAU;
    frames.get((turns * frames.len() as f32).round() as usize % frames.len())
}

/// Nothing, if it would neither show nor take clicks.
fn input_of(drawing: &Drawing, takes_clicks: bool) -> Option<Input> {
    match (drawing.has_picture, drawing.takes_clicks && takes_clicks) {
        (true, true) => Some(Input::Solid),
        (true, false) => Some(Input::PassThrough),
        (false, takes_clicks) => takes_clicks.then_some(Input::Area),
    }
}

/// How much the pet is squashed now, and until when.
fn squash_of(
    activity: &Activity,
    current_pack: &CurrentPack,
    now: Moment,
) -> Option<(Vec2, Moment)> {
    let can_type = || {
        current_pack.cues.contains_key(&Cue::Focus)
            && current_pack.clip(&activity.wanted_clip).is_some()
    };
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
