//! Where a character's files are. The pack is its folder of images, and what it shares with other
//! characters lies in the release around that.

use std::path::Path;

use super::super::{common::roles::words_of, file_named};
use crate::{
    base::{encoding, text},
    source::{Entry, Source, SourceError},
};

pub const ACTIONS: &[&str] = &["actions.xml", "動作.xml", "one.xml", "1.xml", "action.xml"];
pub const BEHAVIOURS: &[&str] = &[
    "behaviors.xml",
    "behavior.xml",
    "behaviours.xml",
    "behaviour.xml",
    "行動.xml",
    "two.xml",
    "2.xml",
];
pub const INFO: &[&str] = &["info.xml"];
pub const FIRST_IMAGE: &str = "shime1.png";
const IMAGES: &str = "img";

pub struct FolderLayout<'a> {
    set: &'a Source,
    /// The folder that holds `img`.
    release: Option<Source>,
}

pub struct File {
    pub source: Source,
    pub path: String,
    /// It lies outside the character's folder.
    pub is_shared: bool,
}

impl File {
    pub fn read(&self, limit_bytes: u64) -> Result<Vec<u8>, SourceError> {
        self.source.read(&self.path, limit_bytes)
    }
}

fn name_of(source: &Source) -> String {
    let path = source.location();
    let whole = if path.file_name().is_none() {
        path.canonicalize().unwrap_or_default()
    } else {
        path.to_owned()
    };
    let name = if whole.is_file() { whole.file_stem() } else { whole.file_name() };
    name.unwrap_or_default().to_string_lossy().into_owned()
}

fn is_named(source: &Source, name: &str) -> bool {
    name_of(source).eq_ignore_ascii_case(name)
}

fn is_other_set(entry: &Entry) -> bool {
    entry.is_folder && !["conf", "sound", "unused"].contains(&&*text::fold(&entry.name))
}

/// Such as `images` or `Shimeji-ee 1.0.21`.
fn is_generic(name: &str) -> bool {
    const WORDS: [&str; 16] = [
        "img",
        "image",
        "images",
        "sprites",
        "pictures",
        "shimeji",
        "shime",
        "ee",
        "v",
        "main",
        "master",
        "しめじ",
        "downloads",
        "desktop",
        "new",
        "folder",
    ];
    let words = words_of(name);
    !words.is_empty() && words.iter().all(|word| WORDS.contains(&word.as_str()))
}

impl<'a> FolderLayout<'a> {
    pub fn of(set: &'a Source) -> Self {
        let images =
            [Some(set.clone()), set.parent()].into_iter().flatten().find(|it| is_named(it, IMAGES));
        Self { set, release: images.and_then(|it| it.parent()) }
    }

    /// Whether the folder that holds `entries` is a character.
    pub fn is_character(&self, entries: &[Entry]) -> bool {
        let is_image = |it: &Entry| {
            let name = text::fold(&it.name);
            name.ends_with(".png") && name != "icon.png"
        };
        let holds = |name: &str| {
            entries.iter().any(|it| it.is_folder && it.name.eq_ignore_ascii_case(name))
        };

        let path = text::fold(&self.set.location().to_string_lossy());
        if Path::new(&path).ancestors().any(|it| it.ends_with("img/unused")) || holds(IMAGES) {
            return false;
        }
        if file_named(entries, FIRST_IMAGE).is_some() {
            return true;
        }
        let holds_sets = is_named(self.set, IMAGES) && entries.iter().any(is_other_set);
        let may_be_one = entries.iter().any(is_image) || holds("conf") && self.release.is_some();
        let names_a_mascot =
            |content: &str| ["Mascot", "マスコット"].iter().any(|it| content.contains(it));
        let bytes = || self.config(ACTIONS)?.read(crate::syntax::json::MAX_MANIFEST_BYTES).ok();
        may_be_one
            && !holds_sets
            && bytes().is_some_and(|it| names_a_mascot(&encoding::decode(&it)))
    }

    /// Its folder's name, unless that is one that any release may have.
    pub fn name(&self) -> String {
        let (own, parent) = (name_of(self.set), self.set.parent());
        // Installing names a folder by its pack's id, whatever that is.
        if self.set.is_folder() && parent.as_ref().is_some_and(|it| is_named(it, "packs")) {
            return text::one_line(&own, 80);
        }
        // Beside the mascot that a release is named for, this is the program's own.
        let is_stock = self.release.is_some()
            && !is_named(self.set, IMAGES)
            && parent
                .iter()
                .flat_map(|it| it.list("").unwrap_or_default())
                .filter(is_other_set)
                .count()
                > 1;
        let archive = self.set.path_on_disk().filter(|_| !self.set.is_folder()).map(Source::folder);
        let outer =
            [self.release.clone().or(parent), archive].into_iter().flatten().filter(|_| !is_stock);
        let name = [own.clone()]
            .into_iter()
            .chain(outer.map(|it| name_of(&it)))
            .find(|it| !is_generic(it));
        let name = name.unwrap_or(own);
        // Code hosts add the branch to what they serve.
        let bare = ["-main", "-master"].iter().find_map(|branch| name.strip_suffix(branch));
        text::one_line(bare.unwrap_or(&name), 80)
    }

    pub fn config(&self, names: &[&str]) -> Option<File> {
        self.find("conf", names)
    }

    pub fn sound(&self, name: &str) -> Option<File> {
        self.find("sound", &[name])
    }

    fn find(&self, folder: &str, names: &[&str]) -> Option<File> {
        let own = [folder, "."].map(|it| (self.set, it.to_owned(), false));
        let shared = self.release.iter().flat_map(|release| {
            [format!("{folder}/{}", name_of(self.set)), folder.to_owned()]
                .map(|it| (release, it, true))
        });
        own.into_iter().chain(shared).find_map(|(source, folder, is_shared)| {
            let folder = Some(source.find(&folder).ok()?).filter(|it| !it.is_empty());
            let folder = folder.as_deref().unwrap_or(".");
            let path =
                names.iter().find_map(|name| source.find(&format!("{folder}/{name}")).ok())?;
            Some(File { source: source.clone(), path, is_shared })
        })
    }
}
