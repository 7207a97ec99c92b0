//! The system's fonts, chosen for the user's language, with a bundled font for where it has none.

use std::{
    path::PathBuf,
    sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError},
    thread,
};

use bevy::math::Vec2;
use cosmic_text::{
    FontSystem,
    fontdb::{Database, Family, ID, Query, Source},
};

use super::text::shape;
use crate::base::{
    language::{self, Language, Locale},
    panics,
};

/// The last is bundled.
// Not translated: names of fonts.
const PREFERRED_FAMILIES: [&str; 8] = [
    "Noto Sans",
    "Cantarell",
    "Inter",
    "Segoe UI",
    "Helvetica Neue",
    "DejaVu Sans",
    "Liberation Sans",
    "Ubuntu",
];

pub(super) struct Fonts {
    pub system: FontSystem,
    /// What they were chosen for.
    locale: Option<Locale>,
}

static FONTS: LazyLock<Mutex<Fonts>> = LazyLock::new(|| {
    let bundled = [epaint_default_fonts::UBUNTU_LIGHT, epaint_default_fonts::NOTO_EMOJI_REGULAR];
    let system = FontSystem::new_with_fonts(bundled.map(|bytes| Source::Binary(Arc::new(bytes))));
    Mutex::new(Fonts { system, locale: None })
});

pub(super) fn fonts() -> MutexGuard<'static, Fonts> {
    let (mut fonts, locale) =
        (FONTS.lock().unwrap_or_else(PoisonError::into_inner), Locale::current());
    if fonts.locale.as_ref() != Some(&locale) {
        fonts.choose_for(&locale);
        fonts.locale = Some(locale);
    }
    fonts
}

impl Fonts {
    fn choose_for(&mut self, locale: &Locale) {
        let mut all = std::mem::replace(self.system.db_mut(), Database::new());
        let is_installed = |name: &&str| {
            all.query(&Query { families: &[Family::Name(name)], ..Query::default() }).is_some()
        };
        if let Some(family) = PREFERRED_FAMILIES.into_iter().find(is_installed) {
            all.set_sans_serif_family(family);
        }
        self.system = FontSystem::new_with_locale_and_db(han_region(locale).to_owned(), all);
        // Punctuation belongs to no script, and must have the shapes of this language too.
        let own = self.faces_for(locale.language.sample()).and_then(|it| it.first().copied());
        let family =
            own.and_then(|it| Some(self.system.db().face(it)?.families.first()?.0.clone()));
        family.into_iter().for_each(|it| self.system.db_mut().set_sans_serif_family(it));
    }

    /// The face that would draw each letter, if all can be drawn.
    fn faces_for(&mut self, letters: &str) -> Option<Vec<ID>> {
        let buffer =
            panics::contain(|| shape(&mut self.system, letters, 16.0, Vec2::splat(1000.0))).ok()?;
        let glyphs = buffer.layout_runs().flat_map(|it| it.glyphs);
        glyphs.map(|it| (it.glyph_id != 0).then_some(it.font_id)).collect()
    }
}

/// One Han character has several regional forms. The shaper knows the regions by these exact names.
fn han_region(locale: &Locale) -> &'static str {
    let regions = ["ja", "ko", "zh-TW", "zh-HK", "zh-CN"];
    language::closest(locale.code(), regions.map(|it| (it, it))).unwrap_or("zh-CN")
}

/// Lists the system's fonts on another thread, so that the first bubble does not stall the pets.
pub fn preload_fonts() {
    thread::spawn(|| LazyLock::force(&FONTS));
}

/// The file of the font that would draw the first of `letters`, and the face's number in it.
pub fn font_covering(letters: &str) -> Option<(PathBuf, u32)> {
    let mut fonts = fonts();
    let face = *fonts.faces_for(letters)?.first()?;
    match fonts.system.db().face_source(face)? {
        (Source::File(path) | Source::SharedFile(path, _), index) => Some((path, index)),
        (Source::Binary(_), _) => None,
    }
}

pub fn has_font_for(language: Language) -> bool {
    language.sample().is_ascii() || fonts().faces_for(language.sample()).is_some()
}

/// Follows the `language` setting. With no font for that language it keeps to English, and says what to install.
pub fn adopt_language(setting: &str) -> Result<(), String> {
    let locale = Locale::for_setting(setting);
    let language = locale.language;
    if has_font_for(language) {
        locale.make_current();
        return Ok(());
    }
    Locale::default().make_current();
    // Not translated: it could not be read.
    Err(format!(
        "There is no font for {}, so Perch speaks English. Install one, such as {}, and start Perch again.",
        language.english_name(),
        language.font_package()
    ))
}
