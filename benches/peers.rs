//! What one cat costs, beside Debian's oneko on the same private desktop.
//!
//! `cargo bench --bench peers -- [SECONDS [RUNS]]`. `docs/performance.md` has the method.

#[expect(dead_code, reason = "shared with the tests")]
#[path = "../tests/support/desktop.rs"]
mod desktop;
#[path = "../tests/support/process.rs"]
mod process;
#[path = "../tests/support/waiting.rs"]
mod waiting;

use std::{collections::HashMap, env, fs, process::ExitCode, thread, time::Duration};

use x11rb::{
    NONE,
    connection::Connection,
    protocol::{
        Event,
        xproto::{ChangeWindowAttributesAux, ConnectionExt as _, EventMask},
    },
};

use self::{desktop::Desktop, process::Process};

const MEMORY_LIMIT_MIB: f64 = 50.0;
/// Long enough for start-up, and for oneko to reach the pointer and fall asleep.
const SETTLING: Duration = Duration::from_secs(15);
const SECONDS_BETWEEN_POINTER_JUMPS: u64 = 4;

#[derive(Clone, Copy, PartialEq)]
enum Case {
    OnekoResting,
    OnekoChasing,
    Perch,
}

const CASES: [(Case, &str); 3] = [
    (Case::OnekoResting, "oneko, resting"),
    (Case::OnekoChasing, "oneko, chasing"),
    (Case::Perch, "Perch, one cat"),
];

#[derive(Clone, Copy)]
struct Cost {
    own_cpu_percent: f64,
    /// The X server, the window manager and the compositor.
    desktop_cpu_percent: f64,
    resident_mib: f64,
    /// The share of seconds in which the pet's window moved.
    moving_percent: f64,
    /// In the median second of those.
    steps_per_second: f64,
}

impl Cost {
    fn median_of(runs: &[Self]) -> Self {
        let of = |field: fn(&Self) -> f64| median(runs.iter().map(field).collect());
        Self {
            own_cpu_percent: of(|it| it.own_cpu_percent),
            desktop_cpu_percent: of(|it| it.desktop_cpu_percent),
            resident_mib: of(|it| it.resident_mib),
            moving_percent: of(|it| it.moving_percent),
            steps_per_second: of(|it| it.steps_per_second),
        }
    }

    fn total_cpu_percent(&self) -> f64 {
        self.own_cpu_percent + self.desktop_cpu_percent
    }
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values.get(values.len() / 2).copied().unwrap_or(0.0)
}

/// From the scheduler, which counts nanoseconds where `/proc/PID/stat` counts hundredths.
fn cpu_seconds(process: &Process) -> f64 {
    let threads = fs::read_dir(format!("/proc/{}/task", process.id())).unwrap().flatten();
    let statistics = threads.flat_map(|it| fs::read_to_string(it.path().join("schedstat")));
    statistics.map(|line| line.split(' ').next().unwrap().parse::<f64>().unwrap() / 1e9).sum()
}

fn resident_mib(process: &Process) -> f64 {
    let status = fs::read_to_string(format!("/proc/{}/status", process.id())).unwrap();
    let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:")).unwrap();
    line.trim_end_matches("kB").trim().parse::<f64>().unwrap() / 1024.0
}

/// How often the most mobile window has moved since the last call.
fn take_steps(desktop: &Desktop, places: &mut HashMap<u32, (i16, i16)>) -> u32 {
    let mut steps = HashMap::new();
    while let Some(event) = desktop.connection.poll_for_event().unwrap() {
        if let Event::ConfigureNotify(it) = event
            && places.insert(it.window, (it.x, it.y)) != Some((it.x, it.y))
        {
            *steps.entry(it.window).or_insert(0) += 1;
        }
    }
    steps.into_values().max().unwrap_or(0)
}

fn measure(desktop: &Desktop, compositor: &Process, case: Case, seconds: u64) -> Cost {
    let put_pointer = |x| {
        desktop.connection.warp_pointer(NONE, desktop.root, 0, 0, 0, 0, x, 540).unwrap();
        desktop.connection.flush().unwrap();
    };
    put_pointer(960);
    let home = tempfile::tempdir().unwrap();
    let program =
        if case == Case::Perch { env!("CARGO_BIN_EXE_perch") } else { "/usr/games/oneko" };
    let pet = Process::start(desktop.command(program).env("PERCH_HOME", home.path()));
    thread::sleep(SETTLING);

    let desktop_cpu_seconds =
        || [&desktop.server, &desktop.manager, compositor].map(cpu_seconds).iter().sum::<f64>();
    let mut places = HashMap::new();
    take_steps(desktop, &mut places);
    let (own_before, desktop_before) = (cpu_seconds(&pet), desktop_cpu_seconds());
    let steps_each_second = (0..seconds).map(|second| {
        if case == Case::OnekoChasing {
            put_pointer([460, 1460][(second / SECONDS_BETWEEN_POINTER_JUMPS % 2) as usize]);
        }
        thread::sleep(Duration::from_secs(1));
        f64::from(take_steps(desktop, &mut places))
    });
    // A single move is a change of pose.
    let moving: Vec<f64> = steps_each_second.filter(|steps| *steps > 1.0).collect();
    let percent = |part: f64| 100.0 * part / seconds as f64;
    Cost {
        own_cpu_percent: percent(cpu_seconds(&pet) - own_before),
        desktop_cpu_percent: percent(desktop_cpu_seconds() - desktop_before),
        resident_mib: resident_mib(&pet),
        moving_percent: percent(moving.len() as f64),
        steps_per_second: median(moving),
    }
}

fn main() -> ExitCode {
    let mut numbers = env::args().filter_map(|argument| argument.parse::<u64>().ok());
    let (seconds, runs) = (numbers.next().unwrap_or(120), numbers.next().unwrap_or(1));
    let desktop = Desktop::start();
    let compositor = desktop.start_compositor();
    desktop.open("Editor", [200, 400, 800, 500]);
    desktop.open("Mail", [1100, 700, 600, 300]);
    let moves = ChangeWindowAttributesAux::new().event_mask(EventMask::SUBSTRUCTURE_NOTIFY);
    desktop.connection.change_window_attributes(desktop.root, &moves).unwrap();

    println!("Medians of {runs} x {seconds} s. CPU is in percent of one core.\n");
    println!("| | own CPU | X + compositor | total | resident | moving | steps a second |");
    println!("|---|---|---|---|---|---|---|");
    let [resting, chasing, perch] = CASES.map(|(case, name)| {
        let costs: Vec<Cost> =
            (0..runs.max(1)).map(|_| measure(&desktop, &compositor, case, seconds)).collect();
        let cost = Cost::median_of(&costs);
        println!(
            "| {name} | {:.2}% | {:.2}% | {:.2}% | {:.1} MiB | {:.0}% | {} |",
            cost.own_cpu_percent,
            cost.desktop_cpu_percent,
            cost.total_cpu_percent(),
            cost.resident_mib,
            cost.moving_percent,
            cost.steps_per_second,
        );
        cost
    });
    println!();
    for (peer, name) in [(resting, "resting"), (chasing, "chasing")] {
        println!(
            "Against oneko {name}: own CPU x{:.2}, total CPU x{:.2}, memory x{:.1}",
            perch.own_cpu_percent / peer.own_cpu_percent,
            perch.total_cpu_percent() / peer.total_cpu_percent(),
            perch.resident_mib / peer.resident_mib,
        );
    }
    if perch.resident_mib < MEMORY_LIMIT_MIB {
        return ExitCode::SUCCESS;
    }
    eprintln!("Perch is over its limit of {MEMORY_LIMIT_MIB} MiB");
    ExitCode::FAILURE
}
