//! The one way into files: forgiving of how they were saved, and firm about limits.

#[cfg(unix)]
use std::os::unix::fs::symlink;
use std::{fs, path::Path};

use super::{
    fixtures::{CYAN, pal, write_frame, write_pal, write_zip, zip_folder},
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
#[cfg(unix)]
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
#[cfg(unix)]
fn folders_that_start_with_an_underscore_or_a_dot_are_ignored_and_circles_end() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["_src", ".hidden", "deep/er/seen"] {
        write_pal(&folder.path().join(name), &serde_json::json!({"id": name.rsplit('/').next()}));
    }
    symlink(folder.path(), folder.path().join("deep/round")).unwrap();
    let found = discover(folder.path()).unwrap();
    assert_eq!(found.iter().map(|it| it.id.as_str()).collect::<Vec<_>>(), ["seen"]);
}

/// The pixels of the test pack's second image.
fn second_image(loaded: &Loaded) -> image::RgbaImage {
    assert_eq!(loaded.problems, []);
    loaded.usable().unwrap().default_clip.frames[1].art.decode().unwrap()
}

fn name_second_image(pack: &Path, name: &str) {
    let manifest = pal("block").to_string().replace("b.png", name);
    fs::write(pack.join("pal.json"), manifest).unwrap();
}

#[test]
fn a_path_is_found_however_its_accents_are_stored() {
    let clean = second_image(&edited(|_| {}));
    for (typed, stored) in [("\u{e9}.png", "e\u{301}.png"), ("e\u{301}.png", "\u{c9}.png")] {
        let loaded = edited(|pack| {
            fs::rename(pack.join("b.png"), pack.join(stored)).unwrap();
            name_second_image(pack, typed);
        });
        assert_eq!(second_image(&loaded), clean, "{typed}");
    }
}

#[test]
fn an_image_is_the_same_in_any_kind_of_png_and_under_the_wrong_extension() {
    use image::{DynamicImage, ImageFormat};
    let grey =
        image::GrayAlphaImage::from_fn(32, 32, |x, _| [[0, 0], [90, 255]][x as usize % 2].into());
    let grey = DynamicImage::from(grey);
    let forms: [(DynamicImage, ImageFormat); 4] = [
        (grey.clone(), ImageFormat::Png),
        (grey.to_rgba16().into(), ImageFormat::Png),
        (grey.to_luma_alpha16().into(), ImageFormat::Png),
        (grey.to_rgba8().into(), ImageFormat::WebP),
    ];
    for (image, format) in forms {
        let loaded = edited(|pack| image.save_with_format(pack.join("b.png"), format).unwrap());
        assert_eq!(second_image(&loaded), grey.to_rgba8());
    }
    let with_palette = include_bytes!("../../tests/fixtures/palette.png");
    let loaded = edited(|pack| fs::write(pack.join("b.png"), with_palette).unwrap());
    assert_eq!(second_image(&loaded), grey.to_rgba8());
}

#[test]
fn an_archive_loads_with_wrappers_litter_and_names_in_an_old_code_page() {
    let clean = second_image(&edited(|_| {}));
    for (name, raw) in [
        ("しめじ", encoding_rs::SHIFT_JIS.encode("しめじ").0),
        ("小猫咪", encoding_rs::GBK.encode("小猫咪").0),
        ("bébés!", b"b\x82b\x82s!"[..].into()),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let (pack, archive) = (folder.path().join("pack"), folder.path().join("pack.zip"));
        write_pal(&pack, &pal("block"));
        name_second_image(&pack, &format!("{name}.png"));
        // The zip writer takes only UTF-8, so the name is put in afterwards.
        fs::rename(pack.join("b.png"), pack.join("QQQQQQ.png")).unwrap();
        for litter in [".DS_Store", "Thumbs.db", "._pal.json", "__MACOSX/pal.json"] {
            write_frame(&pack.join(litter), CYAN);
        }
        zip_folder(&pack, &archive, "outer/inner/");
        let mut bytes = fs::read(&archive).unwrap();
        while let Some(at) = bytes.windows(6).position(|it| it == b"QQQQQQ") {
            bytes[at..at + 6].copy_from_slice(&raw);
        }
        fs::write(&archive, bytes).unwrap();
        assert_eq!(second_image(&load(&archive)), clean, "{name}");
    }
}

#[test]
fn a_rar_or_7z_archive_is_told_by_its_content_and_the_remedy_is_to_unpack_it() {
    let folder = tempfile::tempdir().unwrap();
    for (name, start) in [
        ("a.rar", &b"Rar!\x1a\x07"[..]),
        ("b.7z", b"7z\xbc\xaf\x27\x1c"),
        ("c.zip", b"Rar!\x1a\x07"),
    ] {
        fs::write(folder.path().join(name), start).unwrap();
        assert!(
            first_error(&load(&folder.path().join(name))).contains("only zip is read; unpack it")
        );
    }
}
