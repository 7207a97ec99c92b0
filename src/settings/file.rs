//! `settings.ron`: read so that a mistake costs only its own value, and changed one value at a time.

use std::path::Path;

use encoding_rs::{UTF_16BE, UTF_16LE};
use ron::Value;

use super::{
    Home, SETTINGS, Setting, Settings,
    autostart::set_start_at_login,
    entries::{entries, opening},
};
use crate::base::{
    durable, encoding,
    error::{FileContext, Result, failure},
    language::t,
    lock::Lock,
    text,
};

const VERSION: u32 = 1;

/// What the file says. Its messages do not name the file.
#[derive(Debug, Default, PartialEq)]
pub struct SettingsReading {
    pub settings: Settings,
    /// Each of these keeps some value from being as the user meant it.
    pub mistakes: Vec<String>,
    pub warnings: Vec<String>,
    /// It is no valid RON, so any setting that was not found may be in it too.
    is_damaged: bool,
}

/// No file gives the defaults. A setting that is in doubt stays as in `running`, and without that
/// takes the value that reads and disturbs the least.
pub fn read_settings(path: &Path, running: Option<&Settings>) -> SettingsReading {
    match durable::read(path) {
        Ok(None) => SettingsReading::default(),
        Ok(Some(bytes)) => parse(&without_utf_16(&bytes), running),
        Err(error) => SettingsReading {
            mistakes: vec![t!("setting-file-unreadable", error)],
            ..parse(b"", running)
        },
    }
}

/// Changes one setting in the file. Returns them all, with anything that the user should know.
pub fn change_setting(
    home: &Home,
    setting: &Setting,
    value: &str,
    running: Option<&Settings>,
) -> Result<(Settings, Option<String>)> {
    let (path, lock_file) = (&home.settings_file(), &home.lock_folder().join("settings.lock"));
    let busy = || failure!(t!("setting-file-busy", path = path.display()));
    // A host must not wait for ever on a command that was stopped half way.
    let attempt = |_| Lock::try_take(lock_file).transpose();
    let _lock = (0..60).find_map(attempt).ok_or_else(busy)?.cannot("lock", lock_file)?;

    let original = durable::read(path).cannot("read", path)?;
    let original = original.unwrap_or_else(|| written_out(&Settings::default()).into());
    let content = without_utf_16(&original);
    let mut settings = parse(&content, running).settings;
    setting.apply(&mut settings, value)?;
    if setting.key == "start_at_login" {
        set_start_at_login(settings.start_at_login)?;
    }
    let edited = with_value(&content, setting, &setting.written(&settings));
    let reread = parse(&edited, running);
    let (bytes, note) = if !reread.is_damaged && reread.settings == settings {
        let note = reread.mistakes.first().map(|it| format!("{}: {it}", path.display()));
        (encoded_like(&original, edited), note)
    } else if content.trim_ascii().is_empty() {
        (written_out(&settings).into(), None)
    } else {
        let aside = durable::set_aside(path).cannot("keep-a-copy-of", path)?;
        let note = t!("setting-file-damaged", path = path.display(), copy = aside.display());
        (written_out(&settings).into(), Some(note))
    };
    durable::write(path, bytes).cannot("write", path)?;
    Ok((settings, note))
}

/// In every other encoding, the signs of RON are the bytes that they are in ASCII.
fn without_utf_16(bytes: &[u8]) -> Vec<u8> {
    match encoding::detect(bytes) {
        wide if wide == UTF_16LE || wide == UTF_16BE => {
            wide.decode_without_bom_handling(bytes).0.into_owned().into()
        }
        _ => bytes.to_vec(),
    }
}

fn encoded_like(original: &[u8], content: Vec<u8>) -> Vec<u8> {
    let to_bytes = match encoding::detect(original) {
        it if it == UTF_16LE => u16::to_le_bytes,
        it if it == UTF_16BE => u16::to_be_bytes,
        _ => return content,
    };
    String::from_utf8_lossy(&content).encode_utf16().flat_map(to_bytes).collect()
}

fn parse(content: &[u8], running: Option<&Settings>) -> SettingsReading {
    let mistakes = Vec::from_iter(check_syntax(content).err());
    let is_damaged = !mistakes.is_empty();
    let private = Settings { screen_comments: false, window_titles: false, ..Settings::default() };
    let quiet = Settings { do_not_disturb: true, mute: true, ..private.clone() };
    let settings =
        if is_damaged { running.cloned().unwrap_or(private) } else { Settings::default() };
    let mut reading = SettingsReading { settings, mistakes, is_damaged, warnings: Vec::new() };
    let (entries, in_doubt) = (entries(content), running.unwrap_or(&quiet));
    let is_given = |setting: &Setting| entries.iter().any(|it| setting.is_named(&it.key));
    for entry in &entries {
        let (key, value) = (text::one_line(&entry.key, 40), plain(&content[entry.value.clone()]));
        let keys = || SETTINGS.iter().map(|setting| setting.key);
        if let Some(setting) = Setting::named(&key) {
            let unreadable = || failure!(t!("setting-file-no-value", key));
            let value = value.ok_or_else(unreadable);
            if let Err(error) = value.and_then(|it| setting.apply(&mut reading.settings, &it)) {
                setting.copy(in_doubt, &mut reading.settings);
                reading.mistakes.push(error.message);
            }
        } else if key.eq_ignore_ascii_case("version") {
            if value.and_then(|it| it.parse().ok()).is_some_and(|version: u32| version > VERSION) {
                reading.warnings.push(t!("setting-file-newer"));
            }
        } else {
            let meant = text::nearest(&key, keys()).and_then(Setting::named);
            meant.filter(|it| !is_given(it)).inspect(|it| it.copy(in_doubt, &mut reading.settings));
            reading.warnings.push(t!(
                "setting-file-unknown-key",
                key,
                remedy = text::suggest(&key, keys())
            ));
        }
    }
    reading
}

fn check_syntax(content: &[u8]) -> std::result::Result<(), String> {
    // Not taken as the defaults, since editors empty a file before they write it.
    if content.trim_ascii().is_empty() {
        return Err(t!("setting-file-empty"));
    }
    // A comment ends at a line feed, which the last line and old Mac files lack.
    match ron::from_str(&(text::with_line_feeds(&encoding::decode(content)) + "\n")) {
        Ok(Value::Map(_) | Value::Unit) if opening(content).is_some() => Ok(()),
        Ok(_) => Err(t!("setting-file-not-a-map")),
        Err(error) => {
            let ron::error::Position { line, col } = error.span.start;
            Err(t!("setting-file-syntax", line, column = col, cause = error.code))
        }
    }
}

/// A value as it would be typed on the command line.
fn plain(written: &[u8]) -> Option<String> {
    fn of_value(value: &Value) -> Option<String> {
        match value {
            Value::String(text) => Some(text.clone()),
            Value::Number(number) => Some(number.into_f64().to_string()),
            Value::Bool(flag) => Some(flag.to_string()),
            Value::Option(inner) => inner.as_deref().map_or(Some(String::new()), of_value),
            _ => None,
        }
    }
    let written = encoding::decode(written);
    // RON keeps nothing of a word without quotes, such as `dark`.
    let bare = || Some(written.clone()).filter(|it| !it.is_empty() && !it.contains('"'));
    ron::from_str(&written).ok().as_ref().and_then(of_value).or_else(bare)
}

fn written_out(settings: &Settings) -> String {
    let comment = |words: String| format!("// {}", words.replace('\n', " "));
    let entry = |it: &Setting| {
        let help = comment(it.help.to_string());
        format!("\n    {help}\n    {}: {},\n", it.key, it.written(settings))
    };
    let entries: String = SETTINGS.iter().map(entry).collect();
    let heading = comment(t!("setting-file-heading"));
    format!("{heading}\n(\n    version: {VERSION},\n{entries})\n")
}

/// `content` with one value replaced, or added at the top if its key is not there.
fn with_value(content: &[u8], setting: &Setting, value: &str) -> Vec<u8> {
    // Escapes read the same in every code page.
    let escaped =
        |it: char| if it.is_ascii() { it.to_string() } else { it.escape_unicode().to_string() };
    let is_unicode = str::from_utf8(content).is_ok();
    let value = if is_unicode { value.to_owned() } else { value.chars().map(escaped).collect() };
    let mut edited = content.to_vec();
    let own = entries(content).into_iter().filter(|it| setting.is_named(&it.key));
    let own: Vec<_> = own.map(|it| it.value).collect();
    if let Some(at) = opening(content).filter(|_| own.is_empty()) {
        let line_end = if content.windows(2).any(|it| it == b"\r\n") { "\r\n" } else { "\n" };
        let gap = if content.get(at).is_some_and(u8::is_ascii_alphabetic) { " " } else { "" };
        edited.splice(at..at, format!("{line_end}    {}: {value},{gap}", setting.key).bytes());
    }
    own.into_iter().rev().for_each(|span| drop(edited.splice(span, value.bytes())));
    edited
}
