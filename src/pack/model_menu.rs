//! The library's 3D models, in the order of their menu.

use super::{Loaded, MenuPlace};

/// The working models among `packs`, by order and then by name.
pub fn model_menu<'a>(
    packs: impl IntoIterator<Item = &'a Loaded>,
) -> Vec<(&'a Loaded, &'a MenuPlace)> {
    let working = packs.into_iter().filter(|loaded| loaded.pack.is_some());
    let mut menu: Vec<_> =
        working.filter_map(|it| Some((it, it.about.menu_place.as_ref()?))).collect();
    menu.sort_by(|a, b| {
        a.1.order
            .total_cmp(&b.1.order)
            .then(natord::compare_ignore_case(&a.0.about.name, &b.0.about.name))
    });
    menu
}

/// The first that asks to be the default. A user's beats a built-in.
pub fn default_model<'a>(menu: &[(&'a Loaded, &MenuPlace)]) -> Option<&'a Loaded> {
    let rank = |(loaded, place): &&(&Loaded, &MenuPlace)| {
        (!place.asks_to_be_default, loaded.found.path_on_disk().is_none())
    };
    menu.iter().min_by_key(rank).map(|(loaded, _)| *loaded)
}
