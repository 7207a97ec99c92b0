//! The whole library, read on a worker thread and kept up to date, for the panel to list.

use crate::base::language::Locale;
use std::{
    collections::{BTreeSet, HashMap},
    path::PathBuf,
    sync::mpsc::{self, RecvTimeoutError},
    thread,
};

use super::{
    Library, LibraryRoots,
    discover::discover_one,
    watch::{Burst, FolderWatch, folders_around},
};
use crate::{
    art::Depth,
    formats::{Found, Loaded},
    pack::PackKey,
};

#[derive(Debug, Clone)]
pub struct IndexedPack {
    pub key: PackKey,
    pub loaded: Loaded,
}

enum IndexRequest {
    InUse(BTreeSet<PackKey>),
    MoveTo(LibraryRoots),
    Reword(Locale),
    Changed(notify::Event),
    Stop,
}

/// The handle to the worker, which ends when this is dropped.
pub struct LibraryIndex(mpsc::Sender<IndexRequest>);

impl LibraryIndex {
    /// `tell` gets the whole list at the start, and again whenever it may have changed.
    pub fn start(roots: LibraryRoots, tell: impl Fn(Vec<IndexedPack>) + Send + 'static) -> Self {
        let (jobs, inbox) = mpsc::channel();
        let events = jobs.clone();
        thread::spawn(move || {
            let watch =
                FolderWatch::new(move |event| drop(events.send(IndexRequest::Changed(event))));
            let mut reader =
                IndexWorker { roots, watch, in_use: BTreeSet::new(), known: HashMap::new() };
            let mut burst = Burst::default();
            tell(reader.read(&burst));
            loop {
                match burst.receive(&inbox) {
                    Ok(IndexRequest::Changed(event)) => burst.add(event),
                    Ok(IndexRequest::InUse(keys)) => {
                        reader.in_use = keys;
                        tell(reader.read(&burst));
                    }
                    Ok(IndexRequest::Reword(locale)) => {
                        locale.make_current();
                        reader.known.clear();
                        tell(reader.read(&burst));
                    }
                    Ok(IndexRequest::MoveTo(roots)) => {
                        reader.roots = roots;
                        tell(reader.read(&burst));
                    }
                    Err(RecvTimeoutError::Timeout) => {
                        tell(reader.read(&std::mem::take(&mut burst)))
                    }
                    Ok(IndexRequest::Stop) | Err(RecvTimeoutError::Disconnected) => return,
                }
            }
        });
        Self(jobs)
    }

    /// Looks for packs in these folders from now on.
    pub fn move_to(&self, roots: LibraryRoots) {
        let _ = self.0.send(IndexRequest::MoveTo(roots));
    }

    /// Reads every pack again, for its problems in another language.
    pub fn reword(&self, locale: Locale) {
        let _ = self.0.send(IndexRequest::Reword(locale));
    }

    /// Names the packs that pets use. Those that run in place are listed too.
    pub fn set_in_use(&self, keys: BTreeSet<PackKey>) {
        let _ = self.0.send(IndexRequest::InUse(keys));
    }
}

impl Drop for LibraryIndex {
    fn drop(&mut self) {
        let _ = self.0.send(IndexRequest::Stop);
    }
}

struct IndexWorker {
    roots: LibraryRoots,
    watch: FolderWatch,
    in_use: BTreeSet<PackKey>,
    /// By location, so that one edit does not read a thousand packs again.
    known: HashMap<PathBuf, Loaded>,
}

impl IndexWorker {
    fn read(&mut self, changes: &Burst) -> Vec<IndexedPack> {
        let around_roots: BTreeSet<_> =
            self.roots.all().flat_map(|root| folders_around(root)).collect();
        self.watch.renew_with(around_roots.clone());
        let library = Library::scan(&self.roots);
        let is_touched = |loaded: &Loaded| {
            !changes.paths.is_empty() && loaded.paths().any(|path| changes.touches(path))
        };
        let load = |found: &Found| {
            let known = self.known.get(found.location());
            let known = known.filter(|it| it.found.id == found.id && !is_touched(it));
            known.cloned().unwrap_or_else(|| found.load(Depth::Headers, &library))
        };
        let installed = library.load_all(load).into_iter();
        let mut all: Vec<IndexedPack> = installed
            .map(|loaded| IndexedPack { key: PackKey::Id(loaded.found.id.clone()), loaded })
            .collect();
        for key in &self.in_use {
            if let PackKey::Path(path) = key {
                all.extend(
                    discover_one(path)
                        .map(|found| IndexedPack { key: key.clone(), loaded: load(&found) }),
                );
            }
        }
        self.known = all
            .iter()
            .map(|it| (it.loaded.found.location().to_owned(), it.loaded.clone()))
            .collect();

        // A large library is not watched whole, but the packs that are likely to be edited are.
        let likely =
            all.iter().filter(|it| !it.loaded.problems.is_empty() || self.in_use.contains(&it.key));
        let around_packs = likely.flat_map(|it| it.loaded.paths()).flat_map(folders_around);
        self.watch.set(around_packs.chain(around_roots).collect());
        all
    }
}
