//! The glTF files of furniture and toys.

use std::{cell::RefCell, sync::Arc};

use super::{bundle::Bundle, gallery::Gallery, notation::Ron};
use crate::{
    base::language::t,
    formats::common::assets::MAX_ASSET_BYTES,
    pack::ObjectModel,
    rig::{self, Rig},
    source::join,
    syntax::json::Field,
};

/// In metres. One outside this was most likely exported in another unit.
const SIZES: std::ops::RangeInclusive<f32> = 0.01..=50.0;

pub fn read(field: &Field, gallery: &Gallery) -> Option<ObjectModel> {
    let (path, source) = (gallery.assets.path_in(field)?, gallery.import.source);
    let files = RefCell::new(Vec::new());
    let open = |path: &str| {
        let bytes = source.find(path).and_then(|it| source.read(&it, MAX_ASSET_BYTES));
        let bytes = bytes.map_err(|error| error.to_string())?;
        files.borrow_mut().push((path.to_owned(), Arc::from(&bytes[..])));
        Ok(bytes)
    };
    let folder = path.rsplit_once('/').map_or("", |it| it.0);
    let asset = open(&path).and_then(|bytes| {
        rig::read(&bytes, &|name| open(&join(folder, name))).map_err(|error| error.to_string())
    });
    let asset = asset.map_err(|why| field.reject(format!("{path}: {why}"))).ok()?;
    let Some(rig) = Rig::of_object(asset).filter(|it| SIZES.contains(&it.size.max_element()))
    else {
        field.reject(t!("perch-model-size", path));
        return None;
    };
    Some(ObjectModel { rig: Arc::new(rig), files: files.into_inner() })
}

pub fn write(model: &ObjectModel, bundle: &Bundle) -> Ron {
    model.files.iter().for_each(|(path, bytes)| bundle.put(path.clone(), bytes.to_vec()));
    Ron::from(&model.files[0].0)
}
