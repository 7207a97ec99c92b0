//! What the save keeps of flags, of a pet's own colours, and of the pieces of scenes.

use std::collections::BTreeMap;

use bevy::prelude::{Component, Deref, DerefMut, Resource, Vec2};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::pack::{Pack, PackId, PaletteSwap, Piece, care::Item};

/// By folded name. Each is a switch, a number or a text.
#[derive(Resource, Debug, Clone, Default, PartialEq, Deref, DerefMut, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Flags(BTreeMap<String, Value>);

impl Flags {
    /// What a user meant by typing this: `true`, `3` and `"3"` are read as JSON, and the rest is text.
    pub fn value_of(typed: &str) -> Value {
        let is_plain = |it: &Value| it.is_boolean() || it.is_number() || it.is_string();
        serde_json::from_str(typed).ok().filter(is_plain).unwrap_or_else(|| typed.into())
    }
}

/// The user's recolouring of one pet, over any that its pack makes.
#[derive(Component, Debug, Clone, Default, PartialEq, Deref, DerefMut, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Dye(pub PaletteSwap);

/// It plays one member of a scene. It is moved, drawn and saved as a pet is, and has no needs.
#[derive(Component, Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Part {
    pub member: PackId,
    /// A prop's, once it has changed.
    pub state: Option<String>,
    /// The food in a bowl, by item id, oldest first.
    pub meals: Vec<(String, Item)>,
    /// It was told to show while its condition said otherwise.
    pub is_called_out: bool,
}

impl Part {
    pub fn new(member: PackId) -> Self {
        Self { member, state: None, meals: Vec::new(), is_called_out: false }
    }

    pub fn state_of<'a>(&'a self, piece: &'a Piece) -> &'a String {
        self.state.as_ref().filter(|it| piece.states.contains(it)).unwrap_or(&piece.initial)
    }

    /// Where in its scene it stands in its present state. `member` may be any of its variants.
    pub fn spot_in(&self, member: &Pack) -> Option<Vec2> {
        let piece = member.piece.as_ref()?;
        let index = piece.states.iter().position(|it| it == self.state_of(piece));
        let own = index.and_then(|index| member.variants.get(index)?.pack.piece.as_ref());
        Some(own.unwrap_or(piece).spot)
    }

    /// A bowl's states run from empty to full, and a bed's from made to slept in.
    pub fn show_level(&mut self, level: usize, piece: &Piece) {
        self.state = piece.states.get(level).or(piece.states.last()).cloned();
    }
}
