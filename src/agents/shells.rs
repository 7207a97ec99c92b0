//! The snippets by which shells report long commands, and what is made of those reports.
//!
//! Not translated: these are commands.

use std::{env, path::Path};

use clap::ValueEnum;

use super::hook_command::own_path;
use crate::{
    base::{error::Result, text},
    protocol::TaskReport,
    tasks::TaskChange,
};

/// The user sits in these, so their end is no news. `perch run` reports for itself.
const INTERACTIVE: &str = "vi vim nvim view nano pico micro emacs emacsclient hx helix kak ed joe mcedit sudoedit \
    less more most man info top htop btop watch ssh mosh tmux screen zellij su fg mc ranger nnn lf yazi tig lazygit \
    claude codex gemini copilot opencode perch";
/// Ctrl-C, and Ctrl-Z on macOS and on Linux.
const STOPPED_BY_THE_USER: [&str; 3] = ["130", "146", "148"];

#[derive(Debug, Clone, Copy, ValueEnum)]
pub enum Shell {
    Bash,
    Zsh,
    Fish,
    #[value(alias = "pwsh")]
    Powershell,
}

impl Shell {
    /// The login shell, if there is a snippet for it.
    pub fn of_the_user() -> Option<Self> {
        let Some(path) = env::var_os("SHELL") else {
            return cfg!(windows).then_some(Self::Powershell);
        };
        Self::from_str(Path::new(&path).file_stem()?.to_str()?, true).ok()
    }

    pub fn snippet(self) -> Result<String> {
        let snippet = match self {
            Self::Bash => include_str!("../../assets/hooks/perch.bash"),
            Self::Zsh => include_str!("../../assets/hooks/perch.zsh"),
            Self::Fish => include_str!("../../assets/hooks/perch.fish"),
            Self::Powershell => include_str!("../../assets/hooks/perch.ps1"),
        };
        Ok(snippet.replace("perch hook shell", &format!("{} hook shell", self.call(&own_path()?))))
    }

    /// What starts the program at this path.
    pub(super) fn call(self, program: &str) -> String {
        match self {
            Self::Powershell => {
                // It takes curly quotes for quotes too.
                let doubled = "'‘’‚‛".chars().fold(program.to_owned(), |it, quote| {
                    it.replace(quote, &format!("{quote}{quote}"))
                });
                format!("& '{doubled}'")
            }
            Self::Fish => text::quoted_for_sh(&program.replace('\\', r"\\")),
            Self::Bash | Self::Zsh => text::quoted_for_sh(program),
        }
    }
}

/// From a snippet's arguments: the shell's process id, the exit status and the program's name.
pub fn report_of_shell(arguments: &[String]) -> Option<TaskReport> {
    let [shell, status, program] = arguments else { return None };
    let is_interactive = INTERACTIVE.split(' ').any(|it| it == program.trim_end_matches(".exe"));
    if is_interactive || STOPPED_BY_THE_USER.contains(&status.as_str()) {
        return None;
    }
    let state = if status == "0" { TaskChange::Done } else { TaskChange::Failed };
    Some(TaskReport {
        label: Some(program.clone()),
        ..TaskReport::new(format!("shell:{shell}"), state)
    })
}
