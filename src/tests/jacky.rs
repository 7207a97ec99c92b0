//! Jacky skins: manifests, folders, fallbacks, and the causes of their states.

use std::{collections::BTreeSet, fs, path::Path};

use serde_json::{Value, json};

use super::{
    fixtures::{CYAN, MAGENTA, write_frame, write_skin, zip_folder},
    harness::{Desk, FLOOR, built_ins, load, skin_with, window},
};
use crate::{
    art::Depth, formats::Loaded, library::discover, pack::Facing, platform::DesktopEvent,
    syntax::Severity,
};

/// A skin with these folders, changed by `edit` before it is loaded.
fn edited(folders: &[&str], edit: impl FnOnce(&Path)) -> Loaded {
    let folder = tempfile::tempdir().unwrap();
    write_skin(folder.path(), "My Skin", folders);
    edit(folder.path());
    load(folder.path())
}

fn with_manifest(folders: &[&str], file: &str, manifest: Value) -> Loaded {
    edited(folders, |folder| fs::write(folder.join(file), manifest.to_string()).unwrap())
}

#[test]
fn missing_animations_go_down_their_fallback_chains() {
    let cases: [(&str, &[&str], &str); 14] = [
        ("dance4", &[], "idle"),
        ("walk", &[], "idle"),
        ("typing", &[], "idle"),
        ("shooting", &[], "idle"),
        ("dizzy", &[], "idle"),
        ("run", &["Walking"], "walk"),
        ("dance4", &["Dance"], "dance"),
        ("talk", &["Idle Blinking"], "idle_blink"),
        ("dance2", &["Dance", "Dance4"], "dance"),
        ("dance4", &["Kicking"], "kick"),
        ("dance", &["Kicking"], "kick"),
        ("typing2", &["Idle Blinking"], "idle_blink"),
        ("taking_notes", &["Idle Blinking"], "idle_blink"),
        ("alerting", &["Idle Blinking"], "idle_blink"),
    ];
    for (wanted, others, shown) in cases {
        let pack = skin_with(&[&["Idle"], others].concat());
        assert_eq!(pack.resolve_clip(wanted).0.name, shown, "{wanted} among {others:?}");
    }
    assert_eq!(
        skin_with(&["Idle"]).resolve_clip("typing2").1,
        ["typing2", "typing", "talk", "idle_blink", "idle"]
    );
}

#[test]
fn all_27_states_and_42_folders_are_known() {
    let pack = skin_with(&["Idle"]);
    let own_states = pack.states.iter().filter(|it| !it.is_urge);
    assert_eq!((own_states.count(), pack.fallbacks.len()), (27, 42));
    let variants = pack.states.iter().flat_map(|state| &state.steps[0].clips);
    variants
        .chain(pack.fallbacks.values().flatten())
        .for_each(|name| assert!(pack.fallbacks.contains_key(name), "{name}"));
}

#[test]
fn the_manifest_and_its_card_are_read() {
    let card = json!({"title": "Shown", "description": "Words", "author": "An artist", "link": "https://example.org"});
    let skin = json!({"sprite_size": 96, "fps": 16, "sprite_facing": "left", "card": card});
    let manifest = json!({"type": "skin", "name": "My Skin", "version": "1.2.0", "author": "A packer", "skin": skin});
    let loaded = with_manifest(&["Idle"], "manifest.json", manifest);
    let about = &loaded.about;
    let texts = [
        &about.version,
        &about.author,
        &about.card_title,
        &about.card_description,
        &about.artist,
        &about.link,
    ];
    assert_eq!(
        texts.map(|it| it.as_deref().unwrap()),
        ["1.2.0", "A packer", "Shown", "Words", "An artist", "https://example.org"]
    );
    let pack = loaded.usable().unwrap();
    let frame = &pack.default_clip.frames[0];
    assert_eq!((pack.id.as_str(), pack.body.faces), ("my-skin", Facing::Left));
    assert_eq!((frame.size.x, frame.duration.as_micros()), (96.0, 62_500));
    assert_eq!(frame.anchor.y, 90.0, "the feet are measured from the idle art");
}

#[test]
fn bad_numbers_and_facings_take_the_defaults_with_a_warning() {
    let loaded = with_manifest(
        &["Idle"],
        "manifest.json",
        json!({"skin": {"sprite_size": 0, "fps": -1, "sprite_facing": "up"}}),
    );
    assert_eq!(loaded.problems.len(), 3);
    let pack = loaded.usable().unwrap();
    let frame = &pack.default_clip.frames[0];
    assert_eq!(
        (frame.size.x, frame.duration.as_millis(), pack.body.faces),
        (128.0, 125, Facing::Right)
    );
}

#[test]
fn character_json_wins_over_the_manifest() {
    let pack = with_manifest(&["Idle"], "Character.JSON", json!({"name": "Installed", "fps": 10}))
        .usable()
        .unwrap();
    assert_eq!(
        (pack.name.as_str(), pack.default_clip.frames[0].duration.as_millis()),
        ("Installed", 100)
    );
}

#[test]
fn under_four_frames_is_an_error_for_idle_and_a_warning_elsewhere() {
    for (short, severity) in [("Idle", Severity::Error), ("Walking", Severity::Warning)] {
        let loaded = edited(&["Idle", "Walking"], |folder| {
            fs::remove_file(folder.join(short).join("000.png")).unwrap()
        });
        let [problem] = &loaded.problems[..] else { panic!("{:?}", loaded.problems) };
        assert_eq!((problem.severity, problem.file.as_str()), (severity, short));
        assert_eq!(loaded.pack.is_some(), severity == Severity::Warning);
    }
    assert!(
        edited(&["Walking"], |_| {})
            .errors()
            .any(|it| it.file == "Idle" && it.message.contains("missing"))
    );
}

#[test]
fn frames_sort_as_a_person_means_and_bad_ones_are_skipped() {
    let loaded = edited(&["Walking"], |folder| {
        for (name, colour) in
            [("f10.png", CYAN), ("f2.PNG", MAGENTA), ("f1.png", MAGENTA), ("f9.png", MAGENTA)]
        {
            write_frame(&folder.join("iDLE").join(name), colour);
        }
        fs::write(folder.join("iDLE/f5.png"), "not a picture").unwrap();
        fs::write(folder.join("iDLE/._f1.png"), "litter").unwrap();
    });
    assert_eq!(
        loaded.problems.iter().map(|it| it.file.to_lowercase()).collect::<Vec<_>>(),
        ["idle/f5.png"]
    );
    let pack = loaded.usable().unwrap();
    let colours: Vec<_> = pack
        .default_clip
        .frames
        .iter()
        .map(|it| it.art.decode().unwrap().get_pixel(10, 20).0)
        .collect();
    assert_eq!(colours, [MAGENTA, MAGENTA, MAGENTA, CYAN]);
}

#[test]
fn a_first_idle_frame_that_is_cut_off_is_skipped_at_every_depth() {
    let folder = tempfile::tempdir().unwrap();
    write_skin(folder.path(), "My Skin", &["Idle"]);
    write_frame(&folder.path().join("Idle/004.png"), MAGENTA);
    let first = folder.path().join("Idle/000.png");
    let bytes = fs::read(&first).unwrap();
    let pixels = bytes.windows(4).position(|it| it == b"IDAT").unwrap();
    fs::write(&first, &bytes[..pixels + 12]).unwrap();
    for depth in [Depth::Headers, Depth::Checked, Depth::Running] {
        let loaded = discover(folder.path()).unwrap()[0].load(depth, &built_ins());
        let [problem] = &loaded.problems[..] else { panic!("{:?}", loaded.problems) };
        assert_eq!((problem.severity, problem.file.as_str()), (Severity::Warning, "Idle/000.png"));
        assert!(problem.message.starts_with("this frame is skipped"), "{problem}");
        assert_eq!(loaded.usable().unwrap().default_clip.frames.len(), 4);
    }
}

#[test]
fn a_state_map_replaces_detection() {
    let manifest = json!({"skin": {"state_map": {"idle": "Rest", "walk": ["Stroll", "Other"]}}});
    let pack =
        with_manifest(&["Rest", "Stroll", "Running"], "manifest.json", manifest).usable().unwrap();
    assert_eq!(
        pack.clips.iter().map(|clip| clip.name.as_str()).collect::<Vec<_>>(),
        ["idle", "walk"]
    );
    let escaping = with_manifest(
        &["Idle"],
        "manifest.json",
        json!({"skin": {"state_map": {"idle": "../Idle"}}}),
    );
    assert!(escaping.errors().any(|error| error.message.contains("leads out of the pack")));
}

#[test]
fn flat_skins_load_and_other_types_are_refused_by_name() {
    let flat = edited(&[], |folder| {
        (1..=4).for_each(|it| {
            ["idle", "idle_blink"]
                .iter()
                .for_each(|name| write_frame(&folder.join(format!("{name}_{it}.png")), CYAN))
        });
        fs::write(folder.join("character.json"), r#"{"type": "flat"}"#).unwrap();
    });
    assert_eq!(
        flat.usable().unwrap().clips.iter().map(|clip| clip.frames.len()).collect::<Vec<_>>(),
        [4, 4]
    );
    for (manifest, name) in [
        (json!({"skin": {"type": "spine"}}), "spine"),
        (json!({"type": "voice", "skin": {}}), "voice"),
    ] {
        let loaded = with_manifest(&["Idle"], "manifest.json", manifest);
        assert!(
            loaded.pack.is_none() && loaded.problems[0].message.contains(name),
            "{:?}",
            loaded.problems
        );
    }
}

#[test]
fn archives_load_like_folders() {
    let folder = tempfile::tempdir().unwrap();
    let skin = folder.path().join("skin");
    write_skin(&skin, "Zipped", &["Idle", "Falling Down"]);
    for (name, wrapper) in [("a.jacky", ""), ("b.zip", "wrapper/inner/"), ("c.JACKY", "back\\")] {
        zip_folder(&skin, &folder.path().join(name), wrapper);
        let loaded = load(&folder.path().join(name));
        assert_eq!(loaded.problems, []);
        assert_eq!(loaded.usable().unwrap().clip("falling").unwrap().frames.len(), 4);
    }
    fs::remove_file(skin.join("manifest.json")).unwrap();
    zip_folder(&skin, &folder.path().join("bare.jacky"), "");
    assert_eq!(load(&folder.path().join("bare.jacky")).problems[0].file, "manifest.json");
}

#[test]
fn an_unrelated_manifest_is_no_skin() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("manifest.json"), r#"{"name": "A web app", "start_url": "/"}"#)
        .unwrap();
    assert!(discover(folder.path()).unwrap_err().message.contains("no pack was found"));
}

#[test]
fn a_skin_with_only_idle_walks_runs_and_jumps() {
    let mut desk = Desk::with_windows(&[[600.0, 700.0, 600.0, 300.0]]);
    desk.add(&skin_with(&["Idle"]), 500.0, FLOOR);
    let life: Vec<_> = desk.watch(300).collect();
    let top_speed = |state: &str| {
        let steps = life.windows(2).filter(|pair| pair.iter().all(|pet| pet.state == state));
        steps.map(|pair| (pair[1].x - pair[0].x).abs() * 10.0).fold(0.0, f32::max).round()
    };
    assert_eq!((top_speed("walking"), top_speed("running")), (32.0, 64.0));
    assert!(life.iter().any(|pet| pet.state == "jumping"));
    assert!(life.iter().any(|pet| pet.support.as_deref() == Some("window")));
    assert!(life.iter().all(|pet| pet.clip == "idle"));
}

#[test]
fn a_variant_is_drawn_on_entering_a_state_and_kept() {
    let mut desk = Desk::with_pet(&skin_with(&["Idle", "Dance", "Dance3"]));
    let mut seen = BTreeSet::new();
    for _ in 0..30 {
        desk.command(json!({"command": "pose", "name": "dance"}));
        let clips: BTreeSet<String> = desk.watch(2).map(|pet| pet.clip).collect();
        assert_eq!(clips.len(), 1);
        seen.extend(clips);
    }
    assert_eq!(seen, ["dance", "dance3"].map(String::from).into());
}

#[test]
fn states_play_on_their_causes() {
    let pack = skin_with(&["Idle"]);
    let state_after = |cause: &dyn Fn(&mut Desk)| {
        let mut desk = Desk::with_pet(&pack);
        desk.set("talkativeness", 0);
        cause(&mut desk);
        desk.pet().state
    };
    assert_eq!(
        state_after(&|desk| drop(desk.command(json!({"command": "say", "text": "Hi"})))),
        "talking"
    );
    assert_eq!(
        state_after(&|desk| desk.change(|it| it.windows.push(window(1, [0.0, 0.0, 9.0, 9.0])))),
        "peeking"
    );
    assert_eq!(state_after(&|desk| desk.pet_app.deliver(vec![DesktopEvent::Click; 6])), "alerting");
    let close_a_window = |desk: &mut Desk| {
        desk.change(|it| it.windows.push(window(1, [0.0, 0.0, 9.0, 9.0])));
        desk.run(3.0);
        desk.change(|it| it.windows.clear());
    };
    assert_eq!(state_after(&close_a_window), "confused");
    let lose_a_friend = |desk: &mut Desk| {
        desk.add(&pack, 1500.0, FLOOR);
        desk.command(json!({"command": "remove", "pet": "skin-2"}));
    };
    assert_eq!(state_after(&lose_a_friend), "sad");
}

#[test]
fn it_sleeps_while_the_user_is_away() {
    let mut desk = Desk::with_pet(&skin_with(&["Idle", "Sleeping"]));
    desk.set("talkativeness", 0);
    desk.put_cursor(10.0, 10.0);
    assert!(desk.watch(301).all(|pet| pet.state != "sleeping"));
    desk.put_cursor(10.0, 10.0);
    assert!(desk.watch(200).all(|pet| pet.clip == "sleeping"));
    desk.put_cursor(20.0, 10.0);
    assert_ne!(desk.pet().state, "sleeping");
}

#[test]
fn a_misspelt_folder_gets_a_warning_and_an_unrelated_one_does_not() {
    let loaded = edited(&["Idle", "Walk", "Runing", "Sliding"], |_| {});
    let problems: Vec<String> = loaded.problems.iter().map(ToString::to_string).collect();
    assert_eq!(
        problems,
        [
            "Runing: this folder is not used; did you mean \"Running\"?",
            "Walk: this folder is not used; did you mean \"Walking\"?"
        ]
    );
}
