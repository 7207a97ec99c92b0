//! Prompts that tell an image generator how to draw more poses for a pack.

/// Each code, as packs write it, with the language's own name.
pub const LANGUAGES: [(&str, &str); 10] = [
    ("en", "English"),
    ("zh", "繁體中文"),
    ("zh_cn", "简体中文"),
    ("ja", "日本語"),
    ("ko", "한국어"),
    ("fr", "Français"),
    ("de", "Deutsch"),
    ("es", "Español"),
    ("pt", "Português"),
    ("ru", "Русский"),
];

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Guide {
    /// Its prompts are listed under the pack's title, and not by themselves.
    pub is_group: bool,
    pub prompts: Vec<Prompt>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Prompt {
    pub id: String,
    pub name: String,
    pub pose_id: Option<String>,
    pub description: Option<String>,
    /// By language, in the order of [`LANGUAGES`]. Never empty.
    pub texts: Vec<(&'static str, String)>,
}

impl Prompt {
    /// The text and its language: the one wanted, or else the other Chinese for a reader of
    /// Chinese, then English, then Chinese, then any.
    pub fn text_in(&self, language: &str) -> &(&'static str, String) {
        let fallbacks =
            if language.starts_with("zh") { ["zh", "zh_cn", "en"] } else { ["en", "zh", "zh_cn"] };
        let mut wanted = std::iter::once(language).chain(fallbacks);
        wanted.find_map(|code| self.texts.iter().find(|it| it.0 == code)).unwrap_or(&self.texts[0])
    }
}

/// The code for a locale such as `zh_CN.UTF-8`, if prompts can be in its language.
pub fn language_of(locale: &str) -> Option<&'static str> {
    let locale = locale.to_lowercase();
    let parts: Vec<&str> = locale.split(['_', '-', '.', '@']).collect();
    let is_traditional = parts.iter().any(|part| ["tw", "hk", "mo", "hant"].contains(part));
    let wanted = if parts[0] == "zh" && !is_traditional { "zh_cn" } else { parts[0] };
    LANGUAGES.iter().map(|(code, _)| *code).find(|code| *code == wanted)
}
