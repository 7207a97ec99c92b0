//! A workshop package as its author wrote it, with only the assets that it names, under `assets/`.

use std::{collections::BTreeMap, path::Path};

use serde_json::{Map, Value, json};

use super::{
    super::{MANIFEST, is_bare_config},
    CONFIG, as_file,
    scrub::scrub,
};
use crate::{
    base::{
        error::{FileContext, Result, failure},
        text,
    },
    formats::{
        Loaded, PackageFiles,
        common::assets::{MAX_ASSET_BYTES, find_asset},
    },
    source::Source,
    syntax::{Report, json::Document},
};

/// Only art and sound are copied, whatever else a key that Perch does not know may point at.
const ASSET_EXTENSIONS: [&str; 8] = ["png", "gif", "ppm", "pgm", "wav", "jpg", "jpeg", "webp"];

pub fn repack(loaded: &Loaded) -> Result<PackageFiles> {
    let (source, report) = (&loaded.found.source, Report::default());
    let changed = || failure!(t!("workshop-changed", path = loaded.found.location().display()));
    let read = |file: &str| Document::read(source, file, &report).ok_or_else(changed);
    let top = read(&loaded.found.manifest().ok_or_else(changed)?.file)?;
    let config_path =
        top.root().get("config_path").text().filter(|_| top.root().get("type").is_word("pet"));
    let config_path = config_path.and_then(|typed| source.find(&typed).ok());
    let (mut manifest, config) = match &config_path {
        _ if is_bare_config(&top.root()) => {
            let mut manifest =
                json!({"schema_version": 1, "type": "pet", "content_kind": "full_pet"});
            for key in ["author", "license", "description"] {
                top.root().get(key).text().inspect(|typed| manifest[key] = json!(typed));
            }
            (manifest, Some(top.into_value()))
        }
        Some(path) => (top.into_value(), Some(read(path)?.into_value())),
        None => (top.into_value(), None),
    };

    let mut packer = Packer {
        source,
        config: config_path.as_deref(),
        files: PackageFiles::new(),
        places: BTreeMap::new(),
    };
    if let Some(members) = manifest.as_object_mut() {
        // The folder's name may have been all that named it.
        let id = loaded.found.manifest().and_then(|it| it.id.as_ref()).unwrap_or(&loaded.found.id);
        fill_in(members, "id", json!(id));
        fill_in(members, "title", json!(loaded.about.name));
        set(members, "assets_mode", json!("bundled"));
        config.as_ref().inspect(|_| set(members, "config_path", json!(CONFIG)));
    }
    for (name, document) in [(CONFIG, config), (MANIFEST, Some(manifest))] {
        let Some(mut document) = document else { continue };
        scrub(&mut document);
        packer.gather(&mut document, false)?;
        packer.files.insert(name.to_owned(), as_file(&document));
    }
    Ok(packer.files)
}

fn member<'a>(members: &'a mut Map<String, Value>, key: &str) -> &'a mut Value {
    let typed = members.keys().find(|typed| typed.trim().eq_ignore_ascii_case(key)).cloned();
    members.entry(typed.unwrap_or_else(|| key.to_owned())).or_insert(Value::Null)
}

fn set(members: &mut Map<String, Value>, key: &str, value: Value) {
    *member(members, key) = value;
}

fn fill_in(members: &mut Map<String, Value>, key: &str, value: Value) {
    let known = member(members, key);
    if known.is_null() || known == "" {
        *known = value;
    }
}

struct Packer<'a> {
    source: &'a Source,
    config: Option<&'a str>,
    files: PackageFiles,
    /// Where each of the source's files has gone.
    places: BTreeMap<String, String>,
}

impl Packer<'_> {
    fn gather(&mut self, value: &mut Value, is_path: bool) -> Result {
        match value {
            Value::Array(items) => items.iter_mut().try_for_each(|item| self.gather(item, is_path)),
            Value::Object(members) => members.iter_mut().try_for_each(|(key, member)| {
                let key = key.trim().to_lowercase();
                self.gather(member, key.ends_with("path") || key.ends_with("paths"))
            }),
            Value::String(typed) if is_path => {
                let is_asset = |path: &String| {
                    let extension = Path::new(path).extension().unwrap_or_default();
                    ASSET_EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known))
                };
                if let Some(path) =
                    find_asset(self.source, typed.trim(), self.config).ok().filter(is_asset)
                {
                    *typed = self.take(path)?;
                }
                Ok(())
            }
            _ => Ok(()),
        }
    }

    /// Copies a file, and returns its new path.
    fn take(&mut self, path: String) -> Result<String> {
        if let Some(place) = self.places.get(&path) {
            return Ok(place.clone());
        }
        let inside = path.split_once('/').filter(|(first, _)| first.eq_ignore_ascii_case("assets"));
        let inside = inside.map_or(&path[..], |(_, rest)| rest);
        let is_free =
            |place: &String| self.files.keys().all(|it| text::fold(it) != text::fold(place));
        let numbered = (2_u32..).map(|number| format!("assets/{number}/{inside}"));
        let place = std::iter::once(format!("assets/{inside}"))
            .chain(numbered)
            .find(is_free)
            .unwrap_or_default();
        let bytes = self
            .source
            .read(&path, MAX_ASSET_BYTES)
            .cannot("copy", &self.source.location().join(&path))?;
        self.files.insert(place.clone(), bytes);
        self.places.insert(path, place.clone());
        Ok(place)
    }
}
