//! Real packs by other people, which are not part of the project. `PERCH_SAMPLES` names their folder.

use std::{collections::BTreeSet, env, path::PathBuf};

use serde_json::Value;

use crate::{
    desktop::{Desktop, WINDOW_COLOUR},
    fixtures::zip_folder,
    user::{Pet, User},
    waiting::wait_until,
};

fn sample(path: &str) -> PathBuf {
    let samples = PathBuf::from(env::var_os("PERCH_SAMPLES").expect("PERCH_SAMPLES is not set"));
    samples.canonicalize().unwrap().join(path)
}

#[test]
#[ignore = "needs Xvfb and PERCH_SAMPLES; use tests/run"]
fn a_real_jacky_skin_walks_as_a_folder_and_as_an_archive() {
    let skin = sample("jacky/Forest_Ranger_3");
    let desktop = Desktop::start();
    let _picom = desktop.start_compositor();
    let user = User::at(&desktop);
    std::os::unix::fs::symlink(&skin, user.path("folder")).unwrap();
    zip_folder(&skin, &user.path("ranger.jacky"), "");
    desktop.open("Backdrop", [0, 0, 1900, 1050]);
    desktop.open("Editor", [400, 600, 1100, 300]);
    let _host = user.start();

    for pack in ["./folder", "./ranger.jacky"] {
        user.run(&format!("check {pack}"));
        user.run("remove --all");
        user.run(&format!("add {pack} --at 950,400"));
        let landed = user.sees("it land", |pet| pet.is_on("window", 600));
        user.run("pose walking --seconds 600");
        user.sees("it walk", |pet| pet.state == "walking" && (pet.x - landed.x).abs() > 100.0);
        wait_until("it to be drawn", || {
            desktop.count_pixels([400, 500, 1100, 100], WINDOW_COLOUR) < 1100 * 100 - 2000
        });
        desktop.keep_screenshot(&format!("jacky-{}", &pack[2..]));
    }
}

#[test]
#[ignore = "needs PERCH_SAMPLES; use tests/run"]
fn real_models_coats_and_bare_gltf_files_load_unedited() {
    let user = User::new();
    for (folder, count, may_warn) in [("vr-pet", 7, false), ("gltf", 5, true)] {
        std::os::unix::fs::symlink(sample(folder), user.path(folder)).unwrap();
        let checked: Value =
            serde_json::from_str(&user.run(&format!("check {folder} --json"))).unwrap();
        let packs = checked["packs"].as_array().unwrap();
        assert_eq!(packs.len(), count);
        assert!(
            may_warn || packs.iter().all(|it| it["problems"] == serde_json::json!([])),
            "{checked}"
        );
    }
    // Only now is it known that the Shiba's file is at hand, so that nothing is downloaded.
    assert_eq!(user.run("install vr-pet/dachshund vr-pet/ginger").lines().count(), 3);
    assert!(
        user.run("model")
            .lines()
            .any(|line| line.starts_with("ginger") && line.ends_with("default"))
    );
    user.run("render dachshund --clip sit --out sit.png");
    user.fail("export gltf/CesiumMan --format obj --out man", 1, "4672 triangles");
}

#[test]
#[ignore = "needs Xvfb and PERCH_SAMPLES; use tests/run"]
fn the_shiba_stands_on_a_real_window() {
    let desktop = Desktop::start();
    let _picom = desktop.start_compositor();
    let user = User::at(&desktop);
    std::os::unix::fs::symlink(sample("vr-pet/shiba"), user.path("shiba")).unwrap();
    desktop.open("Backdrop", [0, 0, 1900, 1050]);
    desktop.open("Editor", [400, 600, 1100, 300]);
    let _host = user.start();
    user.run("remove --all");
    user.run("add ./shiba --at 950,400");
    user.run("set stay true");
    let landed = user.sees("it land", |pet| pet.is_on("window", 600));
    user.run("pose stand --seconds 600");
    user.sees("it stand", |pet| pet.clip == "idle");
    let covered = |top, height| {
        200 * height as usize
            - desktop.count_pixels([landed.x as i32 - 100, top, 200, height], WINDOW_COLOUR)
    };
    wait_until("its body, and its paws on the edge", || {
        covered(500, 100) > 3000 && covered(598, 2) > 10
    });
    desktop.keep_screenshot("shiba");
}

#[test]
#[ignore = "needs PERCH_SAMPLES; use tests/run"]
fn every_shimeji_and_codex_pet_loads_and_lives_a_varied_ten_minutes_on_screen() {
    let user = User::new();
    for (folder, count) in [("shimeji", 6), ("codex", 4)] {
        std::os::unix::fs::symlink(sample(folder), user.path(folder)).unwrap();
        let checked: Value =
            serde_json::from_str(&user.run(&format!("check {folder} --json"))).unwrap();
        let paths: Vec<&str> = checked["packs"]
            .as_array()
            .unwrap()
            .iter()
            .map(|it| it["path"].as_str().unwrap())
            .collect();
        assert_eq!(paths.len(), count);
        let lines = user.run(&format!("simulate {} --seconds 600 --seed 1", paths.join(" ")));
        let moments: Vec<Vec<Pet>> = (lines.lines())
            .map(|line| {
                serde_json::from_value(serde_json::from_str::<Value>(line).unwrap()["pets"].take())
                    .unwrap()
            })
            .collect();
        for (index, path) in paths.iter().enumerate() {
            let life: Vec<&Pet> = moments.iter().map(|pets| &pets[index]).collect();
            let states: BTreeSet<&str> = life.iter().map(|pet| pet.state.as_str()).collect();
            let longest = |is_same: fn(&&Pet, &&Pet) -> bool| {
                life.chunk_by(is_same).map(<[_]>::len).max().unwrap() / 10
            };
            let idle = longest(|a, b| (a.x, a.y, &a.clip) == (b.x, b.y, &b.clip));
            let aloft = longest(|a, b| a.support.is_none() && b.support.is_none());
            assert!(
                life.iter()
                    .all(|pet| (0.0..=1920.0).contains(&pet.x) && (0.0..=1080.0).contains(&pet.y)),
                "{path}"
            );
            assert!(
                states.len() >= 8 && idle < 200 && aloft < 8,
                "{path}: {idle} s idle, {aloft} s aloft, {states:?}"
            );
        }
    }
}

#[test]
#[ignore = "needs PERCH_SAMPLES; use tests/run"]
fn real_avatars_and_their_animations_install_as_they_are_and_are_drawn() {
    let user = User::new();
    std::os::unix::fs::symlink(sample("vrm"), user.path("vrm")).unwrap();
    user.run("install vrm");
    let listed: Value = serde_json::from_str(&user.run("list --json")).unwrap();
    let avatars = Vec::from_iter(
        listed["packs"].as_array().unwrap().iter().filter(|it| it["format"] == "vrm"),
    );
    assert_eq!(
        (avatars.len(), avatars.iter().filter(|it| it["pose"] == true).count()),
        (10, 2),
        "{listed}"
    );
    for id in avatars.iter().map(|it| it["id"].as_str().unwrap()) {
        user.run(&format!("render {id} --clip walk --out {id}.png"));
    }
}
