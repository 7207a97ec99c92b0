//! A pose package and a full pet of our own, with every field of the format.

use std::{fs, path::Path};

use serde_json::{Value, json};

use super::{
    care_fixtures::{MANIFEST, teahouse, write_package},
    fixtures::{CYAN, MAGENTA, write_frame},
};

fn six_frames() -> Vec<String> {
    (1..=6).map(|number| format!("assets/frame_{number:02}.png")).collect()
}

/// Its frames are cyan, but for the first, which is magenta.
pub fn greeting() -> Value {
    json!({
        "schema_version": 1, "id": "greeting", "title": "A Greeting", "type": "pose",
        "content_kind": "single_pose", "assets_mode": "bundled",
        "pose": {
            "name": "Big Wave", "category": "custom", "animation_paths": six_frames(),
            "playback_speed": 1.25, "sound_path": "assets/bite.wav", "hotkey": "", "hotkey_enabled": true,
            "bubble_texts": ["Over here!", "Good day."], "bubble_interval_sec": 20, "enabled": true,
            "movement": {
                "enabled": true, "mode": "hop", "speed": 1.2, "distance_px": 160, "vertical_px": 36,
                "duration_sec": 2.4, "loop": false, "gravity": false
            }
        },
        "ai_asset_prompts": [{
            "id": "wave_prompt", "name": "Waving", "pose_id": "wave", "description": "For more waves.",
            "zh": "畫一個揮手的動作。", "zh_cn": "画一个挥手的动作。", "en": "Draw a wave.", "ja": "手を振る絵。"
        }]
    })
}

/// The greeting, with these fields of its pose replaced.
pub fn greeting_with(fields: Value) -> Value {
    let mut manifest = greeting();
    for (key, value) in fields.as_object().unwrap() {
        manifest["pose"][key] = value.clone();
    }
    manifest
}

/// A `pet_config.json`.
pub fn luna() -> Value {
    let (one, tea) = (["assets/frame_01.png"], teahouse());
    json!({
        "pet_name": "Luna",
        "poses": {
            "idle": {"animation_paths": one},
            "walk": {"animation_paths": six_frames(), "walk_speed": 1.5},
            "drag": {"animation_paths": one},
            "fall": {"animation_paths": one},
            "screen_top": {"animation_paths": one},
            "focus": {
                "animation_paths": six_frames(), "playback_speed": 1.0, "focus_key_speed_enabled": true,
                "focus_key_speed_prefix": "Gap ", "focus_key_speed_suffix": ", wow!"
            },
            "bow": {"name": "Deep Bow", "animation_paths": six_frames(), "hotkey": "F6", "sound_path": "assets/bite.wav"}
        },
        "care": {"shop_items": tea["shop_items"], "work_jobs": tea["work_jobs"], "events": tea["care_events"]}
    })
}

pub fn write_pose(folder: &Path, file: &str, manifest: &Value) {
    for (index, frame) in six_frames().iter().enumerate() {
        write_frame(&folder.join(frame), if index == 0 { MAGENTA } else { CYAN });
    }
    write_package(folder, file, manifest);
}

pub fn write_pet(folder: &Path, config: &Value) {
    let manifest = json!({
        "schema_version": 1, "id": "luna", "title": "Luna the Pet", "type": "pet",
        "content_kind": "full_pet", "config_path": "pet_config.json", "assets_mode": "bundled"
    });
    write_pose(folder, MANIFEST, &manifest);
    fs::write(folder.join("pet_config.json"), config.to_string()).unwrap();
}
