//! `perch new`.

use std::path::Path;

use super::{
    drafts::OutputFolder,
    output::{complain, for_a_shell, print},
};
use crate::{
    base::{
        error::{Result, failure},
        text,
    },
    formats::starter,
    library::{Library, discover},
    settings::Home,
};

pub fn create(home: &Home, name: &str, from: Option<&Path>, cell_px: Option<[u32; 2]>) -> Result {
    let folder = Path::new(name);
    let Some(stem) =
        folder.file_name().map(|it| it.to_string_lossy()).filter(|it| !it.trim().is_empty())
    else {
        return Err(failure!("\"{name}\" cannot name a folder; choose a name such as noodle"));
    };
    if folder.read_dir().map_or(folder.symlink_metadata().is_ok(), |mut it| it.next().is_some()) {
        return Err(failure!("{name} exists, and is left as it is; choose another name"));
    }
    let files = starter(&text::as_title(&stem), from, cell_px.map(Into::into))?;
    let draft = OutputFolder::create(folder, false)?;
    draft.write_all(&files)?;
    draft.finish()?;
    for found in discover(folder)? {
        for problem in found.review(&Library::at(home)).problems {
            complain(if problem.is_error() { "error" } else { "warning" }, &problem.to_string());
        }
    }
    let path = if folder.is_absolute() || name.starts_with("./") {
        name.to_owned()
    } else {
        format!("./{name}")
    };
    let pictures = text::count(files.len() - 1, "picture");
    print(format!("Made {}, with {pictures}.", folder.join("pet.ron").display()))?;
    print(format!(
        "Run it in place, and it reloads as you edit:\n  perch add {}",
        for_a_shell(&path)
    ))
}
