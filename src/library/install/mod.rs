//! Copies packs into the library, all or nothing.

mod queue;
mod receipt;
mod removal;

use std::{
    collections::HashMap,
    fs, io,
    path::{Path, PathBuf},
};

use bevy::prelude::Deref;
pub use removal::uninstall;

use self::{
    queue::Queue,
    removal::{INSTALLING, own_copy, trash_users_copy},
};
use super::{Library, LibraryRoots, discover::discover_one};
use crate::{
    art::Depth,
    base::{
        error::{Error, FileContext, Result, failure},
        language::t,
        text,
    },
    formats::{
        Addition, Found, Loaded, MODEL_MANIFEST, Permits, Purpose, Reading,
        copier::{self, MAX_FILE_BYTES},
    },
    pack::PackId,
    source::Source,
    syntax::Report,
};

#[derive(Debug, thiserror::Error)]
pub enum InstallError {
    #[error("{}", t!("install-exists", id = .id, path = .at.display()))]
    AlreadyInstalled { id: PackId, at: PathBuf, from: PathBuf },
    #[error(transparent)]
    Failed(#[from] Error),
}

#[derive(Debug, Deref)]
pub struct Installed {
    /// As it was read.
    #[deref]
    pub loaded: Loaded,
    /// Says where the pack that it replaced went, if that may be someone's own work.
    pub note: Option<String>,
}

type InstallOutcome = std::result::Result<Installed, InstallError>;

/// Installs every pack at or under each path. One that fails does not stop the rest. No one else can
/// change the library until the iterator is dropped.
pub fn install_all(
    paths: &[PathBuf],
    roots: &LibraryRoots,
    replace: bool,
    permits: &Permits,
) -> impl Iterator<Item = InstallOutcome> {
    let lock = roots.lock_for_change();
    let mut queue = Queue::of(paths);
    let (mut library, mut origins) = (Library::scan(roots), HashMap::new());
    std::iter::from_fn(move || {
        let reading =
            Reading { depth: Depth::Checked, library: &library, permits, purpose: Purpose::Use };
        let next = queue.next(reading)?.and_then(|it| lock.clone().map(|_| it));
        Some(next.map_err(InstallError::from).and_then(|loaded| {
            let (id, origin) = (free_id(&loaded, &library, &origins), loaded.found.real_location());
            let installed = install(loaded, id.clone(), &mut library, roots, replace);
            if !matches!(installed, Err(InstallError::Failed(_))) {
                origins.insert(id, origin);
            }
            installed
        }))
    })
}

/// An id that is free, or that an earlier version of this pack has. `origins` says where the ids that
/// this command has already given came from.
fn free_id(loaded: &Loaded, library: &Library, origins: &HashMap<PackId, PathBuf>) -> PackId {
    let (wanted, name) = (library.id_for(&loaded.found), &loaded.about.name);
    // An id is made of Latin letters, so names in other scripts can share one.
    let is_namesake = |earlier: &Found| {
        let other = earlier.load(Depth::Headers, library).about.name;
        !other.is_ascii()
            && text::fold(&other) != text::fold(name)
            && PackId::from_name(&other) == PackId::from_name(name)
    };
    let is_taken = |id: &PackId| match origins.get(id) {
        Some(origin) => *origin != loaded.found.real_location(),
        None => !name.is_ascii() && library.installed_as(id).is_some_and(is_namesake),
    };
    let numbered = (2_u32..).map(|number| wanted.with_suffix(number));
    [wanted.clone()].into_iter().chain(numbered).find(|id| !is_taken(id)).unwrap_or(wanted.clone())
}

/// Installs a pack as a folder named by `id`.
fn install(
    mut loaded: Loaded,
    id: PackId,
    library: &mut Library,
    roots: &LibraryRoots,
    replace: bool,
) -> InstallOutcome {
    loaded.check()?;
    let found = &loaded.found.clone();
    let earlier = library.installed_as(&id);
    let is_this = earlier.is_some_and(|it| it.real_location() == found.real_location());
    if is_this && loaded.care.is_some() {
        // It lay in the library, where care content does not apply until it is asked for.
        roots.set_imported(&id, true)?;
        return Ok(Installed { loaded, note: None });
    }
    let is_in_place = is_this && found.source.is_folder();
    if is_in_place && !found.is_lone() && !loaded.ties.additions.is_empty() {
        // It was put into the library by hand, and lacked only what installing fetches.
        add_files(found.location(), &loaded)?;
        return Ok(Installed { loaded, note: None });
    }
    if let Some(earlier) = earlier.filter(|_| !replace) {
        let (at, from) = (earlier.location().to_owned(), found.location().to_owned());
        return Err(InstallError::AlreadyInstalled { id, at, from });
    }
    // Another program's copy stays where it is, and ours takes the id from it.
    let earlier = earlier.filter(|it| it.location().starts_with(&roots.own));
    let earlier = earlier.map(|it| own_copy(it, library, &roots.own)).transpose()?;
    earlier.iter().try_for_each(|earlier| check_replaceable(earlier, found))?;

    let staging = roots.scratch_folder(INSTALLING)?;
    let copy = staging.path().join(id.as_str());
    let report = Report::default();
    if !found.is_lone() {
        copier::copy(&found.source, &copy, &report)?;
    }
    add_files(&copy, &loaded)?;
    let keeps_edits = match earlier.as_ref().filter(|_| found.is_bare()) {
        Some(earlier) => keep_edited_manifest(earlier, &copy, &report)?,
        None => false,
    };
    if !keeps_edits {
        receipt::write(&copy).cannot("write-in", &copy)?;
    }
    let staged = discover_one(&copy)?.load(Depth::Headers, library);
    check_same_parents(&loaded, &staged)?;
    staged.check()?;
    if found.is_bare() {
        (loaded.about, loaded.problems) = (staged.about, staged.problems);
    }

    let (folder, note) = put_in_place(&copy, &id, earlier, &roots.own)?;
    library.record(id.clone(), discover_one(&folder)?);
    roots.set_imported(&id, loaded.care.is_some())?;
    if id != found.id {
        let message = t!("install-id-taken", wanted = found.id, id);
        report.caveat("", "id", message);
    }
    loaded.problems.extend(report.into_problems());
    loaded.found.id = id;
    Ok(Installed { loaded, note })
}

/// Gives its folder, and what became of `earlier` if that was not as Perch installed it.
fn put_in_place(
    copy: &Path,
    id: &PackId,
    earlier: Option<PathBuf>,
    own: &Path,
) -> Result<(PathBuf, Option<String>)> {
    if let Some(earlier) = earlier.as_ref().filter(|it| receipt::is_as_installed(it)) {
        return swap(copy, earlier).cannot("replace", earlier).map(|()| (earlier.clone(), None));
    }
    let same_folder = earlier.clone().filter(|it| it.is_dir());
    let note = earlier.map(|it| trash_users_copy(&it)).transpose()?;
    let names = std::iter::once(id.clone()).chain((2_u32..).map(|number| id.with_suffix(number)));
    let mut folders = same_folder.into_iter().chain(names.map(|name| own.join(name.as_str())));
    let folder = folders.find(|folder| folder.symlink_metadata().is_err()).unwrap_or_default();
    fs::rename(copy, &folder).cannot("create", &folder)?;
    Ok((folder, note))
}

/// In the library, a model builds on the installed parent and not on the one that lay beside it.
fn check_same_parents(original: &Loaded, staged: &Loaded) -> Result {
    let is_used = |parent: &&Found| {
        staged.ties.parents.iter().any(|it| it.real_location() == parent.real_location())
    };
    let is_same = staged.pack.is_some() && staged.ties.fingerprint == original.ties.fingerprint;
    match original.ties.parents.iter().find(|it| !is_used(it)).filter(|_| !is_same) {
        Some(parent) => Err(failure!(t!(
            "install-other-parent",
            path = original.found.location().display(),
            parent = parent.location().display()
        ))),
        None => Ok(()),
    }
}

/// A new export of a bare glTF must not cost the user what they wrote for the last one. Tells
/// whether anything was kept.
fn keep_edited_manifest(earlier: &Path, copy: &Path, report: &Report) -> Result<bool> {
    let (old, new) = (earlier.join(MODEL_MANIFEST), copy.join(MODEL_MANIFEST));
    let differs = fs::read(&old).is_ok_and(|old| fs::read(&new).is_ok_and(|new| new != old));
    if differs {
        let kept = Source::folder(earlier).list("").cannot("read", earlier)?;
        for entry in kept.iter().filter(|it| !it.is_folder && !copy.join(&it.name).exists()) {
            fs::copy(earlier.join(&entry.name), copy.join(&entry.name)).cannot("copy", earlier)?;
        }
        fs::copy(&old, new).cannot("copy", &old)?;
        let message = t!("install-manifest-kept");
        report.caveat(MODEL_MANIFEST, "", message);
    }
    Ok(differs)
}

fn add_files(folder: &Path, loaded: &Loaded) -> Result {
    loaded.ties.additions.iter().try_for_each(|(path, it)| add_file(&folder.join(path), it))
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
        return Err(failure!(t!("install-in-library", place)));
    }
    let entries = Source::folder(earlier).list("").cannot("read", earlier)?;
    match entries.iter().find(|entry| entry.is_folder && entry.name.starts_with('.')) {
        Some(hidden) => {
            Err(failure!(t!("install-hidden-folder", path = earlier.display(), name = hidden.name)))
        }
        None => Ok(()),
    }
}

/// Puts `new` where `old` is, and `old` beside where `new` was.
fn swap(new: &Path, old: &Path) -> io::Result<()> {
    if crate::base::os::exchange(new, old) {
        return Ok(());
    }
    // Not every file system can exchange two names in one step.
    let aside = new.with_extension("old");
    fs::rename(old, &aside)?;
    fs::rename(new, old).or_else(|error| fs::rename(&aside, old).and(Err(error)))
}
