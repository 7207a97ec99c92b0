//! Reads JSON as people write it, and reports each bad field instead of stopping at the first.

use std::{
    fmt::{self, Display},
    ops::RangeInclusive,
};

use bevy::{color::Srgba, math::Vec3};
use encoding_rs::Encoding;
use jsonc_parser::{ParseOptions, errors::ParseErrorKind};
use serde_json::Value;

use super::{Severity, problem::Report};
use crate::{
    base::{
        encoding,
        language::{phrase, t},
        text,
    },
    source::{MIB, Source},
};

pub const MAX_MANIFEST_BYTES: u64 = 16 * MIB;
pub const MAX_NESTING: usize = 64;
/// Each costs about a hundred bytes once it is read. They are counted by their commas.
const MAX_VALUES: usize = 1_000_000;

/// A manifest's text, with line feeds. `declared` is the encoding that the file itself names.
pub fn manifest_text(
    bytes: &[u8],
    declared: Option<&'static Encoding>,
    file: &str,
    report: &Report,
) -> Option<String> {
    #[cfg(test)]
    crate::base::panics::on_request("PARSING", bytes);
    if bytes.iter().filter(|it| **it == b',').count() > MAX_VALUES {
        report.error(file, "", t!("read-too-many-values"));
        return None;
    }
    let mut encoding = encoding::detect(bytes);
    // Editors keep a declaration when they convert a file to Unicode, so it counts only otherwise.
    match declared.filter(|it| encoding::is_legacy(it)) {
        _ if !encoding::is_legacy(encoding) => {}
        Some(declared) => encoding = declared,
        None => {
            report.warning(file, "", t!("read-encoding-guessed", encoding = encoding.name()));
        }
    }
    Some(text::with_line_feeds(&encoding.decode(bytes).0))
}

/// Doubles each backslash that starts no escape, as in a path from Windows, so that it stays.
fn keeping_backslashes(json: &str) -> String {
    let (mut kept, mut rest) = (String::with_capacity(json.len()), json);
    while let Some((before, after)) = rest.split_once('\\') {
        let digits = after.strip_prefix('u').and_then(|it| it.get(..4));
        let is_escape = after.starts_with(['"', '\'', '\\', '/', 'b', 'f', 'n', 'r', 't'])
            || digits.is_some_and(|it| it.bytes().all(|it| it.is_ascii_hexdigit()));
        let (escaped, after) = if is_escape { after.split_at(1) } else { ("\\", after) };
        kept.extend([before, "\\", escaped]);
        rest = after;
    }
    kept + rest
}

/// A parsed file whose top level is an object.
pub struct Document<'a> {
    value: Value,
    /// Of its top level within the file.
    path: String,
    file: String,
    report: &'a Report,
    severity: Severity,
}

impl<'a> Document<'a> {
    pub fn read(source: &Source, file: &str, report: &'a Report) -> Option<Self> {
        let bytes = source.read(file, MAX_MANIFEST_BYTES);
        Self::parse(&bytes.map_err(|error| report.error(file, "", error)).ok()?, file, report)
    }

    pub fn parse(bytes: &[u8], file: &str, report: &'a Report) -> Option<Self> {
        // Comments and trailing commas are harmless; a missing comma may hide a worse slip.
        let options = ParseOptions { allow_missing_commas: false, ..ParseOptions::default() };
        let text = keeping_backslashes(&manifest_text(bytes, None, file, report)?);
        let too_deep = || t!("read-too-deep", limit = MAX_NESTING);
        let message = match jsonc_parser::parse_to_serde_value::<Value>(&text, &options) {
            Ok(value) if is_nested_past(&value, MAX_NESTING) => too_deep(),
            Err(error) if matches!(error.kind(), ParseErrorKind::NestingDepthExceeded) => {
                too_deep()
            }
            Ok(value @ Value::Object(_)) => return Some(Self::of(value, file, report)),
            Ok(_) => t!("read-no-json-object"),
            Err(error) => {
                let (line, column) = (error.line_display(), error.column_display());
                let message = t!("read-bad-json", cause = error.kind());
                report.error(file, &t!("read-line-column", line, column), message);
                return None;
            }
        };
        report.error(file, "", message);
        None
    }

    pub fn of(value: Value, file: &str, report: &'a Report) -> Self {
        Self {
            value,
            path: String::new(),
            file: file.to_owned(),
            report,
            severity: Severity::Error,
        }
    }

    /// One field of a file, to be read as if it were a whole one.
    pub fn of_field(field: &Field, report: &'a Report) -> Self {
        let value = field.value.cloned().unwrap_or_default();
        Self { path: field.path.clone(), ..Self::of(value, field.file, report) }
    }

    pub fn into_value(self) -> Value {
        self.value
    }

    pub fn root(&self) -> Field<'_> {
        let Self { value, path, file, report, severity } = self;
        Field { value: Some(value), path: path.clone(), file, report, severity: *severity }
    }
}

fn is_nested_past(value: &Value, levels: usize) -> bool {
    let deeper = |inner| is_nested_past(inner, levels - 1);
    match value {
        Value::Array(items) => levels == 0 || items.iter().any(deeper),
        Value::Object(fields) => levels == 0 || fields.values().any(deeper),
        _ => false,
    }
}

/// A place in a document, which may be empty. Each reader gives `None` when the value is absent,
/// and also when it is wrong, which it then reports.
#[derive(Clone)]
pub struct Field<'a> {
    value: Option<&'a Value>,
    path: String,
    file: &'a str,
    report: &'a Report,
    severity: Severity,
}

impl<'a> Field<'a> {
    fn child(&self, path: String, value: Option<&'a Value>) -> Self {
        let Self { file, report, severity, .. } = *self;
        Self { value: value.filter(|value| !value.is_null()), path, file, report, severity }
    }

    fn member(&self, key: &str, value: Option<&'a Value>) -> Self {
        let dot = if self.path.is_empty() { "" } else { "." };
        self.child(format!("{}{dot}{key}", self.path), value)
    }

    /// The member `key`, in any letter case.
    pub fn get(&self, key: &str) -> Self {
        let value = self.value.and_then(Value::as_object).and_then(|members| {
            let alike = || members.iter().find(|(name, _)| name.trim().eq_ignore_ascii_case(key));
            members.get(key).or_else(|| alike().map(|(_, value)| value))
        });
        self.member(key, value)
    }

    /// Whether it has the member `key`, be that only a null.
    pub fn mentions(&self, key: &str) -> bool {
        let members = self.value.and_then(Value::as_object);
        members.is_some_and(|it| it.keys().any(|name| name.trim().eq_ignore_ascii_case(key)))
    }

    /// The same field, whose mistakes and whose members' mistakes are only warnings.
    pub fn lenient(self) -> Self {
        Self { severity: Severity::Warning, ..self }
    }

    /// The same field, whose mistakes are errors again.
    pub fn strict(self) -> Self {
        Self { severity: Severity::Error, ..self }
    }

    pub fn path(&self) -> &str {
        &self.path
    }

    pub fn value(&self) -> Option<&'a Value> {
        self.value
    }

    pub fn is_present(&self) -> bool {
        self.value.is_some()
    }

    pub fn is_list(&self) -> bool {
        self.value.is_some_and(Value::is_array)
    }

    pub fn is_object(&self) -> bool {
        self.value.is_some_and(Value::is_object)
    }

    /// Whether it is this word, in any letter case. Anything else is no mistake.
    pub fn is_word(&self, word: &str) -> bool {
        self.value.and_then(Value::as_str).is_some_and(|it| it.trim().eq_ignore_ascii_case(word))
    }

    pub fn reject(&self, message: impl Display) {
        self.report.add(self.severity, self.file, &self.path, message);
    }

    /// The report is full, so a mistake here is not worth putting into words.
    pub fn is_unheard(&self) -> bool {
        self.report.is_full(self.severity)
    }

    pub fn warn(&self, message: impl Display) {
        self.report.warning(self.file, &self.path, message);
    }

    pub fn required(self, what_to_add: &str) -> Self {
        if !self.is_present() {
            self.reject(t!("read-missing", wanted = what_to_add));
        }
        self
    }

    pub fn read<T>(
        &self,
        wanted: impl Display,
        convert: impl Fn(&'a Value) -> Option<T>,
    ) -> Option<T> {
        // The pack is refused by now, and following up a million more values would only take long.
        let value = self.value.filter(|_| !self.report.is_full(Severity::Error))?;
        let converted = convert(value);
        if converted.is_none() && !self.is_unheard() {
            let found = text::shorten(&value.to_string(), 40);
            self.reject(match self.severity {
                Severity::Error => t!("read-will-not-do", found, wanted),
                Severity::Warning => t!("read-will-not-do-ignored", found, wanted),
            });
        }
        converted
    }

    pub fn text(&self) -> Option<String> {
        self.read(phrase!("read-want-text"), |value| match value {
            Value::String(text) => Some(text.trim().to_owned()),
            Value::Number(number) => Some(number.to_string()),
            _ => None,
        })
    }

    /// Text that is joined to other text, so that the spaces at its ends count.
    pub fn fragment(&self, limit: usize) -> Option<String> {
        let text = self.read(phrase!("read-want-text"), Value::as_str)?;
        Some(text::shorten(&text::printable(text).replace('\n', " "), limit))
    }

    /// Text that is shown on one line. Blank counts as absent.
    pub fn label(&self, limit: usize) -> Option<String> {
        self.text().map(|text| text::one_line(&text, limit)).filter(|text| !text.is_empty())
    }

    /// One of a few words, in any letter case.
    pub fn choice<T: Copy>(&self, choices: &[(&str, T)]) -> Option<T> {
        let wanted = lazily(|| {
            let words = choices.iter().map(|(word, _)| format!("\"{word}\""));
            words.reduce(|first, second| t!("read-want-either", first, second)).unwrap_or_default()
        });
        self.read(wanted, |value| {
            let typed = value.as_str()?.trim();
            choices.iter().find(|(word, _)| word.eq_ignore_ascii_case(typed)).map(|(_, it)| *it)
        })
    }

    /// As [`choice`](Self::choice), but the first is the default, and a warning says so.
    pub fn choice_or_first<T: Copy>(&self, choices: &[(&str, T)]) -> T {
        let (word, usual) = choices[0];
        let chosen = choices.iter().find(|(word, _)| self.is_word(word)).map(|(_, it)| *it);
        if chosen.is_none() && self.is_present() {
            let typed = self.value.and_then(Value::as_str).unwrap_or_default();
            let remedy = text::suggest(typed, choices.iter().map(|(word, _)| *word));
            self.warn(t!("read-unknown-word", word, remedy));
        }
        chosen.unwrap_or(usual)
    }

    pub fn flag(&self) -> Option<bool> {
        self.read(phrase!("read-want-flag"), |value| {
            value.as_bool().or_else(|| value.as_str()?.trim().to_ascii_lowercase().parse().ok())
        })
    }

    /// As [`flag`](Self::flag), where a format forbids the word in quotes.
    pub fn boolean(&self) -> Option<bool> {
        self.read(phrase!("read-want-boolean"), Value::as_bool)
    }

    pub fn number(&self, range: RangeInclusive<f64>) -> Option<f64> {
        let wanted = lazily(|| t!("read-want-number", min = range.start(), max = range.end()));
        self.read(wanted, |value| number_in(value).filter(|number| range.contains(number)))
    }

    pub fn whole_number(&self, range: RangeInclusive<u32>) -> Option<u32> {
        let wanted =
            lazily(|| t!("read-want-whole-number", min = range.start(), max = range.end()));
        self.read(wanted, |value| {
            let number = number_in(value).filter(|n| n.fract() == 0.0 && *n >= 0.0)?;
            Some(number as u32).filter(|number| range.contains(number))
        })
    }

    /// The nearest whole number in `range`, with a warning if that is not what was written.
    pub fn clamped(&self, range: RangeInclusive<i32>) -> Option<i32> {
        let (min, max) = range.into_inner();
        // It is a thousand times as much in some countries as in others.
        let is_ambiguous =
            |typed: &str| typed.trim().rsplit_once('.').is_some_and(|it| it.1.len() == 3);
        let wanted = lazily(|| t!("read-want-plain-number", min, max));
        let number = self.read(wanted, |value| {
            number_in(value).filter(|_| !value.as_str().is_some_and(is_ambiguous))
        })?;
        if number.fract() != 0.0 {
            self.warn(t!("read-rounded", number, rounded = number.round()));
        }
        Some(self.brought_into(number.round(), min.into()..=max.into()) as i32)
    }

    /// As [`clamped`](Self::clamped), with its fraction.
    pub fn bounded(&self, range: RangeInclusive<f64>) -> Option<f64> {
        let wanted = lazily(|| t!("read-want-number", min = range.start(), max = range.end()));
        Some(self.brought_into(self.read(wanted, number_in)?, range))
    }

    fn brought_into(&self, number: f64, range: RangeInclusive<f64>) -> f64 {
        let (min, max) = range.into_inner();
        let clamped = number.clamp(min, max);
        if clamped != number {
            self.warn(t!("read-out-of-range", clamped, min, max));
        }
        clamped
    }

    /// `[x, y, z]`.
    pub fn vector(&self, range: RangeInclusive<f64>) -> Option<Vec3> {
        let wanted = lazily(|| t!("read-want-vector", min = range.start(), max = range.end()));
        self.read(wanted, |value| {
            let [x, y, z] = value.as_array()?.as_slice() else { return None };
            let part = |value| number_in(value).filter(|it| range.contains(it)).map(|it| it as f32);
            Some(Vec3::new(part(x)?, part(y)?, part(z)?))
        })
    }

    /// `#rrggbb`.
    pub fn colour(&self) -> Option<Srgba> {
        self.read(phrase!("read-want-colour"), |value| Srgba::hex(value.as_str()?.trim()).ok())
    }

    pub fn list(&self) -> Option<Vec<Self>> {
        let items = self.read(phrase!("read-want-list"), Value::as_array)?.iter().enumerate();
        // A null in a list is a mistake, where a null member merely stands for "absent".
        let item = |(index, item)| Self {
            value: Some(item),
            ..self.child(format!("{}[{index}]", self.path), None)
        };
        Some(items.map(item).collect())
    }

    /// The items of a list, where one item may also stand alone.
    pub fn one_or_more(&self) -> Vec<Self> {
        match self.value {
            Some(Value::Array(_)) => self.list().unwrap_or_default(),
            Some(_) => vec![self.clone()],
            None => Vec::new(),
        }
    }

    /// The members of an object, in the order they were written.
    pub fn members(&self) -> Option<Vec<(&'a str, Self)>> {
        let is_ron = self.file.to_lowercase().ends_with(".ron");
        let wanted =
            if is_ron { phrase!("read-want-named-values") } else { phrase!("read-want-object") };
        let members = self.read(wanted, Value::as_object)?;
        Some(members.iter().map(|(key, it)| (key.as_str(), self.member(key, Some(it)))).collect())
    }

    /// Where unknown members are welcome, warns only of those that look like a slip for a `known` one.
    pub fn warn_of_misspelt(&self, known: &[&str]) {
        for (key, member) in self.members().unwrap_or_default() {
            let meant =
                text::nearest(key, known.iter().copied()).filter(|it| !self.get(it).is_present());
            if let Some(meant) = meant.filter(|it| !it.eq_ignore_ascii_case(key.trim())) {
                member.warn(t!("read-misspelt-field", meant));
            }
        }
    }

    /// Checks that this is an object, and warns of members that are not `known`.
    pub fn object(self, known: &[&str]) -> Self {
        for (key, member) in self.members().unwrap_or_default() {
            let is_known = known.iter().any(|name| name.eq_ignore_ascii_case(key.trim()));
            if !is_known && !key.starts_with(['_', '$']) && !self.report.is_full(Severity::Warning)
            {
                let remedy = text::suggest(key, known.iter().copied());
                member.warn(t!("read-unknown-field", remedy));
            }
        }
        self
    }
}

/// Most values are right, so what was wanted is put into words only when it is shown.
fn lazily(words: impl Fn() -> String) -> impl Display {
    fmt::from_fn(move |f| f.write_str(&words()))
}

pub fn number_in(value: &Value) -> Option<f64> {
    let number = value.as_f64().or_else(|| value.as_str()?.trim().parse().ok());
    number.filter(|number| number.is_finite())
}
