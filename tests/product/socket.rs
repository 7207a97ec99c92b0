//! The control socket, as `docs/protocol.md` describes it.

use std::{fs, os::unix::fs::PermissionsExt};

use serde_json::json;

use crate::{fixtures::statue, process::Process, user::User, waiting::wait_until};

#[test]
fn a_script_drives_a_pet_and_hears_what_happens() {
    let user = User::new();
    let _host = user.start_with(&statue("block"), "60,1080");
    let mode = fs::metadata(user.path("perch/run/perch.sock")).unwrap().permissions().mode();
    assert_eq!(mode & 0o777, 0o600);

    let (mut script, mut events) = (user.connect(), user.watch());
    let added = script.ask(json!({"command": "add", "pack": "block", "at": [1850, 1080]}));
    assert_eq!(added, json!({"ok": true, "pets": ["block-2"]}));
    events.hears("added");
    script.ask(json!({"command": "say", "text": "Build passed", "pet": "block-2"}));
    assert_eq!(events.hears("said"), "Build passed");
    script.ask(json!({"command": "set", "key": "size", "value": 200, "pet": "block-2"}));
    assert_eq!(script.ask(json!({"command": "status"}))["status"]["pets"][1]["size"], 200);
    for (command, event) in [("hide", "hidden"), ("show", "shown"), ("remove", "removed")] {
        assert_eq!(script.ask(json!({"command": command, "pet": "block-2"}))["ok"], true);
        events.hears(event);
    }
}

#[test]
fn perch_watch_prints_events_and_ends_with_the_host() {
    let user = User::new();
    let _host = user.start_with(&statue("block"), "60,1080");
    let mut watch = Process::start(&mut user.command("watch"));
    wait_until("an event", || {
        user.run("say Hello --seconds 0.5");
        watch.output().contains(r#"{"event":"said","pet":"block-1","detail":"Hello"}"#)
    });
    user.run("quit");
    assert_eq!(watch.exit_code(), Some(0));
}

#[test]
fn a_malformed_line_gets_an_error_and_the_connection_goes_on() {
    let user = User::new();
    let _host = user.start();
    let mut script = user.connect();
    let too_deep = "[".repeat(5000);
    let lines: [&[u8]; 6] = [
        b"hello",
        b"\xff\xfe",
        br#"{"command": "dance"}"#,
        br#"{"command": "say"}"#,
        br#"{"command": "add", "pack": "cat", "at": [1e99, 0]}"#,
        too_deep.as_bytes(),
    ];
    for line in lines {
        script.send([line, b"\n"].concat());
        let reply = script.receive().unwrap();
        assert!(reply["ok"] == false && reply["error"].is_string(), "{reply}");
        assert!(reply["code"] == "bad_request" || reply["code"] == "invalid", "{reply}");
    }
    assert_eq!(script.ask(json!({"command": "status"}))["ok"], true);
}

#[test]
fn oversized_stalled_and_deaf_clients_harm_no_one() {
    let user = User::new();
    let mut host = user.start();
    let mut oversized = user.connect();
    oversized.send("x".repeat(100_000));
    let refusal = oversized.receive().unwrap();
    assert!(refusal["error"].as_str().unwrap().contains("64 KiB"));
    assert_eq!(refusal["code"], "bad_request");

    let _deaf_watcher = user.watch();
    let stall = |_| {
        let mut script = user.connect();
        script.send(r#"{"command": "sta"#);
        script
    };
    let _stalled: Vec<_> = (0..200).map(stall).collect();
    let mut deaf = user.connect();
    deaf.send("{\"command\": \"status\"}\n".repeat(2000));

    user.run("add sheep");
    assert_eq!(user.pets().len(), 2);
    user.run("quit");
    assert_eq!(host.exit_code(), Some(0));
}

#[test]
fn time_runs_again_when_the_client_that_paused_it_goes() {
    let user = User::new();
    let _host = user.start_with(&statue("block"), "60,1080");
    let mut script = user.connect();
    script.ask(json!({"command": "pause", "paused": true}));
    user.run("add block --at 60,300");
    assert_eq!(user.pets()[1].y, 300.0);
    drop(script);
    user.sees("it land", |pet| pet.id == "block-2" && pet.is_on("floor", 1080));
}
