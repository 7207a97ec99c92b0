//! What a pet is doing now: its state, and the clip that shows it.

use std::{sync::Arc, time::Duration};

use bevy::prelude::*;
use rand::seq::IndexedRandom;

use super::{Clock, Dice, Moment};
use crate::{
    pack::{Clip, Cue, End, Motion, Pack, State},
    store::Settings,
};

/// Keeps a pack with tiny durations from asking for an update every tick.
const SHORTEST_STEP: Duration = Duration::from_millis(50);
/// How long an ordered pose lasts when its state has no end of its own.
const ENDLESS_POSE: Duration = Duration::from_secs(3);

/// Why a pet is in its state.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cause {
    Chosen,
    /// The user asked for it.
    Ordered,
    Cued(Cue),
}

#[derive(Component, Debug)]
pub struct Activity {
    pub state: Arc<State>,
    pub step: usize,
    pub cause: Cause,
    /// The variant that was drawn, which the pack may lack.
    pub wanted_clip: String,
    pub clip: Arc<Clip>,
    pub began: Moment,
    pub ends: Option<Moment>,
}

impl Activity {
    pub(super) fn begin(
        state: Arc<State>,
        step: usize,
        cause: Cause,
        pack: &Pack,
        dice: &mut Dice,
        clock: &Clock,
    ) -> Self {
        let wanted_clip = state.steps[step].clips.choose(&mut **dice).cloned().unwrap_or_default();
        let clip = pack.resolve_clip(&wanted_clip).0.clone();
        let length = match (state.steps[step].end, cause) {
            (_, Cause::Cued(cue)) if cue.is_off_the_ground() => None,
            (End::After(span), _) => Some(span.draw(&mut **dice)),
            (End::Played(times), _) => Some(clip.length() * times),
            (End::Interrupted, _) => Some(ENDLESS_POSE),
        };
        let ends = length.map(|length| clock.after(length.max(SHORTEST_STEP)));
        Self { state, step, cause, wanted_clip, clip, began: clock.now(), ends }
    }

    /// A moment's rest. The world cues a fall if the pet turns out to be in the air.
    pub(super) fn on_arrival(pack: &Pack, dice: &mut Dice, clock: &Clock) -> Self {
        let mut activity =
            Self::begin(resting_state(pack), 0, Cause::Cued(Cue::Rest), pack, dice, clock);
        activity.ends = Some(clock.after(Duration::from_secs(1)));
        activity
    }

    /// Goes on with the same state and clip in a new version of the pack, as far as it has them.
    pub(super) fn carry_over_to(&mut self, pack: &Pack, clock: &Clock) {
        let same = match self.cause {
            Cause::Cued(cue) => pack.state_for(cue).cloned(),
            Cause::Chosen | Cause::Ordered => pack.pose(&self.state.name),
        };
        match same.filter(|state| self.step < state.steps.len()) {
            Some(state) => self.state = state,
            None => self.ends = self.ends.map(|_| clock.now()),
        }
        let variants = &self.state.steps[self.step].clips;
        if !variants.contains(&self.wanted_clip) {
            self.wanted_clip = variants.first().cloned().unwrap_or_default();
        }
        self.clip = pack.resolve_clip(&self.wanted_clip).0.clone();
    }

    pub fn motion(&self) -> Motion {
        self.state.steps[self.step].motion
    }

    pub fn is_walking(&self) -> bool {
        matches!(self.motion(), Motion::Walk { .. })
    }

    pub fn is_off_the_ground(&self) -> bool {
        matches!(self.cause, Cause::Cued(cue) if cue.is_off_the_ground())
    }

    /// The frame that shows at `now`, and when another picture will replace it.
    pub fn frame_at(&self, now: Moment, settings: &Settings) -> (usize, Option<Moment>) {
        // A walk plays as much faster as the pet goes, so that its feet do not slide.
        let rate = match self.motion() {
            Motion::Frozen => return (0, None),
            Motion::Walk { .. } => f64::from(settings.speed_factor()),
            Motion::Still => 1.0,
        };
        // Ticks fall a hair short of round frame lengths, which would delay a frame by a tick.
        let elapsed = (now - self.began + Duration::from_millis(1)).mul_f64(rate);
        let (index, mut left) = self.clip.frame_at(elapsed);
        let frames = &self.clip.frames;
        for later in frames[index + 1..].iter().chain(&frames[..index]) {
            if later.art.serial() != frames[index].art.serial() {
                return (index, Some(now + left.div_f64(rate)));
            }
            left += later.duration;
        }
        (index, None)
    }
}

pub(super) fn resting_state(pack: &Pack) -> Arc<State> {
    pack.state_for(Cue::Rest).cloned().unwrap_or_else(|| {
        Arc::new(State::simple("stand", &pack.default_clip.name, Motion::Frozen, End::Interrupted))
    })
}
