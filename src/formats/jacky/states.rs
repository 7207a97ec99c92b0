//! Jacky's states, and what brings each about here. `docs/formats/jacky.md` has the same table.

use std::{collections::BTreeMap, sync::Arc, time::Duration};

use crate::pack::{Condition, Cue, End, Fact, Motion, Span, State, Step};

/// What starts a state.
#[derive(Clone, Copy)]
enum StateStart {
    /// Chance, with this weight.
    Routine(f32),
    /// Chance, now and then, if the skin has art for it.
    Pastime,
    /// The same, but only on top of a window.
    PastimeOnWindows,
    UserAway,
    Cue(Cue),
    /// Nothing but `perch pose`.
    Request,
}

#[derive(Clone, Copy)]
enum Lasts {
    Seconds(f64, f64),
    Plays(u32),
    UntilInterrupted,
}

use Lasts::{Plays, Seconds, UntilInterrupted};
use StateStart::{Pastime, PastimeOnWindows, Request, Routine, UserAway};

const PASTIME_WEIGHT: f32 = 0.6;
const PASTIME_COOLDOWN: Duration = Duration::from_secs(90);

/// Name, variants, length and cause.
const STATES: &[(&str, &[&str], Lasts, StateStart)] = &[
    ("idle", &["idle", "idle2"], Seconds(3.0, 8.0), Routine(5.0)),
    ("walking", &["walk"], Seconds(4.0, 10.0), Routine(5.0)),
    ("running", &["run"], Seconds(2.0, 4.0), Routine(1.5)),
    ("sleeping", &["sleeping"], Seconds(30.0, 60.0), UserAway),
    ("jumping", &["jump_loop"], UntilInterrupted, StateStart::Cue(Cue::Jump)),
    ("falling", &["falling"], UntilInterrupted, StateStart::Cue(Cue::Fall)),
    ("dragged", &["drag"], UntilInterrupted, StateStart::Cue(Cue::Held)),
    ("talking", &["talk"], Seconds(3.0, 4.0), StateStart::Cue(Cue::Talk)),
    ("hurt", &["hurt"], Seconds(1.2, 1.2), StateStart::Cue(Cue::HardLanding)),
    ("dizzy", &["dizzy"], Seconds(2.5, 2.5), StateStart::Cue(Cue::Crash)),
    ("happy", &["happy", "happy2"], Seconds(2.0, 2.0), StateStart::Cue(Cue::Greet)),
    (
        "getting_pet",
        &["getting_pet", "getting_pet2", "getting_pet3"],
        Seconds(2.0, 2.0),
        StateStart::Cue(Cue::Stroked),
    ),
    ("sad", &["sad", "sad2", "sad3"], Seconds(3.0, 3.0), StateStart::Cue(Cue::Parting)),
    ("alerting", &["alerting"], Seconds(2.0, 2.0), StateStart::Cue(Cue::Startled)),
    ("peeking", &["peeking"], Seconds(2.5, 2.5), StateStart::Cue(Cue::WindowOpened)),
    ("confused", &["confused"], Seconds(2.5, 2.5), StateStart::Cue(Cue::WindowClosed)),
    ("loading", &["loading"], Seconds(1.0, 1.0), StateStart::Cue(Cue::Reloaded)),
    ("error", &["error"], Seconds(3.0, 3.0), StateStart::Cue(Cue::Trouble)),
    ("attacking", &["shooting"], Seconds(2.0, 2.0), Pastime),
    ("eating", &["eating", "eating2", "eating3"], Seconds(3.0, 3.0), Pastime),
    ("dance", &["dance", "dance2", "dance3", "dance4"], Seconds(4.0, 7.0), Pastime),
    ("rocking", &["rocking"], Seconds(4.0, 7.0), Pastime),
    ("thinking", &["thinking"], Seconds(3.0, 6.0), Pastime),
    ("taking_notes", &["taking_notes"], Seconds(3.0, 6.0), Pastime),
    ("typing", &["typing", "typing2"], Seconds(3.0, 6.0), Pastime),
    ("taking_picture", &["taking_picture"], Seconds(2.0, 3.0), PastimeOnWindows),
    ("dying", &["dying"], Plays(1), Request),
];

pub fn for_skin(has_clip: impl Fn(&str) -> bool) -> (Vec<Arc<State>>, BTreeMap<Cue, Arc<State>>) {
    let mut states = Vec::new();
    let mut cues = BTreeMap::new();
    for &(name, variants, lasts, cause) in STATES {
        // Slashing and Kicking are the attack of most stock skins.
        let stand_ins: &[&str] = if name == "attacking" { &["slashing", "kick"] } else { &[] };
        let has_art = variants.iter().chain(stand_ins).any(|clip| has_clip(clip));
        let state = Arc::new(state_of(name, step_of(name, variants, lasts), cause, has_art));
        match (cause, name) {
            (StateStart::Cue(cue), _) => cues.insert(cue, state.clone()),
            (UserAway, _) => cues.insert(Cue::Sleep, state.clone()),
            (_, "idle") => cues.insert(Cue::Rest, state.clone()),
            _ => None,
        };
        states.push(state);
    }
    let brief = End::After(Span::seconds(0.22, 0.22));
    cues.insert(Cue::Land, Arc::new(State::simple("landing", "idle", Motion::Still, brief)));
    (states, cues)
}

fn step_of(name: &str, variants: &[&str], lasts: Lasts) -> Step {
    Step {
        clips: variants.iter().map(|clip| (*clip).to_owned()).collect(),
        motion: match name {
            "walking" => Motion::Walk { pace: 1.0 },
            "running" => Motion::Walk { pace: 2.0 },
            _ => Motion::Still,
        },
        end: match lasts {
            Seconds(min, max) => End::After(Span::seconds(min, max)),
            Plays(times) => End::Played(times),
            UntilInterrupted => End::Interrupted,
        },
        rate: 1.0,
        goal: None,
        route: None,
        posture: None,
        flourish: None,
    }
}

fn state_of(name: &str, step: Step, cause: StateStart, has_art: bool) -> State {
    let awake = Condition::unless(Fact::UserAway);
    let (weight, when, cooldown) = match cause {
        Routine(weight) => (weight, awake, Duration::ZERO),
        UserAway => (1.0, Condition::Is(Fact::UserAway), Duration::ZERO),
        Pastime if has_art => (PASTIME_WEIGHT, awake, PASTIME_COOLDOWN),
        PastimeOnWindows if has_art => {
            let when = Condition::All(vec![awake, Condition::Is(Fact::OnWindow)]);
            (PASTIME_WEIGHT, when, PASTIME_COOLDOWN)
        }
        _ => (0.0, Condition::ALWAYS, Duration::ZERO),
    };
    let plain = State::simple(name, "", step.motion, step.end);
    State { steps: vec![step], weight, when, cooldown, ..plain }
}
