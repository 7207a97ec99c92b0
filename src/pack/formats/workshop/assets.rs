//! The icons and sounds that a package names.

use std::{cell::Cell, io::Cursor, path::Path, sync::Arc};

use super::MANIFEST;
use crate::pack::{
    Art,
    formats::{Addition, Import},
    json::Field,
    source::MIB,
};

const MAX_ASSET_BYTES: u64 = 8 * MIB;
/// A package's sounds are held in memory.
const MAX_SOUND_BYTES_IN_ALL: usize = 32 * MIB as usize;

pub struct Assets<'a> {
    import: &'a Import<'a>,
    sound_bytes: Cell<usize>,
}

impl<'a> Assets<'a> {
    pub fn new(import: &'a Import) -> Self {
        let assets = Self { import, sound_bytes: Cell::new(0) };
        assets.take_along(MANIFEST, import.manifest);
        assets
    }

    /// The true spelling of the path in `field`. A blank one is none.
    pub fn path_in(&self, field: &Field) -> Option<String> {
        let typed = field.text().filter(|it| !it.is_empty())?;
        let path = self
            .import
            .source
            .find(&typed)
            .map_err(|error| field.reject(format!("{typed}: {error}")))
            .ok()?;
        self.take_along(&path, &path);
        Some(path)
    }

    pub fn icon(&self, field: &Field) -> Option<Art> {
        let path =
            self.path_of_kind(field, &["png", "gif", "ppm", "pgm"], "a PNG, GIF, PPM or PGM file")?;
        self.import
            .art
            .open(&path, MAX_ASSET_BYTES)
            .map_err(|error| field.reject(format!("{path}: {error}")))
            .ok()
    }

    pub fn sound(&self, field: &Field) -> Option<Arc<[u8]>> {
        let path = self.path_of_kind(field, &["wav"], "a WAV file")?;
        let bytes = self
            .import
            .source
            .read(&path, MAX_ASSET_BYTES)
            .map_err(|error| field.reject(format!("{path}: {error}")))
            .ok()?;
        if let Err(error) = hound::WavReader::new(Cursor::new(&bytes)) {
            field.reject(format!(
                "{path}: it cannot be played ({error}); export it again as a 16-bit WAV"
            ));
            return None;
        }
        self.sound_bytes.set(self.sound_bytes.get() + bytes.len());
        if self.sound_bytes.get() > MAX_SOUND_BYTES_IN_ALL {
            field.warn("the package's sounds are past the limit of 32 MiB in all, so this one is silent; shorten them");
            return None;
        }
        Some(bytes.into())
    }

    fn path_of_kind(&self, field: &Field, extensions: &[&str], wanted: &str) -> Option<String> {
        let path = self.path_in(field)?;
        let extension = Path::new(&path).extension().unwrap_or_default();
        if !extensions.iter().any(|it| extension.eq_ignore_ascii_case(it)) {
            field.reject(format!("{path} will not do here; use {wanted}"));
            return None;
        }
        Some(path)
    }

    /// A lone manifest is installed with only the files that it names.
    fn take_along(&self, to: &str, from: &str) {
        let Import { source, ties, is_lone, .. } = self.import;
        if *is_lone {
            let mut ties = ties.borrow_mut();
            ties.additions
                .push((to.to_owned(), Addition::Copy((*source).clone(), from.to_owned())));
            ties.watched.extend(source.is_folder().then(|| source.location().join(from)));
        }
    }
}
