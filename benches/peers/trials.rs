//! Each case, and the targets that it should meet.

use std::{
    thread::sleep,
    time::{Duration, Instant},
};

use rustix::process::Signal;
use serde_json::json;

use crate::{
    baseline::{BASELINE, baseline_program},
    figures::Figures,
    fixtures::{statue, walker, write_pal},
    lab::{EDITOR, Lab, MAIL, MOVING, OWN, RESIDENT, STEPS, TOTAL, WAKE_UPS, cost_of, repeat},
    process::Process,
    sway::Sway,
    usage::Usage,
    user::User,
    waiting::wait_for,
};

const SETTLING: Duration = Duration::from_secs(4);
/// oneko must reach the pointer, wash and yawn. xpenguins must drift to the ground.
const PEER_SETTLING: Duration = Duration::from_secs(12);
const FIRST_PET: &str = "ms to the first pet";
const LONGEST_GAP: &str = "longest ms between steps";

/// What is asked, and two figures of which the first may not be over the second.
type Target = (&'static str, f64, f64);

pub struct Trial {
    pub name: &'static str,
    pub is_composited: bool,
    pub run: fn(&Lab, &mut Figures),
    pub targets: fn(&Figures) -> Vec<Target>,
}

pub const TRIALS: [Trial; 13] = [
    Trial { name: "cat", is_composited: true, run: cat, targets: cat_targets },
    Trial { name: "away", is_composited: true, run: away, targets: away_targets },
    Trial { name: "hidden", is_composited: true, run: hidden, targets: hidden_targets },
    Trial { name: "toys", is_composited: true, run: toys, targets: toy_targets },
    Trial { name: "mouse", is_composited: true, run: mouse, targets: mouse_targets },
    Trial { name: "crowd", is_composited: false, run: crowd, targets: crowd_targets },
    Trial { name: "picom", is_composited: true, run: picom, targets: baseline_targets },
    Trial { name: "sway", is_composited: false, run: sway, targets: baseline_targets },
    Trial { name: "windows", is_composited: false, run: windows, targets: windows_targets },
    Trial { name: "library", is_composited: false, run: library, targets: library_targets },
    Trial { name: "stutter", is_composited: false, run: stutter, targets: stutter_targets },
    Trial { name: "panel", is_composited: true, run: panel, targets: panel_targets },
    Trial { name: "program", is_composited: false, run: program, targets: program_targets },
];

/// A new user's companion, with this many cats.
fn cats(lab: &Lab, count: u32) -> (User, Process) {
    cats_of(User::at(&lab.desktop), count)
}

fn cats_of(user: User, count: u32) -> (User, Process) {
    let host = user.start();
    if count > 1 {
        user.run(&format!("add cat --count {}", count - 1));
    }
    sleep(SETTLING);
    (user, host)
}

fn cat(lab: &Lab, figures: &mut Figures) {
    lab.move_pointer(960, 540);
    let mut oneko = Process::start(&mut lab.desktop.command("/usr/games/oneko"));
    sleep(PEER_SETTLING);
    figures.add("oneko, resting", lab.measure(&oneko, || sleep(lab.glimpse())));
    let jump = |number| lab.move_pointer(if number % 2 == 0 { 200 } else { 1720 }, 540);
    figures.add("oneko, chasing", lab.measure(&oneko, || repeat(lab.glimpse(), 0.25, jump)));
    // Asked politely, it sometimes hangs.
    oneko.end_with(Signal::KILL);
    figures.add("The desktop alone, at 30 changes a second", lab.measure_bare_steps());

    lab.move_pointer(960, 540);
    let (user, host) = cats(lab, 1);
    user.run("add ball");
    sleep(SETTLING);
    figures.add("Perch", lab.measure(&host, || sleep(lab.life)));
    user.run("pose walk --seconds 3600");
    sleep(SETTLING);
    figures.add("Perch, kept walking", lab.measure(&host, || sleep(lab.glimpse())));
}

fn cat_targets(figures: &Figures) -> Vec<Target> {
    let (perch, oneko) =
        (|it| figures.median("Perch", it), |it| figures.median("oneko, resting", it));
    let walker = |it| figures.median("Perch, kept walking", it);
    vec![
        ("total CPU at most resting oneko's", perch(TOTAL), oneko(TOTAL)),
        ("own CPU at most 2 times resting oneko's", perch(OWN), 2.0 * oneko(OWN)),
        ("at most 30 MiB resident", perch(RESIDENT), 30.0),
        ("moving a quarter of the time", 25.0, perch(MOVING)),
        ("30 steps a second", 30.0, perch(STEPS)),
        (
            "kept walking, at most 0.6 times a chasing oneko",
            walker(TOTAL),
            0.6 * figures.median("oneko, chasing", TOTAL),
        ),
        ("kept walking, 30 steps a second", 30.0, walker(STEPS)),
    ]
}

/// No one has touched this desktop since it started. Perch's own clock is hurried through the wait.
fn away(lab: &Lab, figures: &mut Figures) {
    const AWAY_AFTER: Duration = Duration::from_secs(305);
    sleep(AWAY_AFTER.saturating_sub(lab.began.elapsed()));
    let (user, host) = cats(lab, 1);
    let mut script = user.connect();
    let mut run_clock = |scale: u32| {
        assert_eq!(script.ask(json!({"command": "time_scale", "scale": scale}))["ok"], true)
    };
    run_clock(8);
    sleep(AWAY_AFTER / 8);
    user.sees("it asleep", |pet| pet.clip == "sleep");
    run_clock(1);
    sleep(SETTLING);
    figures.add("asleep", lab.measure(&host, || sleep(lab.glimpse())));
}

fn away_targets(figures: &Figures) -> Vec<Target> {
    vec![("at most one wake-up a second", figures.median("asleep", WAKE_UPS), 1.0)]
}

fn toys(lab: &Lab, figures: &mut Figures) {
    let (user, host) = cats(lab, 1);
    let mut watch = |row| {
        sleep(Duration::from_secs(10));
        figures.add(row, lab.measure(&host, || sleep(lab.glimpse())));
    };
    user.run("pose sleep --lasting");
    watch("a sleeping cat");
    user.run_all(["add ball --count 4", "add yarn --count 4", "add box --count 4"]);
    watch("and 12 toys at rest");
}

fn toy_targets(figures: &Figures) -> Vec<Target> {
    let added = |figure| {
        figures.median("and 12 toys at rest", figure) - figures.median("a sleeping cat", figure)
    };
    vec![
        ("toys at rest add no wake-up a second", added(WAKE_UPS), 0.5),
        ("and at most 0.02% of a core", added(OWN), 0.02),
    ]
}

fn hidden(lab: &Lab, figures: &mut Figures) {
    let (user, host) = cats(lab, 1);
    let mut watch = |row| {
        sleep(Duration::from_secs(1));
        figures.add(row, lab.measure(&host, || sleep(lab.glimpse() / 2)));
    };
    user.run("hide");
    watch("hidden");
    user.run("show");
    lab.desktop.set_fullscreen(lab.editor, true);
    watch("behind a fullscreen window");
    lab.desktop.set_fullscreen(lab.editor, false);
}

fn hidden_targets(figures: &Figures) -> Vec<Target> {
    let rows = ["hidden", "behind a fullscreen window"];
    let most = rows.map(|row| figures.median(row, WAKE_UPS)).into_iter().fold(0.0, f64::max);
    vec![("at most one wake-up a second", most, 1.0)]
}

/// The cat is kept walking, or its own whims would drown the difference.
fn mouse(lab: &Lab, figures: &mut Figures) {
    let (user, host) = cats(lab, 1);
    user.run("pose walk --seconds 3600");
    figures.add("still", lab.measure(&host, || sleep(lab.glimpse())));
    let circle = |number: u32| {
        let (sine, cosine) = (f64::from(number) / 100.0).sin_cos();
        lab.move_pointer(960 + (60.0 * cosine) as i16, 150 + (60.0 * sine) as i16);
    };
    figures.add("moving", lab.measure(&host, || repeat(lab.glimpse(), 1000.0, circle)));
}

fn mouse_targets(figures: &Figures) -> Vec<Target> {
    let own = |row| figures.median(row, OWN);
    vec![("own CPU at most 1.5 times the still case", own("moving"), 1.5 * own("still"))]
}

fn crowd(lab: &Lab, figures: &mut Figures) {
    let penguins = Process::start(lab.desktop.command("xpenguins").args(["-n", "100"]));
    sleep(PEER_SETTLING);
    figures.add("xpenguins -n 100", lab.measure(&penguins, || sleep(lab.glimpse())));
    drop(penguins);
    for count in [1, 10, 100, 500] {
        let (_user, host) = cats(lab, count);
        figures.add(&count.to_string(), lab.measure(&host, || sleep(lab.glimpse())));
    }
}

fn crowd_targets(figures: &Figures) -> Vec<Target> {
    let (total, resident) = (|it| figures.median(it, TOTAL), |it| figures.median(it, RESIDENT));
    vec![
        ("100 pets cost at most what xpenguins does", total("100"), total("xpenguins -n 100")),
        ("100 pets take at most 10 MiB more than one", resident("100"), resident("1") + 10.0),
        ("100 pets take 30 steps a second", 30.0, figures.median("100", STEPS)),
        ("100 pets cost at most 10 times 10", total("100"), 10.0 * total("10")),
        ("500 pets cost at most 5 times 100", total("500"), 5.0 * total("100")),
    ]
}

/// Each build in turn, with its row.
fn both_builds(new_user: impl Fn() -> User) -> [(&'static str, User); 2] {
    let mut earlier = new_user();
    earlier.perch = baseline_program();
    [(BASELINE, earlier), ("Perch", new_user())]
}

fn picom(lab: &Lab, figures: &mut Figures) {
    for (row, user) in both_builds(|| User::at(&lab.desktop)) {
        let (_user, host) = cats_of(user, 100);
        figures.add(row, lab.measure(&host, || sleep(lab.glimpse())));
    }
}

fn sway(lab: &Lab, figures: &mut Figures) {
    let sway = Sway::start();
    assert!(sway.tell("output * resolution 1920x1080"));
    let _windows = [sway.open("Editor", EDITOR), sway.open("Mail", MAIL)];
    for (row, user) in both_builds(|| sway.user()) {
        let (_user, host) = cats_of(user, 100);
        figures.add(row, cost_of(&host, &[&sway.server], || sleep(lab.glimpse())));
    }
}

fn baseline_targets(figures: &Figures) -> Vec<Target> {
    let total = |row| figures.median(row, TOTAL);
    vec![("100 pets cost at most a third of what they did", total("Perch"), total(BASELINE) / 3.0)]
}

/// Windows that lie still cost nothing, so one of them is dragged.
fn windows(lab: &Lab, figures: &mut Figures) {
    let (_user, host) = cats(lab, 1);
    // The lab has two of its own.
    let mut opened = Vec::new();
    for count in [10, 100] {
        for index in opened.len() as i32..count - 2 {
            let area = [index * 397 % 1500, 150 + index * 211 % 700, 400, 200];
            opened.push(lab.desktop.open("Notes", area));
        }
        let drag = |step| lab.desktop.move_to(opened[0], 300 + (step % 200) as i32 * 3, 300);
        let cost = lab.measure(&host, || repeat(lab.glimpse() / 2, 30.0, drag));
        figures.add(&count.to_string(), cost);
    }
    opened.into_iter().for_each(|window| lab.desktop.close(window));
}

fn windows_targets(figures: &Figures) -> Vec<Target> {
    let own = |row| figures.median(row, OWN);
    vec![("100 windows cost at most 10 times 10", own("100"), 10.0 * own("10"))]
}

fn library(lab: &Lab, figures: &mut Figures) {
    for count in [0, 1000] {
        let user = User::at(&lab.desktop);
        for id in (0..count).map(|number| format!("pal-{number}")) {
            write_pal(&user.path("perch/packs").join(&id), &statue(&id));
        }
        // The first start makes the folders and the save.
        drop(user.start());
        lab.pedometer.appearances.try_iter().for_each(drop);
        let began = Instant::now();
        let host = Process::start(&mut user.command(""));
        let appeared = lab.pedometer.appearances.recv().unwrap();
        sleep(SETTLING);
        let first_pet_ms = (appeared - began).as_secs_f64() * 1e3;
        figures.add(
            &count.to_string(),
            [(FIRST_PET, first_pet_ms), (RESIDENT, Usage(host.id()).resident_mib())],
        );
    }
}

fn library_targets(figures: &Figures) -> Vec<Target> {
    let target = |what, it| (what, figures.median("1000", it), 1.5 * figures.median("0", it));
    vec![
        target("the first pet comes at most 1.5 times as late", FIRST_PET),
        target("at most 1.5 times the memory", RESIDENT),
    ]
}

/// One pet walks the floor without a pause, while others on a window are baked and reloaded.
fn stutter(lab: &Lab, figures: &mut Figures) {
    // All three are over before it reaches the edge of the screen.
    const PHASE: Duration = Duration::from_secs(4);
    // The cat gives a new user's first hint, for which the walker would stop.
    let (user, _host) = cats(lab, 1);
    // Under a pixel a tick, a step could round to no move and be taken for a late one.
    let walker = walker("walker", 64);
    user.run("export dog3d --format perch --out dog");
    let manifest = user.read("dog/pet.ron");
    user.replace_pets(&walker, "960,1080");
    lab.pedometer.take_gaps();
    let (walker, _) = wait_for("it to walk", || {
        sleep(Duration::from_millis(300));
        lab.pedometer.take_gaps().into_iter().find(|(_, gaps)| gaps.len() > 5)
    });

    let mut watch = |row, per_second, act: &dyn Fn(u32)| {
        lab.pedometer.take_gaps();
        repeat(PHASE, per_second, act);
        let longest = lab.pedometer.take_gaps()[&walker].iter().max().unwrap().0.as_secs_f64();
        figures.add(row, [(LONGEST_GAP, longest * 1e3)]);
    };
    watch("alone", 1.0, &|_| {});
    watch("baking", 1.25, &|number| {
        let pack =
            ["./dog", "cat3d", "cat3d-calico", "dog3d-corgi", "cat3d-frost"][number as usize];
        user.run(&format!("add {pack} --at 600,380"));
    });
    watch("reloading", 2.5, &|number| {
        user.write("dog/pet.ron", format!("// {number}\n{manifest}"))
    });
}

fn stutter_targets(figures: &Figures) -> Vec<Target> {
    const STEP_MS: f64 = 1000.0 / 30.0;
    let target = |what, row| (what, figures.median(row, LONGEST_GAP), 1.5 * STEP_MS);
    vec![
        target("no step is half a step late while 3D pets bake", "baking"),
        target("nor while a pack reloads", "reloading"),
    ]
}

fn panel(lab: &Lab, figures: &mut Figures) {
    lab.move_pointer(10, 10);
    let (user, _host) = cats(lab, 1);
    let panel = Process::start(&mut user.command("panel"));
    lab.desktop.wait_for_window("Perch");
    sleep(SETTLING);
    lab.desktop.xdotool("key 8");
    sleep(SETTLING);
    figures.add("on Settings", lab.measure(&panel, || sleep(lab.glimpse())));
    lab.desktop.keep_screenshot("panel-at-rest");
}

fn panel_targets(figures: &Figures) -> Vec<Target> {
    vec![("under 1% of a core", figures.median("on Settings", OWN), 1.0)]
}

fn program(_: &Lab, figures: &mut Figures) {
    let bytes = std::fs::metadata(User::new().perch).unwrap().len();
    figures.add("perch", [("MB", bytes as f64 / 1e6)]);
}

fn program_targets(figures: &Figures) -> Vec<Target> {
    vec![("at most 60 MB", figures.median("perch", "MB"), 60.0)]
}
