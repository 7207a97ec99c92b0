//! Focus mode: a pet that stays put and types along. It learns when a key went down, never which.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    Activity, Cause, Clock, CurrentPack, Moment, OutOfSight, Preferences, Priority, Utterance,
    Voice,
};
use crate::pack::{Cue, Flourish, Pack, TYPING_FAST, TYPING_PAUSE, TYPING_PAWS};

/// A longer gap is a pause, and no speed.
const LONGEST_GAP: Duration = Duration::from_secs(2);
const SPEED_SHOWS_FOR: Duration = Duration::from_millis(2500);

/// Keys that follow each other this closely for this long are a burst.
const BURST: (Duration, Duration) = (Duration::from_millis(600), Duration::from_secs(6));
const FRENZY: Duration = Duration::from_millis(1500);
const PAUSE: Duration = Duration::from_secs(3);

/// A key went down, in any program.
#[derive(Message, Debug, Clone, Copy)]
pub struct Keystroke {
    pub since_the_last: Option<Duration>,
}

#[derive(Default)]
pub(super) struct Rhythm {
    presses: usize,
    burst_began: Moment,
    /// Absent once the pause has been shown.
    last_key: Option<Moment>,
    frenzy_ends: Option<Moment>,
}

/// A clip, and what stands in for it.
type Reaction = (&'static str, Flourish);

impl Rhythm {
    /// What the pets are to show from now, if that is new.
    fn follow(&mut self, presses: usize, clock: &Clock) -> Option<Reaction> {
        let now = clock.now();
        if presses > 0 {
            self.presses += presses;
            if self.last_key.replace(now).is_none_or(|last| now - last > BURST.0) {
                self.burst_began = now;
            } else if now - self.burst_began >= BURST.1 {
                (self.burst_began, self.frenzy_ends) = (now + FRENZY, Some(clock.after(FRENZY)));
                return Some((TYPING_FAST, Flourish::Wiggle));
            }
        }
        let is_calm_again = self.frenzy_ends.take_if(|ends| clock.is_due(*ends)).is_some();
        if self.last_key.take_if(|last| clock.is_due(*last + PAUSE)).is_some() {
            return Some((TYPING_PAUSE, Flourish::Stretch));
        }
        let paw = self.presses % 2;
        (self.frenzy_ends.is_none() && (presses > 0 || is_calm_again))
            .then_some((TYPING_PAWS[paw], [Flourish::LeftPaw, Flourish::RightPaw][paw]))
    }
}

fn show((name, flourish): Reaction, activity: &mut Activity, pack: &Pack, now: Moment) {
    let own = pack.clip(name);
    activity.clip = own.unwrap_or_else(|| pack.resolve_clip(&activity.wanted_clip).0).clone();
    activity.holds_last_frame = own.is_some() && TYPING_PAWS.contains(&name);
    (activity.began, activity.flourish) = (now, own.is_none().then_some(flourish));
}

pub(super) fn type_along(
    mut keystrokes: MessageReader<Keystroke>,
    mut pets: Query<(&Preferences, &CurrentPack, &mut Activity, &mut Voice), Without<OutOfSight>>,
    clock: Res<Clock>,
    mut rhythm: Local<Rhythm>,
) {
    let reaction = rhythm.follow(keystrokes.len(), &clock);
    let keystroke = keystrokes.read().last();
    if reaction.is_none() && keystroke.is_none() {
        return;
    }
    for (preferences, current_pack, mut activity, mut voice) in &mut pets {
        if activity.cause != Cause::Cued(Cue::Focus) || activity.passage.is_some() {
            continue;
        }
        if let Some(reaction) = reaction {
            show(reaction, &mut activity, current_pack, clock.now());
        }
        let words = &current_pack.key_speed;
        let gap = keystroke.and_then(|it| it.since_the_last).filter(|gap| *gap <= LONGEST_GAP);
        if let Some(gap) = gap.filter(|_| preferences.shows_key_speed(current_pack)) {
            let is_usual = words.prefix == crate::pack::KeySpeed::default().prefix;
            let prefix = if is_usual {
                crate::base::language::t!("key-speed-prefix")
            } else {
                words.prefix.clone()
            };
            let text = format!("{prefix}{}ms{}", gap.as_millis(), words.suffix);
            // The rhythm of typing can tell what was typed, so it is kept out of the event stream.
            let speed = Utterance::verbatim(text, Priority::Reaction);
            voice.offer(Utterance { on_record: None, lasting: Some(SPEED_SHOWS_FOR), ..speed });
        }
    }
}
