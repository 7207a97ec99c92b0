//! Writes a pack out for others: an export as a `pet.ron`, and the folder of a new pet.

use std::{
    io::{Seek, Write},
    path::{Path, PathBuf},
};

use zip::{ZipWriter, result::ZipResult, write::SimpleFileOptions};

use super::{Library, discover};
use crate::{
    art::Depth,
    base::{
        drafts::{OutputFile, OutputFolder},
        error::{FileContext, Result, failure},
        language::t,
    },
    formats::{Found, Loaded, PackageFiles, perch_package},
    pack::About,
    settings::Home,
    syntax::Problem,
};

pub struct Written {
    pub path: PathBuf,
    pub file_count: usize,
    /// What `check` says of it.
    pub problems: Vec<Problem>,
    pub notes: Vec<String>,
}

pub fn load_to_share(home: &Home, name: &str, out: &Path) -> Result<Loaded> {
    let library = Library::at(home);
    let loaded = library.load(&library.key_for(name)?)?;
    check_shareable(&loaded.about)?;
    let place = |path: &Path| path.canonicalize().ok();
    let pack = loaded.found.path_on_disk().and_then(place);
    if place(out).zip(pack).is_some_and(|(out, pack)| pack.starts_with(out)) {
        return Err(failure!(t!("share-over-itself", path = out.display())));
    }
    Ok(loaded)
}

fn check_shareable(about: &About) -> Result {
    if about.is_private {
        let name = about.shown_name();
        return Err(match &about.rights {
            Some(rights) => failure!(t!("share-private-with-rights", name, rights)),
            None => failure!(t!("share-private", name)),
        });
    }
    Ok(())
}

/// The files of a new pet that starts as a copy of a pack of any format.
pub fn copy_as(home: &Home, found: &Found, name: &str) -> Result<PackageFiles> {
    let library = Library::at(home);
    check_shareable(&found.load(Depth::Headers, &library).about)?;
    perch_package(found, &library, Some(name))
}

/// `out` is a zip if its name says so, and else a folder.
pub fn export(home: &Home, name: &str, out: &Path, force: bool) -> Result<Written> {
    let (loaded, library) = (load_to_share(home, name, out)?, Library::at(home));
    let files = perch_package(&loaded.found, &library, None)?;
    // Nothing is handed on that does not load.
    let verify = |draft: &Path| {
        let copies = discover(draft)?.into_iter().map(|it| it.load(Depth::Checked, &library));
        let error = copies.flat_map(|it| it.problems).find(Problem::is_error);
        error.map_or(Ok(()), |error| {
            Err(failure!(t!("share-does-not-fit", name = loaded.about.shown_name(), error)))
        })
    };

    let replaced = if out.extension().is_some_and(|it| it.eq_ignore_ascii_case("zip")) {
        let draft = OutputFile::create(out, force)?;
        write_zip(&files, loaded.found.id.as_str(), draft.writer()).cannot("write", out)?;
        verify(draft.path())?;
        draft.finish()?
    } else {
        let draft = OutputFolder::create(out, force)?;
        draft.write_all(&files)?;
        verify(draft.path())?;
        draft.finish()?
    };
    let has_no_terms = loaded.about.license.is_none() && loaded.about.credit.is_none();
    let terms = has_no_terms.then(|| t!("share-no-licence"));
    let (problems, notes) =
        (loaded.found.review(&library).problems, replaced.into_iter().chain(terms).collect());
    Ok(Written { path: out.to_owned(), file_count: files.len(), problems, notes })
}

/// Writes a new pet's files into a folder that is not there yet, or is empty.
pub fn create(home: &Home, folder: &Path, files: &PackageFiles) -> Result<Written> {
    if folder.read_dir().map_or(folder.symlink_metadata().is_ok(), |mut it| it.next().is_some()) {
        return Err(failure!(t!("share-folder-exists", path = folder.display())));
    }
    let draft = OutputFolder::create(folder, false)?;
    draft.write_all(files)?;
    draft.finish()?;
    let library = Library::at(home);
    let problems = discover(folder)?.iter().flat_map(|it| it.review(&library).problems).collect();
    Ok(Written { path: folder.to_owned(), file_count: files.len(), problems, notes: Vec::new() })
}

/// All lies in one folder, so that it unpacks tidily.
fn write_zip(files: &PackageFiles, folder: &str, to: impl Write + Seek) -> ZipResult<()> {
    let mut zip = ZipWriter::new(to);
    for (name, content) in files {
        zip.start_file(format!("{folder}/{name}"), SimpleFileOptions::default())?;
        zip.write_all(content)?;
    }
    Ok(zip.finish()?.flush()?)
}
