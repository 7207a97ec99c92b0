//! The `states` block of `pal.json`, and the states that the engine adds to it.

use std::{collections::BTreeMap, sync::Arc};

use crate::{
    base::{language::t, text},
    formats::common::fields,
    pack::{Condition, Cue, End, Motion, Span, State, Successor},
    syntax::json::Field,
};

const RESERVED: [&str; 3] = ["air", "squash", "held"];
const MAX_STATES: usize = 1000;
const MAX_WEIGHT: f64 = 1e9;

/// The format has no way to say which state is for what, so these usual names are taken as hints.
const NAMES_BY_CUE: [(Cue, &[&str]); 4] = [
    (Cue::Rest, &["idle", "stand"]),
    (Cue::Sit, &["sit"]),
    (Cue::Sleep, &["sleep", "nap"]),
    (Cue::Stroked, &["happy", "purr"]),
];

pub struct Behaviour {
    pub states: Vec<Arc<State>>,
    pub cues: BTreeMap<Cue, Arc<State>>,
    /// The animation of the first state that moves.
    pub walk_clip: String,
}

pub fn read(root: &Field, animations: &[String]) -> Option<Behaviour> {
    let block = root.get("states").required(&t!("pals-add-states"));
    let members = block.members()?;
    if members.len() > MAX_STATES {
        block.reject(t!("pals-too-many-states", limit = MAX_STATES));
        return None;
    }
    let names: Vec<&str> = members.iter().map(|(name, _)| *name).collect();
    let mut states: Vec<Arc<State>> = (members.into_iter())
        .map(|(name, field)| Arc::new(read_state(name, field, &names, animations)))
        .collect();
    let Some(walk) = states.iter().find(|state| state.walks()) else {
        block.reject(t!("pals-no-state-moves"));
        return None;
    };
    let walk_clip = walk.steps[0].clips[0].clone();

    let mut cues = cues_by_name(&states, animations, &walk_clip);
    let squash = End::After(Span::seconds(0.22, 0.22));
    for (cue, name, end) in [
        (Cue::Fall, "air", End::Interrupted),
        (Cue::Land, "squash", squash),
        (Cue::Held, "held", End::Interrupted),
    ] {
        let state = Arc::new(State::simple(name, name, Motion::Still, end));
        cues.insert(cue, state.clone());
        states.push(state);
    }
    Some(Behaviour { states, cues, walk_clip })
}

fn cues_by_name(
    states: &[Arc<State>],
    animations: &[String],
    walk_clip: &str,
) -> BTreeMap<Cue, Arc<State>> {
    let still = || states.iter().filter(|state| !state.walks());
    let showing = |name: &str, clip: &str, motion| {
        Arc::new(State::simple(name, clip, motion, End::After(default_duration())))
    };
    let mut cues = BTreeMap::new();
    for (cue, names) in NAMES_BY_CUE {
        let state = still().find(|state| names.contains(&state.name.as_str())).cloned();
        let animation = animations.iter().find(|name| names.contains(&name.as_str()));
        let answer = state.or_else(|| animation.map(|name| showing(name, name, Motion::Still)));
        cues.extend(answer.map(|state| (cue, state)));
    }
    cues.entry(Cue::Rest).or_insert_with(|| {
        still().next().cloned().unwrap_or_else(|| showing("stand", walk_clip, Motion::Frozen))
    });
    cues
}

fn default_duration() -> Span {
    Span::seconds(3.0, 8.0)
}

fn read_state(name: &str, field: Field, states: &[&str], animations: &[String]) -> State {
    let field = field.object(&["animation", "move", "duration", "next", "weight", "when"]);
    if RESERVED.contains(&name) {
        field.reject(t!("pals-reserved-name", name));
    } else if name.is_empty() || name != name.to_lowercase() {
        field.reject(t!("pals-not-lowercase", name = name.to_lowercase()));
    }
    let animation = field.get("animation").required(&t!("pals-add-animation-name"));
    let clip = animation.text();
    if let Some(clip) = clip.as_ref().filter(|clip| !animations.contains(clip)) {
        let remedy = text::suggest(clip, animations.iter().map(String::as_str));
        animation.reject(t!("pals-no-animation", clip, remedy));
    }
    let moves = field.get("move").flag().unwrap_or(false);
    let motion = if moves { Motion::Walk { pace: 1.0 } } else { Motion::Still };
    let end = End::After(fields::span(&field.get("duration")).unwrap_or_else(default_duration));
    State {
        weight: field.get("weight").number(0.0..=MAX_WEIGHT).unwrap_or(1.0) as f32,
        when: fields::condition(&field.get("when")).unwrap_or(Condition::ALWAYS),
        next: read_next(&field.get("next"), states),
        ..State::simple(name, &clip.unwrap_or_default(), motion, end)
    }
}

fn read_next(field: &Field, states: &[&str]) -> Option<Vec<Successor>> {
    let mut next = Vec::new();
    let mut is_all_zero = true;
    for (name, weight) in field.members()?.into_iter().take(MAX_STATES) {
        if !states.contains(&name) {
            let remedy = text::suggest(name, states.iter().copied());
            weight.reject(t!("pals-no-state", name, remedy));
        }
        let weight = weight.required(&t!("perch-add-weight")).number(0.0..=MAX_WEIGHT);
        is_all_zero &= weight == Some(0.0);
        next.push(Successor::new(name, weight.unwrap_or(0.0) as f32));
    }
    if is_all_zero {
        field.warn(t!("pals-no-weights"));
        return None;
    }
    Some(next)
}
