//! What a pet is doing now: its state, and the clip that shows it.

use std::{sync::Arc, time::Duration};

use bevy::prelude::*;
use rand::seq::IndexedRandom;

use super::{Clock, Moment, PetRng, TICK};
use crate::{
    base::reflection::register_types,
    pack::{Act, Clip, Cue, End, Flourish, Goal, Motion, Pack, Route, State},
    settings::Settings,
};

register_types!(Activity);

/// Keeps a pack with tiny durations from asking for an update every tick.
const SHORTEST_STEP: Duration = Duration::from_millis(50);
/// How long an ordered pose lasts when its state has no end of its own.
const ENDLESS_POSE: Duration = Duration::from_secs(3);

/// Why a pet is in its state.
#[derive(Reflect, Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cause {
    Chosen,
    /// The user asked for it.
    Ordered,
    Cued(Cue),
}

#[derive(Component, Reflect, Debug)]
pub struct Activity {
    pub state: Arc<State>,
    pub step: usize,
    pub cause: Cause,
    /// The variant that was drawn, which the pack may lack.
    pub wanted_clip: String,
    pub clip: Arc<Clip>,
    pub began: Moment,
    #[reflect(@Moment::EDITABLE_SECONDS)]
    pub ends: Option<Moment>,
    /// How it holds its body, or will when the clip that shows has played.
    pub posture: Option<String>,
    /// It was asked for some time, and not for its own length.
    pub is_timed: bool,
    /// The rate of its clip, once the world has taken up its state's act. That then sets its clip and its end.
    pub acted_rate: Option<f32>,
    pub flourish: Option<Flourish>,
    /// Its clip plays once, however long it lasts.
    pub(super) holds_last_frame: bool,
    /// The steps after this one are left out.
    pub(super) is_abandoned: bool,
    /// Present while it changes posture, before the step that it is at.
    pub(super) passage: Option<Passing>,
}

#[derive(Reflect, Debug, Clone, Copy)]
pub(super) struct Passing {
    /// How long the state is to last afterwards, if not its own length.
    pub lasting: Option<Duration>,
}

impl Activity {
    /// Starts a step of a state, or else the next change of posture on the way to it.
    pub(super) fn enter(
        (state, step): (Arc<State>, usize),
        cause: Cause,
        lasting: Option<Duration>,
        posture: Option<&str>,
        (pack, rng, clock): (&Pack, &mut PetRng, &Clock),
    ) -> Self {
        let way = posture.zip(state.posture_at(step).map(String::as_str));
        let passage = way.and_then(|(from, to)| pack.postures.first_clip(from, to));
        let mut activity = Self::begin(state, step, cause, pack, rng, clock);
        if let Some((clip, posture)) = passage {
            activity.ends = Some(clock.after(clip.length()));
            (activity.wanted_clip, activity.clip) = (clip.name.clone(), clip.clone());
            activity.posture = Some(posture.to_owned());
            (activity.passage, activity.flourish) = (Some(Passing { lasting }), None);
        } else if let Some(lasting) = lasting {
            (activity.ends, activity.is_timed) = (Some(clock.after(lasting)), true);
        }
        activity
    }

    fn begin(
        state: Arc<State>,
        step: usize,
        cause: Cause,
        pack: &Pack,
        rng: &mut PetRng,
        clock: &Clock,
    ) -> Self {
        let wanted_clip = state.steps[step].clips.choose(&mut **rng).cloned().unwrap_or_default();
        let clip = pack.resolve_clip(&wanted_clip).0.clone();
        let length = match (state.steps[step].end, cause) {
            (_, Cause::Cued(cue)) if cue.is_off_the_ground() || cue == Cue::Focus => None,
            (End::After(span), _) => Some(span.draw(&mut **rng)),
            (End::Played(times), _) => Some(clip.length() * times),
            (End::Interrupted, _) => Some(ENDLESS_POSE),
        };
        let ends = length.map(|length| clock.after(length.max(SHORTEST_STEP)));
        let (began, posture) = (clock.now(), state.posture_at(step).cloned());
        let is_landing = matches!(cause, Cause::Cued(cue) if cue.is_landing());
        let flourish = state.steps[step].flourish.or(is_landing.then_some(Flourish::Land));
        Self {
            state,
            step,
            cause,
            wanted_clip,
            clip,
            began,
            ends,
            posture,
            is_timed: false,
            acted_rate: None,
            flourish,
            holds_last_frame: false,
            is_abandoned: false,
            passage: None,
        }
    }

    /// A moment's rest. The world cues a fall if the pet turns out to be in the air.
    pub(super) fn on_arrival(pack: &Pack, rng: &mut PetRng, clock: &Clock) -> Self {
        let mut activity =
            Self::begin(resting_state(pack), 0, Cause::Cued(Cue::Rest), pack, rng, clock);
        activity.ends = Some(clock.after(Duration::from_secs(1)));
        activity
    }

    /// Goes on with the same state and clip in a new version of the pack, as far as it has them.
    pub(super) fn carry_over_to(&mut self, pack: &Pack, clock: &Clock) {
        let same = match self.cause {
            Cause::Cued(cue) => pack.answer(cue, self.state.posture.as_deref()).cloned(),
            Cause::Chosen | Cause::Ordered => pack.pose(&self.state.name),
        };
        match same.filter(|state| self.step < state.steps.len()) {
            Some(state) => self.state = state,
            None => self.ends = self.ends.map(|_| clock.now()),
        }
        if self.acted_rate.is_some() && self.state.act.is_none() {
            self.ends = Some(clock.now());
        }
        if self.passage.is_some() {
            match pack.postures.counterpart(&self.clip) {
                Some(clip) => return self.clip = clip.clone(),
                None => self.ends = Some(clock.now()),
            }
        }
        let variants = &self.state.steps[self.step].clips;
        if self.acted_rate.is_none() && !variants.contains(&self.wanted_clip) {
            self.wanted_clip = variants.first().cloned().unwrap_or_default();
        }
        self.clip = pack.resolve_clip(&self.wanted_clip).0.clone();
    }

    pub fn motion(&self) -> Motion {
        if self.passage.is_some() || self.acted_rate.is_some() {
            Motion::Still
        } else {
            self.state.steps[self.step].motion
        }
    }

    pub fn act(&self) -> Option<&Arc<Act>> {
        self.state.act.as_ref().filter(|_| self.passage.is_none())
    }

    pub fn route(&self) -> Option<&Arc<Route>> {
        self.state.steps[self.step].route.as_ref().filter(|_| self.passage.is_none())
    }

    /// How many times its usual speed the clip plays at.
    pub fn rate(&self, settings: &Settings) -> f32 {
        let step = &self.state.steps[self.step];
        match self.motion() {
            _ if self.passage.is_some() => 1.0,
            Motion::Frozen => 0.0,
            // A walk plays as much faster as the pet goes, so that its feet do not slide.
            Motion::Walk { .. } => step.rate * settings.speed_factor(),
            Motion::Still | Motion::Gaze | Motion::Turn => self.acted_rate.unwrap_or(step.rate),
        }
    }

    /// How much of the clip has played at `now`, repeats included.
    pub fn played(&self, now: Moment, settings: &Settings) -> Duration {
        // Ticks fall a hair short of round frame lengths, which would delay a frame by a tick.
        let played =
            (now - self.began + Duration::from_millis(1)).mul_f64(self.rate(settings).into());
        // A deadline comes up to a tick late, and the first frame must not flash meanwhile.
        let plays = match self.state.steps[self.step].end {
            _ if self.passage.is_some() || self.holds_last_frame => 1,
            End::Played(times) => times,
            _ => return played,
        };
        let length = self.clip.length() * plays;
        let is_last_play = self.holds_last_frame
            || self.ends.is_some_and(|ends| ends - self.began <= length + TICK);
        if is_last_play {
            played.min(length.saturating_sub(Duration::from_micros(100)))
        } else {
            played
        }
    }

    pub fn is_walking(&self) -> bool {
        matches!(self.motion(), Motion::Walk { .. })
    }

    /// Where it is walking to.
    pub fn goal(&self) -> Option<Goal> {
        let implied = match self.cause {
            Cause::Cued(Cue::Called) => Some(Goal::User),
            Cause::Cued(cue) if cue.is_instinct() => Some(Goal::Target),
            _ => None,
        };
        self.state.steps[self.step].goal.or(implied).filter(|_| self.is_walking())
    }

    pub fn is_asleep(&self, pack: &Pack) -> bool {
        match self.cause {
            Cause::Cued(Cue::Bed) => true,
            Cause::Cued(Cue::Nap) => self.is_at_last_step(),
            _ => pack.resting_pose(&self.state) == Some("sleep"),
        }
    }

    /// Its clip goes round and round.
    pub fn is_looping(&self) -> bool {
        self.passage.is_none() && !self.holds_last_frame
    }

    fn is_at_last_step(&self) -> bool {
        self.is_abandoned || self.step + 1 == self.state.steps.len()
    }

    /// Its state has run its course, so the pet is about to do something else.
    pub fn is_over(&self, now: Moment) -> bool {
        self.ends.is_some_and(|ends| ends <= now)
            && self.passage.is_none()
            && self.is_at_last_step()
    }

    /// Ends its state now, with any steps that are left.
    pub fn abandon(&mut self, now: Moment) {
        (self.ends, self.is_abandoned) = (Some(now), true);
    }

    /// It is doing nothing that the user asked for, or that its body must see through.
    pub fn is_free(&self) -> bool {
        !self.is_off_the_ground()
            && !matches!(
                self.cause,
                Cause::Ordered | Cause::Cued(Cue::Focus | Cue::Eat | Cue::Cling)
            )
    }

    /// It follows an instinct, and no toy that the user threw.
    pub fn is_following_a_whim(&self) -> bool {
        matches!(self.cause, Cause::Cued(cue) if cue.is_instinct() && !cue.is_part_of_fetch())
    }

    pub fn is_off_the_ground(&self) -> bool {
        matches!(self.cause, Cause::Cued(cue) if cue.is_off_the_ground())
    }

    /// The frame that shows at `now`, and when another picture will replace it.
    pub fn frame_at(&self, now: Moment, settings: &Settings) -> (usize, Option<Moment>) {
        let rate = f64::from(self.rate(settings));
        if rate == 0.0 {
            return (0, None);
        }
        let (index, mut left) = self.clip.frame_at(self.played(now, settings));
        let frames = &self.clip.frames;
        for later in frames[index + 1..]
            .iter()
            .chain(&frames[..if self.holds_last_frame { 0 } else { index }])
        {
            if later.art.serial() != frames[index].art.serial() {
                return (index, Some(now + left.div_f64(rate)));
            }
            left += later.duration;
        }
        (index, None)
    }
}

pub(super) fn focus_state(pack: &Pack) -> Arc<State> {
    pack.state_for(Cue::Focus).cloned().unwrap_or_else(|| resting_state(pack))
}

pub fn resting_state(pack: &Pack) -> Arc<State> {
    pack.state_for(Cue::Rest).cloned().unwrap_or_else(|| {
        Arc::new(State::simple("stand", &pack.default_clip.name, Motion::Frozen, End::Interrupted))
    })
}
