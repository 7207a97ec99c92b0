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

/// A folder, and whether its subfolders are watched with it.
pub type Watched = (PathBuf, RecursiveMode);

/// A watch on Windows keeps its folder open, and no folder above an open one can be renamed. There, a
/// whole tree has one watch. Elsewhere each folder has its own, which bounds their number.
const WATCHES_TREES: bool = cfg!(windows);

pub struct FolderWatch {
    watcher: Option<Box<dyn Watcher + Send>>,
    handler: Handler,
    folders: BTreeSet<Watched>,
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
    pub fn set(&mut self, folders: BTreeSet<Watched>) {
        self.change_to(folders.clone(), &folders);
    }

    /// Watches these too, and asks anew for all that were watched.
    pub fn renew_with(&mut self, mut folders: BTreeSet<Watched>) {
        folders.extend(self.folders.iter().cloned());
        self.set(folders);
    }

    /// Watches these too, and leaves the others as they are.
    pub fn add(&mut self, folders: BTreeSet<Watched>) {
        self.change_to(&self.folders | &folders, &folders);
    }

    fn change_to(&mut self, all: BTreeSet<Watched>, asked_anew: &BTreeSet<Watched>) {
        let Some(watcher) = &mut self.watcher else { return };
        let all = without_overlaps(&all);
        for (unwanted, _) in self.folders.difference(&all) {
            // It fails only if the folder has gone, and its watch with it.
            let _ = watcher.unwatch(unwanted);
        }
        let refusal = (all.intersection(asked_anew))
            .filter_map(|(folder, mode)| watcher.watch(folder, *mode).err())
            .find(|error| matches!(error.kind, ErrorKind::MaxFilesWatch));
        self.folders = all;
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

fn without_overlaps(all: &BTreeSet<Watched>) -> BTreeSet<Watched> {
    let is_covered = |(folder, mode): &Watched| {
        let mut above = folder.ancestors().skip(usize::from(*mode == RecursiveMode::Recursive));
        above.any(|it| all.contains(&(it.to_owned(), RecursiveMode::Recursive)))
    };
    all.iter().filter(|it| !is_covered(it)).cloned().collect()
}

/// File events that came close together. Saving is often several steps, and is answered once.
#[derive(Default)]
pub struct Burst {
    began: Option<Instant>,
    pub paths: BTreeSet<PathBuf>,
    pub moves: Vec<(PathBuf, PathBuf)>,
    /// The old name of a move whose new name has yet to be told.
    moved_from: Option<PathBuf>,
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
        if let EventKind::Modify(ModifyKind::Name(mode)) = event.kind {
            self.note_move(mode, &event);
        }
        self.is_incomplete |= event.need_rescan();
        self.paths.extend(event.paths);
    }

    /// Linux tells both names at once. Windows tells one after the other, and macOS does not say which is which.
    fn note_move(&mut self, mode: RenameMode, event: &notify::Event) {
        match (mode, &event.paths[..]) {
            (RenameMode::Both, [from, to]) => self.moves.push((from.clone(), to.clone())),
            // Linux's halves, which may belong to different moves.
            _ if event.tracker().is_some() => {}
            (RenameMode::From, [from]) => self.moved_from = Some(from.clone()),
            (RenameMode::Any, [from]) if !from.exists() => self.moved_from = Some(from.clone()),
            (_, [to]) => self.moves.extend(self.moved_from.take().map(|from| (from, to.clone()))),
            _ => {}
        }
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
fn nearest_existing(folder: &Path) -> Option<Watched> {
    folder.ancestors().find_map(|it| Some((it.canonicalize().ok()?, RecursiveMode::NonRecursive)))
}

/// What to watch to hear of things that come and go in `folder`.
pub fn top_of(folder: &Path) -> Option<Watched> {
    let tree = folder.canonicalize().ok().filter(|_| WATCHES_TREES);
    tree.map(|it| (it, RecursiveMode::Recursive)).or_else(|| nearest_existing(folder))
}

/// The folders to watch to hear of any change to `path`, and to what is inside it.
pub fn folders_around(path: &Path) -> Vec<Watched> {
    // Enough for a character's art/talk_name/pose.
    const LEVELS: usize = 4;
    const MAX_FOLDERS: usize = 200;
    let names = real_names(path);
    let mut folders: Vec<Watched> =
        names.iter().filter_map(|it| nearest_existing(it.parent()?)).collect();
    let mut level: Vec<PathBuf> =
        names.last().filter(|it| it.is_dir()).cloned().into_iter().collect();
    if WATCHES_TREES {
        folders.extend(level.iter().filter_map(|it| top_of(it)));
        return folders;
    }
    for _ in 0..LEVELS {
        folders.extend(level.iter().map(|it| (it.clone(), RecursiveMode::NonRecursive)));
        level = (level.iter().filter_map(|folder| folder.read_dir().ok()).flatten().flatten())
            .filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_dir()))
            .filter(|entry| !is_ignored(&entry.file_name().to_string_lossy()))
            .map(|entry| entry.path())
            .take(MAX_FOLDERS)
            .collect();
    }
    folders
}

#[cfg(test)]
mod tests {
    use notify::{Event, RecursiveMode::*};

    use super::*;

    #[test]
    fn nothing_inside_a_watched_tree_has_a_watch_of_its_own() {
        let set = |all: &[(&str, _)]| all.iter().map(|(path, it)| (path.into(), *it)).collect();
        let kept = [("home", NonRecursive), ("home/packs", Recursive), ("home/packs2", Recursive)];
        let inside = [("home/packs", NonRecursive), ("home/packs/cat", Recursive)];
        assert_eq!(without_overlaps(&set(&[&kept[..], &inside].concat())), set(&kept));
    }

    #[test]
    fn a_move_is_followed_as_each_system_tells_of_it() {
        let folder = tempfile::tempdir().unwrap();
        let (old, new) = (folder.path().join("gone"), folder.path().to_owned());
        let told = |mode, path: &PathBuf| {
            Event::new(EventKind::Modify(ModifyKind::Name(mode))).add_path(path.clone())
        };
        let moves_in = |events: Vec<Event>| {
            let mut burst = Burst::default();
            events.into_iter().for_each(|it| burst.add(it));
            burst.moves
        };
        let windows = vec![told(RenameMode::From, &old), told(RenameMode::To, &new)];
        let macos = vec![told(RenameMode::Any, &old), told(RenameMode::Any, &new)];
        let linux = vec![told(RenameMode::Both, &old).add_path(new.clone())];
        let one_out_and_another_in =
            windows.iter().zip(1..).map(|(it, n)| it.clone().set_tracker(n));
        assert_eq!(moves_in(one_out_and_another_in.collect()), []);
        for events in [windows, macos, linux] {
            assert_eq!(moves_in(events), [(old.clone(), new.clone())]);
        }
    }
}
