//! From drawings to a shared pet: `perch new`, `check` and `export`.

use std::fs;

use image::{Delay, Frame, codecs::gif::GifEncoder};
use serde_json::{Value, json};

use crate::{
    perch_fixtures::{FORMAT_1, GREEN, RED, block, sheet, write_perch},
    user::User,
    waiting::wait_until,
};

/// The frames of each clip that a pack has, which must be without a problem.
fn clips_of(user: &User, pack: &str) -> Value {
    let mut checked: Value =
        serde_json::from_str(&user.run(&format!("check {pack} --json"))).unwrap();
    assert_eq!(checked["packs"][0]["problems"], json!([]));
    let clips = checked["packs"][0]["clips"].take();
    clips
        .as_object()
        .unwrap()
        .iter()
        .map(|(name, it)| (name.clone(), it["frames"].clone()))
        .collect()
}

#[test]
fn a_new_pet_runs_by_the_printed_command_and_follows_an_edit() {
    let user = User::new();
    let printed = user.run("new biscuit");
    assert_eq!(clips_of(&user, "biscuit")["walk"], 4);
    let _host = user.start();
    user.run("remove --all");
    user.run(printed.lines().last().unwrap().trim().strip_prefix("perch ").unwrap());
    assert_eq!(user.status()["pets"][0]["pack"], "biscuit");

    // With all that it suggests switched on, it is still sound.
    let mut manifest = user.read("biscuit/pet.ron").replace("\"sit\": (", "\"loaf\": (");
    for suggestion in ["author", "license", "description", "states: {", "    \"", "},"] {
        manifest = manifest.replace(&format!("// {suggestion}"), suggestion);
    }
    user.write("biscuit/pet.ron", &manifest);
    wait_until("the new clip", || user.command("pose loaf").output().unwrap().status.success());

    user.fail("new biscuit", 1, "exists");
    assert_eq!(user.read("biscuit/pet.ron"), manifest);
}

#[test]
fn a_pet_is_made_from_a_gif_a_sheet_or_a_folder() {
    let user = User::new();
    let frames = [RED, GREEN, RED]
        .map(|it| Frame::from_parts(block(it, 2), 0, 0, Delay::from_numer_denom_ms(200, 1)));
    GifEncoder::new(fs::File::create(user.path("hop.gif")).unwrap()).encode_frames(frames).unwrap();
    sheet().save(user.path("sheet.png")).unwrap();
    fs::create_dir_all(user.path("art/Fox Sit")).unwrap();
    for name in ["fox_walk_1", "fox_walk_2", "fox_walk_10", "Fox-Idle", "Fox Sit/001"] {
        block(RED, 2).save(user.path(&format!("art/{name}.png"))).unwrap();
    }
    for (name, from, clips) in [
        ("a", "hop.gif", json!({"idle": 3})),
        ("b", "sheet.png", json!({"idle": 3, "walk": 2})),
        ("c", "sheet.png --cell 48x16", json!({"idle": 2})),
        ("d", "art", json!({"idle": 1, "sit": 1, "walk": 3})),
        ("e", "art/Fox-Idle.png", json!({"idle": 1})),
    ] {
        user.run(&format!("new {name} --from {from}"));
        assert_eq!(clips_of(&user, &format!("./{name}")), clips, "{from}");
    }
    assert!(user.run("new g --from art").contains("Walking"));
    user.fail("new f --from sheet.png --cell 20x16", 1, "48 x 32");
    user.write("notes.txt", "walk, then sit");
    user.fail("new f --from notes.txt", 1, "export it again");
    assert!(!user.path("f").exists());
}

#[test]
fn an_export_holds_the_pet_and_its_credit_and_nothing_personal() {
    let user = User::new();
    write_perch(&user.path("mine"), FORMAT_1);
    for name in ["mine/LICENSE", "mine/_src/sketch.kra", "mine/notes.txt"] {
        user.write(name, "words");
    }
    user.run("install mine");
    let comments = user.run("comments sampler");
    fs::write(comments.trim(), r#"{"lines": ["A secret"]}"#).unwrap();
    user.run_all(["export sampler --format perch --out shared", "export ./mine --out shared.zip"]);
    let mut names: Vec<_> =
        user.path("shared").read_dir().unwrap().map(|it| it.unwrap().file_name()).collect();
    names.sort();
    assert_eq!(names, ["LICENSE", "art", "pet.ron", "sounds"]);
    let manifest = user.read("shared/pet.ron");
    assert!(manifest.contains("author: \"The Perch authors\"") && !manifest.contains("secret"));

    let life = |pack| user.run(&format!("simulate {pack} --seconds 40 --seed 3"));
    assert!(life("./shared.zip") == life("./mine"));
    user.fail("export ./mine --out shared.zip", 1, "--force");
    user.fail("export ./mine --out mine --force", 1, "holds the pack itself");
}

#[test]
fn a_private_or_broken_pack_is_not_exported() {
    let user = User::new();
    for (manifest, complaint) in [
        (r#"(private: true, clips: {"idle": "a1.png"})"#, "private"),
        (r#"(clips: {"idle": "gone.png"})"#, "line 1, column 10"),
    ] {
        write_perch(&user.path("mine"), manifest);
        user.fail("export ./mine --format perch --out out.zip", 1, complaint);
        assert!(!user.path("out.zip").exists());
    }
}
