//! The pack loader's thread: it gathers file events into bursts, and answers each burst once.

use crate::base::language::Locale;
use std::{
    collections::{BTreeMap, BTreeSet, VecDeque},
    path::{Path, PathBuf},
    sync::mpsc::{Receiver, RecvTimeoutError, Sender},
};

use bevy::log::{error, warn};

use super::{
    LoaderEvent, PackLoaderSetup,
    tracked::{PackSearch, WatchedPack},
};
use crate::{
    base::{error::Result, language::Language, panics},
    library::{
        Library, LibraryRoots, MenuPack,
        care_content::LoadedCare,
        watch::{Burst, FolderWatch, folders_around, top_of},
    },
    pack::{ActivePack, PackKey},
    source::is_ignored,
};

const MAX_NEWCOMERS: usize = 8;

pub enum LoadRequest {
    Keep(BTreeSet<PackKey>),
    Fetch(String, Box<dyn FnOnce(Result<(PackKey, ActivePack)>) + Send>),
    AfterCare(Box<dyn FnOnce() + Send>),
    ListPets(Box<dyn FnOnce(Vec<MenuPack>) + Send>),
    MoveTo(LibraryRoots),
    Reword(Locale),
    Changed(notify::Event),
    Stop,
}

pub struct Worker {
    setup: PackLoaderSetup,
    tell: Box<dyn Fn(LoaderEvent) + Send>,
    watch: FolderWatch,
    library: Library,
    /// Read when a menu first wants them after the library or the language has changed.
    menu_packs: Option<(Language, Vec<MenuPack>)>,
    tracked: BTreeMap<PackKey, WatchedPack>,
    care: LoadedCare,
    /// What may soon be a pack: a new folder in the library, or a link there that leads nowhere.
    newcomers: VecDeque<PathBuf>,
}

/// A pack that is moved to such a name is making way for a new version.
fn is_backup(path: &Path) -> bool {
    let name = path.to_string_lossy().to_lowercase();
    ["~", ".bak", ".backup", ".old", ".orig"].iter().any(|ending| name.ends_with(ending))
}

/// The place may be new, and an edit between the reading and a later watch would go unseen.
fn watch_before_reading(watch: &mut FolderWatch, whereabouts: &PackSearch) {
    if let PackSearch::At(found) = whereabouts {
        watch.add(found.path_on_disk().into_iter().flat_map(folders_around).collect());
    }
}

impl Worker {
    pub fn new(
        setup: PackLoaderSetup,
        first: BTreeSet<PackKey>,
        jobs: Sender<LoadRequest>,
        tell: Box<dyn Fn(LoaderEvent) + Send>,
    ) -> Self {
        let ids = first.iter().filter_map(|key| match key {
            PackKey::Id(id) => Some(id),
            PackKey::Path(_) => None,
        });
        let mut worker = Self {
            library: Library::glance(&setup.roots, &Vec::from_iter(ids)),
            watch: FolderWatch::new(move |event| drop(jobs.send(LoadRequest::Changed(event)))),
            setup,
            tell,
            care: LoadedCare::default(),
            menu_packs: None,
            tracked: BTreeMap::new(),
            newcomers: VecDeque::new(),
        };
        worker.load_before_scanning(first);
        worker
    }

    /// Pets need not wait while a large library is read, if their packs are where they usually are.
    fn load_before_scanning(&mut self, keys: BTreeSet<PackKey>) {
        for key in keys {
            let whereabouts = WatchedPack::default().locate(&key, &self.library);
            watch_before_reading(&mut self.watch, &whereabouts);
            if let Some(mut tracked) = WatchedPack::if_whole_alone(whereabouts, &self.library) {
                tracked.reload_comments(&self.setup.comment_folders);
                (self.tell)(LoaderEvent::Loaded(key.clone(), tracked.active_pack()));
                self.tracked.insert(key, tracked);
            }
        }
        self.scan();
        // A pack in a folder of another name may have the better claim to an id.
        let outranked = self.tracked.extract_if(.., |key, tracked| {
            tracked.has_moved(&WatchedPack::default().locate(key, &self.library))
        });
        for (key, _) in Vec::from_iter(outranked) {
            let active_pack = self.load(&key);
            (self.tell)(LoaderEvent::Loaded(key, active_pack));
        }
    }

    pub fn run(mut self, jobs: &Receiver<LoadRequest>) {
        let mut burst = Burst::default();
        self.note_newcomers(&burst);
        self.reload_care();
        self.setup.roots.sweep();
        loop {
            let job = match burst.receive(jobs) {
                Ok(LoadRequest::Stop) | Err(RecvTimeoutError::Disconnected) => return,
                job => job.ok(),
            };
            // No other thread loads packs, so this one must outlive any job.
            if let Err(panic) = panics::contain(|| self.work_on(job, &mut burst)) {
                error!("a pack could not be loaded: {panic}");
            }
        }
    }

    /// With no job, the burst is over.
    fn work_on(&mut self, job: Option<LoadRequest>, burst: &mut Burst) {
        match job {
            Some(LoadRequest::Keep(keys)) => self.keep(keys),
            Some(LoadRequest::Fetch(name, then)) => then(self.fetch(&name)),
            Some(LoadRequest::ListPets(then)) => {
                let language = Language::current();
                self.menu_packs.take_if(|it| it.0 != language);
                let read = || (language, self.library.packs_for_a_menu());
                then(self.menu_packs.get_or_insert_with(read).1.clone())
            }
            Some(LoadRequest::AfterCare(then)) => {
                if self.care.imports != self.setup.roots.imports() || self.is_care_touched(burst) {
                    self.scan();
                    self.reload_care();
                }
                then();
            }
            Some(LoadRequest::MoveTo(roots)) if roots != self.setup.roots => {
                self.setup.roots = roots;
                self.answer(&Burst::of_everything());
            }
            Some(LoadRequest::Reword(locale)) => {
                locale.make_current();
                for key in Vec::from_iter(self.tracked.keys().cloned()) {
                    let tracked = self.tracked[&key].active_pack();
                    let active_pack =
                        if tracked.trouble.is_some() { self.load(&key) } else { tracked };
                    (self.tell)(LoaderEvent::Loaded(key, active_pack));
                }
            }
            Some(LoadRequest::Changed(event)) => burst.add(event),
            Some(LoadRequest::MoveTo(_) | LoadRequest::Stop) => {}
            None => self.answer(&std::mem::take(burst)),
        }
    }

    fn scan(&mut self) {
        (self.library, self.menu_packs) = (Library::scan(&self.setup.roots), None);
    }

    fn is_care_touched(&self, burst: &Burst) -> bool {
        burst.touches(&self.setup.roots.imports_file())
            || self.care.paths.iter().any(|it| burst.touches(it))
    }

    fn reload_care(&mut self) {
        // Before the reading for the list's sake, and after it for the packs that the list names.
        self.update_watches();
        let content = self.care.reload(&self.library);
        self.update_watches();
        (self.tell)(LoaderEvent::Care(content));
    }

    fn keep(&mut self, keys: BTreeSet<PackKey>) {
        self.tracked.retain(|key, _| keys.contains(key));
        for key in keys {
            if !self.tracked.contains_key(&key) {
                let active_pack = self.load(&key);
                (self.tell)(LoaderEvent::Loaded(key, active_pack));
            }
        }
        self.update_watches();
    }

    fn fetch(&mut self, name: &str) -> Result<(PackKey, ActivePack)> {
        // Packs that are not in use are not watched, so the index may be stale.
        self.scan();
        let key = self.library.key_for(name)?;
        let active_pack = match self.tracked.get(&key).filter(|tracked| !tracked.is_missing()) {
            Some(tracked) => tracked.active_pack(),
            None => self.load(&key),
        };
        if active_pack.pack.is_none() {
            self.library.load(&key)?.usable()?;
        }
        self.update_watches();
        Ok((key, active_pack))
    }

    fn load(&mut self, key: &PackKey) -> ActivePack {
        let tracked = self.tracked.entry(key.clone()).or_default();
        let whereabouts = tracked.locate(key, &self.library);
        watch_before_reading(&mut self.watch, &whereabouts);
        tracked.reload(key, whereabouts, &self.library);
        tracked.reload_comments(&self.setup.comment_folders);
        tracked.active_pack()
    }

    fn answer(&mut self, burst: &Burst) {
        let others = self.setup.also_watch.iter().filter(|path| burst.touches(path));
        for path in Vec::from_iter(others.cloned()) {
            // It may be a folder that was made anew.
            self.watch.add(folders_around(&path).into_iter().collect());
            (self.tell)(LoaderEvent::OtherChanged(path));
        }
        let touched: BTreeSet<PackKey> = (self.tracked.iter())
            .filter(|(key, it)| it.paths(key).any(|path| burst.touches(path)))
            .map(|(key, _)| key.clone())
            .collect();
        let comments_changed = self.setup.comment_folders.iter().any(|it| burst.touches(it));
        let library_changed =
            self.setup.roots.all().chain(&self.newcomers).any(|it| burst.touches(it));
        // One that is listed and missing may have come back.
        let care_changed = self.is_care_touched(burst)
            || library_changed && self.care.paths.len() < self.care.imports.len();
        if touched.is_empty() && !comments_changed && !library_changed && !care_changed {
            return;
        }
        self.note_newcomers(burst);
        // Before any reading, so that a file that arrives meanwhile raises another burst.
        self.update_watches();
        self.scan();
        if care_changed {
            self.reload_care();
        }

        for key in self.tracked.keys().cloned().collect::<Vec<_>>() {
            let is_touched = touched.contains(&key);
            let key = self.follow_rename(key, burst);
            let Some(tracked) = self.tracked.get_mut(&key) else { continue };
            let whereabouts = tracked.locate(&key, &self.library);
            let is_stale = is_touched || tracked.has_moved(&whereabouts);
            if is_stale {
                watch_before_reading(&mut self.watch, &whereabouts);
                tracked.reload(&key, whereabouts, &self.library);
            }
            let has_new_comments = (is_stale || comments_changed)
                && tracked.reload_comments(&self.setup.comment_folders);
            if is_stale || has_new_comments {
                (self.tell)(LoaderEvent::Loaded(key, tracked.active_pack()));
            }
        }
        self.update_watches();
    }

    /// Moves a pack's entry to its new key, if it was moved on disk or given another id.
    fn follow_rename(&mut self, key: PackKey, burst: &Burst) -> PackKey {
        let renamed = match &key {
            PackKey::Path(path) if !path.exists() => (burst.moves.iter())
                .find(|(from, to)| from == path && to.exists() && !is_backup(to))
                .and_then(|(_, to)| {
                    PackKey::of_path(to).inspect_err(|error| warn!("{error}")).ok()
                }),
            PackKey::Id(id) if self.library.get(id).is_none() => (self.tracked.get(&key))
                .and_then(|tracked| tracked.successor(&self.library))
                .filter(|found| !found.is_nameless())
                .map(|found| PackKey::Id(found.id.clone())),
            _ => None,
        };
        let Some(to) = renamed else { return key };
        let tracked = self.tracked.remove(&key).unwrap_or_default();
        self.tracked.insert(to.clone(), tracked);
        (self.tell)(LoaderEvent::Renamed { from: key, to: to.clone() });
        to
    }

    fn note_newcomers(&mut self, burst: &Burst) {
        let roots: Vec<PathBuf> = self.setup.roots.all().flat_map(|it| it.canonicalize()).collect();
        let is_new_folder =
            |path: &&PathBuf| roots.iter().any(|root| path.parent() == Some(root)) && path.is_dir();
        let dangling_links = (roots.iter().flat_map(|root| root.read_dir()).flatten().flatten())
            .filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_symlink()))
            .map(|entry| entry.path())
            .filter(|link| !link.exists());
        for path in burst.paths.iter().filter(is_new_folder).cloned().chain(dangling_links) {
            let is_hidden = path.file_name().is_some_and(|it| is_ignored(&it.to_string_lossy()));
            if !is_hidden && !self.newcomers.contains(&path) {
                self.newcomers.push_front(path);
            }
        }
        self.newcomers.truncate(MAX_NEWCOMERS);
    }

    fn update_watches(&mut self) {
        let setup = &self.setup;
        let roots = setup.roots.all().chain(&setup.comment_folders);
        let packs = self.tracked.iter().flat_map(|(key, tracked)| tracked.paths(key));
        let others = self.newcomers.iter().chain(&setup.also_watch).chain(&self.care.paths);
        let others = others.map(PathBuf::as_path);
        let around = packs.chain(others).flat_map(folders_around);
        self.watch.set(roots.filter_map(|root| top_of(root)).chain(around).collect());
    }
}
