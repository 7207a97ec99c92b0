//! A model and all that it builds on, flattened to stand alone in a `pet.ron`.

use serde_json::{Map, Value};

use super::lineage::{Lineage, ModelKind};
use crate::{formats::PackageFiles, syntax::json::MAX_MANIFEST_BYTES};

const WHOLE: [&str; 6] = ["turn", "hide", "height", "feet", "texture", "thumbFrame"];
const MERGED: [&str; 6] = ["zones", "follow", "proportions", "colors", "keys", "clips"];

#[derive(Debug, Clone)]
pub struct RigSource {
    /// The `rig` block.
    pub fields: Value,
    pub files: PackageFiles,
}

/// Nothing, unless the lineage has kept its glTF.
pub fn gather(lineage: &Lineage) -> Option<RigSource> {
    let (spec, own, mut fields) = (lineage.spec(), lineage.own_spec(), Map::new());
    let kept = lineage.take_kept().into_iter().map(|(path, bytes)| (format!("rig/{path}"), bytes));
    let mut kept = kept.peekable();
    fields.insert("src".to_owned(), kept.peek()?.0.as_str().into());
    let mut files: PackageFiles = kept.collect();

    let coat = Some(own.get("png")).filter(|_| lineage.kind == Some(ModelKind::Texture));
    for (key, field) in [("png", coat), ("thumb", Some(spec.own("thumb")))] {
        let Some(bytes) = field.and_then(|it| lineage.read_file(&it, MAX_MANIFEST_BYTES)) else {
            continue;
        };
        let path = format!("{}.png", if key == "png" { "coat" } else { key });
        fields.insert(key.to_owned(), path.as_str().into());
        files.insert(path, bytes);
    }
    let fur = ["fur", "white"].into_iter().filter(|_| lineage.kind == Some(ModelKind::Recolor));
    for (key, field) in fur.map(|it| (it, own.get(it))).chain(WHOLE.map(|it| (it, spec.get(it)))) {
        fields.extend(field.value().map(|value| (key.to_owned(), value.clone())));
    }
    for key in MERGED {
        let entries = spec.entries(key).into_iter();
        let merged: Map<_, _> =
            entries.filter_map(|(name, it)| Some((name.to_owned(), it.value()?.clone()))).collect();
        fields.extend((!merged.is_empty()).then(|| (key.to_owned(), merged.into())));
    }
    Some(RigSource { fields: fields.into(), files })
}
