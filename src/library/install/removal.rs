//! Takes packs out of the library. Only what Perch wrote, and no one has changed, is deleted for good.

use std::{
    fs,
    path::{Path, PathBuf},
};

use tempfile::TempDir;

use super::receipt;
use crate::{
    art::Depth,
    base::{
        discard::move_to_trash,
        error::{FileContext, Result, failure},
        language::t,
        lock::Lock,
        text,
    },
    formats::{Found, OtherPacks},
    library::{Library, LibraryRoots},
    pack::PackId,
};

/// The leading dots hide these folders from the library.
pub const INSTALLING: &str = ".installing-";
const REMOVING: &str = ".removing-";

#[derive(Debug)]
pub struct Uninstalled {
    /// The packs that build on it, and cannot run without it.
    pub orphans: Vec<PackId>,
    /// Says where it went, if it may be someone's own work.
    pub note: Option<String>,
}

impl LibraryRoots {
    /// Waits until no one else is changing the library.
    pub(super) fn lock_for_change(&self) -> Result<Lock> {
        let lock = Lock::take(&self.lock_file).cannot("lock", &self.lock_file)?;
        self.sweep_while_locked();
        Ok(lock)
    }

    /// Deletes what an interrupted install or uninstall left, unless one is under way.
    pub fn sweep(&self) {
        if self.leftovers().next().is_some()
            && let Ok(Some(_lock)) = Lock::try_take(&self.lock_file)
        {
            self.sweep_while_locked();
        }
    }

    fn sweep_while_locked(&self) {
        // What will not go now is tried again next time.
        self.leftovers().for_each(|folder| drop(fs::remove_dir_all(folder)));
    }

    fn leftovers(&self) -> impl Iterator<Item = PathBuf> {
        let is_leftover = |name: &str| name.starts_with(INSTALLING) || name.starts_with(REMOVING);
        let entries = self.own.read_dir().into_iter().flatten().flatten();
        entries.filter(move |it| is_leftover(&it.file_name().to_string_lossy())).map(|it| it.path())
    }

    pub(super) fn scratch_folder(&self, prefix: &str) -> Result<TempDir> {
        fs::create_dir_all(&self.own).cannot("create", &self.own)?;
        tempfile::Builder::new().prefix(prefix).tempdir_in(&self.own).cannot("write-in", &self.own)
    }
}

/// Of a linked folder, only the link goes.
pub fn uninstall(name: &str, roots: &LibraryRoots) -> Result<Uninstalled> {
    let _lock = roots.lock_for_change()?;
    let library = Library::scan(roots);
    let id = PackId::parse(name);
    let Some(found) = id.as_ref().and_then(|id| library.get(id)) else {
        let remedy = text::suggest(name, library.installed().into_iter().map(|it| it.id.as_str()));
        return Err(failure!(t!("uninstall-unknown", name, remedy)));
    };
    if found.path_on_disk().is_none() {
        return Err(failure!(t!("uninstall-built-in", name)));
    }
    let path = own_copy(found, &library, &roots.own)?;
    let builds_on_it = |other: &&Found| {
        let parents = || other.load(Depth::Headers, &library).ties.parents;
        other.format() == found.format()
            && parents().iter().any(|it| it.location() == found.location())
    };
    let may_have_children = found.format().is_some_and(|it| it.importer().may_extend);
    let candidates = library.installed().into_iter().filter(|_| may_have_children);
    let children: Vec<&Found> = candidates.filter(builds_on_it).collect();
    let note = if receipt::is_as_installed(&path) {
        // It vanishes in one step, so that no running pet sees it half deleted.
        let bin = roots.scratch_folder(REMOVING)?;
        fs::rename(&path, bin.path().join("pack")).cannot("remove", &path)?;
        bin.close().cannot("remove", &path).map(|()| None)?
    } else {
        Some(trash_users_copy(&path)?)
    };
    roots.set_imported(&found.id, false)?;
    let remaining = Library::scan(roots);
    let orphans =
        children.into_iter().filter(|it| it.load(Depth::Headers, &remaining).pack.is_none());
    Ok(Uninstalled { orphans: orphans.map(|it| it.id.clone()).collect(), note })
}

/// Gives the words that say so.
pub fn trash_users_copy(path: &Path) -> Result<String> {
    let note = if path.is_symlink() {
        t!("uninstall-link-in-trash", path = path.display())
    } else {
        t!("uninstall-work-in-trash", path = path.display())
    };
    move_to_trash(path).map(|()| note)
}

/// The folder, archive or link in Perch's own library that holds this pack and no other.
pub fn own_copy(found: &Found, library: &Library, own: &Path) -> Result<PathBuf> {
    let location = found.container();
    let inside = location
        .strip_prefix(own)
        .map_err(|_| failure!(t!("uninstall-borrowed", path = location.display())))?;
    let mut path = own.to_owned();
    for part in inside {
        path.push(part);
        if path.is_symlink() || path.is_file() {
            break;
        }
    }
    if library.installed().into_iter().filter(|other| other.location().starts_with(&path)).count()
        > 1
    {
        return Err(failure!(t!("uninstall-shared", path = path.display())));
    }
    Ok(path)
}
