//! Casts: a `cast.json` or `cast.ts` that declares characters, and perhaps a scene, with an `art` folder beside it.

mod character;
mod conditions;
mod helpers;
mod images;
mod poses;
mod rules;
mod scene;
mod script;
mod sheet;
mod states;

use self::{
    character::Character,
    images::Images,
    scene::{SECTIONS, SceneReader},
};
use super::{Addition, Contents, Format, Import, Manifest, file_named, is_credit};
use crate::{
    base::{encoding, language::t, text},
    pack::{About, PackId},
    source::{Entry, Source},
    syntax::{
        Report,
        json::{Document, Field, MAX_MANIFEST_BYTES, manifest_text},
    },
};

const MANIFESTS: [&str; 3] = ["cast.json", "cast.ts", "cast.js"];
/// An installed copy has the art of one pack alone, and this file says which.
const PART_FILE: &str = "installed-part.txt";
const KEYS: [&str; 15] = [
    "characters",
    "hero",
    "props",
    "hotspots",
    "actors",
    "layout",
    "look",
    "on",
    "id",
    "name",
    "title",
    "author",
    "license",
    "version",
    "description",
];
const MAX_CHARACTERS: usize = 200;

/// One for each character with a body, and one for the scene. A file with a slip in it gives one with no id.
pub fn recognise(source: &Source, entries: &[Entry], folder_name: &str) -> Vec<Manifest> {
    let Some(file) = MANIFESTS.iter().find_map(|it| file_named(entries, it)) else {
        return Vec::new();
    };
    let manifest = |part: Option<PackId>| Manifest {
        is_lone: true,
        part: part.clone(),
        ..Manifest::new(Format::Cast, file, part)
    };
    let unheard = Report::default();
    let mut parts = read(source, file, &unheard)
        .map(|it| parts_of(&it.root(), folder_name))
        .unwrap_or_default();
    if let Ok(bytes) = source.read(PART_FILE, MAX_MANIFEST_BYTES)
        && let Some(part) =
            PackId::parse(encoding::decode(&bytes).trim()).filter(|it| parts.contains(it))
    {
        parts = vec![part];
    }
    // The name is also that of lists of film actors and the like.
    let looks_ours = || {
        let content = encoding::decode(&source.read(file, MAX_MANIFEST_BYTES).unwrap_or_default());
        entries.iter().any(|it| it.is_folder && it.name.eq_ignore_ascii_case("art"))
            || ["sprites", "offscreen", "props", "hotspots"].iter().any(|it| content.contains(it))
    };
    match &parts[..] {
        _ if !looks_ours() => Vec::new(),
        [] => vec![manifest(None)],
        _ => parts.into_iter().map(Some).map(manifest).collect(),
    }
}

pub(super) fn import(import: &Import, about: &mut About) -> Option<Contents> {
    let part = import.part;
    let document = read(import.source, import.manifest, import.report)?;
    let root = document.root();
    root.warn_of_misspelt(&KEYS);
    let Some(part) = part else {
        root.reject(t!("cast-declares-nothing"));
        return None;
    };
    let label = |field: &Field, key, limit| field.get(key).lenient().label(limit);
    about.author = label(&root, "author", 200);
    about.license = label(&root, "license", 200);
    about.version = label(&root, "version", 40);
    about.description = label(&root, "description", 1000);
    list_files_to_install(import, part);

    let (characters, images) = (characters_in(&root), Images::new(import));
    let Some(character) = characters.iter().find(|it| it.id == *part && it.has_body()) else {
        let name = label(&root, "name", 80).or_else(|| label(&root, "title", 80));
        about.name = name.unwrap_or_else(|| text::as_title(&about.name));
        let scene =
            SceneReader { id: import.id, root: &root, characters: &characters, images: &images };
        return Some(scene.pack(&about.name).into());
    };
    about.name = character.name();
    about.description = label(&character.field, "description", 1000).or(about.description.take());
    let kinds = character.field.get("kind").lenient().one_or_more();
    about.kinds = kinds.iter().filter_map(|kind| kind.label(40)).collect();
    let pack = character.pack(import.id, None, &images)?;
    Some(Contents { cover: pack.persona.portrait.clone(), ..Some(pack).into() })
}

fn read<'a>(source: &Source, file: &str, report: &'a Report) -> Option<Document<'a>> {
    let bytes =
        source.read(file, MAX_MANIFEST_BYTES).map_err(|it| report.error(file, "", it)).ok()?;
    let tell = |script::Slip { line, column, message }| {
        report.error(file, &t!("read-line-column", line, column), message)
    };
    let members = script::parse(&manifest_text(&bytes, None, file, report)?).map_err(tell).ok()?;
    Some(Document::of(members.into(), file, report))
}

/// Those under `characters`, and any that stand at the top, as one that was pasted alone does.
fn characters_in<'a>(root: &Field<'a>) -> Vec<Character<'a>> {
    let hero = root.get("hero").value().and_then(|it| it.as_str()).unwrap_or("hero");
    let is_character = |(_, field): &(&str, Field)| {
        ["sprites", "offscreen", "color"].iter().any(|key| field.get(key).is_present())
    };
    let is_section =
        |key: &str| key != "hero" && KEYS.iter().any(|it| it.eq_ignore_ascii_case(key));
    let members = root.members().unwrap_or_default().into_iter();
    let loose = members.filter(|it| !is_section(it.0)).filter(is_character);
    let mut characters: Vec<Character> = Vec::new();
    for (key, field) in
        root.get("characters").members().unwrap_or_default().into_iter().chain(loose)
    {
        let id = PackId::from_name(key);
        if characters.len() == MAX_CHARACTERS {
            field.reject(t!("cast-too-many-characters", limit = MAX_CHARACTERS));
            break;
        } else if characters.iter().any(|it| it.id == id) {
            field.warn(t!("cast-character-id-taken", id));
        } else {
            characters.push(Character { id, key, field, is_hero: key == hero });
        }
    }
    characters
}

fn parts_of(root: &Field, folder_name: &str) -> Vec<PackId> {
    let characters = characters_in(root);
    let mut parts: Vec<PackId> =
        characters.iter().filter(|it| it.has_body()).map(|it| it.id.clone()).collect();
    let has_pieces =
        SECTIONS.iter().any(|it| root.get(it.0).members().is_some_and(|it| !it.is_empty()));
    if has_pieces || parts.len() < characters.len() {
        let id = PackId::from_name(root.get("id").label(200).as_deref().unwrap_or(folder_name));
        parts.push(if parts.contains(&id) { id.with_suffix("scene") } else { id });
    }
    parts
}

/// The images are added as they are opened.
fn list_files_to_install(import: &Import, part: &PackId) {
    let entries = import.source.list("").unwrap_or_default().into_iter();
    let copies = entries
        .filter(|it| !it.is_folder && (it.name == import.manifest || is_credit(&it.name)))
        .map(|it| (it.name.clone(), Addition::Copy(import.source.clone(), it.name)));
    let marker = (PART_FILE.to_owned(), Addition::Text(format!("{part}\n")));
    import.ties.borrow_mut().additions.extend(copies.chain([marker]));
}
