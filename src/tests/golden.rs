//! Compares the names that other programs rely on, and some seeded runs, with the files in `tests/golden/`.
//!
//! `UPDATE_EXPECT=1 cargo test golden` writes those anew. A name may be added, and never taken away.
//! A commit that changes a run says why the new one is right.

use std::{collections::BTreeSet, fmt::Write};

use clap::CommandFactory;
use expect_test::expect_file;
use serde_json::{Value, json};

use super::host::Host;
use crate::{
    cli::Arguments,
    pack::PieceKind,
    pet::{PetEvent, PetEventKind},
    protocol::Command,
};

#[test]
fn the_commands_and_flags_keep_their_names() {
    let mut perch = Arguments::command();
    perch.build();
    let mut text = String::new();
    for command in [&perch].into_iter().chain(perch.get_subcommands()) {
        text += command.get_name();
        for argument in command.get_arguments().filter(|it| it.get_id() != "help") {
            let short = argument.get_short().map(|it| format!("-{it}"));
            let long = argument.get_long().map(|it| format!("--{it}"));
            let place = argument.get_index().map(|_| format!("<{}>", argument.get_id()));
            let choices = argument.get_possible_values();
            let choices = choices.iter().map(|it| it.get_name().to_owned());
            let names = Vec::from_iter([short, long, place].into_iter().flatten().chain(choices));
            write!(text, " {}", names.join("|")).unwrap();
        }
        text += "\n";
    }
    expect_file!["../../tests/golden/command-line.txt"].assert_eq(&text);
}

/// Such as `.status.pets[].x: number`.
fn add_fields(path: &str, value: &Value, fields: &mut BTreeSet<String>) {
    let kind = match value {
        Value::Object(members) => {
            return members
                .iter()
                .for_each(|(key, it)| add_fields(&format!("{path}.{key}"), it, fields));
        }
        Value::Array(items) => {
            items.iter().for_each(|it| add_fields(&format!("{path}[]"), it, fields));
            "list"
        }
        Value::Null => "null",
        Value::Bool(_) => "switch",
        Value::Number(_) => "number",
        Value::String(_) => "text",
    };
    fields.insert(format!("{path}: {kind}\n"));
}

/// Serde lists an enum's names when it refuses one.
fn names_of<T: serde::de::DeserializeOwned>(unknown: Value) -> String {
    let refusal = serde_json::from_value::<T>(unknown).err().unwrap().to_string();
    Vec::from_iter(refusal.split('`').skip(3).step_by(2)).join(" ")
}

#[test]
fn commands_replies_and_events_keep_their_fields() {
    let mut host = Host::new();
    let commands = json!([
        {"command": "add", "pack": "cat", "at": [500, 1080]},
        {"command": "add", "pack": "frog", "count": 2},
        {"command": "add", "pack": "furniture"},
        {"command": "model", "pack": "cat3d", "pet": "frog-2"},
        {"command": "remove", "pet": "frog-1"},
        {"command": "forget", "pet": "nobody"},
        {"command": "set", "key": "palette", "value": "#000000=#ff0000", "pet": "cat-1"},
        {"command": "say", "text": "Hello", "pet": "cat-1", "seconds": 60},
        {"command": "cancel_work", "pet": "cat-1"},
        {"command": "dismiss_reminders", "snooze": "10m"},
        {"command": "pose", "name": "sit", "pet": "cat-1", "lasting": true},
        {"command": "flag", "name": "on", "value": true},
        {"command": "click", "pet": "bowl"},
        {"command": "add_pose", "pack": "nothing"},
        {"command": "remove_pose", "name": "nothing"},
        {"command": "set_pose", "name": "sit", "pet": "cat-1", "hotkey": "Alt+S"},
        {"command": "poses", "pet": "cat-1"},
        {"command": "remind", "text": "Tea", "every": "1h", "pose": "sit", "pet": "cat-1"},
        {"command": "reminders"},
        {"command": "cancel_reminder", "id": 1},
        {"command": "summon"},
        {"command": "hide", "fade": 0},
        {"command": "show"},
        {"command": "buy", "item": "biscuit"},
        {"command": "shop"},
        {"command": "use", "item": "biscuit", "pet": "cat-1"},
        {"command": "feed"},
        {"command": "work", "job": "FIRST", "pet": "cat-1"},
        {"command": "jobs"},
        {"command": "throw", "toy": "ball", "to": [900, 1080]},
        {"command": "task", "id": "build", "state": "working", "label": "Build", "progress": 40},
        {"command": "status"},
    ]);
    let job = host.ask(json!({"command": "jobs"})).jobs.unwrap().offers[0].id.clone();
    let (mut text, mut fields) = (String::new(), BTreeSet::new());
    for typed in commands.as_array().unwrap() {
        let command: Command = serde_json::from_value(typed.clone()).unwrap();
        let reply = host.try_ask(typed.to_string().replace("FIRST", &job).parse().unwrap());
        let outcome = if reply.is_ok() { "done" } else { "refused" };
        writeln!(text, "{} {outcome}", json!(command)).unwrap();
        add_fields("reply", &json!(reply.unwrap_or_else(Into::into)), &mut fields);
        host.run(0.1);
    }
    let event = PetEvent { event: PetEventKind::Said, pet: None, detail: String::new() };
    add_fields("event", &json!(event), &mut fields);
    text.extend(fields);
    writeln!(text, "commands: {}", names_of::<Command>(json!({"command": "?"}))).unwrap();
    writeln!(text, "events: {}", names_of::<PetEventKind>(json!("?"))).unwrap();
    writeln!(text, "pieces: {}", names_of::<PieceKind>(json!("?"))).unwrap();
    expect_file!["../../tests/golden/protocol.txt"].assert_eq(&text);
}

/// Other systems round sines differently, and a run grows from its smallest difference.
#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
#[test]
fn seeded_runs_of_each_format_go_as_before_in_both_worlds() {
    use super::{
        every_format::WRITERS,
        harness::{Desk, built_in, built_ins},
    };
    use crate::{
        art::Depth,
        host::{PetApp, PetAppSetup, keep_saved},
        library::discover,
    };

    let folder = tempfile::tempdir().unwrap();
    let mut packs = Vec::from(["cat", "sheep", "frog", "cat3d"].map(built_in));
    for (number, write) in WRITERS.into_iter().enumerate() {
        let path = folder.path().join(format!("pack{number}"));
        write(&path);
        let found = discover(&path).unwrap();
        packs.extend(found.iter().filter_map(|it| it.load(Depth::Running, &built_ins()).pack));
    }
    let mut text = String::new();
    for pack in packs {
        let desk = Desk::seeded(3, &[[200.0, 850.0, 600.0, 230.0], [900.0, 700.0, 700.0, 300.0]]);
        let pet_app = PetApp::new(PetAppSetup::simulated_room(3), |app| keep_saved(app, None));
        for (name, mut world) in
            [("desk", desk), ("room", Desk { pet_app, layout: Default::default() })]
        {
            world.drop_in(&pack, if pack.is_scene() { 1 } else { 2 });
            writeln!(text, "{} in the {name}", pack.id).unwrap();
            for _ in 0..4 {
                world.run(15.0);
                let status = world.pet_app.status().unwrap();
                for pet in status.pets {
                    let (x, y, z) = (pet.x, pet.y, pet.z.unwrap_or_default());
                    write!(text, "  {} {x:.1},{y:.1},{z:.1}", pet.state).unwrap();
                }
                for piece in status.pieces.iter().filter(|it| !it.hidden) {
                    write!(text, "  {} {}", piece.id, piece.state).unwrap();
                }
                text += "\n";
            }
        }
    }
    expect_file!["../../tests/golden/runs.txt"].assert_eq(&text);
}

#[test]
fn the_locks_keep_their_names() {
    use crate::settings::{Home, Role::*};

    let folder = tempfile::tempdir().unwrap();
    let roles = [Host, Desktop, Window, Room, Headset, Panel];
    for (role, name) in roles.into_iter().zip("host desktop window room headset panel".split(' ')) {
        role.take(&Home::at(folder.path())).unwrap().unwrap();
        assert!(folder.path().join(format!("run/{name}.lock")).exists(), "{name}");
    }
}
