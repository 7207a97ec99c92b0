//! What Perch costs, beside Debian's oneko and xpenguins on the same private desktop.
//!
//! `cargo bench --bench peers -- [SECONDS [RUNS]] [TRIAL...]`. `docs/performance.md` has the method.

#[path = "../support/baseline.rs"]
mod baseline;
#[expect(dead_code, reason = "shared with the tests")]
#[path = "../../tests/support/desktop.rs"]
mod desktop;
mod figures;
#[expect(dead_code, reason = "shared with the tests")]
#[path = "../../tests/support/fixtures.rs"]
mod fixtures;
mod lab;
#[path = "../../tests/support/process.rs"]
mod process;
mod steps;
#[expect(dead_code, reason = "shared with the tests")]
#[path = "../../tests/support/sway.rs"]
mod sway;
mod trials;
#[expect(dead_code, reason = "shared with the tests")]
#[path = "../../tests/support/usage.rs"]
mod usage;
#[expect(dead_code, reason = "shared with the tests")]
#[path = "../../tests/support/user.rs"]
mod user;
#[path = "../../tests/support/waiting.rs"]
mod waiting;

use std::{env, process::ExitCode, time::Duration};

use self::{
    baseline::{BASELINE, baseline_program},
    figures::Figures,
    lab::Lab,
    trials::TRIALS,
};

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args().skip(1).filter(|it| !it.starts_with('-')).collect();
    let (numbers, names): (Vec<_>, Vec<_>) =
        arguments.iter().partition(|it| it.parse::<u64>().is_ok());
    let number = |index: usize, usual| numbers.get(index).map_or(usual, |it| it.parse().unwrap());
    let (life, runs) = (Duration::from_secs(number(0, 120)), number(1, 5).max(1));
    if let Some(unknown) = names.iter().find(|name| TRIALS.iter().all(|it| it.name != **name)) {
        eprintln!("There is no trial {unknown}; choose from {:?}", TRIALS.map(|it| it.name));
        return ExitCode::FAILURE;
    }

    let chosen = TRIALS.iter().filter(|it| names.is_empty() || names.iter().any(|n| *n == it.name));
    if chosen.clone().any(|it| ["picom", "sway"].contains(&it.name)) {
        println!("{BASELINE} is {}.", baseline_program().display());
    }
    println!("Medians of {runs} runs. CPU is in percent of one core.");
    let mut are_all_met = true;
    for trial in chosen {
        let (lab, mut figures) = (Lab::start(trial.is_composited, life), Figures::default());
        (0..runs).for_each(|_| (trial.run)(&lab, &mut figures));
        println!("\n## {}\n\n{figures}", trial.name);
        for (target, figure, limit) in (trial.targets)(&figures) {
            let verdict = if figure <= limit { "met" } else { "MISSED" };
            println!("- {verdict}: {target} ({figure:.2} against {limit:.2})");
            are_all_met &= figure <= limit;
        }
    }
    if are_all_met { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
