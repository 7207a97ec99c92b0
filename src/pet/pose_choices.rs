//! The user's choices among a pet's poses. They are saved.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{base::reflection::register_types, pack::PackKey};

register_types!(PoseChoices);

#[derive(Component, Reflect, Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct PoseChoices {
    /// The packs whose poses it has been given, oldest first.
    pub borrowed: Vec<(PackKey, PoseChoice)>,
    /// For its own states, by name.
    pub own: BTreeMap<String, PoseChoice>,
    /// The pose that it goes back to, in place of choosing what to do.
    pub lasting: Option<String>,
}

/// Where the user has chosen nothing, the pack decides.
#[derive(Reflect, Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct PoseChoice {
    pub enabled: Option<bool>,
    /// A hotkey as it is written, or `none`.
    pub hotkey: Option<String>,
}

impl PoseChoices {
    pub fn lenders(&self) -> impl Iterator<Item = &PackKey> {
        self.borrowed.iter().map(|(key, _)| key)
    }

    pub fn choice(&self, state: &str, lender: Option<&PackKey>) -> Option<&PoseChoice> {
        match lender {
            Some(lender) => self.borrowed.iter().find(|(key, _)| key == lender).map(|(_, it)| it),
            None => self.own.get(state),
        }
    }

    pub fn choose(&mut self, state: &str, lender: Option<&PackKey>) -> &mut PoseChoice {
        match self.borrowed.iter_mut().find(|(key, _)| Some(key) == lender) {
            Some((_, choice)) => choice,
            None => self.own.entry(state.to_owned()).or_default(),
        }
    }
}
