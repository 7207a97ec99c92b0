//! What a frame of the room costs the CPU, from 1 pet to 100.
//!
//! `cargo bench --bench room -- [SECONDS]`. `docs/performance.md` has the method.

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
    process::ExitCode,
    thread,
    time::Duration,
};

use serde_json::{Value, json};

use self::{desktop::Desktop, process::Process, waiting::wait_for};

const PET_COUNTS: [u32; 5] = [1, 10, 25, 50, 100];
const SETTLING: Duration = Duration::from_secs(8);
/// The later pets may cost this much more each than the earlier, for noise.
const TOLERANCE: f64 = 1.5;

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
}

impl Room {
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
    let desktop = Desktop::start();
    let home = tempfile::tempdir().unwrap();
    let mut perch = desktop.command(env!("CARGO_BIN_EXE_perch"));
    let process = Process::start(perch.arg("room").env("PERCH_HOME", home.path()));
    let socket =
        wait_for("the room", || UnixStream::connect(home.path().join("run/perch.sock")).ok());
    let mut room = Room { process, socket: BufReader::new(socket) };
    desktop.xdotool("search --sync --name ^Perch.room$ windowsize --sync 640 480");

    println!("CPU milliseconds a frame, over {seconds} s each.\n");
    println!("| pets | Perch's own | with the software driver | frames |\n|---|---|---|---|");
    let mut present = 1;
    let costs = PET_COUNTS.map(|count| {
        if count > present {
            room.ask(json!({"command": "add", "pack": "cat3d", "count": count - present}));
        }
        present = count;
        thread::sleep(SETTLING);
        let before = room.read();
        thread::sleep(Duration::from_secs(seconds));
        let after = room.read();
        let frames = after.frames - before.frames;
        let (own, all) =
            ((after.own_ms - before.own_ms) / frames, (after.all_ms - before.all_ms) / frames);
        println!("| {count} | {own:.2} | {all:.0} | {frames} |");
        own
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
    if later <= earlier * TOLERANCE {
        return ExitCode::SUCCESS;
    }
    eprintln!("The cost grows faster than the number of pets");
    ExitCode::FAILURE
}
