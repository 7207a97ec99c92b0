//! The `bubbles` block of `pal.json`, and the comments files that users add to it.

use std::{collections::BTreeMap, sync::Arc};

use super::fields;
use crate::{
    base::{language::t, text},
    pack::{Line, Placeholder, Span, Speech, Subject, Topic},
    syntax::{
        Report,
        json::{Document, Field},
    },
};

const MAX_LINE_CHARS: usize = 100;
const MAX_LINES_PER_TOPIC: usize = 100;

/// What a new comments file holds.
// Not translated: it is the content of a file.
pub const COMMENTS_TEMPLATE: &str = r#"{
  "_help": [
    "Lines here are said as soon as you save. Each is at most 100 characters.",
    "mode: add keeps the pet's own lines; replace drops them for each topic that you list.",
    "lines: remarks for any time, such as \"Hello, {user}!\".",
    "topics: remarks by occasion, such as \"pickup\": [\"Put me down!\"].",
    "Topics: user time night font theme screen app title windows fullscreen window-opened",
    "  window-closed pet joined left speed-up speed-down bigger smaller mouse-fast mouse-idle",
    "  mouse-click mouse-near pickup drop land jump hug asleep hungry sad working full broke,",
    "  and pet:ID, joined:ID, left:ID.",
    "Placeholders: {user} {app} {title} {n} {pet} {font} {theme} {time} {hour} {res} {monitors}.",
    "interval and duration, if you add them, are [min, max] seconds."
  ],
  "mode": "add",
  "lines": [],
  "topics": {}
}
"#;

/// Lines and timings, as a pack or a user wrote them.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Comments {
    replaces: bool,
    lines: BTreeMap<Subject, Vec<Line>>,
    interval: Option<Span>,
    duration: Option<Span>,
}

/// `open` reads the WAV file that a field names.
pub fn read(block: Field, open: impl Fn(&Field) -> Option<Arc<[u8]>>) -> Speech {
    let block = block.object(&["interval", "duration", "lines", "topics", "sounds"]);
    let mut speech = Speech { sounds: read_sounds(block.get("sounds"), open), ..Speech::default() };
    Comments::read(&block, false).apply(&mut speech);
    speech
}

pub fn read_sounds(
    field: Field,
    open: impl Fn(&Field) -> Option<Arc<[u8]>>,
) -> BTreeMap<Topic, Arc<[u8]>> {
    let touches = Topic::ALL.iter().copied().filter(|topic| topic.is_touch());
    let field = field.object(&Vec::from_iter(touches.clone().map(Topic::name)));
    touches.filter_map(|topic| Some((topic, open(&field.get(topic.name()))?))).collect()
}

impl Comments {
    /// Reads a user's file. Bad lines are skipped with a warning; only bad JSON gives nothing.
    pub fn parse(bytes: &[u8], file: &str, report: &Report) -> Option<Self> {
        let document = Document::parse(bytes, file, report)?;
        let known = ["mode", "interval", "duration", "lines", "topics"];
        let root = document.root().lenient().object(&known);
        let replaces = root.get("mode").choice(&[("add", false), ("replace", true)]);
        Some(Self::read(&root, replaces.unwrap_or(false)))
    }

    pub fn apply(&self, speech: &mut Speech) {
        for (subject, lines) in &self.lines {
            let own = speech.lines.entry(subject.clone()).or_default();
            if self.replaces {
                own.clear();
            }
            own.extend_from_slice(lines);
        }
        speech.lines.retain(|_, lines| !lines.is_empty());
        speech.interval = self.interval.unwrap_or(speech.interval);
        speech.duration = self.duration.unwrap_or(speech.duration);
    }

    fn read(block: &Field, replaces: bool) -> Self {
        let mut comments = Self {
            replaces,
            interval: fields::span(&block.get("interval")),
            duration: fields::span(&block.get("duration")),
            ..Self::default()
        };
        comments.add(Topic::Random.into(), &block.get("lines"), 0);
        for (name, lines) in block.get("topics").members().unwrap_or_default() {
            match Subject::parse(name.trim()) {
                // It silences the topic. An empty `lines` does not, as the template has one.
                Some(subject) if replaces && lines.is_list() && lines.one_or_more().is_empty() => {
                    comments.lines.entry(subject).or_default();
                }
                Some(subject) => comments.add(subject, &lines, 1),
                None => {
                    let remedy = text::suggest(name, Topic::names());
                    lines.warn(t!("read-unknown-topic", remedy));
                }
            }
        }
        comments
    }

    fn add(&mut self, subject: Subject, list: &Field, fewest: usize) {
        let Some(items) = list.list() else { return };
        if !(fewest..=MAX_LINES_PER_TOPIC).contains(&items.len()) {
            list.reject(t!("read-topic-length", count = items.len(), most = MAX_LINES_PER_TOPIC));
        }
        let lines: Vec<Line> = items.iter().take(MAX_LINES_PER_TOPIC).filter_map(line).collect();
        if !lines.is_empty() {
            self.lines.entry(subject).or_default().extend(lines);
        }
    }
}

fn line(field: &Field) -> Option<Line> {
    let line = Line(text::printable(&field.text()?));
    let length = line.0.chars().count();
    if !(1..=MAX_LINE_CHARS).contains(&length) {
        field.reject(t!("read-line-length", count = length, most = MAX_LINE_CHARS));
        return None;
    }
    if let Some(name) = line.unknown_placeholder() {
        let remedy = text::suggest(name, Placeholder::names());
        field.warn(t!("read-no-placeholder", name, remedy));
        return None;
    }
    Some(line)
}
