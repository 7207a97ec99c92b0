//! The one way into a pack's files, whether they lie in a folder, an archive or the binary.
//!
//! Paths use `/`, match in any letter case, and cannot lead out of the pack.

mod archive;
mod folder;
mod names;
mod seven_zip;
mod tree;

use std::{
    borrow::Cow,
    collections::HashMap,
    io::{self, Read},
    path::{Path, PathBuf},
    sync::{Arc, LazyLock, Mutex, PoisonError},
    time::SystemTime,
};

use self::{archive::Archive, tree::Tree};
use crate::base::{
    embedded,
    language::t,
    panics::{self, Panicked},
    text,
};

pub const MIB: u64 = 1024 * 1024;
pub const MAX_ENTRIES: usize = 50_000;
pub const MAX_UNPACKED_BYTES: u64 = 2048 * MIB;

static BUILT_IN_FILES: EmbeddedFiles = include!(concat!(env!("OUT_DIR"), "/built_in_packs.rs"));

/// Each path with its content, deflated.
pub type EmbeddedFiles = &'static [(&'static str, &'static [u8])];

#[derive(Debug, thiserror::Error)]
pub enum SourceError {
    #[error("{}", t!("source-missing"))]
    Missing,
    #[error("{}", t!("source-outside", path = .0))]
    Outside(String),
    #[error("{}", t!("source-too-large", limit = .0 / MIB))]
    TooLarge(u64),
    #[error("{}", t!("source-too-many-entries"))]
    TooManyEntries,
    #[error("{}", t!("source-unpacks-too-large"))]
    UnpacksTooLarge,
    #[error("{}", t!("source-bad-zip", cause = .0))]
    BadArchive(#[from] zip::result::ZipError),
    #[error("{}", t!("source-bad-7z", cause = .0))]
    BadSevenZip(String),
    #[error("{}", t!("source-other-archive", kind = .0))]
    OtherArchive(&'static str),
    #[error("{}", t!("source-name-not-utf8"))]
    NameNotUnicode,
    #[error(transparent)]
    Panicked(#[from] Panicked),
    #[error("{}", t!("source-encrypted"))]
    Encrypted,
    #[error("{}", t!("source-unusual-compression"))]
    UnusualCompression,
    #[error("{}", t!("source-unreadable", cause = .0))]
    Unreadable(#[from] io::Error),
}

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Entry {
    pub name: String,
    pub is_folder: bool,
}

/// A folder of files to import from. Cheap to clone.
#[derive(Debug, Clone)]
pub struct Source {
    store: Store,
    /// Where it is, as a person would name it. Inside an archive, this goes on past the file.
    location: PathBuf,
    /// By the location of each large folder that has been searched, so that none is listed for every frame.
    spellings: Arc<Mutex<HashMap<PathBuf, Spellings>>>,
}

#[derive(Debug)]
struct Spellings {
    modified: Option<SystemTime>,
    by_folded_name: HashMap<String, String>,
}

#[derive(Debug, Clone)]
enum Store {
    Folder,
    Archive { archive: Arc<Archive>, inside: String },
    BuiltIn { files: EmbeddedFiles, tree: Arc<Tree>, inside: String },
}

impl Source {
    fn new(store: Store, location: PathBuf) -> Self {
        Self { store, location, spellings: Arc::default() }
    }

    pub fn folder(path: &Path) -> Self {
        Self::new(Store::Folder, path.to_owned())
    }

    pub fn archive(path: &Path) -> Result<Self, SourceError> {
        let archive = Arc::new(panics::contain(|| Archive::open(path))??);
        Ok(Self::new(Store::Archive { archive, inside: String::new() }, path.into()))
    }

    pub fn built_in() -> Self {
        static ROOT: LazyLock<Source> = LazyLock::new(|| Source::embedded(BUILT_IN_FILES));
        ROOT.clone()
    }

    pub fn embedded(files: EmbeddedFiles) -> Self {
        let tree = Arc::new(files.iter().map(|(path, _)| *path).zip(0..).collect());
        let store = Store::BuiltIn { files, tree, inside: String::new() };
        Self::new(store, "built-in".into())
    }

    pub fn location(&self) -> &Path {
        &self.location
    }

    pub fn is_folder(&self) -> bool {
        matches!(self.store, Store::Folder)
    }

    /// The folder or archive that holds it, unless it is built in.
    pub fn path_on_disk(&self) -> Option<&Path> {
        match &self.store {
            Store::Folder => Some(&self.location),
            Store::Archive { archive, .. } => Some(&archive.path),
            Store::BuiltIn { .. } => None,
        }
    }

    /// A warning, if the names of its files are a guess.
    pub fn doubt(&self) -> Option<&str> {
        if let Store::Archive { archive, .. } = &self.store {
            archive.doubt.as_deref()
        } else {
            None
        }
    }

    /// The source rooted at the subfolder `name`.
    pub fn enter(&self, name: &str) -> Self {
        let mut store = self.store.clone();
        if let Store::Archive { inside, .. } | Store::BuiltIn { inside, .. } = &mut store {
            *inside = join(inside, name);
        }
        Self { store, location: self.location.join(name), spellings: self.spellings.clone() }
    }

    /// The source that holds this one, unless this is the top of its archive.
    pub fn parent(&self) -> Option<Self> {
        let (mut store, mut location) = (self.store.clone(), self.location.clone());
        if let Store::Archive { inside, .. } | Store::BuiltIn { inside, .. } = &mut store {
            inside.pop()?;
            inside.truncate(inside.rfind('/').unwrap_or(0));
        } else if location.is_relative() || location.file_name().is_none() {
            location = location.canonicalize().ok()?;
        }
        Some(Self::new(store, location.parent()?.to_owned()))
    }

    /// What `folder` holds, in natural order and without the litter that file managers leave.
    pub fn list(&self, folder: &str) -> Result<Vec<Entry>, SourceError> {
        let mut entries = match &self.store {
            Store::Folder => folder::list(&self.location.join(folder))?,
            Store::Archive { archive, inside } => archive.tree.list(&join(inside, folder)),
            Store::BuiltIn { tree, inside, .. } => tree.list(&join(inside, folder)),
        };
        entries.retain(|entry| !is_litter(&entry.name));
        entries.sort_by(|a, b| natord::compare_ignore_case(&a.name, &b.name).then(a.cmp(b)));
        Ok(entries)
    }

    /// The true spelling of a path that an author typed.
    pub fn find(&self, typed: &str) -> Result<String, SourceError> {
        let mut found = String::new();
        for part in parts_of(&as_typed(typed))? {
            let exact = join(&found, part);
            let is_there = match &self.store {
                Store::Folder => self.location.join(&exact).exists(),
                Store::Archive { archive, inside } => archive.tree.has(&join(inside, &exact)),
                Store::BuiltIn { tree, inside, .. } => tree.has(&join(inside, &exact)),
            };
            found = if is_there { exact } else { join(&found, &self.spelling_of(part, &found)?) };
        }
        Ok(found)
    }

    fn spelling_of(&self, name: &str, folder: &str) -> Result<String, SourceError> {
        const LARGE_FOLDER_ENTRIES: usize = 64;
        let location = self.location.join(folder);
        let modified = location.metadata().and_then(|it| it.modified()).ok();
        let mut known = self.spellings.lock().unwrap_or_else(PoisonError::into_inner);
        let spellings = match known.remove(&location).filter(|it| it.modified == modified) {
            Some(spellings) => spellings,
            None => {
                // Backwards, so that the first of two that are alike wins.
                let names = self.list(folder)?.into_iter().rev().map(|it| it.name);
                Spellings {
                    modified,
                    by_folded_name: names.map(|it| (text::fold(&it), it)).collect(),
                }
            }
        };
        let spelling = spellings.by_folded_name.get(&text::fold(name)).cloned();
        if spellings.by_folded_name.len() >= LARGE_FOLDER_ENTRIES {
            known.insert(location, spellings);
        }
        spelling.ok_or(SourceError::Missing)
    }

    /// Reads the file at a path that [`Self::find`] or [`Self::list`] gave.
    pub fn read(&self, path: &str, limit_bytes: u64) -> Result<Vec<u8>, SourceError> {
        match &self.store {
            Store::Folder => folder::read(&self.location, path, limit_bytes),
            Store::Archive { archive, inside } => archive.read(&join(inside, path), limit_bytes),
            Store::BuiltIn { files, tree, inside } => {
                let (_, deflated) = files[tree.file(&join(inside, path))?];
                // Its size is not known until it is inflated.
                read_limited(embedded::open(deflated), 0, limit_bytes)
            }
        }
    }
}

pub fn join(folder: &str, name: &str) -> String {
    match (folder, name) {
        ("", only) | (only, "") => only.to_owned(),
        _ => format!("{folder}/{name}"),
    }
}

/// A path from Windows, such as `art\run.png`, whose backslashes a manifest has taken for escapes.
pub fn as_typed(path: &str) -> Cow<'_, str> {
    let escapes = [('\r', "\\r"), ('\n', "\\n"), ('\t', "\\t"), ('\x08', "\\b"), ('\x0c', "\\f")];
    let present = escapes.into_iter().filter(|(letter, _)| path.contains(*letter));
    present.fold(path.into(), |path, (letter, typed)| path.replace(letter, typed).into())
}

/// Splits a relative path written with either kind of slash.
pub fn parts_of(path: &str) -> Result<Vec<&str>, SourceError> {
    let parts: Vec<&str> =
        path.split(['/', '\\']).filter(|part| !matches!(*part, "" | ".")).collect();
    // On Windows, any part that starts so leaves the folder that it is joined to.
    let names_drive = |part: &&str| match part.as_bytes() {
        [letter, b':', rest @ ..] => {
            letter.is_ascii_alphabetic() && (rest.is_empty() || cfg!(windows))
        }
        _ => false,
    };
    let is_absolute = path.starts_with(['/', '\\']) || parts.iter().any(names_drive);
    if is_absolute || parts.contains(&"..") {
        return Err(SourceError::Outside(path.to_owned()));
    }
    Ok(parts)
}

/// A clone or a code host's zip has these in place of large files.
pub fn is_lfs_pointer(bytes: &[u8]) -> bool {
    // Not translated: it is how such a file begins.
    bytes.starts_with(b"version https://git-lfs")
}

pub fn is_litter(name: &str) -> bool {
    let known = ["__MACOSX", ".DS_Store", "Thumbs.db", "desktop.ini"];
    name.starts_with("._") || known.iter().any(|litter| litter.eq_ignore_ascii_case(name))
}

/// Checks the stated size first, and then the true one, since an archive can lie.
fn read_limited(file: impl Read, stated: u64, limit: u64) -> Result<Vec<u8>, SourceError> {
    if stated > limit {
        return Err(SourceError::TooLarge(limit));
    }
    let mut bytes = Vec::with_capacity(stated as usize);
    if file.take(limit + 1).read_to_end(&mut bytes)? as u64 > limit {
        return Err(SourceError::TooLarge(limit));
    }
    Ok(bytes)
}

/// Folders named so are for art scripts and other things that are not packs.
pub fn is_ignored(name: &str) -> bool {
    name.starts_with(['_', '.'])
}
