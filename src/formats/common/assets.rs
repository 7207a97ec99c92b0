//! The art and sounds that a package names.

use std::{
    cell::{Cell, OnceCell},
    io::Cursor,
    path::Path,
    sync::Arc,
    time::Duration,
};

use crate::{
    art::{Art, Depth},
    base::language::{Phrase, phrase, t},
    formats::{Addition, Import},
    pack::{Pack, PackId},
    source::{self, MIB, Source, SourceError},
    syntax::json::Field,
};

pub const MAX_ASSET_BYTES: u64 = 32 * MIB;
const MAX_ICON_BYTES: u64 = 8 * MIB;
pub const MAX_SOUND_BYTES: u64 = 8 * MIB;
const MAX_COVER_SIDE_PX: u32 = 4096;
const MAX_COVER_PIXELS: u32 = 8_388_608;
const IMAGE_KINDS: (&[&str], Phrase) = (&["png", "gif", "ppm", "pgm"], phrase!("read-want-image"));
/// A package's sounds are held in memory.
const MAX_SOUND_BYTES_IN_ALL: usize = 32 * MIB as usize;

pub struct Assets<'a> {
    import: &'a Import<'a>,
    sound_bytes: Cell<usize>,
    config: OnceCell<String>,
}

/// Paths are relative to the manifest. One that is not there may be relative to the `config`.
pub fn find_asset(
    source: &Source,
    typed: &str,
    config: Option<&str>,
) -> Result<String, SourceError> {
    source.find(typed).or_else(|error| match (&error, config.and_then(|it| it.rsplit_once('/'))) {
        (SourceError::Missing, Some((folder, _))) => source.find(&source::join(folder, typed)),
        _ => Err(error),
    })
}

impl<'a> Assets<'a> {
    pub fn new(import: &'a Import) -> Self {
        Self { import, sound_bytes: Cell::new(0), config: OnceCell::new() }
    }

    pub fn pack_id(&self) -> &PackId {
        self.import.id
    }

    pub fn depth(&self) -> Depth {
        self.import.reading.depth
    }

    pub fn has_errors(&self) -> bool {
        self.import.report.has_errors()
    }

    pub fn built_in_pet(&self, id: &str) -> Option<Arc<Pack>> {
        let library = self.import.reading.library;
        library.built_in_as(&PackId::from_name(id))?.load(Depth::Headers, library).pack
    }

    pub fn also_look_beside(&self, config: &str) {
        self.config.get_or_init(|| config.to_owned());
    }

    /// The true spelling of the path in `field`. A blank one is none.
    pub fn path_in(&self, field: &Field) -> Option<String> {
        let typed = field.text().filter(|it| !it.is_empty())?;
        let found = find_asset(self.import.source, &typed, self.config.get().map(String::as_str));
        let path = found.map_err(|error| field.reject(self.explain(&typed, error))).ok()?;
        self.take_along(&path, &path);
        Some(path)
    }

    fn explain(&self, typed: &str, error: SourceError) -> String {
        let Import { source, manifest, .. } = self.import;
        let folder = typed
            .split_once(['/', '\\'])
            .map(|(first, _)| first)
            .filter(|it| source.find(it).is_err());
        match (&error, folder) {
            (SourceError::Outside(_), _) if !typed.contains("..") => {
                t!("read-absolute-path", typed)
            }
            (SourceError::Missing, Some(folder)) => t!("read-no-folder", typed, folder, manifest),
            _ => format!("{typed}: {error}"),
        }
    }

    pub fn icon(&self, field: &Field) -> Option<Art> {
        self.still(field, &self.path_of_kind(field, IMAGE_KINDS)?)
    }

    /// A package runs without its cover, so nothing about that is an error.
    pub fn cover(&self, field: &Field) -> Option<Art> {
        let field = field.clone().lenient();
        let cover = self.still(&field, &self.path_in(&field)?)?;
        if cover.size_px().max_element() > MAX_COVER_SIDE_PX
            || cover.size_px().element_product() > MAX_COVER_PIXELS
        {
            field.warn(t!("read-cover-too-large"));
            return None;
        }
        Some(cover)
    }

    fn still(&self, field: &Field, path: &str) -> Option<Art> {
        let art = self.import.art.open(path, MAX_ICON_BYTES);
        art.map_err(|error| field.reject(format!("{path}: {error}"))).ok()
    }

    /// The frames in one file, each with its own time if it has one.
    pub fn frames(&self, field: &Field) -> Vec<(Art, Option<Duration>)> {
        let Some(path) = self.path_of_kind(field, IMAGE_KINDS) else { return Vec::new() };
        let frames = self.import.art.open_frames(&path, MAX_ASSET_BYTES);
        frames.map_err(|error| field.reject(format!("{path}: {error}"))).unwrap_or_default()
    }

    pub fn sound(&self, field: &Field) -> Option<Arc<[u8]>> {
        let path = self.path_of_kind(field, (&["wav"], phrase!("read-want-wav")))?;
        let bytes = self.import.source.read(&path, MAX_SOUND_BYTES);
        let bytes = bytes.map_err(|error| field.reject(format!("{path}: {error}"))).ok()?;
        is_playable(&bytes, &path, field).then_some(())?;
        self.sound_bytes.set(self.sound_bytes.get() + bytes.len());
        if self.sound_bytes.get() > MAX_SOUND_BYTES_IN_ALL {
            field.warn(t!("read-sounds-too-large"));
            return None;
        }
        Some(bytes.into())
    }

    fn path_of_kind(
        &self,
        field: &Field,
        (extensions, wanted): (&[&str], Phrase),
    ) -> Option<String> {
        let path = self.path_in(field)?;
        let extension = Path::new(&path).extension().unwrap_or_default();
        if !extensions.iter().any(|it| extension.eq_ignore_ascii_case(it)) {
            field.reject(t!("read-will-not-do", found = path, wanted));
            return None;
        }
        Some(path)
    }

    /// A lone manifest is installed with only the files that it names.
    pub fn take_along(&self, to: &str, from: &str) {
        let Import { source, ties, is_lone, .. } = self.import;
        if *is_lone {
            let mut ties = ties.borrow_mut();
            ties.additions
                .push((to.to_owned(), Addition::Copy((*source).clone(), from.to_owned())));
            ties.watched.extend(source.is_folder().then(|| source.location().join(from)));
        }
    }
}

/// If not, `field` is told why.
pub fn is_playable(wav: &[u8], path: &str, field: &Field) -> bool {
    let refusal = |error: hound::Error| t!("read-unplayable", path, error);
    hound::WavReader::new(Cursor::new(wav)).map_err(|error| field.reject(refusal(error))).is_ok()
}
