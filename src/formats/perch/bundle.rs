//! The files of a pack that is being written. Each picture or sound is stored once.

use std::{
    cell::RefCell,
    collections::{BTreeMap, HashMap},
    io::Cursor,
};

use image::ImageFormat;
use sha2::{Digest, Sha256};

use crate::{
    art::{Art, ArtError},
    base::error::{Result, failure},
    formats::PackageFiles,
    pack::PackId,
};

#[derive(Default)]
pub struct Bundle(RefCell<Gathered>);

#[derive(Default)]
struct Gathered {
    files: PackageFiles,
    by_serial: HashMap<u64, String>,
    by_content: HashMap<[u8; 32], String>,
    counts: BTreeMap<String, u32>,
    /// Kept for the end, so that the writers need not each pass it on.
    failure: Option<ArtError>,
}

impl Bundle {
    /// Stores `art` under a name like `name`, and gives its path.
    pub fn picture(&self, art: &Art, name: &str) -> String {
        if let Some(path) = self.0.borrow().by_serial.get(&art.serial()) {
            return path.clone();
        }
        let encoded = encode(art).map_err(|error| self.0.borrow_mut().failure = Some(error));
        let path = encoded.map(|bytes| self.store("art", name, "png", bytes));
        let path = path.unwrap_or_default();
        self.0.borrow_mut().by_serial.insert(art.serial(), path.clone());
        path
    }

    pub fn sound(&self, wav: &[u8], name: &str) -> String {
        self.store("sounds", name, "wav", wav.to_vec())
    }

    pub fn put(&self, path: String, bytes: Vec<u8>) {
        self.0.borrow_mut().files.insert(path, bytes);
    }

    fn store(&self, folder: &str, name: &str, extension: &str, bytes: Vec<u8>) -> String {
        let Gathered { files, by_content, counts, .. } = &mut *self.0.borrow_mut();
        let stored = by_content.entry(Sha256::digest(&bytes).into()).or_insert_with(|| {
            // A name is the pack's text, and must not become a path.
            let stem = format!("{folder}/{}", PackId::from_name(name));
            let number = counts.entry(stem.clone()).and_modify(|it| *it += 1).or_insert(1);
            let path = format!("{stem}_{number}.{extension}");
            files.insert(path.clone(), bytes);
            path
        });
        stored.clone()
    }

    pub fn finish(self) -> Result<PackageFiles> {
        let Gathered { files, failure, .. } = self.0.into_inner();
        failure.map_or(Ok(files), |error| Err(failure!(t!("perch-cannot-copy-picture", error))))
    }
}

/// A PNG file is copied. Anything else, such as a GIF's frame, becomes a PNG.
fn encode(art: &Art) -> std::result::Result<Vec<u8>, ArtError> {
    if let Ok(bytes) = art.bytes()
        && image::guess_format(&bytes).is_ok_and(|it| it == ImageFormat::Png)
    {
        return Ok(bytes.into_owned());
    }
    let mut png = Cursor::new(Vec::new());
    art.decode()?.write_to(&mut png, ImageFormat::Png)?;
    Ok(png.into_inner())
}
