//! Keeps a panic over one pack, picture or line of text from ending its thread or the program.

use std::panic::{self, AssertUnwindSafe};

use super::language::t;

#[derive(Debug, thiserror::Error)]
#[error("{}", t!("file-panicked", cause = .0))]
pub struct Panicked(String);

/// `work` must leave nothing half changed that is used afterwards.
pub fn contain<T>(work: impl FnOnce() -> T) -> Result<T, Panicked> {
    panic::catch_unwind(AssertUnwindSafe(work)).map_err(|payload| {
        let formatted = payload.downcast_ref::<String>().map(String::as_str);
        let message = formatted.or(payload.downcast_ref::<&str>().copied());
        Panicked(super::text::one_line(message.unwrap_or("a panic"), 120))
    })
}

/// Lets tests stand in for a fault that no one has found yet: it panics if `input` names `place`.
#[cfg(test)]
pub fn on_request(place: &str, input: &[u8]) {
    let tail = String::from_utf8_lossy(&input[input.len().saturating_sub(64)..]);
    assert!(!tail.contains(&format!("PANIC IN {place}")), "as asked");
}
