//! The files that a `src` stands for: one file, or the chosen members of a zip.

use std::{
    collections::BTreeMap,
    io::{Cursor, Read},
};

use sha2::{Digest, Sha256};
use wildmatch::WildMatch;
use zip::ZipArchive;

use super::{Hash, MAX_MODEL_BYTES, beside};
use crate::{
    base::{language::t, text},
    formats::vr_pet::is_gltf,
    rig::{self, Asset, ReadError},
    source::{MAX_ENTRIES, SourceError, parts_of},
    syntax::json::Field,
};

const MAX_FOLDER_DEPTH: usize = 32;

pub struct Files {
    /// By path, with whether each is a program.
    pub members: BTreeMap<String, (Vec<u8>, bool)>,
    is_unzipped: bool,
}

impl Files {
    /// The name comes from an address, so it is made a safe one.
    pub fn single(name: &str, bytes: Vec<u8>) -> Self {
        let name = if parts_of(name).is_ok_and(|parts| parts == [name]) { name } else { "model" };
        Self { members: [(name.to_owned(), (bytes, false))].into(), is_unzipped: false }
    }

    pub fn unzipped(zip: &[u8], glob: &str) -> Result<Self, String> {
        let members = members_of(zip, &WildMatch::new(glob)).map_err(|error| error.to_string())?;
        if members.is_empty() {
            return Err(t!("model-nothing-unzipped", glob));
        }
        Ok(Self { members, is_unzipped: true })
    }

    /// Of the one file, or else of the unpacked tree as Nix hashes one.
    pub fn hash(&self) -> Hash {
        let mut hasher = Sha256::new();
        if self.is_unzipped {
            let members = self.members.iter().map(|(path, member)| (path.as_str(), member));
            write_words(&mut hasher, &[b"nix-archive-1"]);
            write_folder(&mut hasher, members.collect());
        } else {
            self.members.values().for_each(|(bytes, _)| hasher.update(bytes));
        }
        hasher.finalize().into()
    }

    /// `note` is shown each file that is used.
    pub fn read_gltf(
        &self,
        field: &Field,
        note: &dyn Fn(&str, &[u8]),
    ) -> Option<Result<Asset, ReadError>> {
        let Some((path, (bytes, _))) =
            self.members.iter().find(|(path, _)| !self.is_unzipped || is_gltf(path))
        else {
            field.reject(t!("model-no-gltf-unzipped"));
            return None;
        };
        let read_file = |relative: &str| {
            let wanted = text::fold(&beside(path, relative));
            let member = self.members.iter().find(|(path, _)| text::fold(path) == wanted);
            member
                .inspect(|(path, (bytes, _))| note(path, bytes))
                .map(|(_, (bytes, _))| bytes.clone())
                .ok_or_else(|| SourceError::Missing.to_string())
        };
        note(path, bytes);
        Some(rig::read(bytes, &read_file))
    }

    /// The path of the `.blend` to open: the one named, or else the first.
    pub fn blend_file(&self, typed: Option<&str>) -> Result<&str, String> {
        let is_wanted = |path: &&String| match typed {
            _ if !self.is_unzipped => true,
            Some(typed) => text::fold(path) == text::fold(&typed.replace('\\', "/")),
            None => path.to_lowercase().ends_with(".blend"),
        };
        self.members.keys().find(is_wanted).map(String::as_str).ok_or_else(|| {
            let remedy =
                text::suggest(typed.unwrap_or_default(), self.members.keys().map(String::as_str));
            t!("model-no-blend-unzipped", remedy)
        })
    }
}

fn members_of(
    zip: &[u8],
    glob: &WildMatch,
) -> Result<BTreeMap<String, (Vec<u8>, bool)>, SourceError> {
    let mut zip = ZipArchive::new(Cursor::new(zip))?;
    if zip.len() > MAX_ENTRIES {
        return Err(SourceError::TooManyEntries);
    }
    let (mut members, mut bytes_left) = (BTreeMap::new(), MAX_MODEL_BYTES);
    for number in 0..zip.len() {
        let entry = zip.by_index(number)?;
        let name = entry.name()?.to_string();
        let parts = parts_of(&name)?;
        let path = parts.join("/");
        if !entry.is_file() || parts.len() > MAX_FOLDER_DEPTH || !glob.matches(&path) {
            continue;
        }
        let is_program = entry.unix_mode().is_some_and(|mode| mode & 0o100 != 0);
        let mut bytes = Vec::new();
        let length = entry.take(bytes_left + 1).read_to_end(&mut bytes)? as u64;
        bytes_left =
            bytes_left.checked_sub(length).ok_or(SourceError::TooLarge(MAX_MODEL_BYTES))?;
        members.insert(path, (bytes, is_program));
    }
    Ok(members)
}

type ArchiveMember<'a> = (&'a str, &'a (Vec<u8>, bool));

/// A folder in Nix's archive format: its entries in the order of their names' bytes.
fn write_folder(hasher: &mut Sha256, members: Vec<ArchiveMember>) {
    let mut entries: BTreeMap<&str, Vec<ArchiveMember>> = BTreeMap::new();
    for (path, member) in members {
        let (name, below) = path.split_once('/').unwrap_or((path, ""));
        entries.entry(name).or_default().push((below, member));
    }
    write_words(hasher, &[b"(", b"type", b"directory"]);
    for (name, members) in entries {
        write_words(hasher, &[b"entry", b"(", b"name", name.as_bytes(), b"node"]);
        if let Some((_, (bytes, is_program))) = members.iter().find(|(below, _)| below.is_empty()) {
            write_words(hasher, &[b"(", b"type", b"regular"]);
            if *is_program {
                write_words(hasher, &[b"executable", b""]);
            }
            write_words(hasher, &[b"contents", bytes, b")"]);
        } else {
            write_folder(hasher, members);
        }
        write_words(hasher, &[b")"]);
    }
    write_words(hasher, &[b")"]);
}

fn write_words(hasher: &mut Sha256, words: &[&[u8]]) {
    for word in words {
        hasher.update((word.len() as u64).to_le_bytes());
        hasher.update(word);
        hasher.update(&[0; 8][..word.len().next_multiple_of(8) - word.len()]);
    }
}
