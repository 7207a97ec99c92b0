//! The `toy` block, which makes a pack a toy.

use super::{
    notation::{Ron, fields},
    values::Values,
};
use crate::{
    pack::{ToyPlay, ToyShape, ToyTraits},
    syntax::json::Field,
};

const PLAYS: [(&str, ToyPlay); 4] = [
    ("fetch", ToyPlay::Fetch),
    ("bat", ToyPlay::Bat),
    ("sit", ToyPlay::Sit),
    ("dangle", ToyPlay::Dangle),
];
const SHAPES: [(&str, ToyShape); 2] = [("ball", ToyShape::Ball), ("box", ToyShape::Box)];

pub fn read(field: Field) -> ToyTraits {
    let (field, usual) = (
        field.object(&["play", "shape", "mass", "bounce", "friction", "model"]),
        ToyTraits::default(),
    );
    let play = field.get("play").choice(&PLAYS).unwrap_or(usual.play);
    let shape = if play == ToyPlay::Sit { ToyShape::Box } else { usual.shape };
    ToyTraits {
        play,
        shape: field.get("shape").choice(&SHAPES).unwrap_or(shape),
        mass_kg: field.get("mass").amount(0.001..=100.0).unwrap_or(usual.mass_kg),
        // At 1 it would never come to rest.
        bounce: field.get("bounce").amount(0.0..=0.9).unwrap_or(usual.bounce),
        friction: field.get("friction").amount(0.05..=2.0).unwrap_or(usual.friction),
    }
}

pub fn write(toy: ToyTraits) -> Ron {
    fields! {
        play: Ron::choice(&PLAYS, toy.play),
        shape: Ron::choice(&SHAPES, toy.shape),
        mass: toy.mass_kg,
        bounce: toy.bounce,
        friction: toy.friction,
    }
}
