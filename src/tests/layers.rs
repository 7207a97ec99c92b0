//! Holds the direction of imports between the folders of `src/`.

use std::{collections::BTreeSet, fs, path::Path};

use walkdir::WalkDir;

/// A folder may import only those before it.
const LAYERS: &str = "base platform source syntax rig art pack formats settings library paint pet space \
    care reminders tasks props social toys day save desk room protocol agents control menu render room_view panel xr host cli workloads";

/// What is wrong with an import, if anything. Both are module paths from the crate's root.
fn objection(from: &[String], to: &[String]) -> Option<&'static str> {
    let (own, other) = (from.first()?, to.first()?);
    let rank = |folder: &str| LAYERS.split(' ').position(|it| it == folder);
    let format = |path: &[String]| {
        let folder = path.get(1).filter(|it| path[0] == "formats" && *it != "common")?;
        source_folder().join("formats").join(folder).is_dir().then(|| folder.clone())
    };
    let is_simulation = (rank("pet")..=rank("room")).contains(&rank(own));
    if rank(other).is_none_or(|it| Some(it) > rank(own)) {
        Some("that folder comes later; move what both need into the earlier one")
    } else if is_simulation && ["formats", "library"].contains(&other.as_str()) {
        Some("pets know only the model in pack/, and not where it came from")
    } else if own == "room" && other == "desk" {
        Some("the worlds do not know each other; move what they share into space/")
    } else if own == "formats"
        && from.get(1).is_some_and(|it| it != "table")
        && format(to).is_some_and(|it| it != from[1])
    {
        // The block `rig` of `pet.ron` is documented as a `model.json`.
        let is_rig = from.join("::") == "formats::perch::pet" && to[1] == "vr_pet";
        (!is_rig)
            .then_some("formats do not know each other; move what they share into formats/common/")
    } else {
        None
    }
}

pub(super) fn source_folder() -> &'static Path {
    Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/src"))
}

/// Each path in `code` with its line. `a::{b, c}` gives `a::b` and `a::c`.
fn paths_in(code: &str) -> Vec<(usize, Vec<String>)> {
    let is_in_path = |it: char| it.is_alphanumeric() || "_:".contains(it);
    let (mut paths, mut open_braces) = (Vec::new(), Vec::<String>::new());
    for (line, text) in (1..).zip(code.lines()).filter(|it| !it.1.trim_start().starts_with("//")) {
        for piece in text.split_inclusive(|it| !is_in_path(it)) {
            let word = piece.trim_end_matches(|it| !is_in_path(it));
            let path = open_braces.last().cloned().unwrap_or_default() + word;
            if piece.ends_with("::{") {
                open_braces.push(path);
                continue;
            }
            if !word.is_empty() {
                paths.push((line, path.split_terminator("::").map(str::to_owned).collect()));
            }
            open_braces.pop_if(|_| piece.ends_with('}'));
        }
    }
    paths
}

/// `file` is below `src/`.
fn wrong_imports(file: &Path, code: &str) -> Vec<String> {
    let stem = file.with_extension("");
    let parts = stem.iter().map(|it| it.to_string_lossy().into_owned());
    let module: Vec<String> = parts.filter(|it| it != "mod").collect();
    let check = |(line, path): (usize, Vec<String>)| {
        let up = path.iter().take_while(|it| *it == "super").count();
        let target = match path[0].as_str() {
            "crate" => path[1..].to_vec(),
            "super" => [&module[..module.len() - up], &path[up..]].concat(),
            _ => return None,
        };
        let why = objection(&module, &target)?;
        Some(format!("src/{}:{line} imports {}: {why}", file.display(), target.join("::")))
    };
    paths_in(code).into_iter().filter_map(check).collect()
}

#[test]
fn every_import_points_to_an_earlier_folder() {
    let (mut wrong, mut folders) = (Vec::new(), BTreeSet::new());
    for entry in WalkDir::new(source_folder()).into_iter().map(Result::unwrap) {
        let file = entry.path().strip_prefix(source_folder()).unwrap();
        let is_outside =
            ["tests", "lib.rs", "main.rs", "perchw.rs"].iter().any(|it| file.starts_with(it));
        if !is_outside && file.extension().is_some_and(|it| it == "rs") {
            folders
                .extend(file.with_extension("").iter().next().map(|it| it.display().to_string()));
            wrong.extend(wrong_imports(file, &fs::read_to_string(entry.path()).unwrap()));
        }
    }
    let listed = LAYERS.split(' ').map(str::to_owned).collect();
    assert_eq!(folders, listed, "list each folder in LAYERS and in docs/architecture.md");
    assert!(wrong.is_empty(), "\n{}", wrong.join("\n"));
}

#[test]
fn a_wrong_import_is_found_however_it_is_written() {
    for (file, code, import) in [
        ("pack/state.rs", "use crate::{base::text,\n pet::{Clock}};", "2 imports pet::Clock"),
        ("pack/mod.rs", "use super::desk::*;", "1 imports desk"),
        ("pet/clock.rs", "fn f() { dbg!(crate::library::x()); }", "1 imports library::x"),
        ("room/body.rs", "use super::super::desk as flat;", "1 imports desk"),
        ("formats/jacky/mod.rs", "use super::{Import, codex::X};", "1 imports formats::codex::X"),
        ("formats/common/care.rs", "use crate::formats::cast;", "1 imports formats::cast"),
    ] {
        let wrong = wrong_imports(Path::new(file), code);
        assert!(
            matches!(&wrong[..], [it] if it.contains(&format!(":{import}: "))),
            "{code}: {wrong:?}"
        );
    }
}
