//! Writing to the terminal.

use std::{
    fmt::Display,
    io::{self, Write},
    sync::{Mutex, PoisonError},
};

use indicatif::{HumanBytes, ProgressBar, ProgressStyle};
use serde::Serialize;

use crate::base::{
    error::{Result, failure},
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
    let json = serde_json::to_string(value);
    json.map(|it| text::printable_json(&it)).map_err(|error| failure!("cannot write JSON: {error}"))
}

/// Quoted where it must be, for a command that the user is to copy.
pub fn for_a_shell(word: &str) -> String {
    if cfg!(windows) {
        return if word.contains([' ', '&', '(', '\'']) {
            format!("\"{word}\"")
        } else {
            word.to_owned()
        };
    }
    text::quoted_for_sh(word)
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
    let on_one_line = |cell: &String| text::printable(cell).replace('\n', " ");
    let rows = Vec::from_iter(rows.iter().map(|row| row.each_ref().map(on_one_line)));
    let width =
        |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
    let widths: Vec<usize> = (0..COLUMNS).map(width).collect();
    rows.iter().try_for_each(|row| {
        let cells: Vec<String> =
            row.iter().zip(&widths).map(|(cell, width)| format!("{cell:<width$}")).collect();
        print(cells.join("  ").trim_end())
    })
}

pub fn note(note: Option<String>) {
    note.iter().for_each(|it| complain("note", it));
}
