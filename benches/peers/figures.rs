//! A table in which each cell gathers one figure a run.

use std::fmt;

#[derive(Default)]
pub struct Figures(Vec<(String, &'static str, f64)>);

pub fn median(mut values: Vec<f64>) -> Option<f64> {
    values.sort_by(f64::total_cmp);
    values.get(values.len() / 2).copied()
}

impl Figures {
    pub fn add(&mut self, row: &str, cells: impl IntoIterator<Item = (&'static str, f64)>) {
        self.0.extend(cells.into_iter().map(|(column, value)| (row.to_owned(), column, value)));
    }

    pub fn median(&self, row: &str, column: &str) -> f64 {
        median(self.runs(row, column)).unwrap()
    }

    fn runs(&self, row: &str, column: &str) -> Vec<f64> {
        self.0.iter().filter(|it| it.0 == row && it.1 == column).map(|it| it.2).collect()
    }
}

fn distinct<'a>(names: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    let mut seen = Vec::new();
    for name in names {
        if !seen.contains(&name) {
            seen.push(name);
        }
    }
    seen
}

/// Markdown, with each median followed by the least and the most.
impl fmt::Display for Figures {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let columns = distinct(self.0.iter().map(|it| it.1));
        writeln!(f, "| | {} |\n|---|{}", columns.join(" | "), "---|".repeat(columns.len()))?;
        for row in distinct(self.0.iter().map(|it| it.0.as_str())) {
            let cell = |column: &&str| {
                let runs = self.runs(row, column);
                let [least, most] = [f64::min, f64::max].map(|it| runs.iter().copied().reduce(it));
                Some(format!("{:.2} ({:.2}-{:.2})", median(runs)?, least?, most?))
            };
            let cells: Vec<String> =
                columns.iter().map(|it| cell(it).unwrap_or_default()).collect();
            writeln!(f, "| {row} | {} |", cells.join(" | "))?;
        }
        Ok(())
    }
}
