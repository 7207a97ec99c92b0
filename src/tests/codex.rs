//! Codex pets.

use std::{fs, path::Path, sync::Arc};

use serde_json::{Value, json};

use super::{
    community_fixtures::codex_sheet,
    harness::{Desk, FLOOR, load},
    host::Host,
};
use crate::{
    formats::{Loaded, Permits},
    library::{LibraryRoots, install_all},
    pack::{Facing, Pack},
};

fn write(folder: &Path, rows: u32, manifest: &Value) {
    codex_sheet(rows).save(folder.join("spritesheet.webp")).unwrap();
    fs::write(folder.join("pet.json"), manifest.to_string()).unwrap();
}

fn loaded(rows: u32, manifest: Value) -> Loaded {
    let folder = tempfile::tempdir().unwrap();
    write(folder.path(), rows, &manifest);
    load(folder.path())
}

fn pack(rows: u32) -> Arc<Pack> {
    loaded(rows, json!({"id": "pip"})).usable().unwrap()
}

/// The row and the column of the cell that shows.
fn cell(desk: &mut Desk) -> (u8, u8) {
    let pixel = desk.colour_of_pet();
    (pixel[0], pixel[2])
}

#[test]
fn both_versions_have_their_rows_and_timings_and_only_the_second_gazes() {
    for (rows, gaze) in [(9, None), (11, Some(16))] {
        let pack = pack(rows);
        let timing = |name| pack.clip(name).map(|it| (it.frames.len(), it.length().as_millis()));
        assert_eq!(
            ["idle", "running-left", "waving", "failed", "review"].map(timing),
            [(6, 1100), (8, 1060), (4, 700), (8, 1220), (6, 1030)].map(Some)
        );
        assert_eq!(timing("gaze").map(|it| it.0), gaze);
        assert_eq!(pack.default_clip.frames[0].anchor.y, 125.0, "the feet are measured");
    }
}

#[test]
fn a_script_can_show_how_a_build_went() {
    let mut desk = Desk::with_pet(&pack(9));
    for (pose, row) in [("waving", 3), ("failed", 5), ("waiting", 6), ("running", 7), ("review", 8)]
    {
        desk.command(json!({"command": "pose", "name": pose}));
        let x = desk.pet().x;
        desk.run(0.2);
        assert_eq!((cell(&mut desk), desk.pet().x), ((row, 1), x), "{pose}");
    }
}

#[test]
fn it_runs_left_with_its_own_row() {
    let mut desk = Desk::with_pet(&pack(9));
    desk.command(json!({"command": "pose", "name": "walk", "seconds": 600}));
    for (facing, row) in [(Facing::Left, 2), (Facing::Right, 1)] {
        assert!(desk.watch(60).any(|pet| pet.facing == facing));
        assert_eq!(cell(&mut desk).0, row);
    }
}

#[test]
fn its_gaze_follows_a_moving_cursor() {
    let mut desk = Desk::with_pet(&pack(11));
    desk.command(json!({"command": "pose", "name": "idle", "seconds": 600}));
    let level = FLOOR - 50.0;
    for ((x, y), wanted) in
        [((500.0, 0.0), (9, 0)), ((900.0, level), (9, 4)), ((100.0, level - 400.0), (10, 6))]
    {
        desk.put_cursor(x, y);
        assert_eq!(cell(&mut desk), wanted);
    }
    desk.run(4.0);
    assert_eq!(cell(&mut desk).0, 0);
}

#[test]
fn custom_animations_replace_rows_and_fall_back_after_one_play() {
    let pack = loaded(
        9,
        json!({
            "frame": {"width": 48, "height": 52, "columns": 8, "rows": 9},
            "animations": {
                "idle": {"frames": [9, 10], "fps": "2"},
                "cheer": {"frames": [24, 25], "fps": 4, "loop": false, "fallback": "review"}
            }
        }),
    );
    let mut desk = Desk::with_pet(&pack.usable().unwrap());
    assert_eq!(cell(&mut desk), (1, 1));
    desk.command(json!({"command": "pose", "name": "cheer"}));
    let seen = [0.1, 0.25, 0.25].map(|seconds| {
        desk.run(seconds);
        cell(&mut desk)
    });
    assert_eq!(seen, [(3, 0), (3, 1), (8, 0)]);
}

#[test]
fn mistakes_name_the_field_and_the_remedy() {
    for (rows, manifest, wanted) in [
        (10, json!({}), "spritesheetPath: the sheet is 384 x 520 px; make it 1536 x 1872"),
        (9, json!({"spritesheetPath": "../a.png"}), "leads out of the pack"),
        (9, json!({"spritesheetPath": "mine.png"}), "mine.png: the file is missing"),
        (
            9,
            json!({"frame": {"width": 50, "height": 52, "columns": 8, "rows": 9}}),
            "frame: it must tile",
        ),
        (
            9,
            json!({"animations": {"a": {"frames": [72]}}}),
            "animations.a.frames[0]: 72 will not do",
        ),
        (9, json!({"spriteVersionNumber": 2}), "the sheet has 9 rows, and is read so"),
    ] {
        let problem = loaded(rows, manifest).problems[0].to_string();
        assert!(problem.contains(wanted), "{problem}");
    }
}

#[test]
fn a_bare_sheet_and_the_older_layout_with_a_windows_path_install_and_run() {
    let mut host = Host::new();
    codex_sheet(11).save(host.path("My Fox.png")).unwrap();
    fs::create_dir_all(host.path("owl/art")).unwrap();
    codex_sheet(9).save(host.path("owl/art/owl.png")).unwrap();
    fs::write(
        host.path("owl/avatar.json"),
        json!({"spritesheetPath": r".\Art\owl.png"}).to_string(),
    )
    .unwrap();
    let (paths, roots) =
        ([host.path("My Fox.png"), host.path("owl")], LibraryRoots::of(&host.home()));
    assert!(install_all(&paths, &roots, false, &Permits::default()).all(|it| it.is_ok()));
    for id in ["my-fox", "owl"] {
        host.bring(id, 500.0);
    }
    assert_eq!(host.pets().iter().map(|pet| &pet.name).collect::<Vec<_>>(), ["My Fox", "owl"]);
}
