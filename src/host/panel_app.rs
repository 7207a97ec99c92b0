//! `perch panel`: the panel as a process of its own, talking to the host over the socket.

use std::{
    process::{self, Stdio},
    thread,
};

use bevy::{prelude::*, winit::WinitSettings};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};

use super::{
    graphics,
    session::{Claim, claim},
};
use crate::{
    base::{
        error::{Result, failure},
        reflection::register_types,
    },
    control::Client,
    panel::{self, Panel, Transport},
    protocol::Command,
    settings::{Home, Role},
};

register_types!(OwnPanel);

#[derive(Resource, Reflect, Deref, DerefMut)]
#[reflect(from_reflect = false)]
struct OwnPanel(#[reflect(ignore)] Panel);

/// Returns a message for the user if a panel was open already.
pub fn run_panel(home: &Home) -> Result<Option<&'static str>> {
    let _role = match claim(Role::Panel, home) {
        Claim::Taken => {
            // With a host, this brings the open one forward.
            let _ = Client::find(home).map(|mut host| host.ask(&Command::Panel { pet: None }));
            // Not translated: only a terminal shows it.
            return Ok(Some("The panel is already open."));
        }
        ours => ours,
    };
    graphics::check_support()?;
    if Client::find(home).is_none() {
        start_host(&[]);
    }
    let (mut app, wake) = graphics::windowed_app(
        "Perch",
        Vec2::from(<[f32; 2]>::from(panel::SMALLEST_SIZE)),
        graphics::WindowContent::Widgets,
    );
    let panel = Panel::new(home, over_the_socket(home), Box::new(|it| _ = start_host(it)), wake);
    app.insert_resource(OwnPanel(panel)).add_systems(EguiPrimaryContextPass, show_panel);
    graphics::run(app).map(|()| None)
}

/// Connects anew whenever the host has gone, so the panel outlives a restart.
pub fn over_the_socket(home: &Home) -> Transport {
    let home = home.clone();
    let mut host: Option<Client> = None;
    Box::new(move |command| {
        let mut client = host
            .take()
            .or_else(|| Client::find_now(&home))
            .ok_or_else(|| failure!(t!("host-not-running")))?;
        let reply = client.exchange(command)?;
        host = Some(client);
        Ok(reply)
    })
}

/// The companion, or with an argument the window or the room. It outlives the panel and the panel's terminal.
/// The thread ends when it does.
pub fn start_host(arguments: &'static [&'static str]) -> thread::JoinHandle<()> {
    thread::spawn(move || {
        let started = crate::base::os::program().and_then(|perch| {
            let mut host = process::Command::new(perch);
            crate::base::os::detach(&mut host)
                .args(arguments)
                .stdin(Stdio::null())
                .stdout(Stdio::null())
                .stderr(Stdio::null())
                .status()
        });
        if !started.is_ok_and(|status| status.success()) {
            warn!(
                "it stopped with an error; run `{}` to see it",
                [&["perch"], arguments].concat().join(" ")
            );
        }
    })
}

fn show_panel(
    mut contexts: EguiContexts,
    mut panel: ResMut<OwnPanel>,
    mut window: Single<&mut Window>,
    mut winit: ResMut<WinitSettings>,
) -> bevy::prelude::Result {
    let wishes = panel.show(&mut graphics::whole_window(contexts.ctx_mut()?));
    graphics::grant(wishes, &mut window, &mut winit);
    Ok(())
}
