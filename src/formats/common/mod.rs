//! Readers that several formats share.

pub mod assets;
pub mod bubbles;
pub mod care;
pub mod colours;
pub mod copier;
pub mod fields;
pub mod roles;
pub mod routine;
pub mod sheet;
