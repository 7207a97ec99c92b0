//! Each mode of movement and each easing, on a pet that has borrowed the pose.

use bevy::math::Vec2;
use serde_json::{Value, json};

use super::{host_with_statue, lend, load_pet};
use crate::{
    host::WorldKind,
    pack::Facing,
    platform::{Button, PointerAction},
    protocol::PetStatus,
    tests::{
        fixtures::WHITE,
        harness::{Desk, FLOOR, window},
        host::Host,
        workshop_fixtures::{greeting, greeting_with, luna},
    },
};

const START: Vec2 = Vec2::new(500.0, FLOOR);

fn prepared(mut movement: Value) -> Host {
    movement["enabled"] = json!(true);
    let mut host = host_with_statue();
    lend(&mut host, &greeting_with(json!({"movement": movement})));
    host
}

fn moving(movement: Value) -> Host {
    let mut host = prepared(movement);
    host.ask(json!({"command": "pose", "name": "big-wave"}));
    host
}

fn offset(pet: &PetStatus) -> Vec2 {
    Vec2::new(pet.x, pet.y) - START
}

fn offset_after(desk: &mut Desk, milliseconds: u64) -> Vec2 {
    desk.pet_app.advance(std::time::Duration::from_millis(milliseconds));
    offset(&desk.pet())
}

/// Where it is every 20 ms, for as long as the pose lasts, and at most `seconds`.
fn path(desk: &mut Desk, seconds: usize) -> Vec<Vec2> {
    let step = |_| Some(offset_after(desk, 20)).filter(|_| desk.pet().state == "big-wave");
    (0..seconds * 50).map_while(step).collect()
}

fn span(path: &[Vec2]) -> [Vec2; 2] {
    [Vec2::min, Vec2::max].map(|pick| path.iter().copied().reduce(pick).unwrap())
}

/// The art has its eye on the right.
fn is_mirrored(desk: &mut Desk) -> bool {
    let picture = desk.sprites().remove(0).picture;
    let eye =
        picture.pixmap().data().as_chunks::<4>().0.iter().position(|it| *it == WHITE).unwrap();
    (eye as u32 % picture.pixmap().width()) < picture.pixmap().width() / 2
}

#[test]
fn a_sequence_passes_through_its_exact_offsets_at_its_exact_times_and_then_falls() {
    let mut host = moving(json!({"mode": "sequence", "loop": false, "gravity": false, "steps": [
        {"dx": 0, "dy": -36, "duration_ms": 220, "easing": "ease_out"},
        {"dx": 140, "dy": 22, "duration_ms": 520, "easing": "ease_in_out"},
        {"dx": -70, "dy": 0, "duration_ms": 360, "easing": "linear"}
    ]}));
    assert_eq!(offset_after(&mut host, 220), Vec2::new(0.0, -36.0));
    assert_eq!(offset_after(&mut host, 260), Vec2::new(70.0, -25.0));
    assert!(!is_mirrored(&mut host));
    assert_eq!(offset_after(&mut host, 260), Vec2::new(140.0, -14.0));
    assert_eq!(offset_after(&mut host, 180), Vec2::new(105.0, -14.0));
    assert!(is_mirrored(&mut host) && host.pet().support.is_none());
    assert_eq!(offset_after(&mut host, 180), Vec2::new(70.0, -14.0));
    assert_eq!(offset(&host.landed()), Vec2::new(70.0, 0.0));
}

#[test]
fn each_easing_has_its_curve_and_an_unknown_one_is_linear() {
    for (easing, quarters) in [
        ("linear", [100.0, 200.0, 300.0]),
        ("ease_in", [25.0, 100.0, 225.0]),
        ("ease_out", [175.0, 300.0, 375.0]),
        ("ease_in_out", [50.0, 200.0, 350.0]),
        ("bouncy", [100.0, 200.0, 300.0]),
    ] {
        let step = json!({"dx": 400, "duration_ms": 2000, "easing": easing});
        let mut host = moving(json!({"mode": "sequence", "speed": 2, "steps": [step]}));
        assert_eq!(quarters.map(|_| offset_after(&mut host, 250).x), quarters, "{easing}");
    }
}

#[test]
fn none_stays_put() {
    let mut host = moving(json!({"mode": "none", "distance_px": 300}));
    assert_eq!(span(&path(&mut host, 10)), [Vec2::ZERO; 2]);
}

#[test]
fn a_hop_arcs_across_in_its_time() {
    let mut host = moving(greeting()["pose"]["movement"].take());
    assert_eq!(offset_after(&mut host, 1000), Vec2::new(80.0, -36.0));
    assert_eq!(offset_after(&mut host, 1000), Vec2::new(160.0, 0.0));
    host.run(0.1);
    assert_eq!((host.pet().state.as_str(), host.pet().support.as_deref()), ("idle", Some("floor")));
}

#[test]
fn a_patrol_goes_to_both_sides_and_comes_back_facing_its_way() {
    let mut host =
        moving(json!({"mode": "patrol", "speed": 1.0, "distance_px": 260, "gravity": true}));
    assert_eq!((offset_after(&mut host, 1000).x, is_mirrored(&mut host)), (90.0, false));
    assert_eq!((offset_after(&mut host, 1000).x, is_mirrored(&mut host)), (80.0, true));
    let [least, most] = span(&path(&mut host, 10));
    assert!(
        least.x < -128.0 && least.x >= -130.0 && most.x < 80.0 && least.y == 0.0,
        "{least} {most}"
    );
    assert_eq!(offset(&host.pet()), Vec2::ZERO);
}

#[test]
fn a_wander_goes_both_ways_at_its_speed_and_loops_until_it_is_disturbed() {
    let mut host = moving(
        json!({"mode": "wander", "speed": 1.4, "distance_px": 420, "gravity": true, "loop": true}),
    );
    let path = path(&mut host, 60);
    let speeds: Vec<f32> = path.windows(2).map(|it| ((it[1].x - it[0].x) * 50.0).round()).collect();
    assert_eq!(path.len(), 3000);
    let [left, right] =
        [-126.0, 126.0].map(|speed| speeds.iter().filter(|it| (**it - speed).abs() <= 1.0).count());
    assert!(left > 500 && right > 500 && left + right > 2900, "{left} {right}");
    host.ask(json!({"command": "pose", "name": "idle"}));
    let stopped = host.pet();
    assert_eq!(
        (offset_after(&mut host, 500), stopped.support.as_deref()),
        (offset(&stopped), Some("floor"))
    );
}

#[test]
fn a_shake_keeps_its_place_and_is_never_mirrored() {
    let mut host = prepared(json!({
        "mode": "shake", "speed": 1.8, "distance_px": 10, "vertical_px": 4, "duration_sec": 1.2, "loop": false, "gravity": false
    }));
    host.pet_app.act(|world| {
        world.query::<&mut crate::desk::Heading>().single_mut(world).unwrap().0 = Facing::Left
    });
    assert!(is_mirrored(&mut host));
    host.ask(json!({"command": "pose", "name": "big-wave"}));
    assert!(!is_mirrored(&mut host));
    let path = path(&mut host, 5);
    assert_eq!((path.len(), span(&path)), (60, [Vec2::new(-10.0, -4.0), Vec2::new(10.0, 0.0)]));
    assert_eq!(offset(&host.pet()), Vec2::ZERO);
}

fn floating(gravity: bool) -> Value {
    json!({"mode": "drift", "speed": 0.8, "distance_px": 120, "vertical_px": -20, "duration_sec": 5, "loop": true, "gravity": gravity})
}

#[test]
fn a_looping_drift_floats_out_and_back() {
    let mut host = moving(floating(false));
    for _ in 0..3 {
        assert_eq!(offset_after(&mut host, 6250), Vec2::new(120.0, -20.0));
        assert_eq!(offset_after(&mut host, 6250), Vec2::ZERO);
    }
}

#[test]
fn gravity_turns_a_float_into_a_fall() {
    let mut host = moving(floating(true));
    let [highest, _] = span(&path(&mut host, 10));
    assert!(highest.y > -5.0 && host.landed().y == FLOOR && host.pet().state != "big-wave");
}

#[test]
fn it_stays_on_the_screen() {
    let steps =
        json!([{"dx": -2000, "dy": -1200}, {"dx": 2000}, {"dx": 2000, "dy": 1200}, {"dy": 500}]);
    let mut host = moving(json!({"mode": "sequence", "gravity": false, "steps": steps}));
    let [least, most] = span(&path(&mut host, 5)).map(|it| it + START);
    assert_eq!((least, most), (Vec2::new(20.0, 44.0), Vec2::new(1900.0, FLOOR)));
}

#[test]
fn a_patrol_keeps_to_its_window_rides_it_and_falls_when_it_closes() {
    let mut host = prepared(json!({"mode": "patrol", "distance_px": 900, "loop": true}));
    host.change(|layout| layout.windows = vec![window(1, [400.0, 600.0, 200.0, 300.0])]);
    host.ask(json!({"command": "place", "at": [500, 600], "held": false}));
    host.ask(json!({"command": "pose", "name": "big-wave"}));
    assert!(host.watch(25).all(|pet| (400.0..=600.0).contains(&pet.x) && pet.y == 600.0));
    host.change(|layout| layout.windows = vec![window(1, [900.0, 500.0, 200.0, 300.0])]);
    assert!(host.watch(25).all(|pet| (900.0..=1100.0).contains(&pet.x) && pet.state == "big-wave"));
    host.change(|layout| layout.windows.clear());
    assert_eq!(host.landed().y, FLOOR);
}

#[test]
fn a_pet_that_is_let_go_at_the_top_clings_there_and_drops_in_the_end() {
    let (loaded, _folder) = load_pet(&luna());
    let mut desk = Desk::with_pet(&loaded.usable().unwrap());
    desk.touch(PointerAction::Pressed(Button::Primary), 500.0, FLOOR - 40.0);
    desk.touch(PointerAction::Moved, 700.0, 60.0);
    assert_eq!(desk.pet().clip, "drag");
    desk.run(0.5);
    desk.touch(PointerAction::Released(Button::Primary), 700.0, 60.0);
    desk.run(60.0);
    let pet = desk.pet();
    assert_eq!(
        (pet.clip.as_str(), pet.support.as_deref(), pet.x, pet.y),
        ("screen_top", Some("ceiling"), 700.0, 88.0)
    );
    assert!(desk.watch(300).any(|pet| pet.clip == "fall"));
    assert_eq!(desk.landed().y, FLOOR);
}

#[test]
fn a_model_hops_in_the_room_too() {
    let mut host = Host::in_world(WorldKind::Room);
    host.ask(json!({"command": "add", "pack": "dog3d", "at": [0, 0]}));
    lend(&mut host, &greeting());
    host.ask(json!({"command": "pose", "name": "Big Wave"}));
    let hop: Vec<PetStatus> = host.watch(3).collect();
    assert!(hop[9].y > 0.05 && hop[9].clip == "big-wave" && hop[19].x.abs() > 0.2, "{:?}", hop[9]);
    assert_eq!((hop[29].y, hop[29].support.as_deref()), (0.0, Some("floor")));
}

#[test]
fn a_full_pet_moves_by_itself_as_its_idle_and_walk_poses_say() {
    let mut config = luna();
    let lift = |px: i32| json!({"enabled": true, "mode": "hop", "vertical_px": px, "distance_px": 0, "duration_sec": 2});
    config["poses"]["idle"]["movement"] = lift(20);
    config["poses"]["walk"]["movement"] = lift(60);
    let (loaded, _folder) = load_pet(&config);
    let life: Vec<PetStatus> = Desk::with_pet(&loaded.pack.unwrap()).watch(60).collect();
    let highest = |state: &str| {
        life.iter()
            .filter(|it| it.state == state)
            .map(|it| FLOOR - it.y)
            .fold(0.0, f32::max)
            .round()
    };
    assert_eq!([highest("idle-moving"), highest("walk-moving")], [20.0, 60.0]);
    assert!(life.iter().all(|it| it.state != "walk"));
}
