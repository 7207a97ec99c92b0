//! Reads the values of settings as people type them.

use std::{
    env,
    ops::RangeInclusive,
    path::{self, PathBuf},
};

use super::values::NONE;
use crate::base::{
    error::{Result, failure},
    language::{Language, SYSTEM_LANGUAGE},
    text,
};

/// For a code such as `zh_TW`, or a language's name.
pub(super) fn language_code(typed: &str) -> Result<&'static str> {
    let wanted = text::fold(typed.trim());
    let is_named =
        |it: &Language| [it.own_name(), it.english_name()].map(text::fold).contains(&wanted);
    match Language::all().find(is_named).or_else(|| Language::for_code(&wanted)) {
        Some(language) => Ok(language.code()),
        None if ["", SYSTEM_LANGUAGE, "auto", NONE].contains(&&*wanted) => Ok(SYSTEM_LANGUAGE),
        None => {
            let codes = Vec::from_iter(
                [SYSTEM_LANGUAGE].into_iter().chain(Language::all().map(Language::code)),
            );
            let (typed, codes) = (text::one_line(typed, 40), codes.join(", "));
            Err(failure!(Invalid, t!("setting-no-such-language", typed, codes)))
        }
    }
}

pub(super) fn folders_in(typed: &str) -> impl Iterator<Item = PathBuf> {
    let in_home = |path: PathBuf| match path.strip_prefix("~").ok().zip(env::home_dir()) {
        Some((rest, home)) => home.join(rest),
        None => path,
    };
    let is_folder = |path: &PathBuf| {
        !path.as_os_str().is_empty() && !path.as_os_str().eq_ignore_ascii_case(NONE)
    };
    env::split_paths(typed.trim()).filter(is_folder).map(in_home)
}

/// `typed`, with each of its folders made absolute against this process's working folder.
pub fn absolute_folders(typed: &str) -> String {
    let folders = folders_in(typed).map(|folder| path::absolute(&folder).unwrap_or(folder));
    env::join_paths(folders)
        .map_or_else(|_| typed.to_owned(), |it| it.to_string_lossy().into_owned())
}

pub(super) fn tidy_folders(typed: &str) -> Result<Option<String>> {
    match folders_in(typed).find(|folder| folder.is_relative()) {
        Some(folder) => {
            let folder = folder.display();
            Err(failure!(Invalid, t!("setting-relative-folder", folder)))
        }
        None => Ok(folders_in(typed).next().map(|_| typed.trim().to_owned())),
    }
}

/// A key as the user typed it, in the spelling of [`PET_KEYS`](super::PET_KEYS).
pub fn tidy_key(typed: &str) -> String {
    typed.trim().to_ascii_lowercase().replace('-', "_")
}

pub fn parse_number(key: &str, value: &str, range: &RangeInclusive<u32>) -> Result<u32> {
    let typed = text::ascii_form(value);
    let digits = typed.trim().trim_end_matches('%').trim_end_matches("px").trim();
    let number = digits.parse::<f64>().ok().filter(|it| it.fract() == 0.0 && *it >= 0.0);
    number.map(|it| it as u32).filter(|it| range.contains(it)).ok_or_else(|| {
        let (value, low, high) = (text::one_line(value, 40), range.start(), range.end());
        failure!(Invalid, t!("setting-bad-number", key, value, low, high))
    })
}

pub fn parse_switch(key: &str, value: &str) -> Result<bool> {
    match text::ascii_form(value).trim().to_lowercase().as_str() {
        "true" | "on" | "yes" | "1" => Ok(true),
        "false" | "off" | "no" | "0" => Ok(false),
        _ => {
            Err(failure!(Invalid, t!("setting-bad-switch", key, value = text::one_line(value, 40))))
        }
    }
}
