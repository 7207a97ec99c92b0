//! The switches that connect coding agents, on the settings page.

use std::time::{Duration, Instant};

use bevy_egui::egui::{Id, Ui};

use super::{Services, widgets};
use crate::{
    agents::{AGENTS, Agent, Connection},
    base::{error::Result, language::t},
};

/// `perch setup`, or the agent itself, may change a file meanwhile.
const FRESH_FOR: Duration = Duration::from_secs(2);

type Reading = (Instant, Result<Connection>);

pub fn show(ui: &mut Ui, services: &Services) {
    widgets::card(ui, &t!("panel-agents-title"), |ui| {
        for agent in AGENTS {
            ui.separator();
            row(ui, agent, services);
        }
    });
}

fn row(ui: &mut Ui, agent: &Agent, Services { home, notices, .. }: &Services) {
    let id = Id::new(("agent", agent.name));
    let kept = ui.data(|it| it.get_temp::<Reading>(id)).filter(|it| it.0.elapsed() < FRESH_FOR);
    let (read_at, connection) = kept.unwrap_or_else(|| (Instant::now(), agent.connection(home)));
    let file = agent.settings_file(home);
    let help = match connection {
        Ok(Connection::Connected) => agent.next_step.to_string(),
        Ok(Connection::Outdated) => t!("panel-agents-outdated"),
        _ => t!("panel-agents-adds-hooks", path = file.display()),
    };
    let (mut is_on, mut is_flipped) = (connection == Ok(Connection::Connected), false);
    let trouble = connection.as_ref().err().map(|it| it.message.as_str());
    widgets::explained(ui, (agent.title, &help), trouble, 50.0, |ui| {
        is_flipped =
            widgets::switch(ui, &mut is_on, &t!("panel-agents-connect-name", agent = agent.title));
    });
    ui.data_mut(|it| it.insert_temp::<Reading>(id, (read_at, connection)));
    if is_flipped {
        if let Err(error) = if is_on { agent.connect(home) } else { agent.disconnect(home) } {
            notices.complain(error.message);
        }
        ui.data_mut(|it| it.remove::<Reading>(id));
    }
}
