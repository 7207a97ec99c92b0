//! The `speech` block.

use super::{
    notation::{Ron, fields, unless},
    values::Values,
};
use crate::{
    base::text,
    pack::{Line, Placeholder, Speech, Subject, Topic},
    syntax::json::Field,
};

const MAX_LINE_CHARS: usize = 1000;

pub fn read_lines(field: &Field) -> Vec<String> {
    let lines = field.texts().into_iter().filter(|it| !it.is_empty());
    lines.map(|it| text::shorten(&text::printable(&it), MAX_LINE_CHARS)).collect()
}

pub fn read(field: Field) -> Speech {
    let (field, mut speech) =
        (field.object(&["interval", "duration", "lines", "topics"]), Speech::default());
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

pub fn write(speech: &Speech) -> Ron {
    let (usual, any_time) = (Speech::default(), Subject::from(Topic::Random));
    let list = |lines: &Vec<Line>| Ron::list(lines.iter().map(|line| &line.0));
    let topics = speech.lines.iter().filter(|(subject, _)| **subject != any_time);
    let block = fields! {
        interval: unless(speech.interval, usual.interval),
        duration: unless(speech.duration, usual.duration),
        lines: speech.lines.get(&any_time).map(list),
        topics: Ron::map(topics.map(|(subject, lines)| (subject, list(lines)))).unless_empty(),
    };
    block.unless_empty()
}
