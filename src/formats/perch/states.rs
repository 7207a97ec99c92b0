//! States and their steps.

use crate::formats::common::usual;
use std::{cell::RefCell, collections::BTreeSet, sync::Arc, time::Duration};

use super::{
    acts,
    bundle::Bundle,
    clips::Looks,
    conditions,
    gallery::Gallery,
    notation::{Ron, fields, unless},
    routes, speech,
    values::{Values, look_up},
};
use crate::{
    base::language::t,
    pack::{
        Condition, End, Goal, Motion, Pack, PackId, Service, State, StateLines, Step, Successor,
    },
    syntax::json::Field,
};

const STEP_KEYS: &[&str] = &["clip", "motion", "pace", "seconds", "plays", "rate", "goal", "route"];
const KEYS: &[&str] = &[
    "name",
    "steps",
    "act",
    "weight",
    "when",
    "offered_when",
    "cooldown",
    "next",
    "next_adds",
    "posture",
    "ordered_seconds",
    "filler",
    "urge",
    "says",
    "says_every",
    "sound",
];
const WALK: Motion = Motion::Walk { pace: 1.0 };
const MOTIONS: [(&str, Motion); 5] = [
    ("still", Motion::Still),
    ("walk", WALK),
    ("frozen", Motion::Frozen),
    ("gaze", Motion::Gaze),
    ("turn", Motion::Turn),
];
const GOALS: [(&str, Goal); 3] = [
    ("user", Goal::User),
    ("bowl", Goal::Furniture(Service::Food)),
    ("bed", Goal::Furniture(Service::Sleep)),
];
const WEIGHTS: std::ops::RangeInclusive<f64> = 0.0..=1e9;
const USUAL_LINE_INTERVAL: Duration = Duration::from_secs(30);

/// All that a pet's states may name.
pub struct StateReader<'a> {
    pub clips: Vec<&'a str>,
    pub states: Vec<&'a str>,
    pub looks: &'a Looks,
    pub gallery: &'a Gallery<'a>,
}

impl StateReader<'_> {
    pub fn read(&self, name: &str, field: &Field) -> State {
        let field = field.clone().object(&[KEYS, STEP_KEYS].concat());
        let (usual, scene) = (usual::state(name), self.gallery.import.id);
        let listed = field.get("steps").items().into_iter().map(|it| it.object(STEP_KEYS));
        let mut steps: Vec<Step> = listed.map(|it| self.step(&it, &usual.steps[0])).collect();
        if steps.is_empty() {
            steps.push(self.step(&field, &usual.steps[0]));
        }
        let lines = speech::read_lines(&field.get("says"));
        let is_urge = field.get("urge").is_on();
        State {
            name: name.to_owned(),
            steps,
            act: acts::read(&field.get("act"), self.looks),
            weight: field.get("weight").amount(WEIGHTS).unwrap_or(usual_weight(&usual, is_urge)),
            offered_when: conditions::read(&field.get("offered_when"), scene),
            when: conditions::read(&field.get("when"), scene),
            cooldown: field.get("cooldown").seconds(0.0).unwrap_or_default(),
            next: field.get("next").is_present().then(|| self.successors(&field.get("next"))),
            is_next_extra: field.get("next_adds").is_on(),
            posture: field.get("posture").text(),
            ordered_length: field.get("ordered_seconds").seconds(0.0),
            is_filler: field.get("filler").is_on(),
            is_urge,
            state_lines: (!lines.is_empty()).then(|| StateLines {
                lines,
                interval: field.get("says_every").seconds(1.0).unwrap_or(USUAL_LINE_INTERVAL),
            }),
            sound: self.gallery.sound(&field.get("sound")),
        }
    }

    /// The state that `field` names, or else the one that it spells out.
    pub fn named_or_own(&self, field: &Field, usual_name: &str, pack: &Pack) -> Option<Arc<State>> {
        if field.is_object() {
            let name = field.get("name").text();
            return Some(Arc::new(self.read(name.as_deref().unwrap_or(usual_name), field)));
        }
        pack.state(&field.name_among("state", &self.states)?).cloned()
    }

    fn step(&self, field: &Field, usual: &Step) -> Step {
        let named = field.get("clip").items();
        let mut clips: Vec<String> =
            named.iter().filter_map(|it| it.name_among("clip", &self.clips)).collect();
        if named.is_empty() {
            clips.extend(look_up(&usual.clips[0], "clip", &self.clips, &field.get("clip")));
        }
        let motion = field.get("motion").choice(&MOTIONS).unwrap_or(usual.motion);
        let seconds = field.get("seconds");
        let timed = if seconds.is_word("forever") {
            Some(End::Interrupted)
        } else {
            seconds.time_span(0.0).map(End::After)
        };
        let played = field.get("plays").whole_number(1..=1_000_000).map(End::Played);
        Step {
            clips: if clips.is_empty() { usual.clips.clone() } else { clips },
            motion: field
                .get("pace")
                .amount(0.0001..=100.0)
                .map_or(motion, |pace| Motion::Walk { pace }),
            end: played.or(timed).unwrap_or(usual.end),
            rate: field.get("rate").amount(0.01..=100.0).unwrap_or(1.0),
            goal: field.get("goal").choice(&GOALS),
            route: routes::read(&field.get("route")).map(Arc::new),
            posture: None,
            flourish: None,
        }
    }

    fn successors(&self, next: &Field) -> Vec<Successor> {
        if next.is_object() {
            let weighed = |(name, weight): (&str, Field)| {
                let state = look_up(name, "state", &self.states, &weight);
                Some(Successor::new(
                    &state?,
                    weight.required(&t!("perch-add-weight")).amount(WEIGHTS)?,
                ))
            };
            return next.entries().into_iter().filter_map(weighed).collect();
        }
        let listed = |field: Field| {
            let state = if field.is_object() {
                field
                    .clone()
                    .object(&["state", "weight", "when"])
                    .get("state")
                    .required(&t!("perch-add-state-name"))
            } else {
                field.clone()
            };
            Some(Successor {
                state: state.name_among("state", &self.states)?,
                weight: field.get("weight").amount(WEIGHTS).unwrap_or(1.0),
                when: conditions::read(&field.get("when"), self.gallery.import.id),
            })
        };
        next.items().into_iter().filter_map(listed).collect()
    }
}

fn usual_weight(usual: &State, is_urge: bool) -> f32 {
    if is_urge { 0.0 } else { usual.weight }
}

pub struct StateWriter<'a> {
    pub pack: &'a Pack,
    pub scene: &'a PackId,
    pub bundle: &'a Bundle,
    /// The clips that states have named, and that the pack lacks.
    pub missing_clips: RefCell<BTreeSet<String>>,
}

impl StateWriter<'_> {
    pub fn write(&self, state: &State) -> Ron {
        let usual = usual::state(&state.name);
        let steps = match &state.steps[..] {
            [only] => self.step(only, &usual.steps[0]),
            steps => {
                fields! { steps: Ron::list(steps.iter().map(|it| self.step(it, &usual.steps[0]))) }
            }
        };
        steps.and(fields! {
            weight: unless(state.weight, usual_weight(&usual, state.is_urge)),
            urge: unless(state.is_urge, false),
            when: conditions::write(&state.when, self.scene),
            offered_when: conditions::write(&state.offered_when, self.scene),
            cooldown: unless(state.cooldown, Duration::ZERO),
            next: state.next.as_ref().map(|next| self.successors(next)),
            next_adds: unless(state.is_next_extra, false),
            posture: state.posture.as_ref(),
            ordered_seconds: state.ordered_length,
            filler: unless(state.is_filler, false),
            says: state.state_lines.as_ref().map(|it| Ron::list(&it.lines)),
            says_every: state.state_lines.as_ref().map(|it| unless(it.interval, USUAL_LINE_INTERVAL)),
            sound: state.sound.as_ref().map(|wav| self.bundle.sound(wav, &state.name)),
            act: state.act.as_deref().map(acts::write),
        })
    }

    /// Its name, if the pack lists it so. Else all of it.
    pub fn named_or_own(&self, state: &State) -> Ron {
        let own = self.write(state);
        if self.pack.state(&state.name).is_some_and(|it| self.write(it) == own) {
            return state.name.as_str().into();
        }
        fields! { name: &state.name }.and(own)
    }

    fn step(&self, step: &Step, usual: &Step) -> Ron {
        let is_missing =
            |it: &&String| self.pack.clip(it).is_none() && **it != self.pack.default_clip.name;
        self.missing_clips.borrow_mut().extend(step.clips.iter().filter(is_missing).cloned());
        let motion = match step.motion {
            motion if motion == usual.motion => Ron::Absent,
            Motion::Walk { pace } if pace != 1.0 => fields! { pace: pace },
            motion => fields! { motion: Ron::choice(&MOTIONS, motion) },
        };
        let end = match step.end {
            end if end == usual.end => Ron::Absent,
            End::After(span) => fields! { seconds: span },
            End::Played(plays) => fields! { plays: plays },
            End::Interrupted => fields! { seconds: "forever" },
        };
        let clips = (step.clips != usual.clips).then(|| Ron::list(&step.clips).or_only_item());
        fields! { clip: clips }.and(motion).and(end).and(fields! {
            rate: unless(step.rate, 1.0),
            goal: step.goal.map(|it| Ron::choice(&GOALS, it)),
            route: step.route.as_deref().map(routes::write),
        })
    }

    fn successors(&self, next: &[Successor]) -> Ron {
        let names: BTreeSet<&String> = next.iter().map(|it| &it.state).collect();
        if names.len() == next.len() && next.iter().all(|it| it.when == Condition::ALWAYS) {
            return Ron::map(next.iter().map(|it| (&it.state, it.weight)));
        }
        Ron::list(next.iter().map(|it| {
            fields! { state: &it.state, weight: unless(it.weight, 1.0), when: conditions::write(&it.when, self.scene) }
        }))
    }
}
