//! The name of a pack whose format has no place for one.
//!
//! It comes from a file or a folder, and an installed copy lies in a folder named by its id. So the copy gets a note of it.

use crate::{
    base::{encoding, text},
    formats::{Addition, Import, is_credit, stem_of},
    source::{MIB, Source},
};

const FILE: &str = "pet-name.txt";

pub fn read(folder: &Source) -> Option<String> {
    let bytes = folder.read(FILE, MIB).ok()?;
    Some(text::one_line(&encoding::decode(&bytes), 80)).filter(|it| !it.is_empty())
}

pub fn keep(import: &Import, name: &str) {
    import.ties.borrow_mut().additions.push((FILE.to_owned(), Addition::Text(format!("{name}\n"))));
}

/// `tabby_cat.gif` is Tabby cat.
pub fn of_file(file: &str) -> String {
    text::as_title(&text::one_line(&stem_of(file).replace('_', " "), 80))
}

/// A pack that shares its folder is installed with these files of it, and is watched by them.
pub fn take_along<'a>(import: &Import, files: impl IntoIterator<Item = &'a str>) {
    let Import { source, is_lone, part, .. } = *import;
    if !is_lone {
        return;
    }
    // The licences beside one file may be anything's.
    let entries = part.and_then(|_| source.list("").ok()).unwrap_or_default();
    let credits =
        entries.into_iter().filter(|it| !it.is_folder && is_credit(&it.name)).map(|it| it.name);
    let mut ties = import.ties.borrow_mut();
    for file in files.into_iter().map(str::to_owned).chain(credits) {
        ties.watched.extend(source.is_folder().then(|| source.location().join(&file)));
        ties.additions.push((file.clone(), Addition::Copy(source.clone(), file)));
    }
}
