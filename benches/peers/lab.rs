//! The private desktop, and the measuring of a program on it.

use std::{
    io::IoSlice,
    thread,
    time::{Duration, Instant},
};

use x11rb::{
    connection::{Connection, RequestConnection},
    protocol::xproto::{ConnectionExt as _, MOTION_NOTIFY_EVENT, Window},
};

use crate::{
    desktop::{Area, Desktop},
    figures::median,
    process::Process,
    steps::Pedometer,
    usage::Usage,
};

pub const OWN: &str = "own CPU";
pub const TOTAL: &str = "total CPU";
pub const RESIDENT: &str = "resident MiB";
pub const WAKE_UPS: &str = "wake-ups a second";
pub const MOVING: &str = "moving %";
pub const STEPS: &str = "steps a second";

pub const EDITOR: Area = [200, 400, 800, 500];
pub const MAIL: Area = [1100, 700, 600, 300];

pub struct Lab {
    pub began: Instant,
    compositor: Option<Process>,
    pub desktop: Desktop,
    pub editor: Window,
    pub pedometer: Pedometer,
    /// How long one cat's life is watched. What is steadier is watched for an eighth of it.
    pub life: Duration,
    xtest_opcode: u8,
}

impl Lab {
    pub fn start(is_composited: bool, life: Duration) -> Self {
        let desktop = Desktop::start();
        let editor = desktop.open("Editor", EDITOR);
        desktop.open("Mail", MAIL);
        let xtest = desktop.connection.query_extension(b"XTEST").unwrap().reply().unwrap();
        Self {
            compositor: is_composited.then(|| desktop.start_compositor()),
            pedometer: Pedometer::start(&desktop),
            xtest_opcode: xtest.major_opcode,
            desktop,
            editor,
            life,
            began: Instant::now(),
        }
    }

    pub fn glimpse(&self) -> Duration {
        self.life / 8
    }

    /// As a mouse would, by XTEST's FakeInput. x11rb's feature for it would have Bevy built twice.
    pub fn move_pointer(&self, x: i16, y: i16) {
        let mut request = [0; 36];
        request[..2].copy_from_slice(&[self.xtest_opcode, 2]);
        request[2..4].copy_from_slice(&9_u16.to_ne_bytes());
        request[4] = MOTION_NOTIFY_EVENT;
        request[24..28].copy_from_slice([x, y].map(i16::to_ne_bytes).as_flattened());
        let connection = &self.desktop.connection;
        connection.send_request_without_reply(&[IoSlice::new(&request)], Vec::new()).unwrap();
        connection.flush().unwrap();
    }

    /// The least that any pet could cost at 30 steps a second: the desktop's work, when one pixel of a still window changes.
    pub fn measure_bare_steps(&self) -> Vec<(&'static str, f64)> {
        let (connection, idle) =
            (&self.desktop.connection, Process::start(self.desktop.command("sleep").arg("3600")));
        let window = self.desktop.open("Dot", [900, 100, 64, 64]);
        let step = |_| {
            connection.clear_area(false, window, 0, 0, 1, 1).unwrap();
            connection.flush().unwrap();
        };
        let mut figures = self.measure(&idle, || repeat(self.glimpse(), 30.0, step));
        self.desktop.close(window);
        figures.retain(|(name, _)| *name == TOTAL);
        figures
    }

    /// What `program` and the desktop cost while `meanwhile` runs.
    pub fn measure(&self, program: &Process, meanwhile: impl FnOnce()) -> Vec<(&'static str, f64)> {
        let desktop =
            [&self.desktop.server, &self.desktop.manager].into_iter().chain(&self.compositor);
        self.pedometer.take_gaps();
        let began = Instant::now();
        let mut figures = cost_of(program, &Vec::from_iter(desktop), meanwhile);
        let steps = self.pedometer.take_steps_of_the_busiest();
        figures.push((
            MOVING,
            100.0 * steps.iter().sum::<f64>().abs() / began.elapsed().as_secs_f64(),
        ));
        figures.push((STEPS, median(steps).map_or(0.0, |it| it.recip().round())));
        figures
    }
}

/// What `program` costs while `meanwhile` runs, alone and with the processes of its `desktop`.
pub fn cost_of(
    program: &Process,
    desktop: &[&Process],
    meanwhile: impl FnOnce(),
) -> Vec<(&'static str, f64)> {
    let usage = Usage(program.id());
    let read = || {
        let theirs = desktop.iter().map(|it| Usage(it.id()).cpu_seconds()).sum();
        [usage.cpu_seconds(), theirs, usage.wake_ups()]
    };
    let (before, began) = (read(), Instant::now());
    meanwhile();
    let (after, seconds) = (read(), began.elapsed().as_secs_f64());
    let [own, theirs, wake_ups] = [0, 1, 2].map(|it| (after[it] - before[it]) / seconds);
    vec![
        (OWN, 100.0 * own),
        (TOTAL, 100.0 * (own + theirs)),
        (RESIDENT, usage.resident_mib()),
        ("private MiB", usage.private_mib()),
        ("peak MiB", usage.peak_mib()),
        (WAKE_UPS, wake_ups),
    ]
}

/// Calls `act` with a rising number, `per_second` times a second for `length`.
pub fn repeat(length: Duration, per_second: f64, mut act: impl FnMut(u32)) {
    let began = Instant::now();
    for number in 0..(length.as_secs_f64() * per_second).ceil() as u32 {
        act(number);
        let next = Duration::from_secs_f64(f64::from(number + 1) / per_second).min(length);
        thread::sleep(next.saturating_sub(began.elapsed()));
    }
}
