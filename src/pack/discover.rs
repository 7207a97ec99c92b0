//! Finds the packs at or under a path, and loads them.

use std::{
    cell::RefCell,
    collections::HashSet,
    ffi::OsStr,
    iter,
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{
    About, Art, CareContent, Depth, Format, Library, Pack, PackId, Permits, Problem,
    formats::{self, Contents, Manifest, Purpose, Reading, Ties, WHAT_A_PACK_IS},
    guide::Guide,
    problem::Report,
    source::{Entry, Source, SourceError},
};
use crate::error::{Error, FileContext, Result, failure};

const MAX_FOLDER_DEPTH: usize = 16;
const ARCHIVE_EXTENSIONS: [&str; 4] = ["zip", "jacky", "rar", "7z"];

/// A pack that has been recognised, and not yet read.
#[derive(Debug, Clone)]
pub struct Found {
    pub id: PackId,
    pub(super) source: Source,
    /// Its folder, or else its one file. For one of a file's several packs, it goes on past the file.
    location: PathBuf,
    /// An archive that will not open has a problem in place of a manifest.
    manifest: std::result::Result<Manifest, (Option<Format>, Problem)>,
    /// What the library had to say about it.
    pub(super) warning: Option<String>,
}

/// A pack that has been read, or found broken.
#[derive(Debug, Clone)]
pub struct Loaded {
    pub found: Found,
    pub about: About,
    /// Both are absent if any problem is an error. A care package has no pet.
    pub pack: Option<Arc<Pack>>,
    pub care: Option<Arc<CareContent>>,
    pub guide: Guide,
    /// The picture that it chose for its card.
    pub cover: Option<Art>,
    pub problems: Vec<Problem>,
    pub(super) ties: Ties,
}

impl Found {
    fn new(
        id: PackId,
        source: Source,
        manifest: std::result::Result<Manifest, (Option<Format>, Problem)>,
    ) -> Self {
        let location = match &manifest {
            Ok(Manifest { file, part: Some(part), .. }) => {
                source.location().join(file).join(part.as_str())
            }
            Ok(manifest) if manifest.is_lone => source.location().join(&manifest.file),
            _ => source.location().to_owned(),
        };
        Self { id, source, location, manifest, warning: None }
    }

    /// The pack that `source` is, if it is one.
    pub(super) fn at(source: &Source, entries: &[Entry]) -> Option<Self> {
        let name = name_of(source);
        let manifest = formats::recognise(source, entries, &name)?;
        let id = manifest.id.clone().unwrap_or_else(|| PackId::from_name(&name));
        Some(Self::new(id, source.clone(), Ok(manifest)))
    }

    /// The packs that `source` is or declares.
    fn all_at(source: &Source, entries: &[Entry]) -> Vec<Self> {
        if let Some(found) = Self::at(source, entries) {
            return vec![found];
        }
        let name = name_of(source);
        let found = |manifest: Manifest| {
            let id = manifest.id.clone().unwrap_or_else(|| PackId::from_name(&name));
            Self::new(id, source.clone(), Ok(manifest))
        };
        formats::recognise_cast(source, entries, &name).into_iter().map(found).collect()
    }

    /// The pack that one file is, if it is one.
    fn lone(folder: &Source, file: &str) -> Option<Self> {
        let manifest = formats::recognise_lone(folder, file)?;
        let id = manifest.id.clone().unwrap_or_else(|| {
            PackId::from_name(&Path::new(file).with_extension("").to_string_lossy())
        });
        Some(Self::new(id, folder.clone(), Ok(manifest)))
    }

    pub fn location(&self) -> &Path {
        &self.location
    }

    /// The folder or the one file that its files are in, which it may share with other packs.
    pub(super) fn container(&self) -> &Path {
        if self.format() == Some(Format::Cast) { self.source.location() } else { &self.location }
    }

    /// It is a glTF with no manifest.
    pub fn is_bare(&self) -> bool {
        self.manifest().is_some_and(Manifest::is_bare)
    }

    pub(super) fn is_lone(&self) -> bool {
        self.manifest().is_some_and(|manifest| manifest.is_lone)
    }

    pub(super) fn manifest(&self) -> Option<&Manifest> {
        self.manifest.as_ref().ok()
    }

    /// The folder or archive that holds it, unless it is built in.
    pub fn path_on_disk(&self) -> Option<&Path> {
        if self.source.is_folder() { Some(self.container()) } else { self.source.path_on_disk() }
    }

    pub fn format(&self) -> Option<Format> {
        self.manifest.as_ref().map_or_else(|(format, _)| *format, |it| Some(it.format))
    }

    /// Whether it is too broken to name itself, so that its id is only its folder's name.
    pub(super) fn is_nameless(&self) -> bool {
        !self.manifest.as_ref().is_ok_and(|manifest| manifest.id.is_some())
    }

    /// The library holds the packs that this one may build on.
    pub fn load(&self, depth: Depth, library: &Library) -> Loaded {
        self.read(Reading { depth, library, permits: &Permits::default(), purpose: Purpose::Use })
    }

    /// Loads it with every check, including those of how it looks.
    pub fn review(&self, library: &Library) -> Loaded {
        let permits = &Permits::default();
        self.read(Reading { depth: Depth::Checked, library, permits, purpose: Purpose::Review })
    }

    pub(super) fn read(&self, reading: Reading) -> Loaded {
        let ties = RefCell::default();
        let mut about = About { name: name_of(&self.source), ..About::default() };
        let report = Report::default();
        let Contents { pack, care, guide, cover } = match &self.manifest {
            Ok(manifest) => {
                if let Some(warning) = &self.warning {
                    report.warning(&manifest.file, "id", warning);
                }
                formats::import(
                    &self.source,
                    manifest,
                    &self.id,
                    reading,
                    &mut about,
                    &ties,
                    &report,
                )
            }
            Err((_, problem)) => {
                report.error(&problem.file, &problem.field, &problem.message);
                Contents::default()
            }
        };
        let problems = report.into_problems();
        Loaded {
            found: self.clone(),
            about,
            pack: pack.map(Arc::new),
            care: care.map(Arc::new),
            guide,
            cover,
            problems,
            ties: ties.into_inner(),
        }
    }
}

impl Loaded {
    /// The places on disk whose changes matter to it.
    pub(super) fn paths(&self) -> impl Iterator<Item = &Path> {
        self.found.path_on_disk().into_iter().chain(self.ties.watched.iter().map(PathBuf::as_path))
    }

    pub fn errors(&self) -> impl Iterator<Item = &Problem> {
        self.problems.iter().filter(|problem| problem.is_error())
    }

    pub fn is_broken(&self) -> bool {
        self.pack.is_none() && self.care.is_none()
    }

    /// Fails with a list of its errors, if it is broken.
    pub(super) fn check(&self) -> Result {
        let errors: String = self.errors().map(|error| format!("\n  {error}")).collect();
        let place = self.found.location().display();
        if self.is_broken() {
            Err(failure!("{place} cannot be used until it is mended:{errors}"))
        } else {
            Ok(())
        }
    }

    /// Its pet, or an error that says why there is none.
    pub fn usable(&self) -> Result<Arc<Pack>> {
        self.check()?;
        let no_pet = || {
            failure!(
                "{} has care content and no pet; once installed, it shows in `perch shop`",
                self.found.id
            )
        };
        self.pack.clone().ok_or_else(no_pet)
    }
}

/// Every pack at or under `path`, which may also be a manifest, or a folder inside an archive.
/// Finding none is an error.
pub fn discover(path: &Path) -> Result<Vec<Found>> {
    let mut search = Search::default();
    let on_disk = path.ancestors().find(|it| it.exists()).filter(|it| *it == path || it.is_file());
    let Some(on_disk) = on_disk else {
        return Err(failure!("{} does not exist; check the path", path.display()));
    };
    if on_disk.is_dir() {
        on_disk.read_dir().cannot("read", path)?;
        search.folder(&Source::folder(path), 0);
    } else if let Some(found) = on_disk
        .file_name()
        .and_then(OsStr::to_str)
        .and_then(|it| Found::lone(&folder_around(on_disk), it))
        .filter(|it| !it.manifest().is_some_and(Manifest::names_its_folder))
    {
        search.found.push(found);
    } else if has_extension(on_disk, &["json", "ron"]) || is_usual_sheet(on_disk) {
        search.folder(&folder_around(on_disk), MAX_FOLDER_DEPTH);
        let wanted = path.strip_prefix(on_disk).unwrap_or(path);
        search.found.retain(|it| it.is_nameless() || it.location().ends_with(wanted));
    } else if on_disk.is_file() {
        search.archive(on_disk);
        search.found.retain(|found| found.location().starts_with(path));
    }
    if search.found.is_empty() {
        return Err(no_pack_at(path));
    }
    Ok(search.finish())
}

/// The one pack at `path`.
pub(super) fn discover_one(path: &Path) -> Result<Found> {
    let mut found = discover(path)?;
    if found.len() > 1 {
        let places: String =
            found.iter().take(20).map(|it| format!("\n  {}", it.location().display())).collect();
        return Err(failure!("{} holds several packs; name one of them:{places}", path.display()));
    }
    found.pop().ok_or_else(|| no_pack_at(path))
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
    files: super::source::Files,
    depth: Depth,
    library: &Library,
) -> Vec<Loaded> {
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
    failure!("no pack was found at {}; {WHAT_A_PACK_IS}", path.display())
}

/// Folders named so are for art scripts and other things that are not packs.
pub(super) fn is_ignored(name: &str) -> bool {
    name.starts_with(['_', '.'])
}

#[derive(Default)]
struct Search {
    found: Vec<Found>,
    /// Links can lead round in a circle.
    visited: HashSet<PathBuf>,
    is_library: bool,
}

impl Search {
    fn finish(mut self) -> Vec<Found> {
        let claimed = |it: &Found| Some(it.source.location().join(it.manifest()?.claims.as_ref()?));
        let claimed: HashSet<PathBuf> = self.found.iter().filter_map(claimed).collect();
        self.found.retain(|found| !claimed.contains(found.location()));
        self.found
    }

    fn folder(&mut self, source: &Source, depth: usize) {
        if source.is_folder()
            && !source.location().canonicalize().is_ok_and(|real| self.visited.insert(real))
        {
            return;
        }
        let entries = source.list("").unwrap_or_default();
        let found = Found::all_at(source, &entries);
        if found.is_empty() && depth < MAX_FOLDER_DEPTH {
            self.below(source, &entries, depth);
        }
        self.found.extend(found);
    }

    fn below(&mut self, source: &Source, entries: &[Entry], depth: usize) {
        let (found_before, mut jars) = (self.found.len(), Vec::new());
        for entry in entries.iter().filter(|entry| !is_ignored(&entry.name)) {
            let path = source.location().join(&entry.name);
            if entry.is_folder {
                self.folder(&source.enter(&entry.name), depth + 1);
            } else if let Some(found) = Found::lone(source, &entry.name) {
                self.found.push(found);
            } else if source.is_folder() && path.is_file() {
                if has_extension(&path, &ARCHIVE_EXTENSIONS) {
                    self.archive(&path);
                } else if has_extension(&path, &["jar"]) {
                    jars.push(path);
                }
            }
        }
        // A jar beside a download's packs is most likely Shimeji's program, and one in `lib` its library.
        let is_library = self.is_library && depth == 0;
        if is_library || self.found.len() == found_before && !source.location().ends_with("lib") {
            self.found.extend(jars.iter().flat_map(|jar| characters_in(jar)));
        }
    }

    fn archive(&mut self, path: &Path) {
        let promise = path.extension().and_then(|it| Format::promised_by(it.to_str()?));
        let report = Report::default();
        let found_before = self.found.len();
        match Source::archive(path) {
            Ok(source) => match &source.list("").unwrap_or_default()[..] {
                // A lone wrapper is entered whatever its name.
                [wrapper] if wrapper.is_folder => self.folder(&source.enter(&wrapper.name), 0),
                _ => self.folder(&source, 0),
            },
            Err(SourceError::BadArchive(_)) if !has_extension(path, &ARCHIVE_EXTENSIONS) => {}
            Err(error) => {
                report.error(&path.file_name().unwrap_or_default().to_string_lossy(), "", error)
            }
        }
        if let Some((_, manifest)) = promise.filter(|_| self.found.len() == found_before) {
            report.error(
                manifest,
                "",
                "the archive holds no such file for a pet; add it at the top",
            );
        }
        if let Some(problem) = report.into_problems().into_iter().next() {
            let source = Source::folder(path);
            let id = PackId::from_name(&name_of(&source));
            let manifest = Err((promise.map(|(format, _)| format), problem));
            self.found.push(Found::new(id, source, manifest));
        }
    }
}

/// The Shimeji in a jar. Most jars are not packs, so one that will not open is no error.
fn characters_in(jar: &Path) -> Vec<Found> {
    let is_character = |found: &Found| {
        // The program's own icons and configuration can pass for a character.
        let is_in_program = || {
            iter::successors(Some(found.source.clone()), Source::parent)
                .any(|it| it.find("com/group_finity").is_ok())
        };
        found.format() == Some(Format::Shimeji)
            && (found.source.find("shime1.png").is_ok() || !is_in_program())
    };
    let mut search = Search::default();
    search.archive(jar);
    search.found.into_iter().filter(is_character).collect()
}

fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|it| extensions.iter().any(|known| it.eq_ignore_ascii_case(known)))
}

/// The folder's or the archive's name, for a pack that gives none.
fn name_of(source: &Source) -> String {
    let mut path = source.location().to_owned();
    if path.file_name().is_none() {
        path = path.canonicalize().unwrap_or(path);
    }
    let name = if path.is_file() { path.file_stem() } else { path.file_name() };
    crate::text::one_line(&name.unwrap_or_default().to_string_lossy(), 80)
}
