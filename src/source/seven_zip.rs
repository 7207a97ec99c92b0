//! Files in a 7z archive.
//!
//! Such an archive is usually one stream, so it is unpacked once, to a temporary file that has no name.

use std::{
    fs::File,
    io::{self, Read, Seek, SeekFrom},
    path::Path,
    sync::{Mutex, PoisonError},
};

use sevenz_rust2::{ArchiveReader, Error, Password};

use super::{MAX_ENTRIES, MAX_UNPACKED_BYTES, SourceError, read_limited};

const MAX_DICTIONARY_KIB: usize = 512 * 1024;
/// Of a Unix mode, which lies in the upper half of an entry's attributes.
const KIND_MASK: u32 = 0o170_000;
const LINK: u32 = 0o120_000;

#[derive(Debug)]
pub struct Unpacked {
    file: Mutex<File>,
    /// Where each file starts, and its length.
    spans: Vec<(u64, u64)>,
}

impl Unpacked {
    /// With the path of each file, in the order of their numbers.
    pub fn open(path: &Path) -> Result<(Self, Vec<String>), SourceError> {
        let reader = ArchiveReader::new_with_memory_limit(
            File::open(path)?,
            Password::empty(),
            MAX_DICTIONARY_KIB,
        );
        let mut reader = reader.map_err(explain)?;
        let entries = &reader.archive().files;
        if entries.len() > MAX_ENTRIES {
            return Err(SourceError::TooManyEntries);
        }
        if entries.iter().fold(0_u64, |sum, it| sum.saturating_add(it.size)) > MAX_UNPACKED_BYTES {
            return Err(SourceError::UnpacksTooLarge);
        }
        if (0..entries.len()).any(|it| reader.archive().is_file_encrypted(it)) {
            return Err(SourceError::Encrypted);
        }
        let (mut file, mut spans, mut paths) = (tempfile::tempfile()?, Vec::new(), Vec::new());
        let unpacked = reader.for_each_entries(|entry, content| {
            let span =
                (file.stream_position()?, io::copy(&mut content.take(entry.size), &mut file)?);
            if !entry.is_directory
                && !entry.is_anti_item
                && entry.windows_attributes >> 16 & KIND_MASK != LINK
            {
                spans.push(span);
                paths.push(entry.name.clone());
            }
            Ok(true)
        });
        unpacked.map_err(explain)?;
        Ok((Self { file: Mutex::new(file), spans }, paths))
    }

    pub fn read(&self, number: usize, limit_bytes: u64) -> Result<Vec<u8>, SourceError> {
        let ((start, length), mut file) =
            (self.spans[number], self.file.lock().unwrap_or_else(PoisonError::into_inner));
        file.seek(SeekFrom::Start(start))?;
        read_limited((&*file).take(length), length, limit_bytes)
    }
}

fn explain(error: Error) -> SourceError {
    match error {
        Error::PasswordRequired | Error::MaybeBadPassword(_) => SourceError::Encrypted,
        Error::UnsupportedCompressionMethod(method) if method.contains("AES") => {
            SourceError::Encrypted
        }
        Error::UnsupportedCompressionMethod(_) | Error::MaxMemLimited { .. } => {
            SourceError::UnusualCompression
        }
        error => SourceError::BadSevenZip(error.to_string()),
    }
}
