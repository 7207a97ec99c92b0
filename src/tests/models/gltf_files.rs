//! glTF as exporters write it, and as accidents leave it.

use std::fs;

use base64::{Engine, engine::general_purpose::STANDARD};
use bevy::math::Affine3A;
use proptest::prelude::*;
use serde_json::{Value, json};

use super::{
    Gltf, Workshop, assert_near, complaints, corners, load_glb, load_puppet, puppet, rig_of,
    take_of,
};
use crate::{
    formats::Permits,
    tests::{fixtures::write_frame, properties::config},
};

#[test]
fn step_linear_and_cubic_spline_keys_and_morph_targets_all_move() {
    let mut gltf = Gltf::puppet();
    let (from, to, still) = ([0.0, 1.0, 0.0], [1.0, 1.0, 0.0], [0.0; 3]);
    gltf.animate("Step", (1, "translation"), "STEP", &[0.0, 1.0], [from, to].as_flattened());
    let spline = [still, from, [4.0, 0.0, 0.0], still, to, still];
    gltf.animate("Cubic", (1, "translation"), "CUBICSPLINE", &[0.0, 1.0], spline.as_flattened());
    gltf.animate("Morph", (5, "weights"), "LINEAR", &[0.0, 1.0], &[0.0, 0.5]);
    let half = 0.5_f32.sqrt();
    gltf.animate(
        "Turn",
        (0, "rotation"),
        "LINEAR",
        &[0.0, 1.0],
        &[0.0, 0.0, 0.0, 1.0, 0.0, 0.0, -half, half],
    );
    for (clip, xs) in [
        ("Step", [0.0, 0.0, 1.0]),
        ("Slide", [0.0, 0.5, 1.0]),
        ("Cubic", [0.0, 1.0, 1.0]),
        ("Morph", [0.0, 0.25, 0.5]),
        ("Turn", [0.0, 1.5 * half, 1.5]),
    ] {
        let pack = load_glb(&gltf.glb(), json!({"clips": {"it": {"clip": clip, "fps": 2}}}))
            .usable()
            .unwrap();
        assert_near([0, 1, 2].map(|frame| corners(&pack, "it", frame)[1].x).into(), xs);
    }
}

#[test]
fn missing_normals_are_made_and_prefixes_and_numbers_on_names_do_not_matter() {
    let pack = puppet(
        json!({"clips": {"a": "Slide", "b": "Rig|Slide", "c": "Other|Walk"}, "zones": {"head": "Base"}}),
    );
    let normals = rig_of(&pack).surface(&take_of(&pack, "idle").frames[0], Affine3A::IDENTITY).1;
    assert_near(normals[0], [0.0, 0.0, -1.0]);
    assert_eq!(corners(&pack, "a", 9), corners(&pack, "b", 9));
}

#[test]
fn a_bare_gltf_installs_with_its_files_and_a_guessed_manifest() {
    let workshop = Workshop::new();
    let mut gltf = Gltf::puppet();
    gltf.animate("Rig|Sitting_Loop", (4, "translation"), "LINEAR", &[0.0, 1.0], &[0.0; 6]);
    gltf.animate("Eating", (4, "translation"), "LINEAR", &[0.0, 1.0], &[0.0; 6]);
    let uvs = gltf.accessor("VEC2", &[0.5; 12]);
    let mut document = gltf.document;
    document["meshes"][0]["primitives"][0]["attributes"]["TEXCOORD_0"] = json!(uvs);
    document["materials"][0]["pbrMetallicRoughness"] = json!({"baseColorTexture": {"index": 0}});
    (document["textures"], document["images"]) =
        (json!([{"source": 0}]), json!([{"uri": "art/my%20Coat.png"}]));
    let uri = format!("data:application/octet-stream;base64,{}", STANDARD.encode(&gltf.data));
    document["buffers"] = json!([{"byteLength": gltf.data.len(), "uri": uri}]);
    write_frame(&workshop.path("downloads/art/my coat.png"), [9, 200, 9, 255]);
    fs::write(workshop.path("downloads/Red_Fox.gltf"), document.to_string()).unwrap();
    fs::write(workshop.path("downloads/unrelated.txt"), "").unwrap();

    assert_eq!(
        workshop.install("downloads/Red_Fox.gltf", &Permits::default()).unwrap(),
        ["red-fox"]
    );
    assert!(!workshop.path("home/packs/red-fox/unrelated.txt").exists());
    let written: Value =
        serde_json::from_slice(&fs::read(workshop.path("home/packs/red-fox/model.json")).unwrap())
            .unwrap();
    assert_eq!(
        [&written["name"], &written["clips"]["sit"], &written["feet"][0]],
        ["Red Fox", "Sitting_Loop", "Foot"]
    );
    assert_eq!(
        written["species"]["actions"].as_object().unwrap().keys().collect::<Vec<_>>(),
        ["nibble"]
    );
    let installed = workshop.load("home/packs/red-fox");
    assert_eq!(complaints(&installed), "");
    assert_eq!(rig_of(&installed.usable().unwrap()).texture[(128, 128)].0, [9, 200, 9, 255]);
}

#[test]
fn a_new_export_of_a_bare_gltf_keeps_the_manifest_that_the_user_edited() {
    let (workshop, permits) = (Workshop::new(), Permits::default());
    fs::create_dir(workshop.path("Otter")).unwrap();
    fs::write(workshop.path("Otter/scene.glb"), Gltf::puppet().glb()).unwrap();
    assert_eq!(workshop.install("Otter", &permits).unwrap(), ["otter"]);
    let manifest = workshop.path("home/packs/otter/model.json");
    fs::write(&manifest, fs::read_to_string(&manifest).unwrap().replace("0.35", "0.2")).unwrap();
    workshop.install_all(&["Otter"], true, &permits).unwrap();
    assert!(
        (rig_of(&workshop.load("home/packs/otter").usable().unwrap()).size.y - 0.2).abs() < 1e-5
    );
}

#[test]
fn a_gltf_that_cannot_be_used_says_why() {
    let broken = |pointer: &str, value: Value| {
        let mut gltf = Gltf::puppet();
        let (parent, key) = pointer.rsplit_once('/').unwrap();
        gltf.document.pointer_mut(parent).unwrap()[key] = value;
        gltf.glb()
    };
    let mut not_finite = Gltf::puppet();
    not_finite.data[..4].copy_from_slice(&f32::NAN.to_le_bytes());
    for (glb, reason) in [
        (Gltf::puppet().glb()[..300].to_vec(), "damaged"),
        (b"glTF\x02\0\0\0\0\0\0\0".to_vec(), "damaged"),
        (b"version https://git-lfs.github.com/spec/v1".to_vec(), "Git LFS"),
        (not_finite.glb(), "not finite"),
        (broken("/nodes/1/children", json!([0])), "its own ancestor"),
        (broken("/accessors/0/count", json!(4_000_000_000_u32)), "limit"),
        (
            broken("/extensionsRequired", json!(["KHR_texture_basisu"])),
            "needs the extension KHR_texture_basisu",
        ),
        (broken("/nodes/5/mesh", Value::Null), "no triangles"),
        (broken("/skins/0/joints", json!([0])), "joint that its skin lacks"),
    ] {
        let said = complaints(&load_glb(&glb, json!({})));
        assert!(
            said.starts_with("Error: model.json: src: model.glb: ") && said.contains(reason),
            "{reason}: {said}"
        );
    }
}

/// Puts `value` in place of the `place`-th number, text or other leaf.
fn replace_leaf(document: &mut Value, place: prop::sample::Index, value: Value) {
    fn leaves<'a>(value: &'a mut Value, all: &mut Vec<&'a mut Value>) {
        match value {
            Value::Array(items) => items.iter_mut().for_each(|it| leaves(it, all)),
            Value::Object(members) => members.values_mut().for_each(|it| leaves(it, all)),
            leaf => all.push(leaf),
        }
    }
    let mut all = Vec::new();
    leaves(document, &mut all);
    **place.get_mut(&mut all) = value;
}

fn odd_value() -> impl Strategy<Value = Value> {
    let numbers = [0.0, -1.0, 0.5, 1e-30, 1e30, 3e38].map(|it| json!(it));
    let others = [0, 1, 2, 3, 5, 99, u32::MAX].map(|it| json!(it));
    let words = ["", "A", "IK", "idle", "sit", "back", "VEC4", "weights", "CUBICSPLINE", "NaN"]
        .map(|it| json!(it));
    prop::sample::select(
        [&numbers[..], &others, &words, &[json!(null), json!([]), json!({})]].concat(),
    )
}

fn draws_or_says_why_not(loaded: crate::formats::Loaded) -> bool {
    let Some(pack) = &loaded.pack else { return loaded.errors().count() > 0 };
    pack.clips
        .iter()
        .all(|clip| clip.frames[clip.frames.len() / 2].art.size_px().max_element() < 2048)
        && pack.clips.last().unwrap().frames[0].art.decode().is_ok()
}

proptest! {
    #![proptest_config(config(150))]

    #[test]
    fn no_damage_to_a_gltf_panics(place: prop::sample::Index, value in odd_value(), byte: (prop::sample::Index, u8)) {
        let mut gltf = Gltf::puppet();
        replace_leaf(&mut gltf.document, place, value);
        *byte.0.get_mut(&mut gltf.data) = byte.1;
        let loaded = load_glb(&gltf.glb(), json!({"clips": {"slide": "Slide"}}));
        prop_assert!(draws_or_says_why_not(loaded));
    }

    #[test]
    fn no_damage_to_a_manifest_panics(place: prop::sample::Index, value in odd_value()) {
        let mut manifest = json!({
            "height": 0.3, "follow": {"IK": "B"}, "zones": {"scruff": "B"}, "thumbFrame": "sit_1", "texture": 64,
            "proportions": {"A": {"scale": [1, 2, 1], "rot": [0, 9, 0], "aim": [0, 1, 1]}},
            "keys": {"sit": {"from": "Slide", "at": 0.5, "aim": {"A": [0, 1, 1]}}},
            "species": {"actions": {"back": {"pose": "sit", "weight": 1, "cooldown": 3}}},
            "clips": {
                "part": {"clip": "Slide", "start": 0.2, "end": 0.9, "fps": 4, "lift": 0.1},
                "sitdown": {"blend": ["idle", "sit"], "seconds": 0.2}, "back": {"reverse": "sitdown", "hang": true},
                "sit": {"key": "sit", "seconds": 1, "layers": [{"bone": "B", "scale": [0, 0.1, 0], "period": 1, "phase": 0}]}
            }
        });
        replace_leaf(&mut manifest, place, value);
        prop_assert!(draws_or_says_why_not(load_puppet(manifest)));
    }
}
