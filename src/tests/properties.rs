//! Invariants over random desktops, window moves and throws.

use std::{cell::Cell, sync::LazyLock, time::Duration};

use bevy::math::{Rect, Vec2};
use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed, TestCaseResult, TestRunner},
};
use serde_json::json;

use super::{
    fixtures::pal,
    harness::{Desk, built_in, monitor, pack_of, window},
};
use crate::{
    desk::Footing,
    host::PetAppSetup,
    pack::Pack,
    pet::{CurrentPack, Identity},
    platform::{Button, Layout, Monitor, PointerAction},
};

pub static CAT: LazyLock<std::sync::Arc<Pack>> = LazyLock::new(|| built_in("cat"));
static PACKS: LazyLock<[std::sync::Arc<Pack>; 3]> = LazyLock::new(|| {
    let mut restless = pal("restless");
    restless["speed"] = json!(200);
    restless["abilities"] = json!({"maxUp": 250, "maxReach": 120});
    [CAT.clone(), built_in("sheep"), pack_of(&restless)]
});

#[derive(Debug, Clone)]
pub enum Event {
    Wait,
    PutWindow(u64, [f32; 4]),
    CloseWindow(u64),
    Plug(Vec<Monitor>),
    Throw { from: Vec2, by: Vec2 },
    Resize(u32),
}

/// Up to three, each to the left, right or top of the last, with a taskbar or none.
pub fn monitors() -> impl Strategy<Value = Vec<Monitor>> {
    let one = (640..2000, 480..1200, 0..3, -300..300, prop_oneof![Just(0), 24..60]);
    prop::collection::vec(one, 1..=3).prop_map(|specs| {
        let mut all: Vec<Monitor> = Vec::new();
        for (width, height, side, slide, taskbar) in specs {
            let (size, slide) = (Vec2::new(width as f32, height as f32), slide as f32);
            let corner = all.last().map_or(Vec2::ZERO, |Monitor { bounds: last, .. }| match side {
                0 => Vec2::new(last.max.x, last.min.y + slide),
                1 => Vec2::new(last.min.x - size.x, last.min.y + slide),
                _ => Vec2::new(last.min.x + slide, last.min.y - size.y),
            });
            let mut next = monitor(&all.len().to_string(), [corner.x, corner.y, size.x, size.y]);
            next.work_area.max.y -= taskbar as f32;
            if all.iter().all(|other| other.bounds.intersect(next.bounds).is_empty()) {
                all.push(next);
            }
        }
        all
    })
}

pub fn frame() -> impl Strategy<Value = [f32; 4]> {
    (-900..2200, -400..1100, 30..1200, 30..800)
        .prop_map(|(x, y, w, h)| [x, y, w, h].map(|it| it as f32))
}

pub fn event() -> impl Strategy<Value = Event> {
    let point = |range: std::ops::Range<f32>| (range.clone(), range).prop_map(Vec2::from);
    prop_oneof![
        4 => Just(Event::Wait),
        5 => (0..6_u64, frame()).prop_map(|(id, frame)| Event::PutWindow(id, frame)),
        1 => (0..6_u64).prop_map(Event::CloseWindow),
        1 => monitors().prop_map(Event::Plug),
        2 => (point(-1500.0..2500.0), point(-200.0..200.0)).prop_map(|(from, by)| Event::Throw { from, by }),
        1 => (25..=400_u32).prop_map(Event::Resize),
    ]
}

pub fn apply(desk: &mut Desk, event: Event) {
    match event {
        Event::Wait => {}
        Event::PutWindow(id, frame) => desk.change(|layout| {
            layout.windows.retain(|window| window.id != id);
            layout.windows.push(window(id, frame));
        }),
        Event::CloseWindow(id) => {
            desk.change(|layout| layout.windows.retain(|window| window.id != id))
        }
        Event::Plug(monitors) => desk.change(|layout| layout.monitors = monitors),
        Event::Throw { from, by } => {
            let pet = desk.pet();
            desk.touch(PointerAction::Pressed(Button::Primary), pet.x, pet.y);
            desk.run(0.2);
            desk.touch(PointerAction::Moved, from.x, from.y);
            desk.run(0.03);
            desk.touch(PointerAction::Released(Button::Primary), from.x + by.x, from.y + by.y);
        }
        Event::Resize(percent) => desk.set("size", percent),
    }
}

fn start(seed: u64, monitors: Vec<Monitor>, frames: Vec<[f32; 4]>) -> Desk {
    let windows = (0..).zip(frames).map(|(id, frame)| window(id, frame)).collect();
    let mut desk =
        Desk::new(PetAppSetup::simulated(seed), Layout { monitors, windows, ..Layout::default() });
    PACKS.iter().for_each(|pack| desk.drop_in(pack, 1));
    desk
}

/// Each pet's feet and jump, if it is making one, with its pack's limits.
fn bodies(desk: &Desk) -> Vec<(Footing, std::sync::Arc<Pack>)> {
    let world = desk.pet_app.world();
    let mut query = world.try_query::<(&Identity, &Footing, &CurrentPack)>().unwrap();
    query
        .iter(world)
        .sort::<&Identity>()
        .map(|(_, it, current_pack)| (*it, current_pack.0.clone()))
        .collect()
}

pub fn config(cases: u32) -> Config {
    // PROPTEST_CASES asks for a longer hunt.
    let cases =
        std::env::var("PROPTEST_CASES").ok().and_then(|it| it.parse().ok()).unwrap_or(cases);
    Config {
        cases,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        max_shrink_iters: 40,
        ..Config::default()
    }
}

fn check_whereabouts(mut desk: Desk, events: Vec<Event>) -> TestCaseResult {
    let mut tenths_in_the_air = [0; 3];
    for event in events {
        apply(&mut desk, event);
        tenths_in_the_air.fill(0);
        for _ in 0..40 {
            for (pet, in_the_air) in desk.pets().iter().zip(&mut tenths_in_the_air) {
                let feet = Vec2::new(pet.x, pet.y);
                let Layout { monitors, windows, .. } = &desk.layout;
                prop_assert!(
                    monitors.iter().any(|it| it.bounds.inflate(0.01).contains(feet)),
                    "off screen: {pet:?}"
                );
                let is_edge_of =
                    |frame: Rect| frame.min.y == feet.y && frame.inflate(0.01).contains(feet);
                let front = windows
                    .iter()
                    .rfind(|it| is_edge_of(it.frame) || it.frame.inflate(-0.1).contains(feet));
                match pet.support.as_deref() {
                    Some("floor") => {
                        prop_assert!(monitors.iter().any(|it| it.work_area.max.y == feet.y))
                    }
                    Some("wall") => {
                        let sides = monitors
                            .iter()
                            .map(|it| it.work_area)
                            .chain(windows.iter().map(|it| it.frame));
                        let mut sides = sides.flat_map(|it| [it.min.x, it.max.x]);
                        prop_assert!(sides.any(|x| (x - feet.x).abs() < 0.5), "on no wall: {pet:?}")
                    }
                    Some("ceiling") => {
                        prop_assert!(monitors.iter().any(|it| it.work_area.min.y == feet.y))
                    }
                    Some(_) => prop_assert!(
                        front.is_some_and(|it| is_edge_of(it.frame))
                            || windows.iter().any(
                                |it| it.frame.min.y + 26.0 == feet.y && it.frame.contains(feet)
                            ),
                        "on nothing: {pet:?}"
                    ),
                    None => {}
                }
                *in_the_air = if pet.support.is_some() { 0 } else { *in_the_air + 1 };
                prop_assert!(*in_the_air < 40, "stuck in the air: {pet:?}");
            }
            desk.run(0.1);
        }
    }
    Ok(())
}

/// Gives the number of jumps that ended.
fn check_jumps(mut desk: Desk) -> Result<u32, TestCaseError> {
    let (mut before, mut jumps) = (bodies(&desk), 0);
    for _ in 0..900 {
        desk.pet_app.advance(Duration::from_millis(100));
        let after = bodies(&desk);
        for ((was, pack), (is, _)) in before.iter().zip(&after) {
            let Some(leap) = was.leap() else { continue };
            jumps += u32::from(is.leap().is_none());
            let (range, feet) = (pack.body.jump.unwrap(), is.feet(desk.pet_app.now()));
            prop_assert!(
                is.leap().is_some() || is.support().is_some(),
                "it missed: {leap:?}, {is:?}"
            );
            // The feet must pass a few pixels over a ledge to come down on it.
            let overshoot = if is.support().is_some() { 0.0 } else { 4.5 };
            prop_assert!(
                leap.takeoff.y - feet.y <= range.up_px + overshoot,
                "too high: {leap:?}, {feet}"
            );
            prop_assert!(
                (feet.x - leap.takeoff.x).abs() <= range.sideways_px + 1.0,
                "too far: {leap:?}, {feet}"
            );
        }
        before = after;
    }
    Ok(jumps)
}

proptest! {
    #![proptest_config(config(24))]

    #[test]
    fn every_pet_stays_on_screen_and_stands_only_on_what_shows(
        seed: u64,
        monitors in monitors(),
        frames in prop::collection::vec(frame(), 0..6),
        events in prop::collection::vec(event(), 14),
    ) {
        check_whereabouts(start(seed, monitors, frames), events)?;
    }
}

#[test]
fn every_jump_keeps_within_the_packs_limits_and_lands() {
    let desktops = (any::<u64>(), monitors(), prop::collection::vec(frame(), 2..8));
    let (mut runner, jumps) = (TestRunner::new(config(24)), Cell::new(0));
    let outcome = runner.run(&desktops, |(seed, monitors, frames)| {
        jumps.set(jumps.get() + check_jumps(start(seed, monitors, frames))?);
        Ok(())
    });
    outcome.unwrap();
    // Some desktops have nothing within reach, so the jumps are counted over them all.
    assert!(jumps.get() >= runner.config().cases, "only {} jumps", jumps.get());
}

#[test]
fn a_large_pet_does_not_stay_wedged_in_the_corner_between_two_monitors() {
    let monitors = vec![
        monitor("0", [0.0, 0.0, 1393.0, 609.0]),
        monitor("1", [-114.0, -608.0, 1348.0, 608.0]),
    ];
    let into_the_corner = Event::Throw { from: Vec2::new(1380.0, 0.0), by: Vec2::ZERO };
    check_whereabouts(start(1, monitors, Vec::new()), vec![Event::Resize(370), into_the_corner])
        .unwrap();
}

#[test]
fn a_jump_clears_the_step_between_two_monitors() {
    let monitors =
        vec![monitor("0", [0.0, 0.0, 400.0, 1020.0]), monitor("1", [-400.0, 183.0, 400.0, 754.0])];
    let jumps_with = |seed| check_jumps(start(seed, monitors.clone(), Vec::new())).unwrap();
    let jumps: u32 = (0..8).map(jumps_with).sum();
    assert!(jumps >= 8, "only {jumps} jumps");
}
