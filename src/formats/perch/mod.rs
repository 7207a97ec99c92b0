//! `pet.ron`: the pack model, written down. `docs/formats/perch.md` lists every field.
//!
//! Each file here reads one part of the model and writes it too, so that the two stay in step.

mod about;
mod acts;
mod bundle;
mod care;
mod clips;
mod conditions;
mod cues;
mod export;
mod frames;
mod gallery;
mod languages;
mod notation;
mod objects;
mod pet;
mod pieces;
mod room;
mod routes;
mod speech;
mod starter;
mod states;
mod toy;

mod values;

pub use export::perch_package;
pub use starter::{Drawings, DrawnClip, starter};

use self::gallery::Gallery;
use super::{Contents, Format, Import, Manifest, common, file_named};
use crate::{
    base::language::t,
    pack::{About, PackId},
    source::{Entry, Source},
    syntax::{
        Report,
        json::{Document, Field, MAX_MANIFEST_BYTES, manifest_text},
        ron::{self, FieldPositions, Parsed},
    },
};

pub const MANIFEST: &str = "pet.ron";
/// Raise it when a file could say something that an earlier Perch would get wrong.
const FORMAT: u32 = 2;

pub fn recognise(source: &Source, entries: &[Entry], folder_name: &str) -> Option<Manifest> {
    let (file, unheard) = (file_named(entries, MANIFEST)?, Report::default());
    let id = read(source, file, &unheard).map(|(document, _)| {
        let named = ["id", "name"].iter().find_map(|key| document.root().get(key).label(200));
        PackId::from_name(named.as_deref().unwrap_or(folder_name))
    });
    Some(Manifest::new(Format::Perch, file, id))
}

pub(super) fn import(import: &Import, about: &mut About) -> Option<Contents> {
    let (document, places) = read(import.source, import.manifest, import.report)?;
    let contents = read_contents(&document.root(), import, about);
    import.report.locate(import.manifest, |fields| places.describe(fields));
    contents
}

fn read<'a>(
    source: &Source,
    file: &str,
    report: &'a Report,
) -> Option<(Document<'a>, FieldPositions)> {
    let bytes = source.read(file, MAX_MANIFEST_BYTES);
    let bytes = bytes.map_err(|error| report.error(file, "", error)).ok()?;
    let parsed = ron::parse(manifest_text(&bytes, None, file, report)?);
    let Parsed { value, places, repeated } =
        parsed.map_err(|(place, message)| report.error(file, &place, message)).ok()?;
    for path in repeated {
        report.warning(file, &path, t!("perch-given-twice"));
    }
    Some((Document::of(value, file, report), places))
}

fn read_contents(root: &Field, import: &Import, about: &mut About) -> Option<Contents> {
    let format = root.get("format");
    if format.whole_number(1..=u32::MAX).is_some_and(|it| it > FORMAT) {
        format.reject(t!("perch-later-format", format = FORMAT));
        return None;
    }
    let root =
        root.clone().object(&[about::KEYS, pet::PICTURE_KEYS, pet::KEYS, pet::WHOLE_KEYS].concat());
    about::read(&root, about);
    let gallery = Gallery::new(import);
    let care = Some(root.get("care")).filter(Field::is_present);
    let is_only_care = care.is_some()
        && ["clips", "rig", "members", "room"].iter().all(|it| !root.get(it).is_present());
    Some(Contents {
        pack: if is_only_care { None } else { pet::read_whole(&root, &about.name, &gallery) },
        care: care.map(|it| common::care::read(&it, "events", &gallery.assets)),
        guide: about::read_guide(&root),
        cover: gallery.picture(&root.get("cover")),
    })
}
