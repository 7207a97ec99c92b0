//! Watches a changing set of folders.

use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
    sync::{
        Arc,
        mpsc::{Receiver, RecvTimeoutError},
    },
    time::{Duration, Instant},
};

use bevy::log::warn;
use notify::{
    Config, ErrorKind, EventKind, EventKindMask, PollWatcher, RecommendedWatcher, RecursiveMode,
    Watcher,
    event::{ModifyKind, RenameMode},
};

use crate::source::is_ignored;

type Handler = Arc<dyn Fn(notify::Event) + Send + Sync>;

/// Each folder is watched without its subfolders: recursive watches that overlap undo each other.
pub struct FolderWatch {
    watcher: Option<Box<dyn Watcher + Send>>,
    handler: Handler,
    folders: BTreeSet<PathBuf>,
    is_polling: bool,
}

impl FolderWatch {
    pub fn new(handler: impl Fn(notify::Event) + Send + Sync + 'static) -> Self {
        let handler: Handler = Arc::new(handler);
        let mut watch =
            Self { watcher: None, handler, folders: BTreeSet::new(), is_polling: false };
        // Perch's own reading of a file must not count as an event.
        let changes_only = Config::default().with_event_kinds(EventKindMask::CORE);
        match RecommendedWatcher::new(watch.forward(), changes_only) {
            Ok(watcher) => watch.watcher = Some(Box::new(watcher)),
            Err(error) => watch.fall_back_on_polling(&error),
        }
        watch
    }

    /// Watches exactly these. All are asked for anew, as one may have been deleted and made again.
    pub fn set(&mut self, folders: BTreeSet<PathBuf>) {
        let Some(watcher) = &mut self.watcher else { return };
        for unwanted in self.folders.difference(&folders) {
            // It fails only if the folder has gone, and its watch with it.
            let _ = watcher.unwatch(unwanted);
        }
        self.folders.clear();
        self.add(folders);
    }

    /// Watches these too, and asks anew for all that were watched.
    pub fn renew_with(&mut self, mut folders: BTreeSet<PathBuf>) {
        folders.extend(self.folders.iter().cloned());
        self.set(folders);
    }

    /// Watches these too, and leaves the others as they are.
    pub fn add(&mut self, folders: BTreeSet<PathBuf>) {
        let Some(watcher) = &mut self.watcher else { return };
        let refusal = (folders.iter())
            .filter_map(|folder| watcher.watch(folder, RecursiveMode::NonRecursive).err())
            .find(|error| matches!(error.kind, ErrorKind::MaxFilesWatch));
        self.folders.extend(folders);
        if let Some(error) = refusal.filter(|_| !self.is_polling) {
            self.fall_back_on_polling(&error);
            self.set(self.folders.clone());
        }
    }

    fn fall_back_on_polling(&mut self, cause: &notify::Error) {
        warn!("cannot watch files ({cause}); looking for changes every two seconds instead");
        let config = Config::default().with_poll_interval(Duration::from_secs(2));
        let watcher = PollWatcher::new(self.forward(), config).ok();
        self.watcher = watcher.map(|watcher| Box::new(watcher) as _);
        self.is_polling = true;
    }

    fn forward(&self) -> impl notify::EventHandler {
        let handler = self.handler.clone();
        move |event: notify::Result<notify::Event>| event.into_iter().for_each(&*handler)
    }
}

/// File events that came close together. Saving is often several steps, and is answered once.
#[derive(Default)]
pub struct Burst {
    began: Option<Instant>,
    pub paths: BTreeSet<PathBuf>,
    pub moves: Vec<(PathBuf, PathBuf)>,
    /// The system dropped events, so anything may have changed.
    is_incomplete: bool,
}

impl Burst {
    pub fn of_everything() -> Self {
        Self { is_incomplete: true, ..Self::default() }
    }

    const QUIET: Duration = Duration::from_millis(120);
    const LONGEST: Duration = Duration::from_millis(600);

    pub fn add(&mut self, event: notify::Event) {
        self.began.get_or_insert_with(Instant::now);
        if let (EventKind::Modify(ModifyKind::Name(RenameMode::Both)), [from, to]) =
            (event.kind, &event.paths[..])
        {
            self.moves.push((from.clone(), to.clone()));
        }
        self.is_incomplete |= event.need_rescan();
        self.paths.extend(event.paths);
    }

    /// Waits for the next job. It times out when the burst is over, and never if there is none.
    pub fn receive<Job>(&self, jobs: &Receiver<Job>) -> Result<Job, RecvTimeoutError> {
        match self.began {
            None => Ok(jobs.recv()?),
            Some(began) if began.elapsed() > Self::LONGEST => Err(RecvTimeoutError::Timeout),
            Some(_) => jobs.recv_timeout(Self::QUIET),
        }
    }

    pub fn touches(&self, path: &Path) -> bool {
        // Editors' swap files and art scripts are no part of a pack.
        let matters = |inside: &Path| !inside.iter().any(|it| is_ignored(&it.to_string_lossy()));
        let is_touched = |name: &PathBuf| {
            self.paths.iter().any(|changed| {
                name.starts_with(changed) || changed.strip_prefix(name).is_ok_and(matters)
            })
        };
        self.is_incomplete || real_names(path).iter().any(is_touched)
    }
}

/// The names by which events can tell of `path`: with its folder's links resolved, and with its
/// own resolved too. Neither need exist.
fn real_names(path: &Path) -> Vec<PathBuf> {
    let Some((folder, name)) = path.parent().zip(path.file_name()) else { return Vec::new() };
    let folder = resolved(folder);
    let target = path.read_link().map(|target| resolved(&folder.join(target)));
    std::iter::once(folder.join(name)).chain(target).collect()
}

/// `path`, with the links resolved in as much of it as exists.
fn resolved(path: &Path) -> PathBuf {
    let resolve = |start: &Path| {
        let rest = path.strip_prefix(start).ok()?;
        Some(start.canonicalize().ok()?.iter().chain(rest).collect())
    };
    path.ancestors().find_map(resolve).unwrap_or_else(|| path.to_owned())
}

/// `folder`, or while it is missing, the one in which it or its parents will appear.
pub fn nearest_existing(folder: &Path) -> Option<PathBuf> {
    folder.ancestors().find_map(|it| it.canonicalize().ok())
}

/// The folders to watch to hear of any change to `path`, and to what is inside it.
pub fn folders_around(path: &Path) -> Vec<PathBuf> {
    // Enough for a character's art/talk_name/pose.
    const LEVELS: usize = 4;
    const MAX_FOLDERS: usize = 200;
    let names = real_names(path);
    let mut folders: Vec<PathBuf> =
        names.iter().filter_map(|it| nearest_existing(it.parent()?)).collect();
    let mut level: Vec<PathBuf> =
        names.last().filter(|it| it.is_dir()).cloned().into_iter().collect();
    for _ in 0..LEVELS {
        folders.extend_from_slice(&level);
        level = (level.iter().filter_map(|folder| folder.read_dir().ok()).flatten().flatten())
            .filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_dir()))
            .filter(|entry| !is_ignored(&entry.file_name().to_string_lossy()))
            .map(|entry| entry.path())
            .take(MAX_FOLDERS)
            .collect();
    }
    folders
}
