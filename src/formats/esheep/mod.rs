//! eSheep: one `animations.xml` that holds a sheet, and animations that lead to each other.

mod animations;
mod expressions;
mod sounds;
mod states;
mod tiles;

use base64::{
    Engine,
    engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig},
};

use self::{animations::AnimationReader, tiles::Tiles};
use super::{Addition, Format, Import, Manifest, common::installed_name, file_named};
use crate::{
    base::{encoding, text},
    pack::{About, Pack, PackId},
    source::{Entry, Source},
    syntax::{Report, json::MAX_MANIFEST_BYTES, xml::Element},
};

const MANIFEST: &str = "animations.xml";

pub fn recognise(source: &Source, entries: &[Entry], folder_name: &str) -> Vec<Manifest> {
    Vec::from_iter(
        file_named(entries, MANIFEST).and_then(|file| manifest(source, file, folder_name)),
    )
}

/// A browser renames a second download of it.
pub fn recognise_lone(folder: &Source, file: &str) -> Option<Manifest> {
    text::fold(file).ends_with(".xml").then_some(())?;
    Some(Manifest { is_lone: true, ..manifest(folder, file, &installed_name::of_file(file))? })
}

fn manifest(source: &Source, file: &str, usual_name: &str) -> Option<Manifest> {
    let bytes = source.read(file, MAX_MANIFEST_BYTES).ok()?;
    let content = text::fold(&encoding::decode(&bytes));
    (content.contains("<animations")
        && ["tilesx", "petname", "esheep"].iter().any(|it| content.contains(it)))
    .then_some(())?;
    let unheard = Report::default();
    let root = Element::parse(&bytes, text::fold, file, &unheard);
    let id = root.map(|root| PackId::from_name(name_in(&root).as_deref().unwrap_or(usual_name)));
    Some(Manifest::new(Format::ESheep, file, id))
}

fn label(root: &Element, key: &str, limit: usize) -> Option<String> {
    Some(text::one_line(root.child("header")?.text_of(key)?, limit)).filter(|it| !it.is_empty())
}

fn name_in(root: &Element) -> Option<String> {
    label(root, "petname", 80).or_else(|| label(root, "title", 80))
}

pub(super) fn import(import: &Import, about: &mut About) -> Option<Pack> {
    let Import { source, manifest, report, .. } = *import;
    let bytes = source
        .read(manifest, MAX_MANIFEST_BYTES)
        .map_err(|error| report.error(manifest, "", error))
        .ok()?;
    let root = Element::parse(&bytes, text::fold, manifest, report)?;
    let usual_name =
        if import.is_lone { installed_name::of_file(manifest) } else { about.name.clone() };
    *about = About {
        name: name_in(&root).unwrap_or(usual_name),
        author: label(&root, "author", 200),
        version: label(&root, "version", 40),
        description: label(&root, "info", 1000).map(|it| {
            text::one_line(&it.replace("[br]", " ").replace("[link:", "").replace(']', ""), 1000)
        }),
        ..About::default()
    };
    if import.is_lone {
        import
            .ties
            .borrow_mut()
            .additions
            .push((MANIFEST.to_owned(), Addition::Copy(source.clone(), manifest.to_owned())));
    }
    let tiles = Tiles::read(&root, import)?;
    let mut reader = AnimationReader::new(&root, &tiles, import);
    let animations = reader.read_all()?;
    states::pack_of(&root, &animations, reader, (import.id, &about.name))
}

/// Files break it into lines, leave off its padding, and put a type before it.
fn decode_base64(typed: &str) -> Result<Vec<u8>, base64::DecodeError> {
    let config = GeneralPurposeConfig::new()
        .with_decode_padding_mode(DecodePaddingMode::Indifferent)
        .with_decode_allow_trailing_bits(true);
    let data: String =
        typed.rsplit(";base64,").next().unwrap_or(typed).split_whitespace().collect();
    GeneralPurpose::new(&base64::alphabet::STANDARD, config).decode(data)
}
