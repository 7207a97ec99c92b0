//! Writes that a crash or a power cut leaves either whole or not made at all.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
};

use super::language::t;

/// A link stays a link, and the file keeps its permissions. Two processes must not write one file at once.
pub fn write(path: &Path, content: impl AsRef<[u8]>) -> io::Result<()> {
    write_like(path, content, path)
}

/// As [`write`], with the permissions of `model`, if that exists.
pub fn write_like(path: &Path, content: impl AsRef<[u8]>, model: &Path) -> io::Result<()> {
    let path = target_of(path)?;
    fs::create_dir_all(path.parent().ok_or(io::ErrorKind::NotFound)?)?;
    // A fixed name, so that crashes leave no more than one behind.
    let draft = path.with_added_extension("new");
    let permissions = model.metadata().ok().map(|it| it.permissions());
    let write_draft = || {
        let mut options = File::options();
        if permissions.is_some() {
            super::os::make_private(&mut options);
        }
        let mut file = options.write(true).create(true).truncate(true).open(&draft)?;
        file.write_all(content.as_ref())?;
        permissions.map_or(Ok(()), |it| file.set_permissions(it))?;
        file.sync_all()
    };
    let written = write_draft().and_then(|()| super::os::replace_durably(&draft, &path));
    if written.is_err() {
        let _ = fs::remove_file(&draft);
    }
    written
}

/// Gives nothing if there is no such file. One behind a link whose folder is away, as on a drive
/// that is not mounted, may well exist, so that is an error.
pub fn read(path: &Path) -> io::Result<Option<Vec<u8>>> {
    match fs::read(target_of(path)?) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        bytes => bytes.map(Some),
    }
}

/// Where `path` leads, whether or not a file is there yet.
fn target_of(path: &Path) -> io::Result<PathBuf> {
    const MOST_LINKS: usize = 16;
    let next = |link: &PathBuf| Some(link.parent()?.join(link.read_link().ok()?));
    let target = std::iter::successors(Some(path.to_owned()), next).take(MOST_LINKS).last();
    match target.filter(|it| it != path) {
        Some(target) if target.is_symlink() || !target.parent().is_some_and(Path::is_dir) => {
            Err(io::Error::other(t!("file-link-away", path = target.display())))
        }
        target => Ok(target.unwrap_or_else(|| path.to_owned())),
    }
}

/// Copies a damaged `save.ron` to `save.damaged1.ron`, or to the next number that is free.
pub fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let numbered = (1_u32..).map(|number| path.with_extension(format!("damaged{number}.ron")));
    let aside = numbered.into_iter().find(|it| !it.exists()).unwrap_or_default();
    write_like(&aside, fs::read(path)?, path).map(|()| aside)
}
