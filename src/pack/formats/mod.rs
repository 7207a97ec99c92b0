//! One importer a format. Nothing outside this folder knows how the formats differ.

mod cast;
mod codex;
mod colours;
mod desk_pals;
mod jacky;
mod perch;
mod sheet;
mod shimeji;
mod vr_pet;
mod workshop;

pub use cast::recognise as recognise_cast;
pub use desk_pals::{COMMENTS_TEMPLATE, Comments};
pub use perch::{perch_package, starter};
pub use vr_pet::{MANIFEST as MODEL_MANIFEST, Permits, is_gltf, over_budget};
pub use workshop::workshop_package;

use std::{cell::RefCell, collections::BTreeMap, path::PathBuf};

use super::{
    About, Art, CareContent, Depth, Found, Library, Pack, PackId,
    art::ArtOpener,
    guide::Guide,
    problem::Report,
    review::{Review, Scope},
    source::{Entry, Source},
};

/// What `check` says that it looked for, when it finds nothing.
pub const WHAT_A_PACK_IS: &str = "a pack is a folder or a .zip or .jacky archive that holds a \
    pet.ron, a pal.json, a model.json, a cast.json, a desktop_pet_studio_workshop.json, a Codex pet.json, \
    a Shimeji's images, or a Jacky skin's manifest.json or character.json; or an animated .glb, a Codex sheet, \
    or a workshop package's manifest";

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Format {
    Perch,
    DeskPals,
    Jacky,
    Model,
    Workshop,
    Cast,
    Shimeji,
    Codex,
}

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
    /// A file that would otherwise be taken for a pack of its own.
    pub claims: Option<String>,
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
            claims: None,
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
pub type Files = BTreeMap<String, Vec<u8>>;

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

/// Where and how a pack is read.
#[derive(Clone, Copy)]
pub struct Reading<'a> {
    pub depth: Depth,
    pub library: &'a Library,
    pub permits: &'a Permits,
    pub purpose: Purpose,
}

/// What an importer works with.
struct Import<'a> {
    source: &'a Source,
    manifest: &'a str,
    is_lone: bool,
    id: &'a PackId,
    art: ArtOpener<'a>,
    report: &'a Report,
    reading: Reading<'a>,
    ties: &'a RefCell<Ties>,
}

impl Format {
    /// The name in JSON output.
    pub fn slug(self) -> &'static str {
        match self {
            Self::Perch => "perch",
            Self::DeskPals => "desk-pals",
            Self::Jacky => "jacky",
            Self::Model => "model",
            Self::Workshop => "workshop",
            Self::Cast => "cast",
            Self::Shimeji => "shimeji",
            Self::Codex => "codex",
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Perch => "Perch",
            Self::DeskPals => "Desk Pals",
            Self::Jacky => "Jacky",
            Self::Model => "3D model",
            Self::Workshop => "Workshop",
            Self::Cast => "Cast",
            Self::Shimeji => "Shimeji",
            Self::Codex => "Codex",
        }
    }

    /// Whether its authors choose ids, so that a built-in's id is taken on purpose.
    pub(super) fn may_replace_built_in(self) -> bool {
        matches!(self, Self::Perch | Self::DeskPals | Self::Model)
    }

    /// What its authors decide, and so can be told of.
    fn scope_of_review(self) -> Scope {
        Scope {
            states: matches!(self, Self::Perch | Self::DeskPals),
            files: matches!(self, Self::Perch | Self::DeskPals | Self::Shimeji),
        }
    }

    /// The format that an archive's name promises, and the manifest that it should then hold.
    pub(super) fn promised_by(extension: &str) -> Option<(Self, &'static str)> {
        extension.eq_ignore_ascii_case("jacky").then_some((Self::Jacky, jacky::PACKAGED_MANIFEST))
    }
}

/// Tells by its content whether the folder that holds `entries` is a pack.
pub fn recognise(source: &Source, entries: &[Entry], folder_name: &str) -> Option<Manifest> {
    perch::recognise(source, entries, folder_name)
        .or_else(|| desk_pals::recognise(source, entries))
        .or_else(|| vr_pet::recognise(source, entries, folder_name))
        .or_else(|| workshop::recognise(source, entries, folder_name))
        .or_else(|| jacky::recognise(source, entries, folder_name))
        .or_else(|| codex::recognise(source, entries, folder_name))
        .or_else(|| shimeji::recognise(source, entries))
}

/// Tells whether one file is a pack by itself.
pub fn recognise_lone(folder: &Source, file: &str) -> Option<Manifest> {
    if is_gltf(file) {
        return Some(Manifest::new(
            Format::Model,
            file,
            Some(PackId::from_name(&vr_pet::gltf_name(folder, file))),
        ));
    }
    workshop::recognise_lone(folder, file).or_else(|| codex::recognise_lone(folder, file))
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
    let Manifest { ref file, is_lone, .. } = *manifest;
    let import = Import { source, manifest: file, is_lone, id, art, report, reading, ties };
    let mut contents = match manifest.format {
        Format::Perch => perch::import(&import, about).unwrap_or_default(),
        Format::DeskPals => desk_pals::import(&import, about).into(),
        Format::Jacky => jacky::import(&import, about).into(),
        Format::Shimeji => shimeji::import(&import, about).into(),
        Format::Codex => codex::import(&import, about).into(),
        Format::Model => vr_pet::import(&import, about).into(),
        Format::Workshop => workshop::import(&import, about).unwrap_or_default(),
        Format::Cast => cast::import(&import, manifest.part.as_ref(), about).unwrap_or_default(),
    };
    if let Some(pack) = contents.pack.as_mut().filter(|it| !it.is_scene()) {
        pack.forget_absent_successors();
        if reading.purpose == Purpose::Review && !report.has_errors() {
            let scope = manifest.format.scope_of_review();
            Review { pack, source, art: &import.art, manifest: file, report }.run(scope);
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

pub(super) fn is_picture(file: &str) -> bool {
    let extension = file.rsplit_once('.').map_or("", |(_, extension)| extension);
    ["png", "gif", "webp", "jpg", "jpeg"].iter().any(|it| it.eq_ignore_ascii_case(extension))
}

/// Whether a file of this name says who made a pack, or on what terms.
fn is_credit(file: &str) -> bool {
    let name = crate::text::fold(file);
    ["licen", "copying", "readme", "credits", "authors", "notice"]
        .iter()
        .any(|it| name.starts_with(it))
}
