//! The one way into files: forgiving of how they were saved, and firm about limits.

use std::{fs, os::unix::fs::symlink, path::Path};

use serde_json::json;

use super::{
    fixtures::{CYAN, pal, write_frame, write_pal, write_zip},
    harness::load,
};
use crate::pack::{Loaded, discover};

fn edited(edit: impl FnOnce(&Path)) -> Loaded {
    let folder = tempfile::tempdir().unwrap();
    write_pal(&folder.path().join("pack"), &pal("block"));
    edit(&folder.path().join("pack"));
    load(&folder.path().join("pack"))
}

fn first_error(loaded: &Loaded) -> String {
    loaded.errors().next().expect("it should be refused").to_string()
}

#[test]
fn a_manifest_loads_the_same_however_it_was_saved() {
    let clean = serde_json::to_string_pretty(&pal("block")).unwrap();
    let variants: [Vec<u8>; 7] = [
        [b"\xef\xbb\xbf", clean.as_bytes()].concat(),
        [0xfeff].into_iter().chain(clean.encode_utf16()).flat_map(u16::to_le_bytes).collect(),
        clean.replace('\n', "\r\n").into(),
        clean.replace("\"speed\": 50,", "// Not too fast.\n\"speed\": 50, /* px/s */").into(),
        clean.replace("\"b.png\"", "\"B.PNG\",").into(),
        clean.replace("\"speed\": 50", "\"speed\": \"50\"").into(),
        clean.replace("\"feetPad\"", "\"FEETPAD\"").into(),
    ];
    for (number, bytes) in variants.into_iter().enumerate() {
        let loaded = edited(|pack| fs::write(pack.join("pal.json"), bytes).unwrap());
        assert_eq!(loaded.problems, [], "variant {number}");
        let pack = loaded.usable().unwrap();
        assert_eq!(
            (pack.body.walk_px_per_second, pack.default_clip.frames[1].anchor.y),
            (50.0, 60.0)
        );
    }
}

#[test]
fn bad_json_gives_its_line_and_column() {
    let loaded = edited(|pack| {
        fs::write(pack.join("pal.json"), "{\n  \"format\": 1,\n  \"id\": ]\n}").unwrap()
    });
    assert!(first_error(&loaded).starts_with("pal.json: line 3, column 9: this is not valid JSON"));
    assert!(
        first_error(&edited(|pack| fs::write(pack.join("pal.json"), "").unwrap()))
            .contains("no JSON object")
    );
}

#[test]
fn a_link_out_of_the_pack_is_refused() {
    let loaded = edited(|pack| {
        write_frame(&pack.join("../secret.png"), CYAN);
        fs::remove_file(pack.join("b.png")).unwrap();
        symlink("../secret.png", pack.join("b.png")).unwrap();
    });
    assert!(first_error(&loaded).contains("\"b.png\" leads out of the pack"));
}

#[test]
fn limits_are_refused_by_name() {
    let nested = |depth: usize| format!("{}1{}", "{\"a\":".repeat(depth), "}".repeat(depth));
    let with_manifest =
        |text: String| first_error(&edited(|pack| fs::write(pack.join("pal.json"), text).unwrap()));
    assert!(with_manifest(nested(65)).contains("limit of 64 levels"));
    assert!(with_manifest(nested(100_000)).contains("limit of 64 levels"));
    assert!(with_manifest(" ".repeat((16 << 20) + 1)).contains("limit of 16 MiB"));
    let wide = edited(|pack| image::GrayImage::new(8193, 1).save(pack.join("b.png")).unwrap());
    assert!(first_error(&wide).contains("limit of 8192 px"));
}

#[test]
fn bad_archives_are_listed_and_not_fatal() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    fs::write(path("text.jacky"), "not a zip").unwrap();
    write_zip(&path("slip.zip"), [("../evil.png".to_owned(), vec![1])]);
    write_zip(&path("many.zip"), (0..50_001).map(|number| (format!("{number}"), Vec::new())));
    write_pal(&path("good"), &pal("good"));
    for (name, reason) in [
        ("text.jacky", "zip archive"),
        ("slip.zip", "leads out of the pack"),
        ("many.zip", "50,000 entries"),
    ] {
        assert!(first_error(&load(&path(name))).contains(reason), "{name}");
    }
    fs::remove_file(path("many.zip")).unwrap();
    assert_eq!(discover(folder.path()).unwrap().len(), 3);
}

#[test]
fn folders_that_start_with_an_underscore_or_a_dot_are_ignored_and_circles_end() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["_src", ".hidden", "deep/er/seen"] {
        write_pal(&folder.path().join(name), &json!({"id": name.rsplit('/').next()}));
    }
    symlink(folder.path(), folder.path().join("deep/round")).unwrap();
    let found = discover(folder.path()).unwrap();
    assert_eq!(found.iter().map(|it| it.id.as_str()).collect::<Vec<_>>(), ["seen"]);
}
