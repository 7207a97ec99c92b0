//! States: what a pet can do, for how long, and what may follow.

use std::{sync::Arc, time::Duration};

use bevy::reflect::{Reflect, TypePath};
use rand::{Rng, RngExt};

use super::{Act, Condition, Route, Service};

/// A length of time drawn evenly between two bounds.
#[derive(Reflect, Debug, Clone, Copy, PartialEq)]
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
    /// Still, and following a moving cursor with the clip [`super::GAZE`].
    Gaze,
    /// On the spot, toward the viewer.
    Turn,
    /// Along its ledge or the floor, at this multiple of its walking speed.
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

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Goal {
    /// The cursor, or the viewer.
    User,
    /// The nearest prop that serves this.
    Furniture(Service),
    /// Whatever its instinct is about, wherever that is.
    Target,
}

/// A bend of the whole picture, in place of art that a pack lacks.
#[derive(Reflect, Debug, Clone, Copy, PartialEq, Eq)]
pub enum Flourish {
    /// Low, for as long as it lasts.
    Crouch,
    Swipe,
    /// Its head on one side.
    Tilt,
    /// Up, and back down.
    Stretch,
    Pant,
    /// From side to side, quickly.
    Wiggle,
    Waddle,
    Spin,
    Land,
    LeftPaw,
    RightPaw,
}

#[derive(Debug, Clone)]
pub struct Step {
    /// One is drawn on entering the step, and kept.
    pub clips: Vec<String>,
    pub motion: Motion,
    pub end: End,
    /// How many times its usual speed the clip plays at.
    pub rate: f32,
    /// Its walk goes there, and ends there.
    pub goal: Option<Goal>,
    /// It moves a pet that is otherwise still.
    pub route: Option<Arc<Route>>,
    /// In place of its state's.
    pub posture: Option<String>,
    pub flourish: Option<Flourish>,
}

impl Step {
    pub fn new(clip: &str, motion: Motion, end: End) -> Self {
        Self {
            clips: vec![clip.to_owned()],
            motion,
            end,
            rate: 1.0,
            goal: None,
            route: None,
            posture: None,
            flourish: None,
        }
    }
}

/// A state that may follow another. If several name one state, the weights of those that hold add up.
#[derive(Debug, Clone)]
pub struct Successor {
    pub state: String,
    pub weight: f32,
    pub when: Condition,
}

impl Successor {
    pub fn new(state: &str, weight: f32) -> Self {
        Self { state: state.to_owned(), weight, when: Condition::ALWAYS }
    }

    pub fn when(self, when: Condition) -> Self {
        Self { when, ..self }
    }
}

/// What a pet says now and then during a state, and at once if the user called for that state.
#[derive(Debug, Clone, PartialEq)]
pub struct StateLines {
    /// Never empty.
    pub lines: Vec<String>,
    pub interval: Duration,
}

#[derive(TypePath, Debug, Clone)]
pub struct State {
    pub name: String,
    /// Never empty.
    pub steps: Vec<Step>,
    /// On a desktop, this is done in place of the steps.
    pub act: Option<Arc<Act>>,
    /// How likely it is to follow a state that has no `next`.
    pub weight: f32,
    /// Must hold for that weight, or its urge, to count.
    pub offered_when: Condition,
    /// Must hold for the state to be chosen, and to go on.
    pub when: Condition,
    pub cooldown: Duration,
    pub next: Option<Vec<Successor>>,
    /// `next` adds to the weights of all states, and does not take their place.
    pub is_next_extra: bool,
    /// How the body is held. A pet that holds it otherwise goes through [`super::Postures`] first.
    pub posture: Option<String>,
    /// How long it lasts when the user asks for it, if not as long as usual.
    pub ordered_length: Option<Duration>,
    /// It only fills the time between other states, so menus leave it out.
    pub is_filler: bool,
    /// While its condition holds, it may follow any state, and is as likely as all the rest together.
    pub is_urge: bool,
    pub state_lines: Option<StateLines>,
    /// A WAV file, played when the user calls for it.
    pub sound: Option<Arc<[u8]>>,
}

impl State {
    /// A state of one step that is never chosen by chance.
    pub fn simple(name: &str, clip: &str, motion: Motion, end: End) -> Self {
        Self {
            name: name.to_owned(),
            steps: vec![Step::new(clip, motion, end)],
            act: None,
            weight: 0.0,
            offered_when: Condition::ALWAYS,
            when: Condition::ALWAYS,
            cooldown: Duration::ZERO,
            next: None,
            is_next_extra: false,
            posture: None,
            ordered_length: None,
            is_filler: false,
            is_urge: false,
            state_lines: None,
            sound: None,
        }
    }

    pub fn posture_at(&self, step: usize) -> Option<&String> {
        self.steps[step].posture.as_ref().or(self.posture.as_ref())
    }

    pub fn walks(&self) -> bool {
        self.steps.iter().any(|step| matches!(step.motion, Motion::Walk { .. }))
    }

    /// It takes the pet from its place.
    pub fn roams(&self) -> bool {
        self.walks()
            || self.act.as_ref().is_some_and(|act| act.travels())
            || self.steps.iter().flat_map(|step| &step.route).any(|route| route.travels())
    }
}
