//! `export --format workshop`.

use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

use super::{load_pet, load_pose};
use crate::{
    formats::{Loaded, workshop_package},
    pack::{Pack, PackId, PackKey},
    tests::{
        harness::{Desk, built_ins, load},
        workshop_fixtures::{greeting, luna},
    },
};

fn exported(loaded: &Loaded) -> (Loaded, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    for (name, content) in workshop_package(loaded).unwrap() {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).and_then(|()| fs::write(path, content)).unwrap();
    }
    (load(folder.path()), folder)
}

/// All that it is, with pixels in place of the paths to them.
fn snapshot(loaded: &Loaded) -> impl PartialEq + std::fmt::Debug {
    let pack = loaded.usable().unwrap();
    let Pack { name, body, states, poses, key_speed, routine, .. } = &*pack;
    let frames = pack.clips.iter().flat_map(|clip| {
        clip.frames.iter().map(|it| {
            (clip.name.clone(), it.size, it.anchor, it.duration, it.art.decode().unwrap())
        })
    });
    let wares = loaded.care.iter().flat_map(|care| &care.wares);
    let wares = wares
        .map(|it| (it.id.clone(), it.what.price, it.what.icon.as_ref().unwrap().decode().unwrap()));
    let life: Vec<_> = Desk::with_pet(&pack).watch(30).collect();
    let model = format!("{name} {body:?} {states:?} {poses:?} {key_speed:?} {routine:?}");
    (
        loaded.about.clone(),
        loaded.guide.clone(),
        model,
        frames.collect::<Vec<_>>(),
        wares.collect::<Vec<_>>(),
        life,
    )
}

#[test]
fn an_export_loads_back_equal() {
    for (original, _folder) in [load_pet(&luna()), load_pose(&greeting())] {
        let (copy, _folder) = exported(&original);
        assert_eq!(copy.problems, []);
        assert!(snapshot(&copy) == snapshot(&original));
    }
}

#[test]
fn it_keeps_unknown_keys_and_drops_what_is_personal() {
    let mut shared = luna();
    shared["opacity"] = json!({"idle": 0.9});
    shared["poses"]["token_toss"] =
        json!({"sparkle": 3, "twitch_trigger": {"subscription_enabled": true}});
    let mut config = shared.clone();
    config["google_token_path"] = json!("token.json");
    config["calendar"] = json!({"oauth_client": {"id": "x"}, "folder": "C:\\Users\\me\\cal"});
    config["workshop_subscriptions"] = json!(["123"]);
    for key in ["source", "source_id", "last_triggered_at"] {
        config["care"]["events"][0][key] = json!("mine");
    }
    let (original, source) = load_pet(&config);
    fs::write(source.path().join("token.json"), "{}").unwrap();
    let files = workshop_package(&original).unwrap();
    shared["calendar"] = json!({});
    assert_eq!(serde_json::from_slice::<Value>(&files["pet_config.json"]).unwrap(), shared);
    assert!(
        files.contains_key("assets/cookie.png")
            && files.contains_key("assets/bite.wav")
            && files.len() == 10
    );
}

#[test]
fn a_pet_of_another_format_is_converted_at_its_size_and_speed() {
    for id in ["cat", "dog3d"] {
        let original = built_ins().load(&PackKey::Id(PackId::from_name(id))).unwrap();
        let (copy, _folder) = exported(&original);
        assert_eq!((&copy.problems[..], &copy.about.license), (&[][..], &original.about.license));
        let (copy, original) = (copy.usable().unwrap(), original.usable().unwrap());
        assert!(["idle", "walk", "drag", "sleep"].iter().all(|clip| copy.clip(clip).is_some()));
        assert!((copy.body.extent.y / original.body.extent.y - 1.0).abs() < 0.15, "{id}");
        assert!((copy.body.walk_px_per_second - original.body.walk_px_per_second).abs() < 0.5);
    }
}
