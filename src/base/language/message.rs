//! Turns the id of a message into words.

use std::fmt::{self, Display};

use fluent_bundle::{FluentArgs, FluentValue};

use super::Language;
use crate::base::text;

/// A message in the user's language, as in `t!("menu-put-away", name = toy.name)` or `t!("coins", count)`.
/// An argument is anything that can be displayed. One whose name ends in `count` can choose a plural.
macro_rules! t {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::base::language::format_message(
            $id,
            &[$((stringify!($name), &$crate::base::language::t!(@value $name $($value)?))),*],
        )
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}
pub(crate) use t;

/// A [`Phrase`], for a constant table.
macro_rules! phrase {
    ($id:literal) => {
        $crate::base::language::Phrase($id)
    };
}
pub(crate) use phrase;

/// A message with no arguments. It is put into the user's language each time that it is displayed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Phrase(pub &'static str);

impl Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format_message(self.0, &[]))
    }
}

/// Use [`t`], whose ids a test can find.
pub fn format_message(id: &str, arguments: &[(&'static str, &dyn Display)]) -> String {
    let value = |&(name, value): &(&'static str, &dyn Display)| {
        let text = value.to_string();
        match text.parse::<f64>() {
            Ok(number) if name.ends_with("count") => (name, FluentValue::from(number)),
            _ => (name, FluentValue::from(text)),
        }
    };
    let arguments = FluentArgs::from_iter(arguments.iter().map(value));
    let mut words = [Language::current(), Language::ENGLISH].into_iter();
    words.find_map(|it| it.format(id, &arguments)).unwrap_or_else(|| id.to_owned())
}

impl Language {
    fn format(self, id: &str, arguments: &FluentArgs) -> Option<String> {
        let bundle = self.bundle_with(id)?;
        let pattern = bundle.get_message(id)?.value()?;
        Some(bundle.format_pattern(pattern, Some(arguments), &mut Vec::new()).into_owned())
    }
}

/// Text from a pack, in the user's language if the built-in packs have that very text, as they have "Ball" and "Sit".
pub fn from_pack(text: &str) -> String {
    let (language, none) = (Language::current(), FluentArgs::new());
    let id = (language != Language::ENGLISH).then(|| id_of_pack_text(text));
    let id = id.filter(|id| Language::ENGLISH.format(id, &none).as_deref() == Some(text));
    id.and_then(|id| language.format(&id, &none)).unwrap_or_else(|| text.to_owned())
}

/// Such as `pack-fish-biscuit`.
pub fn id_of_pack_text(text: &str) -> String {
    const MOST_WORDS: usize = 7;
    let folded = text::fold(text);
    let words = folded.split(|it: char| !it.is_ascii_alphanumeric()).filter(|it| !it.is_empty());
    Vec::from_iter(["pack"].into_iter().chain(words.take(MOST_WORDS))).join("-")
}

/// What a built-in pet says in the user's language, by topic. Each of `placeholders` is left in braces.
pub fn lines_of<'a>(
    voice: &str,
    placeholders: impl Iterator<Item = &'a str>,
) -> Option<Vec<(&'static str, Vec<String>)>> {
    let id = format!("lines-{voice}");
    let bundle = Language::current().bundle_with(&id)?;
    let gaps = FluentArgs::from_iter(placeholders.map(|it| (it, format!("{{{it}}}"))));
    let topics = bundle.get_message(&id)?.attributes().map(|topic| {
        let lines = bundle.format_pattern(topic.value(), Some(&gaps), &mut Vec::new());
        (topic.id(), lines.lines().map(str::to_owned).collect())
    });
    Some(topics.collect())
}
