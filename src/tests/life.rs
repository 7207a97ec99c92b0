//! Standing, walking, jumping and falling among monitors and windows.

use bevy::math::{Rect, Vec2};
use serde_json::json;

use super::{
    fixtures::{pal, statue},
    harness::{Desk, FLOOR, built_in, monitor, pack_of, window},
    host::Host,
};
use crate::{
    host::PetAppSetup,
    platform::{DesktopEvent, Layout, Monitor},
};

const WINDOW: [f32; 4] = [400.0, 500.0, 600.0, 400.0];

fn statue_on_a_window() -> Desk {
    let mut desk = Desk::with_windows(&[WINDOW]);
    desk.add(&pack_of(&statue("statue")), 700.0, 100.0);
    let pet = desk.landed();
    assert_eq!((pet.x, pet.y, pet.support.as_deref()), (700.0, 500.0, Some("window")));
    desk
}

fn shift(frame: &mut Rect, x: f32, y: f32) {
    *frame = Rect::from_corners(frame.min + Vec2::new(x, y), frame.max + Vec2::new(x, y));
}

fn on_monitors(monitors: Vec<Monitor>) -> Desk {
    Desk::new(PetAppSetup::simulated(3), Layout { monitors, ..Layout::default() })
}

#[test]
fn a_new_pet_drops_in_from_above_and_squashes_on_the_work_areas_floor() {
    let mut desk = Desk::with_windows(&[]);
    desk.change(|layout| layout.monitors[0].work_area.max.y = 1040.0);
    desk.drop_in(&built_in("cat"), 1);
    let pet = desk.pet();
    assert!(pet.y < 5.0 && pet.support.is_none() && pet.state == "air");
    let pet = desk.landed();
    assert_eq!(
        (pet.y, pet.support.as_deref(), pet.state.as_str()),
        (1040.0, Some("floor"), "squash")
    );
}

#[test]
fn it_rides_a_moved_window_but_not_a_resized_one() {
    let mut desk = statue_on_a_window();
    desk.change(|layout| shift(&mut layout.windows[0].frame, 650.0, -300.0));
    let pet = desk.pet();
    assert_eq!((pet.x, pet.y, pet.support.as_deref()), (1350.0, 200.0, Some("window")));
    desk.change(|layout| layout.windows[0].frame.min.x -= 100.0);
    assert_eq!(desk.pet().x, 1350.0);
}

#[test]
fn it_falls_when_its_window_closes_minimises_is_covered_or_loses_its_headroom() {
    let causes: [fn(&mut Layout); 5] = [
        |layout| layout.windows.clear(),
        |layout| layout.windows[0].is_showing = false,
        |layout| layout.windows.push(window(2, [600.0, 20.0, 300.0, 700.0])),
        |layout| shift(&mut layout.windows[0].frame, 0.0, -470.0),
        |layout| layout.windows[0].frame.max.x = 600.0,
    ];
    for (number, cause) in causes.into_iter().enumerate() {
        let mut desk = statue_on_a_window();
        desk.change(cause);
        assert_eq!(desk.pet().state, "air", "cause {number}");
        assert_eq!(desk.landed().y, FLOOR, "cause {number}");
    }
}

#[test]
fn a_window_behind_its_ledge_changes_nothing() {
    let mut desk = statue_on_a_window();
    desk.change(|layout| layout.windows.insert(0, window(2, [0.0, 0.0, 1920.0, 1080.0])));
    assert!(desk.watch(3).all(|pet| pet.y == 500.0));
}

#[test]
fn with_riding_off_it_falls_from_a_moved_window() {
    let mut desk = statue_on_a_window();
    desk.set("ride_windows", false);
    desk.change(|layout| shift(&mut layout.windows[0].frame, 500.0, 0.0));
    assert_eq!((desk.landed().x, desk.pet().y), (700.0, FLOOR));
}

#[test]
fn a_window_dragged_off_screen_does_not_take_it_along() {
    let mut desk = statue_on_a_window();
    desk.change(|layout| shift(&mut layout.windows[0].frame, 5000.0, 5000.0));
    let pet = desk.landed();
    assert_eq!((pet.x, pet.y), (1900.0, FLOOR));
}

#[test]
fn the_cat_gets_from_the_floor_onto_a_high_window_within_two_minutes() {
    let cat = built_in("cat");
    for seed in 0..40 {
        let left = [40.0, 660.0, 1280.0][seed % 3];
        let mut desk = Desk::seeded(seed as u64, &[[left, 150.0, 600.0, 500.0]]);
        desk.add(&cat, [50.0, 1870.0][seed % 2], FLOOR);
        let is_up = |_| {
            desk.run(1.0);
            desk.pet().y == 150.0
        };
        assert!((0..120).any(is_up), "seed {seed}");
    }
}

#[test]
fn a_jump_is_a_parabola_that_ends_where_it_was_planned_and_it_hops_down_again() {
    let mut desk = Desk::with_windows(&[[400.0, 760.0, 600.0, 200.0]]);
    desk.add(&pack_of(&pal("block")), 300.0, FLOOR);
    assert!(desk.watch(120).any(|pet| pet.support.is_none()));
    let planned = *desk.inspect().bodies[0].arc.last().unwrap();
    let flight: Vec<f32> =
        desk.watch(3).take_while(|pet| pet.support.is_none()).map(|pet| pet.y).collect();
    assert!(flight.len() >= 4 && flight.iter().any(|y| *y < 760.0), "{flight:?}");
    for y in flight.windows(3) {
        let acceleration = (y[2] - 2.0 * y[1] + y[0]) / 0.01;
        assert!((acceleration - 2400.0).abs() < 10.0, "{flight:?}");
    }
    let pet = desk.pet();
    assert!(Vec2::new(pet.x, pet.y).distance(planned.into()) < 2.0, "{pet:?} for {planned:?}");
    assert!(desk.watch(120).any(|pet| pet.y == FLOOR));
}

#[test]
fn ledges_out_of_range_are_left_alone_and_a_pet_that_cannot_jump_only_steps_off() {
    let mut desk = Desk::with_windows(&[[400.0, FLOOR - 381.0, 600.0, 200.0]]);
    desk.add(&pack_of(&pal("block")), 300.0, FLOOR);
    assert!(desk.watch(200).all(|pet| pet.y == FLOOR));

    let mut manifest = pal("plodder");
    manifest["abilities"] = json!({"jump": false});
    let mut desk = Desk::with_windows(&[[400.0, 950.0, 300.0, 100.0]]);
    desk.add(&pack_of(&manifest), 500.0, 950.0);
    let heights: Vec<f32> = desk.watch(200).map(|pet| pet.y).collect();
    assert!(heights.is_sorted() && heights.last() == Some(&FLOOR));
}

#[test]
fn speed_follows_the_pack_the_setting_and_the_pets_size() {
    for (speed, size, expected) in [(100, 100, 50.0), (200, 100, 100.0), (100, 50, 25.0)] {
        let mut desk = Desk::with_pet(&pack_of(&statue("statue")));
        desk.set("speed", speed);
        desk.set("size", size);
        desk.command(json!({"command": "pose", "name": "walk", "seconds": 10}));
        desk.run(2.0);
        assert_eq!((desk.pet().x - 500.0).abs(), 2.0 * expected);
    }
}

#[test]
fn it_walks_across_level_monitors_at_negative_x_and_climbs_a_step_between_uneven_ones() {
    for right_height in [600.0, 450.0] {
        let mut desk = on_monitors(vec![
            monitor("right", [0.0, 0.0, 500.0, right_height]),
            monitor("left", [-500.0, 0.0, 500.0, 600.0]),
        ]);
        desk.add(&built_in("cat"), -300.0, 600.0);
        assert!(desk.watch(300).any(|pet| pet.x > 0.0 && pet.y == right_height));
        assert!(desk.watch(300).any(|pet| pet.x < 0.0 && pet.y == 600.0));
    }
}

#[test]
fn it_moves_to_a_live_monitor_when_its_own_is_unplugged_or_ruled_out() {
    let two = || {
        vec![
            monitor("DP-1", [0.0, 0.0, 1000.0, 800.0]),
            monitor("HDMI-1", [1000.0, 0.0, 1000.0, 1000.0]),
        ]
    };
    let causes: [fn(&mut Desk); 3] = [
        |desk| desk.change(|it| it.monitors.truncate(1)),
        |desk| desk.set("monitor", "dp-1"),
        |desk| desk.set("monitor", 1),
    ];
    for cause in causes {
        let mut desk = on_monitors(two());
        desk.add(&pack_of(&pal("block")), 1500.0, 1000.0);
        cause(&mut desk);
        assert!(desk.watch(60).all(|pet| pet.x <= 980.0 && pet.y == 800.0));
    }
}

#[test]
fn a_pet_saved_on_a_monitor_that_is_gone_comes_back_on_a_live_one() {
    for left in [-1280.0, 1920.0] {
        let (mut host, x) = (Host::new(), left + 640.0);
        host.change(|layout| layout.monitors.push(monitor("spare", [left, 0.0, 1280.0, FLOOR])));
        host.bring("cat", x);
        // A change to the pet saves its place too.
        host.set("name", "Miso");
        let save = std::fs::read_to_string(host.home().save_file()).unwrap();
        assert!(save.contains(&x.to_string()), "{save}");

        host.crash_for(60.0);
        let pet = host.landed();
        assert!(pet.x > 0.0 && pet.x < 1920.0 && pet.y == FLOOR, "{}, {}", pet.x, pet.y);
    }
}

#[test]
fn it_hides_and_hushes_only_on_a_monitor_that_a_fullscreen_window_fills() {
    let mut desk = on_monitors(vec![
        monitor("a", [0.0, 0.0, 1000.0, 800.0]),
        monitor("b", [1000.0, 0.0, 1000.0, 800.0]),
    ]);
    let pack = pack_of(&statue("statue"));
    desk.add(&pack, 500.0, 800.0);
    desk.add(&pack, 1500.0, 800.0);
    desk.command(json!({"command": "say", "text": "Hello"}));
    let game =
        crate::platform::Window { is_fullscreen: true, ..window(1, [0.0, 0.0, 1000.0, 800.0]) };
    desk.change(|layout| layout.windows.push(game));
    assert_eq!((desk.sprites().len(), desk.bubbles().len()), (1, 0));
    assert!(desk.sprites()[0].top_left.x > 1000.0);
    desk.set("hide_for_fullscreen", false);
    assert_eq!(desk.sprites().len(), 2);
}

#[test]
fn while_no_pet_shows_the_host_has_nothing_to_wake_for() {
    let causes: [fn(&mut Desk); 2] = [
        |desk| drop(desk.command(json!({"command": "hide"}))),
        |desk| desk.pet_app.deliver(vec![DesktopEvent::Blanked(true)]),
    ];
    for cause in causes {
        let mut desk = Desk::with_pet(&built_in("cat"));
        assert!(desk.pet_app.real_time_until_due([None; 2]).is_some());
        cause(&mut desk);
        assert_eq!((desk.sprites().len(), desk.pet_app.real_time_until_due([None; 2])), (0, None));
    }
}

#[test]
fn the_largest_size_still_fits_a_small_screen() {
    let mut manifest = statue("giant");
    manifest["sprite"]["scale"] = json!(8);
    let mut desk = on_monitors(vec![monitor("small", [0.0, 0.0, 800.0, 600.0])]);
    desk.add(&pack_of(&manifest), 50.0, 600.0);
    desk.set("size", 400);
    let [left, top, right, bottom] = desk.inspect().bodies[0].bounds;
    assert!(left >= 0.0 && top >= 0.0 && right <= 800.0 && bottom == 600.0);
}

#[test]
fn a_pet_at_the_very_top_falls_at_once_and_hides_for_fullscreen() {
    let mut desk = Desk::with_windows(&[[0.0, 0.0, 1920.0, FLOOR]]);
    desk.add(&pack_of(&statue("statue")), 500.0, 0.0);
    desk.change(|layout| layout.windows[0].is_fullscreen = true);
    assert!(desk.pet().hidden);
    desk.run(1.2);
    assert_eq!(desk.pet().y, FLOOR);
}

#[test]
fn a_maximised_window_drops_its_pet_rather_than_lift_it_to_the_monitor_above() {
    let mut desk = statue_on_a_window();
    desk.change(|layout| layout.monitors.push(monitor("above", [0.0, -FLOOR, 1920.0, FLOOR])));
    desk.change(|layout| layout.windows[0].frame = layout.monitors[0].bounds);
    assert_eq!((desk.pet().y, desk.landed().y), (500.0, FLOOR));
}
