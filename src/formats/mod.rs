//! Reads packs of every format into the one model. Each format has a folder here, and a row in `table.rs`.

mod animation;
mod aseprite;
mod cast;
mod codex;
mod common;
mod desk_pals;
mod dyberpet;
mod esheep;
mod found;
mod jacky;
mod perch;
mod review;
mod shimeji;
mod table;
mod vr_pet;
mod workshop;

pub use common::{
    bubbles::{COMMENTS_TEMPLATE, Comments},
    copier,
    roles::{KNOWN_CLIPS, Role},
};
pub use found::{Found, Loaded};
pub use perch::{Drawings, DrawnClip, perch_package, starter};
pub use table::{Format, WHAT_A_PACK_IS};
pub use vr_pet::{
    Correction, MANIFEST as MODEL_MANIFEST, ModelChoices, Permits, is_gltf, over_budget,
};
pub use workshop::workshop_package;

use std::{
    cell::RefCell,
    collections::BTreeMap,
    path::{Path, PathBuf},
};

use self::review::{Review, warn_of_garbled_name, warn_of_needs_of_pieces};
use crate::{
    art::{Art, ArtOpener, Depth},
    pack::{About, CareContent, Pack, PackId, guide::Guide},
    source::{Entry, Source},
    syntax::Report,
};

/// What marks a folder as a pack.
#[derive(Debug, Clone)]
pub struct Manifest {
    pub format: Format,
    pub file: String,
    /// The id that it gives the pack, unless it is too broken to give one.
    pub id: Option<PackId>,
    /// Coats are worn by this model.
    pub is_base: bool,
    /// The other files in its folder are no part of it, unless it names them.
    pub is_lone: bool,
    /// Files that would otherwise be taken for packs of their own.
    pub claims: Vec<String>,
    /// Beside a pack of another kind, it is most likely that one's preview or source.
    pub is_incidental: bool,
    /// Which of the file's packs this is, where one file declares several.
    pub part: Option<PackId>,
}

impl Manifest {
    /// It stands for the folder that it is in.
    pub fn names_its_folder(&self) -> bool {
        self.file.eq_ignore_ascii_case(workshop::MANIFEST)
    }

    pub fn new(format: Format, file: &str, id: Option<PackId>) -> Self {
        Self {
            format,
            file: file.to_owned(),
            id,
            is_base: false,
            is_lone: is_gltf(file),
            claims: Vec::new(),
            is_incidental: false,
            part: None,
        }
    }

    /// It is a glTF with no manifest.
    pub fn is_bare(&self) -> bool {
        is_gltf(&self.file)
    }
}

/// What a pack was made from, beyond the files in its own folder.
#[derive(Debug, Clone, Default)]
pub struct Ties {
    /// The packs that it builds on, the nearest first.
    pub parents: Vec<Found>,
    /// One that it would build on, if there were such a pack.
    pub missing_parent: Option<PackId>,
    /// Of all that was read, its parents' files included.
    pub fingerprint: [u8; 32],
    /// Any change at these places may change it.
    pub watched: Vec<PathBuf>,
    /// Files that an installed copy needs to be whole, by their paths in it.
    pub additions: Vec<(String, Addition)>,
    /// Only for [`Purpose::Export`].
    pub rig: Option<vr_pet::RigSource>,
}

/// Each file's content, by its path in a package.
pub type PackageFiles = BTreeMap<String, Vec<u8>>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Use,
    /// Also warn of what would make the pet look wrong.
    Review,
    /// Only what the pack itself says, and all that it was made from.
    Export,
}

#[derive(Debug, Clone)]
pub enum Addition {
    Text(String),
    Copy(Source, String),
}

/// The packs that one may build on, as a coat does on a cat. The library implements it.
pub trait OtherPacks {
    fn built_in_as(&self, id: &PackId) -> Option<&Found>;
    /// Leaves out the built-ins.
    fn installed(&self) -> Vec<&Found>;
    /// The packs of this format that have, or asked for, this id.
    fn of_format(&self, id: &PackId, format: Format) -> Vec<&Found>;
    fn ids(&self) -> Vec<&str>;
    /// The folders that hold packs. Perch installs into the first.
    fn folders(&self) -> Vec<&Path>;
    fn cache_folder(&self) -> &Path;

    /// Whether it has this pack, or another version of it.
    fn holds(&self, found: &Found) -> bool {
        found.format().is_some_and(|format| !self.of_format(&found.id, format).is_empty())
    }
}

/// Where and how a pack is read.
#[derive(Clone, Copy)]
pub struct Reading<'a> {
    pub depth: Depth,
    pub library: &'a dyn OtherPacks,
    pub permits: &'a Permits,
    pub purpose: Purpose,
}

/// What an importer works with.
struct Import<'a> {
    source: &'a Source,
    manifest: &'a str,
    is_lone: bool,
    part: Option<&'a PackId>,
    id: &'a PackId,
    art: ArtOpener<'a>,
    report: &'a Report,
    reading: Reading<'a>,
    ties: &'a RefCell<Ties>,
}

/// What a pack gives: a pet, care content, or both.
#[derive(Default)]
pub struct Contents {
    pub pack: Option<Pack>,
    pub care: Option<CareContent>,
    pub guide: Guide,
    pub cover: Option<Art>,
}

impl From<Option<Pack>> for Contents {
    fn from(pack: Option<Pack>) -> Self {
        Self { pack, ..Self::default() }
    }
}

/// Imports a pack, leaving all of its problems in `report`. It gives nothing if any is an error.
pub fn import(
    source: &Source,
    manifest: &Manifest,
    id: &PackId,
    reading: Reading,
    about: &mut About,
    ties: &RefCell<Ties>,
    report: &Report,
) -> Contents {
    let art = ArtOpener::new(source, reading.depth);
    let Manifest { ref file, is_lone, ref part, .. } = *manifest;
    let part = part.as_ref();
    let import = Import { source, manifest: file, is_lone, part, id, art, report, reading, ties };
    let importer = manifest.format.importer();
    let mut contents = (importer.import)(&import, about).unwrap_or_default();
    #[cfg(test)]
    crate::base::panics::on_request("IMPORTING", about.name.as_bytes());
    warn_of_garbled_name(&about.name, file, report);
    contents.pack.iter_mut().for_each(|pack| pack.translations.clone_from(&about.translations));
    contents.pack.iter().for_each(|pack| warn_of_needs_of_pieces(pack, file, report));
    if let Some(pack) = contents.pack.as_mut().filter(|it| !it.is_scene()) {
        pack.forget_absent_successors();

        if reading.purpose == Purpose::Review && !report.has_errors() {
            Review { pack, source, art: &import.art, manifest: file, report }
                .run(&importer.reviews);
        }
        if reading.purpose != Purpose::Export {
            pack.complete();
        }
    }
    if report.has_errors() { Contents::default() } else { contents }
}

fn file_named<'a>(entries: &'a [Entry], name: &str) -> Option<&'a str> {
    let found = entries.iter().find(|it| !it.is_folder && it.name.eq_ignore_ascii_case(name));
    found.map(|entry| entry.name.as_str())
}

/// A file's name without its extension.
fn stem_of(file: &str) -> &str {
    file.rsplit_once('.').map_or(file, |(stem, _)| stem)
}

pub fn is_picture(file: &str) -> bool {
    let extension = file.rsplit_once('.').map_or("", |(_, extension)| extension);
    ["png", "apng", "gif", "webp", "jpg", "jpeg"]
        .iter()
        .any(|it| it.eq_ignore_ascii_case(extension))
}

/// Whether a file of this name says who made a pack, or on what terms.
fn is_credit(file: &str) -> bool {
    let name = crate::base::text::fold(file);
    ["licen", "copying", "readme", "credits", "authors", "notice"]
        .iter()
        .any(|it| name.starts_with(it))
}
