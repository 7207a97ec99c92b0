//! An XDG autostart entry.

use std::path::{Path, PathBuf};

use super::entry;
use crate::base::{
    durable,
    error::{FileContext, Result},
};

fn file() -> Result<PathBuf> {
    Ok(entry::folders()?.config_dir().join("autostart/perch.desktop"))
}

pub fn remove() -> Result {
    entry::remove(file()?)
}

pub fn add(program: &Path) -> Result {
    let mut command = quoted(&program.to_string_lossy());
    if let Some(home) = super::perch_home() {
        command = format!("env {} {command}", quoted(&format!("PERCH_HOME={}", home.display())));
    }
    let content = format!(
        "[Desktop Entry]\nType=Application\nName=Perch\nComment=Desktop pets\nExec={command}\n"
    );
    durable::write(&file()?, &content).cannot("write", &file()?)
}

/// Quotes one argument of `Exec`, whose backslashes are read twice: by the file and by the command.
fn quoted(argument: &str) -> String {
    let escape = |c| match c {
        '"' | '`' | '$' => format!(r"\\{c}"),
        '\\' => r"\\\\".to_owned(),
        '%' => "%%".to_owned(),
        '\n' => r"\n".to_owned(),
        _ => c.to_string(),
    };
    format!("\"{}\"", argument.chars().map(escape).collect::<String>())
}

#[cfg(test)]
mod tests {
    #[test]
    fn odd_paths_survive_the_desktop_file() {
        assert_eq!(super::quoted("/my $5 pets/100%"), r#""/my \\$5 pets/100%%""#);
    }
}
