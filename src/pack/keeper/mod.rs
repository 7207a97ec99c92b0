//! The keeper: a worker thread that loads the packs in use and reloads them as their files change.

mod tracked;
mod worker;

use std::{
    collections::BTreeSet,
    path::PathBuf,
    sync::{Arc, mpsc},
    thread,
};

use self::worker::{Job, Worker};
use super::{CareContent, LibraryRoots, Pack, PackKey};
use crate::error::Result;

/// A pack as pets should now see it, with the user's comments in its speech.
#[derive(Debug, Clone, Default)]
pub struct Shelved {
    /// The last good version. Absent if the pack has gone, or has never worked.
    pub pack: Option<Arc<Pack>>,
    /// What is wrong with its files at present.
    pub trouble: Option<String>,
}

#[derive(Debug)]
pub enum News {
    Shelved(PackKey, Shelved),
    /// The care content in force, at the start and whenever it may have changed.
    Care(Arc<CareContent>),
    /// A pack was moved, or given another id.
    Renamed {
        from: PackKey,
        to: PackKey,
    },
    /// The file [`KeeperSetup::also_watch`] changed.
    OtherFileChanged,
}

pub struct KeeperSetup {
    pub roots: LibraryRoots,
    /// Where `<id>.json` comments are looked for. The first found counts.
    pub comment_folders: Vec<PathBuf>,
    /// One more file to tell of, which saves its owner a watcher of its own.
    pub also_watch: Option<PathBuf>,
}

/// The handle to the worker, which ends when this is dropped.
pub struct Keeper(mpsc::Sender<Job>);

impl Keeper {
    /// `first` are the packs in use now.
    pub fn start(
        setup: KeeperSetup,
        first: BTreeSet<PackKey>,
        tell: impl Fn(News) + Send + 'static,
    ) -> Self {
        let (jobs, inbox) = mpsc::channel();
        let own_jobs = jobs.clone();
        thread::spawn(move || Worker::new(setup, first, own_jobs, Box::new(tell)).run(&inbox));
        Self(jobs)
    }

    /// Names the packs in use. Each new one is answered with [`News::Shelved`].
    pub fn keep(&self, keys: BTreeSet<PackKey>) {
        self.send(Job::Keep(keys));
    }

    /// Looks for packs in these folders from now on.
    pub fn move_to(&self, roots: LibraryRoots) {
        self.send(Job::MoveTo(roots));
    }

    /// Loads the pack that a user named, and calls `then` on the worker's thread.
    pub fn fetch(
        &self,
        name: String,
        then: impl FnOnce(Result<(PackKey, Shelved)>) + Send + 'static,
    ) {
        self.send(Job::Fetch(name, Box::new(then)));
    }

    /// Calls `then` on the worker's thread, after any news of a package that has just been installed.
    pub fn after_care(&self, then: impl FnOnce() + Send + 'static) {
        self.send(Job::AfterCare(Box::new(then)));
    }

    fn send(&self, job: Job) {
        // The worker outlives its handle unless it panicked, and it has then said why.
        let _ = self.0.send(job);
    }
}

impl Drop for Keeper {
    fn drop(&mut self) {
        self.send(Job::Stop);
    }
}
