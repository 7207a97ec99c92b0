//! Whether what Perch holds stays flat over a long run.
//!
//! `cargo bench --features workloads --bench endurance -- [week] [churn]`.
//! `docs/performance.md` has the method.

#![expect(dead_code, reason = "the helpers are shared with the tests")]

mod churn;
mod trend;

#[path = "../../tests/support/care.rs"]
mod care_fixtures;
#[path = "../../tests/support/cast.rs"]
mod cast_fixtures;
#[path = "../../tests/support/community.rs"]
mod community_fixtures;
#[path = "../../tests/support/desktop.rs"]
mod desktop;
#[path = "../../tests/support/downloads.rs"]
mod download_fixtures;
#[path = "../../tests/support/every_format.rs"]
mod every_format;
#[path = "../../tests/support/fixtures.rs"]
mod fixtures;
#[path = "../../tests/support/models.rs"]
mod model_fixtures;
#[path = "../../tests/support/perch.rs"]
mod perch_fixtures;
#[path = "../../tests/support/process.rs"]
mod process;
#[path = "../../tests/support/usage.rs"]
mod usage;
#[path = "../../tests/support/user.rs"]
mod user;
#[path = "../../tests/support/waiting.rs"]
mod waiting;
#[path = "../../tests/support/workshop.rs"]
mod workshop_fixtures;

use std::{env, process::ExitCode};

use self::{every_format::WRITERS, trend::Trend, usage::Usage};

const PETS: usize = 20;

fn week() -> Trend {
    let folder = tempfile::tempdir().unwrap();
    (0..)
        .zip(WRITERS)
        .for_each(|(index, write)| write(&folder.path().join(format!("pack-{index}"))));
    let mut live_an_hour = perch::workloads::household(folder.path(), PETS);
    let mut trend = Trend::of("day");
    for _ in 0..7 {
        let entities = (0..24).map(|_| live_an_hour()).max().unwrap_or_default();
        // Each flight and ledge is an entity.
        trend.note(&Usage(std::process::id()), ("entities", entities as f64, PETS as f64));
    }
    trend
}

fn main() -> ExitCode {
    let names: Vec<String> = env::args().skip(1).filter(|it| !it.starts_with('-')).collect();
    let mut are_all_flat = true;
    for (name, run) in [("week", week as fn() -> Trend), ("churn", churn::run)] {
        if names.is_empty() || names.iter().any(|it| it == name) {
            println!("\n## {name}\n");
            are_all_flat &= run().judge();
        }
    }
    if are_all_flat { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
