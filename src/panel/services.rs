//! What every page works with.

use std::{collections::HashMap, time::Duration};

use bevy_egui::egui::Ui;

use super::{link::Link, notices::Notices, packs::Packs, previews::Previews, tabs::Page, widgets};
use crate::{base::language::t, pet::PetId, protocol::Command, settings::Home};

/// Starts `perch` with these arguments, as a host of the pets.
pub type StartHost = Box<dyn Fn(&'static [&'static str]) + Send + Sync>;

pub struct Services {
    pub home: Home,
    pub link: Link,
    pub packs: Packs,
    pub previews: Previews,
    pub notices: Notices,
    pub start_host: StartHost,
    /// The page that shows. Any page may turn to another.
    pub page: Page,
    /// The pet that the pages are about.
    pub chosen: Option<PetId>,
    /// Numbers that the user has set and the host has not yet confirmed, by name.
    pub unconfirmed: HashMap<String, u32>,
    /// When a preview that is showing will next change.
    pub next_frame_in: Option<Duration>,
}

impl Services {
    pub fn button(&self, ui: &mut Ui, label: &str, command: Command) {
        if ui.button(label).clicked() {
            self.link.send(command);
        }
    }

    /// The switch for a setting, or for something about `pet`.
    pub fn switch(&self, ui: &mut Ui, key: &str, pet: Option<&str>, mut is_on: bool) {
        if widgets::switch(ui, &mut is_on, &t!("panel-set-name", key)) {
            self.link.send(Command::set(key, is_on, pet.map(str::to_owned)));
        }
    }

    /// Edits a number that the host owns. It shows the user's value until the host has caught up.
    pub fn edit_number(
        &mut self,
        key: &str,
        pet: Option<&str>,
        actual: u32,
        edit: impl FnOnce(&mut u32),
    ) {
        let name = format!("{key} {}", pet.unwrap_or_default());
        let before = self.unconfirmed.get(&name).copied().unwrap_or(actual);
        let mut value = before;
        edit(&mut value);
        if value != before {
            self.unconfirmed.insert(name, value);
            self.link.send(Command::set(key, value, pet.map(str::to_owned)));
        }
    }
}
