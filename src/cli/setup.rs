//! `perch setup`.

use clap::{
    Args,
    builder::{PossibleValue, PossibleValuesParser},
};

use super::output::{print, write_raw};
use crate::{
    agents::{AGENTS, Agent, Shell},
    base::{
        error::{Result, failure},
        launcher,
    },
    settings::Home,
};

#[derive(Args)]
pub struct Setup {
    /// What to connect
    #[arg(value_parser = targets())]
    target: String,
    /// After `shell`, which one [default: your login shell]
    shell: Option<Shell>,
    /// Take it away again
    #[arg(long)]
    remove: bool,
}

fn targets() -> PossibleValuesParser {
    let own = [
        PossibleValue::new("desktop")
            .help("Have the desktop list Perch, and offer to open packs with it"),
        PossibleValue::new("gnome")
            .help("Install a Shell extension, for GNOME 45 and later on Wayland"),
        PossibleValue::new("shell")
            .help("Print a snippet that reports commands of over ten seconds"),
    ];
    let agent = |it: &Agent| PossibleValue::new(it.name).help(format!("Add hooks to {}", it.title));
    PossibleValuesParser::new(own.into_iter().chain(AGENTS.iter().map(agent)))
}

pub fn set_up(home: &Home, Setup { target, shell, remove }: Setup) -> Result {
    match Agent::named(&target) {
        _ if target == "shell" => print_snippet(shell, remove),
        _ if shell.is_some() => Err(failure!("a shell's name goes only after `perch setup shell`")),
        _ if target == "desktop" => set_up_desktop(remove),
        Some(agent) => set_up_agent(home, agent, remove),
        None => set_up_gnome(remove),
    }
}

fn set_up_desktop(remove: bool) -> Result {
    if remove {
        launcher::remove()?;
        return print("The desktop no longer lists Perch.");
    }
    launcher::add()?;
    print(
        "The desktop now lists Perch, and offers to open packs with it. Run this again if you move the program.",
    )
}

fn print_snippet(shell: Option<Shell>, remove: bool) -> Result {
    if remove {
        return print("Delete the line with `perch setup shell` from your shell's start-up file.");
    }
    let unknown = || {
        failure!(
            "name your shell, as in `perch setup shell bash`; there are also zsh, fish and powershell"
        )
    };
    write_raw(shell.or_else(Shell::of_the_user).ok_or_else(unknown)?.snippet()?.as_bytes())
}

fn set_up_agent(home: &Home, agent: &Agent, remove: bool) -> Result {
    let has_changed = if remove { agent.disconnect(home)? } else { agent.connect(home)? };
    let (title, file) = (agent.title, agent.settings_file(home));
    let file = file.display();
    print(match (remove, has_changed) {
        (false, true) => format!("Connected {title}, in {file}\n{}", agent.next_step),
        (false, false) => format!("{title} is connected already, in {file}"),
        (true, true) => format!("Disconnected {title}, in {file}"),
        (true, false) => format!("{title} was not connected, so nothing has changed."),
    })
}

#[cfg(not(target_os = "linux"))]
fn set_up_gnome(_: bool) -> Result {
    Err(failure!("that is for Linux; this system needs no setting up"))
}

#[cfg(target_os = "linux")]
fn set_up_gnome(remove: bool) -> Result {
    use crate::platform::gnome_extension;
    if remove {
        gnome_extension::remove()?;
        return print("Removed the extension.");
    }
    let is_enabled = gnome_extension::install()?;
    print(format!("Installed the extension in {}", gnome_extension::folder()?.display()))?;
    print(if is_enabled {
        "Log out and in again, for GNOME to load it.".to_owned()
    } else {
        format!(
            "Log out and in again, and then run: gnome-extensions enable {}",
            gnome_extension::UUID
        )
    })
}
