//! Aseprite: its own file, or the sheet and the JSON that it exports. Each tag is a clip.

mod document;
mod sheet;

use std::{ops::RangeInclusive, time::Duration};

use super::{
    Format, Import, Manifest,
    common::{
        drawn_pet::{self, Canvases, NamedAnimation},
        installed_name,
    },
    stem_of,
};
use crate::{
    art::{Art, ArtError, MAX_FRAMES},
    base::{language::t, text},
    pack::{About, Pack, PackId},
    source::{Entry, Source},
};

const MAX_TAGS: usize = 256;
const SHORTEST_FRAME: Duration = Duration::from_millis(10);

struct Sprite {
    frames: Vec<(Art, Duration)>,
    tags: Vec<Tag>,
}

struct Tag {
    name: String,
    frames: RangeInclusive<usize>,
    starts_at_the_end: bool,
    comes_back: bool,
}

fn with_extension(file: &str, extension: &str) -> String {
    format!("{}.{extension}", stem_of(file))
}

fn is_document(file: &str) -> bool {
    [".aseprite", ".ase"].iter().any(|it| text::fold(file).ends_with(it))
}

/// Only an installed copy stands for its folder.
pub fn recognise(folder: &Source, entries: &[Entry], _: &str) -> Vec<Manifest> {
    let Some(name) = installed_name::read(folder) else { return Vec::new() };
    let lone = entries.iter().filter_map(|it| recognise_lone(folder, &it.name));
    let lone = lone.min_by_key(|it| !is_document(&it.file));
    Vec::from_iter(
        lone.map(|it| Manifest::new(Format::Aseprite, &it.file, Some(PackId::from_name(&name)))),
    )
}

/// A sheet stands for the JSON of its name.
pub fn recognise_lone(folder: &Source, file: &str) -> Option<Manifest> {
    let (file, claims) = if is_document(file) {
        (file.to_owned(), with_extension(file, "json"))
    } else {
        let is_part = [".json", ".png"].iter().any(|it| text::fold(file).ends_with(it));
        let json = is_part.then(|| folder.find(&with_extension(file, "json")).ok())??;
        let picture = sheet::picture_of(folder, &json)?;
        (json, picture)
    };
    let id = Some(PackId::from_name(&installed_name::of_file(&file)));
    Some(Manifest {
        is_lone: true,
        is_incidental: true,
        claims: vec![claims],
        ..Manifest::new(Format::Aseprite, &file, id)
    })
}

pub(super) fn import(import: &Import, about: &mut About) -> Option<Pack> {
    let Import { source, manifest, report, .. } = *import;
    let installed = installed_name::read(source).filter(|_| !import.is_lone);
    about.name = installed.unwrap_or_else(|| installed_name::of_file(manifest));
    installed_name::keep(import, &about.name);
    installed_name::take_along(import, [manifest]);
    let Sprite { frames, mut tags } = if is_document(manifest) {
        document::read(import).map_err(|error| report.error(manifest, "", error)).ok()?
    } else {
        sheet::read(import)?
    };
    if frames.is_empty() || tags.len() > MAX_TAGS {
        report.error(manifest, "", t!("aseprite-frames-and-tags", limit = MAX_TAGS));
        return None;
    }
    tags.retain(|Tag { name, frames: range, .. }| {
        let fits = !range.is_empty() && *range.end() < frames.len();
        if !fits {
            report.warning(manifest, name, t!("aseprite-bad-tag"));
        }
        fits
    });
    if tags.is_empty() {
        tags.push(Tag {
            name: "idle".to_owned(),
            frames: 0..=frames.len() - 1,
            starts_at_the_end: false,
            comes_back: false,
        });
    }
    if tags.iter().map(|it| it.order().len()).sum::<usize>() > 2 * MAX_FRAMES {
        report.error(manifest, "", ArtError::TooManyFrames);
        return None;
    }
    let animation = |tag: Tag| {
        let frame = |at: usize| (frames[at].0.clone(), frames[at].1.max(SHORTEST_FRAME));
        NamedAnimation { frames: tag.order().into_iter().map(frame).collect(), name: tag.name }
    };
    drawn_pet::pack_of(
        import,
        &about.name,
        tags.into_iter().map(animation).collect(),
        Canvases::OneScale,
    )
}

impl Tag {
    /// One loop. There and back over three frames is 0 1 2 1.
    fn order(&self) -> Vec<usize> {
        let mut order = Vec::from_iter(self.frames.clone());
        if self.starts_at_the_end {
            order.reverse();
        }
        let between = order.get(1..order.len() - 1).filter(|_| self.comes_back).unwrap_or_default();
        order.iter().chain(between.iter().rev()).copied().collect()
    }
}
