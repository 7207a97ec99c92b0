//! What is wrong with a pack, gathered so that all of it can be listed at once.

use std::{cell::RefCell, fmt};

use serde::{Deserialize, Serialize};

use crate::text;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    /// The pack is skipped.
    Error,
    /// The pack runs, though perhaps not as its author meant.
    Warning,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Problem {
    pub severity: Severity,
    /// Relative to the pack.
    pub file: String,
    /// A field such as `sprite.width`, a line and column, or empty for the file as a whole.
    pub field: String,
    /// What is wrong, and how to mend it.
    pub message: String,
}

impl Problem {
    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for place in [&self.file, &self.field] {
            if !place.is_empty() {
                write!(f, "{place}: ")?;
            }
        }
        f.write_str(&self.message)
    }
}

/// Collects problems through shared references, so that many readers can hold it.
#[derive(Default)]
pub struct Report(RefCell<Vec<Problem>>);

impl Report {
    /// A file that is wrong from end to end would otherwise bury its reader.
    const MAX_OF_EACH_SEVERITY: usize = 500;

    pub fn add(&self, severity: Severity, file: &str, field: &str, message: impl fmt::Display) {
        let mut problems = self.0.borrow_mut();
        let alike = problems.iter().filter(|problem| problem.severity == severity);
        if alike.count() >= Self::MAX_OF_EACH_SEVERITY {
            return;
        }
        let problem = Problem {
            severity,
            file: text::one_line(file, 200),
            field: text::one_line(field, 200),
            message: text::one_line(&message.to_string(), 700),
        };
        // A field that several variants share is read once for each.
        if !problems.contains(&problem) {
            problems.push(problem);
        }
    }

    pub fn error(&self, file: &str, field: &str, message: impl fmt::Display) {
        self.add(Severity::Error, file, field, message);
    }

    pub fn warning(&self, file: &str, field: &str, message: impl fmt::Display) {
        self.add(Severity::Warning, file, field, message);
    }

    /// Rewords where each problem with a field of `file` is.
    pub fn locate(&self, file: &str, describe: impl Fn(&str) -> String) {
        let mut problems = self.0.borrow_mut();
        for problem in problems.iter_mut().filter(|it| it.file == file && !it.field.is_empty()) {
            problem.field = describe(&problem.field);
        }
    }

    pub fn mentions(&self, file: &str) -> bool {
        self.0.borrow().iter().any(|problem| problem.file == file)
    }

    pub fn has_errors(&self) -> bool {
        self.0.borrow().iter().any(Problem::is_error)
    }

    pub fn into_problems(self) -> Vec<Problem> {
        self.0.into_inner()
    }
}
