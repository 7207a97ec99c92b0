//! A worker thread that loads the packs in use and reloads them as their files change.

mod tracked;
mod worker;

use crate::base::language::Locale;
use std::{
    collections::BTreeSet,
    path::PathBuf,
    sync::{Arc, mpsc},
    thread,
};

use self::worker::{LoadRequest, Worker};
use super::{LibraryRoots, MenuPack};
use crate::{
    base::error::Result,
    pack::{ActivePack, CareContent, PackKey},
    settings::Home,
};

#[derive(Debug)]
pub enum LoaderEvent {
    Loaded(PackKey, ActivePack),
    /// The care content in force, at the start and whenever it may have changed.
    Care(Arc<CareContent>),
    /// A pack was moved, or given another id.
    Renamed {
        from: PackKey,
        to: PackKey,
    },
    /// One of [`PackLoaderSetup::also_watch`] changed.
    OtherChanged(PathBuf),
}

pub struct PackLoaderSetup {
    pub roots: LibraryRoots,
    /// Where `<id>.json` comments are looked for. The first found counts.
    pub comment_folders: Vec<PathBuf>,
    /// More files and folders to tell of, which saves their owner a watcher of its own.
    pub also_watch: Vec<PathBuf>,
}

impl PackLoaderSetup {
    pub fn of(home: &Home) -> Self {
        Self {
            roots: LibraryRoots::of(home),
            comment_folders: home.comment_folders(),
            also_watch: vec![home.settings_file(), home.lock_folder()],
        }
    }
}

/// The handle to the worker, which ends when this is dropped.
pub struct PackLoader(mpsc::Sender<LoadRequest>);

impl PackLoader {
    /// `first` are the packs in use now.
    pub fn start(
        setup: PackLoaderSetup,
        first: BTreeSet<PackKey>,
        tell: impl Fn(LoaderEvent) + Send + 'static,
    ) -> Self {
        let (jobs, inbox) = mpsc::channel();
        let own_jobs = jobs.clone();
        let locale = Locale::current();
        thread::spawn(move || {
            // Under test, each thread has a language of its own.
            if cfg!(test) {
                locale.make_current();
            }
            Worker::new(setup, first, own_jobs, Box::new(tell)).run(&inbox);
        });
        Self(jobs)
    }

    /// Names the packs in use. Each new one is answered with [`LoaderEvent::Loaded`].
    pub fn keep(&self, keys: BTreeSet<PackKey>) {
        self.send(LoadRequest::Keep(keys));
    }

    /// Looks for packs in these folders from now on.
    pub fn move_to(&self, roots: LibraryRoots) {
        self.send(LoadRequest::MoveTo(roots));
    }

    /// Has each pack in use told again, in the language that is now in use.
    pub fn reword(&self) {
        self.send(LoadRequest::Reword(Locale::current()));
    }

    /// Loads the pack that a user named, and calls `then` on the worker's thread.
    pub fn fetch(
        &self,
        name: String,
        then: impl FnOnce(Result<(PackKey, ActivePack)>) + Send + 'static,
    ) {
        self.send(LoadRequest::Fetch(name, Box::new(then)));
    }

    /// Calls `then` on the worker's thread, with the pets, scenes and toys that work.
    pub fn list_pets(&self, then: impl FnOnce(Vec<MenuPack>) + Send + 'static) {
        self.send(LoadRequest::ListPets(Box::new(then)));
    }

    /// Calls `then` on the worker's thread, after any news of a package that has just been installed.
    pub fn after_care(&self, then: impl FnOnce() + Send + 'static) {
        self.send(LoadRequest::AfterCare(Box::new(then)));
    }

    fn send(&self, job: LoadRequest) {
        // The worker outlives its handle unless it panicked, and it has then said why.
        let _ = self.0.send(job);
    }
}

impl Drop for PackLoader {
    fn drop(&mut self) {
        self.send(LoadRequest::Stop);
    }
}
