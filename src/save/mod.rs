//! `save.ron`: what it holds, and how it is kept safe. Each feature defines its own part of it.

mod file;
mod records;
mod spawn;

pub use file::SaveFile;
pub use records::{PetRecord, Save};
pub use spawn::spawn_pet;
