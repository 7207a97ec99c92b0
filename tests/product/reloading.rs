//! Packs, comments and settings, edited while the pets run.

use std::{fs, os::unix::fs::symlink};

use serde_json::{Value, json};

use crate::{
    fixtures::{speaker, statue, write_pal},
    process::Process,
    user::User,
    waiting::wait_until,
};

const MANIFEST: &str = "perch/packs/block/pal.json";

fn named(name: &str) -> Value {
    let mut manifest = statue("block");
    manifest["name"] = json!(name);
    manifest
}

fn with_installed_block() -> (User, Process) {
    let user = User::new();
    let host = user.start_with(&named("First"), "60,1080");
    (user, host)
}

fn with_block_at(path: &str) -> (User, Process) {
    let user = User::new();
    let host = user.start();
    write_pal(&user.path(path), &named("First"));
    user.run("remove --all");
    user.run(&format!("add {path} --at 60,1080"));
    (user, host)
}

/// Waits for the version of the pack that has this name, and checks that the pet kept its place.
#[track_caller]
fn assert_becomes(user: &User, name: &str) {
    let pet = user.sees(name, |pet| pet.name == name);
    assert_eq!((pet.id.as_str(), pet.x), ("block-1", 60.0));
}

fn wait_for_it_to_leave(user: &User) {
    wait_until("the pet to leave", || user.pets().is_empty());
}

#[test]
fn edits_arrive_however_the_editor_saves() {
    let (user, _host) = with_installed_block();
    user.write(MANIFEST, named("In place"));
    assert_becomes(&user, "In place");

    user.write("perch/packs/block/.pal.json.swp", named("By rename"));
    user.rename("perch/packs/block/.pal.json.swp", MANIFEST);
    assert_becomes(&user, "By rename");

    user.rename(MANIFEST, "perch/packs/block/pal.json~");
    user.write(MANIFEST, named("After a backup"));
    assert_becomes(&user, "After a backup");
}

#[test]
fn a_broken_edit_keeps_the_last_good_version_and_the_pet_says_what_is_wrong() {
    let (user, host) = with_installed_block();
    user.write(MANIFEST, &named("Half").to_string()[..40]);
    assert_eq!(user.sees("the complaint", |pet| pet.says("pal.json")).name, "First");
    host.prints("line 1");

    user.write(MANIFEST, named("Mended"));
    assert_becomes(&user, "Mended");
    user.sees("the complaint go", |pet| pet.bubble.is_none());

    user.write("perch/packs/block/a.png", "half a picture");
    user.sees("the complaint", |pet| pet.says("a.png"));
}

#[test]
fn a_pet_follows_its_renamed_pack_leaves_with_it_and_returns_with_it() {
    let (user, _host) = with_installed_block();
    user.rename("perch/packs/block", "perch/packs/brick");
    user.write("perch/packs/brick/pal.json", named("Moved"));
    assert_becomes(&user, "Moved");

    fs::remove_dir_all(user.path("perch/packs/brick")).unwrap();
    wait_for_it_to_leave(&user);
    write_pal(&user.path("perch/packs/again"), &named("Back"));
    assert_becomes(&user, "Back");
}

#[test]
fn a_pack_that_is_added_replaces_the_running_built_in_until_it_is_uninstalled() {
    let user = User::new();
    let _host = user.start();
    let built_in = user.pet().name;
    write_pal(&user.path("mine"), &statue("cat"));
    user.run("install mine");
    user.sees("the user's cat", |pet| pet.name == "Block");
    user.run("uninstall cat");
    user.sees("the built-in cat", |pet| pet.name == built_in);
}

#[test]
fn a_linked_folder_is_followed_through_its_link() {
    let user = User::new();
    let _host = user.start();
    write_pal(&user.path("art/block"), &named("First"));
    symlink(user.path("art/block"), user.path("perch/packs/link")).unwrap();
    user.run("remove --all");
    user.run("add block --at 60,1080");
    user.write("art/block/pal.json", named("Edited"));
    assert_becomes(&user, "Edited");

    fs::remove_dir_all(user.path("art")).unwrap();
    wait_for_it_to_leave(&user);
    write_pal(&user.path("art/block"), &named("Back"));
    assert_becomes(&user, "Back");
}

#[test]
fn a_path_is_followed_when_a_build_deletes_its_parent_or_backs_it_up() {
    let (user, _host) = with_block_at("build/out/block");
    fs::remove_dir_all(user.path("build")).unwrap();
    wait_for_it_to_leave(&user);
    write_pal(&user.path("build/out/block"), &named("Rebuilt"));
    assert_becomes(&user, "Rebuilt");

    user.rename("build/out/block", "build/out/block.bak");
    wait_for_it_to_leave(&user);
    write_pal(&user.path("build/out/block"), &named("Newer"));
    assert_becomes(&user, "Newer");
}

#[test]
fn a_path_that_is_renamed_takes_its_pet_along() {
    let (user, _host) = with_block_at("sketch");
    user.rename("sketch", "final");
    wait_until("the new path to be saved", || user.read("perch/save.ron").contains("/final"));
    user.write("final/pal.json", named("Final"));
    assert_becomes(&user, "Final");
}

#[test]
fn comments_add_and_replace_lines_live_and_bad_lines_are_logged() {
    let user = User::new();
    let mut manifest = speaker("block", json!({"random": ["Stock"]}), true);
    manifest["bubbles"]["duration"] = json!([0.5, 0.5]);
    let host = user.start_with(&manifest, "60,1080");
    let file = "perch/comments/block.json";
    assert_eq!(user.run("comments block").trim(), user.path(file).to_str().unwrap());

    let mut events = user.watch();
    user.write(file, json!({"mode": "add", "lines": ["Mine", {}], "topics": {"nonsense": ["x"]}}));
    wait_until("the added line", || events.hears("said") == "Mine");
    assert_eq!(events.hears("said"), "Stock");
    host.prints("nonsense");

    user.write(file, json!({"mode": "replace", "lines": ["One", "Two"]}));
    wait_until("the new lines", || events.hears("said") == "One");
    assert_eq!([(); 4].map(|()| events.hears("said")), ["Two", "One", "Two", "One"]);
    user.run("comments block");
    assert!(user.read(file).contains("Two"));

    user.write(file, "{\"lines\": [");
    user.sees("it say what is wrong", |pet| pet.says("block.json: line 1"));
    user.write(file, json!({"mode": "replace", "lines": ["Mended"]}));
    user.sees("it go on", |pet| pet.says("Mended"));
}

#[test]
fn settings_are_live_and_a_half_typed_file_is_left_alone() {
    let user = User::new();
    user.run("set speed 150");
    let topics = json!({"speed-up": ["Faster"], "speed-down": ["Slower"]});
    let _host = user.start_with(&speaker("block", topics, false), "60,1080");
    let mut events = user.watch();
    user.write("perch/settings.ron", "(version: 1, speed: 300)");
    assert_eq!(events.hears("said"), "Faster");

    let half_typed = "(version: 1, speed: ";
    user.write("perch/settings.ron", half_typed);
    assert!(events.hears("said").as_str().unwrap().contains("settings.ron"));
    assert_eq!(user.read("perch/settings.ron"), half_typed);
    user.sees("the complaint end", |pet| pet.bubble.is_none());

    // Slower than the last good speed, and faster than the default.
    user.write("perch/settings.ron", "(version: 1, speed: 200)");
    assert_eq!(events.hears("said"), "Slower");
}
