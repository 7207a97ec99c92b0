//! Files in an archive.

use std::{
    fs::File,
    io::{self, BufReader, Read, Seek, SeekFrom},
    path::{Path, PathBuf},
};

use zip::{CompressionMethod, System, ZipArchive};

use super::{
    MAX_ENTRIES, MAX_UNPACKED_BYTES, MIB, SourceError, Tree,
    names::{self, UnmarkedName},
    parts_of, read_limited,
    seven_zip::Unpacked,
};
use crate::base::encoding;

/// The bit of an entry's flags that says that its name is UTF-8.
const UTF_8_FLAG: u16 = 1 << 11;

#[derive(Debug)]
pub struct Archive {
    pub path: PathBuf,
    pub tree: Tree,
    /// A warning, if the encoding of its names had to be guessed.
    pub doubt: Option<String>,
    store: ArchiveStore,
}

#[derive(Debug)]
enum ArchiveStore {
    /// The parsed directory. Each read works on a clone, which opens the file and closes it again.
    Zip(ZipArchive<OpenedOnUse>),
    SevenZip(Unpacked),
}

impl Archive {
    pub fn open(path: &Path) -> Result<Self, SourceError> {
        if other_kind_of(path) != Some("7z") {
            return Self::open_zip(path);
        }
        let (unpacked, paths) = Unpacked::open(path)?;
        Self::of(path, paths.into_iter().enumerate(), None, ArchiveStore::SevenZip(unpacked))
    }

    fn of(
        path: &Path,
        paths: impl IntoIterator<Item = (usize, String)>,
        doubt: Option<String>,
        store: ArchiveStore,
    ) -> Result<Self, SourceError> {
        let mut files = Vec::new();
        for (number, path) in paths {
            let parts = parts_of(&path)?;
            files.extend((!parts.is_empty()).then(|| (parts.join("/"), number)));
        }
        Ok(Self { path: path.to_owned(), tree: files.into_iter().collect(), doubt, store })
    }

    fn open_zip(path: &Path) -> Result<Self, SourceError> {
        let zip = ZipArchive::new(OpenedOnUse { path: path.to_owned(), file: None });
        let mut zip = zip
            .map_err(|error| other_kind_of(path).map_or(error.into(), SourceError::OtherArchive))?;
        if zip.len() > MAX_ENTRIES {
            return Err(SourceError::TooManyEntries);
        }
        let (mut paths, mut unmarked) = (Vec::new(), Vec::new());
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
            use CompressionMethod::{Deflated, Stored};
            if !matches!(entry.compression(), Stored | Deflated) {
                return Err(SourceError::UnusualCompression);
            }
            if entry.is_dir() || entry.is_symlink() {
                continue;
            }
            let (bytes, standard) = (entry.name_raw().to_vec(), entry.name()?.into_owned());
            let is_marked =
                entry.flags().as_u16() & UTF_8_FLAG != 0 && standard.as_bytes() == bytes;
            if is_marked || bytes.is_ascii() {
                paths.push((number, standard));
            } else {
                let is_from_windows = entry.system() == System::Dos;
                unmarked.push((number, UnmarkedName { bytes, standard, is_from_windows }));
            }
        }
        let mut doubt = None;
        if !unmarked.is_empty() {
            let standard = unmarked.iter().map(|(number, it)| (*number, it.standard.as_str()));
            let all = paths.iter().map(|(number, it)| (*number, it.as_str())).chain(standard);
            let manifests = manifests_among(all, &mut zip);
            let (numbers, unmarked): (Vec<_>, Vec<_>) = unmarked.into_iter().unzip();
            let encoding;
            (encoding, doubt) = names::encoding_of(&unmarked, &manifests);
            paths.extend(
                numbers.into_iter().zip(unmarked.iter().map(|it| names::read(it, encoding).into())),
            );
        }
        Self::of(path, paths, doubt, ArchiveStore::Zip(zip.clone()))
    }

    pub fn read(&self, path: &str, limit_bytes: u64) -> Result<Vec<u8>, SourceError> {
        let number = self.tree.file(path)?;
        let mut zip = match &self.store {
            ArchiveStore::Zip(zip) => zip.clone(),
            ArchiveStore::SevenZip(unpacked) => return unpacked.read(number, limit_bytes),
        };
        let file = zip.by_index(number)?;
        let stated_bytes = file.size();
        read_limited(file, stated_bytes, limit_bytes)
    }
}

fn other_kind_of(path: &Path) -> Option<&'static str> {
    const MARKS: [(usize, &[u8], &str); 7] = [
        (0, b"Rar!", "rar"),
        (0, b"7z\xbc\xaf", "7z"),
        (0, b"\x1f\x8b", "gzip"),
        (0, b"\xfd7zXZ", "xz"),
        (0, b"BZh", "bzip2"),
        (0, b"\x28\xb5\x2f\xfd", "zstd"),
        (257, b"ustar", "tar"),
    ];
    let mut start = Vec::new();
    File::open(path).and_then(|file| file.take(512).read_to_end(&mut start)).ok()?;
    let is_there =
        |(at, mark, _): &(usize, &[u8], _)| start.get(*at..).is_some_and(|it| it.starts_with(mark));
    MARKS.into_iter().find(is_there).map(|it| it.2)
}

/// The text of the first few files that may be manifests.
fn manifests_among<'a>(
    files: impl Iterator<Item = (usize, &'a str)>,
    zip: &mut ZipArchive<OpenedOnUse>,
) -> String {
    let is_manifest = |path: &str| {
        [".ron", ".json", ".xml", ".gltf"].iter().any(|it| path.to_ascii_lowercase().ends_with(it))
    };
    let text_of = |(number, _)| {
        let bytes = read_limited(zip.by_index(number).ok()?, 0, MIB).ok()?;
        Some(encoding::decode(&bytes))
    };
    files.filter(|(_, path)| is_manifest(path)).take(16).filter_map(text_of).collect()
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
