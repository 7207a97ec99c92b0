//! The files and folders that Perch writes where the user says.

use std::{
    collections::BTreeMap,
    fs,
    io::{self, BufWriter},
    path::{Path, PathBuf},
};

use tempfile::{NamedTempFile, TempDir};

use super::{
    discard::move_to_trash,
    error::{FileContext, Result, failure},
    language::t,
};

/// A file that appears whole or not at all, and replaces another only when asked to. That one goes to the trash.
pub struct OutputFile {
    draft: NamedTempFile,
    path: PathBuf,
}

impl OutputFile {
    pub fn create(path: &Path, may_overwrite: bool) -> Result<Self> {
        if !may_overwrite && path.symlink_metadata().is_ok() {
            return Err(failure!(t!("file-exists", path = path.display())));
        }
        let folder = folder_around(path)?;
        let mut builder = tempfile::Builder::new();
        super::os::make_ordinary(&mut builder);
        let draft = builder.prefix(".perch-").tempfile_in(folder);
        Ok(Self { draft: draft.cannot("write", path)?, path: path.to_owned() })
    }

    /// Where it lies meanwhile.
    pub fn path(&self) -> &Path {
        self.draft.path()
    }

    pub fn writer(&self) -> BufWriter<&std::fs::File> {
        BufWriter::new(self.draft.as_file())
    }

    /// Gives a note if something went to the trash.
    pub fn finish(self) -> Result<Option<String>> {
        let is_lost = is_lost_to(&self.path, self.draft.path());
        if is_lost {
            move_to_trash(&self.path)?;
        }
        self.draft.persist(&self.path).cannot("write", &self.path)?;
        Ok(is_lost.then(|| t!("file-earlier-in-trash", path = self.path.display())))
    }
}

/// A folder into which nothing arrives until all of it has been written.
pub struct OutputFolder {
    draft: TempDir,
    path: PathBuf,
}

impl OutputFolder {
    pub fn create(path: &Path, may_overwrite: bool) -> Result<Self> {
        let is_vacant =
            path.read_dir().map_or(path.symlink_metadata().is_err(), |mut it| it.next().is_none());
        if !is_vacant && !may_overwrite {
            return Err(failure!(t!("file-folder-exists", path = path.display())));
        }
        let folder = folder_around(path)?;
        let draft = tempfile::Builder::new()
            .prefix(".perch-")
            .tempdir_in(folder)
            .cannot("write-in", folder)?;
        Ok(Self { draft, path: path.to_owned() })
    }

    /// Where to write meanwhile.
    pub fn path(&self) -> &Path {
        self.draft.path()
    }

    pub fn write_all(&self, files: &BTreeMap<String, Vec<u8>>) -> Result {
        files.iter().try_for_each(|(name, content)| {
            let path = with_folders(self.path().join(name));
            path.and_then(|path| fs::write(path, content)).cannot("write", &self.path)
        })
    }

    /// Gives a note if something went to the trash.
    pub fn finish(self) -> Result<Option<String>> {
        self.finish_removing(Vec::new())
    }

    /// `outdated` are files in the folder that are to go. They, and all that is written over, go to the trash.
    pub fn finish_removing(self, outdated: Vec<PathBuf>) -> Result<Option<String>> {
        let (draft, out) = (self.draft.path(), &self.path);
        let new = files_in(draft, Path::new("")).cannot("write", out)?;
        let replaced = new.iter().filter(|it| is_lost_to(&out.join(it), &draft.join(it)));
        let lost: Vec<&PathBuf> = replaced.chain(&outdated).collect();
        let mut note = None;
        if !lost.is_empty() {
            // In one folder, and as copies, so that nothing has changed if the trash will not take them.
            let name = format!("{}-replaced-", out.file_name().unwrap_or_default().display());
            let kept = TempDir::with_prefix_in(name, draft.with_file_name(""))
                .cannot("write-beside", out)?;
            for file in &lost {
                let copy = with_folders(kept.path().join(file))
                    .and_then(|to| fs::copy(out.join(file), to));
                copy.cannot("keep-a-copy-of", &out.join(file))?;
            }
            move_to_trash(kept.path())?;
            let name = kept.path().file_name().unwrap_or_default().display();
            note =
                Some(t!("file-replaced-in-trash", count = lost.len(), path = out.display(), name));
        }
        let put =
            |file| with_folders(out.join(file)).and_then(|to| fs::rename(draft.join(file), to));
        new.iter().try_for_each(put).cannot("write", out)?;
        outdated
            .iter()
            .try_for_each(|file| fs::remove_file(out.join(file)))
            .cannot("write", out)?;
        Ok(note)
    }
}

/// Whether `old` is a file that says anything other than `new` does.
fn is_lost_to(old: &Path, new: &Path) -> bool {
    old.is_file() && fs::read(old).ok() != fs::read(new).ok()
}

/// Their paths from `root`.
fn files_in(root: &Path, folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in root.join(folder).read_dir()? {
        let path = folder.join(entry?.file_name());
        files.extend(if root.join(&path).is_dir() { files_in(root, &path)? } else { vec![path] });
    }
    Ok(files)
}

/// Makes the folders that `file` is in.
fn with_folders(file: PathBuf) -> io::Result<PathBuf> {
    file.parent().map_or(Ok(()), fs::create_dir_all).map(|()| file)
}

fn folder_around(path: &Path) -> Result<&Path> {
    let folder = path.parent().filter(|it| *it != Path::new("")).unwrap_or(Path::new("."));
    if !folder.is_dir() {
        return Err(failure!(t!("file-no-folder", path = folder.display())));
    }
    Ok(folder)
}
