//! What a character does with its poses. `docs/formats/cast.md` has the same table.

use std::{collections::BTreeMap, sync::Arc, time::Duration};

use crate::pack::{Condition, Cue, End, Fact, Motion, Pack, Span, State};

const SITTING: [&str; 3] = ["sit", "seated", "curl"];
const PASTIMES: [&str; 6] = ["front", "point", "use", "stretch", "celebrate", "wave"];
const PASTIME_COOLDOWN: Duration = Duration::from_secs(60);
/// Care, focus mode and the room find these poses by their names.
const FOUND_BY_NAME: [&str; 10] =
    ["eat", "eating", "beg", "hungry", "mope", "sad", "typing", "focus", "walk_front", "walk_back"];

/// Each cue, the name of its state, the poses that may show it, and for how many seconds.
const REACTIONS: [(Cue, &str, &[&str], Option<f64>); 6] = [
    (Cue::Jump, "jumping", &["jump", "walk"], None),
    (Cue::Fall, "falling", &["fall", "jump"], None),
    (Cue::Held, "dragged", &["held", "fall", "front"], None),
    (Cue::Land, "landing", &[], Some(0.22)),
    (Cue::HardLanding, "thump", &["land"], Some(0.9)),
    (Cue::Stroked, "hugged", &["happy", "celebrate"], Some(2.0)),
];

pub fn give_to(pack: &mut Pack) {
    let rest = pack.default_clip.name.clone();
    let first_of =
        |poses: &[&'static str]| poses.iter().copied().find(|it| pack.clip(it).is_some());
    let sitting = first_of(&SITTING);
    let mut states = vec![walking(&rest)];
    let mut cues = BTreeMap::new();
    let mut talks = BTreeMap::new();
    for clip in &pack.clips {
        let pose = clip.name.as_str();
        // It stays as it is to speak, where that looks natural.
        let stays = clip.mouths.is_some() || Some(pose) == sitting || PASTIMES.contains(&pose);
        let spoken = if stays { pose } else { &rest };
        talks.insert(pose.to_owned(), Arc::new(still("talking", spoken, seconds(3.0, 4.0))));

        let is_reaction = ["jump", "fall", "held", "land"].contains(&pose);
        if pose != rest && (pose == "walk" || is_reaction || FOUND_BY_NAME.contains(&pose)) {
            continue;
        }
        let awake = |weight, min, max| State {
            weight,
            when: Condition::unless(Fact::UserAway),
            ..still(pose, pose, seconds(min, max))
        };
        let (state, cue) = match pose {
            _ if pose == rest => (awake(5.0, 3.0, 8.0), Some(Cue::Rest)),
            _ if Some(pose) == sitting => (awake(1.5, 8.0, 16.0), Some(Cue::Sit)),
            "sleep" => {
                let when = Condition::Is(Fact::UserAway);
                (State { when, ..awake(1.0, 30.0, 60.0) }, Some(Cue::Sleep))
            }
            _ if PASTIMES.contains(&pose) => {
                (State { cooldown: PASTIME_COOLDOWN, ..awake(0.6, 2.0, 3.5) }, None)
            }
            _ => (
                State {
                    is_filler: Pack::is_play_clip(pose),
                    ..still(pose, pose, seconds(3.0, 3.0))
                },
                None,
            ),
        };
        let state = Arc::new(state);
        cues.extend(cue.map(|cue| (cue, state.clone())));
        states.push(state);
    }
    for (cue, name, poses, length) in REACTIONS {
        let end = length.map_or(End::Interrupted, |length| seconds(length, length));
        cues.insert(cue, Arc::new(still(name, first_of(poses).unwrap_or(&rest), end)));
    }
    (pack.states, pack.cues) = (states, cues);
    pack.postures.answers.insert(Cue::Talk, talks);
}

pub fn still(name: &str, pose: &str, end: End) -> State {
    State { posture: Some(pose.to_owned()), ..State::simple(name, pose, Motion::Still, end) }
}

pub fn seconds(min: f64, max: f64) -> End {
    End::After(Span::seconds(min, max))
}

fn walking(rest: &str) -> Arc<State> {
    Arc::new(State {
        weight: 5.0,
        when: Condition::unless(Fact::UserAway),
        posture: Some(rest.to_owned()),
        ..State::simple("walk", "walk", Motion::Walk { pace: 1.0 }, seconds(4.0, 10.0))
    })
}
