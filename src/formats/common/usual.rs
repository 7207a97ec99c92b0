//! What a name means where the file does not say. `docs/formats/perch.md` has the same table.
//!
//! Stored packs rest on these, so none may change within a version of the format.

use std::{collections::BTreeMap, sync::Arc};

use crate::pack::{Cue, End, GAZE, JumpRange, Motion, Pack, Span, State};

const STILL: Motion = Motion::Still;

/// The names, the cue that they answer, their motion, their weight, and their seconds if they end.
const ROLES: [(&[&str], Option<Cue>, Motion, f32, Option<(f64, f64)>); 15] = [
    (&["walk"], None, Motion::Walk { pace: 1.0 }, 4.0, Some((5.0, 10.0))),
    (&["run"], None, Motion::Walk { pace: 2.0 }, 1.0, Some((2.0, 4.0))),
    (&["idle", "stand"], Some(Cue::Rest), STILL, 4.0, Some((3.0, 8.0))),
    (&["sit"], Some(Cue::Sit), STILL, 1.5, Some((6.0, 12.0))),
    (&["lie"], Some(Cue::Lie), STILL, 1.0, Some((6.0, 12.0))),
    (&["sleep"], Some(Cue::Sleep), STILL, 0.5, Some((15.0, 30.0))),
    (&["bed"], Some(Cue::Bed), STILL, 0.0, Some((15.0, 30.0))),
    (&["happy"], Some(Cue::Stroked), STILL, 0.0, Some((2.0, 2.0))),
    (&["talk"], Some(Cue::Talk), STILL, 0.0, Some((3.0, 4.0))),
    (&["greet"], Some(Cue::Greet), STILL, 0.0, Some((2.0, 2.0))),
    (&["startle"], Some(Cue::Startled), STILL, 0.0, Some((1.0, 1.0))),
    (&["jump"], Some(Cue::Jump), STILL, 0.0, None),
    (&["fall", "air"], Some(Cue::Fall), STILL, 0.0, None),
    (&["held"], Some(Cue::Held), STILL, 0.0, None),
    (&["land", "squash"], Some(Cue::Land), STILL, 0.0, Some((0.22, 0.22))),
];
const PASTIME_SECONDS: (f64, f64) = (3.0, 8.0);

pub const SPEED_PX_PER_SECOND: f32 = 60.0;
pub const JUMP: JumpRange = JumpRange { up_px: 520.0, sideways_px: 360.0 };
pub const DEFAULT_CLIPS: [&str; 3] = ["idle", "stand", "walk"];

pub fn state(name: &str) -> State {
    let role =
        ROLES.iter().find(|(names, ..)| names.iter().any(|it| it.eq_ignore_ascii_case(name)));
    let (motion, weight, seconds) =
        role.map_or((STILL, 1.0, Some(PASTIME_SECONDS)), |it| (it.2, it.3, it.4));
    let end = seconds.map_or(End::Interrupted, |(min, max)| End::After(Span::seconds(min, max)));
    State { weight, ..State::simple(name, name, motion, end) }
}

/// One for each clip that is something to do unasked. A pet with no walk of its own still walks.
pub fn states(pack: &Pack, format: u32) -> Vec<Arc<State>> {
    let names = pack.clips.iter().map(|clip| clip.name.as_str());
    let is_for_play = |name: &str| format >= 2 && name != "run" && Pack::is_play_clip(name);
    let mut states: Vec<State> =
        names.filter(|it| !Pack::finds_by_name(it) && !is_for_play(it)).map(state).collect();
    states.retain(|state| state.weight > 0.0);
    if !states.iter().any(State::walks) {
        states.push(showing_default_clip(state("walk"), pack));
    }
    if states.iter().all(State::walks) {
        states.push(standing(pack));
    }
    let idle = states.iter_mut().find(|it| it.name.eq_ignore_ascii_case("idle"));
    if let Some(idle) = idle.filter(|_| pack.clip(GAZE).is_some()) {
        idle.steps[0].motion = Motion::Gaze;
    }
    states.into_iter().map(Arc::new).collect()
}

/// The state, or else the clip, that bears each cue's name.
pub fn cues(pack: &Pack) -> BTreeMap<Cue, Arc<State>> {
    let mut cues = BTreeMap::new();
    for (names, cue, ..) in ROLES {
        let is_named = |name: &str| names.iter().any(|it| it.eq_ignore_ascii_case(name));
        let own = pack.states.iter().find(|it| is_named(&it.name) && !it.walks()).cloned();
        let clip = pack.clips.iter().find(|it| is_named(&it.name));
        let drawn = || clip.map(|it| State { weight: 0.0, ..state(&it.name) });
        let needed = || match cue? {
            Cue::Fall | Cue::Held | Cue::Land => Some(showing_default_clip(state(names[0]), pack)),
            Cue::Rest => Some(standing(pack)),
            _ => None,
        };
        cues.extend(cue.zip(own.or_else(|| drawn().or_else(needed).map(Arc::new))));
    }
    cues
}

fn showing_default_clip(mut state: State, pack: &Pack) -> State {
    state.steps[0].clips = vec![pack.default_clip.name.clone()];
    state
}

/// A pet with only a walk stands on its first frame.
fn standing(pack: &Pack) -> State {
    let mut standing = showing_default_clip(state("stand"), pack);
    if state(&pack.default_clip.name).walks() {
        standing.steps[0].motion = Motion::Frozen;
    }
    standing
}
