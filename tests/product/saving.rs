//! What a host remembers, however it ends.

use std::fs;

use rustix::process::Signal;
use serde_json::json;

use crate::{
    desktop::Desktop,
    fixtures::{statue, write_pal},
    process::Process,
    user::User,
    waiting::wait_until,
};

/// Drops a pet from high up, so that its place on the floor is newer than any command's save.
fn start_with_an_unsaved_place(user: &User) -> Process {
    let host = user.start_with(&statue("block"), "60,300");
    assert!(!user.read("perch/save.ron").contains("y: 1080"));
    host
}

#[test]
fn a_signal_saves_the_pets_places() {
    for signal in [Signal::TERM, Signal::INT] {
        let user = User::new();
        assert_eq!(start_with_an_unsaved_place(&user).end_with(signal), Some(0));
        assert!(user.read("perch/save.ron").contains("y: 1080"));
    }
}

#[test]
#[ignore = "needs Xvfb; use tests/run"]
fn losing_the_display_saves_the_pets_places() {
    let mut desktop = Desktop::start();
    let user = User::at(&desktop);
    let mut host = start_with_an_unsaved_place(&user);
    desktop.server.end_with(Signal::TERM);
    assert_eq!(host.exit_code(), Some(1));
    host.prints("the display was lost");
    assert!(user.read("perch/save.ron").contains("y: 1080"));
}

#[test]
fn a_killed_host_leaves_its_pets_and_a_socket_that_blocks_nothing() {
    let user = User::new();
    let mut host = user.start_with(&statue("block"), "60,1080");
    for change in ["set name Pip", "set size 150", "set stay true"] {
        user.run(change);
    }
    host.end_with(Signal::KILL);
    assert!(user.path("perch/run/perch.sock").exists());
    user.fail("status", 1, "not running");

    let _host = user.start();
    let pet = user.pet();
    assert_eq!((pet.name.as_str(), pet.size, pet.stays, pet.x), ("Pip", 150, true, 60.0));
}

#[test]
fn several_starts_at_once_leave_one_host() {
    let user = User::new();
    let mut hosts = [(); 4].map(|()| Process::start(&mut user.command("--virtual")));
    wait_until("all but one to end", || {
        hosts.iter_mut().map(Process::is_running).filter(|is_running| *is_running).count() == 1
    });
    assert_eq!(user.pets().len(), 1);
    user.run("quit");
    assert!(hosts.iter_mut().all(|host| host.exit_code() == Some(0)));
    assert_eq!(hosts.iter().filter(|host| host.output().contains("already running")).count(), 3);
}

#[test]
fn a_pet_whose_pack_is_missing_or_broken_keeps_its_record_and_returns_with_it() {
    let user = User::new();
    let host = user.start_with(&statue("block"), "60,1080");
    user.run("forget cat-1");
    user.run("set name Pip");
    drop(host);
    let away =
        |reason| json!([{"id": "block-1", "name": "Pip", "pack": "block", "reason": reason}]);

    user.write("perch/packs/block/a.png", "");
    let host = user.start();
    assert_eq!(user.status()["away"], away("pack broken"));
    drop(host);

    fs::remove_dir_all(user.path("perch/packs/block")).unwrap();
    let _host = user.start();
    assert_eq!(user.status()["away"], away("pack missing"));
    write_pal(&user.path("perch/packs/block"), &statue("block"));
    assert_eq!(user.sees("it return", |pet| pet.name == "Pip").x, 60.0);
}

#[test]
fn a_damaged_save_gives_way_to_its_backup_with_a_message() {
    let user = User::new();
    let host = user.start();
    user.run("set name Pip");
    drop(host);
    drop(user.start());
    user.write("perch/save.ron", "\0\0\0\0");
    let host = user.start();
    host.prints("save.damaged1.ron");
    assert_eq!(user.pet().name, "Pip");
    assert_eq!(user.read("perch/save.damaged1.ron"), "\0\0\0\0");
}

#[test]
fn a_full_disk_fails_the_command_and_the_pets_live_on() {
    let user = User::new();
    let host = user.start();
    user.run("set name Pip");
    let before = user.read("perch/save.ron");
    std::os::unix::fs::symlink("/dev/full", user.path("perch/save.ron.new")).unwrap();

    user.fail("add sheep", 1, "is lost if Perch ends");
    host.prints("No space left");
    assert_eq!(user.pets().len(), 2);
    assert_eq!(user.read("perch/save.ron"), before);
}
