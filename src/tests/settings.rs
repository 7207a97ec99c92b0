//! `settings.ron`.

use std::{fs, path::Path};

use crate::store::{SETTINGS, Setting, Settings, Theme, change_setting, read_settings};

fn with_file<T>(content: impl AsRef<[u8]>, check: impl FnOnce(&Path) -> T) -> T {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("settings.ron");
    fs::write(&path, content).unwrap();
    check(&path)
}

fn set(path: &Path, key: &str, value: &str) -> crate::error::Result<Settings> {
    change_setting(path, Setting::require(key).unwrap(), value)
}

#[test]
fn version_1_opens_whole() {
    let expected = Settings {
        speed_percent: 150,
        talkativeness_percent: 30,
        text_size_px: 18,
        screen_comments: false,
        window_titles: true,
        hide_for_fullscreen: false,
        click_through: true,
        ride_windows: false,
        monitor: "DP-1".to_owned(),
        theme: Theme::Dark,
        start_at_login: true,
        ..Settings::default()
    };
    let read = with_file(include_str!("../../tests/fixtures/settings-v1.ron"), read_settings);
    assert_eq!(read.unwrap(), (expected, Vec::new()));
}

#[test]
fn a_new_file_lists_every_setting() {
    with_file("", |path| {
        set(path, "text-size", "20px").unwrap();
        let content = fs::read_to_string(path).unwrap();
        assert!(SETTINGS.iter().all(|setting| content.contains(&format!("{}: ", setting.key))));
        assert_eq!(
            read_settings(path).unwrap().0,
            Settings { text_size_px: 20, ..Settings::default() }
        );
    });
}

#[test]
fn changing_a_setting_keeps_comments_and_unknown_keys() {
    let content = "// speed: 1 was too slow\n(future: \"x\", /* speed: 2 */ Speed: 120, // mine\n)";
    with_file(content, |path| {
        set(path, "speed", "80%").unwrap();
        assert_eq!(fs::read_to_string(path).unwrap(), content.replace("120", "80"));
        assert!(set(path, "click_through", "on").unwrap().click_through);
        let (settings, warnings) = read_settings(path).unwrap();
        assert_eq!((settings.speed_percent, settings.click_through, warnings.len()), (80, true, 1));
    });
}

#[test]
fn a_setting_is_changed_whatever_ends_the_lines() {
    for line_end in ["\n", "\r\n", "\r"] {
        with_file(format!("// Mine{line_end}(speed: 70)"), |path| {
            assert_eq!(set(path, "speed", "80").unwrap().speed_percent, 80);
        });
    }
}

#[test]
fn an_emptied_file_is_not_taken_for_the_defaults() {
    assert!(with_file("\n", read_settings).unwrap_err().0.contains("it is empty; delete it"));
}

#[test]
fn it_is_read_however_it_was_saved() {
    let utf16: Vec<u8> = "\u{feff}(speed: 70)".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for content in [
        &utf16[..],
        b"\xef\xbb\xbf(speed: 70)",
        b"Settings(\r\n speed: \"70\",\r\n) // end",
        b"(speed: 70.0)",
    ] {
        assert_eq!(with_file(content, read_settings).unwrap().0.speed_percent, 70);
    }
}

#[test]
fn a_file_with_a_mistake_is_named_and_not_overwritten() {
    for (content, complaint) in [
        ("(speed: 120,\n text_size: ", "line "),
        ("(speed: 5000)", "speed cannot be \"5000\"; use a whole number from 10 to 400"),
    ] {
        with_file(content, |path| {
            let error = set(path, "talkativeness", "50").unwrap_err().0;
            assert!(error.contains("settings.ron") && error.contains(complaint), "{error}");
            assert_eq!(fs::read_to_string(path).unwrap(), content);
        });
    }
}

#[test]
fn words_need_no_quotes_and_a_newer_version_is_told_of() {
    let read =
        with_file("(version: 2, theme: Dark, monitor: HDMI1, click_through: on)", read_settings);
    let (Settings { theme, monitor, click_through, .. }, warnings) = read.unwrap();
    assert_eq!((theme, monitor.as_str(), click_through), (Theme::Dark, "HDMI1", true));
    assert!(warnings[0].contains("newer Perch"));
}
