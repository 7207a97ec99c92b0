//! `settings.ron`: read forgivingly, and changed one value at a time so that comments survive.

use std::{fs, io, ops::Range, path::Path};

use ron::Value;

use super::{SETTINGS, Setting, Settings, set_start_at_login};
use crate::{
    durable,
    error::{Error, FileContext, Result, failure},
    text,
};

const VERSION: u32 = 1;

/// The settings, and a warning for each key that is unknown. No file gives the defaults.
pub fn read_settings(path: &Path) -> Result<(Settings, Vec<String>)> {
    match read_text(path)? {
        Some(content) => parse(&content, path),
        None => Ok((Settings::default(), Vec::new())),
    }
}

/// Changes one setting in the file and returns them all. A file with a mistake is not touched.
pub fn change_setting(path: &Path, setting: &Setting, value: &str) -> Result<Settings> {
    let content = read_text(path)?.filter(|content| !content.trim().is_empty());
    let content = content.unwrap_or_else(|| written_out(&Settings::default()));
    let (mut settings, _) =
        parse(&content, path).map_err(|error| failure!("{error}. Nothing was changed"))?;
    setting.apply(&mut settings, value)?;
    let edited = with_value(&content, setting, &setting.written(&settings));
    if parse(&edited, path).ok().is_none_or(|(reread, _)| reread != settings) {
        let (file, key) = (path.display(), setting.key);
        return Err(failure!(
            "{file} is laid out in a way that Perch cannot edit; set {key} there"
        ));
    }
    if setting.key == "start_at_login" {
        set_start_at_login(settings.start_at_login)?;
    }
    durable::write(path, &edited).cannot("write", path)?;
    Ok(settings)
}

fn read_text(path: &Path) -> Result<Option<String>> {
    match fs::read(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        bytes => Ok(Some(text::decode(&bytes.cannot("read", path)?))),
    }
}

fn parse(content: &str, path: &Path) -> Result<(Settings, Vec<String>)> {
    let in_file = |message: String| Error(format!("{}: {message}", path.display()));
    // Not taken as the defaults, since editors empty a file before they write it.
    if content.trim().is_empty() {
        return Err(in_file("it is empty; delete it to go back to the defaults".to_owned()));
    }
    // A comment ends at a line feed, which the last line and old Mac files lack.
    let content = text::with_line_feeds(content) + "\n";
    let fields = match ron::from_str(&content) {
        Ok(Value::Map(fields)) => fields,
        Ok(Value::Unit) => ron::Map::new(),
        Ok(_) => return Err(in_file("write the settings as (key: value, key: value)".to_owned())),
        Err(error) => {
            let ron::error::Position { line, col } = error.span.start;
            let cause = error.code;
            return Err(in_file(format!("line {line}, column {col}: {cause}; mend it there")));
        }
    };
    let mut settings = Settings::default();
    let mut warnings = Vec::new();
    for (key, value) in fields.iter() {
        let key = plain(key);
        match Setting::named(&key) {
            Some(setting) => {
                // RON keeps nothing of a word without quotes, such as `dark`.
                let bare_word =
                    (*value == Value::Unit).then(|| value_span(&content, setting)).flatten();
                let value = bare_word.map_or_else(|| plain(value), |span| content[span].to_owned());
                setting.apply(&mut settings, &value).map_err(|it| in_file(it.0))?
            }
            None if key.eq_ignore_ascii_case("version") => {
                if plain(value).parse().is_ok_and(|version: u32| version > VERSION) {
                    let message = "it is from a newer Perch, so some settings may not apply";
                    warnings.push(in_file(message.to_owned()).0);
                }
            }
            None => {
                let remedy = text::suggest(&key, SETTINGS.iter().map(|setting| setting.key));
                warnings.push(in_file(format!("\"{key}\" is no setting; {remedy}")).0);
            }
        }
    }
    Ok((settings, warnings))
}

fn plain(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Bool(flag) => flag.to_string(),
        Value::Number(number) => number.into_f64().to_string(),
        Value::Option(inner) => inner.as_deref().map(plain).unwrap_or_default(),
        _ => "a list".to_owned(),
    }
}

fn written_out(settings: &Settings) -> String {
    let entry =
        |it: &Setting| format!("\n    // {}\n    {}: {},\n", it.help, it.key, it.written(settings));
    let entries: String = SETTINGS.iter().map(entry).collect();
    format!(
        "// Perch's settings. They apply as soon as you save.\n(\n    version: {VERSION},\n{entries})\n"
    )
}

/// Where in `content` the setting's value is written.
fn value_span(content: &str, setting: &Setting) -> Option<Range<usize>> {
    let text_of = |token: &Range<usize>| &content[token.clone()];
    let is_key = |token| {
        Setting::named(text_of(token).trim_matches('"')).is_some_and(|it| it.key == setting.key)
    };
    let tokens = tokens(content);
    let entry = tokens.windows(3).rfind(|it| is_key(&it[0]) && text_of(&it[1]) == ":")?;
    Some(entry[2].clone())
}

/// `content` with one value replaced, or added at the top if its key is not there.
fn with_value(content: &str, setting: &Setting, value: &str) -> String {
    let mut edited = content.to_owned();
    if let Some(span) = value_span(content, setting) {
        edited.replace_range(span, value);
    } else if let Some(opening) = tokens(content).iter().find(|it| &content[(*it).clone()] == "(") {
        edited.insert_str(opening.end, &format!("\n    {}: {value},", setting.key));
    }
    edited
}

/// The words, strings and punctuation of a RON text, without its comments.
fn tokens(content: &str) -> Vec<Range<usize>> {
    let is_word = |c: char| c.is_alphanumeric() || "_-+.".contains(c);
    let mut tokens = Vec::new();
    let mut start = 0;
    while let Some(first) = content[start..].chars().next() {
        let rest = &content[start..];
        let through = |end: &str| rest[1..].find(end).map_or(rest.len(), |at| 1 + at + end.len());
        let (length, counts) = match first {
            '/' if rest.starts_with("/*") => (through("*/"), false),
            '/' => (rest.find(['\n', '\r']).unwrap_or(rest.len()), false),
            '"' => (through("\""), true),
            _ if is_word(first) => (rest.find(|c| !is_word(c)).unwrap_or(rest.len()), true),
            _ => (first.len_utf8(), !first.is_whitespace()),
        };
        if counts {
            tokens.push(start..start + length);
        }
        start += length;
    }
    tokens
}
