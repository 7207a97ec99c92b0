//! 3D models on the command line, and edited while they run.

use std::fs;

use serde_json::{Value, json};

use crate::{
    avatar_fixtures::Avatar,
    model_fixtures::{Gltf, Server, hash_of, model, write_manifest, write_model},
    user::User,
};

#[test]
fn export_writes_one_obj_a_frame_on_the_floor_with_one_texture() {
    let user = User::new();
    let clips = json!({"../up": {"clip": "Slide", "fps": 2}, "dangle": {"clip": "Idle", "hold": 0, "hang": true}});
    write_model(&user.path("pet"), json!({"clips": clips, "zones": {"scruff": "IK"}}));
    assert_eq!(user.run("export pet --format obj --out out"), "Wrote 52 frames to out\n");

    let index: Value = serde_json::from_str(&user.read("out/clips.json")).unwrap();
    assert_eq!(
        index["clips"]["../up"],
        json!({"stem": "---up", "frames": 3, "fps": 2.0, "loop": false, "hang": false})
    );
    assert!((index["walkSpeed"].as_f64().unwrap() - 0.2).abs() < 0.012);
    let heights = |file: &str| -> (f32, f32) {
        let obj = user.read(file);
        assert_eq!(obj.lines().filter(|line| line.starts_with("f ")).count(), 2);
        let ys = obj
            .lines()
            .filter_map(|line| line.strip_prefix("v ")?.split(' ').nth(1)?.parse::<f32>().ok());
        ys.fold((f32::MAX, f32::MIN), |(low, high), y| (low.min(y), high.max(y)))
    };
    assert_eq!(
        [heights("out/---up_2.obj"), heights("out/dangle_0.obj")],
        [(0.0, 0.5), (-0.5, 0.0)]
    );
    assert!(
        user.read("out/idle_23.obj").starts_with("mtllib cat.mtl")
            && user.read("out/cat.mtl").contains("cat.png")
    );
    let size = |file| image::image_dimensions(user.path(file)).unwrap();
    assert_eq!([size("out/cat.png"), size("out/thumb.png")], [(8, 64), (48, 48)]);

    write_model(&user.path("pet"), json!({"clips": {"idle": {"clip": "Idle", "fps": 2}}}));
    user.fail("export pet --format obj --out out", 1, "--force");
    user.run("export pet --format obj --out out --force");
    assert!(user.path("out/idle_1.obj").exists() && !user.path("out/idle_2.obj").exists());
}

#[test]
fn export_refuses_what_is_private_over_budget_or_flat() {
    let user = User::new();
    write_model(&user.path("star"), json!({"private": true, "rights": "A studio's"}));
    write_manifest(&user.path("copy"), &json!({"name": "Copy", "extends": "star"}));
    user.fail("export copy --format obj --out out", 1, "Copy is private (A studio's)");
    user.fail("export sheep --format obj --out out", 1, "no 3D model");

    let mut gltf = Gltf::puppet();
    let indices = gltf.accessor("SCALAR", &[0.0, 1.0, 2.0, 3.0, 4.0, 5.0].repeat(1501));
    gltf.document["meshes"][0]["primitives"][0]["indices"] = json!(indices);
    write_model(&user.path("heavy"), json!({}));
    fs::write(user.path("heavy/model.glb"), gltf.glb()).unwrap();
    assert!(user.run("check heavy").contains("warning: model.json: src: it has 3002 triangles"));
    user.fail("export heavy --format obj --out out", 1, "over the budget of 3000");
    assert!(!user.path("out").exists());
}

#[test]
fn no_command_but_install_downloads() {
    let (user, glb) = (User::new(), Gltf::puppet().glb());
    let server = Server::serving(glb.clone());
    write_manifest(
        &user.path("src/pet"),
        &model(json!({"src": {"url": server.url, "hash": hash_of(&glb)}})),
    );
    let _host = user.start();
    user.fail("check src/pet", 1, "cannot run");
    for command in [
        "render src/pet --out a.png",
        "simulate src/pet",
        "add src/pet",
        "export src/pet --format obj --out a",
    ] {
        user.fail(command, 1, "perch install");
    }
    assert_eq!(server.requests(), 0);
    user.fail("install src/pet", 0, "downloading a model");
    user.run("model pet");
    assert_eq!(
        (server.requests(), user.pet().pack, user.pet().id),
        (1, "pet".into(), "cat-1".into())
    );
}

#[test]
fn a_running_model_follows_edits_to_its_gltf_and_to_the_model_that_it_extends() {
    let user = User::new();
    write_model(&user.path("dog"), json!({}));
    write_manifest(&user.path("pup"), &json!({"extends": "dog"}));
    let _host = user.start();
    user.run_all(["remove --all", "add ./pup"]);
    write_model(&user.path("dog"), json!({"name": "Renamed"}));
    user.sees("the parent's new name", |pet| pet.name == "Renamed");

    let mut gltf = Gltf::puppet();
    gltf.document["animations"][1]["name"] = json!("Walking");
    fs::write(user.path("dog/model.glb"), gltf.glb()).unwrap();
    user.sees("the complaint", |pet| pet.says("dog/model.json: clips.walk"));
    fs::write(user.path("dog/model.glb"), Gltf::puppet().glb()).unwrap();
    user.sees("it mended", |pet| !pet.says("clips.walk"));
}

#[test]
fn an_avatar_and_an_animation_install_as_they_are_and_one_is_given_the_other() {
    let user = User::new();
    fs::write(user.path("wren.vrm"), Avatar { is_version_0: true, ..Avatar::SMALL }.gltf().glb())
        .unwrap();
    fs::write(user.path("salute.vrma"), Gltf::salute().glb()).unwrap();
    user.run("install wren.vrm salute.vrma");
    let _host = user.start();
    user.run_all([
        "add wren --at 500,1080",
        "poses add salute --pet wren",
        "pose salute --pet wren --seconds 600",
    ]);
    user.sees("it salute", |pet| pet.name == "Wren" && pet.clip == "salute");
}
