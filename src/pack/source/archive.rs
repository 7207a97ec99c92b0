//! Files in a zip archive.

use std::{
    fs::File,
    io::{self, BufReader, Read, Seek, SeekFrom},
    path::{Path, PathBuf},
};

use encoding_rs::{Encoding, GBK, SHIFT_JIS};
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
        let zip = ZipArchive::new(OpenedOnUse { path: path.to_owned(), file: None });
        let mut zip = zip
            .map_err(|error| other_kind_of(path).map_or(error.into(), SourceError::OtherArchive))?;
        if zip.len() > MAX_ENTRIES {
            return Err(SourceError::TooManyEntries);
        }
        let code_page = code_page_of(&mut zip)?;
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
            let name = match code_page.filter(|_| str::from_utf8(entry.name_raw()).is_err()) {
                Some(code_page) => code_page.decode_without_bom_handling(entry.name_raw()).0,
                None => entry.name()?,
            };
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

fn other_kind_of(path: &Path) -> Option<&'static str> {
    let mut start = [0; 4];
    File::open(path).and_then(|mut file| file.read_exact(&mut start)).ok()?;
    [(b"Rar!", "rar"), (b"7z\xbc\xaf", "7z")]
        .into_iter()
        .find(|(mark, _)| **mark == start)
        .map(|it| it.1)
}

/// Windows writes names in the code page of whoever packed them, and does not say which.
fn code_page_of(
    zip: &mut ZipArchive<OpenedOnUse>,
) -> Result<Option<&'static Encoding>, SourceError> {
    let mut names = Vec::new();
    for number in 0..zip.len() {
        let entry = zip.by_index_raw(number)?;
        if str::from_utf8(entry.name_raw()).is_err() {
            names.extend(entry.name_raw().iter().chain(b"/"));
        }
    }
    // Chinese reads in Shift-JIS as half-width kana, and Western accents as full-width letters.
    let is_misread = |c: char| matches!(c, '\u{ff21}'..='\u{ff9f}' | '\u{e000}'..='\u{f8ff}');
    let japanese = SHIFT_JIS.decode_without_bom_handling_and_without_replacement(&names);
    if japanese.is_some_and(|it| !it.contains(is_misread)) {
        return Ok(Some(SHIFT_JIS));
    }
    // Everyday Chinese has only high bytes, where a Western accent is followed by a plain letter.
    let is_paired = names.split(u8::is_ascii).all(|run| run.len() % 2 == 0);
    let is_chinese =
        is_paired && GBK.decode_without_bom_handling_and_without_replacement(&names).is_some();
    Ok(is_chinese.then_some(GBK))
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
