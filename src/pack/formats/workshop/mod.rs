//! Desktop Pet Studio's workshop packages. Perch takes their care content.

mod assets;
mod care;

use std::path::Path;

use self::assets::Assets;
use super::{Format, Import, Manifest, file_named};
use crate::{
    pack::{
        About, CareContent, PackId,
        json::{Document, MAX_MANIFEST_BYTES},
        problem::Report,
        source::{Entry, Source},
    },
    text,
};

pub const MANIFEST: &str = "desktop_pet_studio_workshop.json";

/// No other program's JSON has these at the top.
const TELLING_KEYS: [&str; 4] = ["shop_items", "work_jobs", "care_events", "mood_bubble_rules"];

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Care,
    Pet,
    Pose,
}

const KINDS: [(&str, Kind); 3] = [("care", Kind::Care), ("pet", Kind::Pet), ("pose", Kind::Pose)];

pub fn recognise(source: &Source, entries: &[Entry], folder_name: &str) -> Option<Manifest> {
    let file = file_named(entries, MANIFEST)?;
    Some(Manifest::new(Format::Workshop, file, id_in(source, file, folder_name)))
}

/// A manifest of any name that shares its folder with others.
pub fn recognise_lone(source: &Source, file: &str) -> Option<Manifest> {
    let path = Path::new(file);
    path.extension().filter(|it| it.eq_ignore_ascii_case("json"))?;
    let bytes = source.read(file, MAX_MANIFEST_BYTES).ok()?;
    let (unheard, typed) = (Report::default(), text::decode(&bytes).to_lowercase());
    // Most JSON files are something else, and need no parsing to tell.
    typed.find("type").or_else(|| TELLING_KEYS.iter().find_map(|it| typed.find(it)))?;
    // One with a slip in it must still be found, to be told of the slip.
    let is_ours = match Document::parse(&bytes, file, &unheard) {
        Some(document) => {
            let root = document.root();
            root.get("type").is_word("care")
                || root.get("config_path").is_present()
                || TELLING_KEYS.iter().any(|it| root.get(it).is_present())
        }
        None => TELLING_KEYS.iter().any(|it| typed.contains(it)),
    };
    let id = || id_in(source, file, &path.file_stem().unwrap_or_default().to_string_lossy());
    is_ours.then(|| Manifest { is_lone: true, ..Manifest::new(Format::Workshop, file, id()) })
}

fn id_in(source: &Source, file: &str, otherwise: &str) -> Option<PackId> {
    let unheard = Report::default();
    let typed = Document::read(source, file, &unheard)?.root().get("id").label(200);
    Some(PackId::from_name(typed.as_deref().unwrap_or(otherwise)))
}

pub(super) fn import(import: &Import, about: &mut About) -> Option<CareContent> {
    let document = Document::read(import.source, import.manifest, import.report)?;
    let root = document.root();
    let label = |key, limit| root.get(key).lenient().label(limit);
    about.name =
        label("title", 80).or_else(|| label("name", 80)).unwrap_or_else(|| import.id.to_string());
    (about.author, about.license, about.description) =
        (label("author", 200), label("license", 200), label("description", 1000));
    let assets = Assets::new(import);

    let kind = root.get("type").required("\"type\": \"care\"");
    match kind.choice(&KINDS)? {
        Kind::Care => Some(care::read(&root, "care_events", &assets)),
        Kind::Pet => {
            let path = assets
                .path_in(&root.get("config_path").required("the pet's \"pet_config.json\""))?;
            let config = Document::read(import.source, &path, import.report)?;
            kind.warn("Perch takes a full pet's care section, and does not show its poses");
            let section = config
                .root()
                .get("care")
                .required("a care section, which is all that Perch takes of a full pet");
            section.members()?;
            Some(care::read(&section, "events", &assets))
        }
        Kind::Pose => {
            kind.reject("Perch does not run pose packages; it takes care packages, and the care section of a full pet");
            None
        }
    }
}
