//! One pack in use: where it was last found, and its last good version.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use bevy::log::warn;

use crate::{
    art::Depth,
    base::{language::t, panics, text},
    formats::{Comments, Found, Loaded, OtherPacks},
    library::{Library, discover::discover_one},
    pack::{ActivePack, Pack, PackKey},
    source::Source,
    syntax::{Report, json::MAX_MANIFEST_BYTES},
};

#[derive(Default)]
pub struct WatchedPack {
    found: Option<Found>,
    /// The last good version, as its author wrote it.
    pack: Option<Arc<Pack>>,
    /// Where the packs that it builds on are, or would be.
    elsewhere: Vec<PathBuf>,
    comments: Comments,
    trouble: Option<String>,
    /// Why the file of comments cannot be read.
    comments_trouble: Option<String>,
}

/// What stands where a pack should be.
pub enum PackSearch {
    At(Box<Found>),
    /// Its folder is there, but not as a pack: most likely an editor is half way through saving.
    Unrecognisable(String),
    Gone,
}

impl WatchedPack {
    /// Gives nothing, and says nothing, if the pack is broken or builds on another.
    pub fn if_whole_alone(whereabouts: PackSearch, library: &Library) -> Option<Self> {
        let PackSearch::At(found) = whereabouts else { return None };
        let Loaded { found, pack, ties, .. } = found.load(Depth::Running, library);
        let pack = Some(pack.filter(|_| ties.parents.is_empty())?);
        Some(Self { found: Some(found), pack, elsewhere: ties.watched, ..Self::default() })
    }

    /// The places whose changes matter to it.
    pub fn paths<'a>(&'a self, key: &'a PackKey) -> impl Iterator<Item = &'a Path> {
        self.path_on_disk(key).into_iter().chain(self.elsewhere.iter().map(PathBuf::as_path))
    }

    fn path_on_disk<'a>(&'a self, key: &'a PackKey) -> Option<&'a Path> {
        match (&self.found, key) {
            (Some(found), _) => found.path_on_disk(),
            (None, PackKey::Path(path)) => Some(path),
            (None, PackKey::Id(_)) => None,
        }
    }

    pub fn is_missing(&self) -> bool {
        self.pack.is_none()
    }

    /// The installed pack that now lies where this one did.
    pub fn successor<'a>(&self, library: &'a Library) -> Option<&'a Found> {
        let location = self.found.as_ref()?.location();
        // A cast that cannot be read is one broken pack, in place of all that it declared.
        let is_wreck = |it: &Found| it.is_nameless() && location.parent() == Some(it.location());
        library
            .installed()
            .into_iter()
            .find(|found| found.location() == location || is_wreck(found))
    }

    pub fn locate(&self, key: &PackKey, library: &Library) -> PackSearch {
        let is_looked_at = |path: &Path| {
            matches!(key, PackKey::Path(_))
                || library.roots.all().any(|root| path.starts_with(root))
        };
        let last_path = self.path_on_disk(key).filter(|path| path.exists() && is_looked_at(path));
        let found = match key {
            PackKey::Path(path) => discover_one(path).ok(),
            PackKey::Id(id) => match self.successor(library) {
                Some(broken) if broken.is_nameless() => Some(broken.clone()),
                None if last_path.is_some() => library.installed_as(id).cloned(),
                _ => library.get(id).cloned(),
            },
        };
        match (found, last_path) {
            (Some(found), _) => PackSearch::At(Box::new(found)),
            (None, Some(path)) => PackSearch::Unrecognisable(match discover_one(path) {
                Err(error) => error.message,
                Ok(_) => t!("find-pack-gone", path = path.display()),
            }),
            (None, None) => PackSearch::Gone,
        }
    }

    pub fn has_moved(&self, now: &PackSearch) -> bool {
        match (&self.found, now) {
            (Some(was), PackSearch::At(is)) => was.location() != is.location(),
            (None, PackSearch::At(_)) | (Some(_), PackSearch::Gone) => true,
            _ => false,
        }
    }

    pub fn reload(&mut self, key: &PackKey, whereabouts: PackSearch, library: &Library) {
        let trouble = match whereabouts {
            PackSearch::Gone => {
                *self = Self::default();
                None
            }
            PackSearch::Unrecognisable(why) => Some(why),
            PackSearch::At(found) => {
                let loaded = found.load(Depth::Running, library);
                self.elsewhere = loaded.ties.watched.clone();
                self.found = Some(*found);
                self.pack = loaded.pack.clone().or(self.pack.take());
                loaded.errors().next().map(|first| match loaded.errors().count() {
                    1 => first.to_string(),
                    count => t!("find-more-errors", count = count - 1, first),
                })
            }
        };
        if let Some(why) = trouble.as_ref().filter(|_| trouble != self.trouble) {
            warn!("the pack {key} is broken: {why}");
        }
        self.trouble = trouble;
        if self.pack.is_none() && matches!(key, PackKey::Id(_)) {
            self.pack = library.load(key).ok().and_then(|loaded| loaded.pack);
        }
    }

    /// Reads the user's comments again, and tells whether anything changed.
    pub fn reload_comments(&mut self, folders: &[PathBuf]) -> bool {
        let Some(pack) = &self.pack else { return false };
        let mut files = folders.iter().map(|folder| folder.join(format!("{}.json", pack.id)));
        let file = files.find_map(|file| file.canonicalize().ok());
        let read = file.map_or(Ok(Comments::default()), |file| read_comments(&file));
        let before = (self.comments.clone(), self.comments_trouble.take());
        match read {
            Ok(comments) => self.comments = comments,
            // A half-typed file leaves the last good comments in force.
            Err(why) => self.comments_trouble = Some(why),
        }
        (&before.0, &before.1) != (&self.comments, &self.comments_trouble)
    }

    pub fn active_pack(&self) -> ActivePack {
        let with_comments = |pack: &Arc<Pack>| {
            let mut pack = Pack::clone(pack);
            pack.translate_lines(self.found.as_ref().and_then(Found::voice));
            self.comments.apply(&mut pack.speech);
            Arc::new(pack)
        };
        ActivePack {
            pack: self.pack.as_ref().map(with_comments),
            trouble: self
                .trouble
                .as_ref()
                .or(self.comments_trouble.as_ref())
                .map(|why| text::shorten(why, 240)),
        }
    }
}

fn read_comments(file: &Path) -> Result<Comments, String> {
    let (name, report) =
        (file.file_name().unwrap_or_default().to_string_lossy(), Report::default());
    let folder = file.parent().unwrap_or(file);
    let comments = Source::folder(folder)
        .read(&name, MAX_MANIFEST_BYTES)
        .and_then(|bytes| Ok(panics::contain(|| Comments::parse(&bytes, &name, &report))?));
    let comments = comments.inspect_err(|error| report.error(&name, "", error)).unwrap_or_default();
    let problems = report.into_problems();
    problems.iter().for_each(|problem| warn!("in {}, {problem}", folder.display()));
    comments.ok_or_else(|| problems.last().map(ToString::to_string).unwrap_or_default())
}
