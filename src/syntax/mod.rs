//! Reads JSON and RON as people write them, edits JSON, and gathers what is wrong with a file.

pub mod json;
pub mod json_editing;
mod problem;
pub mod ron;
pub mod xml;

pub use problem::{Problem, Report, Severity, abridged};
