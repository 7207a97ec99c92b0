//! The formats that Perch reads.

use super::{
    Contents, Import, Manifest, animation, aseprite, cast, codex, desk_pals, dyberpet, esheep,
    jacky, perch, review::Scope, shimeji, vr_pet, workshop,
};
use crate::{
    base::language::{Phrase, phrase},
    pack::About,
    source::{Entry, Source},
};

/// What `check` says that it looked for, when it finds nothing.
pub const WHAT_A_PACK_IS: Phrase = phrase!("format-what-a-pack-is");

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Format {
    Perch,
    DeskPals,
    Jacky,
    Model,
    Vrm,
    Workshop,
    Cast,
    Shimeji,
    Codex,
    ESheep,
    DyberPet,
    Aseprite,
    Animation,
}

/// The packs that a folder is or declares, given its entries and its name.
type Recognise = fn(&Source, &[Entry], &str) -> Vec<Manifest>;
type ReadPack = fn(&Import, &mut About) -> Option<Contents>;

pub struct Importer {
    format: Format,
    /// The name in JSON output.
    slug: &'static str,
    title: Phrase,
    recognise: Recognise,
    /// The pack that one file of a folder is by itself.
    recognise_lone: fn(&Source, &str) -> Option<Manifest>,
    /// Whether one that is found in a `.jar` is a pack, and no part of a program.
    pub is_pack_in_jar: fn(&Source) -> bool,
    pub(super) import: ReadPack,
    /// What its authors decide, and so can be told of.
    pub(super) reviews: Scope,
    /// Its authors choose ids, so a built-in's id is taken on purpose.
    pub may_replace_built_in: bool,
    /// One of its packs may build on another.
    pub may_extend: bool,
    /// Its packs usually have prompts for drawing more poses, so one without says so.
    pub expects_guide: bool,
    /// Where people get such packs: a sentence, and a web address if there is one.
    pub found_at: (Phrase, &'static str),
    /// The extension of its own kind of archive, and the manifest that one should hold.
    archive: Option<(&'static str, &'static str)>,
}

const fn row(
    (format, slug, title): (Format, &'static str, Phrase),
    recognise: Recognise,
    import: ReadPack,
) -> Importer {
    Importer {
        format,
        slug,
        title,
        recognise,
        recognise_lone: |_, _| None,
        is_pack_in_jar: |_| false,
        import,
        reviews: Scope { states: false, files: false },
        may_replace_built_in: false,
        may_extend: false,
        expects_guide: false,
        found_at: (Phrase(""), ""),
        archive: None,
    }
}

/// A folder belongs to the first that recognises it.
static IMPORTERS: &[Importer] = &[
    Importer {
        reviews: Scope { states: true, files: true },
        may_replace_built_in: true,
        found_at: (phrase!("format-source-perch"), ""),
        ..row(
            (Format::Perch, "perch", phrase!("format-title-perch")),
            |folder, entries, name| Vec::from_iter(perch::recognise(folder, entries, name)),
            perch::import,
        )
    },
    Importer {
        reviews: Scope { states: true, files: true },
        may_replace_built_in: true,
        found_at: (phrase!("format-source-desk-pals"), "https://extensions.gnome.org"),
        ..row(
            (Format::DeskPals, "desk-pals", phrase!("format-title-desk-pals")),
            |folder, entries, _| Vec::from_iter(desk_pals::recognise(folder, entries)),
            |import, about| Some(desk_pals::import(import, about).into()),
        )
    },
    Importer {
        recognise_lone: vr_pet::recognise_lone,
        may_replace_built_in: true,
        may_extend: true,
        found_at: (phrase!("format-source-model"), "https://quaternius.com"),
        ..row(
            (Format::Model, "model", phrase!("format-title-model")),
            |folder, entries, name| Vec::from_iter(vr_pet::recognise(folder, entries, name)),
            vr_pet::import,
        )
    },
    Importer {
        may_extend: true,
        found_at: (phrase!("format-source-vrm"), "https://hub.vroid.com"),
        // The row above recognises these too.
        ..row(
            (Format::Vrm, "vrm", phrase!("format-title-vrm")),
            |_, _, _| Vec::new(),
            vr_pet::import,
        )
    },
    Importer {
        recognise_lone: workshop::recognise_lone,
        expects_guide: true,
        found_at: (phrase!("format-source-workshop"), "https://steamcommunity.com/workshop"),
        ..row(
            (Format::Workshop, "workshop", phrase!("format-title-workshop")),
            |folder, entries, name| Vec::from_iter(workshop::recognise(folder, entries, name)),
            workshop::import,
        )
    },
    Importer {
        archive: Some(("jacky", jacky::PACKAGED_MANIFEST)),
        found_at: (phrase!("format-source-jacky"), "https://jacky.club"),
        ..row(
            (Format::Jacky, "jacky", phrase!("format-title-jacky")),
            |folder, entries, name| Vec::from_iter(jacky::recognise(folder, entries, name)),
            |import, about| Some(jacky::import(import, about).into()),
        )
    },
    Importer {
        found_at: (phrase!("format-source-dyberpet"), "https://github.com/ChaozhongLiu/DyberPet"),
        ..row(
            (Format::DyberPet, "dyberpet", phrase!("format-title-dyberpet")),
            dyberpet::recognise,
            |import, about| Some(dyberpet::import(import, about).into()),
        )
    },
    Importer {
        recognise_lone: aseprite::recognise_lone,
        found_at: (phrase!("format-source-aseprite"), "https://itch.io/game-assets/tag-aseprite"),
        ..row(
            (Format::Aseprite, "aseprite", phrase!("format-title-aseprite")),
            aseprite::recognise,
            |import, about| Some(aseprite::import(import, about).into()),
        )
    },
    Importer {
        recognise_lone: codex::recognise_lone,
        found_at: (phrase!("format-source-codex"), "https://codexpets.net"),
        ..row(
            (Format::Codex, "codex", phrase!("format-title-codex")),
            |folder, entries, name| Vec::from_iter(codex::recognise(folder, entries, name)),
            |import, about| Some(codex::import(import, about).into()),
        )
    },
    Importer {
        reviews: Scope { states: false, files: true },
        is_pack_in_jar: shimeji::is_character_in_jar,
        found_at: (phrase!("format-source-shimeji"), "https://www.deviantart.com/tag/shimeji"),
        ..row(
            (Format::Shimeji, "shimeji", phrase!("format-title-shimeji")),
            |folder, entries, _| Vec::from_iter(shimeji::recognise(folder, entries)),
            |import, about| Some(shimeji::import(import, about).into()),
        )
    },
    Importer {
        found_at: (phrase!("format-source-cast"), "https://github.com/wanoo/web-scumm"),
        ..row((Format::Cast, "cast", phrase!("format-title-cast")), cast::recognise, cast::import)
    },
    Importer {
        recognise_lone: esheep::recognise_lone,
        found_at: (phrase!("format-source-esheep"), "https://github.com/Adrianotiger/desktopPet"),
        ..row(
            (Format::ESheep, "esheep", phrase!("format-title-esheep")),
            esheep::recognise,
            |import, about| Some(esheep::import(import, about).into()),
        )
    },
    Importer {
        recognise_lone: animation::recognise_lone,
        found_at: (
            phrase!("format-source-animation"),
            "https://github.com/tonybaloney/vscode-pets",
        ),
        ..row(
            (Format::Animation, "animation", phrase!("format-title-animation")),
            animation::recognise,
            |import, about| Some(animation::import(import, about).into()),
        )
    },
];

impl Format {
    /// Those whose manifest is a `model.json`.
    pub const MODELS: [Self; 2] = [Self::Model, Self::Vrm];

    pub fn all() -> impl Iterator<Item = Self> {
        IMPORTERS.iter().map(|it| it.format)
    }

    pub fn importer(self) -> &'static Importer {
        IMPORTERS.iter().find(|it| it.format == self).expect("every format has a row")
    }

    pub fn slug(self) -> &'static str {
        self.importer().slug
    }

    pub fn title(self) -> String {
        self.importer().title.to_string()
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
