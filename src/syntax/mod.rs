//! Reads JSON and RON as people write them, and gathers what is wrong with a file.

pub mod json;
mod problem;
pub mod ron;
pub mod xml;

pub use problem::{Problem, Report, Severity, abridged};
