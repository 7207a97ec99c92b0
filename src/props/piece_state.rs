//! The state of one piece of a scene. It is saved.

use bevy::prelude::*;

use crate::{
    base::reflection::register_types,
    pack::{Pack, Piece, care::Item},
    pet::Place,
};

register_types!(PieceState);

#[derive(Component, Reflect, Debug, Default)]
pub struct PieceState {
    /// A prop's, once it has changed.
    pub state: Option<String>,
    /// The food in a bowl, by item id, oldest first.
    pub meals: Vec<(String, Item)>,
    /// It was told to show while its condition said otherwise.
    pub is_called_out: bool,
}

impl PieceState {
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

    /// Its place, if its scene's bottom centre is at `origin`.
    pub fn place_in(&self, member: &Pack, origin: Vec2) -> Option<Place> {
        Some(Place::at(origin + self.spot_in(member)?, member.piece.as_ref()?.facing))
    }

    /// A bowl's states run from empty to full, and a bed's from made to slept in.
    pub fn show_level(&mut self, level: usize, prop: &Pack) {
        let states = prop.piece.as_ref().map_or(&[][..], |piece| &piece.states);
        self.state = states.get(level).or(states.last()).cloned();
    }
}
