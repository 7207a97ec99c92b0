//! The `src` field: where a model's glTF comes from.
//!
//! Reading a pack uses only files that are at hand. Downloads and Blender need [`Permits`].

mod blender;
mod download;
mod pinned;
mod unpacked;

use std::{cell::RefCell, path::Path, time::Duration};

use self::unpacked::Files;
use super::lineage::{Lineage, Spec};
use crate::{
    base::language::t,
    formats::{Addition, Import},
    pack::PackId,
    rig::{self, Asset},
    source::{MIB, Source, join},
    syntax::json::Field,
};

const MAX_MODEL_BYTES: u64 = 256 * MIB;

type Hash = [u8; 32];

/// Is told the bytes that have come, and how many will if that is known.
pub type DownloadProgress = Box<dyn Fn(u64, Option<u64>) + Send + Sync>;

/// What the user has allowed for one command. By default, nothing.
pub struct Permits {
    pub download: Option<DownloadProgress>,
    pub download_timeout: Duration,
    pub max_download_bytes: u64,
    pub blender: bool,
    /// Told of each pack as its turn to be installed comes, with how many wait behind it.
    pub on_turn: Box<dyn Fn(&PackId, usize) + Send + Sync>,
}

impl Default for Permits {
    fn default() -> Self {
        let download_timeout = Duration::from_secs(600);
        Self {
            download: None,
            download_timeout,
            max_download_bytes: MAX_MODEL_BYTES,
            blender: false,
            on_turn: Box::new(|_, _| {}),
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
    let field = spec.get("src").required(&t!("model-add-src"));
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
        field.reject(t!("model-no-place"));
        return None;
    };
    if let Some(own) = origin
        .src
        .0
        .iter()
        .find(|it| !is_url && it.get("path").is_present() && it.get("hash").is_present())
    {
        own.get("hash").warn(t!("model-vain-hash"));
    }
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
        let glb = origin.converted(&files, Some(&place).filter(|_| !is_url && glob.is_none()))?;
        lineage.keep("model.glb", &glb);
        rig::read(&glb, &no_files)
    } else {
        files.read_gltf(&field, &|path, bytes| lineage.keep(path, bytes))?
    };
    asset.map_err(|error| field.reject(format!("{name}: {error}"))).ok()
}

/// Reads a glTF, showing `note` each file. Also gives the paths of those files.
pub fn read_gltf(
    source: &Source,
    path: &str,
    note: &dyn Fn(&str, &[u8]),
) -> Result<(Asset, Vec<String>), String> {
    let paths = RefCell::new(Vec::new());
    let read_file = |path: &str| {
        let path = source.find(path).map_err(|error| error.to_string())?;
        let bytes = source.read(&path, MAX_MODEL_BYTES).map_err(|error| error.to_string())?;
        note(&path, &bytes);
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
            field.reject(t!("model-is-blend", typed));
            return None;
        }
        if typed.contains("://") {
            field.reject(t!("model-needs-hash"));
            return None;
        }
        let found = self.lineage.find_file(&typed).map_err(|error| error.to_string());
        let note = |path: &str, bytes: &[u8]| {
            self.lineage.note(bytes);
            self.lineage.keep(path, bytes);
        };
        let read = found.and_then(|(source, path)| read_gltf(source, &path, &note));
        read.map(|(asset, _)| asset).map_err(|error| field.reject(format!("{typed}: {error}"))).ok()
    }

    fn cache(&self) -> Source {
        Source::folder(&self.import.reading.library.cache_folder().join("models"))
    }

    fn keep_in_cache(&self, name: &str, bytes: &[u8], field: &Field) -> Option<()> {
        let folder = self.cache().location().to_owned();
        let write = || {
            std::fs::create_dir_all(&folder)?;
            let draft = tempfile::NamedTempFile::new_in(&folder)?;
            std::fs::write(&draft, bytes)?;
            std::io::Result::Ok(draft.persist(folder.join(name)).map(drop)?)
        };
        let place = folder.display();
        let refuse = |error: std::io::Error| t!("model-cannot-cache", place, error);
        write().map_err(|error| field.reject(refuse(error))).ok()
    }

    /// An installed model must outlive the cache.
    fn carry_from_cache(&self, name: String) {
        let addition = (name.clone(), Addition::Copy(self.cache(), name));
        self.import.ties.borrow_mut().additions.push(addition);
    }
}

fn no_files(_: &str) -> Result<Vec<u8>, String> {
    Err(t!("model-only-one-file"))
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

pub fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}
