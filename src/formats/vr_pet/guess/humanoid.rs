//! Gives a humanoid Perch's own clips for all that it lacks.

use serde_json::{Value, json};

use crate::{
    formats::vr_pet::avatar::MOTION_CLIP,
    rig::{Asset, BUILT_IN_PREFIX, Humanoid, HumanoidMotion},
};

const HEIGHT_METRES: f32 = 0.5;
const TEXTURE_PX: u32 = 512;
/// A slow clip needs fewer pictures.
const SLOW_FPS: u32 = 12;

pub fn complete(manifest: &mut Value, asset: &Asset, humanoid: &Humanoid) {
    let name_of = |bone: &str| humanoid.bone(bone).map(|it| &asset.skeleton.names[it]);
    let built_in = |name: &str, mut fields: Value| {
        fields["clip"] = format!("{BUILT_IN_PREFIX}{name}").into();
        fields
    };
    let (once, looped, slow) =
        (|| json!({}), || json!({"loop": true}), || json!({"loop": true, "fps": SLOW_FPS}));
    let clips = [
        ("run", built_in("run", json!({"loop": true, "steady": true}))),
        ("carry", built_in("carry", looped())),
        ("bat", built_in("pick_up", once())),
        ("jump", built_in("jump", slow())),
        ("fall", built_in("fall", once())),
        ("land", built_in("land", once())),
        ("dangle", built_in("dangle", json!({"hang": true}))),
        ("sit", built_in("sit", slow())),
        ("sitdown", json!({"blend": ["idle", "sit"], "seconds": 0.7})),
        ("standup", json!({"reverse": "sitdown"})),
        ("lie", built_in("lie", slow())),
        ("liedown", json!({"blend": ["idle", "lie"], "seconds": 0.9})),
        ("sleep", built_in("sleep", json!({"fps": 4}))),
        ("curl", json!({"blend": ["lie", "sleep"], "seconds": 0.9})),
        ("wave", built_in("wave", once())),
        ("purr", built_in("happy", json!({"steady": true}))),
        ("eat", built_in("eat", looped())),
        ("typing", built_in("typing", looped())),
        ("climb", built_in("climb", json!({"loop": true, "steady": true}))),
        ("dance", built_in("dance", once())),
        ("stretch", built_in("stretch", json!({"fps": SLOW_FPS}))),
        ("talk", built_in("talk", slow())),
        ("mope", built_in("mope", slow())),
        ("startle", built_in("startle", once())),
        (
            "sit_on_edge",
            built_in(
                "edge",
                json!({"loop": true, "fps": SLOW_FPS, "steady": true, "lift": depth_of_dangling_legs(asset)}),
            ),
        ),
    ];
    for (name, entry) in clips {
        if manifest["clips"][name].is_null() {
            manifest["clips"][name] = entry;
        }
    }
    if manifest["clips"]["idle"] == format!("{BUILT_IN_PREFIX}idle") {
        manifest["clips"]["idle"] = built_in("idle", slow());
    }
    let actions = &mut manifest["species"]["actions"];
    actions["dance"] = json!({"weight": 0.6, "cooldown": 120});
    actions["wave"] = json!({"weight": 0.5, "cooldown": 180});
    actions["sit_on_edge"] = json!({"weight": 6, "cooldown": 20, "when": "pet.on_window"});

    if asset.motion.is_some() {
        let motion =
            json!({"clip": HumanoidMotion::NAME, "fps": HumanoidMotion::FPS, "steady": true});
        manifest["clips"] = json!({"idle": built_in("idle", slow()), "walk": built_in("walk", once()), MOTION_CLIP: motion});
        manifest["species"]["actions"] = json!({MOTION_CLIP: {"weight": 50, "cooldown": 0}});
    }

    manifest["zones"] = json!({
        "scruff": {"bone": name_of("neck").or(name_of("head")), "at": "joint"},
        "head": name_of("head"),
        "back": name_of("spine"),
        // A toy is carried there.
        "chin": {"bone": name_of("rightHand"), "at": "joint"},
    });
    manifest["feet"] = json!([name_of("leftFoot"), name_of("rightFoot")]);
    manifest["turn"] = humanoid.turn_degrees(&asset.skeleton).into();
    (manifest["height"], manifest["texture"], manifest["group"]) =
        (HEIGHT_METRES.into(), TEXTURE_PX.into(), "people".into());
}

/// How far below its ledge it reaches as it sits on the edge, in metres. It is negative.
fn depth_of_dangling_legs(asset: &Asset) -> f64 {
    let edge = asset
        .animations
        .iter()
        .position(|it| it.name == format!("{BUILT_IN_PREFIX}edge"))
        .unwrap_or(0);
    let ((floor, top), (lowest, _)) = (asset.bounds(edge, 0.0), asset.bounds(edge, 0.1));
    let metres = f64::from((lowest.y - floor.y) / (top.y - floor.y) * HEIGHT_METRES);
    if metres.is_finite() { (metres.clamp(-2.0, 0.0) * 1000.0).round() / 1000.0 } else { 0.0 }
}
