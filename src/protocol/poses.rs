//! The stable view of a pet's poses. Fields may be added, and never removed.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::pet::PetId;

/// The stable view of one pet's poses. Fields may be added, and never removed.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Poses {
    pub pet: PetId,
    pub poses: Vec<PoseView>,
    /// The packs that it was given a pose from, and that are missing or broken.
    pub missing: Vec<String>,
    /// Whether this host can take hotkeys.
    pub has_hotkeys: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct PoseView {
    pub name: String,
    pub label: String,
    pub kind: PoseKind,
    /// The pack that lends an added pose.
    pub pack: Option<String>,
    pub enabled: bool,
    pub hotkey: Option<String>,
    pub suggested_hotkey: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PoseKind {
    Added,
    Own,
    State,
}
