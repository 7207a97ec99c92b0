//! The library's 3D models, in the order of their menu.

use crate::{
    base::language::t,
    formats::{Loaded, MODEL_MANIFEST},
    pack::MenuPlace,
    syntax::{Problem, Severity},
};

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

/// Tells each of the user's models that asks in vain to be the default.
pub(super) fn warn_of_rival_defaults(packs: &mut [Loaded]) {
    let Some(winner) = default_model(&model_menu(&*packs)).map(|it| it.found.id.clone()) else {
        return;
    };
    for loaded in packs {
        loaded.problems.retain(|problem| problem.is_error() || problem.field != "default");
        let asks = loaded.about.menu_place.as_ref().is_some_and(|place| place.asks_to_be_default);
        if asks
            && loaded.found.id != winner
            && loaded.found.path_on_disk().is_some()
            && loaded.pack.is_some()
        {
            loaded.problems.push(Problem {
                severity: Severity::Warning,
                concerns_owner: true,
                file: MODEL_MANIFEST.to_owned(),
                field: "default".to_owned(),
                message: t!("find-rival-default", winner),
            });
        }
    }
}
