//! The one way into files: forgiving of how they were saved, and firm about limits.

#[cfg(unix)]
use std::os::unix::fs::symlink;
use std::{fs, path::Path};

use super::{
    community_fixtures::write_shimeji_images,
    fixtures::{CYAN, pal, write_frame, write_pal, write_zip, zip_folder},
    harness::load,
    perch_fixtures::write_perch,
};
use crate::{base::text, formats::Loaded, library::discover};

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

/// Of `pack`, with each run of Qs as long as `raw` replaced. The zip writer takes only UTF-8.
fn load_zipped_as_by_windows(pack: &Path, prefix: &str, raw: &[u8]) -> (Loaded, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let archive = folder.path().join("pack.zip");
    zip_folder(pack, &archive, prefix);
    let mut bytes = fs::read(&archive).unwrap();
    for at in 0..bytes.len() - 6 {
        if bytes[at..].starts_with(&b"Q".repeat(raw.len()))
            && b"./".contains(&bytes[at + raw.len()])
        {
            bytes[at..at + raw.len()].copy_from_slice(raw);
        } else if bytes[at..].starts_with(b"PK\x01\x02") {
            // The system that made it.
            bytes[at + 5] = 0;
        }
    }
    fs::write(&archive, bytes).unwrap();
    (load(&archive), folder)
}

#[test]
fn an_archive_loads_with_wrappers_litter_and_names_in_an_old_code_page() {
    let clean = second_image(&edited(|_| {}));
    for (name, raw) in [
        ("しめじ", encoding_rs::SHIFT_JIS.encode("しめじ").0),
        ("ﾈｺ", encoding_rs::SHIFT_JIS.encode("ﾈｺ").0),
        ("小猫咪", encoding_rs::GBK.encode("小猫咪").0),
        ("猫", encoding_rs::GBK.encode("猫").0),
        ("小貓", encoding_rs::BIG5.encode("小貓").0),
        ("고양이", encoding_rs::EUC_KR.encode("고양이").0),
        ("кот", encoding_rs::IBM866.encode("кот").0),
        ("bébés!", b"b\x82b\x82s!"[..].into()),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let pack = folder.path();
        write_pal(pack, &pal("block"));
        name_second_image(pack, &format!("{name}.png"));
        fs::rename(pack.join("b.png"), pack.join("Q".repeat(raw.len()) + ".png")).unwrap();
        for litter in [".DS_Store", "Thumbs.db", "._pal.json", "__MACOSX/pal.json"] {
            write_frame(&pack.join(litter), CYAN);
        }
        assert_eq!(
            second_image(&load_zipped_as_by_windows(pack, "outer/inner/", &raw).0),
            clean,
            "{name}"
        );
    }
}

#[test]
fn a_name_in_an_archive_that_no_manifest_spells_out_is_said_to_be_a_guess() {
    let folder = tempfile::tempdir().unwrap();
    write_shimeji_images(folder.path());
    for (raw, guess) in
        [(&b"\xaa\xae\xe2"[..], "кот"), (b"gr\x94\xe1e", "größe"), (b"\xc3\xa8", "è")]
    {
        let (loaded, _folder) =
            load_zipped_as_by_windows(folder.path(), &("Q".repeat(raw.len()) + "/"), raw);
        assert_eq!(text::fold(&loaded.about.name), guess);
        assert!(loaded.problems[0].message.contains("does not say how its names are encoded"));
    }
}

#[test]
fn a_name_in_gbk_that_passes_for_utf_8_is_warned_of() {
    let manifest = pal("block").to_string().replace("Block", "小猫");
    let loaded = edited(|pack| {
        fs::write(pack.join("pal.json"), encoding_rs::GBK.encode(&manifest).0).unwrap()
    });
    assert!(loaded.problems[0].message.contains("save the file as UTF-8"));
}

#[test]
fn a_path_from_windows_needs_no_doubled_backslashes() {
    for name in ["walk", "run", "ugly", "tail", "nose", "box", "foot"] {
        let (json, ron) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
        let package = format!(
            r#"{{"type": "care", "id": "a", "shop_items": [{{"id": "a", "icon_path": "art\{name}.png"}}]}}"#
        );
        fs::write(json.path().join("shop.json"), package).unwrap();
        write_perch(
            ron.path(),
            &format!(r#"(clips: {{"idle": ["art\{name}.png", "art\{name}*", "*.png"]}})"#),
        );
        for folder in [&json, &ron] {
            write_frame(&folder.path().join(format!("art/{name}.png")), CYAN);
            assert_eq!(load(folder.path()).problems, [], "{name}");
        }
    }
}

#[test]
fn an_archive_may_have_an_entry_for_its_root_and_a_colon_in_a_name() {
    let folder = tempfile::tempdir().unwrap();
    write_pal(folder.path(), &pal("block"));
    let own =
        ["pal.json", "a.png", "b.png"].map(|it| (it, fs::read(folder.path().join(it)).unwrap()));
    let files = [("/", Vec::new()), ("1:2 size.txt", vec![1])].into_iter().chain(own);
    write_zip(&folder.path().join("a.zip"), files.map(|(name, bytes)| (name.to_owned(), bytes)));
    assert_eq!(load(&folder.path().join("a.zip")).problems, []);

    write_zip(&folder.path().join("b.zip"), [("inner.zip".to_owned(), vec![1])]);
    assert!(
        first_error(&load(&folder.path().join("b.zip")))
            .contains("holds another archive, inner.zip")
    );
}

#[test]
fn frames_in_another_letter_case_are_found_in_a_large_folder() {
    let folder = tempfile::tempdir().unwrap();
    let frames: String = (0..64).map(|it| format!(r#""F{it}.PNG", "#)).collect();
    write_perch(&folder.path().join("pack"), &format!(r#"(clips: {{"idle": [{frames}]}})"#));
    (0..64).for_each(|it| write_frame(&folder.path().join(format!("pack/f{it}.png")), CYAN));
    zip_folder(&folder.path().join("pack"), &folder.path().join("pack.zip"), "");
    for name in ["pack", "pack.zip"] {
        assert_eq!(load(&folder.path().join(name)).usable().unwrap().default_clip.frames.len(), 64);
    }
}

#[test]
fn another_kind_of_archive_is_told_by_its_content_and_the_remedy_is_to_unpack_it() {
    let folder = tempfile::tempdir().unwrap();
    for (name, start) in
        [("a.rar", &b"Rar!\x1a\x07"[..]), ("c.zip", b"Rar!\x1a\x07"), ("d.tar.gz", b"\x1f\x8b\x08")]
    {
        fs::write(folder.path().join(name), start).unwrap();
        assert!(
            first_error(&load(&folder.path().join(name)))
                .contains("only zip and 7z are read; unpack it")
        );
    }
}
