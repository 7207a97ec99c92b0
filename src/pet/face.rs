//! How a character shows its speech: only the mouth moves, or else the whole of it bounces.

use std::time::Duration;

use bevy::prelude::*;
use rand::seq::IteratorRandom;

use super::{Activity, Bubble, Cause, Clock, CurrentPack, Moment, OutOfSight, PetRng};
use crate::{
    base::reflection::register_types,
    pack::{Cue, Frame, Mouths, Pack, Span},
};

register_types!(Face);

/// Deadlines come up to a tick late, which these leave room for.
const OPEN_SECONDS: (f64, f64) = (0.160, 0.203);
const BLINK: Duration = Duration::from_millis(149);
const FIRST_BLINK_SECONDS: (f64, f64) = (2.0, 6.0);
const BLINK_EVERY_SECONDS: (f64, f64) = (3.0, 7.0);
const BOB_EVERY: Duration = Duration::from_millis(349);
const BOB_PX: f32 = 1.5;
const GESTURE: Duration = Duration::from_millis(890);
const LONG_LINE_CHARS: usize = 70;
const GESTURE_POSE: &str = "talk";

#[derive(Reflect, Debug, Clone, Copy, Default, PartialEq)]
enum Expression {
    #[default]
    Rest,
    Open(usize),
    Blink,
    Smile,
    /// It speaks with no mouths, and is lifted or not.
    Bob(bool),
    /// A frame of the pose that opens a long line.
    Gesture(usize),
}

#[derive(Component, Reflect, Default)]
pub struct Face {
    expression: Expression,
    until: Moment,
    next_blink: Option<Moment>,
}

impl Face {
    /// What shows in place of the clip's own frame.
    pub fn frame<'a>(&self, activity: &'a Activity, pack: &'a Pack) -> Option<&'a Frame> {
        let mouths = activity.clip.mouths.as_ref();
        match self.expression {
            Expression::Rest => None,
            Expression::Open(index) => mouths?.open.get(index),
            Expression::Blink => mouths?.blink.as_ref(),
            Expression::Smile => mouths?.smile.as_ref(),
            Expression::Bob(_) => activity.clip.frames.first(),
            Expression::Gesture(index) => pack.clip(GESTURE_POSE)?.frames.get(index),
        }
    }

    pub fn is_speaking(&self) -> bool {
        matches!(self.expression, Expression::Open(_))
    }

    /// For a model, whose mouth is open or shut in any frame.
    pub fn is_mouth_open(&self) -> bool {
        self.expression == Expression::Open(0)
    }

    /// In logical pixels at the pet's usual size.
    pub fn lift_px(&self) -> f32 {
        if self.expression == Expression::Bob(true) { BOB_PX } else { 0.0 }
    }

    fn show(&mut self, expression: Expression, lasting: Duration, clock: &Clock) {
        (self.expression, self.until) = (expression, clock.after(lasting));
    }

    fn mouth_words(&mut self, open_mouths: usize, rng: &mut PetRng, clock: &Clock) {
        if self.is_speaking() && !clock.is_due(self.until) {
            return;
        }
        // With one open mouth, the closed one takes every other turn.
        let choices = (0..open_mouths.max(2)).map(Expression::Open);
        let next = choices.filter(|it| *it != self.expression).choose(&mut **rng);
        self.show(next.unwrap_or_default(), draw(OPEN_SECONDS, rng), clock);
    }

    fn bounce(&mut self, gesture_frames: usize, clock: &Clock) {
        let next = match self.expression {
            Expression::Bob(_) | Expression::Gesture(_) if !clock.is_due(self.until) => return,
            Expression::Gesture(index) if index + 1 < gesture_frames => {
                Expression::Gesture(index + 1)
            }
            Expression::Bob(is_lifted) => Expression::Bob(!is_lifted),
            Expression::Rest if gesture_frames > 0 => Expression::Gesture(0),
            _ => Expression::Bob(true),
        };
        let is_gesture = matches!(next, Expression::Gesture(_));
        let lasting = if is_gesture { GESTURE / gesture_frames as u32 } else { BOB_EVERY };
        self.show(next, lasting, clock);
    }

    fn blink_now_and_then(&mut self, rng: &mut PetRng, clock: &Clock) {
        let due =
            *self.next_blink.get_or_insert_with(|| clock.after(draw(FIRST_BLINK_SECONDS, rng)));
        if clock.is_due(due) {
            self.show(Expression::Blink, BLINK, clock);
            self.next_blink = Some(clock.after(draw(BLINK_EVERY_SECONDS, rng)));
        } else if self.expression != Expression::Blink || clock.is_due(self.until) {
            self.expression = Expression::Rest;
        }
    }
}

fn draw((min, max): (f64, f64), rng: &mut PetRng) -> Duration {
    Span::seconds(min, max).draw(&mut **rng)
}

pub(super) fn act_lines(
    mut pets: Query<
        (&CurrentPack, &Activity, Option<Ref<Bubble>>, &mut Face, &mut PetRng),
        Without<OutOfSight>,
    >,
    clock: Res<Clock>,
) {
    for (current_pack, activity, bubble, mut face, mut rng) in &mut pets {
        if bubble.as_ref().is_some_and(Ref::is_changed) {
            *face = Face::default();
        }
        let is_still = current_pack.persona.is_character
            && !activity.is_walking()
            && !activity.is_off_the_ground();
        let is_model = !activity.clip.open_mouthed.is_empty();
        let line =
            bubble.filter(|bubble| (is_still || is_model) && !clock.is_due(bubble.spoken_by));
        let is_pleased =
            matches!(activity.cause, Cause::Cued(Cue::Stroked | Cue::Greet | Cue::CursorNear));
        match (activity.clip.mouths.as_ref().filter(|_| is_still), line) {
            (Some(mouths), Some(_)) => face.mouth_words(mouths.open.len(), &mut rng, &clock),
            (None, Some(_)) if is_model => face.mouth_words(1, &mut rng, &clock),
            (None, Some(line)) => {
                let gesture = current_pack
                    .clip(GESTURE_POSE)
                    .filter(|_| line.text.chars().count() > LONG_LINE_CHARS);
                face.bounce(gesture.map_or(0, |clip| clip.frames.len()), &clock);
            }
            (Some(mouths), None) if is_pleased && mouths.smile.is_some() => {
                *face = Face { expression: Expression::Smile, ..Face::default() };
            }
            (Some(Mouths { blink: Some(_), .. }), None) => {
                face.blink_now_and_then(&mut rng, &clock)
            }
            _ => *face = Face::default(),
        }
    }
}
