//! The formats that Perch reads.

use super::{
    Contents, Import, Manifest, cast, codex, desk_pals, jacky, perch, review::Scope, shimeji,
    vr_pet, workshop,
};
use crate::{
    pack::About,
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

pub(super) struct Importer {
    format: Format,
    /// The name in JSON output.
    slug: &'static str,
    title: &'static str,
    /// The packs that a folder is or declares, given its entries and its name.
    recognise: fn(&Source, &[Entry], &str) -> Vec<Manifest>,
    /// The pack that one file of a folder is by itself.
    recognise_lone: fn(&Source, &str) -> Option<Manifest>,
    pub import: fn(&Import, &mut About) -> Option<Contents>,
    /// What its authors decide, and so can be told of.
    pub reviews: Scope,
    /// Its authors choose ids, so a built-in's id is taken on purpose.
    may_replace_built_in: bool,
    /// The extension of its own kind of archive, and the manifest that one should hold.
    archive: Option<(&'static str, &'static str)>,
}

const USUAL: Importer = Importer {
    format: Format::Perch,
    slug: "",
    title: "",
    recognise: |_, _, _| Vec::new(),
    recognise_lone: |_, _| None,
    import: |_, _| None,
    reviews: Scope { states: false, files: false },
    may_replace_built_in: false,
    archive: None,
};

/// A folder belongs to the first that recognises it.
static IMPORTERS: &[Importer] = &[
    Importer {
        format: Format::Perch,
        slug: "perch",
        title: "Perch",
        recognise: |folder, entries, name| Vec::from_iter(perch::recognise(folder, entries, name)),
        import: perch::import,
        reviews: Scope { states: true, files: true },
        may_replace_built_in: true,
        ..USUAL
    },
    Importer {
        format: Format::DeskPals,
        slug: "desk-pals",
        title: "Desk Pals",
        recognise: |folder, entries, _| Vec::from_iter(desk_pals::recognise(folder, entries)),
        import: |import, about| Some(desk_pals::import(import, about).into()),
        reviews: Scope { states: true, files: true },
        may_replace_built_in: true,
        ..USUAL
    },
    Importer {
        format: Format::Model,
        slug: "model",
        title: "3D model",
        recognise: |folder, entries, name| Vec::from_iter(vr_pet::recognise(folder, entries, name)),
        import: |import, about| Some(vr_pet::import(import, about).into()),
        recognise_lone: vr_pet::recognise_lone,
        may_replace_built_in: true,
        ..USUAL
    },
    Importer {
        format: Format::Workshop,
        slug: "workshop",
        title: "Workshop",
        recognise: |folder, entries, name| {
            Vec::from_iter(workshop::recognise(folder, entries, name))
        },
        import: workshop::import,
        recognise_lone: workshop::recognise_lone,
        ..USUAL
    },
    Importer {
        format: Format::Jacky,
        slug: "jacky",
        title: "Jacky",
        recognise: |folder, entries, name| Vec::from_iter(jacky::recognise(folder, entries, name)),
        import: |import, about| Some(jacky::import(import, about).into()),
        archive: Some(("jacky", jacky::PACKAGED_MANIFEST)),
        ..USUAL
    },
    Importer {
        format: Format::Codex,
        slug: "codex",
        title: "Codex",
        recognise: |folder, entries, name| Vec::from_iter(codex::recognise(folder, entries, name)),
        import: |import, about| Some(codex::import(import, about).into()),
        recognise_lone: codex::recognise_lone,
        ..USUAL
    },
    Importer {
        format: Format::Shimeji,
        slug: "shimeji",
        title: "Shimeji",
        recognise: |folder, entries, _| Vec::from_iter(shimeji::recognise(folder, entries)),
        import: |import, about| Some(shimeji::import(import, about).into()),
        reviews: Scope { states: false, files: true },
        ..USUAL
    },
    Importer {
        format: Format::Cast,
        slug: "cast",
        title: "Cast",
        recognise: cast::recognise,
        import: cast::import,
        ..USUAL
    },
];

impl Format {
    pub(super) fn importer(self) -> &'static Importer {
        IMPORTERS.iter().find(|it| it.format == self).expect("every format has a row")
    }

    pub fn slug(self) -> &'static str {
        self.importer().slug
    }

    pub fn title(self) -> &'static str {
        self.importer().title
    }

    pub fn may_replace_built_in(self) -> bool {
        self.importer().may_replace_built_in
    }

    /// The format that an archive's name promises, and the manifest that it should then hold.
    pub fn promised_by(extension: &str) -> Option<(Self, &'static str)> {
        IMPORTERS.iter().find_map(|importer| {
            let own = importer.archive.filter(|(own, _)| own.eq_ignore_ascii_case(extension));
            own.map(|(_, manifest)| (importer.format, manifest))
        })
    }
}

/// Tells by its content which packs the folder that holds `entries` is or declares.
pub fn recognise(folder: &Source, entries: &[Entry], name: &str) -> Vec<Manifest> {
    let mut answers = IMPORTERS.iter().map(|it| (it.recognise)(folder, entries, name));
    answers.find(|it| !it.is_empty()).unwrap_or_default()
}

/// Tells whether one file is a pack by itself.
pub fn recognise_lone(folder: &Source, file: &str) -> Option<Manifest> {
    IMPORTERS.iter().find_map(|it| (it.recognise_lone)(folder, file))
}
