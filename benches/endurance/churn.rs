//! Half an hour on a real desktop where nothing stays as it is.

use std::{
    collections::VecDeque,
    thread,
    time::{Duration, Instant},
};

use rand::{RngExt, SeedableRng, rngs::StdRng};
use serde_json::json;
use x11rb::protocol::xproto::{AtomEnum, ConnectionExt as _};

use crate::{
    desktop::Desktop,
    fixtures::{pal, write_pal},
    trend::Trend,
    usage::Usage,
    user::User,
};

const ROUNDS: u32 = 1000;
const ROUND: Duration = Duration::from_millis(1800);
const ROUNDS_A_READING: u32 = 50;
const VISITORS: [&str; 5] = ["cat", "sheep", "frog", "cat3d", "dog3d"];

pub fn run() -> Trend {
    let desktop = Desktop::start();
    let user = User::at(&desktop);
    let mut manifest = pal("block");
    let host = user.start_with(&manifest, "500,1080");
    let (mut random, mut trend) = (StdRng::seed_from_u64(1), Trend::of("reading"));
    let (mut windows, mut visitors, mut compositor) = (VecDeque::new(), VecDeque::new(), None);
    let began = Instant::now();
    for round in 1..=ROUNDS {
        let mut place = || (random.random_range(0..1400), random.random_range(100..800));
        let ((x, y), (to_x, to_y)) = (place(), place());
        windows.push_back(desktop.open(&format!("App {round}"), [x, y, 500, 250]));
        desktop.move_to(windows[0], to_x, to_y);
        if windows.len() > 6 {
            desktop.close(windows.pop_front().unwrap());
        }

        let name = format!("Block {round}");
        manifest["name"] = json!(name);
        write_pal(&user.path("perch/packs/block"), &manifest);
        user.sees("the reload", |pet| pet.name == name);
        user.run(&format!("say Round-{round}"));

        // The pets grow to a crowd and dwindle again between readings.
        let step = round % ROUNDS_A_READING;
        if (1..=12).contains(&step) {
            let pack = VISITORS[step as usize % VISITORS.len()];
            let added = user.connect().ask(json!({"command": "add", "pack": pack}));
            visitors.push_back(added["pets"][0].as_str().unwrap().to_owned());
        } else if let Some(visitor) = visitors.pop_front_if(|_| step > 30) {
            user.run(&format!("remove {visitor}"));
        }
        if round % (2 * ROUNDS_A_READING) == 25 {
            compositor = compositor.is_none().then(|| desktop.start_compositor());
        }

        thread::sleep((ROUND * round).saturating_sub(began.elapsed()));
        if step == 0 {
            // A bubble and its pictures come and go.
            trend.note(&Usage(host.id()), ("X resources", x_resources(&desktop), 12.0));
        }
    }
    assert_eq!(host.output(), "", "Perch complained");
    trend
}

/// Perch's windows, pixmaps, regions and all else that the X server holds for it.
fn x_resources(desktop: &Desktop) -> f64 {
    let Desktop { connection, root, .. } = desktop;
    let is_ours = |window: &u32| {
        let class =
            connection.get_property(false, *window, AtomEnum::WM_CLASS, AtomEnum::ANY, 0, 8);
        class.unwrap().reply().is_ok_and(|it| it.value.starts_with(b"perch\0"))
    };
    let ours =
        connection.query_tree(*root).unwrap().reply().unwrap().children.into_iter().find(is_ours);
    let mask = x11rb::connection::Connection::setup(connection).resource_id_mask;
    let base = format!("{:#x}", ours.unwrap() & !mask);

    let report = desktop.command("xrestop").args(["-b", "-m", "1"]).output().unwrap().stdout;
    let report = String::from_utf8(report).unwrap();
    let fields = report.lines().filter_map(|line| line.split_once(':'));
    let fields = fields.map(|(name, value)| (name.trim(), value.trim()));
    let counts = fields.skip_while(|it| *it != ("res_base", &base)).skip(2);
    let counts = counts.take_while(|(name, _)| !name.ends_with("bytes"));
    let total = counts.map(|(_, count)| count.parse::<f64>().unwrap()).sum();
    assert!(total > 0.0, "xrestop does not list Perch");
    total
}
