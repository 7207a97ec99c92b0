//! What a pet has done today, and which tricks it has shown. It is saved.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::pet::prelude::*;

register_types!(Diary);

/// A pet's day begins when the night ends.
const DAWN_SECONDS: f64 = 5.0 * 3600.0;

#[derive(Component, Reflect, Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Diary {
    /// In days since 1970.
    day: Option<i64>,
    /// It has yet to see the user today.
    pub owes_good_morning: bool,
    /// The names of the cues.
    done: Vec<String>,
    pub tricks_shown: usize,
}

impl Diary {
    pub(super) fn turn_to(&mut self, local_seconds: f64) {
        let today = (local_seconds - DAWN_SECONDS).div_euclid(86_400.0) as i64;
        if self.day != Some(today) {
            self.owes_good_morning = self.day.replace(today).is_some();
            self.done.clear();
        }
    }

    pub(super) fn has_done(&self, cue: Cue) -> bool {
        self.done.iter().any(|it| it == cue.name())
    }

    pub(super) fn note(&mut self, cue: Cue) {
        self.done.push(cue.name().to_owned());
    }
}
