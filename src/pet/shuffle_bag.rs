//! Deals a pet's lines at random, so that none comes again until the others have had their turn.

use std::{collections::HashMap, time::Duration};

use rand::{Rng, seq::IndexedRandom};

use super::Moment;

/// A pet with only one thing to say waits this long before it says it again.
const REPEAT_AFTER: Duration = Duration::from_secs(20);

/// The lines that have been dealt, as their pack wrote them.
#[derive(Default)]
pub struct ShuffleBag {
    dealt: HashMap<String, Dealt>,
    turns: u64,
}

#[derive(Clone, Copy)]
struct Dealt {
    at: Moment,
    turn: u64,
    /// Its round is over, so it may be dealt again.
    is_returned: bool,
}

impl ShuffleBag {
    /// One of `hand`, where `text_of` tells which line each is. None is dealt again within `rest`.
    pub fn deal<'a, T>(
        &mut self,
        hand: &'a [T],
        text_of: impl Fn(&T) -> &str,
        (now, rest): (Moment, Duration),
        rng: &mut impl Rng,
    ) -> Option<&'a T> {
        if hand.iter().all(|it| self.dealt.get(text_of(it)).is_some_and(|it| !it.is_returned)) {
            for line in hand {
                self.dealt.entry(text_of(line).to_owned()).and_modify(|it| it.is_returned = true);
            }
        }
        let last = hand.iter().filter_map(|it| self.dealt.get(text_of(it))).map(|it| it.turn).max();
        let has_others = hand.iter().any(|it| text_of(it) != text_of(&hand[0]));
        let is_fresh = |line: &&T| {
            self.dealt.get(text_of(line)).is_none_or(|Dealt { at, turn, is_returned }| {
                let would_repeat = Some(*turn) == last && (has_others || now - *at < REPEAT_AFTER);
                *is_returned && now - *at >= rest && !would_repeat
            })
        };
        let line = *Vec::from_iter(hand.iter().filter(is_fresh)).choose(rng)?;
        self.turns += 1;
        self.dealt.insert(
            text_of(line).to_owned(),
            Dealt { at: now, turn: self.turns, is_returned: false },
        );
        Some(line)
    }

    /// Of plain lines, of which one must be said if there are any.
    pub fn deal_one<'a>(
        &mut self,
        lines: &'a [String],
        now: Moment,
        rng: &mut impl Rng,
    ) -> Option<&'a String> {
        self.deal(lines, String::as_str, (now, Duration::ZERO), rng).or(lines.first())
    }
}
