//! Writes that a crash or a power cut leaves either whole or not made at all.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::Path,
};

pub fn write(path: &Path, content: &str) -> io::Result<()> {
    // A link, as into a folder of dotfiles, must stay a link.
    let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let folder = path.parent().ok_or(io::ErrorKind::NotFound)?;
    fs::create_dir_all(folder)?;
    // A fixed name, so that crashes leave no more than one behind.
    let draft = path.with_added_extension("new");
    let written = File::create(&draft)
        .and_then(|mut file| file.write_all(content.as_bytes()).and_then(|()| file.sync_all()))
        .and_then(|()| crate::os::replace_durably(&draft, &path));
    if written.is_err() {
        let _ = fs::remove_file(&draft);
    }
    written
}
