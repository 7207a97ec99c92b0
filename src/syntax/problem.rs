//! What is wrong with a pack, gathered so that all of it can be listed at once.

use std::{
    cell::{Cell, RefCell},
    fmt,
};

use serde::{Deserialize, Serialize};

use crate::base::text;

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
    pub fn new(severity: Severity, file: &str, field: &str, message: impl fmt::Display) -> Self {
        Self {
            severity,
            file: text::one_line(file, 200),
            field: text::one_line(field, 200),
            message: text::one_line(&message.to_string(), 700),
        }
    }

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
pub struct Report {
    problems: RefCell<Vec<Problem>>,
    /// Of errors, and of warnings.
    counts: [Cell<usize>; 2],
}

impl Report {
    /// A file that is wrong from end to end would otherwise bury its reader.
    const MAX_OF_EACH_SEVERITY: usize = 500;

    pub fn is_full(&self, severity: Severity) -> bool {
        self.counts[severity as usize].get() >= Self::MAX_OF_EACH_SEVERITY
    }

    pub fn add(&self, severity: Severity, file: &str, field: &str, message: impl fmt::Display) {
        if self.is_full(severity) {
            return;
        }
        let mut problems = self.problems.borrow_mut();
        let problem = Problem::new(severity, file, field, message);
        // A field that several variants share is read once for each.
        if !problems.contains(&problem) {
            problems.push(problem);
            self.counts[severity as usize].update(|count| count + 1);
        }
    }

    pub fn error(&self, file: &str, field: &str, message: impl fmt::Display) {
        self.add(Severity::Error, file, field, message);
    }

    pub fn warning(&self, file: &str, field: &str, message: impl fmt::Display) {
        self.add(Severity::Warning, file, field, message);
    }

    /// Rewords where each problem with a field of `file` is. `describe` gets all their fields at once.
    pub fn locate(&self, file: &str, describe: impl FnOnce(Vec<&mut String>)) {
        let mut problems = self.problems.borrow_mut();
        let own = problems.iter_mut().filter(|it| it.file == file && !it.field.is_empty());
        describe(own.map(|problem| &mut problem.field).collect());
    }

    pub fn mentions(&self, file: &str) -> bool {
        self.problems.borrow().iter().any(|problem| problem.file == file)
    }

    pub fn has_errors(&self) -> bool {
        self.problems.borrow().iter().any(Problem::is_error)
    }

    pub fn into_problems(self) -> Vec<Problem> {
        self.problems.into_inner()
    }
}
