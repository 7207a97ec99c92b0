//! The earlier build of Perch against which some targets are set.

use std::{env, path::PathBuf};

pub const BASELINE: &str = "9fd94a4";

pub fn baseline_program() -> PathBuf {
    let named = env::var_os("PERCH_BASELINE").and_then(|it| std::fs::canonicalize(it).ok());
    named.unwrap_or_else(|| {
        panic!("set PERCH_BASELINE to a release build of {BASELINE}; docs/performance.md says how")
    })
}
