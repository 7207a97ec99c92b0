//! The pieces of a scene: props, hotspots, actors and voices. Each is a small pack of its own.

use std::time::Duration;

use bevy::math::Vec2;
use bevy::reflect::Reflect;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Condition, Facing, Pack, PackId};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PieceKind {
    /// A zone that takes clicks, and shows nothing.
    Hotspot,
    Prop,
    Actor,
    /// It has no body, and speaks in a frame.
    Voice,
}

/// What pets come to a prop for.
#[derive(Reflect, Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Service {
    Food,
    Sleep,
}

#[derive(Debug, Clone)]
pub struct Piece {
    pub kind: PieceKind,
    pub scene: PackId,
    /// The character that an actor plays.
    pub plays: Option<PackId>,
    pub visible: Condition,
    pub is_interactive: bool,
    /// A prop's. Each is one of its pack's variants.
    pub states: Vec<String>,
    /// A prop's first state, or the pose that an actor holds.
    pub initial: String,
    /// From the scene's bottom centre to its own, in logical pixels.
    pub spot: Vec2,
    /// It hangs at its spot, where any other piece falls.
    pub is_pinned: bool,
    pub facing: Facing,
    pub serves: Option<Service>,
    /// A click follows the first whose condition holds.
    pub rules: Vec<Rule>,
}

#[derive(Debug, Clone)]
pub struct Rule {
    pub when: Condition,
    /// Successive clicks take these in turn. Never empty.
    pub turns: Vec<Vec<RuleAction>>,
}

/// A piece of the same scene, or else a pet. Without one, the first pet.
pub type Who = Option<PackId>;

#[derive(Debug, Clone, PartialEq)]
pub enum RuleAction {
    Say(Who, String),
    /// No value unsets it.
    SetFlag(String, Option<Value>),
    /// With no length it lasts, as a prop's state does.
    Pose(Who, String, Option<Duration>),
    Show {
        who: Who,
        is_shown: bool,
        fade: Option<Duration>,
    },
    Wait(Duration),
}

impl Pack {
    pub fn is_scene(&self) -> bool {
        !self.members.is_empty()
    }

    pub fn is_piece_of_kind(&self, kind: PieceKind) -> bool {
        self.piece.as_ref().is_some_and(|piece| piece.kind == kind)
    }

    /// The pose that an actor holds in its scene.
    pub fn scripted_pose(&self) -> Option<&String> {
        self.piece.as_ref().filter(|_| self.persona.is_character).map(|piece| &piece.initial)
    }
}
