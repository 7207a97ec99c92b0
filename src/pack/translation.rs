//! A pack in the user's language. Commands and the save go by its own name, and only people see this.

use std::collections::BTreeMap;

use super::{About, Line, Pack, Placeholder, Subject, speech::default_lines};
use crate::base::language::{self, Locale};

/// By the code of each language, as the pack wrote it.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Translations(pub BTreeMap<String, Translation>);

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Translation {
    pub name: Option<String>,
    pub description: Option<String>,
    /// If there are any, they take the place of all the pack's own.
    pub lines: BTreeMap<Subject, Vec<Line>>,
}

impl Translations {
    fn current(&self) -> Option<&Translation> {
        let all = self.0.iter().map(|(code, it)| (code.as_str(), it));
        (!self.0.is_empty()).then(|| language::closest(Locale::current().code(), all)).flatten()
    }

    fn name(&self, own: &str) -> String {
        self.current().and_then(|it| it.name.clone()).unwrap_or_else(|| language::from_pack(own))
    }
}

impl Pack {
    pub fn shown_name(&self) -> String {
        self.translations.name(&self.name)
    }

    /// `voice` names a built-in pet's lines in the language files.
    pub fn translate_lines(&mut self, voice: Option<&str>) {
        let own =
            self.translations.current().map(|it| it.lines.clone()).filter(|it| !it.is_empty());
        if let Some(lines) = own.or_else(|| built_in_lines(voice?)) {
            self.speech.lines = lines;
            return;
        }
        for (subject, lines) in built_in_lines("any").unwrap_or_default() {
            let said = self.speech.lines.get_mut(&subject);
            if let Some(said) = said.filter(|it| Some(&**it) == default_lines(&subject).as_ref()) {
                *said = lines;
            }
        }
    }
}

fn built_in_lines(voice: &str) -> Option<BTreeMap<Subject, Vec<Line>>> {
    let topic = |(name, lines): (&str, Vec<String>)| {
        Some((Subject::parse(name)?, lines.into_iter().map(Line).collect()))
    };
    Some(language::lines_of(voice, Placeholder::names())?.into_iter().filter_map(topic).collect())
}

impl About {
    pub fn shown_name(&self) -> String {
        self.translations.name(&self.name)
    }

    pub fn shown_description(&self) -> Option<String> {
        let own = self.translations.current().and_then(|it| it.description.clone());
        own.or_else(|| self.description.as_deref().map(language::from_pack))
    }
}
