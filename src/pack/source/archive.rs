//! Files in a zip archive.

use std::{
    fs::File,
    io::{self, BufReader, Read, Seek, SeekFrom},
    path::{Path, PathBuf},
};

use zip::{CompressionMethod, ZipArchive};

use super::{MAX_ENTRIES, MAX_UNPACKED_BYTES, SourceError, Tree, parts_of, read_limited};

#[derive(Debug)]
pub struct Archive {
    pub path: PathBuf,
    pub tree: Tree,
    /// The parsed directory. Each read works on a clone, which opens the file and closes it again.
    zip: ZipArchive<OpenedOnUse>,
}

impl Archive {
    pub fn open(path: &Path) -> Result<Self, SourceError> {
        let mut zip = ZipArchive::new(OpenedOnUse { path: path.to_owned(), file: None })?;
        if zip.len() > MAX_ENTRIES {
            return Err(SourceError::TooManyEntries);
        }
        let mut files = Vec::new();
        let mut unpacked_bytes = 0_u64;
        for number in 0..zip.len() {
            let entry = zip.by_index_raw(number)?;
            unpacked_bytes = unpacked_bytes.saturating_add(entry.size());
            if unpacked_bytes > MAX_UNPACKED_BYTES {
                return Err(SourceError::UnpacksTooLarge);
            }
            if entry.encrypted() {
                return Err(SourceError::Encrypted);
            }
            if !matches!(
                entry.compression(),
                CompressionMethod::Stored | CompressionMethod::Deflated
            ) {
                return Err(SourceError::UnusualCompression);
            }
            let name = entry.name()?;
            let parts = parts_of(&name)?;
            if !entry.is_dir() && !entry.is_symlink() && !parts.is_empty() {
                files.push((parts.join("/"), number));
            }
        }
        Ok(Self { path: path.to_owned(), tree: files.into_iter().collect(), zip: zip.clone() })
    }

    pub fn read(&self, path: &str, limit_bytes: u64) -> Result<Vec<u8>, SourceError> {
        let mut zip = self.zip.clone();
        let file = zip.by_index(self.tree.file(path)?)?;
        let stated_bytes = file.size();
        read_limited(file, stated_bytes, limit_bytes)
    }
}

/// A file whose clones start closed, so that a library of archives holds no file handles.
#[derive(Debug)]
struct OpenedOnUse {
    path: PathBuf,
    file: Option<BufReader<File>>,
}

impl OpenedOnUse {
    fn file(&mut self) -> io::Result<&mut BufReader<File>> {
        match &mut self.file {
            Some(file) => Ok(file),
            closed => Ok(closed.insert(BufReader::new(File::open(&self.path)?))),
        }
    }
}

impl Clone for OpenedOnUse {
    fn clone(&self) -> Self {
        Self { path: self.path.clone(), file: None }
    }
}

impl Read for OpenedOnUse {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.file()?.read(buffer)
    }
}

impl Seek for OpenedOnUse {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.file()?.seek(to)
    }
}
