//! The room, drawn by Mesa's software Vulkan.

use std::fs;

use bevy::math::Vec2;
use image::RgbaImage;
use rustix::process::Signal;
use serde_json::json;

use crate::{
    avatar_fixtures::Avatar,
    desktop::{Area, Desktop},
    fixtures::statue,
    hosts::wait_for_host,
    model_fixtures::{Gltf, write_model},
    process::Process,
    user::User,
    waiting::{wait_for, wait_until},
};

/// Light and shade change a colour, so these go by its hue. Nothing in the scenery is either.
pub fn is_magenta([red, green, blue, _]: [u8; 4]) -> bool {
    red > 120 && blue > 120 && green < 40
}

fn is_green([red, green, blue, _]: [u8; 4]) -> bool {
    green > 120 && red < 40 && blue < 40
}

fn is_bubble(pixel: [u8; 4]) -> bool {
    pixel == [255, 253, 247, 255]
}

pub fn places_of(picture: &RgbaImage, is_wanted: fn([u8; 4]) -> bool) -> Vec<Vec2> {
    let wanted = picture.enumerate_pixels().filter(|(.., pixel)| is_wanted(pixel.0));
    wanted.map(|(x, y, _)| Vec2::new(x as f32, y as f32)).collect()
}

/// A small window is drawn faster.
fn open_room(desktop: &Desktop, user: &User, arguments: &str) -> (Process, Area) {
    let room = Process::start(&mut user.command(arguments));
    desktop.wait_for_window("Perch room");
    desktop.xdotool("search --name ^Perch.room$ windowsize --sync 640 480");
    (room, desktop.wait_for_window("Perch room"))
}

/// The picture lags behind the pets by the frames that are still being drawn.
pub fn wait_for_fresh_frames(user: &User) {
    let mut script = user.connect();
    let mut drawn =
        || script.ask(json!({"command": "inspect"}))["inspection"]["frames_drawn"].as_u64();
    let stale = drawn().unwrap() + 5;
    wait_until("fresh frames", || drawn() > Some(stale));
}

#[test]
#[ignore = "needs Xvfb and mesa-vulkan-drivers; use tests/run"]
fn pets_move_into_the_room_where_they_show_speak_and_switch_models_and_then_return() {
    let desktop = Desktop::start();
    let user = User::at(&desktop);
    let _host = user.start_with(&statue("block"), "100,1080");
    let (mut room, area) = open_room(&desktop, &user, "room");
    wait_for_host(&user, "room");
    assert!(desktop.areas_of("Perch pet").is_empty());
    let sees = |what, is_wanted: fn([u8; 4]) -> bool| {
        wait_until(what, || places_of(&desktop.picture(area), is_wanted).len() > 300)
    };
    user.run("set stay true");
    user.run("summon");
    sees("the billboard", is_magenta);
    user.run("say Hello there --seconds 600");
    sees("its bubble", is_bubble);

    write_model(&user.path("pet"), json!({"colors": {"Coat": "#00ff00"}}));
    user.run("model ./pet");
    sees("the model", is_green);
    write_model(&user.path("pet"), json!({}));
    sees("the edit", is_magenta);
    desktop.keep_screenshot("room");
    assert!(user.run("room").contains("already in the room"));

    room.end_with(Signal::KILL);
    wait_for_host(&user, "desktop");
    assert_eq!((user.pet().pack, user.pet().x), ("pet".to_owned(), 100.0));
}

#[test]
#[ignore = "needs Xvfb and mesa-vulkan-drivers; use tests/run"]
fn the_first_room_brings_the_default_model_which_the_mouse_strokes_and_carries() {
    let desktop = Desktop::start();
    let user = User::at(&desktop);
    write_model(
        &user.path("perch/packs/pet"),
        json!({"default": true, "height": 0.3, "zones": {"scruff": "B"}, "clips": {"purr": "Idle"}}),
    );
    // From inside the window, the pointer's leap to the pet would startle it.
    desktop.xdotool("mousemove 0 0");
    let (mut room, area @ [left, top, ..]) = open_room(&desktop, &user, "room");
    wait_for_host(&user, "room");
    user.run("set stay true");
    user.run("pose stand --seconds 600");
    user.run("summon");
    wait_for_fresh_frames(&user);
    // The tip of the upright triangle.
    let tip =
        wait_for("the pet", || places_of(&desktop.picture(area), is_magenta).first().copied());
    let (x, y) = (left + tip.x as i32, top + tip.y as i32 + 30);
    wait_until("a purr", || {
        desktop.xdotool(&format!("mousemove {x} {y} sleep 0.2 mousemove {} {y} sleep 0.2", x + 4));
        user.pet().state == "purr"
    });
    desktop.xdotool("mousedown 1");
    user.sees("it picked up", |pet| pet.state == "held");
    desktop.xdotool(&format!("mousemove {x} {}", y - 150));
    user.sees("it lifted", |pet| pet.y > 0.15);
    desktop.xdotool("sleep 1 mouseup 1");
    user.sees("it land", |pet| pet.is_on("floor", 0));

    desktop.xdotool("search --name ^Perch.room$ windowactivate --sync key --window 0 alt+F4");
    assert_eq!(room.exit_code(), Some(0));
    assert!(user.read("perch/save.ron").contains("stance: Some"));
}

#[test]
#[ignore = "needs Xvfb and mesa-vulkan-drivers; use tests/run"]
fn a_screenshot_shows_one_clip_with_its_morph_targets_and_saves_nothing() {
    let desktop = Desktop::start();
    let user = User::at(&desktop);
    let mut gltf = Gltf::puppet();
    gltf.animate("Swell", (5, "weights"), "STEP", &[0.0, 1.0], &[1.0, 1.0]);
    write_model(&user.path("pet"), json!({"clips": {"swell": "Swell"}}));
    fs::write(user.path("pet/model.glb"), gltf.glb()).unwrap();
    let covered = |clip: &str| {
        user.run(&format!("room pet --clip {clip} --screenshot {clip}.png"));
        places_of(&image::open(user.path(&format!("{clip}.png"))).unwrap().into_rgba8(), is_magenta)
            .len()
    };
    let (plain, swollen) = (covered("idle"), covered("swell"));
    assert!(plain > 500 && swollen > plain * 2, "{plain} and {swollen} pixels");
    user.fail("room pet --clip swel", 1, "did you mean \"swell\"");
    assert!(!user.path("perch/save.ron").exists());
}

#[test]
#[ignore = "needs Xvfb and mesa-vulkan-drivers; use tests/run"]
fn a_model_casts_its_shadow_away_from_the_sun() {
    let desktop = Desktop::start();
    let user = User::at(&desktop);
    let [small, large] = [0.05, 0.5].map(|height| {
        write_model(&user.path("pet"), json!({"height": height}));
        user.run(&format!("room pet --screenshot {height}.png"));
        image::open(user.path(&format!("{height}.png"))).unwrap().into_rgba8()
    });
    let is_shaded = |(x, y, now): &(u32, u32, &image::Rgba<u8>)| {
        !is_magenta(now.0) && (0..3).all(|at| small[(*x, *y)][at] > now[at].saturating_add(12))
    };
    let shaded = large.enumerate_pixels().filter(is_shaded);
    let shaded = Vec::from_iter(shaded.map(|(x, y, _)| Vec2::new(x as f32, y as f32)));
    let middle = |places: &[Vec2]| places.iter().sum::<Vec2>() / places.len() as f32;
    // The sun of such a picture is to the right.
    let (shadow, pet) = (middle(&shaded), middle(&places_of(&large, is_magenta)));
    assert!(shaded.len() > 40 && shadow.x < pet.x - 20.0, "{} at {shadow}, by {pet}", shaded.len());
}

#[test]
#[ignore = "needs Xvfb and mesa-vulkan-drivers; use tests/run"]
fn the_mouse_opens_a_menu_throws_the_ball_and_moves_the_table() {
    let desktop = Desktop::start();
    let user = User::at(&desktop);
    desktop.xdotool("mousemove 0 0");
    let (_room, area @ [left, top, ..]) = open_room(&desktop, &user, "room");
    wait_for_host(&user, "room");
    user.run_all(["set stay true", "summon"]);
    let act = |script: &str| {
        desktop.xdotool(script);
        wait_for_fresh_frames(&user);
    };
    let point_at = |x: i32, y: i32| act(&format!("mousemove {} {}", left + x, top + y));

    let hunger = || user.status()["pets"][0]["care"]["hunger"].as_f64().unwrap();
    let before = hunger();
    point_at(320, 290);
    act("click 3");
    desktop.keep_screenshot("room-menu");
    // Feed is the first row under the two headings.
    point_at(350, 161);
    act("click 1");
    wait_until("a meal", || hunger() > before);

    // Before the ball, which may draw the pet in front of the table, or be missed so that the camera turns.
    let table_x = || {
        user.status()["pieces"]
            .as_array()
            .unwrap()
            .iter()
            .find(|it| it["id"] == "den-table")
            .unwrap()["x"]
            .as_f64()
            .unwrap()
    };
    point_at(110, 198);
    act("mousedown 1");
    point_at(180, 198);
    act("mouseup 1");
    assert!((-0.95..-0.7).contains(&table_x()), "{}", table_x());

    let is_ball = |[red, green, blue, _]: [u8; 4]| red > 150 && green < 70 && blue < 80;
    // A flick's speed is read from frames, and a busy machine may draw none during it: then it is made again.
    wait_until("the ball far off", || {
        user.run("add ball --at 0.35,0.5");
        wait_for_fresh_frames(&user);
        let ball =
            wait_for("the ball", || places_of(&desktop.picture(area), is_ball).pop()).as_ivec2();
        point_at(ball.x, ball.y - 10);
        act("mousedown 1");
        let step =
            |it| format!("mousemove {} {} sleep 0.015", left + ball.x, top + ball.y - it * 10);
        act(&format!("{} mouseup 1", Vec::from_iter((1..=30).map(step)).join(" ")));
        let is_far_off = (0..4).any(|_| {
            wait_for_fresh_frames(&user);
            user.status()["toys"][0]["z"].as_f64().unwrap() < 0.0
        });
        user.run(&format!("remove {}", user.status()["toys"][0]["id"].as_str().unwrap()));
        is_far_off
    });
}

#[test]
#[ignore = "needs Xvfb and mesa-vulkan-drivers; use tests/run"]
fn an_avatar_has_its_two_tones_and_its_outline_in_the_room() {
    let desktop = Desktop::start();
    let user = User::at(&desktop);
    fs::write(user.path("wren.vrm"), Avatar::SMALL.gltf().glb()).unwrap();
    user.run("room wren.vrm --clip wave --screenshot wren.png");
    let picture = image::open(user.path("wren.png")).unwrap().into_rgb8();
    let count = |colour: [u8; 3]| {
        picture.pixels().filter(|it| (0..3).all(|at| it[at].abs_diff(colour[at]) <= 12)).count()
    };
    let counts = [[255, 224, 199], [224, 179, 167], [74, 40, 24]].map(count);
    assert!(counts.iter().all(|it| *it > 30), "{counts:?}");
}

#[test]
fn a_simulation_of_the_room_needs_no_display_and_repeats() {
    let user = User::new();
    let [one, other] =
        [(); 2].map(|()| user.run("simulate --room cat3d ball --seconds 15 --seed 2"));
    assert_eq!(one, other);
    let lines = Vec::from_iter(
        one.lines().map(|it| serde_json::from_str::<serde_json::Value>(it).unwrap()),
    );
    assert!(
        lines[0]["host"] == "room"
            && lines[0]["toys"][0]["z"].is_number()
            && lines[0]["pieces"][0]["id"] == "den-sofa"
    );
    assert!(lines.iter().any(|it| it["toys"][0]["held_by"] == "cat3d-1"));
}

#[test]
#[ignore = "needs Xvfb and mesa-vulkan-drivers; use tests/run"]
fn a_room_in_which_nothing_moves_draws_nothing_until_something_does() {
    let desktop = Desktop::start();
    let user = User::at(&desktop);
    let mut sitter = statue("block");
    sitter["states"]["idle"]["duration"] = json!([9000, 9000]);
    let _host = user.start_with(&sitter, "100,1080");
    user.run_all(["set instincts false", "set stay true", "add ball"]);
    let (_room, area) = open_room(&desktop, &user, "room");
    wait_for_host(&user, "room");
    user.run("summon");
    wait_until("the billboard", || places_of(&desktop.picture(area), is_magenta).len() > 300);

    let mut script = user.connect();
    let mut frames_in_a_pause = || {
        let mut drawn = || {
            script.ask(json!({"command": "inspect"}))["inspection"]["frames_drawn"]
                .as_u64()
                .unwrap()
        };
        let before = drawn();
        std::thread::sleep(std::time::Duration::from_secs(3));
        drawn() - before
    };
    // Each question is answered in a frame, and followed by one.
    wait_until("the room to rest", || frames_in_a_pause() <= 2);
    user.run("say Hello there --seconds 5");
    let bubble_pixels = || places_of(&desktop.picture(area), is_bubble).len();
    wait_until("its bubble", || bubble_pixels() > 300);
    wait_until("the bubble to go, with nothing to wake the room", || bubble_pixels() < 300);
}

#[test]
#[ignore = "needs Xvfb and mesa-vulkan-drivers; use tests/run"]
fn the_inspectors_lines_are_drawn_over_the_room_until_the_panel_goes() {
    let desktop = Desktop::start();
    let user = User::at(&desktop);
    let (_room, area) = open_room(&desktop, &user, "room");
    wait_for_host(&user, "room");
    let is_collider = |[red, green, blue, _]: [u8; 4]| {
        red.abs_diff(0x2f) < 4 && green.abs_diff(0x9b) < 4 && blue > 0xfb
    };
    let line_pixels = || places_of(&desktop.picture(area), is_collider).len();
    let mut panel = user.connect();
    panel.ask(json!({"command": "gizmos", "shown": true}));
    wait_until("the outlines of the furniture", || line_pixels() > 1000);
    desktop.keep_screenshot("room-gizmos");
    drop(panel);
    wait_until("the lines to go", || line_pixels() == 0);
}
