//! What is wrong with a pack, gathered so that all of it can be listed at once.

use std::{
    cell::{Cell, RefCell},
    fmt,
};

use serde::{Deserialize, Serialize};

use crate::base::{language::t, text};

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
    /// Whoever only uses the pack would want to know, and not just its author.
    #[serde(skip)]
    pub concerns_owner: bool,
}

impl Problem {
    pub fn new(severity: Severity, file: &str, field: &str, message: impl fmt::Display) -> Self {
        Self {
            severity,
            file: text::one_line(file, 200),
            field: text::one_line(field, 200),
            message: text::one_line(&message.to_string(), 700),
            concerns_owner: severity == Severity::Error,
        }
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }
}

/// A line for each problem. Of many with one remedy, the first few stand for the rest.
pub fn abridged<'a>(problems: impl IntoIterator<Item = &'a Problem>) -> Vec<(Severity, String)> {
    const MOST_ALIKE: usize = 3;
    let remedy = |it: &'a Problem| {
        (it.severity, it.message.rsplit("; ").flat_map(|part| part.rsplit('；')).next())
    };
    let mut groups: Vec<Vec<&Problem>> = Vec::new();
    for problem in problems {
        match groups.iter_mut().find(|it| remedy(it[0]) == remedy(problem)) {
            Some(group) => group.push(problem),
            None => groups.push(vec![problem]),
        }
    }
    let lines_of = |group: Vec<&Problem>| {
        let shown = if group.len() > MOST_ALIKE + 1 { MOST_ALIKE } else { group.len() };
        let rest =
            (group.len() > shown).then(|| t!("read-more-alike", count = group.len() - shown));
        let lines = group[..shown].iter().map(ToString::to_string).chain(rest);
        Vec::from_iter(lines.map(|line| (group[0].severity, line)))
    };
    groups.into_iter().flat_map(lines_of).collect()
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
        if !self.is_full(severity) {
            self.push(Problem::new(severity, file, field, message));
        }
    }

    fn push(&self, problem: Problem) {
        let (mut problems, severity) = (self.problems.borrow_mut(), problem.severity);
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

    /// A warning that `install` shows too, as it changes what the user gets.
    pub fn caveat(&self, file: &str, field: &str, message: impl fmt::Display) {
        self.push(Problem {
            concerns_owner: true,
            ..Problem::new(Severity::Warning, file, field, message)
        });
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
