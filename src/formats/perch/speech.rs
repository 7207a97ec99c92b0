//! The `speech` block.

use std::collections::BTreeMap;

use super::{
    bundle::Bundle,
    gallery::Gallery,
    notation::{Ron, fields, unless},
    values::Values,
};
use crate::{
    base::{language::t, text},
    formats::common::bubbles::read_sounds,
    pack::{Line, Placeholder, Speech, Subject, Topic},
    syntax::json::Field,
};

const MAX_LINE_CHARS: usize = 1000;

pub fn read_lines(field: &Field) -> Vec<String> {
    let lines = field.texts().into_iter().filter(|it| !it.is_empty());
    lines.map(|it| text::shorten(&text::printable(&it), MAX_LINE_CHARS)).collect()
}

pub fn read(field: Field, gallery: &Gallery) -> Speech {
    let field = field.object(&["interval", "duration", "lines", "topics", "sounds"]);
    let sounds = read_sounds(field.get("sounds"), |it| gallery.sound(it));
    let mut speech = Speech { sounds, ..Speech::default() };
    speech.interval = field.get("interval").time_span(0.001).unwrap_or(speech.interval);
    speech.duration = field.get("duration").time_span(0.001).unwrap_or(speech.duration);
    Speech { lines: read_topics(&field), ..speech }
}

/// The `lines` and `topics` of a block.
pub fn read_topics(field: &Field) -> BTreeMap<Subject, Vec<Line>> {
    let mut lines: BTreeMap<Subject, Vec<Line>> = BTreeMap::new();
    let any_time = (Topic::Random.name(), field.get("lines"));
    for (name, list) in [any_time].into_iter().chain(field.get("topics").entries()) {
        let Some(subject) = Subject::parse(&name.trim().replace('_', "-")) else {
            let remedy = text::suggest(name, Topic::names());
            list.warn(t!("perch-unknown-topic", remedy));
            continue;
        };
        for entry in list.items() {
            let Some(line) = read_lines(&entry).pop().map(Line) else { continue };
            if let Some(name) = line.unknown_placeholder() {
                let remedy = text::suggest(name, Placeholder::names());
                entry.warn(t!("perch-unknown-placeholder", name, remedy));
            }
            lines.entry(subject.clone()).or_default().push(line);
        }
    }
    lines
}

pub fn write(speech: &Speech, bundle: &Bundle) -> Ron {
    let usual = Speech::default();
    let sounds = speech.sounds.iter().map(|(it, wav)| (it.name(), bundle.sound(wav, it.name())));
    let pace = fields! {
        interval: unless(speech.interval, usual.interval),
        duration: unless(speech.duration, usual.duration),
    };
    let sounds = fields! { sounds: Ron::map(sounds).unless_empty() };
    pace.and(write_topics(&speech.lines)).and(sounds).unless_empty()
}

pub fn write_topics(lines: &BTreeMap<Subject, Vec<Line>>) -> Ron {
    let any_time = Subject::from(Topic::Random);
    let list = |lines: &Vec<Line>| Ron::list(lines.iter().map(|line| &line.0));
    let topics = lines.iter().filter(|(subject, _)| **subject != any_time);
    fields! {
        lines: lines.get(&any_time).map(list),
        topics: Ron::map(topics.map(|(subject, lines)| (subject, list(lines)))).unless_empty(),
    }
}
