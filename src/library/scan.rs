//! The library: the built-in packs and the user's, under one namespace of ids.

use std::{
    collections::{BTreeMap, HashSet},
    path::{Path, PathBuf},
};

use bevy::log::warn;

use super::{
    discover::{discover_among, discover_in, discover_one},
    model_menu::warn_of_rival_defaults,
};
use crate::{
    art::Depth,
    base::{
        error::{FileContext, Result, failure},
        language::t,
        text,
    },
    formats::{Format, Found, Loaded, OtherPacks},
    pack::{PackId, PackKey, ToyPlay},
    settings::{Home, Settings},
    source::Source,
};

/// The folders that hold a user's packs.
#[derive(Debug, Clone, PartialEq)]
pub struct LibraryRoots {
    /// Perch's own. It installs here, and deletes nowhere else.
    pub own: PathBuf,
    /// Other programs' folders, which are read in place.
    pub borrowed: Vec<PathBuf>,
    /// Holds what can be made or fetched again.
    pub cache: PathBuf,
    /// Held by whoever installs or uninstalls.
    pub lock_file: PathBuf,
}

impl LibraryRoots {
    /// With the folders that the settings file names.
    pub fn of(home: &Home) -> Self {
        Self::with(home, &home.settings())
    }

    pub fn with(home: &Home, settings: &Settings) -> Self {
        Self {
            own: home.packs_folder(),
            borrowed: home.borrowed_pack_folders().chain(settings.folders_to_scan()).collect(),
            cache: home.cache_folder().to_owned(),
            lock_file: home.lock_folder().join("library.lock"),
        }
    }

    pub fn all(&self) -> impl Iterator<Item = &PathBuf> {
        std::iter::once(&self.own).chain(&self.borrowed)
    }
}

/// An index of what is installed, made from manifests alone.
pub struct Library {
    pub(super) roots: LibraryRoots,
    built_in: BTreeMap<PackId, Found>,
    installed: BTreeMap<PackId, Found>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct MenuPack {
    /// In the user's language.
    pub name: String,
    pub key: PackKey,
    /// Present for a toy.
    pub play: Option<ToyPlay>,
    /// Present for a 3D model: where it stands among them.
    pub model_order: Option<f64>,
}

impl Library {
    pub fn at(home: &Home) -> Self {
        Self::scan(&LibraryRoots::of(home))
    }

    pub fn scan(roots: &LibraryRoots) -> Self {
        Self::of(roots, discover_in)
    }

    /// Only the built-ins and the folders named for `ids`, however much else is installed.
    pub(super) fn glance(roots: &LibraryRoots, ids: &[&PackId]) -> Self {
        Self::of(roots, |root| discover_among(root, ids.iter().map(|id| id.as_str())))
    }

    fn of(roots: &LibraryRoots, find: impl Fn(&Source) -> Vec<Found>) -> Self {
        let built_in = discover_in(&Source::built_in());
        let built_in = built_in.into_iter().map(|found| (found.id.clone(), found)).collect();
        let mut library = Self { roots: roots.clone(), built_in, installed: BTreeMap::new() };
        // One root may lie inside another.
        let mut seen = HashSet::new();
        for root in roots.all() {
            let mut packs = find(&Source::folder(root));
            packs.retain(|found| seen.insert(found.location().to_owned()));
            // So that a stray copy never takes the id from an installed or an older pack.
            packs.sort_by_cached_key(|found| {
                let created =
                    found.path_on_disk().and_then(|it| it.metadata().ok()?.created().ok());
                (!found.location().ends_with(found.id.as_str()), created)
            });
            packs.into_iter().for_each(|found| library.admit(found));
        }
        library
    }

    fn admit(&mut self, mut found: Found) {
        let wanted = self.id_for(&found);
        let is_free = |id: &PackId| !self.installed.contains_key(id);
        let numbered = (2_u32..).map(|number| wanted.with_suffix(number));
        let id =
            std::iter::once(wanted.clone()).chain(numbered).find(is_free).unwrap_or(wanted.clone());
        if id != found.id {
            found.warning = Some(t!("find-id-taken", wanted = found.id, id));
        }
        self.record(id, found);
    }

    pub(super) fn record(&mut self, id: PackId, mut found: Found) {
        found.id = id.clone();
        self.installed.insert(id, found);
    }

    /// The id that `found` has once installed, if no installed pack of its format has it.
    pub(super) fn id_for(&self, found: &Found) -> PackId {
        let format = found.format();
        // A file's name was not chosen as an id.
        let may_replace =
            !found.is_bare() && format.is_some_and(|it| it.importer().may_replace_built_in);
        let clashes_with_built_in = self.built_in.contains_key(&found.id) && !may_replace;
        let holders_format = self.installed_as(&found.id).and_then(Found::format);
        if clashes_with_built_in || holders_format.zip(format).is_some_and(|(a, b)| a != b) {
            return found.id.with_suffix(format.map_or("archive", Format::slug));
        }
        found.id.clone()
    }

    pub(super) fn built_ins(&self) -> impl Iterator<Item = &Found> {
        self.built_in.values()
    }

    pub(super) fn installed_as(&self, id: &PackId) -> Option<&Found> {
        self.installed.get(id)
    }

    pub fn get(&self, id: &PackId) -> Option<&Found> {
        self.installed_as(id).or_else(|| self.built_in_as(id))
    }

    /// Every pack, broken ones too. A built-in is left out once a working pack replaces it.
    pub fn load_all(&self, mut load: impl FnMut(&Found) -> Loaded) -> Vec<Loaded> {
        let installed: Vec<Loaded> = self.installed.values().map(&mut load).collect();
        let is_replaced =
            |id: &PackId| installed.iter().any(|it| it.found.id == *id && it.pack.is_some());
        let built_in = self.built_in.values().filter(|found| !is_replaced(&found.id));
        let mut all: Vec<Loaded> = built_in.map(&mut load).collect();
        all.extend(installed);
        warn_of_rival_defaults(&mut all);
        all
    }

    /// The names of the built-in pets, scenes and toys, and of the first of the user's. The panel has the rest.
    pub(super) fn packs_for_a_menu(&self) -> Vec<MenuPack> {
        const MOST_INSTALLED: usize = 40;
        let built_in = self.built_in.values().filter(|it| !self.installed.contains_key(&it.id));
        let mut pets = Vec::new();
        for found in self.installed.values().take(MOST_INSTALLED).chain(built_in) {
            let Loaded { about, pack, .. } = found.load(Depth::Headers, self);
            if let Some(pack) =
                pack.filter(|pack| !pack.is_one_pose && !pack.is_effect() && pack.room.is_none())
            {
                let is_model = pack.body.figure.is_some();
                // A name such as Biscuit does not tell what kind of pet it is.
                let is_telling = PackId::from_name(&about.name) == found.id;
                let name = about.shown_name();
                let name = if is_telling { name } else { format!("{name} ({})", found.id) };
                let model_order =
                    is_model.then(|| about.menu_place.map_or(f64::MAX, |it| it.order));
                let entry = MenuPack {
                    name,
                    key: PackKey::Id(found.id.clone()),
                    play: pack.toy.map(|it| it.play),
                    model_order,
                };
                pets.push(((pack.is_scene(), is_model, found.id.clone()), entry));
            }
        }
        pets.sort_by(|a, b| a.0.cmp(&b.0));
        pets.into_iter().map(|it| it.1).collect()
    }

    /// Every pack, read no deeper than it takes to list it.
    pub fn list(&self) -> Vec<Loaded> {
        self.load_all(|found| found.load(Depth::Headers, self))
    }

    /// What a user meant by `name`: an id, or else a path.
    pub fn key_for(&self, name: &str) -> Result<PackKey> {
        if let Some(id) = PackId::parse(name).filter(|id| self.get(id).is_some()) {
            let is_other = |found: Found| {
                self.get(&id).is_some_and(|it| it.real_location() != found.real_location())
            };
            if Path::new(name).exists() && discover_one(Path::new(name)).is_ok_and(is_other) {
                warn!(
                    "this is the {name} in the library; write ./{name} for the one in this folder"
                );
            }
            return Ok(PackKey::Id(id));
        }
        let path = Path::new(name);
        if !path.exists() && !name.contains(['/', '\\']) {
            let remedy = text::suggest(name, self.ids());
            return Err(failure!(NotFound, t!("find-unknown", name, remedy)));
        }
        // The same pack must give the same key, however its path was typed.
        let found = discover_one(&std::path::absolute(path).cannot("find", path)?)?;
        let location = found.location();
        let tidy = match (location.parent(), location.file_name()) {
            (Some(parent), Some(name)) => parent.canonicalize().map(|it| it.join(name)),
            _ => location.canonicalize(),
        };
        PackKey::of_path(tidy.as_deref().unwrap_or(location))
    }

    /// Loads a pack to run it. If a replacement for a built-in is broken, the built-in serves.
    pub fn load(&self, key: &PackKey) -> Result<Loaded> {
        match key {
            PackKey::Path(path) => Ok(discover_one(path)?.load(Depth::Running, self)),
            PackKey::Id(id) => {
                let missing = || failure!(NotFound, t!("find-not-installed", id));
                let loaded = self.get(id).ok_or_else(missing)?.load(Depth::Running, self);
                let stand_in = self.built_in_as(id).filter(|_| loaded.pack.is_none());
                Ok(stand_in.map_or(loaded, |built_in| built_in.load(Depth::Running, self)))
            }
        }
    }
}

impl OtherPacks for Library {
    fn built_in_as(&self, id: &PackId) -> Option<&Found> {
        self.built_in.get(id)
    }

    fn installed(&self) -> Vec<&Found> {
        self.installed.values().collect()
    }

    fn of_format(&self, id: &PackId, format: Format) -> Vec<&Found> {
        let renamed = id.with_suffix(format.slug());
        let places = [self.installed_as(id), self.installed_as(&renamed), self.built_in_as(id)];
        places.into_iter().flatten().filter(|found| found.format() == Some(format)).collect()
    }

    fn ids(&self) -> Vec<&str> {
        self.built_in.keys().chain(self.installed.keys()).map(PackId::as_str).collect()
    }

    fn folders(&self) -> Vec<&Path> {
        self.roots.all().map(PathBuf::as_path).collect()
    }

    fn cache_folder(&self) -> &Path {
        &self.roots.cache
    }
}
