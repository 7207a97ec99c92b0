//! The formats that Perch reads.

use super::{
    Contents, Import, Manifest, animation, aseprite, cast, codex, desk_pals, dyberpet, esheep,
    jacky, perch, review::Scope, shimeji, vr_pet, workshop,
};
use crate::{
    pack::About,
    source::{Entry, Source},
};

/// What `check` says that it looked for, when it finds nothing.
pub const WHAT_A_PACK_IS: &str = "a pack is a folder or a .zip, .7z or .jacky archive that holds a \
    pet.ron, a pal.json, a model.json, a cast.json or cast.ts, a desktop_pet_studio_workshop.json, a Codex pet.json, \
    a Shimeji's images, a DyberPet role, or a Jacky skin's manifest.json or character.json; or a .vrm, a .vrma, an animated .glb, GIF, \
    PNG or WebP, an Aseprite file, eSheep's animations.xml, a Codex sheet, or a workshop package's manifest";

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
    title: &'static str,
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
    pub found_at: (&'static str, &'static str),
    /// The extension of its own kind of archive, and the manifest that one should hold.
    archive: Option<(&'static str, &'static str)>,
}

const fn row(
    (format, slug, title): (Format, &'static str, &'static str),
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
        found_at: ("", ""),
        archive: None,
    }
}

/// A folder belongs to the first that recognises it.
static IMPORTERS: &[Importer] = &[
    Importer {
        reviews: Scope { states: true, files: true },
        may_replace_built_in: true,
        found_at: ("Anyone can draw one on the Create page, and send it to you as a zip.", ""),
        ..row(
            (Format::Perch, "perch", "Perch"),
            |folder, entries, name| Vec::from_iter(perch::recognise(folder, entries, name)),
            perch::import,
        )
    },
    Importer {
        reviews: Scope { states: true, files: true },
        may_replace_built_in: true,
        found_at: (
            "Pixel pets for the Desk Pals extension of GNOME. Those that it has installed are listed here already.",
            "https://extensions.gnome.org",
        ),
        ..row(
            (Format::DeskPals, "desk-pals", "Desk Pals"),
            |folder, entries, _| Vec::from_iter(desk_pals::recognise(folder, entries)),
            |import, about| Some(desk_pals::import(import, about).into()),
        )
    },
    Importer {
        recognise_lone: vr_pet::recognise_lone,
        may_replace_built_in: true,
        may_extend: true,
        found_at: (
            "Any animated .glb file. Quaternius and Kenney give away animals and people.",
            "https://quaternius.com",
        ),
        ..row(
            (Format::Model, "model", "3D model"),
            |folder, entries, name| Vec::from_iter(vr_pet::recognise(folder, entries, name)),
            vr_pet::import,
        )
    },
    Importer {
        may_extend: true,
        found_at: (
            "Avatars in .vrm files, and their animations in .vrma files. VRoid Studio makes them, and VRoid Hub shares them.",
            "https://hub.vroid.com",
        ),
        // The row above recognises these too.
        ..row((Format::Vrm, "vrm", "VRM avatar"), |_, _, _| Vec::new(), vr_pet::import)
    },
    Importer {
        recognise_lone: workshop::recognise_lone,
        expects_guide: true,
        found_at: (
            "Pets, poses and shop items in the Steam Workshop of Desktop Pet Studio.",
            "https://steamcommunity.com/workshop",
        ),
        ..row(
            (Format::Workshop, "workshop", "Workshop"),
            |folder, entries, name| Vec::from_iter(workshop::recognise(folder, entries, name)),
            workshop::import,
        )
    },
    Importer {
        archive: Some(("jacky", jacky::PACKAGED_MANIFEST)),
        found_at: ("Skins in Jacky's own workshop, as .jacky files.", "https://jacky.club"),
        ..row(
            (Format::Jacky, "jacky", "Jacky"),
            |folder, entries, name| Vec::from_iter(jacky::recognise(folder, entries, name)),
            |import, about| Some(jacky::import(import, about).into()),
        )
    },
    Importer {
        found_at: (
            "Roles for DyberPet, whose page lists those that people have made.",
            "https://github.com/ChaozhongLiu/DyberPet",
        ),
        ..row((Format::DyberPet, "dyberpet", "DyberPet"), dyberpet::recognise, |import, about| {
            Some(dyberpet::import(import, about).into())
        })
    },
    Importer {
        recognise_lone: aseprite::recognise_lone,
        found_at: (
            "Any sprite with tags such as idle and walk. Pixel artists share them on itch.io.",
            "https://itch.io/game-assets/tag-aseprite",
        ),
        ..row((Format::Aseprite, "aseprite", "Aseprite"), aseprite::recognise, |import, about| {
            Some(aseprite::import(import, about).into())
        })
    },
    Importer {
        recognise_lone: codex::recognise_lone,
        found_at: (
            "Large galleries offer them as zips. Those that Codex and Petdex have installed are listed here already.",
            "https://codexpets.net",
        ),
        ..row(
            (Format::Codex, "codex", "Codex"),
            |folder, entries, name| Vec::from_iter(codex::recognise(folder, entries, name)),
            |import, about| Some(codex::import(import, about).into()),
        )
    },
    Importer {
        reviews: Scope { states: false, files: true },
        is_pack_in_jar: shimeji::is_character_in_jar,
        found_at: (
            "Artists share them as archives, most of all on DeviantArt. Install the download as it is.",
            "https://www.deviantart.com/tag/shimeji",
        ),
        ..row(
            (Format::Shimeji, "shimeji", "Shimeji"),
            |folder, entries, _| Vec::from_iter(shimeji::recognise(folder, entries)),
            |import, about| Some(shimeji::import(import, about).into()),
        )
    },
    Importer {
        found_at: (
            "The characters of games that are made with web-scumm.",
            "https://github.com/wanoo/web-scumm",
        ),
        ..row((Format::Cast, "cast", "Cast"), cast::recognise, cast::import)
    },
    Importer {
        recognise_lone: esheep::recognise_lone,
        found_at: (
            "Each pet is one animations.xml, in the Pets folder of eSheep's own code.",
            "https://github.com/Adrianotiger/desktopPet",
        ),
        ..row((Format::ESheep, "esheep", "eSheep"), esheep::recognise, |import, about| {
            Some(esheep::import(import, about).into())
        })
    },
    Importer {
        recognise_lone: animation::recognise_lone,
        found_at: (
            "Any GIF, or a folder of them named by action, as in the media folder of vscode-pets.",
            "https://github.com/tonybaloney/vscode-pets",
        ),
        ..row(
            (Format::Animation, "animation", "Animated pictures"),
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

    pub fn title(self) -> &'static str {
        self.importer().title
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
