//! The one model of a pet. Nothing in it tells which format it came from.

use super::Fact;
use super::Translations;
use super::{FurniturePlan, ObjectModel, RoomShell};
use bevy::reflect::{Reflect, TypePath};
use std::{
    collections::{BTreeMap, HashSet, VecDeque},
    sync::Arc,
    time::Duration,
};

use bevy::math::Vec2;
use serde::{Deserialize, Serialize};

use super::{
    Cue, End, KeySpeed, Motion, Mouths, PackId, Persona, Piece, Pose, Postures, Sociability, Span,
    Speech, State, Step, ToyTraits, Variant, routine::Routine,
};
use crate::{
    art::{Art, Reel, Rendering},
    base::text,
    rig::{Rig, View},
};

/// The clip whose frames look in evenly spaced directions, clockwise from straight up.
pub const GAZE: &str = "gaze";

const RESTING_POSES: [(&str, Cue); 3] =
    [("sit", Cue::Sit), ("lie", Cue::Lie), ("sleep", Cue::Sleep)];

#[derive(TypePath, Debug, Clone)]
pub struct Pack {
    pub id: PackId,
    pub name: String,
    pub body: BodyTraits,
    pub clips: Vec<Arc<Clip>>,
    /// For a clip that may be absent, the clips to try in its place, in order.
    pub fallbacks: BTreeMap<String, Vec<String>>,
    /// Ends every search for a clip.
    pub default_clip: Arc<Clip>,
    pub states: Vec<Arc<State>>,
    pub cues: BTreeMap<Cue, Arc<State>>,
    pub postures: Postures,
    pub speech: Speech,
    pub translations: Translations,
    /// One frame that stands for it in menus. Without one, the default clip does.
    pub thumbnail: Option<Arc<Clip>>,
    /// The states that have a place of their own in the menu.
    pub poses: Vec<Pose>,
    /// It is meant to be lent to other pets, and is a pet only so that it can be tried.
    pub is_one_pose: bool,
    pub key_speed: KeySpeed,
    pub routine: Routine,
    pub persona: Persona,
    /// The first whose condition holds is what shows.
    pub variants: Arc<[Variant]>,
    /// A scene's pieces. A scene is put out whole, and is no pet itself.
    pub members: Vec<Arc<Pack>>,
    /// Present if it is one of a scene's members.
    pub piece: Option<Arc<Piece>>,
    pub sociability: Sociability,
    /// Present if it is a toy, and no pet.
    pub toy: Option<ToyTraits>,
    /// What a toy looks like in the room. Without one, it is a flat picture there.
    pub toy_model: Option<ObjectModel>,
    /// Present if it is a room, whose members are its furniture.
    pub room: Option<RoomShell>,
    /// Present if it is one of those.
    pub furniture: Option<Arc<FurniturePlan>>,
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
    /// Its source and licence, in one text.
    pub credit: Option<String>,
    /// It is for personal use only, and is never exported.
    pub is_private: bool,
    /// Whose character it is.
    pub rights: Option<String>,
    pub menu_place: Option<MenuPlace>,
    /// What sort of character it is, such as "person".
    pub kinds: Vec<String>,
    pub translations: Translations,
}

/// Where a 3D model stands in the menu of models.
#[derive(Debug, Clone, PartialEq)]
pub struct MenuPlace {
    pub group: String,
    pub order: f64,
    pub asks_to_be_default: bool,
}

#[derive(Debug, Clone)]
pub struct BodyTraits {
    /// The width and height of the visible pet, in logical pixels at its usual size.
    pub extent: Vec2,
    pub walk_px_per_second: f32,
    /// The way that the art looks.
    pub faces: Facing,
    pub jump: Option<JumpRange>,
    pub rendering: Rendering,
    pub figure: Option<Figure>,
    /// The square that its frames are fitted to, if it is drawn to share poses with other pets.
    pub frame_side_px: Option<f32>,
}

/// The 3D model from which a pet's frames are drawn.
#[derive(Debug, Clone)]
pub struct Figure {
    pub rig: Arc<Rig>,
    /// How its frames look at it.
    pub view: View,
    pub walk_metres_per_second: f32,
    /// How fast the walk clip walks when it plays at its usual speed.
    pub stride_metres_per_second: f32,
    /// The same for its other gaits, by take, where that could be measured.
    pub gait_speeds: BTreeMap<usize, f32>,
}

/// The part of a [`Figure`] that a clip shows.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Tracks {
    pub take: usize,
    pub is_reversed: bool,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct JumpRange {
    pub up_px: f32,
    pub sideways_px: f32,
}

#[derive(Reflect, Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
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
    /// In place of the body's.
    pub style: Option<Style>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Style {
    /// The way that the art looks. Without one, it is never mirrored.
    pub faces: Option<Facing>,
    pub rendering: Rendering,
}

impl Frame {
    pub fn all_of(reel: &Arc<Reel>) -> Vec<Self> {
        let frame = |frame| Self {
            art: Art::drawn(reel, frame),
            size: reel.canvas.size_px.as_vec2(),
            anchor: reel.canvas.anchor_px,
            duration: Duration::from_secs_f32(reel.frame_seconds()),
            style: None,
        };
        (0..reel.frame_count()).map(frame).collect()
    }

    pub fn is_mirrored(&self, heading: Facing, body: &BodyTraits) -> bool {
        self.style
            .map_or(Some(body.faces), |style| style.faces)
            .is_some_and(|faces| faces != heading)
    }

    /// The frame that shows for `heading`, and whether it is to be mirrored.
    pub fn seen(&self, heading: Facing, body: &BodyTraits) -> (Self, bool) {
        match (self.is_mirrored(heading, body), self.art.reverse()) {
            (true, Some(art)) => {
                let anchor = self.anchor.with_x(self.size.x - self.anchor.x);
                (Self { art, anchor, ..*self }, false)
            }
            (is_mirrored, _) => (self.clone(), is_mirrored),
        }
    }

    pub fn rendering_or(&self, usual: Rendering) -> Rendering {
        self.style.map_or(usual, |style| style.rendering)
    }
}

#[derive(TypePath, Debug)]
pub struct Clip {
    pub name: String,
    /// Never empty.
    pub frames: Vec<Frame>,
    pub tracks: Option<Tracks>,
    pub mouths: Option<Mouths>,
    /// Each of its frames with the mouth open, if it is of a model that can speak.
    pub open_mouthed: Vec<Frame>,
}

impl Clip {
    pub fn of_pictures(name: &str, frames: Vec<Frame>) -> Self {
        Self { name: name.to_owned(), frames, tracks: None, mouths: None, open_mouthed: Vec::new() }
    }

    pub fn reversed(&self) -> Self {
        Self {
            name: self.name.clone(),
            frames: self.frames.iter().rev().cloned().collect(),
            tracks: self.tracks.map(|it| Tracks { is_reversed: !it.is_reversed, ..it }),
            mouths: None,
            open_mouthed: Vec::new(),
        }
    }

    pub fn length(&self) -> Duration {
        self.frames.iter().map(|frame| frame.duration).sum()
    }

    /// Enough to be seen, when the user asks for it.
    pub(super) fn plays_as_a_pose(&self) -> u32 {
        (3.0 / self.length().as_secs_f32()).ceil() as u32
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

impl Pack {
    /// A pack with one clip and nothing to do, for an importer to fill.
    pub fn bare(id: &PackId, name: &str, body: BodyTraits, default_clip: Arc<Clip>) -> Self {
        Self {
            id: id.clone(),
            name: name.to_owned(),
            body,
            clips: vec![default_clip.clone()],
            fallbacks: BTreeMap::new(),
            default_clip,
            states: Vec::new(),
            cues: BTreeMap::new(),
            postures: Postures::default(),
            speech: Speech::default(),
            translations: Translations::default(),
            thumbnail: None,
            poses: Vec::new(),
            is_one_pose: false,
            key_speed: KeySpeed::default(),
            routine: Routine::default(),
            persona: Persona::default(),
            variants: Arc::default(),
            members: Vec::new(),
            piece: None,
            sociability: Sociability::default(),
            toy: None,
            toy_model: None,
            room: None,
            furniture: None,
        }
    }

    pub fn state(&self, name: &str) -> Option<&Arc<State>> {
        self.states.iter().find(|state| state.name == name)
    }

    /// Those that it lists, and those that only answer a cue or are a pose. Some come twice.
    pub fn every_state(&self) -> impl Iterator<Item = &Arc<State>> {
        self.states.iter().chain(self.called_states())
    }

    pub fn called_states(&self) -> impl Iterator<Item = &Arc<State>> {
        let answers = self.postures.answers.values().flat_map(BTreeMap::values);
        self.cues.values().chain(answers).chain(self.poses.iter().map(|pose| &pose.state))
    }

    pub fn clip(&self, name: &str) -> Option<&Arc<Clip>> {
        self.clips.iter().find(|clip| clip.name == name)
    }

    /// The state that answers `cue`, or the nearest cue that has one.
    pub fn state_for(&self, cue: Cue) -> Option<&Arc<State>> {
        std::iter::successors(Some(cue), |cue| cue.fallback()).find_map(|cue| self.cues.get(&cue))
    }

    /// The state that answers `cue` for a pet in `posture`.
    pub fn answer(&self, cue: Cue, posture: Option<&str>) -> Option<&Arc<State>> {
        match self.postures.answers.get(&cue) {
            Some(answers) => {
                answers.get(posture.or(self.state_for(Cue::Rest)?.posture.as_deref())?)
            }
            None => self.state_for(cue),
        }
    }

    /// Whether its own states ever take it from its place, unasked.
    pub fn roams(&self) -> bool {
        let is_led_to = |state: &State| {
            let mut successors = self.states.iter().flat_map(|it| it.next.iter().flatten());
            successors.any(|it| it.state == state.name && it.weight > 0.0)
        };
        self.states.iter().any(|it| it.roams() && (it.weight > 0.0 || is_led_to(it)))
    }

    /// Whether it has a state of its own for when the user is away.
    pub fn minds_absence(&self) -> bool {
        self.states.iter().any(|it| it.when.needs(&Fact::UserAway))
    }

    /// The pose of rest, other than standing, that `state` is in.
    pub fn resting_pose(&self, state: &State) -> Option<&'static str> {
        let shows = |cue: &Cue| {
            let is_alike = |it: &Arc<State>| {
                it.name == state.name || it.posture.is_some() && it.posture == state.posture
            };
            self.cues.get(cue).is_some_and(is_alike)
        };
        let pose = RESTING_POSES.iter().find(|(_, cue)| shows(cue));
        pose.filter(|_| !shows(&Cue::Rest)).map(|(name, _)| *name)
    }

    /// A format's own tables may name states for which a pack has no art.
    pub fn forget_absent_successors(&mut self) {
        let names: HashSet<String> = self.states.iter().map(|it| it.name.clone()).collect();
        let answers = self.postures.answers.values_mut().flat_map(BTreeMap::values_mut);
        let poses = self.poses.iter_mut().map(|pose| &mut pose.state);
        for state in
            self.states.iter_mut().chain(self.cues.values_mut()).chain(answers).chain(poses)
        {
            if state.next.iter().flatten().any(|it| !names.contains(&it.state)) {
                Arc::make_mut(state)
                    .next
                    .get_or_insert_default()
                    .retain(|it| names.contains(&it.state));
            }
        }
    }

    /// Gives a pack that has no states for them a way to come when called and to run off.
    pub(super) fn fill_in_errands(&mut self) {
        const LONGEST_ERRAND_SECONDS: f64 = 30.0;
        const FLEEING_PACE: f32 = 1.8;
        let mut steps = self.states.iter().flat_map(|state| &state.steps);
        let Some((walk, pace)) = steps.find_map(|step| match step.motion {
            Motion::Walk { pace } => Some((step.clone(), pace)),
            _ => None,
        }) else {
            return;
        };
        let end = End::After(Span::seconds(LONGEST_ERRAND_SECONDS, LONGEST_ERRAND_SECONDS));
        let walk = Step { end, ..walk };
        let motion = Motion::Walk { pace: pace * FLEEING_PACE };
        let flee = Step { motion, rate: walk.rate * FLEEING_PACE, ..walk.clone() };
        let flinch = self.cues.get(&Cue::Startled).map(|state| state.steps[0].clone());
        let errands = [
            (Cue::Called, "follow", vec![walk]),
            (Cue::Spooked, "flee", flinch.into_iter().chain([flee]).collect()),
        ];
        for (cue, name, steps) in errands {
            let state = State { steps, ..State::simple(name, "", Motion::Still, end) };
            self.cues.entry(cue).or_insert(Arc::new(state));
        }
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

    /// A state for the pose that a user named: a state, a label or a lender, a clip, or a pose of rest.
    pub fn pose(&self, name: &str) -> Option<Arc<State>> {
        let name = text::fold(name);
        if let Some(state) = self.states.iter().find(|state| text::fold(&state.name) == name) {
            return Some(state.clone());
        }
        let answers = |pose: &&Pose| {
            text::fold(&pose.label) == name
                || pose.lent_by.as_ref().is_some_and(|key| key.to_string() == name)
        };
        if let Some(pose) = self.poses.iter().find(answers) {
            return Some(pose.state.clone());
        }
        if let Some(trick) =
            Cue::TRICKS.iter().find(|it| it.name() == name).and_then(|it| self.cues.get(it))
        {
            return Some(trick.clone());
        }
        if let Some(clip) = self.clips.iter().find(|clip| text::fold(&clip.name) == name) {
            let end = End::Played(clip.plays_as_a_pose());
            return Some(Arc::new(State::simple(&clip.name, &clip.name, Motion::Still, end)));
        }
        let (_, cue) = RESTING_POSES.iter().find(|(pose, _)| *pose == name)?;
        self.state_for(*cue).cloned()
    }

    /// The states worth offering in a menu beside its poses: those that end by themselves, and that the pet
    /// either takes up unasked or has art of their own for.
    pub fn showable_states(&self) -> impl Iterator<Item = &Arc<State>> {
        let landing = self.cues.get(&Cue::Land);
        self.states.iter().filter(move |state| {
            let step = &state.steps[0];
            step.end != End::Interrupted
                && !state.is_filler
                && self.poses.iter().all(|pose| pose.state.name != state.name)
                && landing.is_none_or(|landing| landing.name != state.name)
                && (state.weight > 0.0 || step.clips.iter().any(|clip| self.clip(clip).is_some()))
        })
    }
}
