//! The file in which a user writes lines of their own for a pack.

use std::path::PathBuf;

use crate::{
    base::{
        durable,
        error::{FileContext, Result},
    },
    formats::COMMENTS_TEMPLATE,
    pack::PackId,
    settings::Home,
};

/// It is made if there is none.
pub fn comments_file(home: &Home, pack: &PackId) -> Result<PathBuf> {
    let name = format!("{pack}.json");
    let mut files = home.comment_folders().into_iter().map(|folder| folder.join(&name));
    if let Some(file) = files.find(|file| file.exists()) {
        return Ok(file);
    }
    let file = home.comments_folder().join(name);
    durable::write(&file, COMMENTS_TEMPLATE).cannot("write", &file)?;
    Ok(file)
}
