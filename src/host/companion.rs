//! The desktop companion: the host that runs all day, with no renderer.

use std::{
    env,
    process::{self, Stdio},
    thread,
};

use bevy::prelude::*;

use super::{
    WindowOptions, run_window,
    session::{self, Claim, QuitSwitch, claim},
};
use crate::{
    base::{
        error::{Error, Result, failure},
        language::t,
    },
    control::{Client, Ending, Launcher, Mailbox, PanelOpener, say_as_host},
    menu::TrayPlugin,
    platform::{self, Backend, NoDesktop, VirtualDesktop},
    protocol::Command,
    settings::{Home, Role},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Desktop {
    Real,
    Virtual,
}

/// Returns a message for the user if a companion was running already.
pub fn run_companion(home: &Home, desktop: Desktop) -> Result<Option<&'static str>> {
    let role = match claim(Role::Desktop, home) {
        Claim::Taken => return greet_the_running_one(home, desktop).map(Some),
        ours => ours,
    };
    // Before taking the pets from anyone: a newcomer must first be able to draw.
    let mut backend = match connect(desktop) {
        Err(lack @ NoDesktop::OnlyWindows) => {
            warn!("{lack}, so the pets get a window of their own");
            drop(role);
            return run_window(home, WindowOptions::default());
        }
        outcome => outcome.map_err(explain)?,
    };
    crate::base::os::return_large_blocks_at_once();
    let (quit, mut is_return) = (QuitSwitch::on_signals()?, false);
    loop {
        let name = if desktop == Desktop::Real { "desktop" } else { "virtual" };
        let ending = session::host(home, name, &mut *backend, &quit, is_return, |app| {
            if desktop == Desktop::Real {
                let (home, mailbox) = (home.clone(), app.world().resource::<Mailbox>().clone());
                let panel_mailbox = mailbox.clone();
                // One that is open sees the wish in its next inspection, and comes forward.
                let open_panel = move || {
                    if !Role::Panel.is_taken(&home) {
                        launch(&["panel"], panel_mailbox.clone());
                    }
                };
                app.add_plugins(TrayPlugin)
                    .insert_resource(PanelOpener(Box::new(open_panel)))
                    .insert_resource(Launcher(Box::new(move |it| launch(it, mailbox.clone()))));
            }
        })?;
        if ending == Ending::Quit {
            return Ok(None);
        }
        drop(backend);
        is_return = true;
        // The pets may go from one of them straight to the other.
        while let Some(role) = other_host(home) {
            role.wait_until_free(home);
        }
        backend = connect(desktop).map_err(explain)?;
    }
}

fn other_host(home: &Home) -> Option<Role> {
    [Role::Window, Role::Room, Role::Headset].into_iter().find(|role| role.is_taken(home))
}

fn connect(desktop: Desktop) -> std::result::Result<Box<dyn Backend>, NoDesktop> {
    match desktop {
        Desktop::Virtual => Ok(Box::new(VirtualDesktop::default())),
        Desktop::Real => platform::connect(),
    }
}

// Not translated: only a terminal shows it.
fn explain(lack: NoDesktop) -> Error {
    // As it was typed, so that the commands work where `perch` is not on the PATH.
    let perch = env::args().next().unwrap_or_else(|| "perch".to_owned());
    failure!(
        "{lack}. These work without one:\n  \
         {perch} simulate cat sheep --seconds 20 --gif pets.gif\n  {perch} --virtual"
    )
}

// Not translated: only a terminal shows it.
fn greet_the_running_one(home: &Home, desktop: Desktop) -> Result<&'static str> {
    let mut host = Client::connect(home)?;
    if other_host(home).is_some() {
        host.ask(&Command::Yield)?;
        return Ok("The pets are back on the desktop.");
    }
    if host.ask(&Command::Status)?.status.is_some_and(|it| it.hidden) && desktop == Desktop::Real {
        host.ask(&Command::show(true, None, None))?;
        return Ok("Perch is already running; its pets are back.");
    }
    let has_opened = desktop == Desktop::Real && host.ask(&Command::Panel { pet: None }).is_ok();
    Ok(if has_opened {
        "Perch is already running; opening its panel."
    } else {
        "Perch is already running."
    })
}

/// Whatever has a window is a process of its own, so that closing it gives its memory back.
fn launch(arguments: &[&str], mailbox: Mailbox) {
    let arguments = Vec::from_iter(arguments.iter().map(|it| (*it).to_owned()));
    thread::spawn(move || {
        let ended = crate::base::os::program().and_then(|perch| {
            let mut perch = process::Command::new(perch);
            perch.args(&arguments).stdin(Stdio::null()).stdout(Stdio::null()).status()
        });
        if ended.ok().is_none_or(|status| status.code().is_some_and(|code| code != 0)) {
            let complaint = t!("host-would-not-open", command = arguments[0]);
            mailbox.post(move |world| say_as_host(world, &complaint));
        }
    });
}
