//! Ids, installing and uninstalling.

#[cfg(unix)]
use std::os::unix::fs::symlink;
use std::{fs, path::PathBuf};

use serde_json::json;
use tempfile::TempDir;

use super::fixtures::{pal, write_pal, write_skin, zip_folder};
use crate::{
    formats::{Loaded, Permits},
    library::{Library, LibraryRoots, install_all},
};

struct Shelves {
    folder: TempDir,
    roots: LibraryRoots,
}

impl Shelves {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let roots = LibraryRoots {
            own: folder.path().join("own"),
            borrowed: vec![folder.path().join("theirs")],
            cache: folder.path().join("cache"),
            lock_file: folder.path().join("lock"),
        };
        Self { folder, roots }
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn install(&self, name: &str, replace: bool) -> Result<String, String> {
        let outcome = install_all(&[self.path(name)], &self.roots, replace, &Permits::default())
            .next()
            .unwrap();
        outcome.map(|loaded| loaded.found.id.to_string()).map_err(|error| error.to_string())
    }

    /// Without the 3D models, care packages and casts.
    fn all(&self) -> Vec<Loaded> {
        let mut all = Library::scan(&self.roots).list();
        all.retain(|it| {
            it.about.menu_place.is_none()
                && it.care.is_none()
                && it.pack.as_ref().is_none_or(|it| it.toy.is_none() && it.room.is_none())
                && it.found.format() != Some(crate::formats::Format::Cast)
        });
        all
    }

    /// Each pack as `id=name`.
    fn listed(&self) -> String {
        self.all()
            .iter()
            .map(|it| format!("{}={}", it.found.id, it.about.name))
            .collect::<Vec<_>>()
            .join(" ")
    }

    fn own_files(&self) -> usize {
        fs::read_dir(&self.roots.own).map_or(0, Iterator::count)
    }
}

#[test]
fn a_users_pal_replaces_a_built_in_unless_it_is_broken() {
    let shelves = Shelves::new();
    write_pal(&shelves.path("own/any-folder"), &pal("cat"));
    assert_eq!(shelves.listed(), "sheep=Sheep cat=Block");
    fs::remove_file(shelves.path("own/any-folder/a.png")).unwrap();
    assert_eq!(shelves.listed(), "cat=Cat sheep=Sheep cat=Block");
    let library = Library::scan(&shelves.roots);
    assert_eq!(
        library.load(&library.key_for("CAT").unwrap()).unwrap().usable().unwrap().name,
        "Cat"
    );
}

#[test]
fn any_other_clash_gets_a_suffix_and_a_warning() {
    let shelves = Shelves::new();
    write_skin(&shelves.path("own/skin"), "Cat", &["Idle"]);
    write_pal(&shelves.path("own/a-copy"), &pal("twin"));
    write_pal(&shelves.path("own/twin"), &pal("twin"));
    let all = shelves.all();
    let warned: Vec<_> = all
        .iter()
        .filter(|it| !it.problems.is_empty())
        .map(|it| (it.found.id.as_str(), it.found.location()))
        .collect();
    assert_eq!(
        warned,
        [("cat-jacky", &*shelves.path("own/skin")), ("twin-2", &*shelves.path("own/a-copy"))]
    );
}

#[test]
fn installing_over_an_id_needs_replace() {
    let shelves = Shelves::new();
    write_pal(&shelves.path("new"), &pal("block"));
    fs::write(shelves.path("new/stale.txt"), "").unwrap();
    assert_eq!(shelves.install("new", false).unwrap(), "block");

    let mut second = pal("block");
    second["name"] = json!("Second");
    write_pal(&shelves.path("newer"), &second);
    assert!(shelves.install("newer", false).unwrap_err().contains("--replace"));
    assert!(shelves.listed().ends_with("block=Block"));
    shelves.install("newer", true).unwrap();
    assert!(shelves.listed().ends_with("sheep=Sheep block=Second"));
    assert!(!shelves.path("own/block/stale.txt").exists());
    assert_eq!(shelves.own_files(), 1);
}

#[test]
fn an_archive_is_unpacked_from_its_wrapper() {
    let shelves = Shelves::new();
    write_skin(&shelves.path("skin"), "Forest Friend", &["Idle"]);
    zip_folder(&shelves.path("skin"), &shelves.path("download.jacky"), "_wrapper/");
    assert_eq!(shelves.install("download.jacky", false).unwrap(), "forest-friend");
    assert!(shelves.path("own/forest-friend/Idle/003.png").exists());
}

#[test]
#[cfg(unix)]
fn a_failed_install_leaves_the_library_as_it_was() {
    let shelves = Shelves::new();
    write_pal(&shelves.path("good"), &pal("block"));
    shelves.install("good", false).unwrap();
    // It passes the check, and fails half way through the copy.
    symlink(".", shelves.path("good/z-circle")).unwrap();
    assert!(shelves.install("good", true).unwrap_err().contains("link in a circle"));
    write_pal(&shelves.path("bad"), &json!({"id": "other"}));
    assert!(shelves.install("bad", false).unwrap_err().contains("pal.json: name"));
    assert_eq!(
        (shelves.own_files(), shelves.all().iter().filter(|it| it.pack.is_some()).count()),
        (1, 3)
    );
}

#[test]
#[cfg(unix)]
fn uninstalling_deletes_only_perchs_own_copy() {
    let shelves = Shelves::new();
    write_pal(&shelves.path("drawing"), &pal("copied"));
    shelves.install("drawing", false).unwrap();
    write_pal(&shelves.path("workshop"), &pal("linked"));
    symlink(shelves.path("workshop"), shelves.path("own/linked")).unwrap();
    write_pal(&shelves.path("theirs/borrowed"), &pal("borrowed"));

    for id in ["copied", "linked"] {
        crate::library::uninstall(id, &shelves.roots).unwrap();
    }
    for (id, reason) in
        [("borrowed", "another program"), ("cat", "built in"), ("../drawing", "no pack")]
    {
        assert!(
            crate::library::uninstall(id, &shelves.roots).unwrap_err().message.contains(reason),
            "{id}"
        );
    }
    assert_eq!(shelves.own_files(), 0);
    assert!(
        ["drawing", "workshop", "theirs/borrowed"]
            .iter()
            .all(|it| shelves.path(it).join("pal.json").exists())
    );
}

#[test]
fn a_pack_of_another_format_is_installed_beside_its_namesake() {
    let shelves = Shelves::new();
    write_pal(&shelves.path("pal"), &pal("fox"));
    write_skin(&shelves.path("skin"), "Fox", &["Idle"]);
    assert_eq!(shelves.install("pal", false).unwrap(), "fox");
    assert_eq!(shelves.install("skin", false).unwrap(), "fox-jacky");
    assert!(shelves.install("skin", false).unwrap_err().contains("--replace"));
    assert!(shelves.listed().ends_with("fox=Block fox-jacky=Fox"));
}

#[test]
fn replacing_spares_a_folder_that_someone_works_in() {
    let shelves = Shelves::new();
    write_pal(&shelves.path("own/block"), &pal("block"));
    write_pal(&shelves.path("download"), &pal("block"));
    fs::create_dir(shelves.path("own/block/.git")).unwrap();
    assert!(shelves.install("own/block", true).unwrap_err().contains("in the library already"));
    assert!(shelves.install("download", true).unwrap_err().contains("holds .git"));
    assert!(shelves.path("own/block/.git").exists());
}

#[test]
#[cfg(unix)]
fn links_that_lead_out_of_the_pack_are_not_copied() {
    let shelves = Shelves::new();
    write_pal(&shelves.path("drawing"), &pal("block"));
    write_pal(&shelves.path("private"), &pal("private"));
    for (target, link) in
        [("../private", "folder"), ("../private/a.png", "file"), ("gone", "dangling")]
    {
        symlink(target, shelves.path("drawing").join(link)).unwrap();
    }
    shelves.install("drawing", false).unwrap();
    let copied = |name| shelves.path("own/block").join(name).symlink_metadata().is_ok();
    assert_eq!(["pal.json", "folder", "file", "dangling"].map(copied), [true, false, false, false]);
}
