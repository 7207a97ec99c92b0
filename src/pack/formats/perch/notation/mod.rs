//! RON, the notation of `pet.ron`.
//!
//! The ron crate forgets where a value stood and stops at the first bad one. Here a file becomes
//! the tree that every importer reads, and each of its problems is given a line and a column.

mod parse;
mod print;

pub use parse::{Parsed, Places, parse};
pub(super) use print::fields;
pub use print::{Ron, shortest, unless};
