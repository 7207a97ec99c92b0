//! Summoning, hiding, switching models, and what the save keeps.

use std::{path::Path, time::Duration};

use bevy::prelude::*;
use serde_json::json;

use super::{CAT, VIEWER, room_with, spot};
use crate::{
    host::{PetApp, PetAppSetup, keep_packs, keep_saved},
    platform::Layout,
    protocol::Command,
    save::SaveFile,
    settings::Home,
    tests::{harness::Desk, waiting::wait_for},
};

fn at_home(folder: &Path) -> Desk {
    let home = Home::at(folder);
    let (file, save, _) = SaveFile::open(home.save_file());
    let pet_app = PetApp::new(
        PetAppSetup { save: save.unwrap_or_default(), ..PetAppSetup::simulated_room(1) },
        |app| {
            keep_packs(app, &home);
            keep_saved(app, Some(file));
        },
    );
    Desk { pet_app, layout: Layout::default() }
}

fn ask_and_wait(room: &mut Desk, command: Command) {
    let reply = room.pet_app.mailbox().request(command);
    let reply = wait_for("the reply", || {
        room.pet_app.read_mail(Duration::ZERO);
        reply.try_recv().ok()
    });
    reply.into_result().unwrap();
}

#[test]
fn summoned_pets_stand_a_metre_ahead_facing_the_viewer_and_not_in_one_another() {
    let mut room = room_with(&CAT);
    room.drop_in(&CAT, 2);
    room.move_viewer(Vec2::ZERO, Dir2::X);
    room.command(json!({"command": "summon"}));
    let pets = room.pets();
    assert!(spot(&pets[0]) == Vec2::X && (pets[0].yaw.unwrap() + 1.571).abs() < 0.002);
    assert!(
        [(0, 1), (0, 2), (1, 2)]
            .iter()
            .all(|(a, b)| spot(&pets[*a]).distance(spot(&pets[*b])) > 0.29)
    );
}

#[test]
fn a_pet_that_shows_again_stays_put_only_if_it_would_be_seen() {
    let mut room = room_with(&CAT);
    let mut shown_after = |position: Vec2, degrees: f32| {
        room.command(json!({"command": "hide"}));
        assert!(room.pet_app.snapshots(None).unwrap().is_empty());
        room.command(json!({"command": "place", "at": [0, 0], "held": false}));
        room.move_viewer(position, Rot2::degrees(degrees) * Dir2::NEG_Y);
        room.command(json!({"command": "show"}));
        spot(&room.pet()).distance(position)
    };
    assert!((shown_after(VIEWER, 60.0) - 1.5).abs() < 0.002);
    assert!((shown_after(VIEWER, 70.0) - 1.0).abs() < 0.002);
    assert!((shown_after(Vec2::Y * 3.05, 0.0) - 1.0).abs() < 0.002);
}

#[test]
fn a_coat_switches_in_place_and_the_save_keeps_model_place_and_pose() {
    let folder = tempfile::tempdir().unwrap();
    let mut room = at_home(folder.path());
    ask_and_wait(
        &mut room,
        Command::Add { pack: "cat3d".into(), at: Some([0.3, -0.2]), count: None },
    );
    room.order("lie", 60.0);
    room.run(0.5);
    let (before, frame) = (room.pet(), room.inspect().bodies[0].frame);
    ask_and_wait(&mut room, Command::Model { pack: "cat3d-smoke".into(), pet: None });
    let after = room.pet();
    assert_eq!(
        (after.id.as_str(), after.pack.as_str(), after.clip.as_str()),
        ("cat3d-1", "cat3d-smoke", "liedown")
    );
    assert_eq!(
        (spot(&after), after.yaw, room.inspect().bodies[0].frame),
        (spot(&before), before.yaw, frame)
    );

    room.run(3.0);
    ask_and_wait(&mut room, Command::Model { pack: "dog3d".into(), pet: None });
    assert_eq!(room.pet().clip, "lie");
    ask_and_wait(&mut room, Command::Quit);
    drop(room);

    let mut room = at_home(folder.path());
    let back = wait_for("the pet", || {
        room.pet_app.read_mail(Duration::ZERO);
        room.pets().pop()
    });
    assert_eq!((back.pack.as_str(), back.clip.as_str()), ("dog3d", "lie"));
    assert_eq!((spot(&back), back.yaw), (Vec2::new(0.3, -0.2), before.yaw));
}
