//! One importer a format. Nothing outside this folder knows how the formats differ.

mod desk_pals;
mod jacky;

pub use desk_pals::{COMMENTS_TEMPLATE, Comments};

use super::{
    About, Depth, Pack, PackId,
    art::ArtOpener,
    problem::Report,
    source::{Entry, Source},
};

/// What `check` says that it looked for, when it finds nothing.
pub const WHAT_A_PACK_IS: &str = "a pack is a folder or a .zip or .jacky archive that holds a \
    pal.json, or a Jacky skin's manifest.json or character.json";

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Format {
    DeskPals,
    Jacky,
}

/// What marks a folder as a pack.
#[derive(Debug, Clone)]
pub struct Manifest {
    pub format: Format,
    pub file: String,
    /// The id that it gives the pack, unless it is too broken to give one.
    pub id: Option<PackId>,
}

/// What an importer works with.
struct Import<'a> {
    source: &'a Source,
    manifest: &'a str,
    id: &'a PackId,
    art: ArtOpener<'a>,
    report: &'a Report,
}

impl Format {
    /// The name in JSON output.
    pub fn slug(self) -> &'static str {
        match self {
            Self::DeskPals => "desk-pals",
            Self::Jacky => "jacky",
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::DeskPals => "Desk Pals",
            Self::Jacky => "Jacky",
        }
    }

    /// Whether its authors choose ids, so that a built-in's id is taken on purpose.
    pub(super) fn may_replace_built_in(self) -> bool {
        self == Self::DeskPals
    }

    /// The format that an archive's name promises, and the manifest that it should then hold.
    pub(super) fn promised_by(extension: &str) -> Option<(Self, &'static str)> {
        extension.eq_ignore_ascii_case("jacky").then_some((Self::Jacky, jacky::PACKAGED_MANIFEST))
    }
}

/// Tells by its content whether the folder that holds `entries` is a pack.
pub fn recognise(source: &Source, entries: &[Entry], folder_name: &str) -> Option<Manifest> {
    desk_pals::recognise(source, entries).or_else(|| jacky::recognise(source, entries, folder_name))
}

/// Imports a pack, leaving all of its problems in `report`. There is no pack if any is an error.
pub fn import(
    source: &Source,
    manifest: &Manifest,
    id: &PackId,
    depth: Depth,
    about: &mut About,
    report: &Report,
) -> Option<Pack> {
    let art = ArtOpener::new(source, depth);
    let import = Import { source, manifest: &manifest.file, id, art, report };
    let mut pack = match manifest.format {
        Format::DeskPals => desk_pals::import(&import, about),
        Format::Jacky => jacky::import(&import, about),
    }?;
    pack.speech.fill_in_if_mute();
    (!report.has_errors()).then_some(pack)
}

fn file_named<'a>(entries: &'a [Entry], name: &str) -> Option<&'a str> {
    let found = entries.iter().find(|it| !it.is_folder && it.name.eq_ignore_ascii_case(name));
    found.map(|entry| entry.name.as_str())
}
