//! A `src` that is an address with a hash.

use base64::{Engine, engine::general_purpose::STANDARD};

use super::{Files, Hash, MAX_MODEL_BYTES, Origin, download, hex};
use crate::{base::language::t, formats::vr_pet::is_gltf, source::Source, syntax::json::Field};

impl Origin<'_> {
    /// The files with the pinned hash: from the folder, else the cache, else the address.
    pub(super) fn pinned(
        &self,
        url: &Field,
        open: &dyn Fn(Vec<u8>) -> Result<Files, String>,
    ) -> Option<Files> {
        let wanted = t!("model-add-hash");
        let field = self.src.get("hash").required(&wanted);
        let Some(hash) = parse_hash(&field.text()?) else {
            field.reject(t!("model-bad-hash"));
            return None;
        };
        let files_in =
            |source: &Source, file: &str| open(source.read(file, MAX_MODEL_BYTES).ok()?).ok();
        // It may be the same model, edited.
        let mut near_miss = None;
        for source in self.lineage.sources() {
            let mut entries = source.list("").unwrap_or_default();
            entries.sort_by_key(|entry| !is_gltf(&entry.name));
            for name in entries.into_iter().map(|entry| entry.name) {
                let Some(files) = files_in(source, &name) else { continue };
                match files.hash() {
                    same if same == hash => return Some(files),
                    other if is_gltf(&name) && near_miss.is_none() => {
                        near_miss = Some((name, other))
                    }
                    _ => {}
                }
            }
        }
        if let Some((name, other)) = near_miss {
            field.warn(t!("model-other-hash", name, hash = written(other)));
        }

        let kinds = [("unzip", "zip"), ("blend", "blend"), ("blender", "blend")];
        let extension =
            kinds.iter().find(|(key, _)| self.src.get(key).is_present()).map_or("glb", |it| it.1);
        let name = format!("fetched-{}.{extension}", hex(&hash[..8]));
        let permits = self.import.reading.permits;
        let cached = files_in(&self.cache(), &name).filter(|it| it.hash() == hash);
        let files = match (cached, &permits.download) {
            (Some(files), _) => files,
            (None, None) => {
                url.reject(t!(
                    "model-not-downloaded",
                    folder = self.import.source.location().display()
                ));
                return None;
            }
            (None, Some(progress)) => {
                let bytes = download::fetch(&url.text()?, permits, progress);
                let bytes = bytes.map_err(|error| url.reject(error)).ok()?;
                let files = open(bytes.clone()).map_err(|error| url.reject(error)).ok()?;
                if files.hash() != hash {
                    field.reject(t!("model-wrong-download", hash = written(files.hash())));
                    return None;
                }
                self.keep_in_cache(&name, &bytes, url)?;
                files
            }
        };
        self.carry_from_cache(name);
        Some(files)
    }
}

/// As `sha256-` and base64, or as `sha256sum` prints it. A blank one matches nothing.
fn parse_hash(typed: &str) -> Option<Hash> {
    let from_hex = |at: usize| u8::from_str_radix(typed.get(at..at + 2)?, 16).ok();
    let bytes = match typed.strip_prefix("sha256-") {
        Some(encoded) => STANDARD.decode(encoded).ok()?,
        None if typed.is_empty() => return Some(Hash::default()),
        None => (0..typed.len()).step_by(2).map(from_hex).collect::<Option<_>>()?,
    };
    bytes.try_into().ok()
}

fn written(hash: Hash) -> String {
    format!("sha256-{}", STANDARD.encode(hash))
}
