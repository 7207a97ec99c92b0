//! Animated pictures: one GIF, APNG or WebP, or a folder of them that are named by action, as in vscode-pets.

use std::time::Duration;

use super::{
    Format, Import, Manifest,
    common::{
        drawn_pet::{self, Canvases, NamedAnimation},
        installed_name,
        roles::{NO_FRAMES, known_clip, words_of},
    },
    is_picture, stem_of,
};
use crate::{
    art::is_animation,
    base::{language::t, text},
    pack::{About, Pack, PackId},
    source::{Entry, MIB, Source},
};

const MAX_FILE_BYTES: u64 = 64 * MIB;
const MAX_FILES: usize = 256;
const STILL_DURATION: Duration = Duration::from_secs(1);

/// The files of one pet: those whose names start alike, as `brown_idle` and `brown_walk` do.
struct FileSet<'a> {
    prefix: Vec<String>,
    /// The one that shows it standing or walking comes first.
    files: Vec<&'a str>,
}

fn is_animated(folder: &Source, file: &str) -> bool {
    is_picture(file) && folder.read(file, MAX_FILE_BYTES).is_ok_and(|it| is_animation(&it))
}

fn sets_in<'a>(folder: &Source, entries: &'a [Entry]) -> Vec<FileSet<'a>> {
    let is_frames = |name: &&str| !NO_FRAMES.iter().any(|it| text::fold(name).starts_with(it));
    let files = entries.iter().filter(|it| !it.is_folder).map(|it| it.name.as_str());
    let files = files.filter(|it| is_picture(it)).filter(is_frames);
    let files = Vec::from_iter(files.map(|it| (it, words_of(stem_of(it)))));
    let mut sets: Vec<FileSet> = Vec::new();
    for role in ["idle", "walk"] {
        for (file, words) in &files {
            let Some((last, prefix)) = words.split_last() else { continue };
            let is_new = sets.iter().all(|it| it.prefix != prefix);
            if is_new && known_clip(last) == Some(role) && is_animated(folder, file) {
                sets.push(FileSet { prefix: prefix.to_vec(), files: vec![file] });
            }
        }
    }
    // `sit_idle` is no pet of its own, and neither is `brown_sit_idle`.
    let prefixes = Vec::from_iter(sets.iter().map(|it| it.prefix.clone()));
    let is_action = |set: &FileSet| {
        let rests = prefixes.iter().filter_map(|it| set.prefix.strip_prefix(&it[..]));
        rests.into_iter().any(|rest| known_clip(&rest.join(" ")).is_some())
    };
    sets.retain(|set| !is_action(set));
    for (file, words) in &files {
        let fitting = sets
            .iter_mut()
            .filter(|it| words.len() > it.prefix.len() && words.starts_with(&it.prefix));
        if let Some(set) = fitting.max_by_key(|it| it.prefix.len())
            && !set.files.contains(file)
            && is_animated(folder, file)
        {
            set.files.push(file);
        }
    }
    sets.retain(|it| it.files.len() > 1);
    sets
}

impl FileSet<'_> {
    /// vscode-pets names a file by a colour and an action, in a folder that names the animal.
    fn is_from_vscode(&self) -> bool {
        self.files.iter().all(|it| stem_of(it).ends_with("fps"))
    }

    fn name(&self, folder_name: &str) -> String {
        let is_whole = !self.prefix.is_empty() && !self.is_from_vscode();
        let words =
            self.prefix.iter().map(String::as_str).chain((!is_whole).then_some(folder_name));
        text::as_title(&text::one_line(&Vec::from_iter(words).join(" "), 80))
    }
}

pub fn recognise(folder: &Source, entries: &[Entry], folder_name: &str) -> Vec<Manifest> {
    if let Some(name) = installed_name::read(folder) {
        let first = entries.iter().find(|it| is_animated(folder, &it.name));
        let id = Some(PackId::from_name(&name));
        return Vec::from_iter(first.map(|it| Manifest::new(Format::Animation, &it.name, id)));
    }
    let manifest = |set: FileSet| {
        let id = Some(PackId::from_name(&set.name(folder_name)));
        Manifest {
            is_lone: true,
            part: id.clone(),
            claims: set.files.iter().map(|it| (*it).to_owned()).collect(),
            ..Manifest::new(Format::Animation, set.files[0], id)
        }
    };
    sets_in(folder, entries).into_iter().map(manifest).collect()
}

pub fn recognise_lone(folder: &Source, file: &str) -> Option<Manifest> {
    let id = Some(PackId::from_name(&installed_name::of_file(file)));
    let manifest = Manifest {
        is_lone: true,
        is_incidental: true,
        ..Manifest::new(Format::Animation, file, id)
    };
    is_animated(folder, file).then_some(manifest)
}

pub(super) fn import(import: &Import, about: &mut About) -> Option<Pack> {
    let Import { source, manifest, report, .. } = *import;
    let entries = source.list("").unwrap_or_default();
    let (name, set) = match import.part {
        Some(_) => {
            let set = sets_in(source, &entries).into_iter().find(|it| it.files[0] == manifest)?;
            (set.name(&about.name), set)
        }
        None if import.is_lone => (
            installed_name::of_file(manifest),
            FileSet { prefix: Vec::new(), files: vec![manifest] },
        ),
        None => {
            let files =
                entries.iter().map(|it| it.name.as_str()).filter(|it| is_animated(source, it));
            (installed_name::read(source)?, FileSet { prefix: Vec::new(), files: files.collect() })
        }
    };
    about.name = name;
    if set.files.len() > MAX_FILES {
        report.error(manifest, "", t!("read-too-many-animations", limit = MAX_FILES));
        return None;
    }
    installed_name::keep(import, &about.name);
    installed_name::take_along(import, set.files.iter().copied());
    let read = |file: &&str| {
        let frames = import.art.open_frames(file, MAX_FILE_BYTES);
        let frames = frames.map_err(|error| report.error(file, "", error)).ok()?.into_iter();
        let frames =
            frames.map(|(art, duration)| (art, duration.unwrap_or(STILL_DURATION))).collect();
        // One picture is all that the pet has, whatever it is called.
        let name = if set.files.len() == 1 { "idle" } else { stem_of(file) };
        Some(NamedAnimation { name: name.to_owned(), frames })
    };
    let mut files = set.files.clone();
    files.sort_unstable();
    let animations = files.iter().filter_map(read).collect();
    let canvases = if set.is_from_vscode() { Canvases::OneSquare } else { Canvases::OneScale };
    drawn_pet::pack_of(import, &about.name, animations, canvases)
}
