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

use crate::{desktop::Desktop, figures::median, process::Process, steps::Pedometer, usage::Usage};

pub const OWN: &str = "own CPU";
pub const TOTAL: &str = "total CPU";
pub const RESIDENT: &str = "resident MiB";
pub const WAKE_UPS: &str = "wake-ups a second";
pub const MOVING: &str = "moving %";
pub const STEPS: &str = "steps a second";
/// oneko takes eight steps a second. A longer gap is a rest.
const LONGEST_STEP: Duration = Duration::from_millis(150);

pub struct Lab {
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
        let editor = desktop.open("Editor", [200, 400, 800, 500]);
        desktop.open("Mail", [1100, 700, 600, 300]);
        let xtest = desktop.connection.query_extension(b"XTEST").unwrap().reply().unwrap();
        Self {
            compositor: is_composited.then(|| desktop.start_compositor()),
            pedometer: Pedometer::start(&desktop),
            xtest_opcode: xtest.major_opcode,
            desktop,
            editor,
            life,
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

    /// What `program` and the desktop cost while `meanwhile` runs.
    pub fn measure(&self, program: &Process, meanwhile: impl FnOnce()) -> [(&'static str, f64); 8] {
        let usage = Usage(program.id());
        let all = [program, &self.desktop.server, &self.desktop.manager];
        let read = || {
            let all = all.into_iter().chain(&self.compositor);
            let total = all.map(|it| Usage(it.id()).cpu_seconds()).sum();
            [usage.cpu_seconds(), total, usage.wake_ups()]
        };
        self.pedometer.take_gaps();
        let (before, began) = (read(), Instant::now());
        meanwhile();
        let (after, seconds) = (read(), began.elapsed().as_secs_f64());
        let [own, total, wake_ups] = [0, 1, 2].map(|it| (after[it] - before[it]) / seconds);

        let gaps =
            self.pedometer.take_gaps().into_values().max_by_key(Vec::len).unwrap_or_default();
        let steps: Vec<f64> =
            gaps.iter().filter(|it| **it < LONGEST_STEP).map(Duration::as_secs_f64).collect();
        [
            (OWN, 100.0 * own),
            (TOTAL, 100.0 * total),
            (RESIDENT, usage.resident_mib()),
            ("private MiB", usage.private_mib()),
            ("peak MiB", usage.peak_mib()),
            (WAKE_UPS, wake_ups),
            (MOVING, 100.0 * steps.iter().sum::<f64>().abs() / seconds),
            (STEPS, median(steps).map_or(0.0, |it| it.recip().round())),
        ]
    }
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
