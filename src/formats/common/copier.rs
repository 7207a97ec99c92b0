//! Copies a pack's files, without hidden ones, stray links or more than the limits allow.

use std::{
    fs,
    path::{Path, PathBuf},
};

use crate::{
    base::{
        error::{FileContext, Result},
        language::t,
    },
    source::{self, MAX_ENTRIES, MAX_UNPACKED_BYTES, MIB, Source, SourceError, parts_of},
    syntax::Report,
};

pub const MAX_FILE_BYTES: u64 = 512 * MIB;
const MAX_FOLDER_DEPTH: usize = 32;

/// Makes the folder `to`. What is left out is noted in `report`.
pub fn copy(source: &Source, to: &Path, report: &Report) -> Result {
    Copier { source, report, files: 0, bytes: 0 }.folder("", to, 0)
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
            return Err(t!("read-folders-too-deep")).cannot("copy", &from(folder));
        }
        fs::create_dir(to).cannot("create", to)?;
        for entry in self.source.list(folder).cannot("copy", &from(folder))? {
            if entry.name.starts_with('.') || parts_of(&entry.name).is_err() {
                continue;
            }
            let (path, target) = (source::join(folder, &entry.name), to.join(&entry.name));
            let origin = self.source.location().join(&path);
            if self.is_stray_link(&origin) {
                let message = t!("read-stray-link");
                self.report.caveat(&path, "", message);
                continue;
            }
            self.files += 1;
            if self.files > MAX_ENTRIES {
                return Err(SourceError::TooManyEntries).cannot("copy", self.source.location());
            }
            if entry.is_folder && self.source.list(&path).is_ok() {
                self.folder(&path, &target, depth + 1)?;
                continue;
            }
            // The pack has passed its check, so it needs no file that cannot be read.
            let bytes = self.source.read(&path, MAX_FILE_BYTES);
            let leave_out =
                |why: SourceError| self.report.caveat(&path, "", t!("read-left-out", why));
            let Ok(bytes) = bytes.map_err(leave_out) else { continue };
            self.bytes += bytes.len() as u64;
            if self.bytes > MAX_UNPACKED_BYTES {
                return Err(SourceError::UnpacksTooLarge).cannot("copy", self.source.location());
            }
            fs::write(&target, bytes).cannot("write", &target)?;
        }
        Ok(())
    }
}
