//! `settings.ron`.

use std::fs;

use tempfile::TempDir;

use crate::settings::{
    Home, SETTINGS, Setting, Settings, SettingsReading, Theme, change_setting, read_settings,
};

struct File(TempDir);

impl File {
    fn with(content: impl AsRef<[u8]>) -> Self {
        let file = Self(tempfile::tempdir().unwrap());
        fs::write(file.path(), content).unwrap();
        file
    }

    fn path(&self) -> std::path::PathBuf {
        self.0.path().join("settings.ron")
    }

    fn bytes(&self) -> Vec<u8> {
        fs::read(self.path()).unwrap()
    }

    /// As at a start.
    fn read(&self) -> SettingsReading {
        read_settings(&self.path(), None)
    }

    #[track_caller]
    fn read_clean(&self) -> Settings {
        let reading = self.read();
        assert_eq!((reading.mistakes, reading.warnings), (Vec::new(), Vec::new()));
        reading.settings
    }

    /// Gives the note.
    #[track_caller]
    fn set(&self, key: &str, value: &str) -> Option<String> {
        let setting = Setting::require(key).unwrap();
        let (settings, note) =
            change_setting(&Home::at(self.0.path()), setting, value, None).unwrap();
        assert_eq!(settings, self.read().settings);
        note
    }
}

fn utf_16(text: &str) -> Vec<u8> {
    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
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
    assert_eq!(
        File::with(include_str!("../../tests/fixtures/settings-v1.ron")).read_clean(),
        expected
    );
}

#[test]
fn a_new_file_lists_every_setting() {
    let file = File(tempfile::tempdir().unwrap());
    file.set("text-size", "20px");
    let content = String::from_utf8(file.bytes()).unwrap();
    assert!(SETTINGS.iter().all(|setting| content.contains(&format!("{}: ", setting.key))));
    assert_eq!(file.read_clean(), Settings { text_size_px: 20, ..Settings::default() });
}

#[test]
fn changing_a_setting_keeps_comments_and_unknown_keys() {
    let content =
        "// speed: 1 was too slow\n(future: (speed: 3), /* speed: 2 */ Speed: 120, // mine\n)";
    let file = File::with(content);
    file.set("speed", "80%");
    assert_eq!(file.bytes(), content.replace("120", "80").as_bytes());
    file.set("click_through", "on");
    let SettingsReading { settings, warnings, .. } = file.read();
    assert_eq!((settings.speed_percent, settings.click_through, warnings.len()), (80, true, 1));
}

#[test]
fn a_setting_is_changed_whatever_ends_the_lines() {
    for line_end in ["\n", "\r\n", "\r"] {
        let file = File::with(format!("// Mine{line_end}(speed: 70)"));
        assert_eq!(file.set("speed", "80"), None);
        assert_eq!(file.read_clean().speed_percent, 80);
    }
}

#[test]
fn an_emptied_file_is_not_taken_for_the_defaults() {
    let file = File::with("\n");
    assert!(file.read().mistakes[0].contains("it is empty; delete it"));
    let running = Settings { speed_percent: 70, ..Settings::default() };
    assert_eq!(read_settings(&file.path(), Some(&running)).settings, running);
}

#[test]
fn it_is_read_however_it_was_saved() {
    for content in [
        &utf_16("\u{feff}(speed: 70)")[..],
        b"\xef\xbb\xbf(speed: 70)",
        b"Settings(\r\n speed: \"70\",\r\n) // end",
        b"(speed: 70.0)",
        b"{\"speed\": Some(70)}",
        b"(monitor: r#\"a\\\"#, /* /* */ speed: 9 */ speed: 70)",
    ] {
        assert_eq!(File::with(content).read_clean().speed_percent, 70);
    }
}

#[test]
fn one_mistake_costs_only_its_own_value_and_set_mends_it() {
    let good = Settings {
        screen_comments: false,
        do_not_disturb: true,
        volume_percent: 9,
        ..Settings::default()
    };
    for (slip, complaint) in [
        ("speed: 5000,", "speed cannot be \"5000\"; use a whole number from 10 to 400"),
        ("speed: [1, 2],", "speed cannot be"),
        ("speed: ,", "line 2"),
        ("speed: \"fast,", "line "),
        ("speed 100", "line 2"),
        ("speed = 100,", "line 2"),
        ("speed: 100", "line "),
        ("speed: 100)),", "line 2"),
    ] {
        let file = File::with(format!(
            "(screen_comments: false,\n{slip}\ndo_not_disturb: true, volume: 9)"
        ));
        let reading = file.read();
        assert_eq!(reading.settings, good, "{slip}");
        assert!(reading.mistakes[0].contains(complaint), "{slip}: {reading:?}");
        file.set("speed", "150");
        assert_eq!(file.read_clean(), Settings { speed_percent: 150, ..good.clone() }, "{slip}");
    }
}

#[test]
fn another_setting_can_be_changed_beside_a_bad_value_which_is_told_of() {
    let file = File::with("(speed: 5000, volume: 9)");
    assert!(file.set("volume", "33").unwrap().contains("settings.ron: speed cannot be"));
    assert_eq!(file.bytes(), b"(speed: 5000, volume: 33)");
}

#[test]
fn a_file_that_is_no_ron_is_kept_when_set_writes_it_anew() {
    let content = "// Mine\n(speed: 120,\n text_size: ";
    let file = File::with(content);
    assert!(file.set("talkativeness", "50").unwrap().contains("settings.damaged1.ron"));
    assert_eq!(fs::read_to_string(file.0.path().join("settings.damaged1.ron")).unwrap(), content);
    let settings = file.read_clean();
    assert_eq!((settings.speed_percent, settings.talkativeness_percent), (120, 50));
}

#[test]
fn what_cannot_be_read_never_loosens_privacy() {
    for content in [
        &b""[..],
        &[0; 40],
        b"(speed: 100, /* screen_comments: false)",
        b"(screen_comments: flase, window_titles: ture)",
        b"(screen_coments: false)",
    ] {
        let file = File::with(content);
        assert!(!file.read().settings.screen_comments && !file.read().settings.window_titles);
        file.set("volume", "33");
        assert!(!file.read().settings.screen_comments, "{content:?}");
    }
    let folder = File(tempfile::tempdir().unwrap());
    fs::create_dir(folder.path()).unwrap();
    assert!(!folder.read().settings.screen_comments);
    assert!(File::with("(do_not_disturb: ture)").read().settings.do_not_disturb);
}

#[test]
fn writing_keeps_every_other_byte() {
    let in_code_page = |encoding: &'static encoding_rs::Encoding, comment: &str| {
        [60, 33]
            .map(|it| encoding.encode(&format!("// {comment}\r\n(volume: {it})")).0.into_owned())
    };
    for [before, after] in [
        in_code_page(encoding_rs::WINDOWS_1251, "громкость"),
        in_code_page(encoding_rs::GBK, "音量"),
        [60, 33].map(|it| [&b"// \xff"[..], format!(" größe\n(volume: {it})").as_bytes()].concat()),
        [60, 33].map(|it| utf_16(&format!("\u{feff}// 猫\n(volume: {it})"))),
    ] {
        let file = File::with(before);
        file.set("volume", "33");
        assert_eq!(file.bytes(), after);
        file.set("monitor", "écran 猫");
        assert_eq!(file.read_clean().monitor, "écran 猫");
    }
}

#[test]
fn a_value_with_quotes_and_backslashes_can_be_changed_again() {
    let file = File::with("(monitor: \"any\", scan_folders: \"none\")");
    for name in ["a\"b", "c\\", "DP-2"] {
        assert_eq!(file.set("monitor", name), None);
        assert_eq!(file.read_clean().monitor, name);
        assert_eq!(file.set("scan_folders", "~/Pets"), None);
    }
}

#[test]
#[cfg(unix)]
fn writing_keeps_the_link_and_the_mode() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let file = File(tempfile::tempdir().unwrap());
    let target = file.0.path().join("dotfiles/perch.ron");
    symlink("dotfiles/perch.ron", file.path()).unwrap();
    let refusal =
        change_setting(&Home::at(file.0.path()), Setting::require("mute").unwrap(), "on", None);
    assert!(refusal.unwrap_err().message.contains("dotfiles/perch.ron, which is away"));

    fs::create_dir(target.parent().unwrap()).unwrap();
    file.set("volume", "1");
    for mode in [0o600, 0o444, 0o664] {
        fs::set_permissions(&target, fs::Permissions::from_mode(mode)).unwrap();
        file.set("volume", "33");
        assert_eq!(target.metadata().unwrap().permissions().mode() & 0o777, mode);
    }
    assert!(file.path().is_symlink());
}

#[test]
fn words_need_no_quotes_and_a_newer_version_is_told_of() {
    let reading = File::with("(version: 2, theme: Dark, monitor: HDMI1, click_through: on)").read();
    let Settings { theme, monitor, click_through, .. } = reading.settings;
    assert_eq!((theme, monitor.as_str(), click_through), (Theme::Dark, "HDMI1", true));
    assert!(reading.warnings[0].contains("newer Perch"));
}
