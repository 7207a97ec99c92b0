//! What a frame of the room costs the CPU, from 1 pet to 100, and beside an earlier build.
//!
//! `cargo bench --bench room -- [SECONDS]`. `docs/performance.md` has the method.

#[path = "support/baseline.rs"]
mod baseline;
#[expect(dead_code, reason = "shared with the tests")]
#[path = "../tests/support/desktop.rs"]
mod desktop;
#[path = "../tests/support/process.rs"]
mod process;
#[path = "../tests/support/waiting.rs"]
mod waiting;

use std::{
    env, fs,
    io::{BufRead, BufReader, Write},
    os::unix::net::UnixStream,
    path::Path,
    process::ExitCode,
    thread,
    time::Duration,
};

use serde_json::{Value, json};

use self::{
    baseline::{BASELINE, baseline_program},
    desktop::Desktop,
    process::Process,
    waiting::wait_for,
};

const PET_COUNTS: [u32; 5] = [1, 10, 20, 50, 100];
const SETTLING: Duration = Duration::from_secs(8);
/// The later pets may cost this much more each than the earlier, for noise.
const TOLERANCE: f64 = 1.5;
/// Twenty pets and the furniture may cost this share of what the earlier build takes for one pet.
const SHARE_OF_BASELINE: f64 = 0.4;

#[derive(Clone, Copy)]
struct Reading {
    frames: f64,
    /// The main thread and Bevy's task pools.
    own_ms: f64,
    /// With the threads of the software driver, whose work a GPU would do.
    all_ms: f64,
}

struct Room {
    process: Process,
    socket: BufReader<UnixStream>,
    _home: tempfile::TempDir,
}

impl Room {
    fn open(desktop: &Desktop, program: &Path) -> Self {
        let home = tempfile::tempdir().unwrap();
        let mut perch = desktop.command(program.to_str().unwrap());
        let process = Process::start(perch.arg("room").env("PERCH_HOME", home.path()));
        let socket =
            wait_for("the room", || UnixStream::connect(home.path().join("run/perch.sock")).ok());
        desktop.xdotool("search --sync --name ^Perch.room$ windowsize --sync 640 480");
        Self { process, socket: BufReader::new(socket), _home: home }
    }

    /// Prints a row of the table, and gives Perch's own milliseconds a frame.
    fn measure(&mut self, row: &str, length: Duration) -> f64 {
        thread::sleep(SETTLING);
        let before = self.read();
        thread::sleep(length);
        let after = self.read();
        let frames = after.frames - before.frames;
        let (own, all) =
            ((after.own_ms - before.own_ms) / frames, (after.all_ms - before.all_ms) / frames);
        println!("| {row} | {own:.2} | {all:.0} | {frames} |");
        own
    }

    fn ask(&mut self, command: Value) -> Value {
        writeln!(self.socket.get_ref(), "{command}").unwrap();
        let mut line = String::new();
        self.socket.read_line(&mut line).unwrap();
        let reply: Value = serde_json::from_str(&line).unwrap();
        assert_eq!(reply["ok"], true, "{reply}");
        reply
    }

    fn read(&mut self) -> Reading {
        let frames =
            self.ask(json!({"command": "inspect"}))["inspection"]["frames_drawn"].as_f64().unwrap();
        let (mut own_ms, mut all_ms, id) = (0.0, 0.0, self.process.id().to_string());
        for thread in fs::read_dir(format!("/proc/{id}/task")).unwrap().flatten() {
            let read = |file| fs::read_to_string(thread.path().join(file)).unwrap_or_default();
            let ms = read("schedstat").split(' ').next().unwrap().parse().unwrap_or(0.0) / 1e6;
            let is_pool = ["Compute Task", "Async Compute", "IO Task"]
                .iter()
                .any(|it| read("comm").starts_with(it));
            all_ms += ms;
            own_ms += if is_pool || thread.file_name() == *id { ms } else { 0.0 };
        }
        Reading { frames, own_ms, all_ms }
    }
}

fn main() -> ExitCode {
    let seconds = env::args().find_map(|argument| argument.parse().ok()).unwrap_or(30);
    let (desktop, length) = (Desktop::start(), Duration::from_secs(seconds));

    println!("CPU milliseconds a frame, over {seconds} s each.\n");
    println!("| pets | Perch's own | with the software driver | frames |\n|---|---|---|---|");
    let baseline =
        Room::open(&desktop, &baseline_program()).measure(&format!("1, in {BASELINE}"), length);
    let mut room = Room::open(&desktop, Path::new(env!("CARGO_BIN_EXE_perch")));
    let mut present = 1;
    let costs = PET_COUNTS.map(|count| {
        if count > present {
            room.ask(json!({"command": "add", "pack": "cat3d", "count": count - present}));
        }
        present = count;
        room.measure(&count.to_string(), length)
    });
    desktop.keep_screenshot("room-crowd");

    let each = |from: usize, to: usize| {
        (costs[to] - costs[from]) / f64::from(PET_COUNTS[to] - PET_COUNTS[from])
    };
    let (earlier, later) = (each(0, 3), each(3, 4));
    println!(
        "\nEach further pet: {:.0} µs up to 50, and {:.0} µs from 50 to 100.",
        earlier * 1e3,
        later * 1e3
    );
    let share = costs[2] / baseline;
    println!("20 pets take {share:.2} times what {BASELINE} takes with one.");
    let misses = [
        (later > earlier * TOLERANCE, "The cost grows faster than the number of pets"),
        (share > SHARE_OF_BASELINE, "That is over the target"),
    ];
    let missed = misses.iter().filter(|it| it.0).inspect(|it| eprintln!("{}", it.1)).count();
    if missed == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
