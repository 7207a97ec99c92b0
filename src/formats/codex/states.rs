//! What a Codex pet does here. The format has only rows of art.

use std::sync::Arc;

use crate::pack::{Condition, Cue, End, Fact, Motion, Pack, Span, State};

/// As the terminal client plays them.
const PLAYS: End = End::Played(3);

pub fn give_states(pack: &mut Pack) {
    use Motion::{Frozen, Gaze, Still, Walk};
    let lasting = |min, max| End::After(Span::seconds(min, max));
    let table: [(&str, &str, Motion, End, f32, &[Cue]); 12] = [
        ("idle", "idle", Gaze, lasting(4.0, 10.0), 5.0, &[Cue::Rest]),
        ("walk", "running-right", Walk { pace: 1.0 }, lasting(3.0, 8.0), 5.0, &[]),
        ("waving", "waving", Still, PLAYS, 0.4, &[Cue::Greet, Cue::Stroked, Cue::Talk]),
        ("jumping", "jumping", Still, PLAYS, 0.3, &[]),
        ("waiting", "waiting", Still, PLAYS, 0.8, &[Cue::Sit, Cue::Held]),
        ("running", "running", Still, PLAYS, 0.5, &[Cue::Focus]),
        ("review", "review", Still, PLAYS, 0.8, &[Cue::WindowOpened]),
        ("failed", "failed", Still, PLAYS, 0.0, &[Cue::Trouble, Cue::Parting, Cue::Crash]),
        ("sleep", "idle", Frozen, lasting(30.0, 60.0), 1.0, &[Cue::Sleep]),
        ("leap", "rise", Still, End::Interrupted, 0.0, &[Cue::Jump]),
        ("fall", "descent", Still, End::Interrupted, 0.0, &[Cue::Fall]),
        ("land", "landing", Still, lasting(0.28, 0.28), 0.0, &[Cue::Land]),
    ];
    for (name, clip, motion, end, weight, cues) in table {
        let is_drawn = pack.clip(clip).is_some();
        let away = Condition::Is(Fact::UserAway);
        let state = Arc::new(State {
            weight: if is_drawn { weight } else { 0.0 },
            when: if name == "sleep" { away } else { away.negated() },
            ..State::simple(name, clip, motion, end)
        });
        pack.cues.extend(cues.iter().map(|cue| (*cue, state.clone())));
        pack.states.push(state);
    }
    pack.fallbacks.extend(
        [("rise", "jumping"), ("descent", "jumping")]
            .map(|(clip, next)| (clip.to_owned(), vec![next.to_owned()])),
    );
}
