//! Turns the world at one moment into the list of sprites that a back end shows.

use crate::pet::Toy;
use std::{f32::consts::TAU, sync::Arc, time::Duration};

use bevy::{ecs::query::QueryData, prelude::*};

use super::{
    Cover, Cursor, DeskSize, Footing, Heading, ShownFrames, Terrain,
    bubbles::{BubbleLayout, Speaker},
    cursor::AWAY_PERIOD,
    flourishes::{Bend, bend_of},
    giving_way::GivingWay,
    shown_frames::Slide,
    user_work::Ghost,
};
use crate::{
    art::Rendering,
    base::language::t,
    care::Effects,
    pack::{Clip, Facing, Frame, GAZE, Motion, ROLLING},
    paint::FrameLook,
    pet::{ActivePacks, Face, Fade, TICK, prelude::*},
    platform::{Input, Layout, Sprite, SpriteId},
    space::{Drawing, Occupies, Support},
    tasks::TaskSign,
};

register_types!(DeskScene, CrowdPace, FrontSprites);

/// A walking pet moves every second tick: 30 times a second.
pub(super) const TICKS_PER_STEP: u32 = 2;
pub(super) const STEP: Duration = TICK.saturating_mul(TICKS_PER_STEP);
/// Among this many, someone is nearly always in the air, and all would be redrawn at every tick.
const CROWD_SPRITES: usize = 20;
/// Among this many, someone has a deadline at nearly every step.
const LARGE_CROWD_SPRITES: usize = 50;
/// A pet in such a crowd may wait this long to start on the next thing.
const LARGE_CROWD_UPDATE_PERIOD: Duration = STEP.saturating_mul(3);
const GHOST_OPACITY: f32 = 0.25;
/// A sleeper's bubble is at this share of its standing height.
const SLEEPING_SHARE: f32 = 0.65;
/// A toy is painted in this many positions to a turn.
const TURN_STEPS: f32 = 48.0;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(CrowdPace { draw_period: TICK, update_period: TICK })
        .init_resource::<DeskScene>()
        .init_resource::<FrontSprites>()
        .init_resource::<ShownFrames>();
}

#[derive(Resource, Reflect, Default)]
pub struct DeskScene {
    /// Back to front.
    #[reflect(ignore)]
    pub sprites: Vec<Sprite>,
    /// When it will look different, if no update comes first.
    pub changes_at: Option<Moment>,
}

#[derive(Resource, Reflect)]
pub struct CrowdPace {
    /// The desk is worth showing only at multiples of this.
    pub draw_period: Duration,
    /// Deadlines wait for a multiple of this.
    pub update_period: Duration,
}

pub(super) fn pace_crowds(
    shown: Query<(&Footing, Has<Toy>), Without<OutOfSight>>,
    cursor: Res<Cursor>,
    mut pace: ResMut<CrowdPace>,
) {
    let count = shown.iter().filter(|(_, is_toy)| !is_toy).count();
    // These go on only when an update gives them their next short stretch.
    let would_stutter = cursor.has_a_toy
        || shown.iter().any(|(it, _)| matches!(it, Footing::Acting(_) | Footing::Carried(_)));
    let draw_period = if count < CROWD_SPRITES { TICK } else { STEP };
    let may_wait = count >= LARGE_CROWD_SPRITES && !would_stutter;
    let update_period = if may_wait { LARGE_CROWD_UPDATE_PERIOD } else { draw_period };
    *pace = CrowdPace { draw_period, update_period };
}

/// Sprites that show in front of the pets, such as a menu.
#[derive(Resource, Reflect, Default)]
pub struct FrontSprites(#[reflect(ignore)] pub Vec<Sprite>);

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
    sign: Option<&'static TaskSign>,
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
    back_to_front.sort_by_cached_key(|it| (it.drawing.layer, it.identity.number));
    for pet in back_to_front {
        let DrawnPetItem { current_pack, activity, face, footing, desk_size, fade, .. } = pet;
        let number = pet.identity.number;
        let feet = footing.feet(now);
        let (index, next_frame) = match activity.frame_at(now, &settings) {
            // No one watches, so it takes one frame at each wake-up that there is anyway.
            (_, Some(_))
                if cursor.is_user_away
                    && activity.is_asleep(current_pack)
                    && activity.is_looping() =>
            {
                let beats = (now - Moment::START).as_nanos() / AWAY_PERIOD.as_nanos();
                (beats as usize % activity.clip.frames.len(), Some(now.next_multiple(AWAY_PERIOD)))
            }
            usual => usual,
        };
        let (bend, bend_ends) = bend_of(activity, now).unzip();
        let bend = bend.unwrap_or(Bend::NONE);
        let toy_turns = current_pack.toy.map(|_| {
            if let Footing::Loose(it) = footing {
                it.turn_radians_at(now, desk_size) / TAU
            } else {
                0.0
            }
        });
        // A toy that is drawn rolling shows the frame for its angle, and any other is turned.
        let rolling = toy_turns.zip(current_pack.toy.and_then(|_| current_pack.clip(ROLLING)));
        let next_frame = next_frame.filter(|_| rolling.is_none());
        let turns = toy_turns
            .filter(|_| rolling.is_none())
            .map(|it| (it.rem_euclid(1.0) * TURN_STEPS).round() % TURN_STEPS / TURN_STEPS);
        let facing = match (toy_turns, bend.is_turned_round) {
            (Some(_), _) => current_pack.body.faces,
            (None, true) => pet.heading.turned(),
            (None, false) => pet.heading.0,
        };
        let monitor = layout.monitor_under(feet);
        let next_step = match footing {
            Footing::Scripted(script) if script.is_brief && footing.is_under_way() => {
                Some(now.next_multiple(TICK))
            }
            _ if footing.is_quick() => Some(now.next_multiple(TICK)),
            _ if fade.is_some() || pet.effects.is_some_and(Effects::are_moving) => {
                Some(now.next_multiple(STEP))
            }
            _ => (footing.is_under_way() || footing.coast().is_some())
                .then(|| next_step_that_shows(footing, now, monitor.map_or(1.0, |it| it.scale))),
        };
        let sight = cursor.lively_position(now).map(|at| at - desk_size.bounds_at(feet).center());
        let frame = face
            .frame(activity, current_pack)
            .or(activity.clip.open_mouthed.get(index).filter(|_| face.is_mouth_open()))
            .or_else(|| {
                gaze(activity, current_pack, sight?, facing).filter(|_| !face.is_speaking())
            })
            .or(rolling.map(|(turns, clip)| frame_at_turn(clip, turns)));
        let (frame, is_mirrored) =
            &frame.unwrap_or(&activity.clip.frames[index]).seen(facing, &current_pack.body);
        // A walker's frames change with its steps, unless they are quicker than its steps.
        let is_in_step = next_step.is_some() && frame.duration >= STEP;
        let next_frame = next_frame.map(|it| if is_in_step { it.rounded_up(STEP) } else { it });
        changes_at = [changes_at, next_step, next_frame, bend_ends].into_iter().flatten().min();

        let Some(monitor) = monitor.filter(|_| !cover.fills(feet, &layout)) else {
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
            stretch: bend.stretch * size.zoom,
            turn_radians: turns
                .map_or(bend.lean_degrees.to_radians() * facing.sign(), |it| it * TAU),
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
                // A toy turns about its centre, and its picture about its feet.
                let below_centre = Vec2::Y * size.height / 2.0;
                let feet = turns.map_or(feet, |_| {
                    feet - below_centre + Vec2::from_angle(look.turn_radians).rotate(below_centre)
                });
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
        if (pet.bubble.is_some() || pet.sign.is_some()) && activity.is_asleep(current_pack) {
            body.min.y = body.max.y - body.height() * SLEEPING_SHARE;
        }
        let solid_if =
            |is_so| if takes_clicks && is_so { Input::Solid } else { Input::PassThrough };
        // It comes first, so that it keeps its place when the pet speaks.
        speakers.extend(pet.sign.map(|sign| Speaker {
            id: SpriteId::Sign(number),
            text: &sign.label,
            style: sign.style(),
            body,
            monitor,
            input: solid_if(sign.awaits_a_click()),
        }));
        if let Some(bubble) = pet.bubble {
            let mut style = bubble.style(pet.identity, current_pack);
            style.footer = (takes_clicks && !bubble.reminders.is_empty())
                .then(|| t!("bubble-reminder-footer"));
            let (id, input) = (SpriteId::Bubble(number), solid_if(bubble.until.is_some()));
            speakers.push(Speaker { id, text: &bubble.text, style, body, monitor, input });
        }
    }
    sprites.append(&mut effects);
    sprites.extend(bubbles.arrange(&speakers, settings.text_size_px));
    sprites.extend_from_slice(&overlay.0);
    *scene = DeskScene { sprites, changes_at: changes_at.map(|moment| moment.rounded_up(TICK)) };
}

/// A slow walker leaves out the steps that would not take it to another pixel.
fn next_step_that_shows(footing: &Footing, now: Moment, scale: f32) -> Moment {
    const MOST_LEFT_OUT: u32 = 30;
    let (path, first) = (footing.path(), now.next_multiple(STEP));
    let pixel_at = |moment| (path.at(moment) * scale).round();
    let left_out =
        (0..MOST_LEFT_OUT).take_while(|it| pixel_at(first + STEP * *it) == pixel_at(now));
    first + STEP * left_out.count() as u32
}

/// The frame that looks along `sight`, if the pet is gazing.
fn gaze<'a>(
    activity: &Activity,
    current_pack: &'a CurrentPack,
    sight: Vec2,
    facing: Facing,
) -> Option<&'a Frame> {
    let clip = (activity.motion() == Motion::Gaze).then(|| current_pack.clip(GAZE))??;
    let right =
        if clip.frames[0].is_mirrored(facing, &current_pack.body) { -sight.x } else { sight.x };
    Some(frame_at_turn(clip, right.atan2(-sight.y) / TAU))
}

/// Of a clip whose frames go once round, clockwise.
fn frame_at_turn(clip: &Clip, turns: f32) -> &Frame {
    &clip.frames
        [(turns.rem_euclid(1.0) * clip.frames.len() as f32).round() as usize % clip.frames.len()]
}

/// Nothing, if it would neither show nor take clicks.
fn input_of(drawing: &Drawing, takes_clicks: bool) -> Option<Input> {
    match (drawing.has_picture, drawing.takes_clicks && takes_clicks) {
        (true, true) => Some(Input::Solid),
        (true, false) => Some(Input::PassThrough),
        (false, takes_clicks) => takes_clicks.then_some(Input::Area),
    }
}
