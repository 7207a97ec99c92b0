//! `save.ron`: what it holds, and how it is kept safe. Each feature defines its own part of it.

mod entities;
mod file;
mod records;

pub use entities::{SavedComponents, spawn_pet};
pub use file::SaveFile;
pub use records::{Hint, Hints, PetRecord, PieceRecord, Save};
