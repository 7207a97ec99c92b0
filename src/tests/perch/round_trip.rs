//! Any pack, written as a `pet.ron`, loads back equal and lives the same life.

use crate::{
    host::{PetApp, PetAppSetup},
    pack::PackKey,
};
use std::{env, fs, path::Path};

use serde_json::{Value, json};

use super::complaints;
use crate::{
    art::Depth,
    formats::{Format, Found, Loaded, perch_package},
    library::discover,
    tests::{
        cast_fixtures::{VILLAGE, write_cast},
        every_format::WRITERS,
        harness::{Desk, built_ins, load},
        model_fixtures::{write_manifest, write_model},
        perch_fixtures::write_perch,
    },
};

/// All that it holds, with each picture as a hash of its pixels.
fn everything(loaded: &Loaded) -> String {
    let Loaded { about, pack, care, guide, cover, .. } = loaded;
    format!("{:?}", (about, pack, care, guide, cover))
        .replace("-0.0,", "0.0,")
        .replace("-0.0)", "0.0)")
}

fn life(loaded: &Loaded, seconds: u32) -> Vec<Value> {
    let Some(pack) = &loaded.pack else { return Vec::new() };
    let mut desk = Desk::seeded(7, &[[700.0, 700.0, 500.0, 380.0], [200.0, 400.0, 400.0, 300.0]]);
    if pack.room.is_some() {
        desk.pet_app = PetApp::new(PetAppSetup::simulated_room(7), |_| {});
        desk.pet_app.furnish(&PackKey::Id(pack.id.clone()), pack.clone());
    } else {
        desk.drop_in(pack, if pack.is_scene() { 1 } else { 2 });
    }
    let moment = |_| {
        desk.run(0.5);
        serde_json::to_value(desk.pet_app.status().unwrap()).unwrap()
    };
    (0..seconds * 2).map(moment).collect()
}

fn assert_survives(found: &Found, seconds: u32) {
    let (library, folder) = (built_ins(), tempfile::tempdir().unwrap());
    let files = perch_package(found, &library, None).unwrap();
    for (name, content) in &files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }
    ron::de::from_bytes::<ron::Value>(&files["pet.ron"]).expect("the ron crate reads it too");
    let (original, copy, id) =
        (found.load(Depth::Running, &library), load(folder.path()), &found.id);
    assert!(!copy.is_broken(), "{id}: {}", complaints(&copy));
    assert_eq!((copy.found.format(), &copy.found.id), (Some(Format::Perch), id));

    let (before, after) = (everything(&original), everything(&copy));
    let parting = before.bytes().zip(after.bytes()).take_while(|(a, b)| a == b).count();
    let around = |text: &str| {
        let bytes = &text.as_bytes()[parting.saturating_sub(200)..text.len().min(parting + 200)];
        String::from_utf8_lossy(bytes).into_owned()
    };
    assert!(before == after, "{id}:\n{}\n\n{}", around(&before), around(&after));
    assert!(life(&original, seconds) == life(&copy, seconds), "{id} lives another life");
}

fn assert_all_survive(path: &Path, seconds: u32) -> usize {
    let mut packs = discover(path).unwrap();
    packs.retain(|found| !found.load(Depth::Headers, &built_ins()).is_broken());
    packs.iter().for_each(|found| assert_survives(found, seconds));
    packs.len()
}

#[test]
fn every_built_in_pack_survives() {
    let packs = built_ins().list();
    assert!(packs.len() >= 13);
    packs.iter().for_each(|it| assert_survives(&it.found, 60));
}

#[test]
fn a_pack_of_each_format_survives() {
    for write in WRITERS {
        let folder = tempfile::tempdir().unwrap();
        write(&folder.path().join("pack"));
        assert!(assert_all_survive(&folder.path().join("pack"), 60) > 0);
    }
}

#[test]
fn a_model_takes_along_what_it_extends() {
    let folder = tempfile::tempdir().unwrap();
    write_model(&folder.path().join("parent"), json!({"credit": "By the parent's author"}));
    fs::write(folder.path().join("parent/LICENSE.txt"), "terms").unwrap();
    let child = folder.path().join("child");
    write_manifest(&child, &json!({"name": "Child", "extends": "parent", "height": 0.5}));
    assert_eq!(assert_all_survive(&child, 20), 1);
    let files = perch_package(&discover(&child).unwrap()[0], &built_ins(), None).unwrap();
    assert_eq!(files["LICENSE.txt"], b"terms");
}

#[test]
fn a_scene_written_by_hand_survives() {
    let folder = tempfile::tempdir().unwrap();
    let scene = r#"(name: "Yard", members: {"lamp": (
        clips: {"idle": "a1.png"},
        piece: (states: ["off", "on"], at: (40, 0), rules: [(when: "not flag.cut", turns: [
            [(pose: "on", who: "lamp"), (set: "lit"), (wait: 1), (say: "Light!")],
            [(unset: "lit"), (show: false, who: "lamp", seconds: 0.5)],
        ])]),
        variants: [(when: (own_prop: "lamp", is: "on"), clips: {"idle": "b1.png"})],
    )})"#;
    write_perch(folder.path(), scene);
    assert_eq!(assert_all_survive(folder.path(), 5), 1);
}

#[test]
fn a_voice_with_variants_survives() {
    let folder = tempfile::tempdir().unwrap();
    let varied =
        "offscreen: true, variants: [{ if: 'known', name: 'Owl', portrait: 'folk/r1c1' }],";
    write_cast(folder.path(), &VILLAGE.replace("offscreen: true,", varied));
    assert_eq!(assert_all_survive(folder.path(), 1), 6);
}

mod samples {
    use super::*;

    #[test]
    #[ignore = "needs PERCH_SAMPLES; use tests/run"]
    fn every_sample_that_loads_survives() {
        let samples = env::var_os("PERCH_SAMPLES").expect("PERCH_SAMPLES is not set");
        assert!(assert_all_survive(Path::new(&samples), 120) >= 20);
    }
}
