//! What a VRM avatar costs on the desktop: the wait for its first frame on one core, and its memory beside the cat's.
//!
//! `cargo bench --bench avatar`. `docs/performance.md` has the method.

#![expect(dead_code, reason = "the modules are shared with the tests")]

#[path = "../tests/support/avatar.rs"]
mod avatar_fixtures;
#[path = "../tests/support/desktop.rs"]
mod desktop;
#[path = "../tests/support/fixtures.rs"]
mod fixtures;
#[path = "../tests/support/models.rs"]
mod model_fixtures;
#[path = "../tests/support/process.rs"]
mod process;
#[path = "../tests/support/usage.rs"]
mod usage;
#[path = "../tests/support/user.rs"]
mod user;
#[path = "../tests/support/waiting.rs"]
mod waiting;

use std::{
    fs,
    process::ExitCode,
    thread,
    time::{Duration, Instant},
};

use serde_json::json;

use self::{
    avatar_fixtures::Avatar, desktop::Desktop, process::Process, usage::Usage, user::User,
    waiting::wait_until,
};

const USUAL: Avatar = Avatar { is_version_0: false, segments: 23, texture_px: 2048, strands: 20 };
const MOST_SECONDS: f64 = 3.0;
const MOST_EXTRA_MIB: f64 = 40.0;
const POSES: [&str; 10] =
    ["walk", "run", "sit", "lie", "sleep", "wave", "dance", "stretch", "eat", "stand"];
const POSE_LENGTH: Duration = Duration::from_secs(6);

struct Reading {
    first_frame_seconds: f64,
    /// The longest that the host took to answer meanwhile.
    slowest_reply_seconds: f64,
    resident_mib: f64,
    peak_mib: f64,
}

/// Adds the pack beside a cat, with nothing cached, and then takes it through its poses alone.
fn measure(desktop: &Desktop, user: &User, pack: &str) -> Reading {
    let mut command = user.program("taskset");
    command
        .args(["--cpu-list", "0", env!("CARGO_BIN_EXE_perch")])
        .env("PERCH_HOME", user.path("perch"));
    let host = Process::start(&mut command);
    wait_until("the cat", || desktop.areas_of("Perch pet").len() == 1);
    let (mut script, mut adding, began) = (user.connect(), user.connect(), Instant::now());
    adding.send(format!("{}\n", json!({"command": "add", "pack": pack})));
    let mut slowest = Duration::ZERO;
    wait_until("its first frame", || {
        let asked = Instant::now();
        script.ask(json!({"command": "status"}));
        slowest = slowest.max(asked.elapsed());
        desktop.areas_of("Perch pet").len() == 2
    });
    let first_frame_seconds = began.elapsed().as_secs_f64();
    user.run("remove cat-1");
    for pose in POSES {
        script.ask(json!({"command": "pose", "name": pose, "seconds": POSE_LENGTH.as_secs()}));
        thread::sleep(POSE_LENGTH);
    }
    let usage = Usage(host.id());
    Reading {
        first_frame_seconds,
        slowest_reply_seconds: slowest.as_secs_f64(),
        resident_mib: usage.resident_mib(),
        peak_mib: usage.peak_mib(),
    }
}

fn main() -> ExitCode {
    let read = |avatar: Option<Avatar>| {
        let desktop = Desktop::start();
        let (user, mut title) = (User::at(&desktop), "The cat".to_owned());
        if let Some(gltf) = avatar.map(Avatar::gltf) {
            let accessors = gltf.document["accessors"]
                .as_array()
                .unwrap()
                .iter()
                .filter(|it| it["type"] == "SCALAR");
            let (triangles, file) =
                (accessors.map(|it| it["count"].as_u64().unwrap() / 3).sum::<u64>(), gltf.glb());
            title = format!("{triangles} triangles, {} MB", file.len() / 1_000_000);
            fs::write(user.path("wren.vrm"), file).unwrap();
            user.run("install wren.vrm");
        }
        let it = measure(&desktop, &user, if avatar.is_some() { "wren" } else { "cat" });
        println!(
            "| {title} | {:.2} | {:.0} | {:.1} | {:.0} |",
            it.first_frame_seconds,
            it.slowest_reply_seconds * 1e3,
            it.resident_mib,
            it.peak_mib
        );
        it
    };
    println!(
        "| Pet | First frame, s | Slowest reply, ms | Resident, MiB | Peak, MiB |\n|---|---|---|---|---|"
    );
    let [cat, usual, _] = [None, Some(USUAL), Some(Avatar { segments: 72, ..USUAL })].map(read);
    if usual.first_frame_seconds <= MOST_SECONDS
        && usual.resident_mib - cat.resident_mib <= MOST_EXTRA_MIB
    {
        return ExitCode::SUCCESS;
    }
    eprintln!(
        "The usual avatar takes over {MOST_SECONDS} s, or over {MOST_EXTRA_MIB} MiB more than the cat"
    );
    ExitCode::FAILURE
}
