//! Tells a copy that Perch made, and that no one has changed, from someone's own work.

use std::{fs, io, path::Path};

use sha2::{Digest, Sha256};

use crate::{base::language::t, source::is_litter};

/// It holds a hash of all else in its folder.
const FILE: &str = ".perch-receipt";

pub fn write(folder: &Path) -> io::Result<()> {
    fs::write(folder.join(FILE), fingerprint(folder)?)
}

pub fn is_as_installed(path: &Path) -> bool {
    let receipt = fs::read_to_string(path.join(FILE));
    !path.is_symlink() && receipt.is_ok_and(|it| fingerprint(path).is_ok_and(|now| now == it))
}

fn fingerprint(folder: &Path) -> io::Result<String> {
    let mut hash = Sha256::new();
    let mut entries = folder.read_dir()?.collect::<io::Result<Vec<_>>>()?;
    entries.retain(|it| it.file_name() != FILE && !is_litter(&it.file_name().to_string_lossy()));
    entries.sort_by_key(fs::DirEntry::file_name);
    for entry in entries {
        hash.update(Sha256::digest(entry.file_name().as_encoded_bytes()));
        match entry.file_type()? {
            kind if kind.is_dir() => hash.update(fingerprint(&entry.path())?),
            kind if kind.is_file() => hash.update(Sha256::digest(fs::read(entry.path())?)),
            _ => return Err(io::Error::other(t!("install-only-files"))),
        }
    }
    Ok(hash.finalize().iter().map(|byte| format!("{byte:02x}")).collect())
}
