//! Which language is in use.

use std::{
    cell::Cell,
    sync::{PoisonError, RwLock},
};

use super::{Language, in_full};

/// The value of the setting that follows the system.
pub const SYSTEM_LANGUAGE: &str = "system";

/// The default is English.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Locale {
    /// Of Perch's own words.
    pub language: Language,
    /// The user's first choice, which a pack may have though Perch does not.
    wanted: Option<String>,
}

const ENGLISH: Locale = Locale { language: Language::ENGLISH, wanted: None };

thread_local!(static IS_ENGLISH_FORCED: Cell<bool> = const { Cell::new(false) });

#[cfg(not(test))]
fn with_current<T>(action: impl FnOnce(&RwLock<Locale>) -> T) -> T {
    static CURRENT: RwLock<Locale> = RwLock::new(ENGLISH);
    action(&CURRENT)
}

/// Tests share a process, and each has a thread.
#[cfg(test)]
fn with_current<T>(action: impl FnOnce(&RwLock<Locale>) -> T) -> T {
    thread_local!(static CURRENT: RwLock<Locale> = const { RwLock::new(ENGLISH) });
    CURRENT.with(action)
}

impl Locale {
    /// For a value of the `language` setting.
    pub fn for_setting(setting: &str) -> Self {
        let mut codes: Vec<String> = match setting {
            // A test must not depend on who runs it.
            SYSTEM_LANGUAGE if cfg!(test) => Vec::new(),
            SYSTEM_LANGUAGE => sys_locale::get_locales().collect(),
            code => vec![code.to_owned()],
        };
        codes.retain(|it| in_full(it).is_some());
        let language = codes.iter().find_map(|it| Language::for_code(it)).unwrap_or_default();
        Self { language, wanted: codes.into_iter().next() }
    }

    pub fn current() -> Self {
        with_current(|it| it.read().unwrap_or_else(PoisonError::into_inner).clone())
    }

    pub fn make_current(self) {
        with_current(|it| *it.write().unwrap_or_else(PoisonError::into_inner) = self);
    }

    pub fn code(&self) -> &str {
        self.wanted.as_deref().unwrap_or(self.language.code())
    }
}

pub(super) fn current_language() -> Language {
    let chosen = with_current(|it| it.read().unwrap_or_else(PoisonError::into_inner).language);
    if IS_ENGLISH_FORCED.get() { Language::ENGLISH } else { chosen }
}

/// For words that a program reads.
pub fn in_english<T>(word: impl FnOnce() -> T) -> T {
    let before = IS_ENGLISH_FORCED.replace(true);
    let worded = word();
    IS_ENGLISH_FORCED.set(before);
    worded
}
