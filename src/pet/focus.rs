//! Focus mode: a pet that stays put and types along. It learns when a key went down, never which.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    Activity, Cause, Clock, CurrentPack, OutOfSight, Preferences, Priority, Utterance, Voice,
};
use crate::pack::Cue;

/// A longer gap is a pause, and no speed.
const LONGEST_GAP: Duration = Duration::from_secs(2);
const SPEED_SHOWS_FOR: Duration = Duration::from_millis(2500);

/// A key went down, in any program.
#[derive(Message, Debug, Clone, Copy)]
pub struct Keystroke {
    pub since_the_last: Option<Duration>,
}

pub(super) fn type_along(
    mut keystrokes: MessageReader<Keystroke>,
    mut pets: Query<(&Preferences, &CurrentPack, &mut Activity, &mut Voice), Without<OutOfSight>>,
    clock: Res<Clock>,
) {
    let Some(keystroke) = keystrokes.read().last() else { return };
    for (preferences, current_pack, mut activity, mut voice) in &mut pets {
        if activity.cause != Cause::Cued(Cue::Focus) || activity.passage.is_some() {
            continue;
        }
        activity.began = clock.now();
        let words = &current_pack.key_speed;
        let gap = keystroke.since_the_last.filter(|gap| *gap <= LONGEST_GAP);
        if let Some(gap) = gap.filter(|_| preferences.shows_key_speed(current_pack)) {
            let text = format!("{}{}ms{}", words.prefix, gap.as_millis(), words.suffix);
            // The rhythm of typing can tell what was typed, so it is kept out of the event stream.
            let speed = Utterance::verbatim(text, Priority::Reaction);
            voice.offer(Utterance { on_record: None, lasting: Some(SPEED_SHOWS_FOR), ..speed });
        }
    }
}
