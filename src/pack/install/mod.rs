//! Copies packs into the library, all or nothing, and takes them out again.

mod queue;

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use self::queue::{Queue, real};
use super::{
    Depth, Format, Found, Library, LibraryRoots, Loaded, PackId, Permits,
    copier::{self, MAX_FILE_BYTES},
    discover::discover_one,
    formats::{Addition, MODEL_MANIFEST, Purpose, Reading},
    problem::Report,
    source::Source,
};
use crate::{
    error::{Error, FileContext, Result, failure},
    text,
};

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
    let mut queue = Queue::of(paths);
    std::iter::from_fn(move || {
        let next = queue.next(Reading {
            depth: Depth::Checked,
            library: &library,
            permits,
            purpose: Purpose::Use,
        })?;
        Some(
            next.map_err(InstallError::from)
                .and_then(|it| install(it, &mut library, roots, replace)),
        )
    })
}

/// Installs a pack as a folder named by its id, and returns it as it was read.
fn install(
    mut loaded: Loaded,
    library: &mut Library,
    roots: &LibraryRoots,
    replace: bool,
) -> Installed {
    loaded.check()?;
    let found = &loaded.found.clone();
    let id = library.id_for(found);
    let earlier = library.installed_as(&id);
    let is_this = earlier.is_some_and(|it| real(it) == real(found));
    if is_this && loaded.care.is_some() {
        // It lay in the library, where care content does not apply until it is asked for.
        roots.set_imported(&id, true)?;
        return Ok(loaded);
    }
    let is_in_place = is_this && found.source.is_folder();
    if is_in_place && !found.is_lone() && !loaded.ties.additions.is_empty() {
        // It was put into the library by hand, and lacked only what installing fetches.
        add_files(found.location(), &loaded)?;
        return Ok(loaded);
    }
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
    if !found.is_lone() {
        copier::copy(&found.source, &copy, &report)?;
    }
    add_files(&copy, &loaded)?;
    if let Some(earlier) = earlier.as_ref().filter(|_| found.is_bare()) {
        keep_edited_manifest(earlier, &copy, &report)?;
    }
    let staged = discover_one(&copy)?.load(Depth::Headers, library);
    check_same_parents(&loaded, &staged)?;
    staged.check()?;
    if found.is_bare() {
        (loaded.about, loaded.problems) = (staged.about, staged.problems);
    }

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
    roots.set_imported(&id, loaded.care.is_some())?;
    if id != found.id {
        let message = format!("another pack has the id \"{}\", so this one is \"{id}\"", found.id);
        report.warning("", "id", message);
    }
    loaded.problems.extend(report.into_problems());
    loaded.found.id = id;
    Ok(loaded)
}

/// In the library, a model builds on the installed parent and not on the one that lay beside it.
fn check_same_parents(original: &Loaded, staged: &Loaded) -> Result {
    let is_used = |parent: &&Found| staged.ties.parents.iter().any(|it| real(it) == real(parent));
    let is_same = staged.pack.is_some() && staged.ties.fingerprint == original.ties.fingerprint;
    match original.ties.parents.iter().find(|it| !is_used(it)).filter(|_| !is_same) {
        Some(parent) => Err(failure!(
            "{} builds on {}, and what the library has in its place differs; name both, with --replace",
            original.found.location().display(),
            parent.location().display()
        )),
        None => Ok(()),
    }
}

/// A new export of a bare glTF must not cost the user what they wrote for the last one.
fn keep_edited_manifest(earlier: &Path, copy: &Path, report: &Report) -> Result {
    let (old, new) = (earlier.join(MODEL_MANIFEST), copy.join(MODEL_MANIFEST));
    if fs::read(&old).is_ok_and(|old| fs::read(&new).is_ok_and(|new| new != old)) {
        let kept = Source::folder(earlier).list("").cannot("read", earlier)?;
        for entry in kept.iter().filter(|it| !it.is_folder && !copy.join(&it.name).exists()) {
            fs::copy(earlier.join(&entry.name), copy.join(&entry.name)).cannot("copy", earlier)?;
        }
        fs::copy(&old, new).cannot("copy", &old)?;
        report.warning(
            MODEL_MANIFEST,
            "",
            "the installed one is kept; for a new guess, uninstall first",
        );
    }
    Ok(())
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
/// Returns the packs that build on it, and cannot run without it.
pub fn uninstall(name: &str, roots: &LibraryRoots) -> Result<Vec<PackId>> {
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
    let builds_on_it = |other: &&Found| {
        other.format() == found.format()
            && other
                .load(Depth::Headers, &library)
                .ties
                .parents
                .iter()
                .any(|it| it.location() == found.location())
    };
    let may_have_children = found.format() == Some(Format::Model);
    let children: Vec<&Found> =
        library.installed().filter(|it| may_have_children && builds_on_it(it)).collect();
    // It vanishes in one step, so that no running pet sees it half deleted.
    let bin = tempfile::Builder::new().prefix(".removing-").tempdir_in(&roots.own);
    let bin = bin.cannot("write in", &roots.own)?;
    fs::rename(&path, bin.path().join("pack")).cannot("remove", &path)?;
    bin.close().cannot("remove", &path)?;
    roots.set_imported(&found.id, false)?;
    let remaining = Library::scan(roots);
    let orphans =
        children.into_iter().filter(|it| it.load(Depth::Headers, &remaining).pack.is_none());
    Ok(orphans.map(|it| it.id.clone()).collect())
}

/// The folder, archive or link in Perch's own library that holds this pack and no other.
fn own_copy(found: &Found, library: &Library, own: &Path) -> Result<PathBuf> {
    let location = found.container();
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
    if crate::os::exchange(new, old) {
        return Ok(());
    }
    // Not every file system can exchange two names in one step.
    let aside = new.with_extension("old");
    fs::rename(old, &aside)?;
    fs::rename(new, old).or_else(|error| fs::rename(&aside, old).and(Err(error)))
}
