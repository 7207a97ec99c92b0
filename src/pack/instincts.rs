//! The states through which instincts show, made from whatever clips a pack has.
//!
//! Each step shows the clip of its name. A pack that lacks it shows a pose of rest with a [`Flourish`].

use std::{sync::Arc, time::Duration};

use super::{
    Clip, Cue, End, Flourish, Goal, Manner, Motion, Pack, Route, Span, State, Step,
    task_states::TASK_CLIPS,
};

pub const TYPING_PAWS: [&str; 2] = ["typing_left", "typing_right"];
pub const TYPING_FAST: &str = "typing_fast";
pub const TYPING_PAUSE: &str = "typing_pause";
const PLAY_CLIPS: [&str; 20] = [
    "run", "carry", "stalk", "crouch", "pounce", "bat", "push", "watch", "puzzled", "pant",
    "stretch", "yawn", "groom", "nuzzle", "curl_up", "bask", "wave", "spin", "roll", "flip",
];
/// A run is about this fast, within so many times the pet's walk.
const RUNNING_PX_PER_SECOND: f32 = 190.0;
const RUNNING_PACES: (f32, f32) = (2.0, 5.0);
/// A walk that stands in for another gait plays no further than this from its own rate.
const BORROWED_RATES: (f32, f32) = (0.5, 2.5);
const CREEPING_PACE: f32 = 0.5;
/// A clip that is shorter than this is a pose, and is held for a while.
const SHORTEST_GESTURE: Duration = Duration::from_millis(300);

pub(super) fn seconds(min: f64, max: f64) -> End {
    End::After(Span::seconds(min, max))
}

impl Pack {
    /// Whether an instinct, a task or focus mode shows a clip of this name.
    pub fn is_play_clip(name: &str) -> bool {
        PLAY_CLIPS
            .iter()
            .chain(&TYPING_PAWS)
            .chain(&[TYPING_FAST, TYPING_PAUSE])
            .chain(TASK_CLIPS.iter().flat_map(|it| it.1))
            .any(|it| *it == name)
    }

    pub(super) fn fill_in_instincts(&mut self) {
        let mut answers = self.play_steps();
        answers.extend(self.pastime_steps());
        answers.extend(self.trick_steps());
        answers.extend(self.task_steps());
        for (cue, steps) in answers.into_iter().filter(|(_, steps)| !steps.is_empty()) {
            let own = self.clip(cue.name()).filter(|_| Cue::TRICKS.contains(&cue));
            let state = State {
                ordered_length: own.map(|clip| clip.length() * clip.plays_as_a_pose()),
                is_filler: true,
                steps,
                ..State::simple(cue.name(), "", Motion::Still, End::Interrupted)
            };
            self.cues.entry(cue).or_insert_with(|| Arc::new(state));
        }
    }

    fn play_steps(&self) -> Vec<(Cue, Vec<Step>)> {
        use Flourish::{Crouch, Pant, Swipe, Tilt, Wiggle};
        let running = self.running_pace();
        let trot = |most_seconds| self.gait("walk", running.min(2.0), most_seconds);
        let watch = |end| self.look(&["watch"], Cue::Sit, None, end);
        let crouch = |end| self.look(&["crouch"], Cue::Rest, Some(Wiggle), end);
        let creep = |name, most_seconds| {
            let step = self.gait(name, CREEPING_PACE, most_seconds);
            Step { flourish: self.clip(name).is_none().then_some(Crouch), ..step }
        };
        let aloft = |step: Step| Step { posture: None, ..step };
        let leap = self.look(&["jump", "jumping"], Cue::Jump, None, End::Interrupted);
        // An act for falling would take over a jump that was planned.
        let has_own_fall = self.state_for(Cue::Jump).is_some_and(|it| it.act.is_some());
        let pounce =
            self.clip("pounce").map(|_| self.look(&["pounce"], Cue::Jump, None, End::Interrupted));
        vec![
            (Cue::Jump, Vec::from_iter(has_own_fall.then(|| aloft(leap.clone())))),
            (Cue::Pounce, Vec::from_iter(pounce.map(aloft))),
            (Cue::Chase, vec![self.gait("run", running, 120.0)]),
            (Cue::Watch, vec![self.look(&["crouch"], Cue::Rest, None, seconds(12.0, 12.0))]),
            (
                Cue::Carry,
                vec![
                    self.gait("carry", (running * 0.66).max(2.0), 120.0),
                    watch(seconds(3.0, 5.0)),
                ],
            ),
            (
                Cue::GiveUp,
                vec![
                    watch(seconds(1.5, 1.5)),
                    self.gesture(&["puzzled", "failed"], Cue::Rest, Tilt, 2.0),
                ],
            ),
            (Cue::Tired, vec![self.look(&["pant"], Cue::Sit, Some(Pant), seconds(5.0, 8.0))]),
            (
                Cue::Bat,
                vec![
                    self.gait("run", running, 30.0),
                    self.gesture(&["bat"], Cue::Rest, Swipe, 0.5),
                    crouch(seconds(0.7, 1.3)),
                ],
            ),
            (
                Cue::Stalk,
                vec![
                    self.gait("run", running, 25.0),
                    creep("stalk", 8.0),
                    crouch(seconds(0.8, 1.8)),
                ],
            ),
            (Cue::Push, vec![trot(30.0), creep("push", 8.0), watch(seconds(2.0, 3.0))]),
            (
                Cue::SitIn,
                vec![
                    trot(30.0),
                    self.hop(leap, 0.4),
                    self.look(&[], Cue::Sit, None, seconds(25.0, 70.0)),
                ],
            ),
            (
                Cue::TagAlong,
                vec![
                    self.gait("walk", 1.4, 25.0),
                    self.look(&[], Cue::Sit, None, seconds(4.0, 9.0)),
                ],
            ),
            (
                Cue::Tag,
                vec![crouch(seconds(1.0, 1.0)), self.gait("run", running, 15.0), self.glad(2.0)],
            ),
            (
                Cue::Nuzzle,
                vec![
                    self.gait("walk", 1.4, 12.0),
                    self.look(&["nuzzle"], Cue::Sit, Some(Flourish::Waddle), seconds(4.5, 4.5)),
                ],
            ),
            (Cue::Nuzzled, vec![self.glad(2.0)]),
            (Cue::Wait, vec![watch(seconds(12.0, 12.0))]),
        ]
    }

    fn pastime_steps(&self) -> Vec<(Cue, Vec<Step>)> {
        use Flourish::{Crouch, Pant, Stretch};
        let running = self.running_pace();
        let run = |most_seconds| self.gait("run", running, most_seconds);
        let stroll = |most_seconds| self.gait("walk", 1.4, most_seconds);
        let if_drawn =
            |name, pose| self.clip(name).map(|_| self.gesture(&[name], pose, Stretch, 1.5));
        let yawn = self.gesture(&["yawn"], Cue::Sit, Stretch, 1.5);
        let asleep = self.look(&[], Cue::Sleep, None, seconds(180.0, 400.0));
        // A pet with no art for sleep keeps still, and sinks a little.
        let is_drawn = self.cues.contains_key(&Cue::Sleep);
        let asleep = if is_drawn {
            asleep
        } else {
            Step { motion: Motion::Frozen, flourish: Some(Crouch), ..asleep }
        };
        // In whole plays, since a clip may roll over and back.
        let plays =
            |clip: &Arc<Clip>| End::Played((50.0 / clip.length().as_secs_f32()).ceil() as u32);
        let basking = self.clip("bask").map_or(seconds(50.0, 50.0), plays);
        let grooms_unasked = self.step_showing("groom").is_some_and(|(state, _)| !state.is_filler);
        let groom = self.clip("groom").filter(|_| !grooms_unasked);
        vec![
            (Cue::MakeRoom, vec![self.gait("walk", 1.0, 15.0)]),
            (
                Cue::Dash,
                vec![
                    run(8.0),
                    run(8.0),
                    run(8.0),
                    self.look(&["pant"], Cue::Sit, Some(Pant), seconds(2.5, 4.0)),
                ],
            ),
            (
                Cue::Explore,
                vec![
                    self.gait("walk", running.min(2.0), 45.0),
                    self.look(&["watch"], Cue::Sit, None, seconds(8.0, 20.0)),
                ],
            ),
            (Cue::Lounge, vec![stroll(45.0), self.look(&[], Cue::Lie, None, seconds(25.0, 70.0))]),
            (Cue::Bedtime, vec![stroll(40.0)]),
            (
                Cue::Nap,
                [Some(yawn.clone()), if_drawn("curl_up", Cue::Rest), Some(asleep)]
                    .into_iter()
                    .flatten()
                    .collect(),
            ),
            (
                Cue::Wake,
                [
                    Some(self.gesture(&["stretch"], Cue::Rest, Stretch, 1.5)),
                    if_drawn("yawn", Cue::Sit),
                ]
                .into_iter()
                .flatten()
                .collect(),
            ),
            (Cue::Yawn, vec![yawn]),
            (
                Cue::Groom,
                Vec::from_iter(
                    groom.map(|_| self.look(&["groom"], Cue::Sit, None, seconds(3.0, 6.0))),
                ),
            ),
            (Cue::Welcome, vec![run(25.0), self.glad(3.0)]),
            (
                Cue::ComeToEat,
                vec![
                    self.gait("walk", running.min(2.0), 30.0),
                    self.look(&["watch"], Cue::Sit, None, seconds(2.0, 2.0)),
                ],
            ),
            (Cue::Bask, vec![stroll(40.0), self.look(&["bask"], Cue::Lie, Some(Crouch), basking)]),
            (Cue::Treasure, vec![self.gait("carry", 2.0, 30.0), self.glad(3.0)]),
        ]
    }

    fn trick_steps(&self) -> Vec<(Cue, Vec<Step>)> {
        use Flourish::{Spin, Waddle, Wiggle};
        let flip = self.gesture(&["flip"], Cue::Rest, Spin, 0.6);
        let flip = if flip.flourish.is_some() { self.hop(flip, 0.6) } else { flip };
        vec![
            (Cue::Wave, vec![self.gesture(&["wave", "waving"], Cue::Sit, Wiggle, 1.5)]),
            (Cue::Spin, vec![self.gesture(&["spin"], Cue::Rest, Spin, 1.2)]),
            (Cue::Roll, vec![self.gesture(&["roll"], Cue::Rest, Waddle, 1.5)]),
            (Cue::Flip, vec![flip]),
        ]
    }

    pub(super) fn running_pace(&self) -> f32 {
        (RUNNING_PX_PER_SECOND / self.body.walk_px_per_second)
            .clamp(RUNNING_PACES.0, RUNNING_PACES.1)
    }

    pub(super) fn clip_in_any_case(&self, names: &[&str]) -> Option<&Arc<Clip>> {
        names
            .iter()
            .find_map(|name| self.clips.iter().find(|it| it.name.eq_ignore_ascii_case(name)))
    }

    fn step_showing(&self, clip: &str) -> Option<(&Arc<State>, &Step)> {
        let mut steps = self.states.iter().map(|state| (state, &state.steps[0]));
        steps.find(|(_, step)| step.clips.iter().any(|it| it == clip))
    }

    /// The first of `names` that it has, which is taken to be drawn in `pose`. Or else that pose, with `flourish`.
    pub(super) fn look(
        &self,
        names: &[&str],
        pose: Cue,
        flourish: Option<Flourish>,
        end: End,
    ) -> Step {
        let usual = self.state_for(pose).or(self.state_for(Cue::Rest));
        let posture = usual.and_then(|it| it.posture.clone());
        if let Some(clip) = self.clip_in_any_case(names) {
            let own = self.step_showing(&clip.name).and_then(|(state, _)| state.posture.clone());
            return Step { posture: own.or(posture), ..Step::new(&clip.name, Motion::Still, end) };
        }
        let step = usual.map(|it| &it.steps[0]);
        let is_still = step.is_some_and(|it| matches!(it.motion, Motion::Still | Motion::Gaze));
        let plain = Step::new(
            &self.default_clip.name,
            if is_still { Motion::Still } else { Motion::Frozen },
            end,
        );
        Step {
            clips: step.map_or(plain.clips.clone(), |it| it.clips.clone()),
            posture,
            flourish,
            ..plain
        }
    }

    /// A [`Self::look`] that plays once.
    pub(super) fn gesture(
        &self,
        names: &[&str],
        pose: Cue,
        flourish: Flourish,
        usual_seconds: f64,
    ) -> Step {
        let is_timed =
            self.clip_in_any_case(names).is_some_and(|it| it.length() >= SHORTEST_GESTURE);
        let end = if is_timed { End::Played(1) } else { seconds(usual_seconds, usual_seconds) };
        self.look(names, pose, Some(flourish), end)
    }

    pub(super) fn glad(&self, lasting_seconds: f64) -> Step {
        let end = seconds(lasting_seconds, lasting_seconds);
        let is_rest =
            |state: &Arc<State>| self.state_for(Cue::Rest).is_some_and(|it| it.name == state.name);
        match self.answer(Cue::Stroked, None).filter(|it| !is_rest(it) && !it.walks()) {
            Some(state) => {
                Step { end, route: None, posture: state.posture.clone(), ..state.steps[0].clone() }
            }
            None => self.look(&[], Cue::Rest, Some(Flourish::Wiggle), end),
        }
    }

    fn hop(&self, step: Step, lasting_seconds: f64) -> Step {
        let length = Duration::from_secs_f64(lasting_seconds);
        let manner = Manner::Hop { across_px: 0.0, up_px: self.body.extent.y * 0.5, length };
        let route = Some(Arc::new(Route { manner, repeats: false, has_gravity: true }));
        let posture = self.state_for(Cue::Rest).and_then(|it| it.posture.clone());
        Step { end: seconds(lasting_seconds, lasting_seconds), route, posture, ..step }
    }

    /// A walk to the target in the clip of this name, or else in the pack's own walk that is nearest in pace.
    fn gait(&self, name: &str, pace: f32, most_seconds: f64) -> Step {
        let (motion, end) = (Motion::Walk { pace }, seconds(most_seconds, most_seconds));
        let walks = || {
            let steps =
                self.states.iter().flat_map(|state| state.steps.iter().map(move |it| (state, it)));
            steps.filter_map(|(state, step)| match step.motion {
                Motion::Walk { pace } if step.clips.iter().any(|it| self.clip(it).is_some()) => {
                    Some((state, step, pace))
                }
                _ => step.route.as_ref().filter(|it| it.is_on_foot()).map(|_| (state, step, 1.0)),
            })
        };
        let misfit = |own: f32| (own / pace).ln().abs();
        let own = self.clip_in_any_case(&[name]).filter(|_| name != "walk");
        let is_fitting = |step: &Step| own.is_none_or(|clip| step.clips.contains(&clip.name));
        let nearest = walks()
            .filter(|it| is_fitting(it.1))
            .min_by(|a, b| misfit(a.2).total_cmp(&misfit(b.2)));
        let posture = walks().next().and_then(|(state, ..)| state.posture.clone());
        let step = match (nearest, own) {
            (Some((_, step, own_pace)), _) => {
                let rate = step.rate * (pace / own_pace).clamp(BORROWED_RATES.0, BORROWED_RATES.1);
                Step { clips: step.clips.clone(), rate, ..Step::new("", motion, end) }
            }
            (None, Some(clip)) => Step::new(&clip.name, motion, end),
            (None, None) => Step {
                flourish: Some(Flourish::Waddle),
                ..Step::new(&self.default_clip.name, motion, end)
            },
        };
        Step { goal: Some(Goal::Target), posture, ..step }
    }
}
