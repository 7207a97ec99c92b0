//! Finds each animation's frames, and holds them to the four-frame rule.

use super::animations::{ANIMATIONS, IDLE, flat_animation};
use crate::{
    art::{Art, ArtError, Depth, MAX_FRAMES},
    base::{language::t, text},
    formats::Import,
    source::{self, MIB, SourceError},
    syntax::{Severity, json::Field},
};

pub const MIN_FRAMES: usize = 4;
pub const MAX_FILE_BYTES: u64 = 64 * MIB;

#[derive(Clone, Copy)]
pub enum FrameLayout {
    /// A folder for each animation.
    Folders,
    /// Files named `<animation>_<n>.png` beside the manifest.
    Flat,
}

/// An animation's images in playing order. There is at least one.
pub struct ImageSequence {
    pub name: String,
    pub art: Vec<Art>,
}

pub fn read(layout: FrameLayout, state_map: &Field, import: &Import) -> Vec<ImageSequence> {
    let mapped = read_state_map(state_map);
    let is_mapped = !mapped.is_empty();
    let usual_place = |folder: &str, name: &str| match layout {
        FrameLayout::Folders => folder.to_owned(),
        FrameLayout::Flat => name.to_owned(),
    };
    let usual =
        || ANIMATIONS.iter().map(|(it, name, _)| ((*name).to_owned(), usual_place(it, name)));
    let places: Vec<(String, String)> = if is_mapped { mapped } else { usual().collect() };
    if !places.iter().any(|(name, _)| name == IDLE) {
        state_map.reject(t!("jacky-no-idle-folder"));
    }

    let mut reels = Vec::new();
    for (name, place) in places {
        // Every other animation can fall back on Idle.
        let severity = if name == IDLE { Severity::Error } else { Severity::Warning };
        let field = if is_mapped { state_map.get(&name).path().to_owned() } else { String::new() };
        let complain = |message: String| import.report.add(severity, &place, &field, message);
        match files_at(&place, layout, import) {
            Ok(files) if files.len() > MAX_FRAMES => {
                import.report.error(&place, &field, ArtError::TooManyFrames);
            }
            Ok(files) => {
                let mut art: Vec<Art> = Vec::new();
                for file in &files {
                    let is_measured = name == IDLE && art.is_empty();
                    art.extend(open(file, is_measured, import));
                }
                if art.len() < MIN_FRAMES {
                    complain(t!(
                        "jacky-too-few-frames",
                        count = art.len(),
                        least = MIN_FRAMES,
                        more = MIN_FRAMES - art.len()
                    ));
                }
                if !art.is_empty() {
                    reels.push(ImageSequence { name, art });
                }
            }
            Err(SourceError::Missing) if name == IDLE || is_mapped => complain(match layout {
                FrameLayout::Folders => t!("jacky-missing-folder", least = MIN_FRAMES),
                FrameLayout::Flat => t!("jacky-missing-flat", place, more = MIN_FRAMES - 1),
            }),
            Err(SourceError::Missing) => {}
            Err(error) => import.report.error(&place, &field, error),
        }
    }
    if !is_mapped {
        warn_of_misspelt_folders(&reels, import);
    }
    reels
}

/// Stock art comes with many folders that Jacky has no use for, so only near misses count.
fn warn_of_misspelt_folders(reels: &[ImageSequence], import: &Import) {
    let absent =
        || ANIMATIONS.iter().filter(|(_, name, _)| reels.iter().all(|it| it.name != *name));
    for entry in import.source.list("").unwrap_or_default().iter().filter(|it| it.is_folder) {
        let typed = text::fold(&entry.name);
        if ANIMATIONS.iter().any(|(folder, ..)| folder.eq_ignore_ascii_case(&typed)) {
            continue;
        }
        // "Walk" is one letter from "Talk", but it is the name of the animation in "Walking".
        let by_name = absent().find(|(_, name, _)| typed == *name);
        let is_near = |folder: &str| strsim::damerau_levenshtein(&typed, &text::fold(folder)) == 1;
        if let Some((folder, ..)) = by_name.or_else(|| absent().find(|it| is_near(it.0))) {
            let message = t!("jacky-unused-folder", folder);
            import.report.warning(&entry.name, "", message);
        }
    }
}

/// Pairs of animation and folder. Where several folders are listed, the first counts.
pub fn read_state_map(state_map: &Field) -> Vec<(String, String)> {
    let known = || ANIMATIONS.iter().map(|(_, name, _)| *name);
    let mut places: Vec<(String, String)> = Vec::new();
    for (name, folders) in state_map.members().unwrap_or_default() {
        let name = name.to_lowercase();
        if !known().any(|known| known == name) {
            let remedy = text::suggest(&name, known());
            folders.warn(t!("jacky-unknown-animation", name, remedy));
            continue;
        }
        let first = if folders.is_list() {
            folders.list().and_then(|list| list.first()?.text())
        } else {
            folders.text()
        };
        if places.iter().all(|(taken, _)| *taken != name) {
            places.extend(first.map(|folder| (name, folder)));
        }
    }
    places
}

fn files_at(place: &str, layout: FrameLayout, import: &Import) -> Result<Vec<String>, SourceError> {
    let folder = match layout {
        FrameLayout::Folders => import.source.find(place)?,
        FrameLayout::Flat => String::new(),
    };
    let belongs = |file: &str| match layout {
        FrameLayout::Folders => !file.starts_with('.') && text::fold(file).ends_with(".png"),
        FrameLayout::Flat => flat_animation(file) == Some(place.to_lowercase()),
    };
    let entries = import.source.list(&folder)?.into_iter();
    let files: Vec<String> = entries
        .filter(|entry| !entry.is_folder && belongs(&entry.name))
        .map(|entry| source::join(&folder, &entry.name))
        .collect();
    match layout {
        FrameLayout::Flat if files.is_empty() => Err(SourceError::Missing),
        _ => Ok(files),
    }
}

fn open(file: &str, is_measured: bool, import: &Import) -> Option<Art> {
    let skip = |error: ArtError| import.report.warning(file, "", t!("jacky-frame-skipped", error));
    let mut opened = import.art.open(file, MAX_FILE_BYTES);
    if is_measured && import.reading.depth == Depth::Headers {
        // A sound header is not enough for the frame whose pixels give the feet.
        opened = opened.and_then(|art| art.decode().map(|_| art));
    }
    opened.map_err(skip).ok()
}
