//! What a desktop lets Perch do, and why not the rest.

use std::collections::BTreeMap;

use crate::base::reflection::register_types;
use bevy::prelude::*;
use serde::{Deserialize, Serialize};

register_types!(Survey);

#[derive(Reflect, Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ability {
    Windows,
    Cursor,
    Idleness,
    KeyTiming,
    Hotkeys,
    OverFullscreen,
}

#[derive(Resource, Reflect, Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Survey {
    /// How pets are drawn. Empty where they are on no real desktop.
    pub backend: String,
    /// Each with its reason, and the remedy if there is one.
    pub lacks: BTreeMap<Ability, String>,
    /// Some part of the desktop has yet to answer.
    pub is_pending: bool,
}

impl Survey {
    pub fn of(backend: &str) -> Self {
        Self { backend: backend.to_owned(), ..Self::default() }
    }

    pub fn lacking(mut self, ability: Ability, why: Option<impl ToString>) -> Self {
        self.lacks.extend(why.map(|why| (ability, why.to_string())));
        self
    }

    pub fn lack(&self, ability: Ability) -> Option<&str> {
        self.lacks.get(&ability).map(String::as_str)
    }
}
