//! What components tell the inspector of themselves, beyond `Reflect`.
//!
//! A number or a deadline can be edited if its field has a range, as in `#[reflect(@0.0..=100.0_f32)]`.
//! The range holds for all the numbers inside that field. Other fields are only shown, since systems own them.

use bevy::reflect::Reflect;

/// Lets the inspector edit a switch, or an enum whose variants have no fields: `#[reflect(@Editable)]`.
#[derive(Reflect)]
pub struct Editable;
