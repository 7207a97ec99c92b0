//! The `languages` block: a pack's name, description and lines in other languages.

use super::{
    notation::{Ron, fields},
    speech,
    values::Values,
};
use crate::{
    base::{
        language::{self, t},
        text,
    },
    pack::{Translation, Translations},
    syntax::json::Field,
};

pub fn read(field: &Field) -> Translations {
    let translation = |(code, field): (&str, Field)| {
        if language::in_full(code).is_none() {
            field.reject(t!("perch-bad-language", code = text::one_line(code, 40)));
            return None;
        }
        let field = field.object(&["name", "description", "lines", "topics"]);
        let (name, description) =
            (field.get("name").label(200), field.get("description").label(4000));
        Some((
            code.to_owned(),
            Translation { name, description, lines: speech::read_topics(&field) },
        ))
    };
    Translations(field.entries().into_iter().filter_map(translation).collect())
}

pub fn write(translations: &Translations) -> Ron {
    let entries = translations.0.iter().map(|(code, it)| {
        let words = fields! { name: it.name.as_ref(), description: it.description.as_ref() };
        (code, words.and(speech::write_topics(&it.lines)))
    });
    Ron::map(entries).unless_empty()
}
