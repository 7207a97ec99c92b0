//! Reading pose packages and full pets: layouts, defaults, ranges and mistakes.

use std::{fs, time::Duration};

use image::{Delay, Rgba, RgbaImage, codecs::gif::GifEncoder};
use serde_json::{Value, json};

use super::{load_pet, load_pose};
use crate::{
    art::Depth,
    formats::Loaded,
    library::discover,
    pack::{Cue, Manner, guide::language_of},
    tests::{
        care_fixtures::MANIFEST,
        fixtures::{CYAN, MAGENTA},
        harness::{Desk, built_ins, load},
        host::Host,
        workshop_fixtures::{greeting, greeting_with, luna, write_pet, write_pose},
    },
};

fn milliseconds(loaded: &Loaded, clip: &str) -> Vec<u128> {
    loaded
        .usable()
        .unwrap()
        .clip(clip)
        .unwrap()
        .frames
        .iter()
        .map(|it| it.duration.as_millis())
        .collect()
}

#[track_caller]
fn assert_tells(loaded: &Loaded, field: &str, words: &str) {
    let is_it =
        |it: &crate::syntax::Problem| it.field.ends_with(field) && it.message.contains(words);
    assert!(loaded.problems.iter().any(is_it), "{field}: {:?}", loaded.problems);
}

#[test]
fn a_pose_package_has_every_field_and_runs_by_itself() {
    let (loaded, _folder) = load_pose(&greeting());
    assert_eq!((&loaded.problems[..], loaded.about.name.as_str()), (&[][..], "A Greeting"));
    assert_eq!(milliseconds(&loaded, "big-wave"), [133; 6]);
    let pack = loaded.usable().unwrap();
    let pose = pack.pose_to_lend().unwrap();
    assert!(
        pose.label == "Big Wave"
            && pose.is_enabled
            && pose.hotkey.is_none()
            && pose.state.sound.is_some()
    );
    let life: Vec<_> = Desk::with_pet(&pack).watch(20).collect();
    assert!(
        life.chunk_by(|a, b| a.state == b.state).filter(|it| it[0].state == "big-wave").count() > 3
    );
    assert!(life.iter().any(|pet| pet.bubble.is_some()));
}

#[test]
fn absent_fields_take_their_defaults_and_numbers_are_clamped() {
    let pose = json!({"animation_paths": ["assets/frame_01.png"], "bubble_texts": ["Hi"], "movement": {"enabled": true, "mode": "drift"}});
    let (loaded, _folder) = load_pose(&json!({"type": "pose", "pose": pose}));
    let pack = loaded.usable().unwrap();
    let (pose, usual) = (
        &pack.poses[0],
        Manner::Drift { offset_px: [180.0, 32.0].into(), length: Duration::from_secs(8) },
    );
    let route = pose.state.steps[0].route.as_ref().unwrap();
    assert_eq!(
        (pose.label.as_str(), &route.manner, route.repeats, route.has_gravity),
        ("Untitled Pose", &usual, false, true)
    );
    assert_eq!(
        (
            milliseconds(&loaded, "untitled-pose"),
            pose.state.state_lines.as_ref().unwrap().interval.as_secs()
        ),
        (vec![166], 45)
    );

    let step = json!({"dx": 9999, "dy": -9999, "duration_ms": 1});
    let movement = json!({"enabled": true, "mode": "sequence", "speed": 0, "distance_px": -1, "vertical_px": 1e5, "duration_sec": 500, "steps": [step, {}]});
    let (loaded, _folder) = load_pose(&greeting_with(
        json!({"playback_speed": 9, "bubble_interval_sec": 0, "movement": movement}),
    ));
    for field in [
        "playback_speed",
        "bubble_interval_sec",
        ".speed",
        "distance_px",
        "vertical_px",
        "duration_sec",
        "dx",
        "dy",
        "duration_ms",
    ] {
        assert_tells(&loaded, field, "");
    }
    assert_eq!(milliseconds(&loaded, "big-wave"), [41; 6]);
    let route = loaded.usable().unwrap().poses[0].state.steps[0].route.clone().unwrap();
    let Manner::Sequence(legs) = &route.manner else { panic!("{route:?}") };
    let legs: Vec<_> = legs
        .iter()
        .map(|it| (it.offset_px.to_array(), (it.length.as_secs_f32() * 1000.0).round()))
        .collect();
    assert_eq!(legs, [([2000.0, -1200.0], 300.0), ([0.0, 0.0], 3000.0)]);
}

#[test]
fn each_common_mistake_is_named() {
    let moves = |mut movement: Value| {
        movement["enabled"] = json!(true);
        json!({"movement": movement})
    };
    for (fields, field, words) in [
        (
            json!({"animation_paths": ["C:\\Users\\me\\frame.png"]}),
            "animation_paths[0]",
            "absolute path",
        ),
        (json!({"sound_path": "/tmp/wave.wav"}), "sound_path", "absolute path"),
        (
            json!({"animation_paths": ["art/frame.png"]}),
            "animation_paths[0]",
            "no folder \"art\" beside",
        ),
        (json!({"sound_path": "assets/cookie.png"}), "sound_path", "use a WAV file"),
        (moves(json!({"mode": "hpo"})), "mode", "hop"),
        (
            moves(json!({"mode": "sequence", "steps": [{"easing": "ease_inn"}]})),
            "easing",
            "ease_in",
        ),
        (moves(json!({"mode": "patrol", "distance_px": 2400})), "distance_px", "too far"),
        (moves(json!({"mode": "drift", "vertical_px": -50})), "gravity", "\"gravity\": false"),
        (json!({"movement": {"mode": "hop"}}), "enabled", "does not move"),
        (json!({"hotkey": "K"}), "hotkey", "needed for typing"),
        (json!({"hotkey": "Ctrl+C"}), "hotkey", "editing text"),
    ] {
        assert_tells(&load_pose(&greeting_with(fields)).0, field, words);
    }

    let (_, folder) = load_pose(&greeting_with(json!({"animation_paths": ["assets/sheet.png"]})));
    let cell = |x, y| {
        Rgba(if (8..24).contains(&(x % 32)) && (8..24).contains(&(y % 32)) { CYAN } else { [0; 4] })
    };
    RgbaImage::from_fn(96, 64, cell).save(folder.path().join("assets/sheet.png")).unwrap();
    assert_tells(&load(folder.path()), "animation_paths", "sheet of six frames");
}

#[test]
fn a_gif_keeps_its_own_timing_and_ppm_and_pgm_load() {
    let paths = ["assets/two.gif", "assets/red.ppm", "assets/grey.pgm"];
    let (_, folder) =
        load_pose(&greeting_with(json!({"animation_paths": paths, "playback_speed": 2})));
    let frame = |(colour, delay)| {
        let picture = RgbaImage::from_pixel(4, 4, Rgba(colour));
        image::Frame::from_parts(picture, 0, 0, Delay::from_numer_denom_ms(delay, 1))
    };
    let file = fs::File::create(folder.path().join(paths[0])).unwrap();
    GifEncoder::new(file).encode_frames([(CYAN, 400), (MAGENTA, 60)].map(frame)).unwrap();
    fs::write(folder.path().join(paths[1]), b"P6 1 1 255\n\xff\0\0").unwrap();
    fs::write(folder.path().join(paths[2]), b"P5 1 1 255\n\x80").unwrap();

    let loaded = load(folder.path());
    assert_eq!(milliseconds(&loaded, "big-wave"), [200, 30, 83, 83]);
    let pack = loaded.usable().unwrap();
    let colour_of =
        |index: usize| pack.clip("big-wave").unwrap().frames[index].art.decode().unwrap()[(0, 0)].0;
    assert_eq!(
        [1, 0, 2, 3].map(colour_of),
        [MAGENTA, CYAN, [255, 0, 0, 255], [128, 128, 128, 255]]
    );
}

#[test]
fn legacy_and_later_fields_are_accepted() {
    let (loaded, _folder) = load_pose(&json!({
        "type": "pose", "title": "Old Wave", "animation_paths": ["assets/frame_01.png", "assets/frame_02.png"],
        "bubble_texts": ["From the top."], "sound_path": "assets/bite.wav",
    }));
    let state = loaded.usable().unwrap().pose("Old Wave").unwrap();
    assert!(
        loaded.problems.is_empty()
            && state.sound.is_some()
            && state.state_lines.as_ref().unwrap().lines == ["From the top."]
    );

    let mut later = greeting_with(
        json!({"live_mode_disabled": true, "twitch_trigger": {"enabled": true, "min_bits": 5}}),
    );
    (later["steam_published_file_id"], later["cover_path"]) =
        (json!("123"), json!("assets/cookie.png"));
    let (loaded, _folder) = load_pose(&later);
    assert!(loaded.problems.is_empty() && loaded.cover.is_some(), "{:?}", loaded.problems);
}

#[test]
fn lone_manifests_and_steams_folders_are_found_in_a_scan_folder() {
    let mut host = Host::new();
    let (steam, mut nameless) = (host.path("steam"), greeting());
    nameless.as_object_mut().unwrap().remove("id");
    write_pose(&steam.join("3456"), MANIFEST, &nameless);
    write_pose(&steam.join("config"), "test_pose.json", &nameless);
    fs::write(steam.join("config/other.json"), r#"{"type": "module"}"#).unwrap();
    write_pet(&steam.join("789"), &luna());
    fs::rename(steam.join("789").join(MANIFEST), steam.join("789/mine.json")).unwrap();
    let found = discover(&steam).unwrap();
    assert_eq!(
        found.iter().map(|it| it.id.as_str()).collect::<Vec<_>>(),
        ["luna", "3456", "test-pose"]
    );
    assert!(found.iter().all(|it| it.load(Depth::Checked, &built_ins()).problems.is_empty()));

    host.refuses(json!({"command": "add", "pack": "luna"}), "no pack");
    host.set("scan_folders", steam.display());
    host.bring("luna", 500.0);
    host.set("scan_folders", "none");
    host.until("it to go", |host| host.pets().is_empty());
}

#[test]
fn a_full_pet_has_its_base_poses_at_one_size_its_own_poses_and_its_care() {
    let mut config = luna();
    config["poses"]["idle"]["animation_paths"] = json!(["assets/large.png"]);
    config["poses"]["screen_left"] =
        json!({"animation_paths": ["assets/frame_01.png"], "sparkle": 3});
    let (_, folder) = load_pet(&config);
    let large = image::imageops::resize(
        &image::open(folder.path().join("assets/frame_01.png")).unwrap(),
        512,
        512,
        image::imageops::Nearest,
    );
    large.save(folder.path().join("assets/large.png")).unwrap();
    let loaded = load(folder.path());
    assert_eq!(loaded.problems, []);
    let pack = loaded.usable().unwrap();
    assert_eq!((pack.name.as_str(), loaded.about.name.as_str()), ("Luna", "Luna the Pet"));
    assert!(
        pack.clips
            .iter()
            .flat_map(|clip| &clip.frames)
            .all(|it| it.size.x == 128.0 && it.anchor.x == 64.0)
    );
    assert_eq!(
        [Cue::Held, Cue::Fall, Cue::Focus].map(|cue| &pack.cues[&cue].name),
        ["drag", "fall", "focus"]
    );
    assert_eq!(
        pack.poses.iter().map(|it| &it.label).collect::<Vec<_>>(),
        ["Deep Bow", "Screen left"]
    );
    assert_eq!((pack.body.walk_px_per_second, loaded.care.unwrap().wares.len()), (96.0, 1));
    assert!(Desk::with_pet(&pack).watch(120).any(|pet| pet.clip == "walk" && pet.x != 500.0));
}

#[test]
fn prompts_fall_back_by_language_and_a_full_pet_with_none_gets_one_for_each_pose() {
    let mut manifest = greeting();
    let guide = load_pose(&manifest).0.guide;
    let text = |locale| guide.prompts[0].text_in(language_of(locale).unwrap()).1.as_str();
    assert_eq!(
        ["ja_JP.UTF-8", "zh_TW", "zh_CN.UTF-8", "de_DE"].map(text),
        ["手を振る絵。", "畫一個揮手的動作。", "画一个挥手的动作。", "Draw a wave."]
    );
    assert!(!guide.is_group);
    manifest["ai_asset_prompts"] = json!([{"zh": "只有中文。"}]);
    assert_eq!(load_pose(&manifest).0.guide.prompts[0].text_in("fr").0, "zh");
    manifest["ai_asset_prompts"] = json!([]);
    assert_eq!(load_pose(&manifest).0.guide.prompts, []);

    let guide = load_pet(&luna()).0.guide;
    assert!(guide.is_group && guide.prompts.len() == 7);
    for (_, text) in &guide.prompts[6].texts {
        assert!(
            ["Deep Bow", "frame_01.png", "frame_06.png"].iter().all(|it| text.contains(it)),
            "{text}"
        );
    }
}
