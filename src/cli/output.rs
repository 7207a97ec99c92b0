//! Writing to the terminal and to the files that the user names.

use std::{
    fmt::Display,
    fs,
    io::{self, BufWriter, Write},
    path::{Path, PathBuf},
    sync::{Mutex, PoisonError},
};

use indicatif::{HumanBytes, ProgressBar, ProgressStyle};
use serde::Serialize;
use tempfile::{NamedTempFile, TempDir};

use crate::{
    error::{FileContext, Result, failure},
    pack::Files,
    text,
};

/// Prints a line, and tells whether anyone still reads. A reader that has seen enough, such as
/// `head`, is no failure.
pub fn offer(line: impl Display) -> Result<bool> {
    match writeln!(io::stdout(), "{}", text::printable(&line.to_string())) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(false),
        outcome => outcome.map(|()| true).map_err(|error| failure!("cannot print: {error}")),
    }
}

pub fn print(line: impl Display) -> Result {
    offer(line).map(drop)
}

/// For text of our own, whose tabs must stay tabs.
pub fn write_raw(bytes: &[u8]) -> Result {
    match io::stdout().write_all(bytes) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(failure!("cannot print: {error}"))
        }
        _ => Ok(()),
    }
}

pub fn as_json(value: &impl Serialize) -> Result<String> {
    serde_json::to_string(value).map_err(|error| failure!("cannot write JSON: {error}"))
}

pub fn complain(severity: &str, message: &str) {
    // There is nowhere left to say that this failed.
    let _ = writeln!(io::stderr(), "{severity}: {}", text::printable(message));
}

/// Shows how downloads go: a bar on a terminal, and one line for each elsewhere.
pub fn download_bar(spinner: ProgressBar) -> impl Fn(u64, Option<u64>) + Send + Sync {
    let current = Mutex::new(ProgressBar::hidden());
    move |done, total| {
        let mut bar = current.lock().unwrap_or_else(PoisonError::into_inner);
        if done == 0 {
            // Two bars would draw over each other.
            spinner.finish_and_clear();
            let size = total.map(|bytes| format!(" of {}", HumanBytes(bytes))).unwrap_or_default();
            complain("note", &format!("downloading a model{size}"));
            let template =
                if total.is_some() { "{wide_bar} {bytes} of {total_bytes}" } else { "{bytes}" };
            let style =
                ProgressStyle::with_template(template).unwrap_or(ProgressStyle::default_bar());
            *bar = ProgressBar::new(total.unwrap_or(u64::MAX)).with_style(style);
        }
        bar.set_position(done);
        if Some(done) == total {
            bar.finish_and_clear();
        }
    }
}

/// It shows only on a terminal.
pub fn spinner() -> ProgressBar {
    let spinner = ProgressBar::new_spinner();
    spinner.enable_steady_tick(std::time::Duration::from_millis(120));
    spinner
}

/// Prints rows in aligned columns.
pub fn print_table<const COLUMNS: usize>(rows: &[[String; COLUMNS]]) -> Result {
    let width =
        |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
    let widths: Vec<usize> = (0..COLUMNS).map(width).collect();
    rows.iter().try_for_each(|row| {
        let cells: Vec<String> =
            row.iter().zip(&widths).map(|(cell, width)| format!("{cell:<width$}")).collect();
        print(cells.join("  ").trim_end())
    })
}

/// A file that appears whole or not at all, and replaces another only when asked to.
pub struct OutputFile {
    draft: NamedTempFile,
    path: PathBuf,
}

impl OutputFile {
    pub fn create(path: &Path, may_overwrite: bool) -> Result<Self> {
        if !may_overwrite && path.symlink_metadata().is_ok() {
            return Err(failure!(
                "{} exists; choose another name, or add --force to overwrite it",
                path.display()
            ));
        }
        let folder = folder_around(path)?;
        let mut builder = tempfile::Builder::new();
        crate::os::make_ordinary(&mut builder);
        let draft = builder.prefix(".perch-").tempfile_in(folder);
        Ok(Self { draft: draft.cannot("write", path)?, path: path.to_owned() })
    }

    /// Where it lies meanwhile.
    pub fn path(&self) -> &Path {
        self.draft.path()
    }

    pub fn writer(&self) -> BufWriter<&std::fs::File> {
        BufWriter::new(self.draft.as_file())
    }

    pub fn finish(self) -> Result {
        self.draft.persist(&self.path).map(drop).cannot("write", &self.path)
    }
}

/// A folder into which nothing arrives until all of it has been written.
pub struct OutputFolder {
    draft: TempDir,
    path: PathBuf,
}

impl OutputFolder {
    pub fn create(path: &Path, may_overwrite: bool) -> Result<Self> {
        let is_vacant =
            path.read_dir().map_or(path.symlink_metadata().is_err(), |mut it| it.next().is_none());
        if !is_vacant && !may_overwrite {
            return Err(failure!(
                "{} exists; choose another name, or add --force to write into it",
                path.display()
            ));
        }
        let folder = folder_around(path)?;
        let draft = tempfile::Builder::new()
            .prefix(".perch-")
            .tempdir_in(folder)
            .cannot("write in", folder)?;
        Ok(Self { draft, path: path.to_owned() })
    }

    /// Where to write meanwhile.
    pub fn path(&self) -> &Path {
        self.draft.path()
    }

    pub fn write_all(&self, files: &Files) -> Result {
        files.iter().try_for_each(|(name, content)| {
            let path = self.path().join(name);
            let made = fs::create_dir_all(path.parent().unwrap_or(&path));
            made.and_then(|()| fs::write(&path, content)).cannot("write", &self.path)
        })
    }

    pub fn finish(self) -> Result {
        move_contents(self.draft.path(), &self.path).cannot("write", &self.path)
    }
}

fn move_contents(from: &Path, to: &Path) -> io::Result<()> {
    fs::create_dir_all(to)?;
    from.read_dir()?.try_for_each(|entry| {
        let entry = entry?;
        let (from, to) = (entry.path(), to.join(entry.file_name()));
        if from.is_dir() { move_contents(&from, &to) } else { fs::rename(from, to) }
    })
}

fn folder_around(path: &Path) -> Result<&Path> {
    let folder = path.parent().filter(|it| *it != Path::new("")).unwrap_or(Path::new("."));
    if !folder.is_dir() {
        return Err(failure!("there is no folder {}; create it first", folder.display()));
    }
    Ok(folder)
}
