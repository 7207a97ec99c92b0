//! Carries out one feat, a stretch at a time. Each stretch is as long as its velocity stays the same.

use std::{sync::Arc, time::Duration};

use bevy::prelude::*;

use super::{
    program::NextFeat,
    roaming,
    view::{ActBody, ActContext, Bearings},
};
use crate::{
    desk::grips::{GRIP_PX, Grip},
    pack::{BEAT, Border, Facing, Feat, FeatClip, Formula, FormulaInputs, Gait, Point, Surface},
    pet::{Moment, Sound},
};

/// How long a feat lasts that nothing else ends, and the longest that any does.
const OPEN_ENDED_BEATS: u32 = 750;
const MOST_BEATS: u32 = 15_000;
/// How soon a pet looks again at the cursor or its partner, and otherwise at where it is going.
const WATCHFUL_BEATS: u32 = 5;
pub const MOVING_BEATS: u32 = 100;
const STILL_BEATS_BEFORE_STRUGGLE: u32 = 250;
/// The feet of a carried pet gain this share of the gap to the hand, and keep this share of their speed.
const SWING: (f32, f32) = (0.1, 0.8);
/// No number that a pack gives is taken as larger.
const LARGEST: f32 = 1e6;

pub struct Underway {
    pub feat: Arc<Feat>,
    when: Option<Formula>,
    start: FormulaInputs,
    pub began: Moment,
    /// How many times its usual speed it goes at.
    pub rate: f32,
    /// Where the stretch that is under way ends.
    beat: u32,
    /// The beat at which the act around it ends it.
    last_beat: u32,
    look: Option<usize>,
    /// Of a fall, or of the feet's swing, in the units of an [`FormulaInputs`].
    velocity: Vec2,
    swing_x: f32,
    /// Where a carried pet last was, and the beat when it was last moved.
    hand: (Vec2, u32),
    /// What the end of the stretch that is under way brings.
    due: Option<FeatOutcome>,
}

pub enum Progress {
    Stretch { to: Vec2, grip: Option<Grip>, sound: Option<Sound> },
    Ended(FeatOutcome),
}

#[derive(Clone, Copy, PartialEq)]
pub enum FeatOutcome {
    Done,
    Landed,
    Met(Entity),
    Stopped(Border),
    LostGrip,
}

impl Underway {
    pub fn begin(
        NextFeat { feat, when, deadline }: NextFeat,
        figure: &ActBody,
        context: &ActContext,
        bearings: Bearings,
    ) -> Self {
        let start = context.formula_inputs(figure, bearings);
        let is_on_foot = matches!(feat.gait, Gait::Travel(_));
        let rate = if is_on_foot { context.settings.speed_factor() } else { 1.0 };
        Self {
            feat,
            when,
            start,
            began: context.clock.now(),
            rate,
            beat: 0,
            last_beat: ((deadline - context.clock.now()).div_duration_f32(BEAT) * rate).round()
                as u32,
            look: None,
            velocity: Vec2::ZERO,
            swing_x: start.anchor.x,
            hand: (figure.anchor, 0),
            due: None,
        }
    }

    pub fn look(&self) -> Option<&FeatClip> {
        self.feat.looks.get(self.look?)
    }

    pub fn has_taken_time(&self) -> bool {
        self.beat > 0
    }

    pub fn stretch_ends(&self) -> Moment {
        self.began
            + Duration::from_secs_f64((BEAT * self.beat).as_secs_f64() / f64::from(self.rate))
    }

    fn number(&self, formula: &Formula, now: &FormulaInputs) -> f32 {
        formula.value(&self.start, now).clamp(-LARGEST, LARGEST)
    }

    fn pair(&self, point: &Point, now: &FormulaInputs) -> [Option<f32>; 2] {
        point.each_ref().map(|it| it.as_ref().map(|it| self.number(it, now)))
    }

    fn vector(&self, point: &Point, now: &FormulaInputs) -> Vec2 {
        self.pair(point, now).map(Option::unwrap_or_default).into()
    }

    /// It may turn the figure, and never moves it.
    pub fn go_on(
        &mut self,
        figure: &mut ActBody,
        context: &ActContext,
        bearings: Bearings,
    ) -> Progress {
        self.try_to_go_on(figure, context, bearings).unwrap_or_else(Progress::Ended)
    }

    fn try_to_go_on(
        &mut self,
        figure: &mut ActBody,
        context: &ActContext,
        bearings: Bearings,
    ) -> Result<Progress, FeatOutcome> {
        self.due.take().map_or(Ok(()), Err)?;
        let feat = self.feat.clone();
        let now =
            FormulaInputs { swing_x: self.swing_x, ..context.formula_inputs(figure, bearings) };
        let holds =
            |when: &Option<Formula>| when.as_ref().is_none_or(|it| it.holds(&self.start, &now));
        let look =
            feat.looks.iter().position(|look| holds(&look.when)).filter(|_| holds(&self.when));
        let look = &feat.looks[*self.look.insert(look.ok_or(FeatOutcome::Done)?)];

        let is_on_foot = matches!(feat.gait, Gait::Travel(_));
        let seeks = feat.meeting.as_ref().map(|it| &it.seeks);
        let partner = seeks.map(|it| context.acting_pets.partner(figure, it, is_on_foot));
        let partner = partner.map(|found| found.ok_or(FeatOutcome::Done)).transpose()?;
        let arrival = partner.map_or(FeatOutcome::Done, |(pet, _)| FeatOutcome::Met(pet));
        let target = match (&feat.gait, partner) {
            (_, Some((_, at))) => [Some(at.x), Some(at.y).filter(|_| !is_on_foot)],
            (Gait::Travel(to) | Gait::Jump { to, .. }, None) => {
                self.pair(to, &now).map(|it| it.map(|it| it * figure.desk_size.zoom))
            }
            _ => [None; 2],
        };
        figure.face(target[0].map_or(0.0, |x| x - figure.anchor.x));
        let grip = feat.grip.map(|it| context.grip(figure, Some(it)).ok_or(FeatOutcome::LostGrip));
        let grip = grip.transpose()?;

        let beats_left =
            self.length(look, target, &now).min(self.last_beat).saturating_sub(self.beat);
        if beats_left == 0 {
            return Err(if is_on_foot || self.beat == 0 { FeatOutcome::Done } else { arrival });
        }
        let (stride, is_beginning, alike) = look.stride_at(self.beat);
        let sound =
            stride.sound.clone().filter(|_| is_beginning).map(|(wav, gain)| Sound { wav, gain });
        let (to, beats) = match &feat.gait {
            Gait::Dangle | Gait::Struggle => {
                // Its clips are chosen by the desktop's left and right, so they must not be mirrored.
                figure.facing = Facing::Left;
                (self.swing(figure)?, 1)
            }
            Gait::Fall { launch, drag, gravity } => {
                (self.fall(figure, context, (launch, drag, gravity), &now), 1)
            }
            Gait::Jump { speed, .. } => {
                let to = [0, 1].map(|axis| target[axis].unwrap_or(figure.anchor[axis])).into();
                let speed = self.number(speed, &now).max(1.0) * figure.desk_size.zoom;
                (self.jump(figure, context, to, speed, arrival), 1)
            }
            Gait::Roam => {
                let velocity = stride.velocity * figure.to_desktop();
                let (to, beats, met) = roaming::stretch(
                    figure,
                    &context.terrain,
                    (velocity, beats_left.min(alike)),
                    grip,
                );
                self.due = met.map(FeatOutcome::Stopped);
                (to, beats)
            }
            Gait::Stay | Gait::Once | Gait::Travel(_) => {
                let mut velocity = stride.velocity * figure.to_desktop();
                // Packs often have one clip for up and down, with the velocity for up.
                if target[1].is_some_and(|y| (y - figure.anchor.y) * look.travel().y < 0.0) {
                    velocity.y = -velocity.y;
                }
                let most = if self.is_watchful() { WATCHFUL_BEATS } else { MOST_BEATS };
                let beats = beats_left.min(alike).min(most);
                let goal = target.map(|it| it.filter(|_| is_on_foot));
                self.stride(figure, context, (velocity, beats), (goal, arrival), grip)
            }
        };
        self.beat += beats;
        let is_flying = matches!(feat.gait, Gait::Fall { .. } | Gait::Jump { .. });
        let grip =
            grip.or_else(|| context.grip(figure, None).filter(|it| !is_flying && it.holds(to)));
        Ok(Progress::Stretch { to, grip, sound })
    }

    fn length(&self, look: &FeatClip, target: [Option<f32>; 2], now: &FormulaInputs) -> u32 {
        let asked = self.feat.beats.as_ref().map(|it| self.number(it, now) as u32);
        let travel = look.travel();
        let gets_there =
            target[0].is_some() && travel.x > 0.0 || target[1].is_some() && travel.y != 0.0;
        let own = match self.feat.gait {
            Gait::Once | Gait::Struggle => look.beats(),
            Gait::Travel(_) if gets_there => MOST_BEATS,
            Gait::Travel(_) | Gait::Roam => asked.unwrap_or(look.beats()),
            Gait::Dangle => return u32::MAX,
            Gait::Stay | Gait::Jump { .. } | Gait::Fall { .. } => asked.unwrap_or(OPEN_ENDED_BEATS),
        };
        own.min(asked.unwrap_or(own)).min(MOST_BEATS)
    }

    fn is_watchful(&self) -> bool {
        let target = if let Gait::Travel(to) = &self.feat.gait { &to[..] } else { &[] };
        let formulas = self.feat.looks.iter().map(|look| &look.when).chain(target);
        self.feat.meeting.is_some()
            || self.when.as_ref().is_some_and(|it| it.is_live)
            || formulas.flatten().any(Formula::follows_cursor)
    }

    /// Goes as far as its goal, the end of its grip or the edge of the desktop.
    fn stride(
        &mut self,
        figure: &ActBody,
        context: &ActContext,
        (velocity, beats): (Vec2, u32),
        (goal, arrival): ([Option<f32>; 2], FeatOutcome),
        grip: Option<Grip>,
    ) -> (Vec2, u32) {
        let mut at = figure.anchor;
        if velocity == Vec2::ZERO && goal == [None; 2] {
            return (at, beats);
        }
        for beat in 1..=beats.min(MOVING_BEATS) {
            let mut next = at + velocity;
            for (axis, goal) in
                goal.into_iter().enumerate().filter_map(|(axis, it)| Some((axis, it?)))
            {
                let is_passed = (goal - at[axis]) * (goal - next[axis]) <= 0.0;
                if is_passed || (goal - at[axis]).abs() <= GRIP_PX {
                    (next[axis], self.due) = (goal, Some(arrival));
                }
            }
            at = context.terrain.within_reach(next);
            if at.distance(next) > GRIP_PX && goal != [None; 2] {
                self.due = self.due.or(Some(FeatOutcome::Done));
            }
            if self.due.is_some() || at != next || grip.is_some_and(|grip| !grip.holds(at)) {
                return (at, beat);
            }
        }
        (at, beats.min(MOVING_BEATS))
    }

    fn jump(
        &mut self,
        figure: &ActBody,
        context: &ActContext,
        to: Vec2,
        speed: f32,
        arrival: FeatOutcome,
    ) -> Vec2 {
        let to = context.terrain.within_reach(to);
        let gap = to - figure.anchor;
        // Aiming above the target by half of the way across makes an arc.
        let aim = gap - Vec2::Y * gap.x.abs() / 2.0;
        if aim.length() <= speed {
            self.due = Some(arrival);
            return to;
        }
        context.terrain.within_reach(figure.anchor + aim.normalize() * speed)
    }

    fn fall(
        &mut self,
        figure: &mut ActBody,
        context: &ActContext,
        (launch, drag, gravity): (&Point, &Point, &Formula),
        now: &FormulaInputs,
    ) -> Vec2 {
        if self.beat == 0 {
            self.velocity = self.vector(launch, now);
        }
        figure.face(self.velocity.x);
        let kept = Vec2::ONE - self.vector(drag, now).clamp(Vec2::ZERO, Vec2::ONE);
        self.velocity = self.velocity * kept + Vec2::Y * self.number(gravity, now);
        let (from, step) = (figure.anchor, self.velocity * figure.desk_size.zoom);
        let contact = |grip: Grip| {
            let (axis, is_approached) = match grip.surface {
                Surface::Floor => (1, step.y > 0.0),
                Surface::Wall => (0, step.x != 0.0 && grip.facing == Some(Facing::toward(step.x))),
                Surface::Ceiling => return None,
            };
            let share = ((grip.line.min[axis] - from[axis]) / step[axis]).clamp(0.0, 1.0);
            let at = context.terrain.within_reach(from + step * share);
            (is_approached && grip.catches && grip.holds(at))
                .then(|| (share, at.clamp(grip.line.min, grip.line.max)))
        };
        let contacts = context.terrain.grips_for(&figure.desk_size).filter_map(contact);
        let first = contacts.min_by(|a, b| a.0.total_cmp(&b.0));
        self.due = first.map(|_| FeatOutcome::Landed);
        first.map_or_else(|| context.terrain.within_reach(from + step), |(_, at)| at)
    }

    fn swing(&mut self, figure: &ActBody) -> Result<Vec2, FeatOutcome> {
        let is_moved = figure.anchor.distance(self.hand.0) > 5.0;
        if is_moved {
            self.hand = (figure.anchor, self.beat);
        }
        let is_over = match self.feat.gait {
            Gait::Struggle => is_moved,
            _ => self.beat - self.hand.1 >= STILL_BEATS_BEFORE_STRUGGLE,
        };
        let gap = figure.anchor.x / figure.desk_size.zoom - self.swing_x;
        self.velocity.x = (self.velocity.x + gap * SWING.0) * SWING.1;
        self.swing_x += self.velocity.x;
        if is_over || !figure.is_held { Err(FeatOutcome::Done) } else { Ok(figure.anchor) }
    }
}
