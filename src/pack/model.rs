//! The one model of a pet. Nothing in it tells which format it came from.

use std::{
    collections::{BTreeMap, VecDeque},
    sync::Arc,
    time::Duration,
};

use bevy::math::Vec2;
use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use super::{Art, Condition, Cue, PackId, Rendering, Speech};
use crate::text;

#[derive(Debug, Clone)]
pub struct Pack {
    pub id: PackId,
    pub name: String,
    pub body: Body,
    pub clips: Vec<Arc<Clip>>,
    /// For a clip that may be absent, the clips to try in its place, in order.
    pub fallbacks: BTreeMap<String, Vec<String>>,
    /// Ends every search for a clip.
    pub default_clip: Arc<Clip>,
    pub states: Vec<Arc<State>>,
    pub cues: BTreeMap<Cue, Arc<State>>,
    pub speech: Speech,
}

/// What the library shows of a pack. A broken pack has this too.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct About {
    pub name: String,
    pub author: Option<String>,
    pub license: Option<String>,
    pub description: Option<String>,
    pub version: Option<String>,
    /// The artist's own title, words, name and site, where they differ from the package's.
    pub card_title: Option<String>,
    pub card_description: Option<String>,
    pub artist: Option<String>,
    pub link: Option<String>,
}

#[derive(Debug, Clone)]
pub struct Body {
    /// The width and height of the visible pet, in logical pixels at its usual size.
    pub extent: Vec2,
    pub walk_px_per_second: f32,
    /// The way that the art looks.
    pub faces: Facing,
    pub jump: Option<JumpRange>,
    pub rendering: Rendering,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct JumpRange {
    pub up_px: f32,
    pub sideways_px: f32,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Facing {
    Left,
    #[default]
    Right,
}

impl Facing {
    pub fn toward(dx: f32) -> Self {
        if dx < 0.0 { Self::Left } else { Self::Right }
    }

    pub fn sign(self) -> f32 {
        match self {
            Self::Left => -1.0,
            Self::Right => 1.0,
        }
    }

    pub fn turned(self) -> Self {
        Self::toward(-self.sign())
    }
}

#[derive(Debug, Clone)]
pub struct Frame {
    pub art: Art,
    /// In logical pixels at the pet's usual size.
    pub size: Vec2,
    /// The point between the feet, from the frame's top left, in the same units.
    pub anchor: Vec2,
    pub duration: Duration,
}

#[derive(Debug)]
pub struct Clip {
    pub name: String,
    /// Never empty.
    pub frames: Vec<Frame>,
}

impl Clip {
    pub fn length(&self) -> Duration {
        self.frames.iter().map(|frame| frame.duration).sum()
    }

    /// The frame that shows `elapsed` into the looping clip, and for how much longer.
    pub fn frame_at(&self, elapsed: Duration) -> (usize, Duration) {
        let length = self.length().as_nanos().max(1);
        let mut into = Duration::from_nanos((elapsed.as_nanos() % length) as u64);
        for (index, frame) in self.frames.iter().enumerate() {
            if into < frame.duration {
                return (index, frame.duration - into);
            }
            into -= frame.duration;
        }
        (0, Duration::MAX)
    }
}

/// A length of time drawn evenly between two bounds.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Span {
    pub min: Duration,
    pub max: Duration,
}

impl Span {
    pub fn seconds(min: f64, max: f64) -> Self {
        Self { min: Duration::from_secs_f64(min), max: Duration::from_secs_f64(max) }
    }

    pub fn draw(self, rng: &mut impl Rng) -> Duration {
        self.min + (self.max - self.min).mul_f64(rng.random())
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Motion {
    Still,
    /// Still, and holding the clip's first frame.
    Frozen,
    /// Along its ledge, at this multiple of its walking speed.
    Walk {
        pace: f32,
    },
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum End {
    After(Span),
    /// When the clip has played this many times.
    Played(u32),
    /// Only another cue ends it.
    Interrupted,
}

#[derive(Debug, Clone)]
pub struct Step {
    /// One is drawn on entering the step, and kept.
    pub clips: Vec<String>,
    pub motion: Motion,
    pub end: End,
}

#[derive(Debug, Clone)]
pub struct State {
    pub name: String,
    /// Never empty.
    pub steps: Vec<Step>,
    /// How likely it is to follow a state that has no `next`.
    pub weight: f32,
    /// Must hold for the state to be chosen, and to go on.
    pub when: Condition,
    pub cooldown: Duration,
    /// The states that may follow, with their weights.
    pub next: Option<Vec<(String, f32)>>,
}

impl State {
    /// A state of one step that is never chosen by chance.
    pub fn simple(name: &str, clip: &str, motion: Motion, end: End) -> Self {
        Self {
            name: name.to_owned(),
            steps: vec![Step { clips: vec![clip.to_owned()], motion, end }],
            weight: 0.0,
            when: Condition::ALWAYS,
            cooldown: Duration::ZERO,
            next: None,
        }
    }

    pub fn walks(&self) -> bool {
        self.steps.iter().any(|step| matches!(step.motion, Motion::Walk { .. }))
    }
}

impl Pack {
    pub fn state(&self, name: &str) -> Option<&Arc<State>> {
        self.states.iter().find(|state| state.name == name)
    }

    pub fn clip(&self, name: &str) -> Option<&Arc<Clip>> {
        self.clips.iter().find(|clip| clip.name == name)
    }

    /// The state that answers `cue`, or the nearest cue that has one.
    pub fn state_for(&self, cue: Cue) -> Option<&Arc<State>> {
        std::iter::successors(Some(cue), |cue| cue.fallback()).find_map(|cue| self.cues.get(&cue))
    }

    /// The clip that shows for `wanted`, found breadth first among its fallbacks, with every
    /// name tried on the way.
    pub fn resolve_clip<'a>(&'a self, wanted: &'a str) -> (&'a Arc<Clip>, Vec<&'a str>) {
        let mut tried = Vec::new();
        let mut queue = VecDeque::from([wanted]);
        while let Some(name) = queue.pop_front() {
            if tried.contains(&name) {
                continue;
            }
            tried.push(name);
            if let Some(clip) = self.clip(name) {
                return (clip, tried);
            }
            queue.extend(self.fallbacks.get(name).into_iter().flatten().map(String::as_str));
        }
        tried.push(&self.default_clip.name);
        (&self.default_clip, tried)
    }

    /// A state for the pose that a user named: a state, a clip, or sitting or sleeping.
    pub fn pose(&self, name: &str) -> Option<Arc<State>> {
        let name = text::fold(name);
        if let Some(state) = self.states.iter().find(|state| text::fold(&state.name) == name) {
            return Some(state.clone());
        }
        if let Some(clip) = self.clips.iter().find(|clip| text::fold(&clip.name) == name) {
            let plays = (3.0 / clip.length().as_secs_f32()).ceil() as u32;
            let end = End::Played(plays);
            return Some(Arc::new(State::simple(&clip.name, &clip.name, Motion::Still, end)));
        }
        match name.as_str() {
            "sit" => self.state_for(Cue::Sit).cloned(),
            "sleep" => self.state_for(Cue::Sleep).cloned(),
            _ => None,
        }
    }

    /// The states worth offering in a menu: those that end by themselves, and that the pet
    /// either takes up unasked or has art of their own for.
    pub fn showable_states(&self) -> impl Iterator<Item = &Arc<State>> {
        let landing = self.cues.get(&Cue::Land);
        self.states.iter().filter(move |state| {
            let step = &state.steps[0];
            step.end != End::Interrupted
                && landing.is_none_or(|landing| landing.name != state.name)
                && (state.weight > 0.0 || step.clips.iter().any(|clip| self.clip(clip).is_some()))
        })
    }
}
