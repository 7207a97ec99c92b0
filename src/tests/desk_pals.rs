//! `pal.json`: every field, default, range and rule.

use std::{fs, time::Duration};

use bevy::math::Vec2;
use serde_json::{Value, json};

use super::{
    fixtures::{MAGENTA, pal, write_pal},
    harness::{built_in, load, load_pal, pack_of},
    host::Host,
};
use crate::{
    pack::{Cue, Facing, JumpRange, Span, Topic},
    syntax::Severity,
};

/// The valid manifest with one value put at a dotted path.
fn with(path: &str, value: Value) -> Value {
    let mut manifest = pal("block");
    *path.split('.').fold(&mut manifest, |object, key| &mut object[key]) = value;
    manifest
}

#[test]
fn every_field_is_read() {
    let mut manifest = with("sprite.facing", json!("left"));
    manifest["author"] = json!("An artist");
    manifest["license"] = json!("CC0-1.0");
    manifest["description"] = json!("Square.");
    manifest["abilities"] = json!({"maxUp": 111, "maxReach": 222});
    manifest["bubbles"] = json!({"lines": ["One"], "topics": {"random": ["Two"], "pet:cat": ["Cat!"]}, "interval": [10, 20], "duration": [1, 2]});
    let loaded = load_pal(&manifest);
    assert_eq!(loaded.problems, []);
    let about = [&loaded.about.author, &loaded.about.license, &loaded.about.description];
    assert_eq!(about.map(|it| it.as_deref().unwrap()), ["An artist", "CC0-1.0", "Square."]);
    let pack = loaded.usable().unwrap();
    assert_eq!((pack.body.faces, pack.body.walk_px_per_second), (Facing::Left, 50.0));
    assert_eq!(pack.body.jump, Some(JumpRange { up_px: 111.0, sideways_px: 222.0 }));
    assert_eq!(pack.body.extent, Vec2::new(40.0, 44.0));
    let frame = &pack.clip("walk").unwrap().frames[1];
    assert_eq!((frame.size, frame.anchor), (Vec2::splat(64.0), Vec2::new(32.0, 60.0)));
    assert_eq!(frame.duration, Duration::from_millis(250));
    assert_eq!(pack.speech.lines_for(Topic::Random, None).count(), 2);
    assert_eq!(pack.speech.lines_for(Topic::Pet, Some(&"cat".to_owned().into())).count(), 1);
    assert_eq!(
        (pack.speech.interval, pack.speech.duration),
        (Span::seconds(10.0, 20.0), Span::seconds(1.0, 2.0))
    );
}

#[test]
fn what_is_left_out_takes_its_default() {
    let pack = pack_of(&json!({
        "format": 1, "id": "bare", "name": "Bare", "sprite": {"width": 32, "height": 32},
        "animations": {"go": {"frames": ["a.png"]}}, "states": {"go": {"animation": "go", "move": true}}
    }));
    assert_eq!(pack.body.jump, Some(JumpRange { up_px: 380.0, sideways_px: 280.0 }));
    assert_eq!((pack.body.faces, pack.states[0].weight), (Facing::Right, 1.0));
    assert_eq!(pack.default_clip.frames[0].anchor, Vec2::new(16.0, 32.0));
    assert!(
        pack.speech.lines_for(Topic::Random, None).count() > 0,
        "a mute pack gets default lines"
    );
    assert_eq!(pack_of(&with("abilities.jump", json!(false))).body.jump, None);
}

#[test]
fn each_broken_rule_is_one_error_that_names_its_field_and_remedy() {
    let cases = [
        ("format", json!(2), "format", "\"format\": 1"),
        ("format", Value::Null, "format", "missing"),
        ("id", json!("My Pet"), "id", "try \"my-pet\""),
        ("id", json!("a".repeat(33)), "id", "1 to 32"),
        ("name", Value::Null, "name", "missing"),
        ("name", json!(" "), "name", "blank"),
        ("sprite.width", json!(7), "sprite.width", "8 to 512"),
        ("sprite.height", json!(513), "sprite.height", "8 to 512"),
        ("sprite.scale", json!(0.2), "sprite.scale", "0.25 to 8"),
        ("sprite.scale", json!(8.5), "sprite.scale", "0.25 to 8"),
        ("sprite.feetPad", json!(32), "sprite.feetPad", "0 to 31"),
        ("sprite.facing", json!("up"), "sprite.facing", "\"right\" or \"left\""),
        ("speed", json!(-1), "speed", "a number"),
        ("abilities.jump", json!("sometimes"), "abilities.jump", "true or false"),
        ("abilities.maxUp", json!(-5), "abilities.maxUp", "from 0"),
        ("animations.walk.fps", json!(0.4), "animations.walk.fps", "0.5 to 60"),
        ("animations.walk.fps", json!(61), "animations.walk.fps", "0.5 to 60"),
        ("animations.idle.frames", json!([]), "animations.idle.frames", "empty"),
        (
            "animations.idle.frames",
            json!(["sub/a.png"]),
            "animations.idle.frames[0]",
            "no subfolder",
        ),
        (
            "animations.idle.frames",
            json!(["../a.png"]),
            "animations.idle.frames[0]",
            "no subfolder",
        ),
        ("animations.idle.frames", json!(["a.gif"]), "animations.idle.frames[0]", ".png"),
        (
            "animations.idle.frames",
            json!(["aa.png"]),
            "animations.idle.frames[0]",
            "did you mean \"a.png\"",
        ),
        ("animations.idle.frames", json!(vec!["a.png"; 63]), "animations", "limit of 64"),
        ("states.walk.move", json!(false), "states", "\"move\": true"),
        ("states.idle.animation", json!("idel"), "states.idle.animation", "did you mean \"idle\""),
        ("states.idle.duration", json!([5, 2]), "states.idle.duration", "min first"),
        ("states.idle.next", json!({"wlak": 1}), "states.idle.next.wlak", "did you mean \"walk\""),
        ("states.idle.next", json!({"walk": -1}), "states.idle.next.walk", "from 0"),
        ("states.air", json!({"animation": "idle"}), "states.air", "reserved"),
        ("states.Nap", json!({"animation": "idle"}), "states.Nap", "rename it \"nap\""),
        ("bubbles.lines", json!(["x".repeat(101)]), "bubbles.lines[0]", "1 to 100"),
        ("bubbles.topics.app", json!([]), "bubbles.topics.app", "1 to 100"),
        ("bubbles.topics.app", json!(vec!["x"; 101]), "bubbles.topics.app", "1 to 100"),
        ("bubbles.interval", json!(30), "bubbles.interval", "[min, max]"),
    ];
    for (path, value, field, remedy) in cases {
        let loaded = load_pal(&with(path, value.clone()));
        let errors: Vec<_> = loaded.errors().collect();
        assert_eq!(errors.len(), 1, "{path} = {value}: {errors:?}");
        assert_eq!((errors[0].file.as_str(), errors[0].field.as_str()), ("pal.json", field));
        assert!(errors[0].message.contains(remedy), "{path} = {value}: {}", errors[0].message);
        assert!(loaded.pack.is_none());
    }
}

#[test]
fn values_at_the_limits_pass() {
    for (path, value) in [
        ("id", json!("a".repeat(32))),
        ("sprite.scale", json!(0.25)),
        ("sprite.scale", json!(8)),
        ("animations.walk.fps", json!(0.5)),
        ("animations.walk.fps", json!(60)),
        ("animations.idle.frames", json!(vec!["a.png"; 62])),
        ("bubbles.lines", json!(["猫".repeat(100)])),
        ("bubbles.topics.app", json!(vec!["x"; 100])),
    ] {
        assert_eq!(load_pal(&with(path, value)).problems, [], "{path}");
    }
}

#[test]
fn slips_that_do_no_harm_are_warnings() {
    for (path, value, remedy) in [
        ("sped", json!(3), "did you mean \"speed\""),
        ("bubbles.topics.pickups", json!(["Hey"]), "did you mean \"pickup\""),
        ("bubbles.lines", json!(["Hi {usr}"]), "did you mean \"user\""),
    ] {
        let loaded = load_pal(&with(path, value));
        assert!(loaded.pack.is_some());
        assert_eq!(loaded.problems[0].severity, Severity::Warning);
        assert!(loaded.problems[0].message.contains(remedy), "{:?}", loaded.problems);
    }
}

#[test]
fn every_problem_is_listed_at_once_with_its_own_file() {
    let folder = tempfile::tempdir().unwrap();
    let mut manifest = with("animations.idle.frames", json!(["small.png", "cut.png", "heavy.png"]));
    manifest["speed"] = json!("fast");
    manifest["states"]["idle"]["animation"] = json!("nap");
    write_pal(folder.path(), &manifest);
    image::RgbaImage::from_pixel(16, 16, MAGENTA.into())
        .save(folder.path().join("small.png"))
        .unwrap();
    let whole = fs::read(folder.path().join("a.png")).unwrap();
    fs::write(folder.path().join("cut.png"), &whole[..whole.len() - 30]).unwrap();
    fs::write(folder.path().join("heavy.png"), [whole, vec![0; 2 << 20]].concat()).unwrap();

    let errors: Vec<String> = load(folder.path()).errors().map(ToString::to_string).collect();
    let expected = [
        "pal.json: speed:",
        "small.png: animations.idle.frames[0]: the image is 16 x 16 px",
        "cut.png: animations.idle.frames[1]: the image is damaged",
        "heavy.png: animations.idle.frames[2]: the file is over the limit of 2 MiB",
        "pal.json: states.idle.animation:",
    ];
    assert_eq!(errors.len(), expected.len(), "{errors:#?}");
    errors
        .iter()
        .zip(expected)
        .for_each(|(error, start)| assert!(error.starts_with(start), "{error}"));
}

#[test]
fn air_squash_and_held_fall_back_on_the_first_moving_state() {
    let mut manifest = with("animations.held", json!({"frames": ["b.png"]}));
    manifest["states"] = json!({
        "rest": {"animation": "walk"},
        "zoom": {"animation": "idle", "move": true},
        "amble": {"animation": "walk", "move": true}
    });
    let pack = pack_of(&manifest);
    let clip_for =
        |cue| pack.resolve_clip(&pack.state_for(cue).unwrap().steps[0].clips[0]).0.name.clone();
    assert_eq!(
        [Cue::Jump, Cue::Fall, Cue::Land, Cue::Held].map(clip_for),
        ["idle", "idle", "idle", "held"]
    );
}

#[test]
fn the_built_in_pets_have_every_clip_and_lines_for_every_topic() {
    for pack in ["cat", "sheep"].map(built_in) {
        for clip in ["idle", "sit", "sleep", "happy", "air", "squash", "held"] {
            assert!(pack.clip(clip).is_some(), "{} lacks {clip}", pack.id);
        }
        assert!(pack.clip("walk").unwrap().frames.len() >= 6);
        // They take whatever they are given.
        for topic in Topic::ALL.iter().filter(|it| **it != Topic::Refuse) {
            assert!(
                pack.speech.lines_for(*topic, None).count() >= 2,
                "{} lacks {topic:?}",
                pack.id
            );
        }
    }
}

#[test]
fn the_built_in_pets_feet_do_not_slide() {
    for pack in ["cat", "sheep"].map(built_in) {
        let frames = &pack.clip("walk").unwrap().frames;
        let scale = frames[0].size.x / frames[0].art.size_px().x as f32;
        let step = (pack.body.walk_px_per_second * frames[0].duration.as_secs_f32() / scale).round()
            as u32;
        let soles: Vec<Vec<u32>> = (frames.iter())
            .map(|frame| (frame.art.decode().unwrap(), (frame.anchor.y / scale) as u32 - 1))
            .map(|(image, row)| {
                (0..image.width()).filter(|x| image.get_pixel(*x, row)[3] > 0).collect()
            })
            .collect();
        // Of all shifts, the one that the pet walks by must best carry each frame's soles onto the next's.
        let overlap = |shift: u32| -> usize {
            let pairs = soles.iter().zip(soles.iter().cycle().skip(1));
            pairs
                .map(|(now, next)| next.iter().filter(|x| now.contains(&(*x + shift))).count())
                .sum()
        };
        assert_eq!((0..5).max_by_key(|shift| overlap(*shift)), Some(step), "{}", pack.id);
    }
}

#[test]
fn an_empty_topic_in_comments_that_replace_is_silenced() {
    let mut host = Host::new();
    let topics = json!({"bigger": [], "smaller": [{}]});
    let comments = json!({"mode": "replace", "lines": [], "topics": topics});
    fs::create_dir_all(host.path("comments")).unwrap();
    fs::write(host.path("comments/sheep.json"), comments.to_string()).unwrap();
    host.bring("sheep", 500.0);
    let is_silent = |host: &mut Host, topic: &str| {
        let note = host.ask(json!({"command": "remark", "topic": topic})).note;
        note.is_some_and(|it| it.contains("no lines"))
    };
    host.until("the comments", |host| is_silent(host, "bigger"));
    assert!(!is_silent(&mut host, "smaller") && !is_silent(&mut host, "random"));
}
