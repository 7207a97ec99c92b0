//! One pack, from when it is recognised until it has been read.

use std::{
    cell::RefCell,
    fmt::Display,
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{Contents, Format, Manifest, OtherPacks, Permits, Purpose, Reading, Ties, table};
use crate::{
    art::{Art, Depth},
    base::{
        error::{Result, failure},
        panics,
    },
    pack::{About, CareContent, Pack, PackId, guide::Guide},
    source::{Entry, Source},
    syntax::{Problem, Report, Severity, abridged},
};

/// A pack that has been recognised, and not yet read.
#[derive(Debug, Clone)]
pub struct Found {
    pub id: PackId,
    pub source: Source,
    /// Its folder, or else its one file. For one of a file's several packs, it goes on past the file.
    location: PathBuf,
    /// An archive that will not open has a problem in place of a manifest.
    manifest: std::result::Result<Manifest, (Option<Format>, Problem)>,
    /// What the library had to say about it.
    pub warning: Option<String>,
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
    pub ties: Ties,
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

    /// It is listed, so that the user hears what is wrong with it.
    pub fn broken(
        source: Source,
        format: Option<Format>,
        file: &str,
        message: impl Display,
    ) -> Self {
        let problem = Problem::new(Severity::Error, file, "", message);
        Self::new(PackId::from_name(&name_of(&source)), source, Err((format, problem)))
    }

    /// The packs that `source` is or declares.
    pub fn all_at(source: &Source, entries: &[Entry]) -> Vec<Self> {
        let name = name_of(source);
        let found = |manifest: Manifest| {
            let id = manifest.id.clone().unwrap_or_else(|| PackId::from_name(&name));
            Self::new(id, source.clone(), Ok(manifest))
        };
        let recognise =
            || table::recognise(source, entries, &name).into_iter().map(found).collect();
        let recognised = panics::contain(recognise);
        recognised.unwrap_or_else(|panic| vec![Self::broken(source.clone(), None, "", panic)])
    }

    /// The pack that one file is, if it is one.
    pub fn lone(folder: &Source, file: &str) -> Option<Self> {
        let manifest = match panics::contain(|| table::recognise_lone(folder, file)) {
            Ok(manifest) => manifest?,
            Err(panic) => return Some(Self::broken(folder.enter(file), None, file, panic)),
        };
        let id = manifest.id.clone().unwrap_or_else(|| {
            PackId::from_name(&Path::new(file).with_extension("").to_string_lossy())
        });
        Some(Self::new(id, folder.clone(), Ok(manifest)))
    }

    pub fn location(&self) -> &Path {
        &self.location
    }

    /// Where it is, however its path was typed.
    pub fn real_location(&self) -> PathBuf {
        self.location.canonicalize().unwrap_or_else(|_| self.location.clone())
    }

    /// The folder or the one file that its files are in, which it may share with other packs.
    pub fn container(&self) -> &Path {
        if self.format() == Some(Format::Cast)
            || self.manifest().is_some_and(|it| it.part.is_some())
        {
            self.source.location()
        } else {
            &self.location
        }
    }

    /// For a built-in pack, the name of its lines in the language files. A coat, such as `cat3d-cocoa`, speaks as its model does.
    pub fn voice(&self) -> Option<&str> {
        self.id.as_str().split('-').next().filter(|_| self.source.path_on_disk().is_none())
    }

    /// It is a glTF with no manifest.
    pub fn is_bare(&self) -> bool {
        self.manifest().is_some_and(Manifest::is_bare)
    }

    pub fn is_incidental(&self) -> bool {
        self.manifest().is_some_and(|manifest| manifest.is_incidental)
    }

    pub fn is_lone(&self) -> bool {
        self.manifest().is_some_and(|manifest| manifest.is_lone)
    }

    pub fn manifest(&self) -> Option<&Manifest> {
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
    pub fn is_nameless(&self) -> bool {
        !self.manifest.as_ref().is_ok_and(|manifest| manifest.id.is_some())
    }

    /// The library holds the packs that this one may build on.
    pub fn load(&self, depth: Depth, library: &dyn OtherPacks) -> Loaded {
        self.read(Reading { depth, library, permits: &Permits::default(), purpose: Purpose::Use })
    }

    /// Loads it with every check, including those of how it looks.
    pub fn review(&self, library: &dyn OtherPacks) -> Loaded {
        let permits = &Permits::default();
        self.read(Reading { depth: Depth::Checked, library, permits, purpose: Purpose::Review })
    }

    pub fn read(&self, reading: Reading) -> Loaded {
        let ties = RefCell::default();
        let mut about = About { name: name_of(&self.source), ..About::default() };
        let report = Report::default();
        let Contents { pack, care, guide, cover } = match &self.manifest {
            Ok(manifest) => {
                if let Some(warning) = &self.warning {
                    report.caveat(&manifest.file, "id", warning);
                }
                self.source.doubt().inspect(|doubt| report.caveat("", "", doubt));
                let (source, id) = (&self.source, &self.id);
                let import =
                    || super::import(source, manifest, id, reading, &mut about, &ties, &report);
                panics::contain(import).unwrap_or_else(|panic| {
                    report.error(&manifest.file, "", panic);
                    Contents::default()
                })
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
    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        self.found.path_on_disk().into_iter().chain(self.ties.watched.iter().map(PathBuf::as_path))
    }

    pub fn errors(&self) -> impl Iterator<Item = &Problem> {
        self.problems.iter().filter(|problem| problem.is_error())
    }

    pub fn is_broken(&self) -> bool {
        self.pack.is_none() && self.care.is_none()
    }

    /// Fails with a list of its errors, if it is broken.
    pub fn check(&self) -> Result {
        let errors: String =
            abridged(self.errors()).iter().map(|(_, error)| format!("\n  {error}")).collect();
        let place = self.found.location().display();
        if self.is_broken() {
            Err(failure!(BrokenPack, t!("read-broken-pack", place, errors)))
        } else {
            Ok(())
        }
    }

    /// Its pet, or an error that says why there is none.
    pub fn usable(&self) -> Result<Arc<Pack>> {
        self.check()?;
        let no_pet = || failure!(Invalid, t!("read-only-care", id = self.found.id));
        self.pack.clone().ok_or_else(no_pet)
    }
}

/// The folder's or the archive's name, for a pack that gives none.
fn name_of(source: &Source) -> String {
    let mut path = source.location().to_owned();
    if path.file_name().is_none() {
        path = path.canonicalize().unwrap_or(path);
    }
    let name = if path.is_file() { path.file_stem() } else { path.file_name() };
    crate::base::text::one_line(&name.unwrap_or_default().to_string_lossy(), 80)
}
