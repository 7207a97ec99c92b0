//! An animal's behaviour: what its clips allow of one pose graph.
//! `docs/formats/models.md` has the same tables.

use std::{collections::BTreeMap, sync::Arc, time::Duration};

use super::lineage::Spec;
use crate::{
    base::{language::t, text},
    formats::common::fields,
    pack::{
        Clip, Condition, Cue, End, Fact, GAZE, Motion, Passage, Postures, Span, State, Step,
        Successor,
    },
    syntax::json::Field,
};

/// The loops of the format's poses.
const LOOPS: [&str; 10] =
    ["idle", "walk", "sit", "lie", "sleep", "purr", "sitpurr", "liepurr", "dangle", "fall"];
/// The format's other names that no action may take.
const RESERVED: [&str; 3] = ["stand", "startle", "land"];
/// The states that only Perch has. The format leaves their names free for actions.
const OWN_STATES: [&str; 6] = ["jump", "face", "follow", "pause", "flinch", "held"];

/// Each pose of rest: its loop, how long it lasts, and its purr.
const RESTS: [(&str, &str, (f64, f64), &str); 4] = [
    ("stand", "idle", (6.0, 14.0), "purr"),
    ("sit", "sit", (6.0, 14.0), "sitpurr"),
    ("lie", "lie", (15.0, 40.0), "liepurr"),
    ("sleep", "sleep", (60.0, 180.0), "liepurr"),
];

/// From, to, the clip that leads there, and the one that leads back if it is not that one reversed.
const PASSAGES: [(&str, &str, &str, Option<&str>); 7] = [
    ("stand", "walk", "walkstart", None),
    ("stand", "sit", "sitdown", Some("standup")),
    ("stand", "lie", "liedown", None),
    ("lie", "sleep", "curl", None),
    ("stand", "purr", "purrin", None),
    ("sit", "sitpurr", "sitpurrin", None),
    ("lie", "liepurr", "liepurrin", None),
];

const AFTER_A_COMMAND: Duration = Duration::from_secs(20);
const PURR_SECONDS: f64 = 2.5;
const FLEEING_PACE: f32 = 1.8;
const TURNING_RATE: f32 = 0.6;

/// A one-shot clip that starts and ends in a pose.
struct ActionSpec {
    name: String,
    pose: &'static str,
    /// How likely it is after a rest in each pose.
    weights: Vec<(&'static str, f32)>,
    cooldown_seconds: f64,
    when: Condition,
}

type Cues = BTreeMap<Cue, Arc<State>>;

struct Animal<'a> {
    clips: &'a [Arc<Clip>],
    actions: Vec<ActionSpec>,
    walk_rate: f32,
}

pub fn for_animal(
    clips: &[Arc<Clip>],
    spec: &Spec,
    walk_rate: f32,
) -> (Vec<Arc<State>>, Cues, Postures) {
    let mut animal = Animal { clips, actions: usual_actions(), walk_rate };
    let current_pack = spec.inside("species");
    current_pack.0.iter().for_each(|it| drop(it.clone().object(&["actions"])));
    for (name, field) in current_pack.get("actions").members().unwrap_or_default() {
        let action = animal.read_action(name, field);
        animal.actions.retain(|it| it.name != name);
        animal.actions.extend(action);
    }
    let mut actions = std::mem::take(&mut animal.actions);
    actions.retain(|action| animal.clip(&action.name).is_some() && animal.has_pose(action.pose));
    animal.actions = actions;

    let states =
        [animal.rests(), animal.walks(), animal.action_states(), animal.purrs(), animal.upsets()];
    let states: Vec<Arc<State>> = states.into_iter().flatten().map(Arc::new).collect();
    let named = |name: &str| states.iter().find(|state| state.name == name).cloned();
    let answers: [(Cue, &[&str]); 11] = [
        (Cue::Rest, &["stand"]),
        (Cue::Sit, &["sit", "stand"]),
        (Cue::Lie, &["lie", "stand"]),
        (Cue::Sleep, &["sleep", "lie", "stand"]),
        (Cue::Called, &["follow"]),
        (Cue::Startled, &["flinch"]),
        (Cue::Spooked, &["startle"]),
        (Cue::Held, &["held"]),
        (Cue::Jump, &["jump"]),
        (Cue::Fall, &["fall"]),
        (Cue::Land, &["land"]),
    ];
    let cues = answers
        .iter()
        .filter_map(|(cue, names)| Some((*cue, names.iter().find_map(|it| named(it))?)));
    let purrs = RESTS
        .iter()
        .flat_map(|(pose, .., purr)| [(*pose, *purr), (*purr, *purr)])
        .chain([("walk", "purr")]);
    let purrs = purrs.filter_map(|(posture, purr)| Some((posture.to_owned(), named(purr)?)));
    let mut postures =
        Postures { passages: animal.passages(), answers: [(Cue::Stroked, purrs.collect())].into() };
    if animal.clip("talk").is_some() {
        // One that is sitting or lying does not get up to speak.
        let step = Step::new("talk", Motion::Still, lasting((3.0, 3.0)));
        let talk =
            Arc::new(State { next: None, ..filler(state("talk", "stand", step, Vec::new())) });
        postures
            .answers
            .insert(Cue::Talk, ["stand", "walk"].map(|it| (it.to_owned(), talk.clone())).into());
    }
    let cues = cues.collect();
    (states, cues, postures)
}

/// The clips that repeat unless told not to. Perch's own `jump` does, where it is no action.
pub fn loops(spec: &Spec) -> Vec<&'static str> {
    let actions = spec.inside("species").get("actions");
    let is_action = actions.value().is_some_and(|it| it.get("jump").is_some());
    LOOPS.into_iter().chain((!is_action).then_some("jump")).collect()
}

/// Whether every animal has a use for a clip of this name.
pub fn is_known_clip(name: &str) -> bool {
    let transitions = PASSAGES.iter().flat_map(|(.., there, back)| [Some(*there), *back]).flatten();
    let others = ["jump", "land", "startle", "eat"];
    LOOPS.into_iter().chain(transitions).chain(others).any(|it| it == name)
        || usual_actions().iter().any(|action| action.name == name)
}

fn usual_actions() -> Vec<ActionSpec> {
    let action = |name: &str, pose, weights: &[_], cooldown_seconds| ActionSpec {
        name: name.to_owned(),
        pose,
        weights: weights.to_vec(),
        cooldown_seconds,
        when: Condition::ALWAYS,
    };
    vec![
        action("groom", "sit", &[("sit", 3.0)], 40.0),
        action("stretch", "stand", &[("stand", 1.5), ("sit", 0.6)], 60.0),
        action("shake", "stand", &[("stand", 0.4)], 50.0),
    ]
}

fn lasting((min, max): (f64, f64)) -> End {
    End::After(Span::seconds(min, max))
}

fn state(name: &str, posture: &str, step: Step, next: Vec<Successor>) -> State {
    let plain = State::simple(name, "", step.motion, step.end);
    State { steps: vec![step], posture: Some(posture.to_owned()), next: Some(next), ..plain }
}

fn filler(state: State) -> State {
    State { is_filler: true, ..state }
}

fn then(state: &str) -> Vec<Successor> {
    vec![Successor::new(state, 1.0)]
}

fn stay_in(pose: &str) -> String {
    format!("{pose}_on")
}

impl Animal<'_> {
    fn clip(&self, name: &str) -> Option<&Arc<Clip>> {
        self.clips.iter().find(|clip| clip.name == name)
    }

    fn has_pose(&self, pose: &str) -> bool {
        pose == "stand" || self.clip(pose).is_some()
    }

    fn read_action(&self, name: &str, field: Field) -> Option<ActionSpec> {
        let field = field.object(&["pose", "weight", "cooldown", "when"]);
        let pose =
            field.get("pose").choice(&RESTS.map(|(pose, ..)| (pose, pose))).unwrap_or("stand");
        let weight = field.get("weight").number(0.0..=1e6).unwrap_or(1.0) as f32;
        let cooldown_seconds = field.get("cooldown").number(0.0..=1e6).unwrap_or(30.0);
        let when = fields::condition(&field.get("when")).unwrap_or(Condition::ALWAYS);
        if LOOPS.contains(&name) || RESERVED.contains(&name) {
            field.reject(t!("model-reserved-action", name));
            return None;
        }
        if self.clip(name).is_none() {
            let remedy = text::suggest(name, self.clips.iter().map(|clip| clip.name.as_str()));
            field.warn(t!("model-action-no-clip", name, remedy));
        } else if !self.has_pose(pose) {
            field.warn(t!("model-action-no-pose", pose));
        }
        Some(ActionSpec {
            name: name.to_owned(),
            pose,
            weights: vec![(pose, weight)],
            cooldown_seconds,
            when,
        })
    }

    /// An action's state has its name, unless one of Perch's has that.
    fn state_name(&self, action: &str) -> String {
        let mut name = action.to_owned();
        if OWN_STATES.contains(&action) || RESTS.iter().any(|it| stay_in(it.0) == action) {
            while self.actions.iter().any(|it| it.name == name) {
                name.push_str("_action");
            }
        }
        name
    }

    fn after_resting(&self, pose: &str) -> Vec<Successor> {
        let to = Successor::new;
        let calm = Condition::calm_for;
        let mut next = match pose {
            "stand" => vec![
                to("walk", 3.0),
                // On a desktop it walks more, or it would seldom reach a window to jump on.
                to("walk", 5.0).when(Condition::unless(Fact::InRoom)),
                to("sit", 2.5),
                to(&stay_in(pose), 1.5),
                to("face", 3.0).when(Condition::Is(Fact::LooksAway)),
                to("face", 0.3).when(Condition::unless(Fact::LooksAway)),
                to("lie", 2.5).when(calm(40)),
            ],
            "sit" => vec![
                to("stand", 1.5),
                to("sit_on", 2.0),
                to("lie", 2.0).when(calm(24)),
                to("lie", 0.3).when(calm(24).negated()),
            ],
            "lie" => vec![
                to("lie_on", 2.0),
                to("stand", 1.0),
                to("sleep", 3.0).when(calm(70)),
                // A desktop pet is left alone all day, and would sleep through most of it.
                to("stand", 8.0).when(Condition::unless(Fact::InRoom)),
            ],
            _ => then(if self.has_pose("lie") { "lie" } else { "stand" }),
        };
        if matches!(pose, "stand" | "sit") && !self.has_pose("lie") {
            next.push(to("sleep", 1.0).when(calm(70)));
        }
        for action in &self.actions {
            let weights = action.weights.iter().filter(|(from, _)| *from == pose);
            let name = self.state_name(&action.name);
            next.extend(weights.map(|(_, weight)| Successor::new(&name, *weight)));
        }
        next
    }

    fn rests(&self) -> Vec<State> {
        let mut states = Vec::new();
        for (pose, clip, seconds, _) in RESTS.into_iter().filter(|(pose, ..)| self.has_pose(pose)) {
            let rest = |name: &str, seconds| {
                let gazes = pose == "stand" && self.clip(GAZE).is_some();
                let step = Step::new(
                    clip,
                    if gazes { Motion::Gaze } else { Motion::Still },
                    lasting(seconds),
                );
                state(name, pose, step, self.after_resting(pose))
            };
            let weight = if pose == "stand" { 1.0 } else { 0.0 };
            states.push(State {
                weight,
                ordered_length: Some(AFTER_A_COMMAND),
                ..rest(pose, seconds)
            });
            states.push(filler(rest(&stay_in(pose), (4.0, 10.0))));
            states.extend((pose == "stand").then(|| filler(rest("pause", (5.0, 12.0)))));
        }
        states
    }

    /// A walk in the room ends where it was going, and not by these times.
    fn walk(&self, pace: f32) -> Step {
        Step {
            rate: self.walk_rate * pace,
            ..Step::new("walk", Motion::Walk { pace }, lasting((5.0, 12.0)))
        }
    }

    fn walks(&self) -> Vec<State> {
        let turn =
            Step { rate: TURNING_RATE, ..Step::new("walk", Motion::Turn, lasting((2.0, 2.0))) };
        let face = State {
            when: Condition::Is(Fact::InRoom),
            ..state("face", "stand", turn, then("stand_on"))
        };
        let follow = state("follow", "walk", self.walk(1.0), then("pause"));
        vec![state("walk", "walk", self.walk(1.0), then("pause")), filler(face), filler(follow)]
    }

    fn action_states(&self) -> Vec<State> {
        let state_of = |ActionSpec { name, pose, cooldown_seconds, when, .. }: &ActionSpec| State {
            when: when.clone(),
            cooldown: Duration::from_secs_f64(*cooldown_seconds),
            ..state(
                &self.state_name(name),
                pose,
                Step::new(name, Motion::Still, End::Played(1)),
                then(&stay_in(pose)),
            )
        };
        self.actions.iter().map(state_of).collect()
    }

    fn purrs(&self) -> Vec<State> {
        let purrs = RESTS[..3]
            .iter()
            .filter(|(pose, .., purr)| self.has_pose(pose) && self.clip(purr).is_some());
        let step = |purr| Step::new(purr, Motion::Still, lasting((PURR_SECONDS, PURR_SECONDS)));
        purrs.map(|(pose, .., purr)| state(purr, purr, step(purr), then(&stay_in(pose)))).collect()
    }

    /// Being startled, carried and dropped.
    fn upsets(&self) -> Vec<State> {
        let once = |clip| self.clip(clip).map(|_| Step::new(clip, Motion::Still, End::Played(1)));
        let aloft = |name, clip| State::simple(name, clip, Motion::Still, End::Interrupted);
        let flee = self.walk(FLEEING_PACE);
        let steps = once("startle").into_iter().chain([flee.clone()]).collect();
        let landing = once("land").unwrap_or(Step::new("idle", Motion::Still, lasting((0.0, 0.0))));
        let after_landing = [("shake", 2.0), ("groom", 1.2), ("walk", 1.5)]
            .map(|(it, weight)| Successor::new(it, weight));
        // An action's clip starts and ends on the floor, which would look wrong in the air.
        let leap = if self.actions.iter().any(|it| it.name == "jump") { "fall" } else { "jump" };
        let mut states = vec![
            filler(State { steps, ..state("startle", "walk", flee, then("pause")) }),
            state("land", "stand", landing, after_landing.into()),
            aloft("held", "dangle"),
            aloft("jump", leap),
            aloft("fall", "fall"),
        ];
        states.extend(
            once("startle").map(|step| filler(state("flinch", "stand", step, then("stand_on")))),
        );
        states
    }

    fn passages(&self) -> Vec<Passage> {
        let mut passages = Vec::new();
        for (from, to, there, back) in
            PASSAGES.into_iter().filter(|it| self.has_pose(it.0) && self.has_pose(it.1))
        {
            let there = self.clip(there).cloned();
            let back = match back {
                Some(name) => self.clip(name).cloned(),
                None => there.as_ref().map(|clip| Arc::new(clip.reversed())),
            };
            passages.push(Passage { from: from.to_owned(), to: to.to_owned(), clip: there });
            passages.push(Passage { from: to.to_owned(), to: from.to_owned(), clip: back });
        }
        passages
    }
}
