//! The user's language. Each file of `assets/languages/` is one, and `en.ftl` has every message.
//!
//! It belongs to the process and is no resource, since importers and other threads word messages too.

mod locale;
mod message;

use std::{
    collections::HashMap,
    sync::{LazyLock, OnceLock},
};

use fluent_bundle::{FluentResource, concurrent::FluentBundle};
pub use locale::{Locale, SYSTEM_LANGUAGE, in_english};
#[cfg(test)]
pub use message::id_of_pack_text;
pub use message::{Phrase, format_message, from_pack, lines_of};
pub(crate) use message::{phrase, t};
use unic_langid::LanguageIdentifier;

use super::embedded;

/// English is the first.
static FILES: &[LanguageFile] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

/// As `build.rs` has prepared it.
struct LanguageFile {
    code: &'static str,
    /// Its lines about the language itself, so that listing the languages inflates none.
    facts: &'static str,
    deflated: &'static [u8],
}

type Bundle = FluentBundle<FluentResource>;

/// One of [`FILES`].
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Language(usize);

impl Language {
    pub const ENGLISH: Self = Self(0);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..FILES.len()).map(Self)
    }

    pub fn current() -> Self {
        locale::current_language()
    }

    /// The one that suits a code such as `zh_TW.UTF-8` or `pt`.
    pub fn for_code(code: &str) -> Option<Self> {
        closest(code, Self::all().map(|it| (it.code(), it)))
    }

    pub fn code(self) -> &'static str {
        FILES[self.0].code
    }

    /// In itself, such as 日本語.
    pub fn own_name(self) -> &'static str {
        self.fact("language-name")
    }

    pub fn english_name(self) -> &'static str {
        self.fact("language-english-name")
    }

    /// Letters that a font must have to show it.
    pub fn sample(self) -> &'static str {
        self.fact("language-sample")
    }

    /// What to install where there is no such font.
    pub fn font_package(self) -> &'static str {
        self.fact("language-font-package")
    }

    /// Its whole file.
    pub fn source(self) -> &'static str {
        static ALL: LazyLock<Vec<OnceLock<String>>> =
            LazyLock::new(|| FILES.iter().map(|_| OnceLock::new()).collect());
        ALL[self.0].get_or_init(|| {
            let bytes = embedded::inflate(FILES[self.0].deflated);
            // Not translated: only a fault in the build could show it.
            String::from_utf8(bytes).expect("build.rs read it as text")
        })
    }

    fn fact(self, id: &str) -> &'static str {
        let value = |line: &'static str| line.strip_prefix(id)?.trim_start().strip_prefix('=');
        FILES[self.0].facts.lines().find_map(value).map_or(self.code(), str::trim)
    }

    /// A bundle with the one message `id`. Parsing the whole file would cost a pet that says little over a megabyte.
    /// A test has made sure that no file has a mistake, and that no message refers to another.
    fn bundle_with(self, id: &str) -> Option<&'static Bundle> {
        type Messages = HashMap<&'static str, (&'static str, OnceLock<Box<Bundle>>)>;
        static ALL: LazyLock<Vec<OnceLock<Messages>>> =
            LazyLock::new(|| FILES.iter().map(|_| OnceLock::new()).collect());
        let unparsed = |(id, source)| (id, (source, OnceLock::new()));
        let messages =
            ALL[self.0].get_or_init(|| split_messages(self.source()).map(unparsed).collect());
        let (source, parsed) = messages.get(id)?;
        Some(parsed.get_or_init(|| {
            // Plurals go by the language alone.
            let language = self.code().split('-').next().and_then(|it| it.parse().ok());
            let mut bundle = Bundle::new_concurrent(vec![language.unwrap_or_default()]);
            // No language here runs from right to left, and some fonts draw the isolating marks as boxes.
            bundle.set_use_isolating(false);
            let resource = FluentResource::try_new((*source).to_owned());
            bundle.add_resource_overriding(resource.unwrap_or_else(|(readable, _)| readable));
            Box::new(bundle)
        }))
    }
}

/// Each id with its source. In Fluent, only the first line of a message starts with a letter.
fn split_messages(file: &str) -> impl Iterator<Item = (&str, &str)> {
    let line_starts = [0].into_iter().chain(file.match_indices('\n').map(|(at, _)| at + 1));
    let mut starts = line_starts
        .filter(|at| file[*at..].starts_with(|it: char| it.is_ascii_alphabetic()))
        .peekable();
    std::iter::from_fn(move || {
        let source = &file[starts.next()?..starts.peek().copied().unwrap_or(file.len())];
        Some((source.split('=').next()?.trim_end(), source))
    })
}

/// Of the `choices` in the language and script of `wanted`, the one of its region or else the first.
pub fn closest<'a, T>(wanted: &str, choices: impl IntoIterator<Item = (&'a str, T)>) -> Option<T> {
    let wanted = in_full(wanted)?;
    let known = choices.into_iter().filter_map(|(code, choice)| Some((in_full(code)?, choice)));
    let alike =
        known.filter(|(it, _)| (it.language, it.script) == (wanted.language, wanted.script));
    alike.min_by_key(|(it, _)| it.region != wanted.region).map(|(_, choice)| choice)
}

/// With its likeliest script and region, so `zh-HK` is `zh-Hant-HK`. Nothing, if it names no language.
pub fn in_full(code: &str) -> Option<LanguageIdentifier> {
    let mut id: LanguageIdentifier = code.trim().split(['.', '@']).next()?.parse().ok()?;
    let is_named = !id.language.is_empty();
    id.maximize();
    (is_named && id.script.is_some()).then_some(id)
}
