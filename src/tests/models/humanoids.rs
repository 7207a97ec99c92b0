//! VRM avatars and Mixamo characters, which bring no clips of their own.

use std::{f32::consts::PI, fs, sync::Arc};

use bevy::math::{Affine3A, Quat, Vec3};
use serde_json::{Map, Value, json};

use super::{Gltf, Workshop, rig_of, take_of};
use crate::{
    formats::{Loaded, Permits},
    host::{PetApp, PetAppSetup, keep_saved},
    pack::Pack,
    room::Playback,
    tests::harness::{Desk, load},
};

/// VRM's name, Mixamo's, the parent's number, and the place in a T-pose. The right side is mirrored from the left.
const TRUNK: [(&str, &str, usize, [f32; 3]); 3] = [
    ("hips", "Hips", 0, [0.0, 0.9, 0.0]),
    ("spine", "Spine", 0, [0.0, 1.1, 0.0]),
    ("head", "Head", 1, [0.0, 1.5, 0.0]),
];
const SIDE: [(&str, &str, Option<usize>, [f32; 3]); 6] = [
    ("UpperArm", "Arm", Some(1), [0.2, 1.4, 0.0]),
    ("LowerArm", "ForeArm", None, [0.45, 1.4, 0.0]),
    ("Hand", "Hand", None, [0.7, 1.4, 0.0]),
    ("UpperLeg", "UpLeg", Some(0), [0.1, 0.85, 0.0]),
    ("LowerLeg", "Leg", None, [0.1, 0.45, 0.0]),
    ("Foot", "Foot", None, [0.1, 0.05, 0.0]),
];

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Vrm0,
    Vrm1,
    /// Its bones have axes of their own, and its arms rest lowered.
    Mixamo,
}

/// A small triangle at each joint.
pub fn figure(kind: Kind, meta: Value) -> Gltf {
    let mut bones = Vec::from(TRUNK.map(|(ours, theirs, parent, at)| {
        (ours.to_owned(), theirs.to_owned(), parent, Vec3::from(at))
    }));
    for (side, title, sign) in [("left", "Left", 1.0), ("right", "Right", -1.0)] {
        for (ours, theirs, parent, [x, y, z]) in SIDE {
            let lowered = if kind == Kind::Mixamo && x > 0.2 {
                Vec3::new(0.2 + (x - 0.2) * 0.6, y - (x - 0.2) * 0.8, z)
            } else {
                Vec3::new(x, y, z)
            };
            bones.push((
                format!("{side}{ours}"),
                format!("{title}{theirs}"),
                parent.unwrap_or(bones.len() - 1),
                lowered.with_x(lowered.x * sign),
            ));
        }
    }
    let turn = Quat::from_rotation_y(if kind == Kind::Vrm0 { PI } else { 0.0 });
    let own_axes = |number: usize| {
        if kind == Kind::Mixamo {
            Quat::from_scaled_axis(Vec3::new(0.3, 0.2, -0.1) * number as f32)
        } else {
            Quat::IDENTITY
        }
    };
    let world = |number: usize| {
        Affine3A::from_rotation_translation(own_axes(number), turn * bones[number].3)
    };
    let mut gltf = Gltf::puppet();
    let node = |(number, (_, name, parent, _)): (usize, &(String, String, usize, Vec3))| {
        let local = if number == 0 { world(0) } else { world(*parent).inverse() * world(number) };
        let (_, rotation, translation) = local.to_scale_rotation_translation();
        let children = Vec::from_iter((1..bones.len()).filter(|it| bones[*it].2 == number));
        let name = if kind == Kind::Mixamo {
            format!("mixamorig:{name}_0{number}")
        } else {
            format!("J{number}")
        };
        json!({"name": name, "mesh": 0, "children": children, "rotation": rotation.to_array(), "translation": translation.to_array()})
    };
    let corners = gltf.accessor("VEC3", &[0.0, 0.0, 0.0, 0.001, 0.0, 0.0, 0.0, 0.001, 0.0]);
    let document = &mut gltf.document;
    document["nodes"] = bones.iter().enumerate().map(node).collect();
    (document["scenes"], document["animations"]) = (json!([{"nodes": [0]}]), json!([]));
    document["meshes"] = json!([{"primitives": [{"attributes": {"POSITION": corners}}]}]);
    let numbered = || bones.iter().enumerate();
    document["extensions"] = match kind {
        Kind::Vrm0 => {
            json!({"VRM": {"meta": meta, "humanoid": {"humanBones": Vec::from_iter(numbered().map(|(node, it)| json!({"bone": it.0, "node": node})))}}})
        }
        Kind::Vrm1 => {
            json!({"VRMC_vrm": {"meta": meta, "humanoid": {"humanBones": Map::from_iter(numbered().map(|(node, it)| (it.0.clone(), json!({"node": node}))))}}})
        }
        Kind::Mixamo => json!({}),
    };
    gltf
}

pub fn loaded(gltf: &Gltf) -> Loaded {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("ada.vrm"), gltf.glb()).unwrap();
    let loaded = load(&folder.path().join("ada.vrm"));
    assert_eq!(loaded.problems, []);
    loaded
}

fn pet(kind: Kind) -> Arc<Pack> {
    loaded(&figure(kind, json!({}))).usable().unwrap()
}

/// In the order of the skeleton: hips, spine, head, the left arm, the right arm, the left leg and the right leg.
pub fn joints(pack: &Pack, clip: &str, frame: usize) -> Vec<Vec3> {
    let bones = rig_of(pack).bones(&take_of(pack, clip).frames[frame], Affine3A::IDENTITY);
    bones.iter().map(|it| it.translation.into()).collect()
}

#[test]
fn both_versions_and_a_mixamo_character_move_alike_and_never_hold_a_t_pose() {
    let [first, others @ ..] = [Kind::Vrm1, Kind::Vrm0, Kind::Mixamo].map(pet);
    assert!(first.clips.len() >= 26);
    for clip in first.clips.iter().filter(|it| it.tracks.is_some()) {
        for frame in 0..clip.frames.len() {
            let expected = joints(&first, &clip.name, frame);
            let is_spread = |arm: &[Vec3]| (arm[2] - arm[0]).normalize().x.abs() > 0.99;
            assert!(
                !(is_spread(&expected[3..6]) && is_spread(&expected[6..9])),
                "{} {frame}",
                clip.name
            );
            for other in &others {
                let strays = joints(other, &clip.name, frame)
                    .iter()
                    .zip(&expected)
                    .map(|(a, b)| a.distance(*b))
                    .fold(0.0, f32::max);
                assert!(strays < 0.003, "{} {frame}: {strays}", clip.name);
            }
        }
    }
}

#[test]
fn it_walks_forward_on_its_feet_and_dangles_its_legs_from_a_window() {
    let pack = pet(Kind::Vrm0);
    let figure = pack.body.figure.as_ref().unwrap();
    assert!(
        (0.2..0.5).contains(&figure.stride_metres_per_second),
        "{}",
        figure.stride_metres_per_second
    );
    for frame in 0..pack.clip("walk").unwrap().frames.len() {
        let at = joints(&pack, "walk", frame);
        assert!(at[11].y.min(at[14].y) < 0.002 && at[2].y > 0.46, "{frame}");
    }
    let (standing, seated) = (joints(&pack, "sit_on_edge", 0), joints(&pack, "sit_on_edge", 72));
    assert!(
        standing[11].y.abs() < 0.005 && (0.0..0.05).contains(&seated[0].y) && seated[11].y < -0.08,
        "{standing:?} {seated:?}"
    );
    let mut desk = Desk::with_windows(&[[300.0, 500.0, 1200.0, 300.0]]);
    desk.add(&pack, 800.0, 500.0);
    desk.set("stay", true);
    assert!(desk.watch(300).any(|it| it.clip == "sit_on_edge"));
}

#[test]
fn a_humanoids_own_clips_come_first() {
    let mut gltf = figure(Kind::Mixamo, Value::Null);
    gltf.animate("Breathing", (2, "scale"), "LINEAR", &[0.0, 0.5], &[1.0; 6]);
    let pack = loaded(&gltf).usable().unwrap();
    assert_eq!(["idle", "walk"].map(|it| pack.clip(it).unwrap().frames.len()), [12, 26]);
}

#[test]
fn an_avatar_is_credited_and_is_exported_only_on_its_terms() {
    let hub = "https://hub.example/license?redistribution=";
    for (kind, meta, may_share) in [
        (Kind::Vrm1, json!({"name": "Ada", "authors": ["Bo"], "allowRedistribution": true}), true),
        (Kind::Vrm1, json!({"name": "Ada", "authors": ["Bo"]}), false),
        (Kind::Vrm0, json!({"title": "Ada", "author": "Bo", "licenseName": "CC_BY"}), true),
        (
            Kind::Vrm0,
            json!({"title": "Ada", "author": "Bo", "licenseName": "Redistribution_Prohibited"}),
            false,
        ),
        (
            Kind::Vrm0,
            json!({"title": "Ada", "author": "Bo", "licenseName": "Other", "otherLicenseUrl": format!("{hub}allow")}),
            true,
        ),
        (
            Kind::Vrm0,
            json!({"title": "Ada", "author": "Bo", "licenseName": "Other", "otherLicenseUrl": format!("{hub}disallow")}),
            false,
        ),
    ] {
        let workshop = Workshop::new();
        fs::write(workshop.path("avatar.vrm"), figure(kind, meta.clone()).glb()).unwrap();
        assert_eq!(workshop.install("avatar.vrm", &Permits::default()).unwrap(), ["avatar"]);
        let about = workshop.load("home/packs/avatar").about;
        assert!(about.name == "Ada" && about.author.unwrap() == "Bo");
        let export = crate::library::export(
            &crate::settings::Home::at(&workshop.path("home")),
            "avatar",
            &workshop.path("out"),
            false,
        );
        assert_eq!(export.is_ok(), may_share, "{meta}");
    }
}

#[test]
fn it_blinks_sleeps_with_its_eyes_shut_and_moves_its_mouth_to_speak() {
    for kind in [Kind::Vrm0, Kind::Vrm1] {
        let mut gltf = figure(kind, json!({}));
        let targets = [0.0002, 0.0004].map(|y| json!({"POSITION": gltf.accessor("VEC3", &[0.0, y, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0])}));
        let document = &mut gltf.document;
        document["meshes"][0]["primitives"][0]["targets"] = json!(targets);
        if kind == Kind::Vrm0 {
            let group = |name, index| json!({"presetName": name, "binds": [{"mesh": 0, "index": index, "weight": 50}]});
            document["extensions"]["VRM"]["blendShapeMaster"] =
                json!({"blendShapeGroups": [group("a", 0), group("blink", 1)]});
        } else {
            let preset =
                |index| json!({"morphTargetBinds": [{"node": 2, "index": index, "weight": 0.5}]});
            document["extensions"]["VRMC_vrm"]["expressions"] =
                json!({"preset": {"aa": preset(0), "blink": preset(1)}});
        }
        let pack = loaded(&gltf).usable().unwrap();
        let morphs = &rig_of(&pack).mesh.morphs;
        assert_eq!(
            [0, 1].map(|it| (morphs[it].weight, morphs[it].changes[0].0.y)),
            [(0, 0.0002), (1, 0.0001)]
        );
        let frames_with = |clip, expression: usize| {
            take_of(&pack, clip)
                .frames
                .iter()
                .filter(|it| it.pose.morph_weights[expression] > 0.5)
                .count()
        };
        assert!(
            (1..=3).contains(&frames_with("idle", 0))
                && frames_with("sleep", 0) == 16
                && frames_with("talk", 1) > 3
        );

        let mut desk = Desk::with_pet(&pack);
        desk.command(json!({"command": "say", "text": "Hello there"}));
        assert!(desk.watch(1).any(|it| it.clip == "talk"));
    }
}

/// A strand that sticks out backward from the head, and is drawn down.
fn with_hair(kind: Kind, has_collider: bool) -> Arc<Pack> {
    let (mut gltf, back) = (figure(kind, json!({})), if kind == Kind::Vrm0 { 0.2 } else { -0.2 });
    let document = &mut gltf.document;
    document["nodes"][2]["children"] = json!([15]);
    let strand = [
        json!({"name": "Hair", "children": [16], "translation": [0, 0.05, 0]}),
        json!({"name": "Tip", "translation": [0, 0, back]}),
    ];
    document["nodes"].as_array_mut().unwrap().extend(strand);
    let groups = if has_collider { json!([0]) } else { json!([]) };
    if kind == Kind::Vrm0 {
        let chain = json!({"bones": [15], "stiffiness": 0.2, "gravityPower": 1, "gravityDir": {"x": 0, "y": -1, "z": 0}, "colliderGroups": groups});
        let ball = json!({"node": 2, "colliders": [{"offset": {"x": 0, "y": -0.2, "z": -0.05}, "radius": 0.2}]});
        document["extensions"]["VRM"]["secondaryAnimation"] =
            json!({"boneGroups": [chain], "colliderGroups": [ball]});
    } else {
        let chain = json!({"joints": [{"node": 15, "stiffness": 0.2, "gravityPower": 1}, {"node": 16}], "colliderGroups": groups});
        let ball =
            json!({"node": 2, "shape": {"sphere": {"offset": [0, -0.2, -0.05], "radius": 0.2}}});
        document["extensions"]["VRMC_springBone"] = json!({"springs": [chain], "colliders": [ball], "colliderGroups": [{"colliders": [0]}]});
    }
    loaded(&gltf).usable().unwrap()
}

#[test]
fn hair_settles_into_the_clips_and_rests_on_its_colliders() {
    for kind in [Kind::Vrm0, Kind::Vrm1] {
        let strands =
            [false, true].map(|has_collider| joints(&with_hair(kind, has_collider), "idle", 0));
        let [free, held] = strands.map(|at| (at[4] - at[3]).normalize());
        // Stiffness and gravity pull one to five.
        assert!(free.abs_diff_eq(Vec3::new(0.0, -0.98, -0.2), 0.05), "{free}");
        // At this angle from the ball's centre, the tip touches it.
        assert!(
            (held.dot(Vec3::new(0.0, -0.25, -0.05).normalize()) - 0.637).abs() < 0.06,
            "{held}"
        );
    }
}

#[test]
fn in_the_room_hair_trails_behind_a_walk() {
    let pet_app = PetApp::new(PetAppSetup::simulated_room(1), |app| keep_saved(app, None));
    let (pack, mut room) =
        (with_hair(Kind::Vrm1, false), Desk { pet_app, layout: Default::default() });
    room.add(&pack, 0.0, 0.0);
    room.run(2.0);
    let mut trail_in = |pose: &str| {
        room.command(json!({"command": "pose", "name": pose, "seconds": 30}));
        let trail = |_| {
            room.run(0.1);
            let still = room
                .pet_app
                .act(|world| world.query::<&Playback>().iter(world).find_map(Playback::still))
                .unwrap();
            let bones = rig_of(&pack).bones(&still, Affine3A::IDENTITY);
            (bones[3].translation - bones[4].translation).normalize().z
        };
        Vec::from_iter((0..40).map(trail)).into_iter().skip(15).fold(0.0, f32::max)
    };
    let (standing, walking) = (trail_in("stand"), trail_in("walk"));
    assert!(walking > standing + 0.1, "{standing} {walking}");
}
