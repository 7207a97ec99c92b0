//! The error that reaches a person: one message that says what failed and what to do next.

use std::{fmt::Display, path::Path};

/// A finished message. Errors that code must tell apart have types of their own.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Error(pub String);

pub type Result<T = ()> = std::result::Result<T, Error>;

/// Builds an [`Error`] as `format!` builds a string.
macro_rules! failure {
    ($($message:tt)*) => { $crate::error::Error(format!($($message)*)) };
}
pub(crate) use failure;

pub trait FileContext<T> {
    /// Words a failure as "cannot `verb` `path`: cause".
    fn cannot(self, verb: &str, path: &Path) -> Result<T>;
}

impl<T, E: Display> FileContext<T> for std::result::Result<T, E> {
    fn cannot(self, verb: &str, path: &Path) -> Result<T> {
        self.map_err(|cause| failure!("cannot {verb} {}: {cause}", path.display()))
    }
}
