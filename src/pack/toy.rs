//! What makes a pack a toy: how its body moves, and what pets do with it.

/// The clip whose frames show one clockwise turn. Without it, the picture itself is turned.
pub const ROLLING: &str = "roll";

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct ToyTraits {
    pub play: ToyPlay,
    pub shape: ToyShape,
    pub mass_kg: f32,
    /// The share of its speed that it keeps in a bounce.
    pub bounce: f32,
    /// How soon it stops sliding and rolling.
    pub friction: f32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum ToyPlay {
    Fetch,
    Bat,
    /// Pets push it, and sit in it.
    Sit,
    /// It hangs from the pointer, and pets pounce on it.
    Dangle,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ToyShape {
    Ball,
    /// It stays upright, so that it can be stacked and sat in.
    Box,
}

impl Default for ToyTraits {
    fn default() -> Self {
        Self {
            play: ToyPlay::Fetch,
            shape: ToyShape::Ball,
            mass_kg: 0.1,
            bounce: 0.5,
            friction: 0.6,
        }
    }
}
