//! Poses that the user calls by name, and how a pack of one pose lends it to any pet.

use std::sync::Arc;

use bevy::math::{Rect, Vec2};

use super::{Clip, Cue, Frame, Pack, PackKey, State, Tracks};
use crate::{
    art::{Reel, Shot},
    base::{hotkey::Hotkey, text},
    rig::{Canvas, HumanoidMotion},
};

#[derive(Debug, Clone)]
pub struct Pose {
    /// What menus call it.
    pub label: String,
    pub state: Arc<State>,
    pub is_enabled: bool,
    /// The pack's suggestion, and whether it applies before the user has chosen.
    pub hotkey: Option<(Hotkey, bool)>,
    pub lent_by: Option<PackKey>,
}

/// What focus mode shows around the time between two key presses.
#[derive(Debug, Clone, PartialEq)]
pub struct KeySpeed {
    pub is_enabled: bool,
    pub prefix: String,
    pub suffix: String,
}

// Not translated: it is a pack's text, and an export compares it.
impl Default for KeySpeed {
    fn default() -> Self {
        Self { is_enabled: false, prefix: "Key speed ".to_owned(), suffix: String::new() }
    }
}

impl Pack {
    /// The pose that it lends, if it is a pack of one pose.
    pub fn pose_to_lend(&self) -> Option<&Pose> {
        self.poses.first().filter(|_| self.is_one_pose)
    }

    /// The movement that it lends in place of pictures.
    fn motion(&self) -> Option<&HumanoidMotion> {
        self.body.figure.as_ref()?.rig.motion.as_deref()
    }

    /// Only a humanoid can take up a movement.
    pub fn can_borrow_from(&self, lender: &Self) -> bool {
        lender.motion().is_none()
            || self.body.figure.as_ref().is_some_and(|it| it.rig.is_humanoid())
    }

    /// Adds a take to its model, and gives the clip of it.
    fn learn(&mut self, motion: &HumanoidMotion, name: &str) -> Option<Arc<Clip>> {
        let figure = self.body.figure.as_mut()?;
        let (rig, take) = figure.rig.performing(motion)?;
        figure.rig = Arc::new(rig);
        // Room for spread arms and for its travels. Baking the take to find out would hold up the host.
        let side = self.body.extent.max_element();
        let reach = (Vec2::new(0.65, 1.35) + motion.reach().min(Vec2::splat(4.0)) * 0.6) * side;
        let canvas = Canvas::around(Rect::new(-reach.x, -reach.y, reach.x, 0.0));
        let frames = Frame::all_of(&Reel::new(
            figure.rig.clone(),
            (take, Shot::Plain),
            figure.view,
            canvas,
            None,
        ));
        Some(Arc::new(Clip {
            tracks: Some(Tracks { take, is_reversed: false }),
            ..Clip::of_pictures(name, frames)
        }))
    }

    /// Takes up the pose that `lender` lends, at this pet's size.
    pub fn borrow_pose(&mut self, key: &PackKey, lender: &Self) {
        let Some(pose) = lender.pose_to_lend().filter(|_| self.can_borrow_from(lender)) else {
            return;
        };
        let name = self.free_name(&pose.state.name);
        let own_art = lender.clip(&pose.state.name).map(|clip| {
            let zoom = match lender.body.frame_side_px.zip(self.body.frame_side_px) {
                Some((theirs, ours)) => ours / theirs,
                None => self.body.extent.max_element() / lender.body.extent.max_element(),
            };
            let resized =
                |it: &Frame| Frame { size: it.size * zoom, anchor: it.anchor * zoom, ..it.clone() };
            Arc::new(Clip::of_pictures(&name, clip.frames.iter().map(resized).collect()))
        });
        let own_art = lender.motion().map_or(own_art, |motion| self.learn(motion, &name));
        let mut state = State { name, weight: 0.0, next: None, ..State::clone(&pose.state) };
        state.steps[0].clips = match own_art {
            Some(clip) => {
                self.clips.push(clip);
                vec![state.name.clone()]
            }
            None => {
                state.posture = self.state_for(Cue::Rest).and_then(|rest| rest.posture.clone());
                self.clips_to_stand_in(&state)
            }
        };
        let state = Arc::new(state);
        self.states.push(state.clone());
        self.poses.push(Pose { state, lent_by: Some(key.clone()), ..pose.clone() });
    }

    /// What a pose with no art of its own shows: the pet's walk, or its rest.
    pub fn clips_to_stand_in(&self, pose: &State) -> Vec<String> {
        let is_on_foot = pose.steps[0].route.as_ref().is_some_and(|route| route.is_on_foot());
        let walk = self.states.iter().find(|state| is_on_foot && state.walks());
        walk.or(self.state_for(Cue::Rest)).map_or_else(
            || vec![self.default_clip.name.clone()],
            |state| state.steps[0].clips.clone(),
        )
    }

    /// `wanted`, with a number if a state or a clip has that name.
    pub fn free_name(&self, wanted: &str) -> String {
        let is_free = |name: &String| {
            let states = self.states.iter().map(|state| &state.name);
            let mut taken =
                states.chain(self.clips.iter().map(|clip| &clip.name)).chain(self.fallbacks.keys());
            taken.all(|it| text::fold(it) != text::fold(name))
        };
        text::free_name(wanted, is_free)
    }
}
