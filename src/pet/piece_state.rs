//! The state of one piece of a scene. It is saved.

use bevy::prelude::{Component, Vec2};
use serde::{Deserialize, Serialize};

use crate::pack::{Pack, PackId, Piece, care::Item};

/// It plays one member of a scene. It is moved, drawn and saved as a pet is, and has no needs.
#[derive(Component, Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct PieceState {
    pub member: PackId,
    /// A prop's, once it has changed.
    pub state: Option<String>,
    /// The food in a bowl, by item id, oldest first.
    pub meals: Vec<(String, Item)>,
    /// It was told to show while its condition said otherwise.
    pub is_called_out: bool,
}

impl PieceState {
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
