//! Copies packs into the library, all or nothing, and takes them out again.

use std::{
    collections::{HashSet, VecDeque},
    fs, io,
    path::{Path, PathBuf},
};

use super::{
    Depth, Found, Library, LibraryRoots, Loaded, PackId, Permits,
    discover::{discover, discover_one},
    formats::{Addition, Reading},
    problem::Report,
    source::{self, MAX_ENTRIES, MAX_UNPACKED_BYTES, MIB, Source, SourceError},
};
use crate::{
    error::{Error, FileContext, Result, failure},
    text,
};

const MAX_FILE_BYTES: u64 = 512 * MIB;
const MAX_FOLDER_DEPTH: usize = 32;

#[derive(Debug, thiserror::Error)]
pub enum InstallError {
    #[error("\"{id}\" is already installed, at {}; add --replace to install over it", at.display())]
    AlreadyInstalled { id: PackId, at: PathBuf, from: PathBuf },
    #[error(transparent)]
    Failed(#[from] Error),
}

type Installed = std::result::Result<Loaded, InstallError>;

/// Installs every pack at or under each path. One that fails does not stop the rest.
pub fn install_all(
    paths: &[PathBuf],
    roots: &LibraryRoots,
    replace: bool,
    permits: &Permits,
) -> impl Iterator<Item = Installed> {
    let mut library = Library::scan(roots);
    let found = paths.iter().flat_map(|path| match discover(path) {
        Ok(found) => found.into_iter().map(Ok).collect(),
        Err(error) => vec![Err(error)],
    });
    let mut waiting: VecDeque<Result<Found>> = found.collect();
    let mut tried = HashSet::new();
    std::iter::from_fn(move || {
        loop {
            let found = match waiting.pop_front()? {
                Ok(found) => found,
                Err(error) => return Some(Err(error.into())),
            };
            let loaded = found.read(Reading { depth: Depth::Checked, library: &library, permits });
            // What it builds on goes first, if that was asked for too or is not in the library.
            let place_in_line = |parent: &Found| {
                waiting.iter().position(|it| it.as_ref().is_ok_and(|it| real(it) == real(parent)))
            };
            let is_needed = |parent: &&Found| {
                (place_in_line(parent).is_some() || !library.holds(parent))
                    && !tried.contains(&real(parent))
            };
            match loaded.ties.parents.iter().rfind(is_needed).filter(|_| loaded.pack.is_some()) {
                Some(parent) => {
                    place_in_line(parent).map(|place| waiting.remove(place));
                    tried.insert(real(parent));
                    waiting.push_front(Ok(found));
                    waiting.push_front(Ok(parent.clone()));
                }
                None => return Some(install(loaded, &mut library, roots, replace)),
            }
        }
    })
}

fn real(found: &Found) -> PathBuf {
    found.location().canonicalize().unwrap_or_else(|_| found.location().to_owned())
}

/// Installs a pack as a folder named by its id, and returns it as it was read.
fn install(
    mut loaded: Loaded,
    library: &mut Library,
    roots: &LibraryRoots,
    replace: bool,
) -> Installed {
    loaded.usable()?;
    let found = &loaded.found.clone();
    let id = library.id_for(found);
    let earlier = library.installed_as(&id);
    if let Some(earlier) = earlier.filter(|_| !replace) {
        let (at, from) = (earlier.location().to_owned(), found.location().to_owned());
        return Err(InstallError::AlreadyInstalled { id, at, from });
    }
    // Another program's copy stays where it is, and ours takes the id from it.
    let earlier = earlier.filter(|it| it.location().starts_with(&roots.own));
    let earlier = earlier.map(|it| own_copy(it, library, &roots.own)).transpose()?;
    earlier.iter().try_for_each(|earlier| check_replaceable(earlier, found))?;

    fs::create_dir_all(&roots.own).cannot("create", &roots.own)?;
    // The leading dot hides it from the library until it is whole.
    let staging = tempfile::Builder::new().prefix(".installing-").tempdir_in(&roots.own);
    let staging = staging.cannot("write in", &roots.own)?;
    let copy = staging.path().join(id.as_str());
    let report = Report::default();
    if !found.is_bare() {
        let mut copier = Copier { source: &found.source, report: &report, files: 0, bytes: 0 };
        copier.folder("", &copy, 0)?;
    }
    loaded.ties.additions.iter().try_for_each(|(path, it)| add_file(&copy.join(path), it))?;
    discover_one(&copy)?.load(Depth::Headers, library).usable()?;

    let folder = match earlier {
        Some(earlier) if earlier.is_dir() => {
            swap(&copy, &earlier).cannot("replace", &earlier).map(|()| earlier)?
        }
        _ => {
            let numbered = (2_u32..).map(|number| id.with_suffix(number));
            let folder = (std::iter::once(id.clone()).chain(numbered))
                .map(|name| roots.own.join(name.as_str()))
                .find(|folder| folder.symlink_metadata().is_err())
                .unwrap_or_default();
            fs::rename(&copy, &folder).cannot("create", &folder)?;
            if let Some(archive) = earlier {
                fs::remove_file(&archive).cannot("remove", &archive)?;
            }
            folder
        }
    };
    library.record(id.clone(), discover_one(&folder)?);
    if id != found.id {
        let message = format!("another pack has the id \"{}\", so this one is \"{id}\"", found.id);
        report.warning("", "id", message);
    }
    loaded.problems.extend(report.into_problems());
    loaded.found.id = id;
    Ok(loaded)
}

fn add_file(path: &Path, addition: &Addition) -> Result {
    let bytes = match addition {
        Addition::Text(text) => text.clone().into_bytes(),
        Addition::Copy(source, file) => {
            source.read(file, MAX_FILE_BYTES).cannot("copy", &source.location().join(file))?
        }
    };
    path.parent().map_or(Ok(()), fs::create_dir_all).cannot("create", path)?;
    fs::write(path, bytes).cannot("write", path)
}

/// Installing copies no hidden files, so it must not replace a folder that someone works in.
fn check_replaceable(earlier: &Path, new: &Found) -> Result {
    if earlier.is_symlink() || !earlier.is_dir() {
        return Ok(());
    }
    let real = |path: &Path| path.canonicalize().unwrap_or_else(|_| path.to_owned());
    if real(new.path_on_disk().unwrap_or(new.location())).starts_with(real(earlier)) {
        let place = new.location().display();
        return Err(failure!("{place} is in the library already, and reloads as you edit it"));
    }
    let entries = Source::folder(earlier).list("").cannot("read", earlier)?;
    match entries.iter().find(|entry| entry.is_folder && entry.name.starts_with('.')) {
        Some(hidden) => Err(failure!(
            "{} holds {}, which replacing it would delete; move that out first",
            earlier.display(),
            hidden.name
        )),
        None => Ok(()),
    }
}

/// Deletes Perch's own copy of a pack. Of a linked folder, only the link goes.
pub fn uninstall(name: &str, roots: &LibraryRoots) -> Result {
    let library = Library::scan(roots);
    let id = PackId::parse(name);
    let Some(found) = id.as_ref().and_then(|id| library.get(id)) else {
        let remedy = text::suggest(name, library.installed().map(|it| it.id.as_str()));
        return Err(failure!("no pack \"{name}\" is installed; {remedy}"));
    };
    if found.path_on_disk().is_none() {
        return Err(failure!(
            "\"{name}\" is built in and cannot be uninstalled; `perch remove` dismisses its pets"
        ));
    }
    let path = own_copy(found, &library, &roots.own)?;
    // It vanishes in one step, so that no running pet sees it half deleted.
    let bin = tempfile::Builder::new().prefix(".removing-").tempdir_in(&roots.own);
    let bin = bin.cannot("write in", &roots.own)?;
    fs::rename(&path, bin.path().join("pack")).cannot("remove", &path)?;
    bin.close().cannot("remove", &path)
}

/// The folder, archive or link in Perch's own library that holds this pack and no other.
fn own_copy(found: &Found, library: &Library, own: &Path) -> Result<PathBuf> {
    let location = found.location();
    let inside = location.strip_prefix(own).map_err(|_| {
        failure!("{} belongs to another program; remove it there", location.display())
    })?;
    let mut path = own.to_owned();
    for part in inside {
        path.push(part);
        if path.is_symlink() || path.is_file() {
            break;
        }
    }
    if library.installed().filter(|other| other.location().starts_with(&path)).count() > 1 {
        return Err(failure!("{} holds other packs too; remove it by hand", path.display()));
    }
    Ok(path)
}

/// Puts `new` where `old` is, and `old` beside where `new` was.
fn swap(new: &Path, old: &Path) -> io::Result<()> {
    use rustix::fs::{CWD, RenameFlags, renameat_with};
    if renameat_with(CWD, new, CWD, old, RenameFlags::EXCHANGE).is_ok() {
        return Ok(());
    }
    // Not every file system can exchange two names in one step.
    let aside = new.with_extension("old");
    fs::rename(old, &aside)?;
    fs::rename(new, old).or_else(|error| fs::rename(&aside, old).and(Err(error)))
}

struct Copier<'a> {
    source: &'a Source,
    report: &'a Report,
    files: usize,
    bytes: u64,
}

impl Copier<'_> {
    /// The pack has passed its check, so it needs nothing that such a link leads to.
    fn is_stray_link(&self, path: &Path) -> bool {
        let root = self.source.location().canonicalize();
        let stays_inside = |target: PathBuf| root.is_ok_and(|root| target.starts_with(root));
        path.is_symlink() && !path.canonicalize().is_ok_and(stays_inside)
    }

    fn folder(&mut self, folder: &str, to: &Path, depth: usize) -> Result {
        let from = |path: &str| self.source.location().join(path);
        if depth > MAX_FOLDER_DEPTH {
            return Err("folders are nested too deep, or link in a circle")
                .cannot("copy", &from(folder));
        }
        fs::create_dir(to).cannot("create", to)?;
        for entry in self.source.list(folder).cannot("copy", &from(folder))? {
            if entry.name.starts_with('.') {
                continue;
            }
            let (path, target) = (source::join(folder, &entry.name), to.join(&entry.name));
            let origin = self.source.location().join(&path);
            if self.is_stray_link(&origin) {
                self.report.warning(
                    &path,
                    "",
                    "this link is left out: it leads to nothing in the pack",
                );
                continue;
            }
            self.files += 1;
            if self.files > MAX_ENTRIES {
                return Err(SourceError::TooManyEntries).cannot("copy", self.source.location());
            }
            if entry.is_folder {
                self.folder(&path, &target, depth + 1)?;
                continue;
            }
            let bytes = self.source.read(&path, MAX_FILE_BYTES).cannot("copy", &origin)?;
            self.bytes += bytes.len() as u64;
            if self.bytes > MAX_UNPACKED_BYTES {
                return Err(SourceError::UnpacksTooLarge).cannot("copy", self.source.location());
            }
            fs::write(&target, bytes).cannot("write", &target)?;
        }
        Ok(())
    }
}
