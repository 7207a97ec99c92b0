//! Finds the packs at or under a path.

use super::other_files;
use std::{
    collections::HashSet,
    ffi::OsStr,
    path::{Path, PathBuf},
};

use crate::{
    base::{
        error::{Error, FileContext, Result, failure},
        language::t,
        text,
    },
    formats::{Format, Found, Manifest, WHAT_A_PACK_IS, is_picture},
    source::{Entry, Source, SourceError, is_ignored},
};

const MAX_FOLDER_DEPTH: usize = 16;
const ARCHIVE_EXTENSIONS: [&str; 4] = ["zip", "jacky", "rar", "7z"];

/// Every pack at or under `path`, which may also be a manifest, or a folder inside an archive.
/// Finding none is an error.
pub fn discover(path: &Path) -> Result<Vec<Found>> {
    let mut search = Search::default();
    let on_disk = path.ancestors().find(|it| it.exists()).filter(|it| *it == path || it.is_file());
    let Some(on_disk) = on_disk else {
        return Err(failure!(NotFound, t!("find-no-path", path = path.display())));
    };
    if on_disk.is_dir() {
        on_disk.read_dir().cannot("read", path)?;
        search.folder(&Source::folder(path), 0);
    } else if let Some(found) = on_disk
        .file_name()
        .and_then(OsStr::to_str)
        .and_then(|it| Found::lone(&folder_around(on_disk), it))
        .filter(|it| on_disk == path && !it.manifest().is_some_and(Manifest::names_its_folder))
    {
        search.found.push(found);
    } else if has_extension(on_disk, &["json", "ron", "ts", "js"])
        || is_usual_sheet(on_disk)
        || on_disk != path && is_picture(&on_disk.to_string_lossy())
    {
        search.folder(&folder_around(on_disk), MAX_FOLDER_DEPTH);
        let wanted = path.strip_prefix(on_disk).unwrap_or(path);
        search.found.retain(|it| it.is_nameless() || it.location().ends_with(wanted));
    } else if on_disk.is_file() {
        search.archive(on_disk);
        search.found.retain(|found| found.location().starts_with(path));
    }
    if search.found.is_empty() {
        return Err(search.refusal(path));
    }
    Ok(search.finish())
}

/// The one pack at `path`.
pub(super) fn discover_one(path: &Path) -> Result<Found> {
    let mut found = discover(path)?;
    if found.len() > 1 {
        let places: String =
            found.iter().take(20).map(|it| format!("\n  {}", it.location().display())).collect();
        let path = path.display();
        return Err(failure!(Ambiguous, t!("find-several", path, places)));
    }
    found.pop().ok_or_else(|| no_pack_at(path))
}

/// The finished pack at `path`, unless that is only drawings for a new one. Several are an error.
pub fn pack_to_start_from(path: &Path, has_cell: bool) -> Result<Option<Found>> {
    let found = discover(path).unwrap_or_default();
    let has_pictures =
        || Source::folder(path).list("").is_ok_and(|all| all.iter().any(|it| is_picture(&it.name)));
    let is_drawings = |it: &Found| match it.format() {
        Some(Format::Animation) => {
            found.len() == 1 && it.source.is_folder() && path.exists() || it.is_incidental()
        }
        Some(Format::Aseprite) => {
            it.manifest().is_some_and(|it| !it.file.ends_with(".json")) && has_pictures()
        }
        Some(Format::Codex) => has_cell,
        _ => false,
    };
    if found.iter().all(is_drawings) { Ok(None) } else { discover_one(path).map(Some) }
}

/// The packs in a library's folder, which may be missing or empty.
pub(super) fn discover_in(root: &Source) -> Vec<Found> {
    let mut search = Search { is_library: true, ..Search::default() };
    search.below(root, &root.list("").unwrap_or_default(), 0);
    search.finish()
}

/// The packs in these folders of a library's folder.
pub(super) fn discover_among<'a>(
    root: &Source,
    names: impl Iterator<Item = &'a str>,
) -> Vec<Found> {
    let mut search = Search::default();
    names.for_each(|name| search.folder(&root.enter(name), 1));
    search.finish()
}

/// Reads files as it would if they were embedded in the binary.
#[cfg(test)]
pub fn load_as_built_in(
    files: &[(&'static str, &[u8])],
    depth: crate::art::Depth,
    library: &super::Library,
) -> Vec<crate::formats::Loaded> {
    let deflate = |bytes| {
        let mut deflated = Vec::new();
        let mut encoder = flate2::bufread::DeflateEncoder::new(bytes, flate2::Compression::fast());
        std::io::copy(&mut encoder, &mut deflated).unwrap();
        &*deflated.leak()
    };
    let files = Vec::from_iter(files.iter().map(|(path, bytes)| (*path, deflate(*bytes)))).leak();
    discover_in(&Source::embedded(files)).iter().map(|found| found.load(depth, library)).collect()
}

/// A Codex sheet that stands for its folder.
fn is_usual_sheet(file: &Path) -> bool {
    file.file_stem().is_some_and(|stem| stem.eq_ignore_ascii_case("spritesheet"))
        && has_extension(file, &["png", "webp"])
}

fn folder_around(file: &Path) -> Source {
    Source::folder(file.parent().filter(|it| *it != Path::new("")).unwrap_or(Path::new(".")))
}

fn no_pack_at(path: &Path) -> Error {
    failure!(NotFound, t!("find-no-pack", path = path.display(), remedy = WHAT_A_PACK_IS))
}

#[derive(Default)]
struct Search {
    found: Vec<Found>,
    /// Links can lead round in a circle.
    visited: HashSet<PathBuf>,
    is_library: bool,
    /// The names of files that are no pack, to say what they are if nothing else is found.
    strays: Vec<String>,
}

impl Search {
    fn finish(mut self) -> Vec<Found> {
        let claims = |it: &Found| {
            let files = it.manifest().into_iter().flat_map(|it| &it.claims);
            Vec::from_iter(files.map(|file| it.source.location().join(file)))
        };
        // A sheet and its JSON are each found as the one pack.
        let mut taken: HashSet<PathBuf> = self.found.iter().flat_map(claims).collect();
        self.found.retain(|found| taken.insert(found.location().to_owned()));
        self.found
    }

    fn refusal(&self, path: &Path) -> Error {
        let place = path.display();
        let held = self.strays.iter().filter_map(|name| Some((name, other_files::by_name(name)?)));
        match (other_files::describe(path), held.min_by_key(|(_, it)| it.0)) {
            (Some(what), _) => failure!(NotFound, t!("find-other-file", place, what)),
            (_, Some((name, (_, kind)))) => {
                let what = t!("find-file-is", kind, name = text::one_line(name, 80));
                failure!(NotFound, t!("find-only-other-files", place, what))
            }
            _ => no_pack_at(path),
        }
    }

    fn folder(&mut self, source: &Source, depth: usize) {
        if source.is_folder()
            && !source.location().canonicalize().is_ok_and(|real| self.visited.insert(real))
        {
            return;
        }
        let entries = source.list("").unwrap_or_default();
        let (found, found_before) = (Found::all_at(source, &entries), self.found.len());
        // Animations are picked out of a folder that may hold much else.
        let is_shared = |it: &Found| it.format() == Some(Format::Animation) && it.is_lone();
        if found.iter().all(is_shared) && depth < MAX_FOLDER_DEPTH {
            self.below(source, &entries, depth);
        }
        self.found.extend(found);
        let mut here = self.found.split_off(found_before);
        if here.iter().any(|it| it.manifest().is_some() && !it.is_incidental()) {
            here.retain(|it| !it.is_incidental());
        }
        self.found.extend(here);
    }

    fn below(&mut self, source: &Source, entries: &[Entry], depth: usize) {
        let (found_before, mut jars) = (self.found.len(), Vec::new());
        for entry in entries.iter().filter(|entry| !is_ignored(&entry.name)) {
            let path = source.location().join(&entry.name);
            if entry.is_folder {
                self.folder(&source.enter(&entry.name), depth + 1);
            } else if let Some(found) = Found::lone(source, &entry.name) {
                self.found.push(found);
            } else if source.is_folder()
                && path.is_file()
                && has_extension(&path, &ARCHIVE_EXTENSIONS)
            {
                self.archive(&path);
            } else if source.is_folder() && path.is_file() && has_extension(&path, &["jar"]) {
                jars.push(path);
            } else if !self.is_library {
                self.strays.push(entry.name.clone());
            }
        }
        // A jar beside a download's packs is most likely Shimeji's program, and one in `lib` its library.
        let is_library = self.is_library && depth == 0;
        if is_library
            || self.found[found_before..].iter().all(Found::is_incidental)
                && !source.location().ends_with("lib")
        {
            self.found.extend(jars.iter().flat_map(|jar| characters_in(jar)));
        }
    }

    fn archive(&mut self, path: &Path) {
        let promise = path.extension().and_then(|it| Format::promised_by(it.to_str()?));
        let (found_before, file) =
            (self.found.len(), path.file_name().unwrap_or_default().to_string_lossy());
        let mut trouble = match Source::archive(path) {
            Ok(mut source) => {
                // A lone wrapper is entered whatever its name.
                if let [wrapper] = &source.list("").unwrap_or_default()[..]
                    && wrapper.is_folder
                {
                    source = source.enter(&wrapper.name);
                }
                self.folder(&source, 0);
                let entries = source.list("").unwrap_or_default().into_iter();
                let mut inner =
                    entries.filter(|it| has_extension(it.name.as_ref(), &ARCHIVE_EXTENSIONS));
                inner.next().map(|Entry { name, .. }| (&*file, t!("find-inner-archive", name)))
            }
            Err(SourceError::BadArchive(_)) if !has_extension(path, &ARCHIVE_EXTENSIONS) => None,
            Err(error) => {
                let what = other_files::describe(path)
                    .filter(|_| matches!(error, SourceError::BadArchive(_)));
                Some((&*file, what.unwrap_or_else(|| error.to_string())))
            }
        };
        if let Some((_, manifest)) = promise {
            trouble.get_or_insert((manifest, t!("find-no-manifest")));
        }
        if let Some((file, message)) = trouble.filter(|_| self.found.len() == found_before) {
            let format = promise.map(|(format, _)| format);
            self.found.push(Found::broken(Source::folder(path), format, file, message));
        }
    }
}

/// Most jars are not packs, so one that will not open is no error.
fn characters_in(jar: &Path) -> Vec<Found> {
    let is_character = |found: &Found| {
        found.format().is_some_and(|it| (it.importer().is_pack_in_jar)(&found.source))
    };
    let mut search = Search::default();
    search.archive(jar);
    search.found.into_iter().filter(is_character).collect()
}

fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|it| extensions.iter().any(|known| it.eq_ignore_ascii_case(known)))
}
