//! One pack in use: where it was last found, and its last good version.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use bevy::log::warn;

use super::Shelved;
use crate::{
    pack::{
        Depth, Found, Library, Loaded, Pack, PackKey, discover::discover_one, formats::Comments,
        json::MAX_MANIFEST_BYTES, problem::Report, source::Source,
    },
    text,
};

#[derive(Default)]
pub struct Tracked {
    found: Option<Found>,
    /// The last good version, as its author wrote it.
    pack: Option<Arc<Pack>>,
    /// Where the packs that it builds on are, or would be.
    elsewhere: Vec<PathBuf>,
    comments: Comments,
    trouble: Option<String>,
}

/// What stands where a pack should be.
pub enum Whereabouts {
    At(Box<Found>),
    /// Its folder is there, but not as a pack: most likely an editor is half way through saving.
    Unrecognisable(String),
    Gone,
}

impl Tracked {
    /// Gives nothing, and says nothing, if the pack is broken or builds on another.
    pub fn if_whole_alone(whereabouts: Whereabouts, library: &Library) -> Option<Self> {
        let Whereabouts::At(found) = whereabouts else { return None };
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
        library.installed().find(|found| found.location() == location || is_wreck(found))
    }

    pub fn locate(&self, key: &PackKey, library: &Library) -> Whereabouts {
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
            (Some(found), _) => Whereabouts::At(Box::new(found)),
            (None, Some(path)) => Whereabouts::Unrecognisable(match discover_one(path) {
                Err(error) => error.0,
                Ok(_) => format!("{} no longer holds this pack; restore it", path.display()),
            }),
            (None, None) => Whereabouts::Gone,
        }
    }

    pub fn has_moved(&self, now: &Whereabouts) -> bool {
        match (&self.found, now) {
            (Some(was), Whereabouts::At(is)) => was.location() != is.location(),
            (None, Whereabouts::At(_)) | (Some(_), Whereabouts::Gone) => true,
            _ => false,
        }
    }

    pub fn reload(&mut self, key: &PackKey, whereabouts: Whereabouts, library: &Library) {
        let trouble = match whereabouts {
            Whereabouts::Gone => {
                *self = Self::default();
                None
            }
            Whereabouts::Unrecognisable(why) => Some(why),
            Whereabouts::At(found) => {
                let loaded = found.load(Depth::Running, library);
                self.elsewhere = loaded.ties.watched.clone();
                self.found = Some(*found);
                self.pack = loaded.pack.clone().or(self.pack.take());
                loaded.errors().next().map(|first| match loaded.errors().count() {
                    1 => first.to_string(),
                    count => format!("{first} ({} more: see perch check)", count - 1),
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

    /// Reads the user's comments again, and tells whether they changed.
    pub fn reload_comments(&mut self, folders: &[PathBuf]) -> bool {
        let Some(pack) = &self.pack else { return false };
        let mut files = folders.iter().map(|folder| folder.join(format!("{}.json", pack.id)));
        let comments = match files.find_map(|file| file.canonicalize().ok()) {
            Some(file) => read_comments(&file),
            None => Some(Comments::default()),
        };
        // A half-typed file leaves the last good comments in force.
        comments.is_some_and(|comments| {
            comments != std::mem::replace(&mut self.comments, comments.clone())
        })
    }

    pub fn shelved(&self) -> Shelved {
        let with_comments = |pack: &Arc<Pack>| {
            let mut pack = Pack::clone(pack);
            self.comments.apply(&mut pack.speech);
            Arc::new(pack)
        };
        Shelved {
            pack: self.pack.as_ref().map(with_comments),
            trouble: self.trouble.as_ref().map(|why| text::shorten(why, 240)),
        }
    }
}

fn read_comments(file: &Path) -> Option<Comments> {
    let name = file.to_string_lossy();
    let report = Report::default();
    let folder = Source::folder(file.parent()?);
    let comments = match folder.read(&file.file_name()?.to_string_lossy(), MAX_MANIFEST_BYTES) {
        Ok(bytes) => Comments::parse(&bytes, &name, &report),
        Err(error) => {
            report.error(&name, "", error);
            None
        }
    };
    report.into_problems().iter().for_each(|problem| warn!("{problem}"));
    comments
}
