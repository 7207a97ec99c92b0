//! The error that reaches a person: one message that says what failed and what to do next.

use std::{fmt::Display, path::Path};

use bevy::ecs::system::{RegisteredSystemError, SystemInput};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    pub kind: ErrorKind,
    pub message: String,
}

/// The `code` of a failed reply, so these names are stable. `docs/protocol.md` says what each means.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ErrorKind {
    BadRequest,
    Invalid,
    NotFound,
    Ambiguous,
    Limit,
    Refused,
    NoCoins,
    BrokenPack,
    Unavailable,
    NotSaved,
    /// It also stands for any code of a later Perch.
    #[default]
    #[serde(other)]
    Failed,
}

pub type Result<T = ()> = std::result::Result<T, Error>;

/// Builds an [`Error`] from a `t!`, or for the command line as `format!` builds a string. An [`ErrorKind`] may come first.
macro_rules! failure {
    ($kind:ident, t!$message:tt $(,)?) => {
        $crate::base::error::Error {
            kind: $crate::base::error::ErrorKind::$kind,
            message: $crate::base::language::t!$message,
        }
    };
    ($kind:ident, $($message:tt)*) => {
        $crate::base::error::Error {
            kind: $crate::base::error::ErrorKind::$kind,
            message: format!($($message)*),
        }
    };
    ($($message:tt)*) => { $crate::base::error::failure!(Failed, $($message)*) };
}
pub(crate) use failure;

impl<I: SystemInput, O> From<RegisteredSystemError<I, O>> for Error {
    fn from(error: RegisteredSystemError<I, O>) -> Self {
        failure!(t!("error-own-fault", error))
    }
}

pub trait FileContext<T> {
    /// Words a failure as "cannot `verb` `path`: cause". The message `file-cannot` must have the verb.
    fn cannot(self, verb: &str, path: &Path) -> Result<T>;
}

impl<T, E: Display> FileContext<T> for std::result::Result<T, E> {
    fn cannot(self, verb: &str, path: &Path) -> Result<T> {
        self.map_err(|cause| failure!(t!("file-cannot", verb, path = path.display(), cause)))
    }
}
