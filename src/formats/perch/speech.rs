//! The `speech` block.

use super::{
    bundle::Bundle,
    gallery::Gallery,
    notation::{Ron, fields, unless},
    values::Values,
};
use crate::{
    base::text,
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
    let any_time = (Topic::Random.name(), field.get("lines"));
    for (name, list) in [any_time].into_iter().chain(field.get("topics").entries()) {
        let Some(subject) = Subject::parse(&name.trim().replace('_', "-")) else {
            let remedy = text::suggest(name, Topic::names());
            list.warn(format!("this topic is unknown, so it is never said; {remedy}"));
            continue;
        };
        for entry in list.items() {
            let Some(line) = read_lines(&entry).pop().map(Line) else { continue };
            if let Some(name) = line.unknown_placeholder() {
                let remedy = text::suggest(name, Placeholder::names());
                entry.warn(format!(
                    "{{{name}}} is no placeholder, so the line is never said; {remedy}"
                ));
            }
            speech.lines.entry(subject.clone()).or_default().push(line);
        }
    }
    speech
}

pub fn write(speech: &Speech, bundle: &Bundle) -> Ron {
    let (usual, any_time) = (Speech::default(), Subject::from(Topic::Random));
    let list = |lines: &Vec<Line>| Ron::list(lines.iter().map(|line| &line.0));
    let topics = speech.lines.iter().filter(|(subject, _)| **subject != any_time);
    let sounds = speech.sounds.iter().map(|(it, wav)| (it.name(), bundle.sound(wav, it.name())));
    let block = fields! {
        interval: unless(speech.interval, usual.interval),
        duration: unless(speech.duration, usual.duration),
        lines: speech.lines.get(&any_time).map(list),
        topics: Ron::map(topics.map(|(subject, lines)| (subject, list(lines)))).unless_empty(),
        sounds: Ron::map(sounds).unless_empty(),
    };
    block.unless_empty()
}
