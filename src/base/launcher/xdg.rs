//! A desktop entry, an icon and file types, in the user's data folder.
//!
//! Not translated: it reaches only a terminal or the log.

use std::{
    fs, io,
    path::{Path, PathBuf},
    process::Command,
};

use super::{APP_ID, perch_home};
use crate::base::{
    durable,
    error::{FileContext, Result, failure},
    os,
};

const ENTRY: &str = include_str!("../../../assets/packaging/org.perch.Perch.desktop");
const ICON: &[u8] = include_bytes!("../../../assets/packaging/org.perch.Perch.png");
const FILE_TYPES: &str = include_str!("../../../assets/packaging/org.perch.Perch.xml");

fn data_folder() -> Result<PathBuf> {
    let folders = directories::BaseDirs::new().map(|it| it.data_dir().to_owned());
    folders.ok_or_else(|| failure!("there is no home folder for Perch's desktop entry"))
}

/// The icon, the file types and the entry.
fn files_in(data: &Path) -> [PathBuf; 3] {
    [("icons/hicolor/256x256/apps", "png"), ("mime/packages", "xml"), ("applications", "desktop")]
        .map(|(folder, ending)| data.join(folder).join(format!("{APP_ID}.{ending}")))
}

pub fn add() -> Result {
    let (data, program) =
        (data_folder()?, os::program().cannot("find", Path::new("the perch program"))?);
    let entry = ENTRY.replace("Exec=perch", &format!("Exec={}", command_for(program)));
    for (file, content) in
        files_in(&data).iter().zip([ICON, FILE_TYPES.as_bytes(), entry.as_bytes()])
    {
        durable::write(file, content).cannot("write", file)?;
    }
    refresh_caches(&data);
    Ok(())
}

pub fn remove() -> Result {
    let data = data_folder()?;
    for file in files_in(&data) {
        match fs::remove_file(&file) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => {}
            outcome => outcome.cannot("remove", &file)?,
        }
    }
    refresh_caches(&data);
    Ok(())
}

/// A desktop that lacks these programs keeps no such cache.
fn refresh_caches(data: &Path) {
    for (program, folder) in
        [("update-mime-database", "mime"), ("update-desktop-database", "applications")]
    {
        let _ = Command::new(program).arg(data.join(folder)).output();
    }
}

/// For the `Exec` of an entry. The path is whole, since an entry whose program is not found is ignored.
pub fn command_for(program: &Path) -> String {
    let command = quoted(&program.to_string_lossy());
    match perch_home() {
        Some(home) => {
            format!("env {} {command}", quoted(&format!("PERCH_HOME={}", home.display())))
        }
        None => command,
    }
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
