//! Readers that several formats share.

pub mod assets;
pub mod bubbles;
pub mod care;
pub mod colours;
pub mod copier;
pub mod drawn_pet;
pub mod fields;
pub mod installed_name;
pub mod roles;
pub mod routine;
pub mod sheet;
pub mod usual;
