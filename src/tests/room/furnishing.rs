//! The room as a pack: chosen, edited, rearranged and saved.

use std::{fs, path::Path};

use bevy::prelude::*;
use serde_json::json;

use super::spot;
use crate::{
    host::WorldKind,
    tests::{harness::load, host::Host},
};

fn write_room(folder: &Path, stool: &str) {
    fs::create_dir_all(folder).unwrap();
    for name in ["walls.glb", "table.glb"] {
        fs::copy(
            Path::new(env!("CARGO_MANIFEST_DIR")).join("packs/den").join(name),
            folder.join(name),
        )
        .unwrap();
    }
    let room = format!(r#"(size: (4, 4), walls: "walls.glb", furniture: {{"stool": ({stool})}})"#);
    fs::write(folder.join("pet.ron"), format!("(format: 2, name: \"Attic\", room: {room})"))
        .unwrap();
}

fn places(host: &mut Host) -> Vec<(String, f32)> {
    host.pet_app.status().unwrap().pieces.into_iter().map(|it| (it.id, it.x)).collect()
}

#[test]
fn a_room_of_ones_own_is_chosen_by_a_setting_and_follows_its_file() {
    let mut host = Host::in_world(WorldKind::Room);
    let folder = host.path("packs/attic");
    write_room(&folder, r#"model: "table.glb", at: (1, -1)"#);
    host.refuses(json!({"command": "add", "pack": "attic"}), "perch set room attic");
    host.set("room", "attic");
    host.until("the attic", |host| places(host) == [("attic-stool".into(), 1.0)]);
    write_room(&folder, r#"model: "table.glb", at: (-1, -1)"#);
    host.until("the edit", |host| places(host) == [("attic-stool".into(), -1.0)]);
    host.set("room", "nowhere");
    host.until("the den", |host| places(host).len() == 10);
}

#[test]
fn a_mistake_in_a_room_names_the_field_and_the_remedy() {
    let folder = tempfile::tempdir().unwrap();
    for (stool, words) in [
        (r#"model: "tabel.glb", at: (0, 0)"#, ["stool.model", "tabel.glb"]),
        (r#"model: "pet.ron", at: (0, 0)"#, ["stool.model", "export it again"]),
        (r#"model: "table.glb""#, ["stool.at", "(1, -2)"]),
        (r#"model: "table.glb", at: (3, 0)"#, ["stool.at", "outside the room"]),
        (r#"model: "table.glb", at: (0, 0), turn: 45"#, ["stool.turn", "0, 90, 180 or 270"]),
        (
            r#"model: "table.glb", at: (0, 0), blocks: (from: (0, 0, 0), to: (1, 0, 1))"#,
            ["to", "flat"],
        ),
        (r#"model: [], at: (0, 0)"#, ["stool.model", "give one model"]),
    ] {
        write_room(folder.path(), stool);
        let errors =
            Vec::from_iter(load(folder.path()).errors().map(ToString::to_string)).join("\n");
        assert!(
            errors.contains("pet.ron") && words.iter().all(|it| errors.contains(it)),
            "{stool}: {errors}"
        );
    }
}

#[test]
fn a_table_is_dragged_with_its_cat_as_far_as_the_sofa_and_stays_there() {
    let mut host = Host::in_world(WorldKind::Room);
    host.ask(json!({"command": "add", "pack": "cat3d", "at": [-1.15, -0.99]}));
    host.set("stay", true);
    let side = Vec3::new(-1.15, 0.1, -0.75);
    host.sweep([side; 2], 0.1, false);
    host.sweep([side; 2], 0.1, true);
    host.sweep([side, side + Vec3::NEG_Z * 1.5], 2.0, true);
    host.sweep([side + Vec3::NEG_Z * 1.5; 2], 0.1, false);
    let (z, pet) = (host.piece("den-table").z.unwrap(), host.pet());
    assert!(
        (-1.61..-1.55).contains(&z) && pet.y == 0.38 && (spot(&pet).y - z).abs() < 0.1,
        "{z}: {pet:?}"
    );
    host.crash_for(5.0);
    assert_eq!(host.piece("den-table").z, Some(z));
    host.ask(json!({"command": "set", "key": "home", "value": false, "pet": "den-table"}));
    assert_eq!(host.piece("den-table").z, Some(-0.99));
    host.ask(json!({"command": "place", "at": [-1.15, -0.99], "held": false}));
    host.set("name", "Miso");
    host.crash_for(5.0);
    assert_eq!(host.pet().y, 0.38);
}

#[test]
fn the_furniture_stays_in_the_room_and_is_not_dismissed() {
    let mut host = Host::in_world(WorldKind::Room);
    host.ask(json!({"command": "add", "pack": "cat"}));
    host.refuses(json!({"command": "remove", "pet": "sofa"}), "part of the room");
    assert_eq!(host.ask(json!({"command": "remove", "all": true})).pets, ["cat-1"]);
    assert_eq!(places(&mut host).len(), 10);
    let mut desk = Host::new();
    desk.restart_from(&fs::read_to_string(host.home().save_file()).unwrap());
    assert_eq!(places(&mut desk), []);
    assert_eq!(desk.ask(json!({"command": "add", "pack": "furniture"})).pets, ["bed", "bowl"]);
}

#[test]
fn the_bowl_from_the_desktop_takes_the_place_and_the_looks_of_the_rooms() {
    let mut host = Host::in_world(WorldKind::Room);
    host.ask(json!({"command": "add", "pack": "furniture"}));
    host.ask(json!({"command": "feed", "pet": "bowl"}));
    let (own, rooms) = (host.piece("bowl"), host.piece("den-bowl"));
    assert!(
        rooms.hidden && (own.x, own.z) == (rooms.x, rooms.z) && own.state == "half",
        "{own:?} and {rooms:?}"
    );
    assert!(host.pet_app.snapshots(None).unwrap().iter().all(|it| it.object().is_some()));
    host.ask(json!({"command": "remove", "pet": "furniture"}));
    assert!(!host.piece("den-bowl").hidden);
}
