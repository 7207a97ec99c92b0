//! A pack in the user's language. Commands and the save go by its own name, and only people see this.

use std::collections::BTreeMap;

use super::{About, Line, Pack, Placeholder, Subject};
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

    pub fn translate_lines(&mut self) {
        let topic = |(name, lines): (&str, Vec<String>)| {
            Some((Subject::parse(name)?, lines.into_iter().map(Line).collect()))
        };
        let own =
            self.translations.current().map(|it| it.lines.clone()).filter(|it| !it.is_empty());
        let built_in = || {
            let topics = language::lines_of(self.speech.voice.as_ref()?, Placeholder::names())?;
            Some(topics.into_iter().filter_map(topic).collect())
        };
        if let Some(lines) = own.or_else(built_in) {
            self.speech.lines = lines;
        }
    }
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
