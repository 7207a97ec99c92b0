//! The room in Monado's simulated headset, whose compositor shows both eyes in a window.

use std::{
    sync::{Mutex, MutexGuard, PoisonError},
    thread,
    time::Duration,
};

use bevy::math::{Isometry3d, Quat, Vec2, Vec3};
use rustix::process::Signal;
use serde_json::json;

use crate::{
    desktop::{Area, Desktop},
    hosts::wait_for_host,
    model_fixtures::write_model,
    monado::{Controller, Monado, perch_in_vr},
    process::Process,
    room::{is_magenta, places_of, wait_for_fresh_frames},
    user::User,
    waiting::{wait_for, wait_until},
};

/// The optics of Monado's remote headset.
const EYES_APART_METRES: f32 = 0.063;
const VIEW_DEGREES: f32 = 85.0;
/// Where all the zones of the test model are, once it is summoned.
const SCRUFF: Vec3 = Vec3::new(-0.075, 0.225, -1.075);

/// Places among the buttons of the menu.
const PLAY: u16 = 1;
const MODELS: u16 = 7;
const HIDE: u16 = 10;

/// In the order in which they end.
struct Visit {
    room: Process,
    monado: Monado,
    user: User,
    desktop: Desktop,
    _turn: MutexGuard<'static, ()>,
}

impl Visit {
    fn begin(arguments: &str) -> Self {
        // Each draws three pictures a frame, and a compositor's, on the CPU.
        static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
        let _turn = ONE_AT_A_TIME.lock().unwrap_or_else(PoisonError::into_inner);
        let desktop = Desktop::start();
        let user = User::at(&desktop);
        let zones = json!({"head": "B", "back": "B", "scruff": "B"});
        let clips = json!({"purr": "Idle", "sit": "Idle", "startle": "Idle"});
        let model = json!({"default": true, "height": 0.3, "zones": zones, "clips": clips});
        write_model(&user.path("perch/packs/pet"), model);
        let monado = Monado::start(&user);
        let room = Process::start(&mut perch_in_vr(&user, arguments));
        desktop.wait_for_window("Perch room");
        // A small mirror is drawn faster, and leaves the eyes in sight.
        desktop.xdotool("search --name ^Perch.room$ windowsize --sync 480 360 windowmove 1400 700");
        wait_for_host(&user, "room");
        wait_until("a focused session", || user.status()["headset"]["session"] == "focused");
        user.run_all(["set stay true", "pose stand --seconds 600", "summon"]);
        desktop.xdotool("search --name ^Monado$ windowmove 0 0 windowraise");
        Self { room, monado, user, desktop, _turn }
    }

    /// Asked each time, since the window manager moves the window when it gets round to it.
    fn eyes(&self) -> Area {
        self.desktop.wait_for_window("Monado")
    }

    /// The middle of the pet in each eye's picture, from the middle of that picture.
    fn sightings(&self) -> [Vec2; 2] {
        [0, 1].map(|eye| {
            wait_for("the pet in an eye", || {
                let [left, top, width, height] = self.eyes();
                let left = left + eye * width / 2;
                let places =
                    places_of(&self.desktop.picture([left, top, width / 2, height]), is_magenta);
                let middle = places.iter().sum::<Vec2>() / places.len() as f32;
                (places.len() > 200)
                    .then(|| middle - Vec2::new(width as f32 / 4.0, height as f32 / 2.0))
            })
        })
    }

    fn hold(&mut self, controller: Controller) {
        self.monado.right = Some(controller);
        self.monado.send();
        wait_for_fresh_frames(&self.user);
    }

    fn reach(&mut self, place: Vec3, squeeze: bool) {
        let pose = Isometry3d::from_translation(place);
        self.hold(Controller { pose, squeeze, ..Controller::default() });
    }

    fn press_menu_button(&mut self) {
        self.hold(Controller { b: true, ..Controller::default() });
        self.hold(Controller::default());
        wait_until("the menu", || self.user.status()["headset"]["menu_open"] == true);
    }

    /// They stand in two columns, under two headings.
    fn choose_button(&mut self, place: u16) {
        self.choose(190.0 + 345.0 * f32::from(place % 2), 155.0 + 80.0 * f32::from(place / 2));
    }

    /// What comes first in a submenu, once that has been painted.
    fn choose_in_submenu(&mut self, has_worked: impl Fn(&Self) -> bool) {
        wait_until("the choice", || {
            wait_for_fresh_frames(&self.user);
            has_worked(self) || {
                self.choose(110.0, 110.0);
                false
            }
        });
    }

    /// Points from the eyes at a pixel of the menu, which hangs beside the pet, and pulls the trigger.
    fn choose(&mut self, x: f32, y: f32) {
        let toward = Quat::from_rotation_x(-0.73)
            * Vec3::new(0.48 + (x - 360.0) * 0.00067, 0.2 - y * 0.00067, -0.9);
        let pose = Isometry3d::new(
            Vec3::Y * 1.2,
            Quat::from_rotation_arc(Vec3::NEG_Z, toward.normalize()),
        );
        for trigger in [false, true, false] {
            self.hold(Controller { pose, trigger, ..Controller::default() });
        }
    }
}

#[test]
#[ignore = "needs Xvfb and Monado; use tests/run"]
fn both_eyes_see_the_pet_with_its_parallax_and_a_killed_runtime_loses_nothing() {
    let mut visit = Visit::begin("room --xr");
    let headset = &visit.user.status()["headset"];
    assert_eq!((&headset["space"], &headset["backdrop"]), (&json!("stage"), &json!("room")));
    let focal_px = visit.eyes()[2] as f32 / 4.0 / (VIEW_DEGREES / 2.0).to_radians().tan();
    for eye_height in [1.2, 0.5] {
        visit.monado.head.translation.y = eye_height;
        visit.monado.send();
        wait_for_fresh_frames(&visit.user);
        let seen = visit.monado.head.inverse().transform_point(Vec3::NEG_Z);
        let parallax = Vec2::X * focal_px * EYES_APART_METRES / -seen.z;
        // The compositor's window may still show an older frame.
        wait_until(&format!("a parallax of {parallax}"), || {
            let [left, right] = visit.sightings();
            (left - right).abs_diff_eq(parallax, 1.5)
        });
    }
    visit.desktop.keep_screenshot("headset");

    visit.user.run_all(["set name Pip", "pose sit --seconds 600"]);
    visit.monado.service.end_with(Signal::KILL);
    assert_eq!(visit.room.exit_code(), Some(1));
    let (output, save) = (visit.room.output(), visit.user.read("perch/save.ron"));
    assert!(output.contains("runtime was lost") && !output.contains("panicked"), "{output}");
    assert!(save.contains("Pip") && save.contains("sit"), "{save}");
}

#[test]
#[ignore = "needs Xvfb and Monado; use tests/run"]
fn a_controller_strokes_carries_drops_and_startles() {
    let mut visit = Visit::begin("room --xr");
    visit.reach(SCRUFF, false);
    visit.user.sees("a purr", |pet| pet.state == "purr");
    visit.reach(SCRUFF, true);
    visit.reach(SCRUFF + Vec3::Y * 0.6, true);
    visit.user.sees("it lifted", |pet| pet.state == "held" && pet.y > 0.4);
    visit.reach(SCRUFF + Vec3::Y * 0.6, false);
    visit.user.sees("it land", |pet| pet.is_on("floor", 0));
    let mut side = 0.02;
    wait_until("a fright", || {
        side = -side;
        // At 2 m/s. A leap would be taken for a fault of the tracking.
        for step in -40..=40 {
            let pose = Isometry3d::from_translation(SCRUFF + Vec3::X * side * step as f32);
            visit.monado.right = Some(Controller { pose, ..Controller::default() });
            visit.monado.send();
            thread::sleep(Duration::from_millis(10));
        }
        visit.user.pet().state == "startle"
    });
}

#[test]
#[ignore = "needs Xvfb and Monado; use tests/run"]
fn the_menu_throws_switches_and_hides_and_its_button_brings_the_pet_back() {
    let mut visit = Visit::begin("room --xr");
    visit.press_menu_button();
    visit.desktop.keep_screenshot("headset-menu");
    visit.choose_button(PLAY);
    visit.choose_in_submenu(|visit| visit.user.status()["toys"][0]["pack"] == "ball");
    visit.press_menu_button();
    visit.choose_button(MODELS);
    visit.choose_in_submenu(|visit| visit.user.pet().pack != "pet");
    visit.hold(Controller::default());
    visit.desktop.keep_screenshot("headset-models");
    // Back.
    visit.choose(190.0, 55.0);
    wait_for_fresh_frames(&visit.user);
    visit.choose_button(HIDE);
    visit.user.sees("it hidden", |pet| pet.hidden);
    visit.press_menu_button();
    visit.user.sees("it back", |pet| !pet.hidden);
}

#[test]
#[ignore = "needs Xvfb and Monado; use tests/run"]
fn an_overlay_has_no_scenery_and_a_seated_wearer_can_recentre() {
    let mut visit = Visit::begin("room --overlay --seated");
    let headset = &visit.user.status()["headset"];
    assert_eq!((&headset["space"], &headset["backdrop"]), (&json!("local"), &json!("overlay")));
    visit.monado.head = Isometry3d::new(
        Vec3::new(2.0, 1.2, 1.0),
        Quat::from_rotation_y(2.5) * Quat::from_rotation_x(-0.7),
    );
    visit.monado.send();
    wait_for_fresh_frames(&visit.user);
    Monado::recentre(&visit.user);
    let [left, right] = visit.sightings();
    assert!(
        left.midpoint(right).x.abs() < 15.0,
        "it is straight ahead, and not at {left} and {right}"
    );
    visit.desktop.keep_screenshot("headset-overlay");
    let picture = visit.desktop.picture(visit.eyes());
    let lit = places_of(&picture, |pixel| pixel[1] > 60).len();
    assert!(lit < picture.pixels().len() / 100, "{lit} pixels of scenery");
}

#[test]
#[ignore = "needs Xvfb and Monado; use tests/run"]
fn with_no_runtime_one_note_is_followed_by_the_flat_room() {
    let desktop = Desktop::start();
    let user = User::at(&desktop);
    // The first has a loader, and the second whatever this system has.
    for mut command in [perch_in_vr(&user, "room --xr"), user.command("room --xr")] {
        let room = Process::start(command.env("XDG_RUNTIME_DIR", user.path("")));
        wait_for_host(&user, "room");
        assert!(user.status()["headset"].is_null());
        let output = room.output();
        assert!(output.contains("OpenXR") && output.lines().count() == 1, "{output}");
    }
}

#[test]
#[ignore = "needs Xvfb and Monado; use tests/run"]
fn a_controller_throws_the_ball_and_both_eyes_see_the_pet_bring_it_back() {
    let mut visit = Visit::begin("room --xr");
    visit.user.run_all(["add ball --at 0.4,-0.3", "set stay false", "set speed 200"]);
    let mut events = visit.user.watch();
    let (ball, raised) = (Vec3::new(0.4, 0.04, -0.3), Vec3::new(0.4, 0.9, 0.8));
    let height = |visit: &Visit| visit.user.status()["toys"][0]["y"].as_f64().unwrap();
    visit.reach(ball, false);
    visit.reach(ball, true);
    visit.reach(raised, true);
    assert!(height(&visit) > 0.6);
    // At 1.5 m/s, for longer than a few slow frames take. The hand opens on the way.
    let began = std::time::Instant::now();
    while let seconds @ ..3.5 = began.elapsed().as_secs_f32() {
        let pose = Isometry3d::from_translation(raised + Vec3::NEG_Z * 1.5 * seconds);
        visit.monado.right =
            Some(Controller { pose, squeeze: seconds < 0.8, ..Controller::default() });
        visit.monado.send();
        thread::sleep(Duration::from_millis(5));
    }
    assert_eq!(events.hears("fetched"), "ball-1");
    visit.user.run("set stay true");
    wait_until("the ball on the floor", || height(&visit) == 0.0);
    let is_ball = |[red, green, blue, _]: [u8; 4]| red > 150 && green < 70 && blue < 80;
    let [left, top, width, tall] = visit.eyes();
    for eye in 0..2 {
        // In the lower half, before the wearer's feet.
        let area = [left + eye * width / 2, top + tall / 2, width / 2, tall / 2];
        wait_until("the ball in an eye", || {
            places_of(&visit.desktop.picture(area), is_ball).len() > 20
        });
    }
    visit.sightings();
    visit.desktop.keep_screenshot("headset-fetch");
}
