//! The `src` field: where a model's glTF comes from.
//!
//! Reading a pack uses only files that are at hand. Downloads and Blender need [`Permits`].

mod blender;
mod download;
mod unpacked;

use std::{cell::RefCell, path::Path, time::Duration};

use base64::{Engine, engine::general_purpose::STANDARD};
use sha2::{Digest, Sha256};

use self::unpacked::Files;
use super::{
    is_gltf,
    lineage::{Lineage, Spec},
};
use crate::{
    pack::{
        formats::{Addition, Import},
        json::Field,
        source::{MIB, Source, join},
    },
    rig::{self, Asset},
};

const MAX_MODEL_BYTES: u64 = 256 * MIB;

type Hash = [u8; 32];

/// Is told the bytes that have come, and how many will if that is known.
pub type Progress = Box<dyn Fn(u64, Option<u64>) + Send + Sync>;

/// What the user has allowed for one command. By default, nothing.
pub struct Permits {
    pub download: Option<Progress>,
    pub download_timeout: Duration,
    pub max_download_bytes: u64,
    pub blender: bool,
}

impl Default for Permits {
    fn default() -> Self {
        let download_timeout = Duration::from_secs(600);
        Self {
            download: None,
            download_timeout,
            max_download_bytes: MAX_MODEL_BYTES,
            blender: false,
        }
    }
}

struct Origin<'a> {
    src: Spec<'a>,
    lineage: &'a Lineage<'a>,
    import: &'a Import<'a>,
}

pub fn read(lineage: &Lineage, import: &Import) -> Option<Asset> {
    let spec = lineage.spec();
    let field = spec.get("src").required("the glTF, such as \"model.glb\"");
    let origin = Origin { src: spec.inside("src"), lineage, import };
    if !field.is_object() {
        return origin.gltf_in_folder(&field);
    }
    origin.src.0.iter().for_each(|it| {
        drop(it.clone().object(&["url", "hash", "path", "unzip", "blend", "blender"]))
    });
    // A model's own path beats the address of the one that it extends, and the other way round.
    let place = origin.src.0.iter().flat_map(|it| [(it.get("path"), false), (it.get("url"), true)]);
    let Some((place, is_url)) = place.into_iter().find(|(it, _)| it.is_present()) else {
        field.reject("it says nowhere to look; give it a \"path\", or a \"url\" and a \"hash\"");
        return None;
    };
    let needs_blender = ["blend", "blender"].iter().any(|key| origin.src.get(key).is_present());
    let glob = origin.src.get("unzip").text();
    if !is_url && !needs_blender && glob.is_none() {
        return origin.gltf_in_folder(&place);
    }
    let name = file_name_in(&place.text()?);
    let open = |bytes: Vec<u8>| match &glob {
        Some(glob) => Files::unzipped(&bytes, glob),
        None => Ok(Files::single(&name, bytes)),
    };
    let files = if is_url {
        origin.pinned(&place, &open)?
    } else {
        open(lineage.read_file(&place, MAX_MODEL_BYTES)?)
            .map_err(|error| place.reject(error))
            .ok()?
    };
    lineage.note(&files.hash());
    let asset = if needs_blender {
        rig::read(&origin.converted(&files)?, &no_files)
    } else {
        files.read_gltf(&field)?
    };
    asset.map_err(|error| field.reject(format!("{name}: {error}"))).ok()
}

/// Reads a glTF, showing `note` each file. Also gives the paths of those files.
pub fn read_gltf(
    source: &Source,
    path: &str,
    note: &dyn Fn(&[u8]),
) -> Result<(Asset, Vec<String>), String> {
    let paths = RefCell::new(Vec::new());
    let read_file = |path: &str| {
        let path = source.find(path).map_err(|error| error.to_string())?;
        let bytes = source.read(&path, MAX_MODEL_BYTES).map_err(|error| error.to_string())?;
        note(&bytes);
        paths.borrow_mut().push(path);
        Ok(bytes)
    };
    let asset = rig::read(&read_file(path)?, &|relative| read_file(&beside(path, relative)));
    Ok((asset.map_err(|error| error.to_string())?, paths.into_inner()))
}

impl Origin<'_> {
    fn gltf_in_folder(&self, field: &Field) -> Option<Asset> {
        let typed = field.text()?;
        if Path::new(&typed).extension().is_some_and(|it| it.eq_ignore_ascii_case("blend")) {
            field.reject(format!(
                "Blender must convert it; write {{\"path\": \"{typed}\", \"blend\": \"{typed}\"}}"
            ));
            return None;
        }
        let found = self.lineage.find_file(&typed).map_err(|error| error.to_string());
        let read =
            found.and_then(|(source, path)| read_gltf(source, &path, &|it| self.lineage.note(it)));
        read.map(|(asset, _)| asset).map_err(|error| field.reject(format!("{typed}: {error}"))).ok()
    }

    /// The files with the pinned hash: from the folder, else the cache, else the address.
    fn pinned(
        &self,
        url: &Field,
        open: &dyn Fn(Vec<u8>) -> Result<Files, String>,
    ) -> Option<Files> {
        let field = self.src.get("hash").required("the file's hash, as \"sha256-\" and its base64");
        let Some(hash) = parse_hash(&field.text()?) else {
            field.reject("this is no SHA-256 hash; write \"sha256-\" and 44 characters of base64");
            return None;
        };
        let matching = |source: &Source, file: &str| {
            open(source.read(file, MAX_MODEL_BYTES).ok()?).ok().filter(|files| files.hash() == hash)
        };
        for source in self.lineage.sources() {
            let mut entries = source.list("").unwrap_or_default();
            entries.sort_by_key(|entry| !is_gltf(&entry.name));
            if let Some(files) = entries.iter().find_map(|entry| matching(source, &entry.name)) {
                return Some(files);
            }
        }
        let (address, is_zip) = (url.text()?, self.src.get("unzip").is_present());
        let extension = if is_zip {
            "zip"
        } else if self.src.get("blender").is_present() {
            "blend"
        } else {
            "glb"
        };
        let name = format!("fetched-{}.{extension}", hex(&hash[..8]));
        let files = match (matching(&self.cache(), &name), &self.import.reading.permits.download) {
            (Some(files), _) => files,
            (None, None) => {
                url.reject("it has not been downloaded; run `perch install` on this model, or put the file in its folder");
                return None;
            }
            (None, Some(progress)) => {
                let bytes = download::fetch(&address, self.import.reading.permits, progress);
                let bytes = bytes.map_err(|error| url.reject(error)).ok()?;
                let files = open(bytes.clone()).map_err(|error| url.reject(error)).ok()?;
                if files.hash() != hash {
                    field.reject(format!(
                        "what was downloaded has the hash sha256-{}, so it was not kept; if you trust it, write that here",
                        STANDARD.encode(files.hash())
                    ));
                    return None;
                }
                self.keep_in_cache(&name, &bytes, url)?;
                files
            }
        };
        self.carry_from_cache(name);
        Some(files)
    }

    /// The glTF that Blender makes of these files: from the folder, else the cache, else Blender.
    fn converted(&self, files: &Files) -> Option<Vec<u8>> {
        let (script, blend) = (self.src.get("blender"), self.src.get("blend"));
        let field = if script.is_present() { &script } else { &blend };
        let code = if script.is_present() {
            Some(self.lineage.read_file(&script, 16 * MIB)?)
        } else {
            None
        };
        let scene =
            files.blend_file(blend.text().as_deref()).map_err(|error| blend.reject(error)).ok()?;
        let inputs =
            [&files.hash()[..], scene.as_bytes(), code.as_deref().unwrap_or_default()].concat();
        let name = format!("converted-{}.glb", hex(&Sha256::digest(inputs)[..8]));
        if let Some(bytes) =
            self.lineage.sources().find_map(|it| it.read(&name, MAX_MODEL_BYTES).ok())
        {
            return Some(bytes);
        }
        let bytes = match self.cache().read(&name, MAX_MODEL_BYTES) {
            Ok(bytes) => bytes,
            Err(_) if self.import.reading.permits.blender => {
                let bytes = blender::convert(files, scene, code.as_deref())
                    .map_err(|error| field.reject(error))
                    .ok()?;
                rig::read(&bytes, &no_files)
                    .map_err(|error| field.reject(format!("what Blender wrote: {error}")))
                    .ok()?;
                self.keep_in_cache(&name, &bytes, field)?;
                bytes
            }
            Err(_) => {
                field.reject(
                    "Blender must convert this model, which runs the pack's code on your computer; if you \
                     trust it, use `perch install --run-blender`",
                );
                return None;
            }
        };
        self.carry_from_cache(name);
        Some(bytes)
    }

    fn cache(&self) -> Source {
        Source::folder(&self.import.reading.library.roots.cache.join("models"))
    }

    fn keep_in_cache(&self, name: &str, bytes: &[u8], field: &Field) -> Option<()> {
        let folder = self.cache().location().to_owned();
        let write = || {
            std::fs::create_dir_all(&folder)?;
            let draft = tempfile::NamedTempFile::new_in(&folder)?;
            std::fs::write(&draft, bytes)?;
            std::io::Result::Ok(draft.persist(folder.join(name)).map(drop)?)
        };
        write()
            .map_err(|error| {
                field.reject(format!(
                    "cannot keep it in {} ({error}); check that folder",
                    folder.display()
                ))
            })
            .ok()
    }

    /// An installed model must outlive the cache.
    fn carry_from_cache(&self, name: String) {
        self.import
            .ties
            .borrow_mut()
            .additions
            .push((name.clone(), Addition::Copy(self.cache(), name)));
    }
}

fn no_files(_: &str) -> Result<Vec<u8>, String> {
    Err("only one file is at hand; use a .glb, which holds everything".to_owned())
}

/// The path that `relative` has when it is written in the file at `path`.
fn beside(path: &str, relative: &str) -> String {
    let mut folder = path.rsplit_once('/').map_or("", |(folder, _)| folder);
    let mut rest = relative;
    while let Some(above) = rest.strip_prefix("../").filter(|_| !folder.is_empty()) {
        (folder, rest) = (folder.rsplit_once('/').map_or("", |(parent, _)| parent), above);
    }
    join(folder, rest)
}

fn file_name_in(place: &str) -> String {
    let path = place.split(['?', '#']).next().unwrap_or(place);
    path.rsplit(['/', '\\']).next().unwrap_or(path).to_owned()
}

fn parse_hash(typed: &str) -> Option<Hash> {
    STANDARD.decode(typed.strip_prefix("sha256-")?).ok()?.try_into().ok()
}

pub fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}
