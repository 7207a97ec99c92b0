//! What is made of a glTF that has no manifest.

use std::{f32::consts::FRAC_1_SQRT_2, fs};

use serde_json::{Value, json};

use super::{Gltf, Workshop, load_glb, rig_of, take_of, vertices};
use crate::{
    formats::{Addition, Loaded, Permits},
    tests::harness::{Desk, load},
};

const STILL: [f32; 6] = [0.0; 6];

fn guess(gltf: &Gltf) -> (Value, Loaded) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("pup.glb"), gltf.glb()).unwrap();
    let loaded = load(&folder.path().join("pup.glb"));
    loaded.check().unwrap();
    let text = loaded
        .ties
        .additions
        .iter()
        .find_map(|it| if let Addition::Text(text) = &it.1 { Some(text) } else { None });
    (serde_json::from_str(text.unwrap()).unwrap(), loaded)
}

fn with_animations(names: &[&str]) -> Gltf {
    let mut gltf = Gltf::puppet();
    gltf.document["animations"] = json!([]);
    names
        .iter()
        .for_each(|name| gltf.animate(name, (4, "translation"), "LINEAR", &[0.0, 0.1], &STILL));
    gltf
}

#[test]
fn clips_are_found_under_each_makers_names() {
    let many: String = (0..70).map(|it| format!("Attack_{it} ")).collect();
    let makers = [
        (
            format!(
                "{many}2H_Melee_Idle Cheer Death_A Hit_A Idle Jump_Full_Long Jump_Idle Jump_Land Jump_Start Lie_Down Lie_Idle Lie_Pose Lie_StandUp \
                Running_Strafe_Left Running_A Sit_Chair_Down Sit_Chair_Idle Sit_Chair_StandUp Sit_Floor_Down Sit_Floor_Idle Sit_Floor_Pose Sit_Floor_StandUp \
                T-Pose Unarmed_Idle Walking_Backwards Walking_A"
            ),
            "idle=Idle walk=Walking_A run=Running_A sit=Sit_Floor_Idle sitdown=Sit_Floor_Down standup=Sit_Floor_StandUp lie=Lie_Idle liedown=Lie_Down \
                jump=Jump_Idle land=Jump_Land startle=Hit_A purr=Cheer",
        ),
        (
            "static die idle sprint walk jump fall sit drive gesture-positive".into(),
            "idle=idle walk=walk run=sprint jump=jump fall=fall sit=sit purr=gesture-positive",
        ),
        (
            [
                "Attack",
                "Death",
                "Eating",
                "Gallop",
                "Gallop_Jump",
                "Idle_HitReact1",
                "Idle_2",
                "Idle",
                "Jump_ToIdle",
                "Walk",
            ]
            .map(|it| format!("Armature|{it}"))
            .join(" "),
            "idle=Idle walk=Walk run=Gallop eat=Eating jump=Gallop_Jump land=Jump_ToIdle startle=Idle_HitReact1",
        ),
        ("Fast_Flying Flying_Idle HitReact".into(), "idle=Flying_Idle walk=Fast_Flying"),
        ("TPose Armature|mixamo.com|Layer0".into(), "idle=mixamo.com walk=mixamo.com"),
        (
            "01_Run_Fox 02_Sleeping_Fox 03_SitDown_Fox StandingUp BreathingIdle".into(),
            "idle=BreathingIdle walk=01_Run_Fox sleep=02_Sleeping_Fox sitdown=03_SitDown_Fox",
        ),
    ];
    for (names, expected) in makers {
        let (manifest, _) = guess(&with_animations(&Vec::from_iter(names.split_whitespace())));
        for (clip, name) in expected.split_whitespace().filter_map(|it| it.split_once('=')) {
            let entry = &manifest["clips"][clip];
            assert_eq!(entry.as_str().or(entry["clip"].as_str()), Some(name), "{clip} of {names}");
        }
    }
}

#[test]
fn a_one_way_move_leads_into_a_pose_that_holds_its_end() {
    let mut gltf = Gltf::puppet();
    gltf.animate(
        "Sitting",
        (2, "translation"),
        "LINEAR",
        &[0.0, 1.0],
        &[0.0, 2.0, 0.0, 0.0, 1.0, 0.0],
    );
    let pack = guess(&gltf).1.usable().unwrap();
    let heights = |clip| {
        Vec::from_iter(take_of(&pack, clip).frames.iter().map(|it| (it.max.y * 1000.0).round()))
    };
    assert_eq!(
        (heights("sit"), heights("sitdown")[0], heights("standup")[24]),
        (vec![263.0], 350.0, 350.0)
    );
}

#[test]
fn an_animation_for_each_part_plays_as_one() {
    let mut gltf = with_animations(&[]);
    gltf.animate(
        "B.Action",
        (1, "translation"),
        "LINEAR",
        &[0.0, 0.5, 1.0],
        &[0.0, 1.0, 0.0, 0.0, 1.0, 0.3, 0.0, 1.0, 0.0],
    );
    gltf.animate(
        "IK.Action",
        (2, "translation"),
        "LINEAR",
        &[0.0, 0.5, 1.0],
        &[0.0, 2.0, 0.0, 0.3, 2.0, 0.0, 0.0, 2.0, 0.0],
    );
    let pack = guess(&gltf).1.usable().unwrap();
    let [start, middle] = [0, 12].map(|frame| vertices(&pack, "walk", frame));
    assert!(middle[1].z > start[1].z + 0.05 && middle[2].x > start[2].x + 0.05);
}

#[test]
fn a_leg_is_no_foot_and_a_model_that_walks_sideways_is_turned() {
    let mut gltf = Gltf::puppet();
    let speed = |gltf: &Gltf| {
        guess(gltf).1.usable().unwrap().body.figure.as_ref().unwrap().stride_metres_per_second
    };
    let own = speed(&gltf);
    let (document, nodes) = (&mut gltf.document, json!([0, 2, 3, 5]));
    document["nodes"].as_array_mut().unwrap().push(json!({"name": "Root", "children": nodes, "rotation": [0, FRAC_1_SQRT_2, 0, FRAC_1_SQRT_2]}));
    document["scenes"][0]["nodes"] = json!([6]);
    assert_eq!(guess(&gltf).0["turn"], -90);
    assert!((own - 0.14).abs() < 0.01 && (speed(&gltf) - own).abs() < 1e-3, "{own}");

    let mut gltf = with_animations(&["Idle"]);
    gltf.document["nodes"][1]["name"] = json!("Leg");
    gltf.document["nodes"][4]["name"] = json!("Stump");
    gltf.animate(
        "Walk",
        (1, "translation"),
        "LINEAR",
        &[0.0, 0.5, 1.0],
        &[0.0, 1.0, 0.0, 0.0, 1.0, -0.05, 0.0, 1.1, 0.0],
    );
    assert_eq!(speed(&gltf), 0.25);
}

#[test]
fn a_loop_that_travels_is_played_on_the_spot_and_a_flier_does_not_bob() {
    let mut gltf = with_animations(&["Idle"]);
    let document = &mut gltf.document;
    document["nodes"]
        .as_array_mut()
        .unwrap()
        .push(json!({"name": "Root", "children": [0, 2, 3, 5]}));
    document["scenes"][0]["nodes"] = json!([6]);
    gltf.animate(
        "Walk",
        (6, "translation"),
        "LINEAR",
        &[0.0, 1.0],
        &[0.0, 0.0, 0.0, 0.0, 0.0, 3.0],
    );
    gltf.animate(
        "Fly_Idle",
        (3, "translation"),
        "LINEAR",
        &[0.0, 0.5, 1.0],
        &[0.0, 0.0, 0.0, 0.0, 0.4, 0.0, 0.0, 0.0, 0.0],
    );
    let pack = guess(&gltf).1.usable().unwrap();
    assert!(vertices(&pack, "walk", 0)[2].abs_diff_eq(vertices(&pack, "walk", 20)[2], 1e-4));

    gltf.document["animations"].as_array_mut().unwrap().remove(0);
    let pack = guess(&gltf).1.usable().unwrap();
    assert_eq!(vertices(&pack, "idle", 0)[2], vertices(&pack, "idle", 12)[2]);
}

#[test]
fn a_hand_keeps_one_of_its_accessories_and_any_node_can_be_hidden() {
    let mut gltf = Gltf::puppet();
    let corners = gltf.accessor("VEC3", &[0.0, 0.0, 0.0, 0.1, 0.0, 0.0, 0.0, 0.1, 0.0]);
    gltf.document["meshes"]
        .as_array_mut()
        .unwrap()
        .push(json!({"primitives": [{"attributes": {"POSITION": corners}}]}));
    let nodes = gltf.document["nodes"].as_array_mut().unwrap();
    nodes[1]["children"] = json!([6]);
    nodes.push(json!({"name": "handslot.r", "children": [7, 8, 9]}));
    nodes.extend(["Sword", "Axe", "Mug"].map(|name| json!({"name": name, "mesh": 1})));
    let (manifest, loaded) = guess(&gltf);
    assert_eq!(
        (&manifest["hide"], rig_of(&loaded.usable().unwrap()).mesh.triangles.len()),
        (&json!(["Axe", "Mug"]), 3)
    );
    let bare = load_glb(&gltf.glb(), json!({"hide": "handslot.r"})).usable().unwrap();
    assert_eq!(vertices(&bare, "idle", 0), vertices(&super::puppet(json!({})), "idle", 0));
    assert!(
        load_glb(&gltf.glb(), json!({"hide": ["A", "Skin"]}))
            .usable()
            .unwrap_err()
            .message
            .contains("hide: this hides the whole model")
    );
}

#[test]
fn one_that_cannot_lie_still_sleeps() {
    let mut desk =
        Desk::with_pet(&guess(&with_animations(&["Idle", "Walk", "Sleep"])).1.usable().unwrap());
    desk.set("instincts", false);
    assert!(desk.watch(900).any(|it| it.clip == "sleep"));
}

#[test]
fn a_files_name_takes_no_built_ins_place_and_an_avatar_is_told_its_missing_bones() {
    let (workshop, permits, mut gltf) = (Workshop::new(), Permits::default(), Gltf::puppet());
    fs::write(workshop.path("cat.glb"), gltf.glb()).unwrap();
    assert_eq!(workshop.install("cat.glb", &permits).unwrap(), ["cat-model"]);
    gltf.document["animations"] = json!([]);
    gltf.document["extensions"] = json!({"VRMC_vrm": {"humanoid": {"humanBones": {"hips": {"node": 0}, "head": {"node": 1}}}}});
    fs::write(workshop.path("ada.vrm"), gltf.glb()).unwrap();
    assert!(
        workshop
            .install("ada.vrm", &permits)
            .unwrap_err()
            .contains("lacks the bones spine, leftUpperArm,")
    );
}
