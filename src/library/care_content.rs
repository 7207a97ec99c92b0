//! Which packs' care content applies: the built-ins', then that of each pack that was installed.
//!
//! Merely lying in a folder of the library is not enough, so the installed ones are listed in a file.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
    sync::Arc,
};

use bevy::log::warn;

use super::{Library, LibraryRoots};
use crate::{
    art::Depth,
    base::{
        durable, encoding,
        error::{FileContext, Result},
    },
    formats::{Found, OtherPacks},
    pack::{CareContent, PackId},
};

/// The one built-in pack that has care content. Reading them all would delay the start.
const BUILT_IN_CARE: &str = "pantry";

impl LibraryRoots {
    /// One id a line, the oldest first. Its name keeps it from being taken for a pack.
    pub(super) fn imports_file(&self) -> PathBuf {
        self.own.join("_imported-care.txt")
    }

    pub fn imports(&self) -> Vec<PackId> {
        let listed = encoding::decode(&fs::read(self.imports_file()).unwrap_or_default());
        listed.split_whitespace().filter_map(PackId::parse).collect()
    }

    /// Whether this pack's care content is in force, given the [imports](Self::imports).
    pub fn applies(&self, found: &Found, imports: &[PackId]) -> bool {
        let is_in_library = |path: &Path| self.all().any(|root| path.starts_with(root));
        found.path_on_disk().is_none_or(|path| is_in_library(path) && imports.contains(&found.id))
    }

    /// An id that is imported again moves to the end, and so wins over the others.
    pub(super) fn set_imported(&self, id: &PackId, is_imported: bool) -> Result {
        let (before, file) = (self.imports(), self.imports_file());
        let others = before.iter().filter(|it| *it != id);
        let after: Vec<&PackId> = others.chain(is_imported.then_some(id)).collect();
        if after.iter().copied().eq(&before) {
            return Ok(());
        }
        let lines: String = after.iter().map(|id| format!("{id}\n")).collect();
        durable::write(&file, &lines).cannot("write", &file)
    }
}

/// The care content in force, with the last good version of each pack's.
#[derive(Default)]
pub(super) struct LoadedCare {
    pub imports: Vec<PackId>,
    last_good: BTreeMap<PackId, (Option<PathBuf>, Arc<CareContent>)>,
    /// The places on disk that it came from.
    pub paths: Vec<PathBuf>,
}

impl LoadedCare {
    pub fn reload(&mut self, library: &Library) -> Arc<CareContent> {
        self.imports = library.roots.imports();
        let built_in = library.built_ins().filter(|it| it.id.as_str() == BUILT_IN_CARE);
        let imported = self.imports.iter().filter_map(|id| {
            // A manifest with a slip in it has no id to be found by.
            let broken = || {
                let path = self.last_good.get(id)?.0.as_deref()?;
                let found =
                    library.installed().into_iter().find(|it| it.path_on_disk() == Some(path))?;
                found.load(Depth::Headers, library).care.is_none().then_some(found)
            };
            Some((id, library.installed_as(id).or_else(broken)?))
        });
        let packs: Vec<(&PackId, &Found)> =
            built_in.map(|it| (&it.id, it)).chain(imported).collect();
        self.paths =
            packs.iter().filter_map(|(_, it)| it.path_on_disk()).map(PathBuf::from).collect();
        self.last_good.retain(|id, _| packs.iter().any(|(known, _)| *known == id));
        let mut all = CareContent::default();
        for (id, found) in packs {
            let loaded = found.load(Depth::Headers, library);
            if let Some(error) = loaded.errors().next() {
                warn!("the care package {id} is broken: {error}");
            }
            if let Some(care) = loaded.care {
                self.last_good.insert(id.clone(), (found.path_on_disk().map(PathBuf::from), care));
            }
            if let Some((_, care)) = self.last_good.get(id) {
                all.add(care);
            }
        }
        Arc::new(all)
    }
}
