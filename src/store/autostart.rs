//! Starting at login, through an XDG autostart entry.

use std::{env, fs, io, path::Path};

use directories::BaseDirs;

use crate::{
    durable,
    error::{FileContext, Result, failure},
};

pub fn set_start_at_login(wanted: bool) -> Result {
    let system =
        BaseDirs::new().ok_or_else(|| failure!("there is no home folder to start from"))?;
    let entry = system.config_dir().join("autostart/perch.desktop");
    if !wanted {
        return match fs::remove_file(&entry) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
            outcome => outcome.cannot("remove", &entry),
        };
    }
    let program = env::current_exe().cannot("find", Path::new("the perch program"))?;
    let mut command = quoted(&program.to_string_lossy());
    if let Some(home) = env::var_os("PERCH_HOME").and_then(|it| std::path::absolute(it).ok()) {
        command = format!("env {} {command}", quoted(&format!("PERCH_HOME={}", home.display())));
    }
    let content = format!(
        "[Desktop Entry]\nType=Application\nName=Perch\nComment=Desktop pets\nExec={command}\n"
    );
    durable::write(&entry, &content).cannot("write", &entry)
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
