//! Readings over a run, and whether they end higher than they were in its middle.

use crate::usage::Usage;

/// Its name, its value, and how much of a rise in it is only noise.
type Reading = (&'static str, f64, f64);

pub struct Trend {
    period: &'static str,
    rows: Vec<[Reading; 5]>,
}

impl Trend {
    pub fn of(period: &'static str) -> Self {
        Self { period, rows: Vec::new() }
    }

    pub fn note(&mut self, usage: &Usage, other: Reading) {
        let row = [
            ("resident MiB", usage.resident_mib(), 2.0),
            ("private MiB", usage.private_mib(), 1.0),
            ("open files", usage.open_files(), 2.0),
            ("threads", usage.threads(), 2.0),
            other,
        ];
        self.rows.push(row);
        let cells = row.map(|(name, value, _)| format!("{name} {value:.1}"));
        println!("{} {}: {}", self.period, self.rows.len(), cells.join(", "));
    }

    /// Tells whether all is flat. The first third is left out, since caches fill then.
    pub fn judge(&self) -> bool {
        let third = self.rows.len() / 3;
        let (middle, last) = self.rows[third..].split_at(self.rows.len() - 2 * third);
        let mut is_flat = true;
        for (column, (name, _, noise)) in self.rows[0].iter().enumerate() {
            let [before, after] =
                [middle, last].map(|rows| rows.iter().map(|it| it[column].1).fold(0.0, f64::max));
            let verdict = if after <= before + noise { "flat" } else { "RISING" };
            println!("- {verdict}: {name}, at most {before:.1} and then {after:.1}");
            is_flat &= after <= before + noise;
        }
        is_flat
    }
}
