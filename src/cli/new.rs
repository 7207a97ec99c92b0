//! `perch new`.

use std::path::Path;

use super::{
    arguments::NewPet,
    output::{complain, for_a_shell, print, print_table},
};
use crate::{
    base::{
        error::{Result, failure},
        text,
    },
    formats::{Drawings, DrawnClip, is_picture, starter},
    library,
    pack::PackId,
    settings::Home,
};

pub fn create(home: &Home, NewPet { name, from, cell, key_out }: NewPet) -> Result {
    let name = name.as_str();
    let folder = Path::new(name);
    let Some(stem) =
        folder.file_name().map(|it| it.to_string_lossy()).filter(|it| !it.trim().is_empty())
    else {
        return Err(failure!("\"{name}\" cannot name a folder; choose a name such as noodle"));
    };
    let pack = from
        .as_ref()
        .map(|it| library::pack_to_start_from(it, cell.is_some()))
        .transpose()?
        .flatten();
    let drawings = from
        .filter(|_| pack.is_none())
        .map(|it| Drawings::read(&[it], cell.map(Into::into)))
        .transpose()?;
    let title = text::as_title(&stem);
    let files = match pack {
        Some(pack) => library::copy_as(home, &pack, &title)?,
        None => starter((&title, &PackId::from_name(&title)), drawings.as_ref(), key_out)?,
    };
    for problem in library::create(home, folder, &files)?.problems {
        complain(if problem.is_error() { "error" } else { "warning" }, &problem.to_string());
    }
    if let Some(drawings) = drawings {
        tell_guesses(&drawings, key_out)?;
    }
    let path = if folder.is_absolute() || name.starts_with("./") {
        name.to_owned()
    } else {
        format!("./{name}")
    };
    let pictures = text::count(files.keys().filter(|it| is_picture(it)).count(), "picture");
    print(format!("Made {}, with {pictures}.", folder.join("pet.ron").display()))?;
    print(format!(
        "Run it in place, and it reloads as you edit:\n  perch add {}",
        for_a_shell(&path)
    ))
}

fn tell_guesses(drawings: &Drawings, is_keyed_out: bool) -> Result {
    if drawings.background.is_some() && !is_keyed_out {
        complain("note", "--key-out makes a plain background transparent");
    }
    if !drawings.has_a_walk() {
        complain(
            "warning",
            "no drawing is named as a walk, so it slides about; in pet.ron, call that clip \"walk\"",
        );
    }
    let row = |it: &DrawnClip| {
        [
            text::one_line(&it.label, 40),
            text::count(it.frames.len(), "frame"),
            it.role.title().to_owned(),
        ]
    };
    let heading = ["DRAWINGS", "LENGTH", "TAKEN FOR"].map(str::to_owned);
    print_table(&Vec::from_iter([heading].into_iter().chain(drawings.clips.iter().map(row))))
}
