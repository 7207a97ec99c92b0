//! How long `perch hook` holds up an agent, from its start to its exit.
//!
//! `cargo bench --bench hook`. `docs/performance.md` has the method.

#![expect(dead_code, reason = "the modules are shared with the tests")]

#[path = "../tests/support/desktop.rs"]
mod desktop;
#[path = "../tests/support/fixtures.rs"]
mod fixtures;
#[path = "../tests/support/process.rs"]
mod process;
#[path = "../tests/support/user.rs"]
mod user;
#[path = "../tests/support/waiting.rs"]
mod waiting;

use std::{
    io::Write,
    process::{ExitCode, Stdio},
    thread,
    time::{Duration, Instant},
};

use rustix::process::Signal;
use serde_json::json;

use self::{desktop::Desktop, user::User};

const RUNS: usize = 200;
const PAUSE: Duration = Duration::from_millis(50);

/// Tells whether 95 runs in 100 took under `most_ms`. Each changes the task, so the host repaints its sign and saves.
fn measure(user: &User, title: &str, (runs, payload_bytes): (usize, usize), most_ms: f64) -> bool {
    let time_one = |run: usize| {
        let event = ["UserPromptSubmit", "PermissionRequest"][run % 2];
        let payload = json!({"hook_event_name": event, "session_id": "1", "cwd": "/shop", "prompt": "x".repeat(payload_bytes)});
        let payload = payload.to_string();
        thread::sleep(PAUSE);
        let began = Instant::now();
        let mut hook = user.command("hook claude").stdin(Stdio::piped()).spawn().unwrap();
        hook.stdin.take().unwrap().write_all(payload.as_bytes()).unwrap();
        assert!(hook.wait().unwrap().success());
        began.elapsed().as_secs_f64() * 1e3
    };
    let mut times = Vec::from_iter((0..runs).map(time_one));
    times.sort_by(f64::total_cmp);
    let [median, most, slowest] = [runs / 2, runs * 95 / 100, runs - 1].map(|it| times[it]);
    println!("| {title} | {median:.1} | {most:.1} | {slowest:.1} | {most_ms} |");
    most < most_ms
}

fn main() -> ExitCode {
    let desktop = Desktop::start();
    let user = User::at(&desktop);
    println!("| Host | Median, ms | 95th percentile | Slowest | Target |\n|---|---|---|---|---|");
    let mut is_met = measure(&user, "None", (RUNS, 1000), 20.0);
    let host = user.start();
    is_met &= measure(&user, "Running", (RUNS, 1000), 20.0);
    is_met &= measure(&user, "Running, with a payload of 1 MB", (RUNS, 1_000_000), 20.0);
    assert_eq!(user.status()["tasks"][0]["state"], "waiting");
    host.signal(Signal::STOP);
    is_met &= measure(&user, "Frozen", (20, 1000), 1000.0);
    host.signal(Signal::CONT);
    if is_met { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
