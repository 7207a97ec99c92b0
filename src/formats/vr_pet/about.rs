//! A model's name, credit, place in the menu, and whether it may be shared.

use super::lineage::{Lineage, ModelKind};
use crate::{
    base::language::t,
    formats::Import,
    pack::{About, MenuPlace},
};

const DEFAULT_ORDER: f64 = 100.0;

pub fn read(lineage: &Lineage, import: &Import, about: &mut About) {
    let (spec, own) = (lineage.spec(), lineage.own_spec());
    let name = if own.get("name").is_present() { own.get("name") } else { own.own("name") };
    let name = name.required(&t!("model-add-name"));
    match name.label(80) {
        Some(name) => about.name = name,
        None if name.is_word("") => name.reject(t!("model-blank-name")),
        None => {}
    }
    about.credit = spec.get("credit").label(1000);
    let usual_group = if lineage.kind == Some(ModelKind::Gltf) { "animals" } else { "coats" };
    about.menu_place = Some(MenuPlace {
        group: own.get("group").label(40).unwrap_or_else(|| usual_group.to_owned()),
        order: own.get("order").number(-1e6..=1e6).unwrap_or(DEFAULT_ORDER),
        asks_to_be_default: spec.own("default").flag().unwrap_or(false),
    });

    let flags: Vec<Option<bool>> =
        spec.0.iter().map(|root| root.get("private").boolean()).collect();
    about.is_private = flags.contains(&Some(true));
    about.rights = spec.get("rights").label(1000);
    if about.is_private && flags[0] == Some(false) {
        spec.own("private").warn(t!("model-stays-private"));
    }
    if about.is_private && !flags[..own.0.len()].contains(&Some(true)) {
        spec.get("private").warn(t!("model-private-base"));
    }
    if about.rights.is_some() && !about.is_private {
        spec.get("rights").reject(t!("model-rights-not-private"));
    }
    if about.is_private && import.source.path_on_disk().is_none() {
        spec.get("private").reject(t!("model-private-built-in"));
    }
}
