//! Files in a folder on disk.

use std::{fs, io, path::Path};

use super::{Entry, MAX_ENTRIES, SourceError, read_limited};
use crate::base::language::t;

pub fn list(folder: &Path) -> Result<Vec<Entry>, SourceError> {
    let mut entries = Vec::new();
    for entry in fs::read_dir(folder).map_err(missing_or_unreadable)? {
        let entry = entry?;
        let kind = entry.file_type()?;
        let is_folder = kind.is_dir() || (kind.is_symlink() && entry.path().is_dir());
        entries.push(Entry { name: entry.file_name().to_string_lossy().into_owned(), is_folder });
        if entries.len() > MAX_ENTRIES {
            return Err(SourceError::TooManyEntries);
        }
    }
    Ok(entries)
}

pub fn read(root: &Path, path: &str, limit_bytes: u64) -> Result<Vec<u8>, SourceError> {
    let resolved = root.join(path).canonicalize().map_err(|error| {
        // That is how such a name was listed.
        let is_garbled = path.contains(char::REPLACEMENT_CHARACTER);
        if is_garbled { SourceError::NameNotUnicode } else { missing_or_unreadable(error) }
    })?;
    if !resolved.starts_with(root.canonicalize()?) {
        return Err(SourceError::Outside(path.to_owned()));
    }
    // Opening a named pipe would wait for ever.
    let metadata = resolved.metadata()?;
    if !metadata.is_file() {
        return Err(io::Error::other(t!("source-not-ordinary")).into());
    }
    read_limited(fs::File::open(resolved)?, metadata.len(), limit_bytes)
}

fn missing_or_unreadable(error: io::Error) -> SourceError {
    match error.kind() {
        io::ErrorKind::NotFound | io::ErrorKind::NotADirectory => SourceError::Missing,
        _ => error.into(),
    }
}
