//! The font and theme, as GTK's settings name them.

use std::collections::HashMap;

use crate::{base::encoding, platform::Appearance};

/// What a daemon has not `published` comes from the settings file.
pub fn appearance(published_font: Option<&String>, published_theme: Option<&String>) -> Appearance {
    let file = settings_file();
    let font = published_font.or(file.get("gtk-font-name"));
    let theme = published_theme.or(file.get("gtk-theme-name"));
    let prefers_dark =
        file.get("gtk-application-prefer-dark-theme").map(|it| it == "1" || it == "true");
    let is_dark = theme.map(|name| name.to_lowercase().contains("dark")).max(prefers_dark);
    Appearance { font: font.and_then(|it| font_family(it)), is_dark }
}

/// Of GTK's `Noto Sans 10`, or Qt's `Noto Sans,10,-1,5`.
pub fn font_family(font: &str) -> Option<String> {
    let family =
        font.split(',').next()?.trim_end_matches(|c: char| c.is_ascii_digit() || " .".contains(c));
    Some(family.to_owned()).filter(|it| !it.is_empty())
}

fn settings_file() -> HashMap<String, String> {
    let path = directories::BaseDirs::new().map(|it| it.config_dir().join("gtk-3.0/settings.ini"));
    let content =
        encoding::decode(&path.and_then(|path| std::fs::read(path).ok()).unwrap_or_default());
    let pairs = content.lines().filter_map(|line| line.split_once('='));
    pairs
        .map(|(key, value)| (key.trim().to_owned(), value.trim().trim_matches('"').to_owned()))
        .collect()
}
